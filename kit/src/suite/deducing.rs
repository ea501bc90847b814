//! The rules against the counter, and against themselves.

use std::collections::BTreeSet;

use super::{Specimen, Trial, show};
use crate::engine::{
    Clue, Genre, Ladder, Learned, Logic, Made, RuleSet, Solver, Tier, grade, id, is_compiled,
};
use crate::grid::{Cell, Solution};

/// Wide enough for every specimen.
type Wide<G> = <G as Genre>::Logic<5>;

/// Adds a solution's cells to a state, and says whether it bore them.
fn reveal<L: Logic>(logic: &L, state: &mut L::State, solution: &Solution, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| match logic.decided(state, cell) {
        Some(symbol) => symbol == solution[cell],
        None => logic.learn(state, logic.mark(cell, solution[cell])) != Learned::Clash,
    })
}

/// At each width of bit set that the build has: all of them in a release build.
pub fn no_rule_loses_a_solution<G: Specimen>(specimens: &[Made<G>], trial: &Trial) {
    let (puzzle, solutions) = trial.loose(specimens);
    macro_rules! at_widths {
        ($($words:literal)*) => {$(
            // The widest sets are slow, and a share of the boards serves.
            if const { is_compiled(G::WIDTHS, usize::MAX, $words) }
                && puzzle.size().area() <= 64 * $words
                && trial.seed.is_multiple_of(1 + $words / 16)
            {
                keeps_solutions::<G, G::Logic<$words>>(&puzzle, &solutions, trial);
            }
        )*};
    }
    at_widths!(1 2 5 16 22 64);
}

fn keeps_solutions<G: Specimen, L: Logic<Puzzle = G>>(
    puzzle: &G,
    solutions: &[Solution],
    trial: &Trial,
) {
    let (mut random, rules, mut solver) = (trial.random(), RuleSet::standard::<G>(), Solver::new());
    let (logic, mut cells) = (L::new(puzzle), Vec::from_iter(puzzle.size().cells()));
    for (at, solution) in solutions.iter().enumerate() {
        // The solution is let out a little at a time, and must fit whatever the rules make of it.
        random.shuffle(&mut cells);
        let (mut state, ladder) = (logic.start(), &Ladder::new(&rules, Tier::ALL[4 - at % 3], &[]));
        for part in cells.chunks(1 + cells.len() / 8) {
            let sound = solver.exhaust(&logic, ladder, &mut state)
                && reveal(&logic, &mut state.clone(), solution, &cells)
                && reveal(&logic, &mut state, solution, part);
            assert!(sound, "lost {:#?} of\n{}", solution.lines(), show(puzzle));
        }
        assert!(solver.exhaust(&logic, ladder, &mut state) && logic.open(&state) == 0);
    }
}

pub fn rules_are_monotone<G: Specimen>(specimens: &[Made<G>], trial: &Trial) {
    let (rules, mut solver) = (RuleSet::standard::<G>(), Solver::new());
    let Made { puzzle, solution, grade, .. } = trial.specimen(specimens);
    let (logic, tier, size) = (Wide::<G>::new(puzzle), grade.tier().unwrap(), puzzle.size());
    let known = Vec::from_iter(trial.known.iter().map(|pick| size.cell(pick % size.area())));
    let mut state = logic.start();
    assert!(reveal(&logic, &mut state, solution, &known));
    solver.finish(&logic, &Ladder::new(&rules, tier, &[]), &mut state);
    assert_eq!(logic.open(&state), 0, "knowing {known:?} of\n{}", show(puzzle));
    if let Some(below) = tier.below() {
        assert!(!solver.solves(&logic, &Ladder::new(&rules, below, &[])), "{}", show(puzzle));
    }
}

/// Carving skips rules that others imply, and takes shortcuts. It must end where all of them, taken in turn, would.
pub fn the_quick_route_loses_no_deduction<G: Specimen>(specimens: &[Made<G>], trial: &Trial) {
    let ((puzzle, solutions), rules) = (trial.loose(specimens), RuleSet::standard::<G>());
    let (logic, mut solver) = (Wide::<G>::new(&puzzle), Solver::new());
    for tier in Tier::ALL.into_iter().filter(|&tier| tier < Tier::Fiendish && !solutions.is_empty())
    {
        let [quick, mut every] = [(); 2].map(|()| Ladder::<Wide<G>>::new(&rules, tier, &[]));
        every.route.rungs = (0..every.rungs.len()).collect();
        (every.route.opening, every.route.rotating, every.route.shortcut) = (0, 0, None);
        let [quick, every] = [quick, every].map(|ladder| {
            let mut state = logic.start();
            solver.finish(&logic, &ladder, &mut state);
            logic.open(&state)
        });
        assert_eq!(quick, every, "at {tier} in\n{}", show(&puzzle));
    }
}

pub fn every_rule_is_used<G: Specimen>(specimens: &[Made<G>]) {
    let rules = RuleSet::standard::<G>();
    for rule in Wide::<G>::RULES {
        let is_on = rules.rule(rule.name).unwrap().is_some();
        assert_ne!(
            is_on, rule.is_retired,
            "{} must be either in the default set or retired",
            rule.name
        );
    }
    // A rule that may pass the bounds is for grading other people's puzzles.
    let within = rules.rules().iter().filter(|rule| rule.size <= Some(rule.tier.largest_step()));
    let mut unused: BTreeSet<_> = within.map(|rule| rule.name).collect();
    let mut note =
        |used: &[(&str, u32)]| unused.retain(|name| used.iter().all(|rule| rule.0 != *name));
    specimens.iter().for_each(|made| note(&made.grade.rules));
    // A rule that easier ones mostly forestall gets its turn when one of those is off.
    for rule in rules.rules().iter().filter(|rule| rule.tier < Tier::Fiendish) {
        let fewer = rules.clone().without(rule.name).unwrap().without("what-if").unwrap();
        specimens.iter().for_each(|made| note(&grade(&made.puzzle, &fewer).unwrap().rules));
    }
    assert!(unused.is_empty(), "never used: {unused:?}");
}

pub fn turning_changes_no_id_tier_or_score<G: Specimen>(specimens: &[Made<G>]) {
    let rules = RuleSet::standard::<G>();
    for made in specimens {
        for &symmetry in made.puzzle.symmetries() {
            let turned = made.puzzle.turned(symmetry);
            assert_eq!(turned.turned(symmetry.inverse()), made.puzzle);
            assert_eq!(id(&turned), made.id);
            let rating = grade(&turned, &rules).unwrap().rating;
            assert_eq!(rating, made.grade.rating, "{symmetry:?} of\n{}", show(&made.puzzle));
        }
    }
    for (a, b) in specimens.iter().zip(&specimens[1..]) {
        let same =
            a.puzzle.symmetries().iter().any(|&symmetry| a.puzzle.turned(symmetry) == b.puzzle);
        assert_eq!(a.id == b.id, same);
    }
}

pub fn clues_hide_and_show_again<G: Specimen>(specimens: &[Made<G>]) {
    for Made { puzzle, solution, .. } in specimens {
        let mut logic = Wide::<G>::new(puzzle);
        assert_eq!(logic.puzzle(), *puzzle);
        for clue in logic.clues() {
            logic.hide(clue);
            assert_ne!(id(&logic.puzzle()), id(puzzle), "{clue} at {}", clue.spot());
            logic.show(clue);
            assert_eq!(logic.puzzle(), *puzzle);
        }
        for clue in logic.offers(solution) {
            let mut more = logic.clone();
            more.show(clue);
            assert_ne!(more.puzzle(), *puzzle, "{clue} is shown already");
            assert_eq!(more.puzzle().check(solution), Ok(()), "{clue} in\n{}", show(puzzle));
        }
    }
}
