//! Proposes gardens to the engine.
//!
//! A plain garden starts with every mark shown, so repair only mends its looks. A sparse one starts
//! with the few marks that it may keep, and repair moves rocks and marks until the rules finish it.
//! The barest gardens, which take what-ifs, start from scattered rocks that leave few pictures.

mod looks;
mod sample;
mod scatter;
mod site;

use std::cmp::Reverse;

use self::looks::{Picture, Taste, need};
use self::sample::Raking;
use self::scatter::Scatter;
use self::site::Site;
use super::Zen;
use super::board::Board;
use super::ground::Ground;
use super::logic::{Garden, Printed};
use super::way::Mark;
use crate::engine::{Draft, Genre, Maker, Plan, Random, RuleSet, Settings, Sketch, Tier, grade};
use crate::grid::{Cells, Size};
use crate::{Error, Result};

const SIDES: std::ops::RangeInclusive<usize> = 5..=12;
/// Beyond this side, scattered rocks hardly ever leave a picture.
const LONGEST_SMALL: usize = 8;
/// A flaw that the engine never comes to bear, and that outweighs all that rules can leave open.
const RUINOUS: usize = 1_000;
/// What one fault of looks weighs against the marks that the rules leave open.
const FAULT: usize = 8;

/// The marks that a sparse garden aims at. A large garden is harder to thin out.
fn sparse_marks(size: Size, tier: Tier) -> usize {
    let in_64_squares = if is_small(size) { [13, 9, 6, 5, 3] } else { [13, 10, 8, 7, 5] };
    (in_64_squares[tier as usize] * size.area()).div_ceil(64)
}

fn is_small(size: Size) -> bool {
    size.width().max(size.height()) <= LONGEST_SMALL
}

/// Whether a garden has no more marks than a sparse one of its tier under the default rules.
pub fn is_sparse(zen: &Zen) -> bool {
    let tier = grade(zen, &RuleSet::standard::<Zen>()).ok().and_then(|grade| grade.tier());
    zen.marks().count() <= sparse_marks(zen.size(), tier.unwrap_or(Tier::Fiendish))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Plain,
    Sparse,
    RocksOnly,
}

pub struct Gardener<const N: usize> {
    site: Site<N>,
    mode: Mode,
    islands: bool,
    is_sketched: bool,
}

#[derive(Clone, Debug)]
pub enum Answer<const N: usize> {
    Raked(Raking<N>),
    Scattered(Scatter<N>),
}

impl<const N: usize> Answer<N> {
    fn picture(&self) -> &Picture<N> {
        match self {
            Self::Raked(raking) => &raking.picture,
            Self::Scattered(scatter) => &scatter.picture,
        }
    }
}

type Sample<const N: usize> = Draft<Garden<N>, Answer<N>>;

impl<const N: usize> Gardener<N> {
    /// The most marks that a finished garden may print.
    fn allowance(&self, tier: Tier) -> usize {
        let size = self.site.frame.size();
        match self.mode {
            Mode::Plain => size.area(),
            Mode::Sparse => sparse_marks(size, tier) + self.site.pinned.count(),
            Mode::RocksOnly => 0,
        }
    }

    fn scatters(&self, tier: Tier) -> bool {
        let is_barest = match self.mode {
            Mode::Plain => false,
            Mode::Sparse => !self.is_sketched,
            Mode::RocksOnly => true,
        };
        is_barest && tier == Tier::Fiendish && is_small(self.site.frame.size())
    }

    /// The garden of an answer. A sparse one keeps the marks in `shown`, and adds any that it may.
    fn garden(
        &self,
        answer: &Answer<N>,
        shown: Cells<N>,
        tier: Tier,
        random: &mut Random,
    ) -> Garden<N> {
        let (rocks, walkable) = match answer {
            Answer::Raked(raking) => (raking.rocks, raking.walkable),
            Answer::Scattered(scatter) => (scatter.rocks, scatter.walkable),
        };
        let ground = Ground::new(self.site.frame, rocks, walkable);
        let shown = match (answer, self.mode) {
            (Answer::Raked(_), Mode::Sparse) => {
                let mut shown = (shown | self.site.pinned) & ground.sand;
                for _ in shown.count()..self.allowance(tier.min(Tier::Expert)) {
                    random.cell(ground.sand - shown).into_iter().for_each(|at| shown.insert(at));
                }
                shown
            }
            (Answer::Scattered(Scatter { pictures: 1, .. }), Mode::RocksOnly) => Cells::NONE,
            // With every mark shown, repair has nothing to solve and judges by the flaw alone.
            _ => ground.sand,
        };
        Garden { ground, marks: answer.picture().map(|cells| cells & shown) }
    }

    /// The flaw of printing more marks than the allowance, or of rocks that would need more.
    fn wordiness(&self, draft: &Sample<N>, tier: Tier) -> usize {
        let (marked, allowance) = (draft.logic.marked(), self.allowance(tier));
        let is_carved = marked != draft.logic.ground.sand;
        let excess = if is_carved { marked.count().saturating_sub(allowance) } else { 0 };
        match draft.answer {
            Answer::Raked(_) if is_small(self.site.frame.size()) => 5 * FAULT * excess,
            Answer::Raked(_) => 3 * excess,
            // A mark tells about three pictures apart.
            Answer::Scattered(Scatter { pictures, .. }) => {
                let rivals = (pictures as usize).saturating_sub(1 + 2 * allowance);
                RUINOUS * (excess + rivals.min(1)) + FAULT * rivals
            }
        }
    }

    /// Rakes part of a garden again, mostly where the rules stuck. Says whether that changed it.
    fn rework(&self, raking: &mut Raking<N>, open: Cells<N>, random: &mut Random) -> bool {
        let before = raking.picture;
        let anywhere = open.is_empty() || random.chance(1, 4);
        if let Some(spot) = random.cell(if anywhere { raking.raked() } else { open }) {
            raking.rework(&self.site, spot, random);
        }
        raking.picture != before
    }
}

impl<const N: usize> Maker for Gardener<N> {
    type Logic = Garden<N>;
    type Answer = Answer<N>;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Zen>>) -> Result<Self> {
        size.require_sides(SIDES, "zen")?;
        let mode = match (settings.switch("rocks-only")?, settings.switch("sparse")?) {
            (true, _) => Mode::RocksOnly,
            (_, true) => Mode::Sparse,
            _ => Mode::Plain,
        };
        let mut site = Site::new(size, sketch)?;
        if mode == Mode::RocksOnly && site.pinned.any() {
            return Err(Error::unfilled(
                "the sketch has marks; take them out, or order `sparse` in place of `rocks-only`",
            ));
        }
        if mode != Mode::Plain {
            // A rock does the work of a mark, and many quick changes beat a few careful ones.
            site.rock_count += 1;
            site.tries = site.tries * 3 / 5;
        }
        let drawn = site.islands(site.walkable).any();
        Ok(Self {
            site,
            mode,
            islands: settings.switch("islands")? || drawn,
            is_sketched: sketch.is_some(),
        })
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .unless("sparse", self.mode == Mode::Sparse, false)
            .unless("rocks-only", self.mode == Mode::RocksOnly, false)
            .unless("islands", self.islands, false)
    }

    fn offers(&self, tier: Tier) -> Result<()> {
        match self.mode == Mode::RocksOnly && !self.scatters(tier) {
            true => Err(Error::unfilled(format!(
                "gardens of rocks alone are fiendish, and go up to \
                 {LONGEST_SMALL}x{LONGEST_SMALL}; for {tier} at {}, order `sparse`",
                self.site.frame.size()
            ))),
            false => Ok(()),
        }
    }

    fn plan(&self, tier: Tier) -> Plan {
        let (size, mut plan) = (self.site.frame.size(), Plan::new(tier));
        let area = size.area() as u32;
        match tier {
            Tier::Easy => plan.essential = &["follow-arrows"],
            Tier::Expert => plan.passes_over = 1,
            Tier::Fiendish => (plan.carve_with, plan.sweep_with) = (Tier::Expert, Tier::Expert),
            _ => {}
        }
        plan.long_shots = self.scatters(tier);
        if self.scatters(tier) {
            (plan.attempts, plan.strictness, plan.steers) = (10_000, 1_000, 0);
            (plan.repairs, plan.stall) = (1_000, 100);
        } else if self.mode == Mode::Sparse {
            (plan.attempts, plan.strictness) = (if is_small(size) { 100 } else { 40 }, 1);
            (plan.repairs, plan.stall, plan.heat) = (3_000, 1_000, 12);
            (plan.repair_with, plan.repair_is_optional) = (Tier::Expert, true);
            plan.passes_over = 0;
            if tier == Tier::Expert && is_small(size) {
                // So few marks are reached soonest by short, hot climbs that seek the tier as they go.
                (plan.repairs, plan.stall, plan.heat, plan.steers) = (1_400, 1_400, 75, 1);
                (plan.peaks, plan.insistence) = (1, 10);
            }
        } else {
            (plan.attempts, plan.repairs) = ((25_000 / area).min(600), area * area / 10 + 100);
            plan.strictness = if self.is_sketched { 1 } else { 1_024 / area };
        }
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Sample<N>> {
        let site = &self.site;
        let walkable = if self.islands { site.with_islands(random) } else { site.walkable };
        let answer = match self.scatters(tier) {
            true => Answer::Scattered(Scatter::new(site, walkable, random)?),
            false => Answer::Raked(Raking::new(site, walkable, random)),
        };
        Some(Draft { logic: self.garden(&answer, Cells::NONE, tier, random), answer })
    }

    fn nudge(
        &self,
        draft: &mut Sample<N>,
        stuck: &Board<N>,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        let (mut shown, open) = (draft.logic.marked(), stuck.undecided());
        let loose = (shown - self.site.pinned).when(self.mode == Mode::Sparse && open.any());
        let mark_moves = if tier == Tier::Expert { 3 } else { 5 };
        let changed = match &mut draft.answer {
            Answer::Scattered(scatter) => {
                scatter.shifted(&self.site, random).map(|shifted| *scatter = shifted).is_some()
            }
            Answer::Raked(_) if loose.any() && random.chance(mark_moves, 10) => {
                random.cell(loose).into_iter().for_each(|old| shown.remove(old));
                random.cell(open).map(|new| shown.insert(new)).is_some()
            }
            Answer::Raked(raking) => self.rework(raking, open, random),
        };
        if changed {
            draft.logic = self.garden(&draft.answer, shown, tier, random);
        }
        changed
    }

    fn clues(&self, draft: &Sample<N>, _: Tier, random: &mut Random, list: &mut Vec<Printed>) {
        let (ground, shown) = (&draft.logic.ground, draft.logic.marked());
        let offered = (ground.sand - self.site.pinned).when(self.mode != Mode::RocksOnly);
        let first = shown.when(self.mode == Mode::Sparse);
        let mut ranked = Vec::with_capacity(offered.count());
        for (mark, &cells) in Mark::ALL.into_iter().zip(draft.answer.picture()) {
            for index in cells & offered {
                let welcome = need(ground, index, mark) * (256 + random.below(256));
                let clue = Printed { cell: ground.cell(index), mark };
                ranked.push((Reverse((first.has(index), welcome, index)), clue));
            }
        }
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        list.extend(ranked.into_iter().map(|(_, clue)| clue));
    }

    fn flaw(&self, draft: &Sample<N>, tier: Tier) -> u32 {
        let (site, ground) = (&self.site, &draft.logic.ground);
        let (turns, leeway, weight) =
            if self.mode == Mode::Plain { (37, 0, 1) } else { (30, 2, FAULT) };
        let taste = Taste { rocks: site.rock_count, turns, leeway, drawn: site.rocks };
        let lacks_island = self.islands && site.islands(ground.walkable).is_empty();
        let flaw = weight * taste.faults(ground, draft.answer.picture())
            + self.wordiness(draft, tier)
            + RUINOUS * (usize::from(lacks_island) + (site.pinned & ground.rocks).count());
        flaw as u32
    }
}
