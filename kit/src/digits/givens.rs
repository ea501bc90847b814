//! The digits that a square puzzle prints, as clues that can be shown and hidden.

use std::fmt;

use super::board::{Board, Fact, WIDEST, index};
use super::houses::Houses;
use super::scale::Scale;
use super::set::ones;
use crate::engine::Clue;
use crate::grid::{Cell, Grid, Size, Spot};

/// A printed digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Given {
    /// Where it stands.
    pub cell: Cell,
    /// Its number. 0 is a park.
    pub digit: u16,
}

impl Given {
    /// What it says of the board.
    #[inline]
    pub fn fact(self, scale: Scale) -> Fact {
        Fact::is(index(self.cell), scale.only(self.digit.into()))
    }
}

impl Clue for Given {
    fn spot(&self) -> Spot {
        self.cell.into()
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.digit {
            0 => write!(f, "the given park in {}", self.cell),
            digit => write!(f, "the given {digit} in {}", self.cell),
        }
    }
}

/// The givens that are shown.
#[derive(Clone, Debug, Default)]
pub struct Givens {
    /// By row, the columns that show one, as bits.
    shown: [u16; WIDEST],
    digits: [[u16; WIDEST]; WIDEST],
}

impl Givens {
    /// All the givens of a grid.
    pub fn of(grid: &Grid<Option<u16>>) -> Self {
        let mut givens = Self::default();
        for (cell, &digit) in grid.iter() {
            digit.into_iter().for_each(|digit| givens.show(Given { cell, digit }));
        }
        givens
    }

    /// Undoes [`Self::of`].
    pub fn grid(&self, size: Size) -> Grid<Option<u16>> {
        Grid::from_fn(size, |cell| self.at(cell))
    }

    /// The digit that a cell shows.
    #[inline]
    pub fn at(&self, Cell { row, column }: Cell) -> Option<u16> {
        (self.shown[row] >> column & 1 != 0).then(|| self.digits[row][column])
    }

    /// Shows one.
    #[inline]
    pub fn show(&mut self, Given { cell, digit }: Given) {
        self.shown[cell.row] |= 1 << cell.column;
        self.digits[cell.row][cell.column] = digit;
    }

    /// Hides one, shown or not.
    #[inline]
    pub fn hide(&mut self, Given { cell, .. }: Given) {
        self.shown[cell.row] &= !(1 << cell.column);
    }

    /// Each shown one, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Given> {
        let given =
            |row, column| Given { cell: Cell::new(row, column), digit: self.digits[row][column] };
        (0..WIDEST).flat_map(move |row| ones(self.shown[row]).map(move |column| given(row, column)))
    }

    /// Those that are true of a solved board and not shown, in reading order.
    pub fn unshown(&self, houses: &Houses, solved: &Board) -> impl Iterator<Item = Given> {
        let open = houses.cells().map(super::board::cell).filter(|&cell| self.at(cell).is_none());
        open.map(|cell| Given { cell, digit: houses.scale().number(solved[cell]) as u16 })
    }

    /// The board on which just the shown ones are placed.
    pub fn start(&self, houses: &Houses) -> Board {
        let mut board = houses.blank();
        self.iter().for_each(|given| board[given.cell] = houses.scale().only(given.digit.into()));
        board
    }
}
