//! How many bars of one kind a room can hold.

use hapax_kit::{Cells, Frame};

use crate::Mark;
use crate::board::Room;

/// The most cells of a room that can hold `mark` without a triple, if `held` hold it already,
/// anywhere on the board, and `open` are the room's empty cells.
///
/// Taking the earliest cell that is not barred never loses, and all strips can do so at once.
#[inline]
pub fn capacity<const N: usize>(
    frame: &Frame<N>,
    mark: Mark,
    room: &Room<N>,
    mut held: Cells<N>,
    mut open: Cells<N>,
) -> usize {
    if !mark.barred(frame, held | open).meets(open) {
        return ((held | open) & room.cells).count();
    }
    while open.any() {
        open -= mark.barred(frame, held);
        let next = mark.ahead(frame, open);
        let earliest = open - next - mark.ahead(frame, next);
        held |= earliest;
        open -= earliest;
    }
    (held & room.cells).count()
}
