//! The input of a property test. `proptest` draws it, and shrinks one that fails.

use super::Specimen;
use crate::engine::{Limits, Logic, Made, Random, count};
use crate::grid::Solution;

/// Each number picks from a list, modulo its length.
#[derive(Clone, Debug)]
pub struct Trial {
    /// For a tiny board, and for shuffling.
    pub seed: u64,
    /// The generated puzzle to start from.
    pub specimen: usize,
    /// The clues to hide.
    pub hidden: Vec<usize>,
    /// The cells to reveal.
    pub known: Vec<usize>,
}

impl Trial {
    pub(super) fn random(&self) -> Random {
        Random::new(self.seed, 0, 0)
    }

    pub(super) fn specimen<'a, G>(&self, specimens: &'a [Made<G>]) -> &'a Made<G> {
        &specimens[self.specimen % specimens.len()]
    }

    /// A puzzle that often has several solutions, and some of those: a rule that assumed uniqueness would
    /// pass on any other kind. It is a specimen less some clues, or with none to hide a tiny board.
    pub(super) fn loose<G: Specimen>(&self, specimens: &[Made<G>]) -> (G, Vec<Solution>) {
        let mut logic = G::Logic::<5>::new(&self.specimen(specimens).puzzle);
        for pick in &self.hidden {
            let clues = logic.clues();
            pick.checked_rem(clues.len()).into_iter().for_each(|at| logic.hide(clues[at]));
        }
        let puzzle =
            if self.hidden.is_empty() { G::tiny(&mut self.random()) } else { logic.puzzle() };
        let solutions = count(&puzzle, Limits { keep: 8, ..Limits::up_to(8) }).pictures;
        (puzzle, solutions)
    }
}
