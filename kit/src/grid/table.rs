//! A plain value for each cell: the slow, obvious form of a board.

use std::ops::{Index, IndexMut};

use super::{Cell, Size, Symmetry};

/// One value a cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

/// A finished board, one character a cell, as in a record's `solution`.
pub type Solution = Grid<char>;

/// A partly filled board, in the characters of a [`Solution`].
pub type Marks = Grid<Option<char>>;

impl<T> Grid<T> {
    /// A grid from its values in reading order. Panics unless there is one for each cell.
    pub fn new(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area());
        Self { size, values }
    }

    /// A grid with `value(cell)` in each cell.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for row in 0..size.height() {
            values.extend((0..size.width()).map(|column| value(Cell::new(row, column))));
        }
        Self { size, values }
    }

    /// Its size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.values.chunks(self.size.width())
    }

    /// The same grid with each value changed.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    /// The pieces into which the cells fall where neighbours that `join` stay together.
    /// Pieces come in the order of their first cell, and each lists its cells in reading order.
    pub fn pieces(&self, join: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
        pieces(self.size, &join)
    }
}

fn pieces(size: Size, join: &dyn Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut seen = Grid::filled(size, false);
    let mut pieces = Vec::new();
    for first in size.cells() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut piece, mut done) = (vec![first], 0);
        while let Some(&cell) = piece.get(done) {
            for next in size.neighbours(cell) {
                if join(cell, next) && !std::mem::replace(&mut seen[next], true) {
                    piece.push(next);
                }
            }
            done += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}

impl<T: Clone> Grid<T> {
    /// A grid with the same value everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// The grid turned or mirrored. The values themselves are not changed.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let (size, back) = (symmetry.size(self.size), symmetry.inverse());
        let source = |row, column| self.size.index(back.cell(size, Cell::new(row, column)));
        let mut values = Vec::with_capacity(size.area());
        let stride = source(0, 1.min(size.width() - 1)).wrapping_sub(source(0, 0));
        for row in 0..size.height() {
            let first = source(row, 0);
            let at = |column: usize| first.wrapping_add(column.wrapping_mul(stride));
            values.extend((0..size.width()).map(|column| self.values[at(column)].clone()));
        }
        Self { size, values }
    }
}

impl<T: PartialEq> Grid<T> {
    /// The connected blocks of cells that hold `value`.
    pub fn blocks(&self, value: &T) -> Vec<Vec<Cell>> {
        let mut pieces = self.pieces(|a, b| self[a] == self[b]);
        pieces.retain(|piece| self[piece[0]] == *value);
        pieces
    }
}

impl Grid<char> {
    /// Each row as a string.
    pub fn lines(&self) -> Vec<String> {
        self.rows().map(String::from_iter).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        debug_assert!(cell.column < self.size.width());
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(cell.column < self.size.width());
        &mut self.values[self.size.index(cell)]
    }
}
