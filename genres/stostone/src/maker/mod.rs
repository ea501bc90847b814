//! The sampler and its repair moves. Stones come first, laid so that they fall right; rooms are
//! grown round them; and repair moves walls through the unshaded cells, which keeps the answer.

mod looks;
mod sketch;
mod stones;
mod variant;
mod walls;

use hapax_kit::{
    Cells, Error, Frame, Genre, Maker, Plan, Random, Result, RoomNumber, Rooms, Settings, Shading,
    Size, Sketch, Tier, Token,
};

use self::sketch::Theme;
use self::variant::{Draft, SIDES, Variant};
use crate::layout::Layout;
use crate::puzzle::{DropRule, StoStone};

/// Makes the puzzles of one size and variant.
pub struct Setter<const N: usize> {
    variant: Variant<N>,
    theme: Option<Theme<N>>,
}

/// The options in one spelling, without those at their default.
pub(super) fn settings(size: Size, drop: DropRule, fill: usize, numberless: bool) -> Settings {
    let usual = drop == DropRule::Silt || 2 * fill == size.height();
    Settings::default()
        .unless("drop", drop, DropRule::Stone)
        .unless("fill", fill, if usual { fill } else { 0 })
        .unless("numberless", numberless, false)
}

/// The drop and the fill of an order. What it leaves out comes from its sketch.
fn read_drop(
    size: Size,
    settings: &Settings,
    drawn: Option<&StoStone>,
) -> Result<(DropRule, usize)> {
    let drop = settings.read("drop", DropRule::read)?.or(drawn.map(|puzzle| puzzle.drop));
    let (drop, height) = (drop.unwrap_or_default(), size.height());
    let ordered = settings.read("fill", Token::number)?.map(usize::from);
    if drop == DropRule::Silt {
        let refusal = Error::input("nothing falls in silt, so it takes no fill");
        return if ordered.is_some() { Err(refusal) } else { Ok((drop, 0)) };
    }
    let drawn = drawn.map(|puzzle| puzzle.fill).filter(|&fill| fill > 0);
    match ordered.or(drawn).unwrap_or(height / 2) {
        fill if (1..height).contains(&fill) => Ok((drop, fill)),
        fill => Err(Error::input(format!(
            "a grid of {height} rows takes a fill of 1 to {}, not {fill}",
            height - 1
        ))),
    }
}

impl<const N: usize> Setter<N> {
    /// The cells whose walls are the setter's.
    fn pinned(&self) -> Cells<N> {
        self.theme.as_ref().map_or(Cells::NONE, |theme| theme.pinned)
    }
}

impl<const N: usize> Maker for Setter<N> {
    type Logic = Layout<N>;
    type Answer = Cells<N>;

    const IS_LAYOUT: bool = true;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<StoStone>>) -> Result<Self> {
        size.require_sides(SIDES, "stostone")?;
        size.require_area(StoStone::MOST_GENERATED, "stostone")?;
        let (drop, fill) = read_drop(size, settings, sketch.map(|sketch| &sketch.puzzle))?;
        let numberless = settings.switch("numberless")?;
        // With no numbers to lean on, repair must move stones too, as it does on a sketch's ground.
        let rooms = Rooms::joined(size, |_, _| true);
        let blank = Sketch::new(StoStone { rooms, drop, fill }, size.cells().collect());
        let sketch = sketch.or(numberless.then_some(&blank));
        let variant = Variant { frame: Frame::new(size), drop, fill, numberless };
        let theme = sketch.map(|sketch| Theme::new(&variant, sketch)).transpose()?;
        Ok(Self { variant, theme })
    }

    fn settings(&self) -> Settings {
        let Variant { frame, drop, fill, numberless } = self.variant;
        settings(frame.size(), drop, fill, numberless)
    }

    fn plan(&self, tier: Tier) -> Plan {
        let area = self.variant.frame.size().area() as u32;
        let mut plan = Plan::new(tier);
        let cells_to_try = [60_000, 60_000, 40_000, 20_000, 20_000][tier as usize];
        plan.attempts = if area < 50 { 3 * cells_to_try / area } else { cells_to_try / area };
        plan.repairs = 10 * area;
        plan.stall = (10 + area * area / 160).min(2 * area);
        let (is_huge, is_usual) = (self.variant.is_huge(), area <= 128);
        // Where there are no numbers to take, or no columns to give one back, the layout must need the tier.
        plan.peaks = u32::from(self.variant.numberless || self.variant.drop == DropRule::Silt);
        // Elsewhere, taking numbers away makes a layout harder at far less cost than the dearer rules.
        // A giant is carved only locally, which seldom does.
        plan.repair_with = match plan.peaks {
            0 if is_usual && self.theme.is_none() => Tier::Medium,
            0 if is_huge => Tier::Expert,
            _ => Tier::Hard,
        };
        let insists = plan.peaks > 0 || (tier < Tier::Fiendish && !is_huge);
        plan.insistence = if insists { 12 } else { 0 };
        plan.walks = if is_usual && !insists { 5 * area } else { 0 };
        (plan.sweep_with, plan.steers, plan.strictness) = (Tier::Medium, 0, 4);
        plan.is_local = is_huge && self.theme.is_none() && !insists;
        // On a large grid some corner is sure to stick until a setback is allowed.
        plan.heat = if plan.is_local || (tier == Tier::Easy && !is_usual) { 3 } else { 0 };
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<N>> {
        if let Some(theme) = &self.theme {
            return theme.sample(&self.variant, self.variant.mean_size(tier), random);
        }
        let shaded = stones::lay(&self.variant, self.variant.mean_size(tier), random);
        let mut rooms: Vec<_> = self.variant.frame.pieces(shaded).collect();
        walls::grow(&self.variant.frame, &mut rooms, self.variant.frame.all() - shaded, random);
        Some(self.variant.numbered(rooms, shaded))
    }

    fn nudge(
        &self,
        draft: &mut Draft<N>,
        stuck: &Shading<N>,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        draft.logic.edited = Cells::NONE;
        let doubtful = Some(draft.logic.undecided(stuck))
            .filter(Cells::any)
            .unwrap_or(self.variant.frame.all());
        match &self.theme {
            Some(theme) if doubtful.within(theme.pinned) || random.chance(1, 4) => theme
                .move_stones(&self.variant, draft, doubtful, self.variant.mean_size(tier), random)
                .is_some(),
            _ if self.variant.is_huge() && random.chance(1, 2) => {
                walls::tighten(draft, doubtful - self.pinned(), random).is_some()
            }
            _ => walls::shift(draft, doubtful, self.pinned(), random).is_some(),
        }
    }

    /// A giant board is too dear to solve again for each wall that moves.
    fn resume(&self, _: &Draft<N>, stuck: &Shading<N>) -> Option<Shading<N>> {
        (self.variant.is_huge() && self.theme.is_none()).then_some(*stuck)
    }

    fn clues(&self, draft: &Draft<N>, _: Tier, random: &mut Random, list: &mut Vec<RoomNumber>) {
        if self.variant.numberless {
            return;
        }
        let given = self.theme.as_ref().map_or(Cells::NONE, |theme| theme.numbered);
        let is_free = |clue: &RoomNumber| !draft.logic.rooms[clue.room].cells.meets(given);
        list.extend(draft.logic.numbers(draft.answer).filter(is_free));
        random.shuffle(list);
        // One number stays pinned, so that a numberless puzzle comes only when it is ordered. That of a
        // room which its stone fills also gives the reader a start.
        let is_full = |clue: &RoomNumber| draft.logic.rooms[clue.room].cells.within(draft.answer);
        if given.is_empty() && !list.is_empty() {
            list.remove(list.iter().position(is_full).unwrap_or(0));
        }
    }

    fn flaw(&self, draft: &Draft<N>, tier: Tier) -> u32 {
        // Among a giant's many rooms, a few odd ones do not show.
        let tolerated =
            if self.variant.is_huge() { self.variant.frame.size().area() / 20 } else { 0 };
        looks::of_rooms(&self.variant, draft, self.pinned(), self.variant.mean_size(tier))
            .saturating_sub(tolerated) as u32
    }
}
