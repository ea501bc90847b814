//! How far stones and rooms are from what setters draw. 0 means that nothing is amiss.

use hapax_kit::{Cells, Frame};

use super::{DropRule, FINEST_GRAIN, Mason, USUAL_GRAIN, Work};

/// The most unshaded cells that a room should have.
const MOST_VACANT: usize = 16;

/// Whether connected cells make a rectangle: they have no inner corner.
fn is_rectangle<const N: usize>(frame: &Frame<N>, cells: Cells<N>) -> bool {
    (frame.abreast(cells) & frame.stacked(cells)).within(cells)
}

/// Stones are dull if they are too few or too many, mostly specks, bars and blocks, or fall alike.
pub(super) fn of_stones<const N: usize>(mason: &Mason<N>, shaded: Cells<N>, grain: usize) -> usize {
    let (frame, size) = (&mason.frame, mason.frame.size());
    let (mut count, mut bent, mut giants, mut falls) = (0_usize, 0, 0, 0_u64);
    let single = (shaded - frame.beside(shaded)).count();
    for stone in frame.pieces(shaded) {
        let index = stone.last().unwrap_or(0);
        let below = frame.column(frame.cell(index).column) - Cells::below(index);
        falls |= 1 << (below - shaded).count();
        count += 1;
        bent += usize::from(!is_rectangle(frame, stone));
        giants += stone.count().saturating_sub(grain.max(USUAL_GRAIN) / 3);
    }
    let fewest = 9 * shaded.count() / grain + 1;
    let misfit = fewest.saturating_sub(count) + count.saturating_sub(fewest + fewest / 4);
    let wanted = if mason.drop == DropRule::Silt { 0 } else { (size.height() - mason.fill).min(5) };
    let alike = wanted.saturating_sub(falls.count_ones() as usize);
    // Two stones in five at the usual grain, and none at the finest.
    let plain = (count * (grain.min(USUAL_GRAIN) - FINEST_GRAIN) / 64).saturating_sub(bent);
    let gravel = single.saturating_sub(count * FINEST_GRAIN / grain + 1);
    misfit + giants + alike + plain + gravel
}

/// Rooms look careless if many are single cells, one is mostly empty space, or none is a rectangle.
pub(super) fn of_rooms<const N: usize>(mason: &Mason<N>, draft: &Work<N>, grain: usize) -> usize {
    let (mut count, mut single, mut vacant, mut bent) = (0, 0_usize, 0, 0_usize);
    for room in draft.logic.rooms.iter().filter(|room| !room.cells.meets(mason.pinned())) {
        count += 1;
        single += usize::from(room.cells.count() == 1);
        vacant += (room.cells - draft.answer).count().saturating_sub(MOST_VACANT);
        bent += usize::from(!is_rectangle(&mason.frame, room.cells));
    }
    let singles =
        if mason.numberless { count * 128 / (grain * grain).max(256) } else { count / 15 };
    vacant + 2 * single.saturating_sub(singles) + 2 * bent.saturating_sub((7 * count + 5) / 10)
}
