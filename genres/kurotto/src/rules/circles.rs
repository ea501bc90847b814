//! What the rules share: which circles are worth another look, and how a reason names one.

use hapax_kit::{Cells, Shading, Why};

use crate::board::{Circle, Layout};

pub(super) type Step<'a, const N: usize> = hapax_kit::Step<'a, Layout<N>>;

/// How far from a change a hasty run looks for circles.
const NEARBY: usize = 2;

/// So many `cells` of `open` must be shaded and connected to the cell `from`.
#[derive(Clone, Copy)]
pub(super) struct Demand<const N: usize> {
    pub from: usize,
    pub open: Cells<N>,
    pub cells: usize,
}

impl<const N: usize> Layout<N> {
    /// The circles whose group or exits have changed since the rule last ran.
    pub(super) fn changed(&self, board: &Shading<N>, step: &Step<N>) -> Cells<N> {
        let touching = |since: &Shading<N>| self.touching(board, board.known() ^ since.known());
        step.since().map_or(self.numbered, touching)
    }

    /// The circles that have an exit.
    pub(super) fn unfinished(&self, board: &Shading<N>) -> Cells<N> {
        self.touching(board, self.unknown(board))
    }

    /// The unfinished circles that are near something that has changed since the rule last ran.
    pub(super) fn affected(&self, board: &Shading<N>, step: &Step<N>) -> Cells<N> {
        match step.since() {
            // On a grid of the usual size that is nearly all of them, and not worth finding out.
            Some(since) if N > 2 => {
                let changed = (board.known() ^ since.known()) | self.changed(board, step);
                self.near(board, changed, if step.is_hasty() { NEARBY } else { usize::MAX })
            }
            _ => self.unfinished(board),
        }
    }

    /// The unfinished circles whose rules could look at these cells. No rule looks further than two
    /// cells beyond a circle's number, except along blocks.
    pub(super) fn near(&self, board: &Shading<N>, cells: Cells<N>, farthest: usize) -> Cells<N> {
        let unfinished = self.unfinished(board);
        let (mut reached, _) = self.spread(cells, board.shaded);
        let (open, mut affected) = (self.shadeable(board), reached & unfinished);
        for distance in 0..=farthest.min(self.largest + 1) {
            let rim = self.frame.beside(reached) - reached;
            let met = (rim & unfinished).into_iter();
            met.filter(|&at| distance <= self.number(at) + 1).for_each(|at| affected.insert(at));
            if !rim.meets(open) {
                break;
            }
            reached |= rim & open;
        }
        affected
    }

    /// Those of the circles that are short of their number.
    pub(super) fn short(
        &self,
        board: &Shading<N>,
        among: Cells<N>,
    ) -> impl Iterator<Item = Circle<N>> {
        among.into_iter().map(|at| self.circle(board, at)).filter(|circle| circle.short() > 0)
    }

    /// The unknown cells without which a demand cannot be met, each with the space that would be left.
    pub(super) fn needed(
        &self,
        board: &Shading<N>,
        demand: Demand<N>,
    ) -> impl Iterator<Item = (usize, Cells<N>)> {
        let Demand { from, open, cells } = demand;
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

    /// Shades the cells without which there is too little room for a demand. `why` states the demand,
    /// and ends with the words that it is given.
    pub(super) fn find_room(
        &self,
        board: &Shading<N>,
        step: &mut Step<N>,
        demand: Demand<N>,
        why: &dyn Fn(String) -> Why,
    ) {
        let space = self.space(demand.from, demand.open, demand.cells);
        if space.count() < demand.cells {
            return step
                .clash(|| why(", but has too little room".into()).cells(self.frame.cells(space)));
        }
        for (cell, rest) in self.needed(board, demand) {
            step.conclude(Shading::shading(Cells::one(cell)), || {
                let (cell, room) = (
                    self.frame.cell(cell),
                    rest.count() + usize::from(board.shaded.has(demand.from)),
                );
                let end = format!(". Without {cell} it has room for {room}, so {cell} is shaded");
                why(end).cells(self.frame.cells(rest))
            });
        }
    }

    /// A reason that opens with a circle: "the 3 at R2C4", and then `rest`.
    pub(super) fn why(&self, circle: &Circle<N>, rest: impl AsRef<str>) -> Why {
        let text = format!("{} {}", self.clue(circle.at), rest.as_ref());
        Why::new(text).clue(self.frame.cell(circle.at)).cells(self.frame.cells(circle.group))
    }
}

/// "needs 2 more cells"
pub(super) fn needs<const N: usize>(circle: &Circle<N>) -> String {
    let noun = if circle.held == 0 { "shaded cell" } else { "more cell" };
    format!("needs {}", Why::count(circle.short(), noun))
}
