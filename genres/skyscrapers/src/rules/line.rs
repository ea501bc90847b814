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

impl Clues {
    #[inline]
    pub fn of(scale: Scale, near: Sight, far: Option<Sight>) -> Self {
        let clue = |sight: Sight| sight.clue.min(WIDEST + 1) as u8;
        Self { scale, near: clue(near), far: far.map(clue) }
    }
}

/// The candidates along a street, with its clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub lots: Lineup,
    pub clues: Clues,
}

impl Line {
    #[inline]
    pub fn of(board: &Board, scale: Scale, near: Sight, far: Option<Sight>) -> Self {
        Self { lots: near.street.read(board), clues: Clues::of(scale, near, far) }
    }
}
