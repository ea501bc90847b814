//! The easiest-first solve in sentences, with the cells that each step decides.

use super::narrate::Narrator;
use super::teller::{Teller, with_teller};
use super::width::with_explaining_width;
use super::{Deduction, Explanation, Genre, Grade, Logic, RuleSet, wording};
use crate::Result;
use crate::grid::{Marks, Size};

/// Explains a puzzle. Like a grade, this means something only if it has one solution.
pub fn explain<G: Genre>(puzzle: &G, rules: &RuleSet) -> Result<Explanation> {
    rules.require(G::NAME)?;
    Ok(with_teller(puzzle, rules, |teller| narrate(teller, rules, puzzle.size())))
}

fn narrate(teller: &dyn Teller, rules: &RuleSet, size: Size) -> Explanation {
    let mut narrator = Narrator::new(teller, rules, size, teller.start());
    let grade = narrator.solve();
    let start = Marks::from_fn(size, |cell| teller.decided(&narrator.start, cell));
    let steps = narrator.told.into_iter().map(|told| (teller.routine(told.rung), told.step));
    join_routine(grade, start, steps.collect())
}

/// The cells that the puzzle itself decides.
pub fn givens<G: Genre>(puzzle: &G) -> Marks {
    with_explaining_width!(G: puzzle.size(), N => {
        let logic = G::Logic::<N>::new(puzzle);
        let state = logic.start();
        Marks::from_fn(puzzle.size(), |cell| logic.decided(&state, cell))
    })
}

/// Joins the steps in a row of each rule that comes with a routine sentence.
fn join_routine(grade: Grade, start: Marks, steps: Vec<(Option<&str>, Deduction)>) -> Explanation {
    let (mut joined, mut places) = (Vec::new(), Vec::new());
    for run in steps.chunk_by(|a, b| a.0.is_some() && a.1.rule == b.1.rule) {
        let place = joined.len();
        places.extend(run.iter().map(|_| place));
        let mut alike = Vec::from_iter(run.iter().map(|(_, step)| step.clone()));
        for step in &mut alike {
            step.after = step.after.iter().map(|&at| places[at]).filter(|&at| at < place).collect();
            step.after.dedup();
        }
        match run[0].0.filter(|_| run.len() > 1) {
            Some(routine) => joined.push(wording::joined(routine, alike, start.size())),
            None => joined.extend(alike),
        }
    }
    let single_steps = places.into_iter().zip(steps.into_iter().map(|(_, step)| step)).collect();
    Explanation { grade, start, steps: joined, single_steps }
}
