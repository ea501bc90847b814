//! Rooms and columns together: what a column can hold, short lists of stones, and falls.

use hapax_kit::{Cells, Shading, Why};

use super::changes::{Step, changed, changed_if_rigid, conclude};
use super::falls::{Falls, above_and_below};
use super::shapes::agree;
use super::shares::share_out;
use crate::layout::{Layout, Stone};

const MOST_SHAPES: usize = 12;

/// A column that can only just hold its share, since no stone crosses a wall, shades all it can.
pub(super) fn border_pairs<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let (frame, fill) = (&layout.frame, layout.fill);
    let (from_top, from_bottom) =
        (packed_from_top(layout, board), packed_from_bottom(layout, board));
    for (line, column) in layout.columns(changed(layout, board, step)) {
        let most = (from_top & column).count();
        let why = |end: String| {
            let upper = layout.shadeable(board)
                & frame.up(layout.shadeable(board))
                & layout.wall_below
                & column;
            let pairs = frame.cells(upper).zip(frame.cells(frame.down(upper)));
            let pairs = Why::list(pairs.map(|(upper, lower)| format!("{upper}/{lower}")));
            let bound = match upper.any() {
                true => format!("with one cell at most of {pairs} shaded, {line} can hold {most}"),
                false => format!("{line} can hold {most}"),
            };
            Why::new(format!("{bound} and needs {fill}{end}")).cells(frame.cells(column))
        };
        if most < fill {
            step.clash(|| why(String::new()));
        } else if most == fill {
            let certain = from_top & from_bottom & column & layout.undecided(board);
            conclude(layout, step, Shading::shading(certain), |so| why(format!(", so {so}")));
        }
    }
}

/// The most cells that each column can hold, taken from the top down.
pub(super) fn packed_from_top<const N: usize>(layout: &Layout<N>, board: &Shading<N>) -> Cells<N> {
    packed(layout.shadeable(board), |cells| layout.frame.down(cells & layout.wall_below))
}

fn packed_from_bottom<const N: usize>(layout: &Layout<N>, board: &Shading<N>) -> Cells<N> {
    packed(layout.shadeable(board), |cells| layout.frame.up(cells) & layout.wall_below)
}

/// Every other cell of each chain of open cells that `over_wall` links.
fn packed<const N: usize>(open: Cells<N>, over_wall: impl Fn(Cells<N>) -> Cells<N>) -> Cells<N> {
    let (mut taken, mut next) = (Cells::NONE, open - over_wall(open));
    while next.any() {
        taken |= next;
        next = over_wall(over_wall(next) & open) & open;
    }
    taken
}

/// If the rooms can only just give a column its share, or must give it all, each gives just that.
pub(super) fn column_shares<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let stones = layout.stones(board, changed(layout, board, step));
    let affected = stones.fold(Cells::NONE, |cells, stone| cells | stone.room.cells);
    for (line, column) in layout.columns(affected & layout.undecided(board)) {
        share_out(layout, board, step, column, || line.to_string());
    }
}

/// What a room's few possible stones agree on holds, once those that overfill a column are dropped.
pub(super) fn stone_shapes<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let affected = layout.whole_columns(changed(layout, board, step)) & layout.undecided(board);
    for stone in layout.stones(board, affected) {
        let fits = |shape: Cells<N>| {
            let shaded = board.shaded | shape;
            layout.columns(shape).all(|(_, column)| (shaded & column).count() <= layout.fill)
        };
        agree(layout, board, step, &stone, MOST_SHAPES, (fits, "overfill a column"));
    }
}

/// A cell that cannot fall as far as its room's stone, or must fall further, is unshaded.
pub(super) fn equal_fall<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let frame = &layout.frame;
    let affected = layout.whole_columns(changed_if_rigid(layout, board, step));
    for stone in layout.stones(board, affected).filter(|stone| stone.shaded.any()) {
        let Some(falls) = common_falls(layout, board, step, &stone) else { continue };
        let why = |text| stone.why(text).cells(frame.cells(layout.whole_columns(stone.shaded)));
        let own = |index| Falls::of(layout, board, index);
        let misses = |&index: &usize| own(index).and(falls).is_empty();
        let misfits: Cells<N> = stone.undecided().into_iter().filter(misses).collect();
        conclude(layout, step, Shading::clearing(misfits), |so| {
            let clause = Falls::witnesses(layout, board, stone.shaded);
            let would = |index| format!("{} would fall {}", frame.cell(index), own(index));
            let others = Why::list(misfits.into_iter().map(would));
            why(format!("in {stone}, {clause}, but {others}, so {so}"))
        });
    }
}

/// A stone's fall bounds the unshaded cells below each of its cells, and so those above.
pub(super) fn fall_count<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let frame = &layout.frame;
    let affected = layout.whole_columns(changed_if_rigid(layout, board, step));
    for stone in layout.stones(board, affected & board.shaded) {
        let Some(falls) = common_falls(layout, board, step, &stone) else { continue };
        for index in stone.shaded {
            let [above, below] = above_and_below(layout, index);
            let sides = [("above", above, falls.turned_over(layout)), ("below", below, falls)];
            for (side, part, allowed) in sides {
                let (now, rest) = (Falls::within(board, part), part & layout.undecided(board));
                let (fact, bound, count) = if now.least == allowed.most {
                    (Shading::shading(rest), "at most", allowed.most)
                } else if now.most == allowed.least {
                    (Shading::clearing(rest), "at least", allowed.least)
                } else {
                    continue;
                };
                conclude(layout, step, fact, |so| {
                    let (clause, cell) =
                        (Falls::witnesses(layout, board, stone.shaded), frame.cell(index));
                    let text = format!(
                        "in {stone}, {clause}, which leaves {bound} {count} unshaded {side} {cell}, \
                         so {so}"
                    );
                    stone.why(text).cells(frame.cells(part))
                });
            }
        }
    }
}

/// The falls that a stone's shaded cells share. If there is none, it reports the contradiction.
fn common_falls<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
    stone: &Stone<N>,
) -> Option<Falls> {
    let falls = Falls::of_all(layout, board, stone.shaded);
    if falls.is_empty() {
        let clause = || Falls::witnesses(layout, board, stone.shaded);
        step.clash(|| stone.why(format!("the stone of {stone} would break: {}", clause())));
        return None;
    }
    Some(falls)
}
