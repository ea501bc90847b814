//! What a player reads off the board before thinking of the fleet: which ships are found, which are
//! missing, and where those could lie.

use std::cell::OnceCell;

use hapax_kit::{Cells, Size, Why};

use super::report::Step;
use crate::board::{Board, Clues};
use crate::placement::{Axis, Placements, Span, sort_by_length};
use crate::puzzle::Given;

pub(in super::super) struct Missing<'a, const N: usize> {
    clues: &'a Clues<N>,
    board: &'a Board<N>,
    /// The cells of the finished runs.
    pub finished: Cells<N>,
    /// By length, how many ships are missing. The last place stands for ships that fit no grid.
    missing: [u16; Size::LIMIT + 2],
    /// The longest missing ship, or 0.
    pub longest: usize,
    /// Finished runs that the fleet has no ship for, or that lie in a placement which is struck off.
    wrong: Option<Placements<N>>,
    /// By axis.
    usable: [OnceCell<Cells<N>>; 2],
}

impl<'a, const N: usize> Missing<'a, N> {
    #[inline(never)]
    pub fn new(clues: &'a Clues<N>, board: &'a Board<N>) -> Self {
        let frame = &clues.frame;
        let finished = board.ship - frame.flood(frame.beside(board.unknown), board.ship);
        let (mut missing, mut wrong) = ([0_u16; Size::LIMIT + 2], None);
        for &length in clues.fleet.lengths() {
            missing[usize::from(length).min(Size::LIMIT + 1)] += 1;
        }
        sort_by_length(frame, finished, |found| {
            let (left, overdrawn) = missing[found.length].overflowing_sub(found.count() as u16);
            missing[found.length] = if overdrawn { 0 } else { left };
            if overdrawn {
                wrong = Some(found);
            }
        });
        let longest = clues.fleet.longest().min(Size::LIMIT + 1);
        let longest = missing[..=longest].iter().rposition(|&count| count > 0).unwrap_or(0);
        Self { clues, board, finished, missing, longest, wrong, usable: Default::default() }
    }

    /// The missing ships, unless the found ones show the board to be impossible, which is then reported.
    #[inline]
    pub(super) fn take(
        clues: &'a Clues<N>,
        board: &'a Board<N>,
        step: &mut Step<N>,
    ) -> Option<Self> {
        let missing = Self::new(clues, board);
        let Some(wrong) = missing.wrong else { return Some(missing) };
        step.clash(|| {
            let frame = &clues.frame;
            let ships = Why::list(wrong.iter().map(|ship| Span::of(frame, ship.cells(frame))));
            let text =
                format!("the fleet has too few ships of length {} for {ships}", wrong.length);
            Why::new(text).cells(frame.cells(wrong.cover(frame)))
        });
        None
    }

    /// How many ships of this length are missing.
    #[inline(always)]
    pub fn count(&self, length: usize) -> usize {
        self.missing.get(length).map_or(0, |&count| count.into())
    }

    /// The lengths of the missing ships, rising.
    #[inline(always)]
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..=self.longest).filter(|&length| self.missing[length] > 0)
    }

    /// The runs that are not finished.
    #[inline(always)]
    pub fn runs(&self) -> impl Iterator<Item = Cells<N>> {
        self.clues.frame.pieces(self.board.ship - self.finished)
    }

    /// Where a ship of this length would cover no water, touch no other segment, fit the printed
    /// shapes and overfill no line.
    #[inline]
    pub fn placements(&self, length: usize) -> Placements<N> {
        Placements::new(length, |axis| self.starts(length, axis))
    }

    /// The cells that a ship of any length could cover.
    fn usable(&self, axis: Axis) -> Cells<N> {
        let (clues, frame, board) = (self.clues, &self.clues.frame, self.board);
        let flanked = axis.other().beside(frame, board.ship);
        let mut usable = board.not_water() - self.finished - flanked - axis.beside(frame, flanked);
        for tally in &clues.tallies[axis.other() as usize] {
            usable -= (tally.cells & board.unknown)
                .when((tally.cells & board.ship).count() >= tally.count);
        }
        usable
    }

    #[inline(never)]
    fn starts(&self, length: usize, axis: Axis) -> Cells<N> {
        let (clues, frame, board) = (self.clues, &self.clues.frame, self.board);
        let mut usable = *self.usable[axis as usize].get_or_init(|| self.usable(axis));
        let [head, tail] = axis.ends().map(|side| clues.printed(Given::end(side)));
        let [left, right] = axis.other().ends().map(|side| clues.printed(Given::end(side)));
        let (middle, single) = (clues.printed(Given::Middle), clues.printed(Given::Single));
        usable -= left | right | if length == 1 { head | tail } else { single };
        let first = usable - axis.on(frame, board.ship) - middle - tail;
        let last = usable - axis.back(frame, board.ship) - middle - head;
        let starts = axis.starts(frame, length, [first, usable - head - tail, last]);
        let mut starts = starts - clues.struck(board, length, axis);
        // In a line with little room, a placement must reuse segments that are there already.
        let (mut cramped, mut hopeless) = (Cells::NONE, Cells::NONE);
        for tally in &clues.tallies[axis as usize] {
            let spoken_for = (tally.cells & board.ship).count();
            cramped |= tally.cells.when(tally.count < spoken_for + length);
            hopeless |= tally.cells.when(tally.count < length);
        }
        let bare = axis.starts(frame, length, [board.unknown; 3]);
        starts -= hopeless | (cramped & bare);
        for start in starts & cramped {
            let ship = board.ship | axis.cover(frame, length, Cells::one(start));
            let tally = clues.tallies[axis as usize].iter().find(|tally| tally.cells.has(start));
            if tally.is_some_and(|tally| (tally.cells & ship).count() > tally.count) {
                starts.remove(start);
            }
        }
        starts
    }
}
