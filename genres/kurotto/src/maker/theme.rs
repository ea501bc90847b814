//! A setter's sketch: the circles and numbers that are pinned, and the shadings that they allow.

use hapax_kit::{
    Cells, Counter, Error, Limits, Logic, Random, Result, Shading, Verdict, count, random_solution,
};

use crate::board::Layout;
use crate::counter::Search;
use crate::pattern::Pattern;
use crate::puzzle::{Kurotto, SHADED};

/// How far from a sketch's circles their blocks can be counted on to reach.
const REACH: usize = 2;

/// A sketch, which may be an empty grid.
pub(super) struct Theme<const N: usize> {
    pub sketch: Layout<N>,
    /// The cells next to the sketch, where another circle would blur it.
    pub halo: Cells<N>,
    /// The cells so far from the sketch that they need circles of their own.
    pub open_ground: Cells<N>,
    search: Search<N>,
    /// The shaded cells of one way to meet the sketch's numbers.
    proof: Cells<N>,
}

impl<const N: usize> Theme<N> {
    /// Completes a drawing to the pattern, and makes sure that its numbers can be met.
    pub fn new(drawn: &Kurotto, pattern: Pattern) -> Result<Self> {
        let mut sketch = Layout::of(drawn);
        let frame = sketch.frame;
        sketch.circles = pattern.complete(frame.size(), sketch.circles);
        let pinned = sketch.puzzle();
        let counted = count(&pinned, Limits::up_to(1).with_budget(Limits::BUDGET / 8));
        let Some(solution) = counted.pictures.first() else {
            let cause = match counted.verdict() {
                Verdict::NoSolution => "no shading meets the sketch's numbers",
                _ => "the search for a shading that meets the sketch's numbers gave up",
            };
            return Err(Error::unfilled(format!("{cause}; write `o` in place of some of them")));
        };
        Ok(Self {
            halo: frame.around(sketch.circles),
            open_ground: frame.all() - frame.grow(sketch.circles, frame.all(), REACH, usize::MAX),
            search: Search::new(&pinned),
            proof: frame.select(solution, |&symbol| symbol == SHADED),
            sketch,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.sketch.circles.is_empty()
    }

    /// The largest number that the setter typed, or 0.
    pub fn largest(&self) -> usize {
        self.sketch.numbered.into_iter().map(|at| self.sketch.number(at)).max().unwrap_or(0)
    }

    /// The blocks of the sketch's numbers, with their rims: random ones, if some turn up soon.
    pub fn shade(&self, random: &mut Random) -> Shading<N> {
        let found = self.sketch.numbered.any().then(|| random_solution(&self.search, random));
        let shaded = found.flatten().map_or(self.proof, |node| node.board.shaded);
        let (counted, rim) = self.sketch.spread(self.sketch.numbered, shaded);
        Shading { shaded: counted & shaded, unshaded: rim }
    }
}
