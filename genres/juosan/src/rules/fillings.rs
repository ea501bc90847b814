//! Lists the ways to finish some rooms.

use std::ops::ControlFlow::{self, Break, Continue};

use hapax_kit::Cells;

use crate::Mark;
use crate::board::{Bars, Board, Layout, Room};

/// Goes through the ways to meet the numbers of some rooms without a triple.
pub(super) struct Fillings<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub board: &'a Board<N>,
    /// Gets the whole board's bars with each way in them.
    pub each: &'a mut dyn FnMut(Bars<N>) -> ControlFlow<()>,
}

impl<const N: usize> Fillings<'_, N> {
    pub fn of(&mut self, rooms: &[&Room<N>]) -> ControlFlow<()> {
        self.fill(rooms, self.board.bars)
    }

    fn fill(&mut self, rooms: &[&Room<N>], bars: Bars<N>) -> ControlFlow<()> {
        let Some((room, rest)) = rooms.split_first() else { return (self.each)(bars) };
        let (tally, open) = (room.tally(&bars), room.cells - bars[0] - bars[1]);
        let may_lead = |mark: Mark| {
            tally[mark] <= room.number
                && tally[mark.other()] <= room.minority()
                && !self.board.leads[mark.other()].meets(room.cells)
        };
        let may_lead = [may_lead(Mark::Horizontal), may_lead(Mark::Vertical)];
        if may_lead == [false; 2] {
            return Continue(());
        }
        let Some(cell) = open.first() else { return self.fill(rest, bars) };
        let is_full =
            |mark| tally[mark] == if may_lead[mark] { room.number } else { room.minority() };
        if let Some(full) = Mark::BOTH.into_iter().find(|&mark| is_full(mark)) {
            return self.place(full.other(), open, rest, bars);
        }
        self.place(Mark::Horizontal, Cells::one(cell), rooms, bars)?;
        self.place(Mark::Vertical, Cells::one(cell), rooms, bars)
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
        let middles = mark.middles(&self.layout.frame, held);
        if middles.any() && mark.widened(&self.layout.frame, middles).meets(cells) {
            return Continue(());
        }
        self.fill(rooms, if mark == Mark::Horizontal { [held, bars[1]] } else { [bars[0], held] })
    }
}

/// Whether a room has at most `most` fillings, which agree on a new bar.
pub(crate) fn have_bar_in_common<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    room: &Room<N>,
    most: usize,
) -> bool {
    let (mut common, mut ways) = ([room.cells - board.known(); 2], 0);
    let mut each = |bars: Bars<N>| {
        (common, ways) = ([common[0] & bars[0], common[1] & bars[1]], ways + 1);
        if ways <= most && (common[0] | common[1]).any() { Continue(()) } else { Break(()) }
    };
    Fillings { layout, board, each: &mut each }.of(&[room]).is_continue()
}
