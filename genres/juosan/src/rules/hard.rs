//! Counting places within one room, and short lists.

use hapax_kit::Cells;

use super::capacity::capacity;
use super::fillings::{Fillings, spill};
use super::{Step, stirred};
use crate::Mark;
use crate::logic::{Bars, Board, Fact, Layout, Room};

/// The most empty cells whose fillings a solver lists at this tier.
const LISTED: usize = 6;

/// Where a room can only just hold what it needs of a mark, no cell may lower that capacity.
pub fn tight_strips<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for (room, open) in stirred(layout, board, step) {
        let lead = board.lead(room);
        for mark in Mark::BOTH {
            let need = if lead == Some(mark) { room.number } else { room.minority() };
            let most = capacity(&layout.frame, mark, room, board.bars[mark], open);
            let why = |holds: &str, end: String| {
                let least = if lead.is_none() && !room.is_tied() { "at least " } else { "" };
                let (name, need, stance) = (layout.name(room), mark.count(need), mark.stance());
                let text =
                    format!("{name} needs {least}{need}, {holds} without three {stance}{end}");
                let around = mark.reach(&layout.frame, open) & board.bars[mark];
                layout.because(room, text).cells(layout.frame.cells(around))
            };
            if most < need {
                return step.clash(|| why("more than it can hold", String::new()));
            }
            // One cell lowers a capacity by one at most.
            if most == need {
                let forced = without_waste(layout, board, room, mark, need);
                step.conclude(Fact::Bars(forced), || {
                    let end = format!(". So many fit only if {}", layout.filled(forced));
                    why("the most that it can hold", end)
                });
            }
        }
    }
}

/// The bars without which a room would hold fewer than `need` of a mark.
fn without_waste<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    room: &Room<N>,
    mark: Mark,
    need: usize,
) -> Bars<N> {
    let (held, open) = (board.bars[mark], room.cells - board.known());
    let mut forced = [Cells::NONE; 2];
    for cell in open.into_iter().map(Cells::one) {
        let short = |held| capacity(&layout.frame, mark, room, held, open - cell) < need;
        if short(held) {
            forced[mark] |= cell;
        } else if short(held | cell) {
            forced[mark.other()] |= cell;
        }
    }
    forced
}

/// Keeps what all the fillings of a room agree on, once there is a bar in or near it.
pub fn room_fillings<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let begun = layout.near(board.known());
    for (room, open) in stirred(layout, board, step) {
        if open.count() <= LISTED && room.cells.meets(begun) {
            Fillings::of(layout, board, &[room], Cells::NONE).report(step);
        }
    }
}

/// Follows one step outside each filling of a room that has hardly any, once there are bars about.
pub fn short_spill<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let begun = layout.near(layout.near(board.known()));
    let few = |room: &Room<N>, open| open <= 2 || room.number == room.size;
    spill(layout, board, step, |room, open| few(room, open) && room.cells.meets(begun));
}
