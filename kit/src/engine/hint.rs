//! The shortest way from a reader's marks to one more cell.

use std::fmt;

use super::deduction::write_steps;
use super::narrate::{Narrator, Told};
use super::reasoner::State;
use super::teller::{Teller, with_teller};
use super::{Deduction, Genre, RuleSet, Why};
use crate::Result;
use crate::grid::{Cell, Grid, Solution};

/// How many steps past the first decided cell are searched for a cell that rests on fewer.
const OVERRUN: usize = 48;

/// What to tell a reader who is stuck. It displays as she would be told.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// The marks in these cells leave out the solution.
    Mistakes(Vec<Cell>),
    /// A cell can be decided.
    Next {
        /// The cell.
        cell: Cell,
        /// The steps that it rests on, and no others. The last decides it.
        steps: Vec<Deduction>,
    },
    /// Every cell is filled in, and rightly.
    Solved,
    /// The rules decide no further cell.
    Stuck,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistakes(cells) => writeln!(f, "{}.", Why::are(cells, "wrong")),
            Self::Next { cell, steps } => writeln!(f, "Look at {cell}.").and(write_steps(f, steps)),
            Self::Solved => writeln!(f, "The puzzle is solved."),
            Self::Stuck => writeln!(f, "Here the rules give no more."),
        }
    }
}

/// A hint for a puzzle with one `solution`. `marks` has for each cell the symbols that the reader still
/// allows: none if she has written nothing, one if she has decided it, several for pencil marks.
pub fn hint<G: Genre>(
    puzzle: &G,
    rules: &RuleSet,
    solution: &Solution,
    marks: &Grid<String>,
) -> Result<Hint> {
    rules.require(G::NAME)?;
    Ok(with_teller(puzzle, rules, |teller| advise(teller, rules, solution, marks)))
}

/// What a reader knows who has written these marks.
fn marked(teller: &dyn Teller, marks: &Grid<String>) -> State {
    let mut state = teller.start();
    for (cell, allowed) in marks.iter().filter(|(_, allowed)| !allowed.is_empty()) {
        let struck = teller.candidates(&state, cell).into_iter().flatten();
        let struck = struck.filter(|&symbol| !allowed.contains(symbol));
        let facts = match Vec::from_iter(allowed.chars())[..] {
            _ if teller.decided(&state, cell).is_some() => Vec::new(),
            [symbol] => vec![teller.mark(cell, symbol)],
            _ => struck.map(|symbol| teller.strike(cell, symbol)).collect(),
        };
        facts.iter().for_each(|fact| _ = teller.learn(&mut state, fact));
    }
    state
}

fn advise(teller: &dyn Teller, rules: &RuleSet, solution: &Solution, marks: &Grid<String>) -> Hint {
    let size = marks.size();
    let is_wrong = |&cell: &Cell| !marks[cell].is_empty() && !marks[cell].contains(solution[cell]);
    let wrong = Vec::from_iter(size.cells().filter(is_wrong));
    if !wrong.is_empty() {
        return Hint::Mistakes(wrong);
    }
    let start = marked(teller, marks);
    if teller.open(&start) == 0 {
        return Hint::Solved;
    }
    let mut narrator = Narrator::new(teller, rules, size, start);
    narrator.overrun = Some(OVERRUN);
    narrator.solve();
    // Told again from less, a step may turn out to need fewer before it, so this goes on until none does.
    loop {
        let steps = Vec::from_iter(narrator.told.iter().map(|told| &told.step));
        let Some((cell, needed)) = fewest(&steps) else { return Hint::Stuck };
        if needed.iter().all(|&is_needed| is_needed) {
            return Hint::Next { cell, steps: steps.into_iter().cloned().collect() };
        }
        let told = std::mem::take(&mut narrator.told).into_iter().zip(needed);
        narrator.retell(told.filter_map(|(told, is_needed)| is_needed.then_some(told)).collect());
    }
}

/// The decided cell that rests on the fewest steps, and for each step whether it is one of those.
fn fewest(steps: &[&Deduction]) -> Option<(Cell, Vec<bool>)> {
    let resting = |last: usize| {
        let mut needed = Vec::from_iter((0..steps.len()).map(|at| at == last));
        for at in (0..=last).rev() {
            if needed[at] {
                steps[at].after.iter().for_each(|&earlier| needed[earlier] = true);
            }
        }
        Some((steps[last].sets.first()?.0, needed))
    };
    let count = |needed: &[bool]| needed.iter().filter(|&&is_needed| is_needed).count();
    (0..steps.len()).filter_map(resting).min_by_key(|(_, needed)| count(needed))
}

impl Narrator<'_> {
    /// Tells some steps from the start, each in the words that the ones before it call for.
    fn retell(&mut self, steps: Vec<Told>) {
        self.state = self.start.clone();
        for mut told in steps {
            if self.is_what_if(told.rung) {
                self.add_what_if(told.rung, told.finding, told.suppositions.remove(0));
            } else {
                let state = self.state.clone();
                let finding = self.same_argument(&told, &state).unwrap_or(told.finding);
                self.add(told.rung, &state, finding, self.told.len());
            }
        }
        self.find_support();
    }
}
