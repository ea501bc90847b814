//! Lists the ways to finish some rooms, and keeps what they agree on.

use std::ops::ControlFlow;

use hapax_kit::{Cells, Why};

use super::{Step, news};
use crate::Mark;
use crate::logic::{Bars, Board, Fact, Layout, Room};

/// Lists the fillings of each room that is `listed` for its count of empty cells, with the bars that
/// each forces outside.
#[inline(always)]
pub(super) fn spill<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    step: &mut Step<'_, N>,
    listed: impl Fn(&Room<N>, usize) -> bool,
) {
    let stirred = layout.near(layout.near(news(layout, board, step)));
    for room in layout.rooms_at(stirred & layout.numbered()) {
        let open = room.cells - board.known();
        if open.any() && listed(room, open.count()) {
            let rim = layout.near(open) - open - board.known();
            Fillings::of(layout, board, &[room], rim).report(step);
        }
    }
}

/// The ways to meet the numbers of some rooms without a triple.
pub struct Fillings<'a, const N: usize> {
    layout: &'a Layout<N>,
    board: &'a Board<N>,
    rooms: &'a [&'a Room<N>],
    /// The empty cells outside in which a filling's forced bars count as part of it.
    rim: Cells<N>,
    ways: usize,
    /// The new bars that every way so far has.
    common: Bars<N>,
}

impl<'a, const N: usize> Fillings<'a, N> {
    /// Lists the fillings of `rooms`, and stops as soon as they agree on nothing.
    pub fn of(
        layout: &'a Layout<N>,
        board: &'a Board<N>,
        rooms: &'a [&'a Room<N>],
        rim: Cells<N>,
    ) -> Self {
        let common = [layout.frame.all() - board.known(); 2];
        let mut fillings = Self { layout, board, rooms, rim, ways: 0, common };
        let _ = fillings.fill(rooms, board.bars);
        fillings
    }

    fn fill(&mut self, rooms: &[&Room<N>], bars: Bars<N>) -> ControlFlow<()> {
        let Some((room, rest)) = rooms.split_first() else { return self.note(bars) };
        let (tally, open) = (room.tally(&bars), room.cells - bars[0] - bars[1]);
        let may_lead = |mark: Mark| {
            tally[mark] <= room.number
                && tally[mark.other()] <= room.minority()
                && !self.board.leads[mark.other()].meets(room.cells)
        };
        let may_lead = [may_lead(Mark::Horizontal), may_lead(Mark::Vertical)];
        if may_lead == [false; 2] {
            return ControlFlow::Continue(());
        }
        let Some(cell) = open.first() else { return self.fill(rest, bars) };
        let is_full =
            |mark| tally[mark] == if may_lead[mark] { room.number } else { room.minority() };
        if let Some(full) = Mark::BOTH.into_iter().find(|&mark| is_full(mark)) {
            return self.place(full.other(), open, rest, bars);
        }
        // A way that differs from those before it ends the list soonest.
        let mark =
            if self.common[Mark::Horizontal].has(cell) { Mark::Vertical } else { Mark::Horizontal };
        self.place(mark, Cells::one(cell), rooms, bars)?;
        self.place(mark.other(), Cells::one(cell), rooms, bars)
    }

    /// Puts a mark in some cells, and goes on with `rooms` unless that makes a triple.
    #[inline(always)]
    fn place(
        &mut self,
        mark: Mark,
        cells: Cells<N>,
        rooms: &[&Room<N>],
        bars: Bars<N>,
    ) -> ControlFlow<()> {
        let held = bars[mark] | cells;
        if mark.barred(&self.layout.frame, held).meets(cells) {
            return ControlFlow::Continue(());
        }
        let bars = if mark == Mark::Horizontal { [held, bars[1]] } else { [bars[0], held] };
        if rooms.is_empty() { self.note(bars) } else { self.fill(rooms, bars) }
    }

    #[inline(always)]
    fn note(&mut self, mut bars: Bars<N>) -> ControlFlow<()> {
        if self.rim.any() {
            let frame = &self.layout.frame;
            let forced = [
                Mark::Vertical.barred(frame, bars[Mark::Vertical]) & self.rim,
                Mark::Horizontal.barred(frame, bars[Mark::Horizontal]) & self.rim,
            ];
            bars = [bars[0] | forced[0], bars[1] | forced[1]];
            let triple = |mark: Mark| {
                forced[mark].any() && mark.barred(frame, bars[mark]).meets(forced[mark])
            };
            if forced[0].meets(forced[1]) || triple(Mark::Horizontal) || triple(Mark::Vertical) {
                return ControlFlow::Continue(());
            }
        }
        self.ways += 1;
        self.common = [self.common[0] & bars[0], self.common[1] & bars[1]];
        if self.agree() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// Whether all the ways have a new bar in common.
    pub fn agree(&self) -> bool {
        (self.common[0] | self.common[1]).any()
    }

    /// Concludes what all the ways agree on, or a contradiction if there is no way.
    pub(super) fn report(&self, step: &mut Step<'_, N>) {
        match self.ways {
            0 => step.clash(|| self.why()),
            _ => step.conclude(Fact::Bars(self.common), || self.why()),
        }
    }

    fn why(&self) -> Why {
        let layout = self.layout;
        let number = |room: &&Room<N>| format!("the {} of {}", room.number, layout.name(room));
        let numbers = Why::list(self.rooms.iter().map(number));
        let limit = if self.rim.any() { " in or round it" } else { "" };
        let task = format!("to meet {numbers} without a forbidden three{limit}");
        let agreed = layout.filled(self.common);
        let text = match self.ways {
            0 => format!("there is no way {task}"),
            1 => format!("there is just one way {task}: {agreed}"),
            2 => format!("there are two ways {task}, and in both {agreed}"),
            ways => format!("there are {ways} ways {task}, and in each {agreed}"),
        };
        let inside = self.rooms.iter().fold(Cells::NONE, |cells, room| cells | room.cells);
        let open = inside - self.board.known();
        let [above, beside] = Mark::BOTH.map(|m| m.reach(&layout.frame, open) & self.board.bars[m]);
        Why::new(text)
            .clues(self.rooms.iter().map(|room| layout.first(room.cells)))
            .cells(layout.frame.cells(inside | above | beside))
    }
}
