//! How far a cell or a stone can fall, by what is known of its columns, and what follows from that.

use hapax_kit::{Cell, Cells, Shading, Why};

use super::changes::{Step, changed_if_rigid, conclude};
use crate::layout::{Layout, Stone};

/// The cells of a column on either side of one of them.
fn above_and_below<const N: usize>(layout: &Layout<N>, index: usize) -> [Cells<N>; 2] {
    let column = layout.frame.column(layout.frame.cell(index).column);
    let from_here = column & layout.frame.all() << index;
    [column - from_here, from_here - Cells::one(index)]
}

/// A range of falls, both ends included.
#[derive(Clone, Copy)]
pub(super) struct Falls {
    pub least: isize,
    pub most: isize,
}

impl Falls {
    /// The falls of a cell if it is shaded: the unshaded cells below it, or those that a column
    /// has less those above it.
    #[inline]
    pub fn of<const N: usize>(layout: &Layout<N>, board: &Shading<N>, index: usize) -> Self {
        let [above, below] = above_and_below(layout, index);
        Self::within(board, below).and(Self::within(board, above).turned_over(layout))
    }

    /// The falls that some shaded cells can all have. Those in one stack have the same.
    pub fn of_all<const N: usize>(layout: &Layout<N>, board: &Shading<N>, cells: Cells<N>) -> Self {
        let any = Self { least: 0, most: isize::MAX };
        let feet = cells - layout.frame.up(cells);
        feet.into_iter().fold(any, |falls, index| falls.and(Self::of(layout, board, index)))
    }

    /// How many of `cells` can be unshaded.
    #[inline]
    pub fn within<const N: usize>(board: &Shading<N>, cells: Cells<N>) -> Self {
        let (least, most) = ((cells & board.unshaded).count(), (cells - board.shaded).count());
        Self { least: least as isize, most: most as isize }
    }

    /// The counts of unshaded cells on the other side of a cell.
    #[inline]
    pub fn turned_over<const N: usize>(self, layout: &Layout<N>) -> Self {
        let unshaded = (layout.frame.size().height() - layout.fill) as isize;
        Self { least: unshaded - self.most, most: unshaded - self.least }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }
}

/// The shaded cell that best bounds a stone's fall from one side, and the bound with its cause:
/// "falls at most 1 (4 of 5 unshaded cells are above it)".
fn witness<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    shaded: Cells<N>,
    at_most: bool,
) -> (Cell, String) {
    let falls = |index| Falls::of(layout, board, index);
    let tightness = |&index: &usize| if at_most { falls(index).most } else { -falls(index).least };
    let index = shaded.into_iter().min_by_key(tightness).unwrap_or(0);
    let [above, below] = above_and_below(layout, index).map(|part| Falls::within(board, part));
    let (Falls { least, most }, all) = (falls(index), layout.frame.size().height() - layout.fill);
    let cause = match at_most {
        true if below.most == 0 => "all below it is shaded".to_owned(),
        true if most == below.most => format!("only {most} below it can be unshaded"),
        true => format!("it has {} of {all} unshaded cells above it", above.least),
        false if least == below.least => format!("it has {least} unshaded below it"),
        false if above.most == 0 => "all above it is shaded".to_owned(),
        false => format!("only {} of {all} unshaded cells fit above it", above.most),
    };
    let bound = match at_most {
        true if most <= 0 => "cannot fall".to_owned(),
        true => format!("falls at most {most}"),
        false => format!("falls at least {least}"),
    };
    (layout.frame.cell(index), format!("{bound} ({cause})"))
}

/// Says why the shaded cells of the `stone` so named cannot fall as one.
pub(super) fn breaking<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    shaded: Cells<N>,
    stone: &str,
) -> String {
    let [(slow, most), (fast, least)] =
        [true, false].map(|at_most| witness(layout, board, shaded, at_most));
    // A cell that is at odds with itself shows only that its column is miscounted.
    if slow == fast {
        let share = Why::count(layout.fill, "shaded cell");
        return format!("column {} could not have exactly {share}", slow.column + 1);
    }
    format!("{stone} would break: {slow} {most}, but {fast} {least}")
}

/// A cell that cannot fall as far as its room's stone, or must fall further, is unshaded.
pub(super) fn equal_fall<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let affected = layout.whole_columns(changed_if_rigid(layout, board, step));
    for stone in layout.stones(board, affected).filter(|stone| stone.shaded.any()) {
        let Some(falls) = common_falls(layout, board, step, &stone) else { continue };
        let misses = |&index: &usize| Falls::of(layout, board, index).and(falls).is_empty();
        let misfits: Cells<N> = stone.undecided().into_iter().filter(misses).collect();
        step.each(misfits, Shading::clearing, |index| {
            let (cell, with_it) = (layout.frame.cell(index), stone.shaded | Cells::one(index));
            let breaking = breaking(layout, board, with_it, "its room's stone");
            Why::new(format!("{cell} is unshaded, or {breaking}"))
                .cells(layout.frame.cells(stone.shaded))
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
            for (side, part, allowed) in
                [("above", above, falls.turned_over(layout)), ("below", below, falls)]
            {
                let (now, rest) = (Falls::within(board, part), part - board.known());
                let (fact, bound, count) = if now.least == allowed.most {
                    (Shading::shading(rest), "at most", allowed.most)
                } else if now.most == allowed.least {
                    (Shading::clearing(rest), "at least", allowed.least)
                } else {
                    continue;
                };
                conclude(layout, step, fact, |so| {
                    let at_most = fact.shaded.any() == (side == "below");
                    let ((other, fall), cell) =
                        (witness(layout, board, stone.shaded, at_most), frame.cell(index));
                    let text = format!(
                        "{other} {fall}, so {cell} in its stone has {bound} {count} unshaded {side} it: {so}"
                    );
                    Why::new(text).cells(frame.cells(part))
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
        let text = || breaking(layout, board, stone.shaded, &format!("the stone of {stone}"));
        step.clash(|| stone.why(text()));
        return None;
    }
    Some(falls)
}
