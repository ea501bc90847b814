//! Grows rooms round stones, and moves their walls.

use hapax_kit::{Cells, Frame, Random};

use super::variant::Draft;
use crate::layout::Layout;

/// Shares out among `rooms` all of `free` that they can reach. Appetites differ, so some rooms stay
/// tight and give the solver a start. A cell that squares off a corner is taken first.
pub(super) fn grow<const N: usize>(
    frame: &Frame<N>,
    rooms: &mut [Cells<N>],
    mut free: Cells<N>,
    random: &mut Random,
) {
    let mut appetite = |_| if random.chance(3, 8) { 1 } else { 8 << random.below(3) };
    let mut appetites: Vec<usize> = (0..rooms.len()).map(&mut appetite).collect();
    while free.any() && appetites.iter().any(|&appetite| appetite > 0) {
        let at = random.weighted(&appetites);
        let room = &mut rooms[at];
        let corners = frame.abreast(*room) & frame.stacked(*room) & free;
        let wanted = if corners.any() { corners } else { frame.beside(*room) & free };
        match random.cell(wanted) {
            Some(index) => {
                room.insert(index);
                free.remove(index);
            }
            None => appetites[at] = 0,
        }
    }
}

/// Moves a wall: hands a few unshaded cells of one room, in or near doubt, to the rooms beside them.
pub(super) fn shift<const N: usize>(
    draft: &mut Draft<N>,
    doubtful: Cells<N>,
    pinned: Cells<N>,
    random: &mut Random,
) -> Option<()> {
    let (layout, shaded) = (&mut draft.logic, draft.answer);
    let (frame, free) = (layout.frame, layout.frame.all() - pinned);
    let near = if random.chance(1, 2) { doubtful } else { frame.around(frame.around(doubtful)) };
    let movable = |layout: &Layout<N>| layout.across(free) & ((free & near) - shaded);
    let mut index = random.cell(movable(layout))?;
    let from = layout.room_of(index);
    loop {
        let (room, cell) = (layout.rooms[from].cells, Cells::one(index));
        // Of two neighbours, the one that hugs the cell more leaves the straighter wall.
        let hug = |&to: &usize| (frame.around(cell) & layout.rooms[to].cells).count();
        let facing = (0..2).filter_map(|_| random.cell(frame.beside(cell) & (free - room)));
        let to = facing.map(|index| layout.room_of(index)).max_by_key(hug)?;
        let kept = frame.flood(shaded, room - cell);
        layout.hand_over(room - kept, from, to);
        match random.cell(movable(layout) & kept) {
            Some(next) if random.chance(1, 2) => index = next,
            _ => return Some(()),
        }
    }
}

/// Hands all the doubtful unshaded cells of one room to unfinished rooms beside it, so that its number
/// settles it. Of a few rooms it takes the one that is nearest to that.
pub(super) fn tighten<const N: usize>(
    draft: &mut Draft<N>,
    doubtful: Cells<N>,
    random: &mut Random,
) -> Option<()> {
    let (layout, shaded) = (&mut draft.logic, draft.answer);
    let (frame, spare) = (layout.frame, doubtful - shaded);
    let drawn = (0..3).filter_map(|_| random.cell(spare)).map(|index| layout.room_of(index));
    let from = drawn.min_by_key(|&room| (layout.rooms[room].cells & spare).count())?;
    let room = layout.rooms[from].cells;
    let mut loose = room - frame.flood(room & shaded, room - spare);
    let mut takers = layout.whole_rooms(frame.beside(loose) - room);
    takers = layout.whole_rooms(takers & doubtful);
    while loose.any() {
        let index = random.cell(frame.beside(loose) & takers)?;
        let (to, taken) = (layout.room_of(index), frame.beside(Cells::one(index)) & loose);
        layout.hand_over(taken, from, to);
        (loose, takers) = (loose - taken, takers | taken);
    }
    Some(())
}
