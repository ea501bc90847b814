//! A garden prepared for deduction, and the facts that a solver can learn of it. It knows no rule.

use std::fmt;

use hapax_kit::{Cell, Cells, Clue, Spot};

use crate::board::{Picture, marked};
use crate::ground::Ground;
use crate::sided::Sided;
use crate::way::{Mark, Ways};

#[derive(Clone, Debug)]
pub struct Garden<const N: usize> {
    pub ground: Ground<N>,
    /// The marks that are printed.
    pub marks: Picture<N>,
}

impl<const N: usize> Garden<N> {
    /// The squares that print a mark.
    pub fn marked(&self) -> Cells<N> {
        marked(&self.marks)
    }
}

/// What holds in every raking that solves the garden.
#[derive(Clone, Copy, Debug)]
pub enum Fact<const N: usize> {
    /// He takes none of these ways through one square.
    At(usize, Ways),
    /// A line crosses each of these sides.
    Lines(Sided<N>),
    /// No line crosses them.
    Gaps(Sided<N>),
    NoEntry(Sided<N>),
    NoExit(Sided<N>),
    /// He neither leaves by these sides nor enters the sand beyond them from there.
    NoStep(Sided<N>),
    /// He does not turn against what lies there.
    NoTurn(Sided<N>),
}

/// A printed rake mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
