//! Explanations and hints, against the solutions and against the bounds of each tier.

use super::{Specimen, Trial, show};
use crate::engine::wording::LONGEST;
use crate::engine::{Case, Deduction, Hint, Made, RuleSet, Tier, explain, hint};
use crate::grid::Solution;

pub fn steps_decide_every_open_cell_rightly<G: Specimen>(specimens: &[Made<G>]) {
    let rules = RuleSet::standard::<G>();
    for Made { puzzle, solution, grade, .. } in specimens {
        let explanation = explain(puzzle, &rules).unwrap();
        assert_eq!(explanation.grade, *grade);
        let mut board = explanation.start;
        for step in &explanation.steps {
            assert!(step.text.len() > 15 && !step.text.ends_with(".."), "{step:?}");
            assert_eq!(step.rule == "what-if", !step.chain.is_empty());
            for &(cell, symbol) in &step.sets {
                assert_eq!(board[cell].replace(symbol), None, "{cell} is set twice");
            }
        }
        assert_eq!(board, solution.map(|&symbol| Some(symbol)), "{}", show(puzzle));
        for &(rule, uses) in &grade.rules {
            let steps = explanation.steps.iter().filter(|step| step.rule == rule);
            assert_eq!(steps.count(), uses as usize, "{rule}");
        }
    }
}

/// A step, with the links and the links of cases that it has, at any depth.
fn with_links(step: &Deduction) -> Vec<&Deduction> {
    let links = step.chain.iter().chain(step.cases.iter().flatten().flat_map(|case| &case.chain));
    [step].into_iter().chain(links.flat_map(with_links)).collect()
}

pub fn steps_keep_their_bounds<G: Specimen>(specimens: &[Made<G>]) {
    let rules = RuleSet::standard::<G>();
    for Made { puzzle, grade, .. } in specimens.iter().filter(|_| rules.is_bounded) {
        let (explanation, shown) = (explain(puzzle, &rules).unwrap(), show(puzzle));
        let tier = |step: &Deduction| rules.rule(step.rule).unwrap().unwrap().tier;
        for (at, step) in explanation.steps.iter().enumerate() {
            assert!(step.size <= tier(step).largest_step(), "{step:#?} in\n{shown}");
            assert!(step.after.iter().all(|&earlier| earlier < at), "{step:#?}");
            assert!(
                step.chain.len() != 1 || step.chain[0].text.contains("contradicts"),
                "{step:#?} in\n{shown}"
            );
            for part in with_links(step) {
                let cases = part.cases.iter().flatten();
                let texts = cases.flat_map(|case| [&case.text].into_iter().chain(&case.fails));
                for text in texts.chain([&part.text]) {
                    assert!((5..=LONGEST).contains(&text.chars().count()), "{}: {text}", part.rule);
                }
                assert!(part.cases.as_ref().is_none_or(|cases| cases.len().max(1) == part.size));
            }
        }
        let fiendish = explanation.steps.iter().filter(|step| tier(step) == Tier::Fiendish);
        assert!(fiendish.count() <= 4, "{shown}");
        assert_eq!(explanation.steps.iter().map(|step| step.size).max(), Some(grade.largest));
    }
}

fn agrees(case: &Case, solution: &Solution) -> bool {
    case.sets.iter().all(|&(cell, symbol)| solution[cell] == symbol)
        && case.removes.iter().all(|&(cell, symbol)| solution[cell] != symbol)
}

/// On boards with several solutions too, so that no case is left out on the strength of uniqueness.
pub fn cases_cover_every_solution<G: Specimen>(specimens: &[Made<G>], trial: &Trial) {
    let rules = RuleSet::standard::<G>().without("what-if").unwrap();
    let Made { puzzle, solution, .. } = trial.specimen(specimens);
    for (puzzle, solutions) in [(puzzle.clone(), vec![solution.clone()]), trial.loose(specimens)] {
        for step in explain(&puzzle, &rules).unwrap().steps {
            let Some(cases) = &step.cases else { continue };
            let holding = || cases.iter().filter(|case| case.fails.is_none());
            for solution in &solutions {
                let lines = solution.lines();
                let is_covered = holding().any(|case| agrees(case, solution));
                assert!(is_covered, "{step:#?} misses {lines:#?} of\n{}", show(&puzzle));
            }
            assert!(holding().all(|case| step.sets.iter().all(|set| case.sets.contains(set))));
        }
    }
}

/// A reader who only ever takes hints finishes the puzzle.
pub fn hints_hold_only_what_their_cell_rests_on<G: Specimen>(specimens: &[Made<G>]) {
    let rules = RuleSet::standard::<G>();
    for Made { puzzle, solution, .. } in specimens.iter().step_by(11) {
        let mut marks =
            explain(puzzle, &rules).unwrap().start.map(|mark| mark.iter().collect::<String>());
        while let Hint::Next { cell, steps } = hint(puzzle, &rules, solution, &marks).unwrap() {
            let (last, earlier) = steps.split_last().unwrap();
            assert!(marks[cell].is_empty() && last.sets.contains(&(cell, solution[cell])));
            for (at, step) in earlier.iter().enumerate() {
                let is_used = steps.iter().any(|later| later.after.contains(&at));
                assert!(is_used && step.sets.is_empty(), "{steps:#?} in\n{}", show(puzzle));
            }
            last.sets.iter().for_each(|&(cell, symbol)| marks[cell] = symbol.into());
        }
        assert_eq!(marks, solution.map(char::to_string), "{}", show(puzzle));
    }
}
