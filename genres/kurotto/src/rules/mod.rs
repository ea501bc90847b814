//! The deductions of Kurotto.
//!
//! They speak of numbered circles. A circle's *group* is the blocks that it touches, its *exits* the
//! unknown cells beside it or its group, its *sides* the neighbours that are or may be shaded, and its
//! *space* all such cells that are connected to it. A circle that has its number is left to
//! `circle-full`.

mod easy;
mod expert;
mod hard;
mod medium;

use hapax_kit::{Cells, Rule, Shading, Why};

use super::board::{Circle, Layout};

type Step<'a, const N: usize> = hapax_kit::Step<'a, Layout<N>>;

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
                "Of two circles that may share blocks, the larger needs room for the difference away from the smaller.",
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
                "clear-way",
                "A block that must grow large shades the cells that it needs to get past smaller numbers.",
                hard::clear_way,
            ),
            Rule::new(
                "circle-shapes",
                "List the ways to finish a circle that is at most 6 short, and keep what all agree on.",
                expert::circle_shapes,
            ),
        ]
    }
}

/// So many `cells` of `open` must be shaded and connected to the cell `from`.
#[derive(Clone, Copy)]
struct Want<const N: usize> {
    from: usize,
    open: Cells<N>,
    cells: usize,
}

impl<const N: usize> Layout<N> {
    /// The circles whose group or exits have changed since the rule last ran.
    #[inline(always)]
    fn changed(&self, board: &Shading<N>, step: &Step<N>) -> Cells<N> {
        let touching = |since: &Shading<N>| self.touching(board, board.known() - since.known());
        step.since().map_or(self.numbered, touching)
    }

    /// The circles that have an exit.
    #[inline(always)]
    fn unfinished(&self, board: &Shading<N>) -> Cells<N> {
        self.touching(board, self.unknown(board))
    }

    /// The unfinished circles that are near something that has changed since the rule last ran.
    #[inline(always)]
    fn stirred(&self, board: &Shading<N>, step: &Step<N>) -> Cells<N> {
        match step.since() {
            // On a grid of the usual size that is nearly all of them, and not worth finding out.
            Some(since) if N > 2 => {
                self.near(board, (board.known() - since.known()) | self.changed(board, step))
            }
            _ => self.unfinished(board),
        }
    }

    /// The unfinished circles whose rules could look at these cells. No rule looks further than two
    /// cells beyond a circle's number, except along blocks.
    fn near(&self, board: &Shading<N>, cells: Cells<N>) -> Cells<N> {
        let unfinished = self.unfinished(board);
        let (mut reached, _) = self.spread(cells, board.shaded);
        let (mut stirred, mut distance) = (reached & unfinished, 0);
        let (open, mut unmet) = (self.shadeable(board), unfinished - reached);
        loop {
            let rim = self.frame.beside(reached) - reached;
            let met = (rim & unmet).into_iter();
            met.filter(|&at| distance <= self.number(at) + 1).for_each(|at| stirred.insert(at));
            if !rim.meets(open) {
                return stirred;
            }
            (reached, unmet, distance) = (reached | (rim & open), unmet - rim, distance + 1);
        }
    }

    /// Those of the circles that are short of their number.
    #[inline(always)]
    fn short(&self, board: &Shading<N>, among: Cells<N>) -> impl Iterator<Item = Circle<N>> {
        among.into_iter().map(|at| self.circle(board, at)).filter(|circle| circle.short() > 0)
    }

    /// The unknown cells without which a want cannot be met, each with the space that would be left.
    #[inline(always)]
    fn needed(&self, board: &Shading<N>, want: Want<N>) -> impl Iterator<Item = (usize, Cells<N>)> {
        let Want { from, open, cells } = want;
        // A needed cell lies in every part of the space that is large enough.
        let mut suspects =
            self.necks(from, self.space(from, open, cells), open, cells) - board.shaded;
        std::iter::from_fn(move || {
            loop {
                let suspect = suspects.first()?;
                let rest = self.space(from, open - Cells::one(suspect), cells);
                suspects.remove(suspect);
                if rest.count() < cells {
                    return Some((suspect, rest));
                }
                suspects &= rest;
            }
        })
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
