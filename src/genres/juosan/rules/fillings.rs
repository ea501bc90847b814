//! Lists the ways to finish some rooms, and keeps what they agree on.

use std::ops::ControlFlow;

use super::Step;
use crate::engine::Why;
use crate::genres::juosan::Mark;
use crate::genres::juosan::logic::{Bars, Board, Fact, Layout, Room};
use crate::grid::Cells;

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
        let tally = room.tally(&bars);
        let may_lead = |mark: Mark| {
            tally[mark] <= room.number
                && tally[mark.other()] <= room.minority()
                && !self.board.leads[mark.other()].meets(room.cells)
        };
        if !may_lead(Mark::Horizontal) && !may_lead(Mark::Vertical) {
            return ControlFlow::Continue(());
        }
        let Some(cell) = (room.cells - bars[0] - bars[1]).first() else {
            return self.fill(rest, bars);
        };
        for mark in Mark::BOTH {
            if !mark.barred(&self.layout.frame, bars[mark]).has(cell) {
                let mut more = bars;
                more[mark].insert(cell);
                self.fill(rooms, more)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn note(&mut self, mut bars: Bars<N>) -> ControlFlow<()> {
        if self.rim.any() {
            let barred = |mark: Mark| mark.barred(&self.layout.frame, bars[mark]) & self.rim;
            let forced = [barred(Mark::Vertical), barred(Mark::Horizontal)];
            if forced[0].meets(forced[1]) {
                return ControlFlow::Continue(());
            }
            bars = [bars[0] | forced[0], bars[1] | forced[1]];
        }
        self.ways += 1;
        self.common = [self.common[0] & bars[0], self.common[1] & bars[1]];
        match (self.common[0] | self.common[1]).any() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    }

    /// Concludes what all the ways agree on, or a contradiction if there is no way.
    pub fn report(&self, step: &mut Step<'_, N>) {
        match self.ways {
            0 => step.clash(|| self.why()),
            _ => step.conclude(Fact::Bars(self.common), || self.why()),
        }
    }

    fn why(&self) -> Why {
        let layout = self.layout;
        let number = |room: &&Room<N>| format!("the {} of {}", room.number, layout.name(room));
        let numbers = Why::list(self.rooms.iter().map(number));
        let limit = if self.rim.any() { ", in the room or round it" } else { "" };
        let task = format!("to meet {numbers} without making three{limit}");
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
