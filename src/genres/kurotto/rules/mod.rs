//! The deductions of Kurotto.
//!
//! They speak of numbered circles. A circle's *group* is the blocks that it touches, its *exits* the
//! unknown cells beside it or its group, its *sides* the neighbours that are or may be shaded, and its
//! *space* all such cells that are connected to it. Only `circle-full` looks at a circle that has its
//! number already.

mod easy;
mod expert;
mod hard;
mod medium;

use super::board::{Board, Circle, Layout};
use crate::engine::{self, Rule, Why};
use crate::grid::Cells;

type Step<'a, const N: usize> = engine::Step<'a, Layout<N>>;

pub(super) const fn table<const N: usize>() -> &'static [Rule<Layout<N>>] {
    &const {
        [
            Rule::new(
                "circle-full",
                "A circle whose blocks make its number is closed off by unshaded cells.",
                easy::circle_full,
            ),
            Rule::new(
                "only-exit",
                "A circle that is short, and can grow through only one cell, shades it.",
                easy::only_exit,
            ),
            Rule::new(
                "exit-overflow",
                "A cell is unshaded if the blocks that it would join take a circle past its number.",
                easy::exit_overflow,
            ),
            Rule::new(
                "exact-space",
                "A circle that can reach just its number of cells shades them all.",
                easy::exact_space,
            ),
            Rule::new(
                "needed-cell",
                "A cell is shaded if without it a circle could not reach its number of cells.",
                medium::needed_cell,
            ),
            Rule::new(
                "no-fit",
                "A cell is unshaded if it would leave a circle short, with every way on too large.",
                medium::no_fit,
            ),
            Rule::new(
                "larger-twin",
                "Of two circles, the larger needs a block that the smaller does not touch.",
                hard::larger_twin,
            ),
            Rule::new(
                "capped-sides",
                "A circle's side is shaded if smaller numbers or lack of room keep its other sides too small.",
                hard::capped_sides,
            ),
            Rule::new(
                "small-neighbour",
                "A block that must grow large keeps away from circles with smaller numbers.",
                hard::small_neighbour,
            ),
            Rule::new(
                "circle-shapes",
                "List the ways to finish a circle that is at most 4 short, and keep what all agree on.",
                expert::circle_shapes,
            ),
            Rule::new(
                "circle-pair",
                "List the ways to finish two circles together, at most 6 short in all.",
                expert::circle_pair,
            ),
        ]
    }
}

impl<const N: usize> Layout<N> {
    /// The circles whose group or exits have changed since the rule last ran.
    #[inline(always)]
    fn changed(&self, board: &Board<N>, step: &Step<N>) -> Cells<N> {
        let touching = |since: &Board<N>| self.touching(board, board.known() - since.known());
        step.since().map_or(self.numbered, touching)
    }

    /// The circles that have an exit.
    #[inline(always)]
    fn unfinished(&self, board: &Board<N>) -> Cells<N> {
        self.touching(board, self.unknown(board))
    }

    /// Those of the circles that are short of their number.
    #[inline(always)]
    fn short(&self, board: &Board<N>, among: Cells<N>) -> impl Iterator<Item = Circle<N>> {
        among.into_iter().map(|at| self.circle(board, at)).filter(|circle| circle.short() > 0)
    }

    /// A reason that opens with a circle: "the 3 at R2C4", and then `rest`.
    fn why(&self, circle: &Circle<N>, rest: impl AsRef<str>) -> Why {
        let text = format!("{} {}", self.clue(circle.at), rest.as_ref());
        Why::new(text).clue(self.frame.cell(circle.at)).cells(self.frame.cells(circle.group))
    }
}

/// "needs 2 more cells"
fn needs<const N: usize>(circle: &Circle<N>) -> String {
    let noun = if circle.held == 0 { "shaded cell" } else { "more cell" };
    format!("needs {}", Why::count(circle.short(), noun))
}
