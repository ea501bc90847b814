//! One group of cells in which no digit repeats, and its name in a sentence.

use std::fmt;
use std::ops::Deref;

use super::board::Group;
use crate::grid::Cell;

/// What a house is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseKind {
    /// A whole row.
    Row,
    /// A whole column.
    Column,
    /// One of the two long diagonals.
    Diagonal,
    /// A rectangle of a Sudoku, numbered in reading order.
    Box,
    /// An irregular shape that stands for a box.
    Region,
    /// A shape with a sum.
    Cage,
    /// An unbroken run of cells in a row.
    Across,
    /// An unbroken run of cells in a column.
    Down,
}

/// A group of cells in which no digit repeats. It displays as "row 2" or "the cage at R2C3".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    /// What it is to a player.
    pub kind: HouseKind,
    /// Whether it has a cell for every digit, and so must hold them all.
    pub is_full: bool,
    pub(super) cells: Group,
    /// Its number among the houses of its kind, from 1.
    pub(super) number: u16,
    /// The row and column of its first cell.
    pub(super) first: (u8, u8),
}

impl Deref for House {
    type Target = Group;

    #[inline]
    fn deref(&self) -> &Group {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = Cell::new(self.first.0.into(), self.first.1.into());
        match self.kind {
            HouseKind::Row => write!(f, "row {}", first.row + 1),
            HouseKind::Column => write!(f, "column {}", first.column + 1),
            HouseKind::Diagonal => write!(f, "the diagonal from {first}"),
            HouseKind::Box => write!(f, "box {}", self.number),
            HouseKind::Region => write!(f, "the region at {first}"),
            HouseKind::Cage => write!(f, "the cage at {first}"),
            HouseKind::Across => write!(f, "the run across from {first}"),
            HouseKind::Down => write!(f, "the run down from {first}"),
        }
    }
}
