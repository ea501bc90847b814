//! Places on and round a grid. They count from 0 in data, and from 1 when shown to a person.

use std::fmt;

/// One square of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top, counted from 0.
    pub row: usize,
    /// From the left, counted from 0.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// As solvers write it: `R1C1` is the top left cell.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{}C{}", self.row + 1, self.column + 1)
    }
}

/// A whole row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
}

impl Line {
    /// The cell that lies `offset` from the line's left or top end.
    #[inline]
    pub const fn cell(self, offset: usize) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, offset),
            Self::Column(column) => Cell::new(offset, column),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
        }
    }
}

/// A side of a cell or of the grid, and so also a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Towards row 0.
    Top,
    /// Towards the last row.
    Bottom,
    /// Towards column 0.
    Left,
    /// Towards the last column.
    Right,
}

impl Side {
    /// All four, in the order of `side as usize`.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// The side that faces this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// One step this way, in rows down and columns right.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    /// The line that ends at `position` along this side of the grid.
    pub const fn line(self, position: usize) -> Line {
        match self {
            Self::Top | Self::Bottom => Line::Column(position),
            Self::Left | Self::Right => Line::Row(position),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["top", "bottom", "left", "right"][*self as usize])
    }
}

/// Where a clue is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    /// In a cell.
    Cell(Cell),
    /// Outside the grid, at a position along one side.
    Edge(Side, usize),
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Edge(side, position) => write!(f, "the {side} of {}", side.line(position)),
        }
    }
}
