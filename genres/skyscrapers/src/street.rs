//! The lines of the grid, walked from either end. Draws no conclusions, so the rules and the counter may
//! both use it.

use std::fmt;
use std::ops::{Index, IndexMut};

use hapax_kit::digits::{Board, Digits, Fact, Group, Lineup, WIDEST};
use hapax_kit::{Cell, Line, Side};

/// A cell as a byte, row and column in a half each, which indexes a board without a bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot(u8);

impl Lot {
    #[inline(always)]
    pub(super) fn new(row: usize, column: usize) -> Self {
        Self((row * WIDEST + column) as u8)
    }

    /// Every lot of a grid, in reading order.
    #[inline(always)]
    pub(super) fn all(side: usize) -> impl Iterator<Item = Self> + Clone {
        (0..side).flat_map(move |row| (0..side).map(move |column| Self::new(row, column)))
    }

    /// Its index on the board.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub(super) fn cell(self) -> Cell {
        Cell::new(usize::from(self.0) / WIDEST, usize::from(self.0) % WIDEST)
    }
}

impl From<Cell> for Lot {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self::new(cell.row, cell.column)
    }
}

impl fmt::Display for Lot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

/// A row, a column or a long diagonal, walked from one of its ends.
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
    #[inline(always)]
    pub fn from_edge(edge: Side, position: usize, side: usize) -> Self {
        let (first, step) = match edge {
            Side::Top => (Lot::new(0, position), Self::DOWN),
            Side::Bottom => (Lot::new(side - 1, position), -Self::DOWN),
            Side::Left => (Lot::new(position, 0), Self::ACROSS),
            Side::Right => (Lot::new(position, side - 1), -Self::ACROSS),
        };
        Self { first, step, length: side as u8 }
    }

    /// The street with this bit in [`Streets`].
    #[inline(always)]
    pub fn numbered(number: usize, side: usize) -> Self {
        let (first, step) = match number {
            ..Streets::COLUMNS => (Lot::new(number, 0), Self::ACROSS),
            Streets::COLUMNS..Streets::FALLING => (Lot::new(0, number - WIDEST), Self::DOWN),
            Streets::FALLING => (Lot::new(0, 0), Self::DOWN + Self::ACROSS),
            _ => (Lot::new(0, side - 1), Self::DOWN - Self::ACROSS),
        };
        Self { first, step, length: side as u8 }
    }

    /// The lot at a place, counted from 0.
    #[inline(always)]
    pub fn lot(self, place: usize) -> Lot {
        Lot(self.first.0.wrapping_add_signed(self.step.wrapping_mul(place as i8)))
    }

    #[inline(always)]
    pub fn lots(self) -> impl Iterator<Item = Lot> + Clone {
        (0..self.len()).map(move |place| self.lot(place))
    }

    /// The candidates along it.
    #[inline(always)]
    pub fn read(self, board: &Board) -> Lineup {
        Lineup::from_fn(self.len(), |place| board[self.lot(place)])
    }

    #[inline(always)]
    pub fn group(self) -> Group {
        Group::line(self.first.index(), self.step.into(), self.len())
    }

    /// Each place along it loses `lost(place)`.
    #[inline(always)]
    pub fn fact(self, lost: impl FnMut(usize) -> Digits) -> Fact {
        Fact::along(&self.group(), lost)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.lots().map(Lot::cell)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        usize::from(self.length).min(WIDEST)
    }
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step.abs() {
            Self::ACROSS => write!(f, "row {}", self.first.cell().row + 1),
            Self::DOWN => write!(f, "column {}", self.first.cell().column + 1),
            _ => write!(f, "the diagonal from {}", self.first),
        }
    }
}

/// A set of streets: the rows, then the columns, then the two diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Streets(pub u64);

impl Streets {
    pub const COLUMNS: usize = WIDEST;
    pub const FALLING: usize = 2 * WIDEST;
    pub const RISING: usize = Self::FALLING + 1;
    pub const MOST: usize = Self::RISING + 1;

    /// Every street that must hold each height.
    pub fn all(side: usize, diagonals: bool) -> Self {
        let rows = (1 << side) - 1;
        Self(rows | (rows << Self::COLUMNS) | ((3 * u64::from(diagonals)) << Self::FALLING))
    }

    /// The bit of a row or column.
    #[inline(always)]
    pub fn number(line: Line) -> usize {
        match line {
            Line::Row(row) => row,
            Line::Column(column) => Self::COLUMNS + column,
        }
    }

    /// Those of these streets that pass through a lot.
    #[inline(always)]
    pub fn through(self, lot: Lot, side: usize) -> Self {
        let Cell { row, column } = lot.cell();
        let falling = u64::from(row == column) << Self::FALLING;
        let rising = u64::from(row + column + 1 == side) << Self::RISING;
        Self(self.0 & ((1 << row) | (1 << (Self::COLUMNS + column)) | falling | rising))
    }

    pub fn has_diagonals(self) -> bool {
        self.0 >> Self::FALLING != 0
    }

    /// Both ends of each row and column, as bits numbered by [`end`].
    #[inline(always)]
    pub fn ends(self) -> u64 {
        let [rows, columns] = [self.0, self.0 >> Self::COLUMNS].map(|bits| bits & 0xffff);
        let one_end = columns | (rows << (2 * WIDEST));
        one_end | (one_end << WIDEST)
    }
}

/// The number of a place for an outside clue.
#[inline(always)]
pub(super) fn end(edge: Side, position: usize) -> usize {
    edge as usize * WIDEST + position
}

/// Undoes [`end`].
#[inline(always)]
pub(super) fn edge_and_position(end: usize) -> (Side, usize) {
    (Side::ALL[end / WIDEST % 4], end % WIDEST)
}

impl Index<Lot> for Board {
    type Output = Digits;

    #[inline(always)]
    fn index(&self, lot: Lot) -> &Digits {
        &self[lot.index()]
    }
}

impl IndexMut<Lot> for Board {
    #[inline(always)]
    fn index_mut(&mut self, lot: Lot) -> &mut Digits {
        &mut self[lot.index()]
    }
}
