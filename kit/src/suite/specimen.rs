//! A genre's part in its own tests.

use crate::engine::{Notation, Random};
use crate::grid::Cell;

/// What a genre gives the suite to work on.
pub trait Specimen: Notation {
    /// Orders as `(size, options)`, such as `("5", "parks=1 diagonals")`. The first is generated at every
    /// tier and the others at some. Between them they must use every rule, and take about a second.
    const ORDERS: &'static [(&'static str, &'static str)];

    /// Puzzles in the text form that use a rule too rare for [`Self::ORDERS`] to meet.
    const RARITIES: &'static [&'static str] = &[];

    /// A random puzzle so small that every filling can be checked. Many should have several solutions,
    /// some one and some none, and every variant and kind of clue should occur.
    fn tiny(random: &mut Random) -> Self;

    /// The characters that brute force tries in a cell.
    fn fillings(&self, _cell: Cell) -> Vec<char> {
        self.symbols()
    }
}
