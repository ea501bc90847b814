//! What a player reads off the board before thinking of the fleet: which ships are found, which are
//! missing, and where those could lie. Several rules in a row look at one board, so this is kept.

use std::cell::OnceCell;
use std::sync::Arc;

use hapax_kit::{Cells, Size, Why};

use super::report::Step;
use crate::board::{Board, Clues};
use crate::placement::{Axis, Placements, Span, sort_by_length};
use crate::puzzle::Given;

pub(crate) struct Missing<const N: usize> {
    pub(super) clues: Clues<N>,
    pub(super) board: Board<N>,
    /// The cells of the finished runs.
    pub(super) finished: Cells<N>,
    /// By length, how many ships are missing. The last place stands for ships that fit no grid.
    missing: [u16; Size::LIMIT + 2],
    /// The longest missing ship, or 0.
    pub(super) longest: usize,
    /// Finished runs that the fleet has no ship for.
    surplus: Option<Placements<N>>,
    /// By axis, the cells that a ship of any length could cover.
    usable: [OnceCell<Cells<N>>; 2],
    /// By length.
    placements: Vec<OnceCell<Placements<N>>>,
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
        (missing.board, missing.clues.givens) = (*board, clues.givens);
        missing.tick_off();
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
            board: *board,
            finished: Cells::NONE,
            missing: [0; Size::LIMIT + 2],
            longest: 0,
            surplus: None,
            usable: Default::default(),
            placements: Vec::new(),
        });
        missing.tick_off();
        missing
    }

    /// Takes the finished runs off the fleet.
    #[inline(never)]
    fn tick_off(&mut self) {
        let Self { clues: Clues { frame, fleet, .. }, board, missing, surplus, .. } = self;
        self.finished = board.ship - frame.flood(frame.beside(board.unknown), board.ship);
        (*missing, *surplus) = ([0; Size::LIMIT + 2], None);
        for &length in fleet.lengths() {
            missing[usize::from(length).min(Size::LIMIT + 1)] += 1;
        }
        sort_by_length(frame, self.finished, |found| {
            let left = missing[found.length].checked_sub(found.count() as u16);
            missing[found.length] = left.unwrap_or(0);
            if left.is_none() {
                *surplus = Some(found);
            }
        });
        let longest = fleet.longest().min(Size::LIMIT + 1);
        self.longest = missing[..=longest].iter().rposition(|&count| count > 0).unwrap_or(0);
        self.usable = Default::default();
        self.placements.clear();
        self.placements.resize_with(self.longest + 1, OnceCell::new);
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

    /// "the missing ships (3, 2, 2)", without the lengths if they are many.
    pub fn in_words(&self) -> String {
        let each = |length: usize| std::iter::repeat_n(length.to_string(), self.count(length));
        match Vec::from_iter((1..=self.longest).rev().flat_map(each)) {
            lengths if lengths.len() > 10 => "the missing ships".to_owned(),
            lengths => format!("the missing ships ({})", lengths.join(", ")),
        }
    }

    /// The runs that are not finished.
    #[inline(always)]
    pub fn runs(&self) -> impl Iterator<Item = Cells<N>> {
        self.clues.frame.pieces(self.board.ship - self.finished)
    }

    /// Where a missing ship of this length would cover no water, touch no other segment, fit the printed
    /// shapes and overfill no line.
    #[inline(never)]
    pub fn placements(&self, length: usize) -> &Placements<N> {
        self.placements[length]
            .get_or_init(|| Placements::new(length, |axis| self.starts(length, axis)))
    }

    fn usable(&self, axis: Axis) -> Cells<N> {
        let (clues, frame, board) = (&self.clues, &self.clues.frame, &self.board);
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
        let (clues, frame, board) = (&self.clues, &self.clues.frame, &self.board);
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
