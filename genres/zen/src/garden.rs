//! A garden prepared for deduction, and the facts that a solver can learn of it. It knows no rule.

use std::fmt;

use hapax_kit::{Cell, Cells, Clue, Spot};

use crate::ground::{Ground, Sided};
use crate::way::{Mark, Ways};

#[derive(Clone, Debug)]
pub struct Garden<const N: usize> {
    pub ground: Ground<N>,
    /// The squares that print each of [`Mark::ALL`].
    pub marks: [Cells<N>; 6],
}

/// Ways that the monk does not take, in any raking that solves the garden.
#[derive(Clone, Copy, Debug)]
pub enum Fact<const N: usize> {
    /// These ways through one square.
    At(usize, Ways),
    /// For each side, the table's ways through that side's squares.
    Sides(&'static [Ways; 4], Sided<N>),
    /// For each side, the step from that side's squares into the sand there.
    Steps(Sided<N>),
}

/// A printed rake mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printed {
    pub cell: Cell,
    pub mark: Mark,
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the mark {} at {}", self.mark, self.cell)
    }
}

impl Clue for Printed {
    fn spot(&self) -> Spot {
        self.cell.into()
    }
}

impl<const N: usize> Garden<N> {
    /// The squares that print a mark.
    pub fn marked(&self) -> Cells<N> {
        self.marks.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.ground.frame.size().index(cell)
    }

    pub fn printed(&self, index: usize) -> Option<Mark> {
        Mark::ALL.into_iter().find(|mark| self.marks[mark.index()].has(index))
    }
}
