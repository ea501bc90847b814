//! What a player reads off the board before thinking of the fleet: which ships are found, which are
//! missing, and where those could lie. Several rules in a row look at one board, so this is kept.

use std::sync::Arc;

use hapax_kit::{Cells, Size, Why};

use super::report::Step;
use crate::board::{Board, Clues, Tally};
use crate::placement::{Axis, Placements, Span, sort_by_length};
use crate::puzzle::Given;

/// By length, a number of ships. The last place stands for ships that fit no grid.
pub(super) type ShipCounts = [u16; Size::LIMIT + 2];

pub(crate) struct Missing<const N: usize> {
    pub(super) clues: Clues<N>,
    pub(super) board: Board<N>,
    /// The cells of the finished runs.
    pub(super) finished: Cells<N>,
    /// How many ships are missing.
    pub(super) counts: ShipCounts,
    /// The longest missing ship, or 0.
    pub(super) longest: usize,
    /// Finished runs that the fleet has no ship for.
    surplus: Option<Placements<N>>,
    /// By length.
    placements: Vec<Placements<N>>,
    /// By axis, a list that starts with the open tallies, and how many those are.
    open: [(Vec<Tally<N>>, usize); 2],
    /// Scratch space: by axis and number, the lines that so many more segments would overfill.
    overfilled: [Vec<Cells<N>>; 2],
}

/// Runs a rule on the missing ships, unless the found ones show the board to be impossible.
#[inline(never)]
pub(super) fn with_missing<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    step: &mut Step<N>,
    rule: fn(&Missing<N>, &mut Step<N>),
) {
    let kept = step.memo.take().filter(|kept| Arc::ptr_eq(&kept.clues.tallies, &clues.tallies));
    let mut missing = kept.unwrap_or_else(|| Missing::new(clues, board));
    if missing.board != *board || missing.clues.givens != clues.givens {
        (missing.board, missing.clues.givens) = (board.clone(), clues.givens);
        missing.read_board();
    }
    match missing.surplus {
        None => rule(&missing, step),
        Some(surplus) => step.clash(|| {
            let frame = &clues.frame;
            let ships = Why::list(surplus.iter().map(|ship| Span::of(frame, ship.cells(frame))));
            Why::new(format!(
                "the fleet has too few ships of length {} for {ships}",
                surplus.length
            ))
            .cells(frame.cells(surplus.cover(frame)))
        }),
    }
    *step.memo = Some(missing);
}

impl<const N: usize> Missing<N> {
    #[inline(never)]
    pub fn new(clues: &Clues<N>, board: &Board<N>) -> Box<Self> {
        let mut missing = Box::new(Self {
            clues: clues.clone(),
            board: board.clone(),
            finished: Cells::NONE,
            counts: [0; Size::LIMIT + 2],
            longest: 0,
            surplus: None,
            placements: Vec::new(),
            open: [0, 1].map(|axis| (clues.tallies[axis].clone(), 0)),
            overfilled: Default::default(),
        });
        missing.tick_off();
        missing.read_board();
        missing
    }

    /// Brings all else up to date with the board.
    #[inline(never)]
    fn read_board(&mut self) {
        let (frame, board) = (&self.clues.frame, &self.board);
        let finished = board.ship - frame.flood(frame.beside(board.unknown), board.ship);
        if finished != self.finished {
            self.finished = finished;
            self.tick_off();
        }
        self.count_lines();
        if self.longest > 0 {
            let full = self.overfilled[0][1] | self.overfilled[1][1];
            self.find_placements(Axis::Across, full);
            self.find_placements(Axis::Down, full);
        }
        for struck in self.board.struck.as_deref().into_iter().flatten() {
            if let Some(placements) = self.placements.get_mut(struck.length) {
                placements.starts[struck.axis as usize].remove(struck.start);
            }
        }
    }

    /// Takes the finished runs off the fleet.
    #[inline(never)]
    fn tick_off(&mut self) {
        let Self { clues: Clues { frame, fleet, .. }, counts, surplus, .. } = self;
        (*counts, *surplus) = ([0; Size::LIMIT + 2], None);
        for &length in fleet.lengths() {
            counts[usize::from(length).min(Size::LIMIT + 1)] += 1;
        }
        sort_by_length(frame, self.finished, |found| {
            let left = counts[found.length].checked_sub(found.count() as u16);
            counts[found.length] = left.unwrap_or(0);
            if left.is_none() {
                *surplus = Some(found);
            }
        });
        let longest = fleet.longest().min(Size::LIMIT + 1);
        self.longest = counts[..=longest].iter().rposition(|&count| count > 0).unwrap_or(0);
        let none = |length| Placements { length, starts: [Cells::NONE; 2] };
        self.overfilled.iter_mut().for_each(|lines| lines.resize(self.longest + 2, Cells::NONE));
        self.placements.clear();
        self.placements.extend((0..self.longest + 1).map(none));
    }

    /// Notes which lines are open, and how many more segments would overfill each.
    fn count_lines(&mut self) {
        let (ship, unfinished) = (self.board.ship, self.board.not_water() - self.finished);
        for axis in 0..2 {
            let (open, overfilled) = (&mut self.open[axis].0[..], &mut self.overfilled[axis][..]);
            let (beyond, mut count) = (overfilled.len() - 1, 0);
            overfilled.fill(Cells::NONE);
            for tally in &self.clues.tallies[axis] {
                let held = (tally.cells & ship).count();
                overfilled[(tally.count + 1).saturating_sub(held).min(beyond)] |= tally.cells;
                // A branch here would often be mispredicted.
                open[count] = *tally;
                count += usize::from((held != tally.count) | tally.cells.meets(unfinished));
            }
            self.open[axis].1 = count;
            let mut by_fewer = Cells::NONE;
            for lines in overfilled {
                by_fewer |= *lines;
                *lines = by_fewer;
            }
        }
    }

    /// Finds the placements of every length at once, by growing a ship from each cell. The `full`
    /// lines can take no more segments.
    #[inline(always)]
    fn find_placements(&mut self, axis: Axis, full: Cells<N>) {
        let (clues, frame, board) = (&self.clues, &self.clues.frame, &self.board);
        let [head, tail] = axis.ends().map(|side| clues.printed(Given::end(side)));
        let [left, right] = axis.other().ends().map(|side| clues.printed(Given::end(side)));
        let (middle, single) = (clues.printed(Given::Middle), clues.printed(Given::Single));
        let flanked = axis.other().beside(frame, board.ship);
        let barred = flanked | axis.beside(frame, flanked) | left | right | (full & board.unknown);
        let usable = board.not_water() - self.finished - barred;
        let first = usable - axis.on(frame, board.ship) - middle - tail;
        let last = usable - axis.back(frame, board.ship) - middle - head;
        // By the ship's first cell: whether its last one is unknown, and whether those after the first fit.
        let (mut is_new, mut rest) = (board.unknown, last - single);
        let overfilled = &mut self.overfilled[axis as usize][..=self.longest];
        for length in 1..overfilled.len() {
            // Each new segment brings the ship's line one nearer to being overfilled.
            for more in 0..overfilled.len() - length {
                overfilled[more] |= overfilled[more + 1] & is_new;
            }
            is_new = axis.back(frame, is_new);
            let fitting = if length == 1 {
                (first & last).when(axis == Axis::Across)
            } else {
                let after = axis.back(frame, rest);
                rest = (usable - head - tail - single) & after;
                (first - single) & after
            };
            self.placements[length].starts[axis as usize] = fitting - overfilled[0];
        }
    }

    /// How many ships of this length are missing.
    #[inline(always)]
    pub fn count(&self, length: usize) -> usize {
        self.counts.get(length).map_or(0, |&count| count.into())
    }

    /// The lengths of the missing ships, rising.
    #[inline(always)]
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..=self.longest).filter(|&length| self.counts[length] > 0)
    }

    /// "the missing ships (3, 2, 2)", without the lengths if they are many.
    pub fn in_words(&self) -> String {
        let each = |length: usize| std::iter::repeat_n(length.to_string(), self.count(length));
        match Vec::from_iter((1..=self.longest).rev().flat_map(each)) {
            lengths if lengths.len() > 10 => "the missing ships".to_owned(),
            lengths => format!("the missing ships ({})", lengths.join(", ")),
        }
    }

    /// The tallies along an axis that are open. The others are met, by finished runs among water.
    #[inline(always)]
    pub(super) fn open_along(&self, axis: Axis) -> &[Tally<N>] {
        let (tallies, count) = &self.open[axis as usize];
        &tallies[..*count]
    }

    /// The open rows, then the open columns.
    #[inline(always)]
    pub(super) fn open_lines(&self) -> impl Iterator<Item = &Tally<N>> {
        self.open_along(Axis::Across).iter().chain(self.open_along(Axis::Down))
    }

    /// The runs that are not finished.
    #[inline(always)]
    pub fn runs(&self) -> impl Iterator<Item = Cells<N>> {
        self.clues.frame.pieces(self.board.ship - self.finished)
    }

    /// Where a missing ship of this length would cover no water, touch no other segment, fit the printed
    /// shapes and overfill no line.
    #[inline(always)]
    pub fn placements(&self, length: usize) -> &Placements<N> {
        &self.placements[length]
    }
}
