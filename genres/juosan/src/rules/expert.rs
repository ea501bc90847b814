//! Longer lists, which look beyond one room's walls.

use hapax_kit::Cells;

use super::fillings::{Fillings, spill};
use super::{Step, news};
use crate::logic::{Board, Layout};

/// The most empty cells whose fillings a solver lists at this tier.
const LISTED: usize = 10;

/// Keeps what all the fillings of a room agree on, each with the bars that it forces outside.
pub fn room_spill<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    spill(layout, board, step, |_, open| open <= LISTED);
}

/// Keeps what all the joint fillings of two neighbouring rooms agree on.
pub fn room_pair<const N: usize>(layout: &Layout<N>, board: &Board<N>, step: &mut Step<'_, N>) {
    let mut unpaired = layout.numbered();
    for room in layout.rooms_at(layout.near(news(layout, board, step)) & layout.numbered()) {
        unpaired -= room.cells;
        for other in layout.rooms_at(layout.frame.beside(room.cells) & unpaired) {
            if (1..=LISTED).contains(&((room.cells | other.cells) - board.known()).count()) {
                Fillings::of(layout, board, &[room, other], Cells::NONE).report(step);
            }
        }
    }
}
