//! Counting places within one room, and short lists.

use super::capacity::capacity;
use super::fillings::Fillings;
use super::{Step, news};
use crate::genres::juosan::Mark;
use crate::genres::juosan::logic::{Bars, Board, Fact, Layout, Room};
use crate::grid::Cells;

/// The most empty cells whose fillings a solver lists at this tier.
const LISTED: usize = 6;

/// Where a room can only just hold what it needs of a mark, no cell may lower that capacity.
pub fn tight_strips<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for room in layout.rooms_at(layout.near(news(layout, board, step)) & layout.mixed) {
        let open = room.cells - board.known();
        if open.is_empty() {
            continue;
        }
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

/// Keeps what all the fillings of a nearly finished room agree on.
pub fn room_fillings<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    for room in layout.rooms_at(layout.near(news(layout, board, step)) & layout.numbered()) {
        if (1..=LISTED).contains(&(room.cells - board.known()).count()) {
            Fillings::of(layout, board, &[room], Cells::NONE).report(step);
        }
    }
}
