//! Counting the places within one room.

use hapax_kit::{Cell, Cells, Line};

use super::capacity::capacity;
use super::common::{Step, stirred};
use crate::Mark;
use crate::board::{Bars, Board, Fact, Layout, Room};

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
                return step.clash(|| why("more than fit", String::new()));
            }
            // One cell lowers a capacity by one at most.
            if most == need {
                let forced = without_waste(layout, board, room, mark, need);
                for strip in strips(layout, mark, room, forced[0] | forced[1]) {
                    let forced = forced.map(|cells| cells & strip);
                    step.conclude(Fact::Bars(forced), || {
                        let (part, held) = (Room { cells: strip, ..*room }, board.bars[mark]);
                        let share = capacity(&layout.frame, mark, &part, held, open & strip);
                        let (first, filled) =
                            (layout.frame.cell(strip.first().unwrap_or(0)), layout.filled(forced));
                        let line = [Line::Column(first.column), Line::Row(first.row)][mark];
                        why("all that fit", format!(". So {line} gives it {share}: {filled}"))
                    });
                }
            }
        }
    }
}

/// The room's part of each line, along which `mark` makes triples, that has one of `cells`.
fn strips<'a, const N: usize>(
    layout: &'a Layout<N>,
    mark: Mark,
    room: &'a Room<N>,
    mut cells: Cells<N>,
) -> impl Iterator<Item = Cells<N>> + 'a {
    std::iter::from_fn(move || {
        let Cell { row, column } = layout.frame.cell(cells.first()?);
        let strip = layout.frame.line([Line::Column(column), Line::Row(row)][mark]) & room.cells;
        cells -= strip;
        Some(strip)
    })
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
