//! Runs both kinds of single dry, for those who do not ask how it went: sampling and carving.

use super::board::{Board, NARROW, Row, WIDEST};
use super::houses::Houses;
use super::lanes::Lanes;
use super::set::Digits;
use super::singles::{Due, Placed, strike};
use crate::engine::Learned;

impl Houses {
    /// Applies both kinds of single until they give no more.
    pub fn settle<const N: usize>(&self, board: &mut Board<N>) -> Learned {
        let has_only_lines = self.is_latin && self.all().len() == self.lines();
        match self.scale().side() {
            _ if !has_only_lines || self.scale().parks() > 1 => {
                in_turns(|is_first| match is_first {
                    true => strike::<Placed>(self, board.clone().rows(), board.rows_mut()),
                    false => strike::<Due>(self, board.clone().rows(), board.rows_mut()),
                })
            }
            ..=NARROW => settle_lines::<NARROW>(self, board.rows_mut()),
            _ => settle_lines::<WIDEST>(self, board.rows_mut()),
        }
    }
}

/// Runs two passes in turns, until neither gives more.
#[inline]
fn in_turns(mut pass: impl FnMut(bool) -> Learned) -> Learned {
    let (mut outcome, mut is_first, mut idle) = (Learned::Known, true, 0);
    while idle < 2 && outcome != Learned::Clash {
        let learned = pass(is_first);
        idle = if learned == Learned::Known { idle + 1 } else { 0 };
        (outcome, is_first) = (outcome.max(learned), !is_first);
    }
    outcome
}

/// Settles a square of at most `SIDE` that has only rows and columns. Its rows are the columns of its
/// mirror image.
#[inline(never)]
fn settle_lines<const SIDE: usize>(houses: &Houses, rows: &mut [Row]) -> Learned {
    let (side, mut mirrored) = (houses.scale().side().min(SIDE), [Row::default(); SIDE]);
    let mirror = |from: &[Row], to: &mut [Row]| {
        for (row, cells) in from[..side].iter().enumerate() {
            (0..SIDE).for_each(|column| to[..SIDE][column][row] = cells[column]);
        }
    };
    let in_columns = |rows: &mut [Row]| {
        let mut found = Found::default();
        for part in 0..SIDE / Lanes::COUNT {
            strike_in_columns(&mut rows[..side], part, &houses.blank[0], &mut found);
        }
        Learned::of(found.struck.0 != Lanes::NONE.0, found.wrong.0 != Lanes::NONE.0)
    };
    in_turns(|is_first| {
        if is_first {
            return in_columns(rows);
        }
        mirror(rows, &mut mirrored);
        let learned = in_columns(&mut mirrored);
        if learned == Learned::New {
            mirror(&mirrored, rows);
        }
        learned
    })
}

/// By lane, whether a candidate was struck and whether a column is impossible.
#[derive(Default)]
struct Found {
    struck: Lanes,
    wrong: Lanes,
}

/// Strikes what both kinds of single give in the first or the second eight columns. `all` has the
/// digits that each column must hold.
#[inline(never)]
fn strike_in_columns(rows: &mut [Row], part: usize, all: &Row, found: &mut Found) {
    let first = part * Lanes::COUNT % WIDEST;
    let read = |row: &Row| Lanes(std::array::from_fn(|lane| row[first + lane].0));
    let [mut once, mut twice, mut placed] = [Lanes::NONE; 3];
    let Found { mut struck, mut wrong } = *found;
    Lanes::repeat(rows.len(), |row| {
        let cell = read(&rows[row]);
        (twice, wrong) = (twice | once & cell, wrong | placed & cell.placed());
        (once, placed) = (once | cell, placed | cell.placed());
    });
    Lanes::repeat(rows.len(), |row| {
        let had = read(&rows[row]);
        // A cell in which two digits are due is left with neither.
        let due = had - twice;
        let kept = (due.placed() | had & due.is_empty()) - (placed & had.open());
        (struck, wrong) = (struck | (had - kept), wrong | had & kept.is_empty());
        (0..Lanes::COUNT).for_each(|lane| rows[row][first + lane] = Digits(kept.0[lane]));
    });
    *found = Found { struck, wrong: wrong | (read(all) - once) };
}
