//! Arguments by the ways to finish a room, or two.

use hapax_kit::{Cells, Why, fingerprint};

use super::common::{Step, news, stirred};
use super::fillings::Fillings;
use crate::Mark;
use crate::board::{Bars, Board, Fact, Layout, Room};

/// The most empty cells whose fillings are listed within a room's walls.
const FEW_EMPTY: usize = 6;
/// The most whose fillings are listed at all.
const MOST_EMPTY: usize = 10;

/// Keeps what all the fillings of a room agree on, once there is a bar in or near it.
pub fn room_fillings<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let begun = layout.near(board.known());
    for (room, open) in stirred(layout, board, step) {
        if open.count() <= FEW_EMPTY && room.cells.meets(begun) {
            list(layout, board, step, &[room], false);
        }
    }
}

/// Follows one step outside each filling of a room that has hardly any, once there are bars about.
pub fn short_spill<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let begun = layout.near(layout.near(board.known()));
    let few = |room: &Room<N>, open| open <= 2 || room.number == room.size;
    spill(layout, board, step, |room, open| few(room, open) && room.cells.meets(begun));
}

/// Keeps what all the fillings of a room agree on, each with the bars that it forces outside.
pub fn room_spill<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    spill(layout, board, step, |_, open| open <= MOST_EMPTY);
}

/// Keeps what all the joint fillings of two neighbouring rooms agree on.
pub fn room_pair<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let mut unpaired = layout.numbered();
    for room in layout.rooms_at(layout.near(news(layout, board, step)) & layout.numbered()) {
        unpaired -= room.cells;
        for other in layout.rooms_at(layout.frame.beside(room.cells) & unpaired) {
            if (1..=MOST_EMPTY).contains(&((room.cells | other.cells) - board.known()).count()) {
                let pair = if room.first < other.first { [room, other] } else { [other, room] };
                list(layout, board, step, &pair, false);
            }
        }
    }
}

/// Lists the fillings of each room that is `listed` for its count of empty cells, with the bars that
/// each forces outside.
#[inline]
fn spill<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    step: &mut Step<'_, N>,
    listed: impl Fn(&Room<N>, usize) -> bool,
) {
    let stirred = layout.near(layout.near(news(layout, board, step)));
    for room in layout.rooms_at(stirred & layout.numbered()) {
        let open = room.cells - board.known();
        if open.any() && listed(room, open.count()) {
            list(layout, board, step, &[room], true);
        }
    }
}

/// Argues by the fillings of `rooms`, each with the bars that it forces outside if it `spills`.
fn list<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    step: &mut Step<'_, N>,
    rooms: &[&Room<N>],
    spills: bool,
) {
    let (frame, [first, last]) = (&layout.frame, [rooms[0], rooms[rooms.len() - 1]]);
    let inside = first.cells | last.cells;
    let near = layout.near(inside - board.known());
    let (seen, rim) = match spills {
        true => (inside | layout.near(near), near - inside - board.known()),
        false => (inside | near, Cells::NONE),
    };
    let terms = |room: &Room<N>| {
        let [across, down] = board.leads.map(|cells| usize::from(cells.meets(room.cells)));
        room.number << 2 | across << 1 | down
    };
    let kind = terms(first) << 16 | terms(last) << 1 | usize::from(spills);
    let position = fingerprint((
        first.cells,
        inside,
        board.bars[0] & seen,
        board.bars[1] & seen,
        kind,
        step.most(),
    ));
    if step.is_quiet() && step.memo.has(position) {
        return;
    }
    step.by_cases(
        || subject(layout, board, rooms),
        |cases| {
            let mut each = |bars: Bars<N>| {
                let way = Fact::Bars([bars[0] - board.bars[0], bars[1] - board.bars[1]]);
                if rim.is_empty() {
                    return cases.holds([way]);
                }
                let forced =
                    Mark::BOTH.map(|mark| mark.other().barred(frame, bars[mark.other()]) & rim);
                let stuck =
                    |mark: Mark| mark.barred(frame, bars[mark] | forced[mark]) & forced[mark];
                match Mark::BOTH.into_iter().find_map(|mark| Some((mark, stuck(mark).first()?))) {
                    Some((mark, cell)) => {
                        cases.fails([way], || spilt(layout, bars, forced, mark, cell))
                    }
                    None => cases.holds([way, Fact::Bars(forced)]),
                }
            };
            let listed = Fillings { layout, board, each: &mut each }.of(rooms);
            if listed.is_break() {
                cases.memo.insert(position);
            }
            listed
        },
    );
}

/// Why a filling fails whose `forced` bars make three of `mark` through a cell.
fn spilt<const N: usize>(
    layout: &Layout<N>,
    bars: Bars<N>,
    forced: Bars<N>,
    mark: Mark,
    cell: usize,
) -> Why {
    let triple = layout.triple(mark, bars[mark] | forced[mark], Cells::one(cell));
    let (other, three) = (mark.other(), Why::list(layout.frame.cells(triple)));
    Why::new(format!(
        "to avoid three {other}s {}, {}, and then {three} are three {mark}s {}",
        other.stance(),
        layout.are(triple & forced[mark], mark),
        mark.stance()
    ))
}

fn subject<const N: usize>(layout: &Layout<N>, board: &Board<N>, rooms: &[&Room<N>]) -> Why {
    let number = |room: &&Room<N>| format!("the {} at {}", room.number, layout.first(room.cells));
    let inside = rooms.iter().fold(Cells::NONE, |cells, room| cells | room.cells);
    let open = inside - board.known();
    let [above, beside] = Mark::BOTH.map(|mark| mark.reach(&layout.frame, open) & board.bars[mark]);
    let whose = if rooms.len() == 1 { "room" } else { "rooms" };
    Why::new(format!(
        "finish the {whose} of {} without a forbidden three",
        Why::list(rooms.iter().map(number))
    ))
    .clues(rooms.iter().map(|room| layout.first(room.cells)))
    .cells(layout.frame.cells(inside | above | beside))
}
