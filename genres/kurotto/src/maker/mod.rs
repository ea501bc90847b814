//! Making Kurotto: what an order asks for, and how the engine should go about it.
//!
//! A draft starts with a number in every circle. Repair reshapes its blocks until the rules finish it,
//! and carving then blanks some of the numbers that they can spare.

mod nudge;
mod sample;
mod setter;
mod theme;

use std::ops::RangeInclusive;

use hapax_kit::{Error, Genre, Maker, Plan, Random, Result, Settings, Shading, Size, Sketch, Tier};

pub(crate) use self::setter::Setter;
use self::setter::{Answer, Draft};
use self::theme::Theme;
use crate::board::Layout;
use crate::clue::Clue;
use crate::pattern::Pattern;
use crate::puzzle::Kurotto;

/// The sides of the grids that can be generated.
const SIDES: RangeInclusive<usize> = 6..=45;

impl<const N: usize> Maker for Setter<N> {
    type Logic = Layout<N>;
    type Answer = Answer<N>;

    const IS_LAYOUT: bool = true;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Kurotto>>) -> Result<Self> {
        size.require_sides(SIDES, "kurotto")?;
        size.require_area(Kurotto::MOST_GENERATED, "kurotto")?;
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
        // Blanking numbers lifts a medium layout to the tier for less than its rules would cost.
        let is_lifted = match tier {
            Tier::Easy | Tier::Medium => false,
            Tier::Hard => area <= 17 * 17,
            Tier::Expert | Tier::Fiendish => (64..=128).contains(&area) && self.theme.is_empty(),
        };
        plan.repair_with = if is_lifted { Tier::Medium } else { Tier::Expert };
        if is_lifted && tier > Tier::Hard {
            (plan.stall, plan.sweep_with) = (area, Tier::Medium);
        }
        plan.is_local = area > 17 * 17;
        if is_lifted && tier == Tier::Fiendish {
            (plan.repair_with, plan.attempts, plan.walks) = (Tier::Easy, 3 * attempts, 5 * area);
        }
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
        // A zero stays, to give the reader a start.
        if let Some(zero) = list.iter().position(|clue| clue.parts().1 == Some(0)) {
            list.remove(zero);
        }
        if tier < Tier::Fiendish {
            // Blanking every number that could go would leave more blank circles than setters use.
            list.truncate(list.len() * 6 / 10);
        }
        let whole = |at| Clue::Circle(layout.frame.cell(at), layout.label(at));
        list.extend(added.into_iter().map(whole));
    }

    fn flaw(&self, draft: &Draft<N>, tier: Tier) -> u32 {
        let (layout, answer, area) = (&draft.logic, &draft.answer, self.size.area());
        let (zeros, large) = self.dull_numbers(draft);
        // A zero opens an easy puzzle, but repair would gladly strew them everywhere.
        let zeros = zeros.count().saturating_sub(1 + area / 128 + usize::from(tier == Tier::Easy));
        let excess: usize = large.into_iter().map(|at| layout.number(at) - answer.largest).sum();
        let too_few_shaded =
            ((area - layout.circles.count()) * 2 / 5).saturating_sub(answer.shaded.count());
        (12 * zeros + 2 * excess + too_few_shaded + self.clutter(layout, tier)) as u32
    }
}
