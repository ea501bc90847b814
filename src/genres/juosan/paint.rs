//! Changes to a finished board that leave it without a triple.

use super::Mark;
use super::logic::{Bars, Room};
use crate::engine::Random;
use crate::grid::{Cells, Frame};

/// A board with other bars in one room: all alike, all turned, or one or two of them turned.
pub(super) fn repaint<const N: usize>(
    frame: &Frame<N>,
    bars: Bars<N>,
    room: &Room<N>,
    random: &mut Random,
) -> Option<Bars<N>> {
    let one = |random: &mut Random| random.cell(room.cells).map(Cells::one);
    let turned = match random.below(8) {
        0 | 1 => room.cells & bars[0],
        2 | 3 => room.cells & bars[1],
        4 => room.cells,
        5 => one(random)? | one(random)?,
        _ => one(random)?,
    };
    turn(frame, bars, turned, room.cells, random)
}

/// Turns the bars of some cells, and then others outside `kept` to break the triples that arise.
fn turn<const N: usize>(
    frame: &Frame<N>,
    mut bars: Bars<N>,
    mut turned: Cells<N>,
    mut kept: Cells<N>,
    random: &mut Random,
) -> Option<Bars<N>> {
    const MOST_MENDS: usize = 4;
    for _ in 0..=MOST_MENDS {
        bars = [bars[0] ^ turned, bars[1] ^ turned];
        let triples = |mark: Mark| mark.widened(frame, mark.middles(frame, bars[mark]));
        let faults = triples(Mark::Horizontal) | triples(Mark::Vertical);
        if faults.is_empty() {
            return Some(bars);
        }
        turned = Cells::one(random.cell(faults - kept)?);
        kept |= turned;
    }
    None
}
