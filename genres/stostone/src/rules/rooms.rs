//! Arguments by cases over the stones that one room can hold.

use hapax_kit::{Cells, Shading, Ways, Why};

use super::changes::{Step, changed, worth_trying};
use super::trial::{Fault, Trial, argue};
use crate::layout::{Layout, Stone};
use crate::puzzle::DropRule;

/// A room with more possible stones than this is looked at only by `stone-fits`.
const FEW_STONES: usize = 12;
const MOST_STONES: usize = 40;

/// What a room's few possible stones agree on holds, once those that overfill a column are dropped.
pub(super) fn stone_shapes<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let affected = layout.whole_columns(changed(layout, board, step)) - board.known();
    try_stones(layout, board, step, affected, FEW_STONES, |trial, _, shape| {
        trial.overfull_column(shape)
    });
}

/// The same, once each stone has been tried against its columns, its neighbours and its fall.
pub(super) fn stone_trials<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    try_stones(layout, board, step, worth_trying(layout, board, step), FEW_STONES, misfit);
}

/// The same for a room with more possible stones.
pub(super) fn stone_fits<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    try_stones(layout, board, step, worth_trying(layout, board, step), MOST_STONES, misfit);
}

fn misfit<const N: usize>(trial: &Trial<N>, room: Cells<N>, shape: Cells<N>) -> Option<Fault> {
    (trial.touch())
        .or_else(|| trial.overfull_column(shape | trial.cleared))
        .or_else(|| trial.short_column(shape | trial.cleared))
        .or_else(|| trial.broken_stone(room))
        .or_else(|| trial.spoilt_room(trial.cleared - room))
}

/// Argues from the possible stones of each room in `cells` that has at most `most`.
fn try_stones<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    cells: Cells<N>,
    most: usize,
    misfit: fn(&Trial<N>, Cells<N>, Cells<N>) -> Option<Fault>,
) {
    let mut ways = Ways::new(step, most);
    for stone in layout.stones(board, cells) {
        let Some(shapes) = step.memo.list(layout, &stone, most) else { continue };
        let fault = |way: &Shading<N>| {
            let whole = way.with_shaded(stone.shaded);
            misfit(&Trial::new(layout, board, &whole), stone.room.cells, whole.shaded)
        };
        ways.clear();
        let listed = shapes.iter().try_for_each(|&shape| {
            let rest = (stone.room.cells | layout.frame.beside(shape)) - shape;
            let way = Shading { shaded: shape - board.known(), unshaded: rest - board.known() };
            ways.add(way, |way| fault(way).is_none())
        });
        if listed.is_continue() {
            let all = layout.frame.all();
            argue((layout, board), step, &ways, all, &|| subject(layout, &stone), &fault);
        }
    }
}

fn subject<const N: usize>(layout: &Layout<N>, stone: &Stone<N>) -> Why {
    let size = stone.room.number.map_or(String::new(), |number| format!(" of {number}"));
    // The smallest stone with a gap is a C of five cells.
    let is_tall = layout.above(stone.open).meets(layout.below(stone.open));
    let may_gape = layout.drop == DropRule::Stone && stone.most() >= 5 && is_tall;
    stone.why(format!(
        "{stone} needs a stone{size}{}",
        if may_gape { ", unbroken in each column" } else { "" }
    ))
}
