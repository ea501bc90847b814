//! The lines of the grid, walked from either end. Draws no conclusions, so the rules and the counter may
//! both use it.

use std::fmt;
use std::ops::{Index, IndexMut};

use hapax_kit::digits::{Board, Digits, Fact, Group, Lineup, WIDEST};
use hapax_kit::{Cell, Side};

/// A cell as a byte, row and column in a half each, which indexes a board without a bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot(u8);

impl Lot {
    #[inline]
    pub(super) fn new(row: usize, column: usize) -> Self {
        Self((row * WIDEST + column) as u8)
    }

    /// Every lot of a grid, in reading order.
    #[inline]
    pub(super) fn all(side: usize) -> impl Iterator<Item = Self> + Clone {
        (0..side).flat_map(move |row| (0..side).map(move |column| Self::new(row, column)))
    }

    /// Its index on the board.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        Cell::new(usize::from(self.0) / WIDEST, usize::from(self.0) % WIDEST)
    }
}

impl From<Cell> for Lot {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::new(cell.row, cell.column)
    }
}

impl fmt::Display for Lot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

/// A row or a column, walked from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Street {
    first: Lot,
    step: i8,
    length: u8,
}

impl Street {
    const ACROSS: i8 = 1;
    const DOWN: i8 = WIDEST as i8;

    /// The row or column behind a position on one edge of a grid, walked from that edge.
    #[inline]
    pub fn from_edge(edge: Side, position: usize, side: usize) -> Self {
        let (first, step) = match edge {
            Side::Top => (Lot::new(0, position), Self::DOWN),
            Side::Bottom => (Lot::new(side - 1, position), -Self::DOWN),
            Side::Left => (Lot::new(position, 0), Self::ACROSS),
            Side::Right => (Lot::new(position, side - 1), -Self::ACROSS),
        };
        Self { first, step, length: side as u8 }
    }

    /// The lot at a place, counted from 0.
    #[inline]
    pub fn lot(self, place: usize) -> Lot {
        Lot(self.first.0.wrapping_add_signed(self.step.wrapping_mul(place as i8)))
    }

    #[inline]
    pub fn lots(self) -> impl Iterator<Item = Lot> + Clone {
        (0..self.len()).map(move |place| self.lot(place))
    }

    /// The candidates along it.
    #[inline]
    pub fn read(self, board: &Board) -> Lineup {
        Lineup::from_fn(self.len(), |place| board[self.lot(place)])
    }

    #[inline]
    pub fn group(self) -> Group {
        Group::line(self.first.index(), self.step.into(), self.len())
    }

    /// Each place along it loses `lost(place)`.
    #[inline]
    pub fn fact(self, lost: impl FnMut(usize) -> Digits) -> Fact {
        Fact::along(&self.group(), lost)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.lots().map(Lot::cell)
    }

    #[inline]
    pub fn len(self) -> usize {
        usize::from(self.length).min(WIDEST)
    }
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step.abs() {
            Self::ACROSS => write!(f, "row {}", self.first.cell().row + 1),
            _ => write!(f, "column {}", self.first.cell().column + 1),
        }
    }
}

/// Both ends of each of some lines, as bits numbered by [`end`]. The rows are the low sixteen bits of
/// `lines`, and the columns the high.
#[inline]
pub(super) fn ends(lines: u32) -> u64 {
    let one_end = u64::from(lines >> WIDEST) | (u64::from(lines & 0xffff) << (2 * WIDEST));
    one_end | (one_end << WIDEST)
}

/// The number of a place for an outside clue.
#[inline]
pub(super) fn end(edge: Side, position: usize) -> usize {
    edge as usize * WIDEST + position
}

/// Undoes [`end`].
#[inline]
pub(super) fn edge_and_position(end: usize) -> (Side, usize) {
    (Side::ALL[end / WIDEST % 4], end % WIDEST)
}

impl Index<Lot> for Board {
    type Output = Digits;

    #[inline]
    fn index(&self, lot: Lot) -> &Digits {
        &self[lot.index()]
    }
}

impl IndexMut<Lot> for Board {
    #[inline]
    fn index_mut(&mut self, lot: Lot) -> &mut Digits {
        &mut self[lot.index()]
    }
}
