//! One line, as the rules that list its orders see it.

use hapax_kit::digits::{Lineup, Scale};

/// What a line holds, and how many of its towers are seen from its first end and from the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clues {
    pub scale: Scale,
    pub near: u8,
    pub far: Option<u8>,
}

/// The candidates along a street, with its clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub lots: Lineup,
    pub clues: Clues,
}
