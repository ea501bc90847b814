//! One line, as the rules that list its orders see it.

use hapax_kit::digits::{Board, Lineup, Scale, WIDEST};

use crate::city::Sight;

/// What a line holds, and how many of its towers are seen from its first end and from the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clues {
    pub scale: Scale,
    pub near: u8,
    pub far: Option<u8>,
}

/// The candidates along a street, with its clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub lots: Lineup,
    pub clues: Clues,
}

impl Line {
    pub fn of(board: &Board, scale: Scale, near: Sight, far: Option<Sight>) -> Self {
        let clue = |sight: Sight| sight.clue.min(WIDEST + 1) as u8;
        let clues = Clues { scale, near: clue(near), far: far.map(clue) };
        Self { lots: near.street.read(board), clues }
    }
}
