//! What one circle shows when a single cell is tried against it.

use hapax_kit::{Cells, Shading, Why};

use super::circles::{Demand, Step, needs};
use crate::board::{Circle, Layout};

/// A cell without which a circle's space is too small is shaded.
pub(super) fn needed_cell<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let open = layout.shadeable(board);
    for at in layout.affected(board, step) {
        for (needed, rest) in
            layout.needed(board, Demand { from: at, open, cells: layout.number(at) })
        {
            step.conclude(Shading::shading(Cells::one(needed)), || {
                let (cell, reach) = (layout.frame.cell(needed), Why::count(rest.count(), "cell"));
                let text = format!("can reach only {reach} without {cell}, so {cell} is shaded");
                layout.why(&layout.circle(board, at), text).cells(layout.frame.cells(rest))
            });
        }
    }
}

/// A cell is unshaded if it would leave a circle short, with every exit overflowing.
pub(super) fn no_fit<const N: usize>(layout: &Layout<N>, board: &Shading<N>, step: &mut Step<N>) {
    for circle in layout.short(board, layout.affected(board, step)) {
        // To spoil every exit that fits now, a cell must be each one or touch its block.
        let mut suspects = layout.unknown(board);
        for exit in circle.exits {
            let (block, rim) = layout.spread(Cells::one(exit), board.shaded);
            if (block | circle.group).count() <= circle.number && suspects.any() {
                suspects &= rim | circle.exits;
            }
        }
        for suspect in suspects {
            let tried = board.with_shaded(Cells::one(suspect));
            let after = layout.circle(&tried, circle.at);
            if after.short() == 0 || can_grow(layout, &tried, &after) {
                continue;
            }
            step.conclude(Shading::clearing(Cells::one(suspect)), || {
                let (cell, needs) = (layout.frame.cell(suspect), needs(&after));
                let stuck = match after.exits.count() {
                    0 => "is shut in".to_owned(),
                    _ => {
                        let exits = Why::list(layout.frame.cells(after.exits));
                        let each = if after.exits.count() > 1 { " each" } else { "" };
                        format!("{exits} would{each} bring too many")
                    }
                };
                let name = layout.clue(circle.at);
                Why::new(format!(
                    "with {cell} shaded, {name} {needs}, but {stuck}, so {cell} is unshaded"
                ))
                .clue(layout.frame.cell(circle.at))
                .cells(layout.frame.cells(circle.group | after.exits))
            });
        }
    }
}

/// Whether one of the circle's exits would keep it within its number.
fn can_grow<const N: usize>(layout: &Layout<N>, board: &Shading<N>, circle: &Circle<N>) -> bool {
    let fits = |exit| (circle.group | layout.block(board, exit)).count() <= circle.number;
    !circle.exits.within(layout.frame.beside(board.shaded - circle.group))
        || circle.exits.into_iter().any(fits)
}
