//! What all the ways to finish a circle, or two, have in common.

use super::{Board, Circle, Layout, Step, needs};
use crate::engine::Logic;
use crate::grid::Cells;

/// The most cells that one circle may lack for its ways to be listed.
const MOST_SHORT: usize = 4;
/// The same for two circles together.
const MOST_SHORT_IN_PAIR: usize = 6;

/// Cells on which all the ways to finish a circle agree are decided.
pub(super) fn circle_shapes<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    for circle in listable(layout, board, layout.unfinished(board)) {
        let why = |rest: &str| layout.why(&circle, format!("{}{rest}", needs(&circle)));
        match agreed(layout, board, &[circle.at]) {
            None => step.clash(|| why(", but every way to finish it overfills a circle")),
            Some(fact) => step.conclude(fact, || {
                let agreed = layout.phrase(fact);
                why(&format!(". In every way to finish it that overfills no circle, {agreed}"))
            }),
        }
    }
}

/// Cells on which all the ways to finish two circles together agree are decided.
pub(super) fn circle_pair<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    for first in listable(layout, board, layout.unfinished(board)) {
        let near = neighbours(layout, board, &first);
        for second in listable(layout, board, near - Cells::one(first.at)) {
            // A pair that is near both ways is listed from its first circle.
            let listed = second.at < first.at && neighbours(layout, board, &second).has(first.at);
            if listed || first.short() + second.short() > MOST_SHORT_IN_PAIR {
                continue;
            }
            let why = |rest: &str| {
                let (other, more) = (layout.clue(second.at), second.short());
                let why =
                    layout.why(&first, format!("{} and {other} needs {more}{rest}", needs(&first)));
                why.clue(layout.frame.cell(second.at)).cells(layout.frame.cells(second.group))
            };
            match agreed(layout, board, &[first.at, second.at]) {
                None => step.clash(|| why(", but every way to finish both overfills a circle")),
                Some(fact) => step.conclude(fact, || {
                    let agreed = layout.phrase(fact);
                    why(&format!(
                        ". In every way to finish both that overfills no circle, {agreed}"
                    ))
                }),
            }
        }
    }
}

fn listable<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    among: Cells<N>,
) -> impl Iterator<Item = Circle<N>> {
    layout.short(board, among).filter(|circle| circle.short() <= MOST_SHORT)
}

/// The circles that this one's blocks or their rim could come to touch.
fn neighbours<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    circle: &Circle<N>,
) -> Cells<N> {
    let mut reach = circle.exits;
    for _ in 0..MOST_SHORT_IN_PAIR {
        reach |= layout.spread(reach, board.shaded).1 - board.unshaded;
    }
    layout.touching(board, reach)
}

/// What every way to finish the circles adds to the board, or `None` if there is no way.
fn agreed<const N: usize>(
    layout: &Layout<N>,
    board: &Board<N>,
    circles: &[usize],
) -> Option<Board<N>> {
    let mut common = None;
    narrow(layout, *board, circles, &mut common);
    common.map(|way| Board {
        shaded: way.shaded - board.shaded,
        unshaded: way.unshaded - board.unshaded,
    })
}

/// Cuts `common` down to what it shares with each way to finish the circles from `board`.
fn narrow<const N: usize>(
    layout: &Layout<N>,
    mut board: Board<N>,
    circles: &[usize],
    common: &mut Option<Board<N>>,
) {
    let Some((&at, others)) = circles.split_first() else {
        let Board { shaded, unshaded } = common.unwrap_or(board);
        *common =
            Some(Board { shaded: shaded & board.shaded, unshaded: unshaded & board.unshaded });
        return;
    };
    let circle = layout.circle(&board, at);
    if circle.short() == 0 {
        board.unshaded |= circle.exits;
        return narrow(layout, board, others, common);
    }
    for exit in circle.exits.into_iter().map(Cells::one) {
        // Ways that begin by agreeing with all that is common can take nothing from it.
        if common
            .is_some_and(|c| c.shaded.within(board.shaded) && c.unshaded.within(board.unshaded))
        {
            return;
        }
        let grown = board.with_shaded(exit);
        let overfull = |at| layout.circle(&grown, at).held > layout.number(at);
        if !layout.touching(&grown, exit).into_iter().any(overfull) {
            narrow(layout, grown, circles, common);
        }
        board.unshaded |= exit;
    }
}
