//! A grid of entries with lines of clues round it.

use super::token::Token;
use crate::grid::{Grid, Side, Size};
use crate::{Error, Result};

/// A grid of entries, and the clues along its sides.
#[derive(Clone, Debug)]
pub struct Framed {
    /// The entries inside the grid.
    pub cells: Grid<Token>,
    edges: [Vec<Token>; 4],
}

impl Framed {
    /// Reads each entry inside the grid.
    pub fn read<T>(&self, read: impl FnMut(&Token) -> Result<T>) -> Result<Grid<T>> {
        let values = self.cells.values().iter().map(read).collect::<Result<_>>()?;
        Ok(Grid::new(self.cells.size(), values))
    }

    /// Reads the numbers and blanks along one side.
    pub fn clues(&self, side: Side) -> Result<Vec<Option<u16>>> {
        self.edge(side).iter().map(Token::clue).collect()
    }

    /// The entries along one side.
    pub fn edge(&self, side: Side) -> &[Token] {
        &self.edges[side as usize]
    }
}

/// How many lines of clues lie along each side: none or one.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

impl Frame {
    pub fn new(sides: &[Side]) -> Self {
        let [top, bottom, left, right] = Side::ALL.map(|side| usize::from(sides.contains(&side)));
        Self { top, bottom, left, right }
    }

    /// The entries that clues add to a row.
    pub fn across(self) -> usize {
        self.left + self.right
    }

    /// The rows that clues add.
    pub fn down(self) -> usize {
        self.top + self.bottom
    }

    /// Whether this row, of so many, holds only clues.
    pub fn is_outside(self, row: usize, rows: usize) -> bool {
        row < self.top || row + self.bottom >= rows
    }

    /// The error for a wrong number of rows.
    pub fn wrong_height(self, size: Size, found: usize) -> Error {
        let clues = if self.down() > 0 { ", clue rows included" } else { "" };
        let height = size.height() + self.down();
        Error::input(format!("a {size} puzzle needs {height} rows{clues}; found {found}"))
    }

    /// The size of the grid in a picture of so many columns and rows.
    pub fn inside(self, columns: usize, rows: usize) -> Result<Size> {
        match (columns.saturating_sub(self.across()), rows.saturating_sub(self.down())) {
            (0, _) | (_, 0) => Err(Error::input("there is no grid under the heading")),
            (width, height) => Size::new(width, height),
        }
    }

    /// Parts the clues from the cells. The rows of clues come without their corners.
    pub fn part(self, rows: Vec<Vec<Token>>) -> Result<Framed> {
        let count = rows.len();
        let size = self.inside(rows.get(self.top).map_or(0, Vec::len), count)?;
        let (mut cells, mut edges) = (Vec::new(), [const { Vec::new() }; 4]);
        for (i, row) in rows.into_iter().enumerate() {
            let mut tokens = row.into_iter();
            if self.is_outside(i, count) {
                let side = if i < self.top { Side::Top } else { Side::Bottom };
                edges[side as usize].extend(tokens);
            } else {
                edges[Side::Left as usize].extend(tokens.by_ref().take(self.left));
                cells.extend(tokens.by_ref().take(size.width()));
                edges[Side::Right as usize].extend(tokens);
            }
        }
        Ok(Framed { cells: Grid::new(size, cells), edges })
    }
}
