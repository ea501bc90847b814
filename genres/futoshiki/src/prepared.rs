//! A puzzle prepared for deduction: its houses, and the clues that are shown.

use std::fmt;
use std::sync::Arc;

use hapax_kit::digits::{Board, Given, Givens, HasHouses, Houses};
use hapax_kit::{Cell, Spot};

use crate::puzzle::Sign;

/// A puzzle prepared for deduction.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub(crate) houses: Arc<Houses>,
    pub(crate) givens: Givens,
    /// The [`Sign::indices`] of each shown sign, sorted.
    pub(crate) signs: Vec<[u8; 2]>,
}

impl HasHouses for Prepared {
    #[inline]
    fn houses(&self) -> &Houses {
        &self.houses
    }
}

impl Prepared {
    /// Where a sign is in the list, or where it would go.
    #[inline]
    pub(crate) fn find(&self, sign: Sign) -> Result<usize, usize> {
        self.signs.binary_search_by_key(&u16::from_be_bytes(sign.indices()), |&own| {
            u16::from_be_bytes(own)
        })
    }

    /// The signs that are true of a solved board and not shown.
    pub(crate) fn unshown_signs(&self, solved: &Board) -> Vec<Clue> {
        let side = self.houses.scale().side();
        let mut signs = Vec::with_capacity(2 * side * side);
        for (line, at) in (0..side).flat_map(|line| (1..side).map(move |at| (line, at))) {
            for [a, b] in [
                [Cell::new(line, at - 1), Cell::new(line, at)],
                [Cell::new(at - 1, line), Cell::new(at, line)],
            ] {
                let (smaller, larger) = if solved[a] < solved[b] { (a, b) } else { (b, a) };
                let sign = Sign { smaller, larger };
                signs.extend(self.find(sign).is_err().then_some(Clue::Sign(sign)));
            }
        }
        signs
    }
}

/// Something printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Between two cells.
    Sign(Sign),
    /// In a cell.
    Given(Given),
}

impl hapax_kit::Clue for Clue {
    /// A sign counts as printed in the cell that it points at.
    fn spot(&self) -> Spot {
        match self {
            Self::Sign(sign) => sign.smaller.into(),
            Self::Given(given) => given.cell.into(),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sign(sign) => write!(f, "the sign {sign}"),
            Self::Given(given) => given.fmt(f),
        }
    }
}
