//! Making Kurotto: what an order asks for, and how the engine should go about it.
//!
//! A draft starts with a number in every circle. Repair reshapes its blocks until the rules finish it,
//! and carving then blanks some of the numbers that they can spare.

mod nudge;
mod sample;
mod theme;

use std::ops::RangeInclusive;

use hapax_kit::{
    Cells, Error, Limits, Logic, Maker, Plan, Random, Result, Settings, Shading, Size, Sketch,
    Tier, Verdict, count,
};

use self::theme::Theme;
use super::Kurotto;
use super::board::Layout;
use super::logic::Clue;
use super::pattern::Pattern;

/// The sides of the grids that can be generated.
pub(crate) const SIDES: RangeInclusive<usize> = 6..=32;

/// A solved board.
#[derive(Clone)]
pub(crate) struct Answer<const N: usize> {
    pub(super) shaded: Cells<N>,
    /// The largest number that suits this puzzle. Setters' puzzles differ widely in that.
    largest: usize,
}

type Draft<const N: usize> = hapax_kit::Draft<Layout<N>, Answer<N>>;

/// The maker of one order.
pub(crate) struct Setter<const N: usize> {
    size: Size,
    pattern: Pattern,
    theme: Theme<N>,
}

impl<const N: usize> Setter<N> {
    /// The cells with their images in the pattern.
    pub(super) fn images(&self, cells: Cells<N>) -> Cells<N> {
        self.pattern.complete(self.size, cells)
    }

    /// How many circles of its own the maker usually adds. Harder rules get by with fewer.
    pub(super) fn usual_circles(&self, tier: Tier) -> usize {
        let percent = [31, 28, 27, 24, 26][tier as usize];
        // Past the usual sizes repair is slow, and a few more circles spare it most of its work.
        let percent = percent + if self.size.area() > 17 * 17 { 4 } else { 0 };
        self.theme.open_ground.count() * percent / 100
    }

    /// Writes into circles what they touch. Gives `None` if that is not what the sketch says.
    pub(super) fn renumber(&self, draft: &mut Draft<N>, circles: Cells<N>) -> Option<()> {
        let (layout, answer) = (&mut draft.logic, Shading::shading(draft.answer.shaded));
        let with_sides = layout.frame.beside(layout.frame.all() - layout.circles);
        for at in circles {
            let held = layout.circle(&answer, at).held as u16;
            match self.theme.sketch.label(at) {
                Some(typed) => (typed == held).then_some(())?,
                None => layout.place(at, with_sides.has(at).then_some(held)),
            }
        }
        answer.shaded.any().then_some(())
    }

    /// The flaw in the circles that the maker added: too many, or too near the sketch.
    fn clutter(&self, layout: &Layout<N>, tier: Tier) -> usize {
        let (added, area) = (layout.circles - self.theme.sketch.circles, self.size.area());
        let slack = if self.theme.is_empty() { 3 + area / 40 } else { 0 };
        let surplus = added.count().saturating_sub(self.usual_circles(tier) + slack);
        // One circle is a larger part of a small picture.
        (400 / area).clamp(1, 3) * (surplus + (added & self.theme.halo).count())
    }

    /// The maker's own numbers that are zeros, and those that are too large.
    pub(super) fn dull_numbers(&self, draft: &Draft<N>) -> (Cells<N>, Cells<N>) {
        let layout = &draft.logic;
        let own = layout.numbered - self.theme.sketch.numbered;
        let large = own.into_iter().filter(|&at| layout.number(at) > draft.answer.largest);
        (own - layout.frame.beside(draft.answer.shaded), large.collect())
    }
}

impl<const N: usize> Maker for Setter<N> {
    type Logic = Layout<N>;
    type Answer = Answer<N>;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Kurotto>>) -> Result<Self> {
        size.require_sides(SIDES, "kurotto")?;
        let drawn = sketch.map_or_else(|| Kurotto::new(size, []), |s| Ok(s.puzzle.clone()))?;
        let usual = if drawn.circles().count() > 0 { Pattern::Free } else { Pattern::default() };
        let pattern = Pattern::read(settings)?.unwrap_or(usual);
        if !pattern.allows(size) {
            return Err(Error::input(format!(
                "quarter-turn symmetry needs a square grid, not {size}; half-turn and mirror fit any"
            )));
        }
        Ok(Self { size, pattern, theme: Theme::new(&drawn, pattern)? })
    }

    /// A sketch has another default, so with one the symmetry is always spelt out.
    fn settings(&self) -> Settings {
        match self.pattern == Pattern::default() && self.theme.is_empty() {
            true => Settings::default(),
            false => Settings::default().with(Pattern::OPTION.name, self.pattern.name()),
        }
    }

    fn plan(&self, tier: Tier) -> Plan {
        let area = self.size.area() as u32;
        // A sample's time grows with about the cube of the area.
        let usual = [2_000, 1_200, 600, 200, 80][tier as usize];
        let attempts = (usual * 1_000_000 / area.pow(3)).clamp(12, 3 * usual);
        let mut plan = Plan::new(tier);
        plan.attempts = attempts;
        plan.repairs = 30 * area;
        plan.stall = 2 * area;
        plan.heat = 3;
        plan.repair_with = Tier::Expert;
        plan.steers = 0;
        plan.strictness = 1 + attempts / 100;
        if self.theme.is_empty() {
            return plan;
        }
        // A sketch gets a longer search, which bears with more and more added circles.
        let attempts = (attempts / 2).max(40);
        (plan.attempts, plan.stall, plan.strictness) = (attempts, 4 * area, (attempts / 80).max(1));
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<N>> {
        self.first_draft(tier, random)
    }

    fn nudge(
        &self,
        draft: &mut Draft<N>,
        stuck: &Shading<N>,
        _: Tier,
        random: &mut Random,
    ) -> bool {
        self.alter(draft, stuck, random).is_some()
    }

    fn resume(&self, draft: &Draft<N>, stuck: &Shading<N>) -> Option<Shading<N>> {
        let unshaded = (stuck.unshaded - draft.answer.shaded) | draft.logic.circles;
        Some(Shading { shaded: stuck.shaded & draft.answer.shaded, unshaded })
    }

    fn clues(&self, draft: &Draft<N>, tier: Tier, random: &mut Random, list: &mut Vec<Clue>) {
        let (layout, sketch) = (&draft.logic, &self.theme.sketch);
        let may_go = self.pattern == Pattern::Free && !self.theme.is_empty();
        let added = (layout.circles - sketch.circles).when(may_go);
        let numbers = layout.numbered - sketch.numbered - added;
        list.extend(numbers.into_iter().map(|at| layout.clue(at)));
        random.shuffle(list);
        if tier < Tier::Fiendish {
            // Blanking every number that could go would leave more blank circles than setters use.
            list.truncate(list.len() * 3 / 5);
        }
        let whole = |at| Clue::Circle(layout.frame.cell(at), layout.label(at));
        list.extend(added.into_iter().map(whole));
        if tier == Tier::Fiendish {
            keep_dispensable(layout, list);
        }
    }

    fn flaw(&self, draft: &Draft<N>, tier: Tier) -> u32 {
        let (layout, answer, area) = (&draft.logic, &draft.answer, self.size.area());
        let (zeros, large) = self.dull_numbers(draft);
        // A zero opens an easy puzzle, but repair would gladly strew them everywhere.
        let zeros = zeros.count().saturating_sub(1 + area / 128 + usize::from(tier == Tier::Easy));
        let excess: usize = large.into_iter().map(|at| layout.number(at) - answer.largest).sum();
        let pallor =
            ((area - layout.circles.count()) * 2 / 5).saturating_sub(answer.shaded.count());
        (12 * zeros + 2 * excess + pallor + self.clutter(layout, tier)) as u32
    }
}

/// Cuts a list down to clues that can all go and leave one solution. What-ifs are slow to find that a
/// clue is needed, and a count is quick.
fn keep_dispensable<const N: usize>(layout: &Layout<N>, clues: &mut Vec<Clue>) {
    let limits = Limits::default().with_budget(Limits::BUDGET / 1_000);
    let mut rest = layout.clone();
    clues.retain(|&clue| {
        rest.hide(clue);
        let unique = count(&rest.puzzle(), limits).verdict() == Verdict::Unique;
        if !unique {
            rest.show(clue);
        }
        unique
    });
}
