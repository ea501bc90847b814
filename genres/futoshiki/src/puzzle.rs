//! The puzzle as plain data.

use std::fmt;

use hapax_kit::digits::{self, Scale, WIDEST};
use hapax_kit::{Cell, Grid, Result, Size};

/// A Futoshiki puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Futoshiki {
    pub(crate) givens: Grid<Option<u16>>,
    /// Sorted, each once.
    pub(crate) signs: Vec<Sign>,
}

/// A sign between two cells that share an edge. It displays as "R1C2 < R1C3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sign {
    pub(crate) smaller: Cell,
    pub(crate) larger: Cell,
}

impl Sign {
    /// The indices of the smaller cell and the larger on the board.
    #[inline]
    pub(crate) fn indices(self) -> [u8; 2] {
        [digits::index(self.smaller) as u8, digits::index(self.larger) as u8]
    }

    /// Undoes [`Self::indices`].
    #[inline]
    pub(crate) fn at([smaller, larger]: [u8; 2]) -> Self {
        Self { smaller: digits::cell(smaller.into()), larger: digits::cell(larger.into()) }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} < {}", self.smaller, self.larger)
    }
}

impl Futoshiki {
    /// The grid must have passed [`Self::side_of`]. A digit that is too large is no error: it leaves no solution.
    pub(crate) fn new(givens: Grid<Option<u16>>, mut signs: Vec<Sign>) -> Self {
        signs.sort_unstable_by_key(|sign| u16::from_be_bytes(sign.indices()));
        signs.dedup();
        Self { givens, signs }
    }

    /// The length of a line, if the size is one that can be solved.
    pub(crate) fn side_of(size: Size) -> Result<usize> {
        digits::square_side(size, "futoshiki", WIDEST)
    }

    pub(crate) fn scale(&self) -> Scale {
        Scale::new(self.givens.size().width(), 0)
    }

    pub(crate) fn has_sign(&self, smaller: Cell, larger: Cell) -> bool {
        self.signs.binary_search(&Sign { smaller, larger }).is_ok()
    }
}
