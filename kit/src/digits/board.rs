//! The candidates of every cell, groups of cells, and facts about them. Draws no conclusions, so a counter
//! may use it too.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::set::Digits;
use crate::engine::Learned;
use crate::grid::Cell;

/// The most digits, the most cells in a [`Group`], and the side of the largest square grid.
pub const WIDEST: usize = 16;

/// The cells that fit one vector register on every target. A grid no wider takes half the work.
pub(super) const NARROW: usize = 8;

/// A set of digits for each place of a group, or for each column of a square grid.
pub type Row = [Digits; WIDEST];

/// The index of a cell on a square board.
#[inline]
pub const fn index(cell: Cell) -> usize {
    cell.row * WIDEST + cell.column
}

/// The cell at an index of a square board.
#[inline]
pub const fn cell(index: usize) -> Cell {
    Cell::new(index / WIDEST, index % WIDEST)
}

/// The digits that each of 64·`N` cells may still hold. A cell with one is *placed*, and a block has none.
///
/// The default holds any square grid, with each row in sixteen lanes that are worked on at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Board<const N: usize = 4>([[Row; 4]; N]);

impl<const N: usize> Board<N> {
    /// No candidate anywhere.
    pub const EMPTY: Self = Self([[[Digits::NONE; WIDEST]; 4]; N]);

    /// The cells in sixteens, which on a square board are its rows.
    #[inline]
    pub fn rows(&self) -> &[Row] {
        self.0.as_flattened()
    }

    /// The same, to be changed.
    #[inline]
    pub fn rows_mut(&mut self) -> &mut [Row] {
        self.0.as_flattened_mut()
    }

    /// The candidates of each cell of a group.
    #[inline]
    pub fn along(&self, group: &Group) -> Lineup {
        Lineup::from_fn(group.len(), |place| self[group.at(place)])
    }

    /// The candidates of all the cells of a group together.
    #[inline]
    pub fn union(&self, group: &Group) -> Digits {
        group.iter().fold(Digits::NONE, |all, index| all | self[index])
    }

    /// Strikes what a fact rules out.
    #[inline]
    pub fn learn(&mut self, fact: &Fact) -> Learned {
        let (mut gone, mut emptied) = (Digits::NONE, Digits::NONE);
        for (index, &lost) in fact.cells.iter().zip(&fact.lost) {
            let had = self[index];
            self[index] = had - lost;
            gone |= had & lost;
            emptied |= had.when((had - lost).is_empty());
        }
        Learned::of(!gone.is_empty(), !emptied.is_empty())
    }
}

impl Board {
    /// The rows that differ from an earlier board's, as the low sixteen bits, and the columns as the high.
    #[inline]
    pub fn changed_lines(&self, earlier: &Self, side: usize) -> u32 {
        changed_lines(&self.rows()[..side], earlier.rows())
    }
}

pub(super) fn changed_lines(now: &[Row], earlier: &[Row]) -> u32 {
    if now.len() <= NARROW {
        changed_in::<NARROW>(now, earlier)
    } else {
        changed_in::<WIDEST>(now, earlier)
    }
}

#[inline]
fn changed_in<const LANES: usize>(now: &[Row], earlier: &[Row]) -> u32 {
    // By column, the rows in which it differs.
    let mut columns = [0u16; LANES];
    for (row, (now, earlier)) in now.iter().zip(earlier).enumerate() {
        (0..LANES).for_each(|at| columns[at] |= if now[at] == earlier[at] { 0 } else { 1 << row });
    }
    let bit = |at: usize| if columns[at] == 0 { 0 } else { 1u16 << at };
    let (rows, columns) = (
        columns.iter().fold(0, |all, rows| all | rows),
        (0..LANES).fold(0, |all, at| all | bit(at)),
    );
    u32::from(rows) | u32::from(columns) << WIDEST
}

/// Where the length is a power of two, a mask does for the bounds check.
#[inline]
const fn wrapped<const N: usize>(index: usize) -> usize {
    if N.is_power_of_two() { index % (64 * N) } else { index }
}

impl<const N: usize> Index<usize> for Board<N> {
    type Output = Digits;

    #[inline]
    fn index(&self, index: usize) -> &Digits {
        &self.rows().as_flattened()[wrapped::<N>(index)]
    }
}

impl<const N: usize> IndexMut<usize> for Board<N> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Digits {
        &mut self.rows_mut().as_flattened_mut()[wrapped::<N>(index)]
    }
}

impl Index<Cell> for Board {
    type Output = Digits;

    #[inline]
    fn index(&self, cell: Cell) -> &Digits {
        &self[index(cell)]
    }
}

impl IndexMut<Cell> for Board {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Digits {
        &mut self[index(cell)]
    }
}

/// The indices of up to sixteen cells, in order. A *place* is a position among them, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group {
    indices: [u16; WIDEST],
    length: u8,
}

impl Group {
    /// So many cells in a straight line: the first, and each `step` further on.
    #[inline]
    pub fn line(first: usize, step: isize, length: usize) -> Self {
        let index =
            |place: usize| (first as u16).wrapping_add((step as u16).wrapping_mul(place as u16));
        Self { indices: std::array::from_fn(index), length: length as u8 }
    }

    /// How many cells it has.
    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.length).min(WIDEST)
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// The index of the cell at a place.
    #[inline]
    pub fn at(&self, place: usize) -> usize {
        self.indices[place % WIDEST].into()
    }

    /// The index of each cell.
    #[inline]
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + use<'_> {
        self.indices[..self.len()].iter().map(|&index| index.into())
    }

    /// Those of its cells that are open, with their candidates. It does not branch on them.
    #[inline]
    pub(super) fn open<const N: usize>(&self, board: &Board<N>) -> (Self, Lineup) {
        let (mut cells, mut had, mut length) = (Self::default(), Lineup::default(), 0);
        for index in self.iter() {
            let is_open = board[index].is_open();
            cells.indices[length % WIDEST] = index as u16 * u16::from(is_open);
            had.places[length % WIDEST] = board[index].when(is_open);
            length += usize::from(is_open);
        }
        (cells.length, had.length) = (length as u8, length as u8);
        (cells, had)
    }

    /// Whether the cell at an index is one of them.
    pub fn has(&self, index: usize) -> bool {
        self.iter().any(|own| own == index)
    }
}

/// Panics at a seventeenth cell.
impl FromIterator<usize> for Group {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut group = Self::default();
        for index in indices {
            group.indices[usize::from(group.length)] = index as u16;
            group.length += 1;
        }
        group
    }
}

/// A set of digits for each place of a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// The sets, which are empty past the last place.
    pub places: Row,
    length: u8,
}

impl Lineup {
    /// So many places, each with `digits(place)`.
    #[inline]
    pub fn from_fn(length: usize, mut digits: impl FnMut(usize) -> Digits) -> Self {
        let mut lineup = Self { length: length as u8, ..Self::default() };
        lineup.iter_mut().enumerate().for_each(|(place, slot)| *slot = digits(place));
        lineup
    }

    /// The places that have one of `digits`, as bits.
    #[inline]
    pub fn places_of(&self, digits: Digits) -> u16 {
        let bit = |place: usize| if self.places[place].meets(digits) { 1 << place } else { 0 };
        (0..WIDEST).fold(0, |places, place| places | bit(place))
    }
}

impl Deref for Lineup {
    type Target = [Digits];

    #[inline]
    fn deref(&self) -> &[Digits] {
        &self.places[..usize::from(self.length).min(WIDEST)]
    }
}

impl DerefMut for Lineup {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Digits] {
        &mut self.places[..usize::from(self.length).min(WIDEST)]
    }
}

/// The digits that some cells cannot hold.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    /// The cells.
    pub cells: Group,
    /// What the cell at each place loses.
    pub lost: Row,
}

impl Fact {
    /// Each place of a group loses `lost(place)`.
    #[inline]
    pub fn along(cells: &Group, lost: impl FnMut(usize) -> Digits) -> Self {
        Self { cells: *cells, lost: Lineup::from_fn(cells.len(), lost).places }
    }

    /// A cell holds one of `digits`.
    #[inline]
    pub fn is(index: usize, digits: Digits) -> Self {
        Self::is_not(index, !digits)
    }

    /// A cell holds none of `digits`.
    #[inline]
    pub fn is_not(index: usize, digits: Digits) -> Self {
        Self::along(&Group::from_iter([index]), |_| digits)
    }
}
