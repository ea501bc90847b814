//! What a Kurotto prints, as the engine shows, hides and names it.

use std::fmt;

use hapax_kit::{Cell, Spot};

/// Something that a puzzle prints in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The number in a circle, which stays as a blank one without it.
    Number(Cell, u16),
    /// A whole circle, with its number if it has one.
    Circle(Cell, Option<u16>),
}

impl Clue {
    pub fn parts(self) -> (Cell, Option<u16>) {
        match self {
            Self::Number(cell, number) => (cell, Some(number)),
            Self::Circle(cell, number) => (cell, number),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(cell, number) => write!(f, "the {number} at {cell}"),
            Self::Circle(cell, Some(number)) => write!(f, "the circled {number} at {cell}"),
            Self::Circle(cell, None) => write!(f, "the blank circle at {cell}"),
        }
    }
}

impl hapax_kit::Clue for Clue {
    fn spot(&self) -> Spot {
        self.parts().0.into()
    }
}
