//! Making Kurotto: what an order asks for, how the engine should go about it, and what looks right.
//!
//! A draft has a number in every circle. Repair reshapes its blocks, and now and then its circles,
//! until the rules finish it; carving then blanks a few of the numbers that they can spare.

use super::Kurotto;
use super::board::{Board, Layout};
use super::counter::Search;
use super::logic::Clue;
use super::pattern::Pattern;
use crate::engine::{self, Counter, Limits, Maker, Plan, Random, Settings, Sketch, Tier, Verdict};
use crate::grid::{Cells, Size};
use crate::{Error, Result};

/// The sides of the grids that can be generated.
const SIDES: std::ops::RangeInclusive<usize> = 6..=17;

/// The circles, and the shaded cells of the answer.
pub(super) type Draft<const N: usize> = engine::Draft<Layout<N>, Cells<N>>;

/// The maker of one order.
pub(crate) struct Setter<const N: usize> {
    pub(super) pattern: Pattern,
    /// The circles and numbers that are pinned; without a sketch, an empty grid.
    pub(super) sketch: Layout<N>,
    /// The search for a shading that meets the sketch's numbers.
    pub(super) search: Search<N>,
}

impl<const N: usize> Setter<N> {
    pub(super) fn is_themed(&self) -> bool {
        self.sketch.circles.any()
    }

    /// The cells with their images in the pattern.
    pub(super) fn images(&self, cells: Cells<N>) -> Cells<N> {
        self.pattern.complete(self.sketch.frame.size(), cells)
    }

    /// How many circles a puzzle of a tier usually has among so many cells.
    pub(super) fn usual_circles(cells: usize, tier: Tier) -> usize {
        cells * [30, 26, 25, 24, 23][tier as usize] / 100
    }

    /// Writes into each circle what it touches. Gives `false` if that is not what the sketch says.
    pub(super) fn renumber(&self, draft: &mut Draft<N>, circles: Cells<N>) -> bool {
        let answer = Board::shading(draft.answer);
        circles.into_iter().all(|at| {
            let held = draft.logic.circle(&answer, at).held as u16;
            draft.logic.place(at, Some(held));
            self.sketch.label(at).is_none_or(|typed| typed == held)
        })
    }
}

impl<const N: usize> Maker for Setter<N> {
    type Logic = Layout<N>;
    type Answer = Cells<N>;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Kurotto>>) -> Result<Self> {
        if !SIDES.contains(&size.width()) || !SIDES.contains(&size.height()) {
            let (least, most) = SIDES.into_inner();
            return Err(Error::input(format!(
                "kurotto is generated from {least}x{least} to {most}x{most}, not at {size}"
            )));
        }
        let drawn = sketch.map_or_else(|| Kurotto::new(size, []), |s| Ok(s.puzzle.clone()))?;
        let usual = if drawn.circles().count() > 0 { Pattern::Free } else { Pattern::default() };
        let pattern = Pattern::read(settings)?.unwrap_or(usual);
        if !pattern.allows(size) {
            return Err(Error::input(format!(
                "quarter-turn symmetry needs a square grid, not {size}; half-turn and mirror fit any"
            )));
        }
        let mut sketch = Layout::of(&drawn);
        sketch.circles = pattern.complete(size, sketch.circles);
        let pinned = engine::Logic::puzzle(&sketch);
        let limits = Limits { budget: Limits::BUDGET / 20, ..Limits::up_to(1) };
        if engine::count(&pinned, limits).verdict() == Verdict::NoSolution {
            return Err(Error::unfilled(
                "no shading meets the sketch's numbers; write `o` for some of them",
            ));
        }
        Ok(Self { pattern, sketch, search: Search::new(&pinned) })
    }

    /// A sketch has another default, so with one the symmetry is always spelt out.
    fn settings(&self) -> Settings {
        match self.pattern == Pattern::default() && !self.is_themed() {
            true => Settings::default(),
            false => Settings::default().with(Pattern::OPTION.name, self.pattern.name()),
        }
    }

    fn plan(&self, tier: Tier) -> Plan {
        let area = self.sketch.frame.size().area() as u32;
        Plan {
            attempts: 300,
            repairs: 10 as u32 * area,
            stall: 100 as u32 * area / 100,
            heat: 0 as u32,
            steers: 0 as u32,
            repair_with: Tier::ALL[4],
            ..Plan::new(tier)
        }
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<N>> {
        self.first_draft(tier, random)
    }

    fn nudge(
        &self,
        draft: &mut Draft<N>,
        stuck: &Board<N>,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        self.alter(draft, stuck, tier, random)
    }

    fn clues(&self, draft: &Draft<N>, _: Tier, random: &mut Random, list: &mut Vec<Clue>) {
        let layout = &draft.logic;
        let spare = layout.numbered - self.sketch.numbered;
        list.extend(spare.into_iter().map(|at| layout.clue(at)));
        random.shuffle(list);
        list.truncate(list.len() * 100 / 100);
    }

    fn flaw(&self, draft: &Draft<N>, tier: Tier) -> u32 {
        let layout = &draft.logic;
        let area = layout.frame.size().area();
        let numbers =
            (layout.numbered - self.sketch.numbered).into_iter().map(|at| layout.number(at));
        let zeros = numbers.clone().filter(|&number| number == 0).count();
        let excess: usize = numbers.map(|number| number.saturating_sub(10)).sum();
        let crowd = layout.circles.count().saturating_sub(Self::usual_circles(area, tier) + 3);
        let pale = (area * 33 / 100).saturating_sub(draft.answer.count());
        (4 * zeros.saturating_sub(1 + area / 150) + excess + 4 * crowd + pale) as u32
    }
}
