//! How the rules report their conclusions and put them into words.

use hapax_kit::{Cells, Why};

use crate::board::{Board, Clues, Fact, Tally};
use crate::puzzle::tally_spot;

pub type Step<'a, const N: usize> = hapax_kit::Step<'a, Clues<N>>;

/// What every option of a list has as ship, and what every option has as water.
#[derive(Clone, Copy)]
pub struct Common<const N: usize> {
    pub ship: Cells<N>,
    pub water: Cells<N>,
    pub options: usize,
}

impl<const N: usize> Common<N> {
    /// Only the unknown cells are of interest.
    pub fn new(board: &Board<N>) -> Self {
        Self { ship: board.unknown, water: board.unknown, options: 0 }
    }

    /// Adds an option of whole ships, with water all round them.
    #[inline(always)]
    pub fn add(&mut self, clues: &Clues<N>, ships: Cells<N>) {
        self.ship &= ships;
        self.water &= clues.frame.around(ships) - ships;
        self.options += 1;
    }

    /// Whether more options could still change the outcome.
    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        (self.ship | self.water).any()
    }

    /// Concludes what is common. `listed` says what the options were, or that there were none.
    #[inline(always)]
    pub fn conclude(self, clues: &Clues<N>, step: &mut Step<N>, listed: impl FnOnce() -> Why) {
        let Self { ship, water, options } = self;
        if options == 0 {
            return step.clash(listed);
        }
        step.conclude(Fact::both(ship, water), || {
            let lead = ["so", "either way", "in each case"][options.min(3) - 1];
            listed().then(format!("; {lead} {}", outcome(clues, ship, water)))
        });
    }
}

/// "R1C1 is ship, and R1C2 and R2C1 are water".
pub fn outcome<const N: usize>(clues: &Clues<N>, ship: Cells<N>, water: Cells<N>) -> String {
    let parts = [(ship, "ship"), (water, "water")].into_iter().filter(|(cells, _)| cells.any());
    parts
        .map(|(cells, what)| Why::are(clues.frame.cells(cells), what))
        .collect::<Vec<_>>()
        .join(", and ")
}

/// A reason that rests on a tally, and on some of the cells in its line.
pub fn about_line<const N: usize>(
    clues: &Clues<N>,
    tally: &Tally<N>,
    text: String,
    cells: Cells<N>,
) -> Why {
    Why::new(text).clue(tally_spot(tally.line)).cells(clues.frame.cells(tally.cells & cells))
}
