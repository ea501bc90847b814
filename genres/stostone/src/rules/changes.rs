//! What the rules share: which cells are worth another look, and how a conclusion is reported.

use hapax_kit::{Cells, Logic, Shading, Why};

use crate::layout::Layout;
use crate::puzzle::DropRule;

pub(super) type Step<'a, const N: usize> = hapax_kit::Step<'a, Layout<N>>;

/// The cells that were decided since the rule last ran. A first run looks at all, except that
/// carving, which meets no contradiction, passes over what is finished.
pub(super) fn changed<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &Step<N>,
) -> Cells<N> {
    match step.since() {
        Some(before) => board.known() ^ before.known(),
        None if step.is_quiet() => layout.undecided(board),
        None => layout.frame.all(),
    }
}

/// The changed cells for a rule that rests on rigid stones: none under another drop.
pub(super) fn changed_if_rigid<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &Step<N>,
) -> Cells<N> {
    if layout.drop == DropRule::Stone { changed(layout, board, step) } else { Cells::NONE }
}

/// The undecided cells of the rooms in which a way might fare differently since the rule last ran: those
/// in or beside a changed column, and those beside a changed room.
pub(super) fn worth_trying<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &Step<N>,
) -> Cells<N> {
    if step.since().is_none() {
        return layout.undecided(board);
    }
    let (frame, changed) = (&layout.frame, changed(layout, board, step));
    let near = layout.whole_columns(changed | frame.abreast(changed))
        | frame.beside(layout.whole_rooms(changed));
    layout.whole_rooms(near) - board.known()
}

/// Concludes a fact, if it is of any cell. `why` gets it as a clause: "R1C2 is shaded".
pub(super) fn conclude<const N: usize>(
    layout: &Layout<N>,
    step: &mut Step<N>,
    fact: Shading<N>,
    why: impl FnOnce(String) -> Why,
) {
    if fact.known().any() {
        step.conclude(fact, || why(layout.phrase(fact)));
    }
}
