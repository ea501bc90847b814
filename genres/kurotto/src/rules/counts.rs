//! What one circle shows by counting the cells that it has and the cells that it can reach.

use hapax_kit::{Cells, Logic, Shading, Why};

use super::circles::{Demand, Step, needs};
use crate::board::Layout;

/// A circle whose group makes its number is closed off.
pub(super) fn circle_full<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for at in layout.changed(board, step) {
        let circle = layout.circle(board, at);
        if circle.held > circle.number {
            step.clash(|| {
                let held = Why::count(circle.held, "shaded cell");
                layout.why(&circle, format!("has {held}, which is too many"))
            });
        } else if circle.held == circle.number {
            let closed = Shading::clearing(circle.exits);
            step.conclude(closed, || {
                let has = match circle.number {
                    0 => "touches no shaded cell".to_owned(),
                    number => format!("has its {}", Why::count(number, "shaded cell")),
                };
                layout.why(&circle, format!("{has}, so {}", layout.phrase(closed)))
            });
        }
    }
}

/// A circle that is short must grow, and with one exit it has no choice.
pub(super) fn only_exit<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for circle in layout.short(board, layout.changed(board, step)) {
        let (exit, needs) = (Shading::shading(circle.exits), || needs(&circle));
        match circle.exits.count() {
            0 => step.clash(|| layout.why(&circle, format!("{}, but is shut in", needs()))),
            1 => step.conclude(exit, || {
                let shaded = layout.phrase(exit);
                layout.why(&circle, format!("{} and has only one way out, so {shaded}", needs()))
            }),
            _ => {}
        }
    }
}

/// An exit that would bring in too large a block is unshaded.
pub(super) fn exit_overflow<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let among = step.since().map_or(layout.numbered, |since| layout.disturbed(board, since));
    for circle in layout.short(board, among) {
        for exit in circle.exits & layout.frame.beside(board.shaded - circle.group) {
            let joined = circle.group | layout.block(board, exit);
            if joined.count() > circle.number {
                step.conclude(Shading::clearing(Cells::one(exit)), || {
                    let (exit, total) = (layout.frame.cell(exit), joined.count());
                    let rest = format!("would get {total} cells through {exit}");
                    let why = layout.why(&circle, format!("{rest}, so {exit} is unshaded"));
                    why.cells(layout.frame.cells(joined))
                });
            }
        }
    }
}

/// A circle with just enough space needs all of it.
pub(super) fn exact_space<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for at in layout.affected(board, step) {
        let number = layout.number(at);
        let space = layout.space(at, layout.shadeable(board), number + 1);
        let why = |rest: String| {
            layout.why(&layout.circle(board, at), rest).cells(layout.frame.cells(space))
        };
        let cells = || Why::count(space.count(), "cell");
        if space.count() < number {
            step.clash(|| why(format!("can reach only {}", cells())));
        } else if space.count() == number {
            let rest = Shading::shading(space - board.shaded);
            step.conclude(rest, || {
                why(format!("can reach just {}, so {}", cells(), layout.phrase(rest)))
            });
        }
    }
}

/// A cell without which a circle's space is too small is shaded.
pub(super) fn needed_cell<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let open = layout.shadeable(board);
    for at in layout.affected(board, step) {
        let demand = Demand { from: at, open, cells: layout.number(at) };
        for (needed, rest) in layout.needed(board, demand) {
            step.conclude(Shading::shading(Cells::one(needed)), || {
                let (cell, reach) = (layout.frame.cell(needed), Why::count(rest.count(), "cell"));
                let text = format!("can reach only {reach} without {cell}, so {cell} is shaded");
                layout.why(&layout.circle(board, at), text).cells(layout.frame.cells(rest))
            });
        }
    }
}
