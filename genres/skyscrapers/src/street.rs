//! The lines of the grid, and a board of candidates that can be read along them. Draws no conclusions,
//! so the rules and the counter may both use it.

use std::fmt;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use hapax_kit::{Cell, Line, Side, Solution};

use super::heights::{Heights, Scale, ones};

/// The side of the largest grid.
pub(super) const WIDEST: usize = 16;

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

    #[inline(always)]
    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its bit in a set of lots.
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

    #[inline(always)]
    pub fn row(row: usize, side: usize) -> Self {
        Self::from_edge(Side::Left, row, side)
    }

    /// A single lot.
    #[inline(always)]
    pub fn just(lot: Lot) -> Self {
        Self { first: lot, step: Self::ACROSS, length: 1 }
    }

    /// Its number, if it is a row that is walked from the left.
    #[inline(always)]
    pub fn as_row(self) -> Option<usize> {
        let Cell { row, column } = self.first.cell();
        (self.step == Self::ACROSS && column == 0).then_some(row)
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

    #[inline(always)]
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        ones(self.0)
    }

    #[inline(always)]
    pub fn each(self, side: usize) -> impl Iterator<Item = Street> {
        self.numbers().map(move |number| Street::numbered(number, side))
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

/// A set of heights for each column, empty past the grid's edge.
pub(super) type Row = [Heights; WIDEST];

/// A row packed four lots to a word.
#[inline(always)]
pub(super) fn words(row: &Row) -> [u64; WIDEST / 4] {
    let lot = |at: usize| u64::from(row[at].0) << (at % 4 * 16);
    let word = |at: usize| lot(at) | lot(at + 1) | lot(at + 2) | lot(at + 3);
    [word(0), word(4), word(8), word(12)]
}

/// A set of heights for each place along a street.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lineup {
    pub places: Row,
    length: u8,
}

impl Lineup {
    #[inline(always)]
    pub fn from_fn(length: usize, mut heights: impl FnMut(usize) -> Heights) -> Self {
        let mut lineup = Self { length: length as u8, ..Self::default() };
        lineup.iter_mut().enumerate().for_each(|(place, slot)| *slot = heights(place));
        lineup
    }

    /// The places that have one of `heights`, as bits.
    #[inline(always)]
    pub fn places_of(&self, heights: Heights) -> u16 {
        self.iter().rev().fold(0, |places, lot| (places << 1) | u16::from(lot.meets(heights)))
    }
}

impl Deref for Lineup {
    type Target = [Heights];

    #[inline(always)]
    fn deref(&self) -> &[Heights] {
        &self.places[..usize::from(self.length).min(WIDEST)]
    }
}

impl DerefMut for Lineup {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Heights] {
        &mut self.places[..usize::from(self.length).min(WIDEST)]
    }
}

/// The heights that each lot may still have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates([Row; WIDEST]);

impl Candidates {
    /// Every height in every lot.
    pub(super) fn full(scale: Scale) -> Self {
        let mut rows = [[Heights::NONE; WIDEST]; WIDEST];
        rows[..scale.side()].fill(Lineup::from_fn(scale.side(), |_| scale.all()).places);
        Self(rows)
    }

    /// Just the heights of a finished board.
    pub(super) fn of(solution: &Solution, scale: Scale) -> Self {
        let mut solved = Self::full(scale);
        solution.iter().for_each(|(cell, &symbol)| solved[cell.into()] = scale.read(symbol));
        solved
    }

    #[inline(always)]
    pub(super) fn rows(&self, side: usize) -> &[Row] {
        &self.0[..side.min(WIDEST)]
    }

    /// Just the heights that are placed.
    #[inline(always)]
    pub(super) fn placed(&self, side: usize) -> Self {
        let mut placed = self.clone();
        placed.0[..side].as_flattened_mut().iter_mut().for_each(|lot| *lot = lot.placed());
        placed
    }

    /// Whether the lot at any place along a street has one of `heights(place)`.
    #[inline(always)]
    pub(super) fn has_any(&self, street: Street, heights: impl Fn(usize) -> Heights) -> bool {
        let shared = |all, at| all | (self[street.lot(at)] & heights(at));
        !(0..street.len()).fold(Heights::NONE, shared).is_empty()
    }

    /// Takes `lost` from the lots along a street. Says whether any had some, and whether one is now empty.
    #[inline(always)]
    pub(super) fn strike(&mut self, street: Street, lost: &Row) -> (bool, bool) {
        let (mut gone, mut emptied) = (Heights::NONE, Heights::NONE);
        let mut strike = |lot: &mut Heights, lost: Heights| {
            let had = std::mem::replace(lot, *lot - lost);
            gone |= had & lost;
            emptied |= had.when(lot.is_empty());
        };
        match street.as_row() {
            Some(row) => (0..WIDEST).for_each(|at| strike(&mut self.0[row][at], lost[at])),
            None => (0..street.len()).for_each(|at| strike(&mut self[street.lot(at)], lost[at])),
        }
        (!gone.is_empty(), !emptied.is_empty())
    }

    #[inline(always)]
    pub(super) fn along(&self, street: Street) -> Lineup {
        Lineup::from_fn(street.len(), |place| self[street.lot(place)])
    }

    /// The rows and columns that differ from `earlier`, and the diagonals in any case.
    #[inline(always)]
    pub(super) fn changed(&self, earlier: &Self, side: usize) -> Streets {
        let (mut streets, mut columns) = (3 << Streets::FALLING, [0; WIDEST]);
        for row in 0..side.min(WIDEST) {
            let mut any = 0;
            for (column, lost) in columns.iter_mut().enumerate() {
                let differing = self.0[row][column].0 ^ earlier.0[row][column].0;
                *lost |= differing;
                any |= differing;
            }
            streets |= u64::from(any != 0) << row;
        }
        for (column, &lost) in columns.iter().enumerate().take(side) {
            streets |= u64::from(lost != 0) << (Streets::COLUMNS + column);
        }
        Streets(streets)
    }
}

impl Index<Lot> for Candidates {
    type Output = Heights;

    #[inline(always)]
    fn index(&self, lot: Lot) -> &Heights {
        &self.0[lot.cell().row][lot.cell().column]
    }
}

impl IndexMut<Lot> for Candidates {
    #[inline(always)]
    fn index_mut(&mut self, lot: Lot) -> &mut Heights {
        &mut self.0[lot.cell().row][lot.cell().column]
    }
}
