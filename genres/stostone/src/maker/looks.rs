//! How far stones and rooms are from what setters draw. 0 means that nothing is amiss.

use hapax_kit::Cells;

use super::variant::{Draft, SMALLEST_SIZE, USUAL_SIZE, Variant};
use crate::layout::is_rectangle;
use crate::puzzle::DropRule;

/// The most unshaded cells that a room should have.
const MOST_VACANT: usize = 16;

/// Stones are dull if they are too few or too many, mostly specks, bars and blocks, or fall alike.
pub(super) fn of_stones<const N: usize>(
    variant: &Variant<N>,
    shaded: Cells<N>,
    mean_size: usize,
) -> usize {
    let (frame, size) = (&variant.frame, variant.frame.size());
    let (mut count, mut bent, mut giants, mut falls) = (0_usize, 0, 0, 0_u64);
    let single = (shaded - frame.beside(shaded)).count();
    for stone in frame.pieces(shaded) {
        let index = stone.last().unwrap_or(0);
        let below = frame.column(frame.cell(index).column) - Cells::below(index);
        falls |= 1 << (below - shaded).count();
        count += 1;
        bent += usize::from(!is_rectangle(frame, stone));
        giants += stone.count().saturating_sub(mean_size.max(USUAL_SIZE) / 3);
    }
    let fewest = 9 * shaded.count() / mean_size + 1;
    let misfit = fewest.saturating_sub(count) + count.saturating_sub(fewest + fewest / 4);
    let wanted =
        if variant.drop == DropRule::Silt { 0 } else { (size.height() - variant.fill).min(5) };
    let alike = wanted.saturating_sub(falls.count_ones() as usize);
    // Two stones in five at the usual size, and none at the smallest.
    let plain = (count * (mean_size.min(USUAL_SIZE) - SMALLEST_SIZE) / 64).saturating_sub(bent);
    let specks = single.saturating_sub(count * SMALLEST_SIZE / mean_size + 1);
    misfit + giants + alike + plain + specks
}

/// Rooms look careless if many are single cells, one is mostly empty space, or none is a rectangle.
pub(super) fn of_rooms<const N: usize>(
    variant: &Variant<N>,
    draft: &Draft<N>,
    pinned: Cells<N>,
    mean_size: usize,
) -> usize {
    let (mut count, mut single, mut vacant, mut bent) = (0, 0_usize, 0, 0_usize);
    for room in draft.logic.rooms.iter().filter(|room| !pinned.has(room.first)) {
        count += 1;
        single += usize::from(room.area == 1);
        if room.area > MOST_VACANT {
            vacant += (room.cells - draft.answer).count().saturating_sub(MOST_VACANT);
        }
        bent += usize::from(!room.is_rectangle);
    }
    let singles = if variant.numberless {
        count * 128 / (mean_size * mean_size).max(256)
    } else {
        count / 15
    };
    vacant + 2 * single.saturating_sub(singles) + 2 * bent.saturating_sub((7 * count + 5) / 10)
}
