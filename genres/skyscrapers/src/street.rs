//! The lines of the grid, walked from either end. Draws no conclusions, so the rules and the counter may
//! both use it.

use std::fmt;

use hapax_kit::digits::{Board, Digits, Fact, Group, Lineup, WIDEST, cell};
use hapax_kit::{Cell, Side};

/// A row or a column, walked from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Street {
    first: u8,
    step: i8,
    length: u8,
}

impl Street {
    /// The row or column behind a position on one edge of a grid, walked from that edge.
    pub fn from_edge(edge: Side, position: usize, side: usize) -> Self {
        let is_column = matches!(edge, Side::Top | Side::Bottom);
        let (along, aside) = if is_column { (WIDEST, 1) } else { (1, WIDEST) };
        let is_forward = matches!(edge, Side::Top | Side::Left);
        let (start, step) = if is_forward { (0, along as i8) } else { (side - 1, -(along as i8)) };
        Self { first: (position * aside + start * along) as u8, step, length: side as u8 }
    }

    /// The index on the board of the lot at a place, counted from 0.
    pub fn lot(self, place: usize) -> usize {
        self.first.wrapping_add_signed(self.step.wrapping_mul(place as i8)).into()
    }

    /// The same lot as a cell.
    pub fn cell(self, place: usize) -> Cell {
        cell(self.lot(place))
    }

    pub fn lots(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.len()).map(move |place| self.lot(place))
    }

    /// The candidates along it.
    pub fn read(self, board: &Board) -> Lineup {
        Lineup::from_fn(self.len(), |place| board[self.lot(place)])
    }

    /// Each place along it loses `lost(place)`.
    pub fn fact(self, lost: impl FnMut(usize) -> Digits) -> Fact {
        Fact::along(&Group::line(self.lot(0), self.step.into(), self.len()), lost)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.lots().map(cell)
    }

    pub fn len(self) -> usize {
        usize::from(self.length).min(WIDEST)
    }
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step.abs() {
            1 => write!(f, "row {}", self.cell(0).row + 1),
            _ => write!(f, "column {}", self.cell(0).column + 1),
        }
    }
}

/// Both ends of each of some lines, as bits numbered by [`end`]. The rows are the low sixteen bits of
/// `lines`, and the columns the high.
pub(super) fn ends(lines: u32) -> u64 {
    let one_end = u64::from(lines >> WIDEST) | (u64::from(lines & 0xffff) << (2 * WIDEST));
    one_end | (one_end << WIDEST)
}

/// The number of a place for an outside clue.
pub(super) fn end(edge: Side, position: usize) -> usize {
    edge as usize * WIDEST + position
}
