//! The rule sheet, applied directly: walls, numbers and the share of each column.

use hapax_kit::{Cells, Logic, Shading, Why};

use super::changes::{Step, changed, conclude};
use crate::layout::Layout;

/// A cell across a wall from a shaded one is unshaded.
pub(super) fn room_wall<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let facing = layout.across(board.shaded) & layout.shadeable(board);
    let sources = layout.across(facing) & board.shaded;
    if step.is_quiet() {
        return step.conclude(Shading::clearing(facing), Why::default);
    }
    for stone in layout.stones(board, sources) {
        let fact = Shading::clearing(layout.across(stone.shaded) & facing);
        step.conclude(fact, || {
            let so = layout.phrase(fact);
            Why::new(format!("no other stone may touch that of {stone}, so {so}"))
                .cells(layout.frame.cells(stone.shaded & sources))
        });
    }
}

/// A room with its number shaded is unshaded elsewhere; one with no open cell to spare is shaded.
pub(super) fn room_count<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for stone in layout.stones(board, changed(layout, board, step)) {
        let (shaded, open, least) = (stone.shaded.count(), stone.open.count(), stone.least());
        let cells = |count| Why::count(count, "shaded cell");
        if shaded > stone.most() {
            let most = stone.most();
            step.clash(|| {
                stone.why(format!("{stone} has {}, more than its {most}", cells(shaded)))
            });
        } else if open < least {
            step.clash(|| stone.why(format!("{stone} has no space left for {}", cells(least))));
        } else if shaded == stone.most() {
            conclude(layout, step, Shading::clearing(stone.undecided()), |so| {
                stone.why(format!("{stone} has its {}, so {so}", cells(shaded)))
            });
        } else if open == least {
            conclude(layout, step, Shading::shading(stone.undecided()), |so| {
                let need = stone.room.number.map_or("a stone".to_owned(), |_| cells(least));
                stone.why(format!("{stone} needs {need} and has no cell to spare, so {so}"))
            });
        }
    }
}

/// A column with its share of shaded cells is unshaded elsewhere, and the other way round.
pub(super) fn column_count<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let (fill, height) = (layout.fill, layout.frame.size().height());
    for (line, column) in layout.columns(changed(layout, board, step)) {
        let (shaded, open) =
            ((board.shaded & column).count(), (layout.shadeable(board) & column).count());
        let why = |text: String| Why::new(text).cells(layout.frame.cells(column));
        let rest: Cells<N> = layout.undecided(board) & column;
        if shaded > fill {
            step.clash(|| why(format!("{line} has {shaded} shaded cells, more than its {fill}")));
        } else if open < fill {
            let cells = || Why::count(fill, "shaded cell");
            step.clash(|| why(format!("{line} has no space left for its {}", cells())));
        } else if shaded == fill {
            conclude(layout, step, Shading::clearing(rest), |so| {
                why(format!("{line} has its {}, so {so}", Why::count(fill, "shaded cell")))
            });
        } else if open == fill {
            conclude(layout, step, Shading::shading(rest), |so| {
                let cells = Why::count(height - fill, "unshaded cell");
                why(format!("{line} has its {cells}, so {so}"))
            });
        }
    }
}
