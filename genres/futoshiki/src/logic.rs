//! What the engine asks of a prepared puzzle.

use std::sync::Arc;

use hapax_kit::digits::{Board, Fact, Givens, Houses};
use hapax_kit::{Logic, Rule, Solution};

use crate::prepared::{Clue, Prepared};
use crate::puzzle::{Futoshiki, Sign};
use crate::rules;

impl Logic for Prepared {
    hapax_kit::digit_logic!();

    type Puzzle = Futoshiki;
    type Clue = Clue;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = rules::RULES;

    fn new(puzzle: &Futoshiki) -> Self {
        Self {
            houses: Arc::new(Houses::latin(puzzle.scale())),
            givens: Givens::of(&puzzle.givens),
            signs: puzzle.signs.iter().map(|sign| sign.indices()).collect(),
        }
    }

    fn puzzle(&self) -> Futoshiki {
        Futoshiki::new(
            self.givens.grid(self.houses.size()),
            self.signs.iter().copied().map(Sign::at).collect(),
        )
    }

    fn start(&self) -> Board {
        self.givens.start(&self.houses)
    }

    fn clues(&self) -> Vec<Clue> {
        let signs = self.signs.iter().map(|&sign| Clue::Sign(Sign::at(sign)));
        signs.chain(self.givens.iter().map(Clue::Given)).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Clue> {
        let solved = self.houses.solved(solution);
        let givens = self.givens.unshown(&self.houses, &solved).map(Clue::Given);
        self.unshown_signs(&solved).into_iter().chain(givens).collect()
    }

    fn show(&mut self, clue: Clue) {
        match clue {
            Clue::Sign(sign) => {
                _ = self.find(sign).map_err(|at| self.signs.insert(at, sign.indices()))
            }
            Clue::Given(given) => self.givens.show(given),
        }
    }

    fn hide(&mut self, clue: Clue) {
        match clue {
            Clue::Sign(sign) => _ = self.find(sign).map(|at| self.signs.remove(at)),
            Clue::Given(given) => self.givens.hide(given),
        }
    }

    #[inline]
    fn given(&self, clue: Clue) -> Option<Fact> {
        match clue {
            Clue::Sign(_) => None,
            Clue::Given(given) => Some(given.fact(self.houses.scale())),
        }
    }

    /// A sign has nothing to add once every candidate on one side is below every one on the other.
    #[inline]
    fn has_come_back(&self, board: &Board, clue: Clue) -> bool {
        match clue {
            Clue::Sign(sign) => board[sign.smaller] < board[sign.larger].lowest(),
            Clue::Given(given) => !board[given.cell].is_open(),
        }
    }
}
