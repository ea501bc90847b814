//! What a circle shows when small numbers, or lack of room, limit the block on each of its sides.

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Logic, Shading, Why};

use super::circles::{Demand, Step};
use crate::board::{Circle, Layout};

/// A side is shaded if the circle's other sides cannot make its number.
pub(super) fn capped_sides<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for circle in layout.short(board, layout.affected(board, step)) {
        let sides = Sides::of(layout, board, circle);
        if sides.total() < circle.number {
            step.clash(|| sides.why(None, ", which is too few"));
            continue;
        }
        for (side, _) in sides.needed() {
            let shaded = Shading::shading(Cells::one(side.cell));
            step.conclude(shaded, || {
                sides.why(Some(side), &format!(", so {}", layout.phrase(shaded)))
            });
        }
    }
}

/// A side's block that must grow large cannot touch a smaller number.
pub(super) fn small_neighbour<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let frame = &layout.frame;
    for circle in layout.short(board, layout.affected(board, step)) {
        let sides = Sides::of(layout, board, circle);
        for (side, least) in sides.needed() {
            for exit in side.rim - board.unshaded {
                let mut touched = layout.touching(board, Cells::one(exit)).into_iter();
                let Some(small) = touched.find(|&at| layout.number(at) < least) else { continue };
                step.conclude(Shading::clearing(Cells::one(exit)), || {
                    let (from, exit) = (frame.cell(side.cell), frame.cell(exit));
                    let rest = format!(
                        ", so the block at {from} has {least} or more. {exit} would join it to {}, so it is unshaded",
                        layout.clue(small)
                    );
                    sides.why(Some(side), &rest).clue(frame.cell(small))
                });
            }
        }
    }
}

/// A side's block that must grow large needs room away from all smaller numbers.
pub(super) fn clear_way<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let frame = &layout.frame;
    for circle in layout.short(board, layout.affected(board, step)) {
        let sides = Sides::of(layout, board, circle);
        for (side, least) in
            sides.needed().filter(|&(side, least)| least > 1 && board.shaded.has(side.cell))
        {
            let smaller: Cells<N> =
                layout.numbered.into_iter().filter(|&at| layout.number(at) < least).collect();
            let (blocks, rim) = layout.spread(smaller, board.shaded);
            let open = layout.shadeable(board) - blocks - rim - Cells::one(side.cell);
            let why = |end: String| {
                let from = frame.cell(side.cell);
                sides.why(
                    Some(side),
                    &format!(
                        ", so the block at {from} needs {least}, clear of smaller numbers{end}"
                    ),
                )
            };
            layout.find_room(board, step, Demand { from: side.cell, open, cells: least - 1 }, &why);
        }
    }
}

/// A way out of a circle, and the most that its block can hold.
struct Side<const N: usize> {
    cell: usize,
    /// The cells round its block.
    rim: Cells<N>,
    cap: usize,
    /// The circle whose number sets the cap, unless lack of room does.
    capped_by: Option<usize>,
}

/// The sides of one circle. Those that are already in one block count as one.
struct Sides<'a, const N: usize> {
    layout: &'a Layout<N>,
    circle: Circle<N>,
    sides: ArrayVec<Side<N>, 4>,
}

impl<'a, const N: usize> Sides<'a, N> {
    #[inline]
    fn of(layout: &'a Layout<N>, board: &Shading<N>, circle: Circle<N>) -> Self {
        let (open, mut sides) = (layout.shadeable(board), ArrayVec::new());
        let mut left = layout.frame.beside(Cells::one(circle.at)) & open;
        // Shaded sides go first: an unknown side beside one of them can only add to that block.
        while let Some(cell) = (left & board.shaded).first().or(left.first()) {
            let (block, rim) = layout.spread(Cells::one(cell), board.shaded);
            left -= if board.shaded.has(cell) { block | rim } else { block };
            let touched = (rim & layout.numbered).into_iter();
            let lowest = touched.min_by_key(|&at| layout.number(at)).unwrap_or(circle.at);
            let limit = layout.number(lowest);
            let room = (layout.space(cell, open, limit) | block).count();
            let capped_by = (limit <= room).then_some(lowest);
            sides.push(Side { cell, rim, cap: limit.min(room), capped_by });
        }
        Self { layout, circle, sides }
    }

    fn total(&self) -> usize {
        self.sides.iter().map(|side| side.cap).sum()
    }

    /// Each side that the others leave something to, with the least that its block must hold.
    #[inline]
    fn needed(&self) -> impl Iterator<Item = (&Side<N>, usize)> {
        let total = self.total();
        let least = move |side: &Side<N>| (self.circle.number + side.cap).saturating_sub(total);
        self.sides.iter().map(move |side| (side, least(side))).filter(|&(_, least)| least > 0)
    }

    /// Says what the sides other than `apart` can give, and then `rest`.
    fn why(&self, apart: Option<&Side<N>>, rest: &str) -> Why {
        let (layout, frame) = (self.layout, &self.layout.frame);
        let others = self.sides.iter().filter(|side| apart.is_none_or(|s| s.cell != side.cell));
        let share = |side: &Side<N>| {
            let cause = side
                .capped_by
                .map_or("no more room".to_owned(), |at| format!("see {}", layout.clue(at)));
            format!("{} through {} ({cause})", side.cap, frame.cell(side.cell))
        };
        let (mut gets, name) = (Why::list(others.clone().map(share)), layout.clue(self.circle.at));
        if format!("{name} gets at most {gets}{rest}.").len() > 200 {
            let caps = Vec::from_iter(others.clone().map(|side| side.cap.to_string())).join("+");
            gets = format!("{caps} from its other sides");
        }
        let text = match gets.is_empty() {
            true => format!("has no side for a second block{rest}"),
            false => format!("gets at most {gets}{rest}"),
        };
        let why = layout.why(&self.circle, text);
        why.clues(others.clone().filter_map(|side| Some(frame.cell(side.capped_by?))))
            .cells(others.map(|side| frame.cell(side.cell)))
    }
}
