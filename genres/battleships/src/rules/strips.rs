//! The ways to fill one line. The line is taken out of the board as single words, which are far
//! quicker to try things on.

use std::iter::successors;

use hapax_kit::{Cells, Line};

use super::missing::{Missing, ShipCounts};
use super::preview::Preview;

/// Some cells of one line, by their places in it.
pub(super) type Places = Cells<1>;

/// One line of the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Strip {
    ship: Places,
    /// The segments of the runs that are not finished.
    runs: Places,
    unknown: Places,
    /// It is 0 if it is hidden.
    tally: usize,
}

/// The rows and the columns of the board, each with an empty line before the first and after the last.
pub(super) fn strips<const N: usize>(missing: &Missing<N>) -> [Vec<Strip>; 2] {
    let Missing { clues, board, .. } = missing;
    let empty = |lines: usize| vec![Strip::default(); lines + 2];
    let (mut rows, mut columns) =
        (empty(clues.frame.size().height()), empty(clues.frame.size().width()));
    for cell in clues.frame.cells(board.unknown) {
        rows[cell.row + 1].unknown.insert(cell.column);
        columns[cell.column + 1].unknown.insert(cell.row);
    }
    for index in board.ship {
        let (cell, is_open) = (clues.frame.cell(index), !missing.finished.has(index));
        rows[cell.row + 1].add_segment(cell.column, is_open);
        columns[cell.column + 1].add_segment(cell.row, is_open);
    }
    for tally in clues.lines() {
        match tally.line {
            Line::Row(row) => rows[row + 1].tally = tally.count,
            Line::Column(column) => columns[column + 1].tally = tally.count,
        }
    }
    [rows, columns]
}

/// A line with the two beside it.
pub(super) struct Band<'a> {
    line: &'a Strip,
    beside: [&'a Strip; 2],
    missing: &'a ShipCounts,
}

impl<'a> Band<'a> {
    /// A line among `strips`, as it is to be filled with the `missing` ships.
    pub fn new(strips: &'a [Strip], line: Line, missing: &'a ShipCounts) -> Self {
        let (Line::Row(at) | Line::Column(at)) = line;
        Self { line: &strips[at + 1], beside: [&strips[at], &strips[at + 2]], missing }
    }

    /// The line's runs after each choice of `wanted` more segments, if the fleet has a missing ship
    /// for every run.
    pub fn fillings(&self, wanted: usize) -> impl Iterator<Item = Places> {
        let all = choices(self.line.unknown, wanted).map(|chosen| chosen | self.line.runs);
        all.filter(|&runs| self.is_in_fleet(runs))
    }

    /// Whether there are at `most` so many fillings, and those that starve no line beside them agree
    /// on anything.
    pub fn is_fruitful(&self, wanted: usize, most: usize) -> bool {
        let (free, [before, after]) = (self.line.unknown, self.beside);
        let mut preview =
            Preview { common: [free, free, before.unknown | after.unknown], allowed: most };
        let outcome = self.fillings(wanted).try_for_each(|runs| {
            let corners = runs.raised(1) | runs.lowered(1);
            let is_short = |strip: &Strip| (strip.room() - corners).count() < strip.tally;
            preview.add([runs, free - runs, corners], || is_short(before) | is_short(after))
        });
        outcome.is_continue()
    }

    #[inline]
    fn is_in_fleet(&self, runs: Places) -> bool {
        let (mut heads, lasts) = (runs - runs.raised(1), runs - runs.lowered(1));
        // A lone segment may belong to a ship that crosses the line, unless water hems it in.
        let mut ended = (heads & lasts) - self.beside[0].room() - self.beside[1].room();
        for &ships in &self.missing[1..] {
            if ended.count() > ships.into() {
                return false;
            }
            heads = (heads - lasts).raised(1);
            if heads.is_empty() {
                break;
            }
            ended = heads & lasts;
        }
        true
    }
}

impl Strip {
    fn add_segment(&mut self, place: usize, is_open: bool) {
        self.ship.insert(place);
        self.runs |= Places::one(place).when(is_open);
    }

    /// The cells that are not known to be water.
    fn room(&self) -> Places {
        self.ship | self.unknown
    }
}

/// Every choice of `wanted` of the `free` cells, of which there must be so many.
#[inline]
fn choices(free: Places, wanted: usize) -> impl Iterator<Item = Places> {
    let first = |cells: Places, count| Places::from_iter(cells.into_iter().take(count));
    successors(Some(first(free, wanted)), move |&chosen| {
        // The last cell that can move on does so, and those after it close up behind it.
        let moving = (chosen & Places::below((free - chosen).last()?)).last()?;
        let kept = chosen & Places::below(moving);
        Some(kept | first(free - Places::below(moving + 1), wanted - kept.count()))
    })
}
