//! A first draft: circles in a pattern, and blocks grown between them.

use super::board::{Board, Layout};
use super::maker::{Draft, Setter};
use crate::engine::{Counter, Random, Tier};
use crate::grid::{Cells, Side};

/// The most guesses that go into shading round a sketch's numbers.
const GUESSES: usize = 2_000;

impl<const N: usize> Setter<N> {
    pub(super) fn first_draft(&self, tier: Tier, random: &mut Random) -> Option<Draft<N>> {
        let mut logic = self.sketch.clone();
        if !self.is_themed() {
            logic.circles = self.scatter(tier, random);
        }
        let fixed = self.meet_numbers(random)?;
        let answer = grow_blocks(&logic, fixed, random);
        let (circles, mut draft) = (logic.circles, Draft { logic, answer });
        self.renumber(&mut draft, circles).then_some(draft)
    }

    /// Lays circles as a setter would: one small motif, repeated evenly over the grid.
    fn scatter(&self, tier: Tier, random: &mut Random) -> Cells<N> {
        let frame = &self.sketch.frame;
        let wanted = Self::usual_circles(frame.size().area(), tier);
        let motif = random.below(3);
        let mut circles = Cells::NONE;
        while circles.count() + 1 < wanted {
            // The emptiest parts of the grid come first, so that no cell is far from a circle.
            let clear = frame.all() - circles - frame.beside(circles);
            let remote = frame.all() - frame.around(circles);
            let Some(first) = random.cell(remote).or_else(|| random.cell(clear)) else { break };
            let first = Cells::one(first);
            let next = match motif {
                0 => Cells::NONE,
                1 => frame.corners(first),
                _ => frame.beside(first),
            };
            let second = random.cell(next & clear).map_or(Cells::NONE, Cells::one);
            circles |= self.images(first | second);
        }
        circles
    }

    /// A random way to finish the sketch's numbered circles, if one turns up soon.
    fn meet_numbers(&self, random: &mut Random) -> Option<Board<N>> {
        let mut failures = Default::default();
        let mut nodes = vec![self.search.root(&mut failures)?];
        for _ in 0..GUESSES {
            let node = nodes.pop()?;
            if node.growing.is_empty() {
                return Some(node.board);
            }
            let (cell, shaded) = (self.search.choose(&node, &mut failures)?, random.chance(1, 2));
            for answer in [shaded, !shaded] {
                let mut next = node.clone();
                if self.search.take(&mut next, cell, answer, &mut failures) {
                    nodes.push(next);
                }
            }
        }
        None
    }
}

/// Shades cells beside circles and blocks, in a random order, while no number grows large.
fn grow_blocks<const N: usize>(
    layout: &Layout<N>,
    mut board: Board<N>,
    random: &mut Random,
) -> Cells<N> {
    let frame = &layout.frame;
    let largest = 4 + random.below(4);
    board.unshaded |= layout.circles;
    while let Some(cell) = random.cell(frame.beside(layout.circles | board.shaded) - board.known())
    {
        let grown = board.with_shaded(Cells::one(cell));
        let (_, rim) = layout.spread(Cells::one(cell), board.shaded);
        let fits = |at| layout.circle(&grown, at).held <= largest;
        if (rim & layout.circles).into_iter().all(fits) && !random.chance(10, 100) {
            board = grown;
        } else {
            board.unshaded.insert(cell);
        }
    }
    board.shaded
}
