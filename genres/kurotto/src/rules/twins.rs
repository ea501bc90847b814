//! What a circle shows beside smaller ones. Blocks that it shares with a smaller circle hold at most
//! that number, so it needs the difference from blocks that keep clear of that circle.

use hapax_kit::{Cells, Shading, Why};

use super::circles::{Demand, Step};
use crate::board::{Circle, Layout};

impl<const N: usize> Layout<N> {
    /// The unfinished circles that would count any of these cells, if it were shaded.
    fn twins(
        &self,
        board: &Shading<N>,
        cells: Cells<N>,
        unfinished: Cells<N>,
    ) -> impl Iterator<Item = Circle<N>> {
        (self.touching(board, cells) & unfinished).into_iter().map(|at| self.circle(board, at))
    }

    /// The smaller circles near enough to share a block with a circle by way of one or two cells.
    fn smaller_near(
        &self,
        board: &Shading<N>,
        larger: &Circle<N>,
    ) -> impl Iterator<Item = Circle<N>> {
        let near = larger.exits | (self.frame.beside(larger.exits) - board.unshaded);
        let smaller =
            self.touching(board, near).into_iter().filter(|&at| self.number(at) < larger.number);
        smaller.map(|at| self.circle(board, at)).filter(|twin| twin.exits.any())
    }

    /// Unshades each of the twins' `exits` that would draw so many cells into their blocks that too
    /// few are left for the demand.
    fn keep_apart(
        &self,
        board: &Shading<N>,
        step: &mut Step<N>,
        exits: Cells<N>,
        demand: Demand<N>,
        why: &dyn Fn(String) -> Why,
    ) {
        let space = self.space(demand.from, demand.open, demand.cells);
        for exit in exits & self.frame.beside(space) {
            let (_, rim) = self.spread(Cells::one(exit), board.shaded);
            let left = self.space(demand.from, demand.open - rim, demand.cells);
            if left.count() < demand.cells {
                step.conclude(Shading::clearing(Cells::one(exit)), || {
                    let (cell, room) = (self.frame.cell(exit), left.count());
                    why(format!(
                        ". Shading {cell} would leave it room for {room}, so {cell} is unshaded"
                    ))
                    .cells(self.frame.cells(left))
                });
            }
        }
    }
}

/// The larger of two circles needs a side that the smaller does not count.
pub(super) fn own_side<const N: usize>(layout: &Layout<N>, board: &Shading<N>, step: &mut Step<N>) {
    let (frame, unfinished) = (&layout.frame, layout.unfinished(board));
    for at in layout.affected(board, step) {
        let sides = frame.beside(Cells::one(at)) - board.unshaded;
        for twin in
            layout.twins(board, sides, unfinished).filter(|twin| twin.number < layout.number(at))
        {
            let own = sides - twin.group - twin.exits;
            let why = |end: String| {
                let needs = format!(
                    "is larger than {}, so it needs a block that does not touch that circle",
                    layout.clue(twin.at)
                );
                layout.why(&layout.circle(board, at), needs + &end).clue(frame.cell(twin.at))
            };
            match own.count() {
                0 => step.clash(|| why(", but has no side for one".into())),
                1 => step.conclude(Shading::shading(own), || {
                    why(format!(
                        ". Its only side for one is {}, so that is shaded",
                        Why::list(frame.cells(own))
                    ))
                }),
                _ => {}
            }
        }
    }
}

/// The larger of two circles needs room for the difference. Blocks of the smaller that can never touch
/// the larger add to that difference.
pub(super) fn larger_twin<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let (frame, unfinished) = (&layout.frame, layout.unfinished(board));
    for larger in layout.short(board, layout.affected(board, step)) {
        let sides = frame.beside(Cells::one(larger.at)) - board.unshaded;
        for twin in layout.twins(board, sides, unfinished - Cells::one(larger.at)) {
            let within_reach = frame.flood(frame.beside(twin.exits) | sides, twin.group);
            let elsewhere = twin.held - within_reach.count();
            let shared = twin.number.saturating_sub(elsewhere);
            if shared >= larger.number {
                continue;
            }
            let (cells, name) = (larger.number - shared, layout.clue(twin.at));
            let why = |end: String| {
                let aside = if elsewhere > 0 {
                    format!(" (which has {elsewhere} elsewhere)")
                } else {
                    String::new()
                };
                let text = format!(
                    "shares at most {shared} with {name}{aside}, so it needs {cells} from blocks clear of that circle{end}"
                );
                layout.why(&larger, text).clue(frame.cell(twin.at)).cells(frame.cells(twin.group))
            };
            let open = layout.shadeable(board) - twin.group - twin.exits;
            layout.find_room(board, step, Demand { from: larger.at, open, cells }, &why);
        }
    }
}

/// A smaller circle does not grow into the room that a larger one needs for the difference.
pub(super) fn twin_bridge<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    for larger in layout.short(board, layout.affected(board, step)) {
        for twin in layout.smaller_near(board, &larger) {
            let demand = difference(layout, board, &larger, &[twin]);
            layout.keep_apart(board, step, twin.exits, demand, &|end| {
                why(layout, &larger, &[twin], end)
            });
        }
    }
}

/// A circle that is larger than two others together needs room for the rest, clear of both.
pub(super) fn two_twins<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    step: &mut Step<N>,
) {
    let mut before = Vec::new();
    for larger in layout.short(board, layout.affected(board, step)) {
        before.clear();
        for second in layout.smaller_near(board, &larger) {
            for &first in before
                .iter()
                .filter(|first: &&Circle<N>| first.number + second.number < larger.number)
            {
                let demand = difference(layout, board, &larger, &[first, second]);
                let why = |end| why(layout, &larger, &[first, second], end);
                layout.find_room(board, step, demand, &why);
                layout.keep_apart(board, step, first.exits | second.exits, demand, &why);
            }
            before.push(second);
        }
    }
}

/// What a circle needs from blocks that touch none of the twins.
fn difference<const N: usize>(
    layout: &Layout<N>,
    board: &Shading<N>,
    larger: &Circle<N>,
    twins: &[Circle<N>],
) -> Demand<N> {
    let open =
        twins.iter().fold(layout.shadeable(board), |open, twin| open - twin.group - twin.exits);
    let shared: usize = twins.iter().map(|twin| twin.number).sum();
    Demand { from: larger.at, open, cells: larger.number - shared }
}

fn why<const N: usize>(
    layout: &Layout<N>,
    larger: &Circle<N>,
    twins: &[Circle<N>],
    end: String,
) -> Why {
    let shared: usize = twins.iter().map(|twin| twin.number).sum();
    let (names, own) =
        (Why::list(twins.iter().map(|twin| layout.clue(twin.at))), larger.number - shared);
    let them = if twins.len() > 1 { "both" } else { "that circle" };
    let text = format!(
        "shares at most {shared} with {names}, so it needs {own} from blocks clear of {them}{end}"
    );
    layout.why(larger, text).clues(twins.iter().map(|twin| layout.frame.cell(twin.at)))
}
