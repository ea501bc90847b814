//! The size of a grid, within the limit that every command holds to.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Cell, Line, Side, Spot};
use crate::{Error, Result};

/// A width and a height in cells, each from 1 to [`Size::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The most cells along either side.
    pub const LIMIT: usize = 64;

    /// Refuses a side of 0 or past the limit.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        if [width, height].iter().all(|side| (1..=Self::LIMIT).contains(side)) {
            return Ok(Self { width, height });
        }
        Err(Self::refusal(format_args!("{width}x{height}")))
    }

    fn refusal(size: impl fmt::Display) -> Error {
        let limit = Self::LIMIT;
        Error::input(format!("a {size} grid is outside the limits, 1x1 to {limit}x{limit}"))
    }

    /// Refuses an order for a size that a genre does not generate.
    pub fn require_sides(self, sides: RangeInclusive<usize>, genre: &str) -> Result<()> {
        if sides.contains(&self.width) && sides.contains(&self.height) {
            return Ok(());
        }
        let (least, most) = sides.into_inner();
        Err(Error::input(format!(
            "{genre} is generated from {least}x{least} to {most}x{most}, not at {self}"
        )))
    }

    /// Refuses a grid of more than `most` cells, which `genre` does not generate.
    pub fn require_area(self, most: usize, genre: &str) -> Result<()> {
        let (area, side) = (self.area(), most.isqrt());
        match area <= most {
            true => Ok(()),
            false => Err(Error::input(format!(
                "{genre} is generated with at most {most} cells, as at {side}x{side}, but {self} has {area}"
            ))),
        }
    }

    /// A square, for constants. Panics past the limit.
    pub const fn square(side: usize) -> Self {
        assert!(side >= 1 && side <= Self::LIMIT);
        Self { width: side, height: side }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Width and height swapped.
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The cell's place in reading order.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// The cell at a place in reading order.
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        ReadingOrder { size: self, next: Cell::new(0, 0) }
    }

    /// Every row, then every column.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        (0..self.height).map(Line::Row).chain((0..self.width).map(Line::Column))
    }

    /// The cells of a line, from the left or the top.
    pub fn along(self, line: Line) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        let length = if matches!(line, Line::Row(_)) { self.width } else { self.height };
        (0..length).map(move |i| line.cell(i))
    }

    /// How many cells lie along one side of the grid.
    pub const fn span(self, side: Side) -> usize {
        match side {
            Side::Top | Side::Bottom => self.width,
            Side::Left | Side::Right => self.height,
        }
    }

    /// The next cell on one side, if the grid has it.
    #[inline]
    pub fn beside(self, cell: Cell, side: Side) -> Option<Cell> {
        let (down, right) = side.offset();
        let row = cell.row.checked_add_signed(down).filter(|&row| row < self.height)?;
        let column = cell.column.checked_add_signed(right).filter(|&c| c < self.width)?;
        Some(Cell::new(row, column))
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Side::ALL.into_iter().filter_map(move |side| self.beside(cell, side))
    }
}

/// The cells of a grid. It is used in hundreds of places, and `flat_map` is slow to compile.
#[derive(Clone)]
struct ReadingOrder {
    size: Size,
    next: Cell,
}

impl Iterator for ReadingOrder {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = Some(self.next).filter(|cell| cell.row < self.size.height)?;
        self.next = match cell.column + 1 {
            column if column < self.size.width => Cell::new(cell.row, column),
            _ => Cell::new(cell.row + 1, 0),
        };
        Some(cell)
    }
}

impl Spot {
    /// Its row and column. Outside the grid, one of them is -1 or just past the last.
    pub fn position(self, size: Size) -> (isize, isize) {
        match self {
            Self::Cell(cell) => (cell.row as isize, cell.column as isize),
            Self::Edge(Side::Top, i) => (-1, i as isize),
            Self::Edge(Side::Bottom, i) => (size.height() as isize, i as isize),
            Self::Edge(Side::Left, i) => (i as isize, -1),
            Self::Edge(Side::Right, i) => (i as isize, size.width() as isize),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `10x8`, `10 × 8`, `10 by 8` or a bare `10`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.to_lowercase().replace("by", "x");
        let (width, height) = lower.split_once(['x', '×', '*']).unwrap_or((&lower, &lower));
        let side = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Error::input(format!("`{text}` is no size; write 10x8, or just 10")));
            }
            digits.parse().map_err(|_| Self::refusal(text))
        };
        Self::new(side(width)?, side(height)?)
    }
}
