//! The few primitives with which a genre draws itself. Knows no file format and no font.
//!
//! A genre draws in cells: the grid's top left corner is the origin, `y` runs down, and a cell is
//! one unit wide. It names inks, pens and type by their role. Printing turns cells into millimetres
//! and roles into weights, so that one drawing serves every size and respects a printer's minimums.

mod canvas;
mod rooms;
mod shape;

pub use canvas::Canvas;
pub use shape::{Anchor, Ink, Path, Pen, Point, Rect, Segment, Shape, Type};

use crate::grid::{Cell, Marks, Solution};

/// How much of a puzzle's answer to show.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum View<'a> {
    /// The clues alone, as the reader gets them.
    Puzzle,
    /// The clues and a solver's marks so far, within the same bounds as the puzzle.
    Progress(&'a Marks),
    /// The finished board, as printed small at the back of a book.
    Answer(&'a Solution),
}

impl View<'_> {
    /// The character of the solution that this view shows in a cell.
    pub fn mark(&self, cell: Cell) -> Option<char> {
        match self {
            Self::Puzzle => None,
            Self::Progress(marks) => marks[cell],
            Self::Answer(solution) => Some(solution[cell]),
        }
    }
}
