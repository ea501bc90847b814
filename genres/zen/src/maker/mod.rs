//! Proposes gardens to the engine.
//!
//! A plain garden starts with every mark shown, so repair only mends its looks. A sparse one starts
//! with the few marks that it may keep, and repair moves rocks and marks until the rules finish it:
//! at first true to a raking, and at `hard` and `expert` then freely.
//! A garden of rocks alone has its rocks moved in the same way, and then steered until it takes what-ifs.

mod drift;
mod flaw;
mod looks;
mod order;
mod plan;
mod rocks_only;
mod sample;
mod site;
mod sparse;

use hapax_kit::{
    Cells, Draft, Error, Limits, Logic, Maker, Plan, Random, Result, Settings, Size, Sketch, Tier,
    count,
};

use self::drift::{drifted, settled};
use self::flaw::UNACCEPTABLE;
use self::looks::need;
pub use self::order::GardenMaker;
use self::order::{Answer, Mode, Sample};
use self::sample::Raking;
use self::site::{Site, one_of};
pub use self::sparse::is_sparse;
use self::sparse::{LONGEST_SMALL, is_small};
use crate::board::{Board, marked};
use crate::garden::{Garden, Printed};
use crate::ground::Ground;
use crate::puzzle::Zen;
use crate::way::Mark;

pub(crate) const SIDES: std::ops::RangeInclusive<usize> = 5..=12;

impl<const N: usize> GardenMaker<N> {
    /// The garden of a raking. A sparse one keeps the marks in `shown`, and adds any that it may.
    #[inline(never)]
    fn raked(
        &self,
        raking: &Raking<N>,
        shown: Cells<N>,
        tier: Tier,
        random: &mut Random,
    ) -> Garden<N> {
        let ground = Ground::new(self.site.frame, raking.rocks, raking.walkable);
        // With every mark shown, repair has nothing to solve and judges by the flaw alone.
        if self.mode != Mode::Sparse {
            return Garden { ground, marks: raking.picture };
        }
        let mut shown = (shown | self.site.pinned) & ground.sand;
        // What-ifs will do the work of one mark.
        for _ in shown.count()..self.allowance(tier) + usize::from(tier == Tier::Fiendish) {
            shown |= one_of(ground.sand - shown, random).unwrap_or_default();
        }
        Garden { ground, marks: raking.picture.map(|cells| cells & shown) }
    }

    /// Moves a mark to where the rules stuck, or rakes again there or where the looks are at fault.
    /// Gives the squares that are then to show their marks, if anything changed.
    fn rework(
        &self,
        raking: &mut Raking<N>,
        shown: Cells<N>,
        [open, ugly]: [Cells<N>; 2],
        tier: Tier,
        random: &mut Random,
    ) -> Option<Cells<N>> {
        let movable = (shown - self.site.pinned).when(open.any());
        if movable.any() && random.chance(1, 2) {
            return Some((shown - one_of(movable, random)?) | one_of(open, random)?);
        }
        let (before, aim) = (raking.picture, if open.any() { open } else { ugly });
        let anywhere = aim.is_empty() || random.chance(1, 6);
        let spot = one_of(if anywhere { marked(&raking.picture) } else { aim }, random)?;
        raking.rework(&self.site_for(tier), spot, random);
        (raking.picture != before).then_some(shown)
    }
}

impl<const N: usize> Maker for GardenMaker<N> {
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
            site.tries /= 4;
        }
        if mode == Mode::RocksOnly {
            site.rock_count = site.rock_count.max(size.area() * rocks_only::ROCKS / 100);
        }
        let islands = settings.switch("islands")? || site.has_islands();
        Ok(Self { site, mode, islands, is_sketched: sketch.is_some() })
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .unless("sparse", self.mode == Mode::Sparse, false)
            .unless("rocks-only", self.mode == Mode::RocksOnly, false)
            .unless("islands", self.islands, false)
    }

    fn offers(&self, tier: Tier) -> Result<()> {
        let is_offered = tier == Tier::Fiendish && is_small(self.site.frame.size());
        match self.mode == Mode::RocksOnly && !is_offered {
            true => Err(Error::unfilled(format!(
                "gardens of rocks alone are fiendish, and go up to \
                 {LONGEST_SMALL}x{LONGEST_SMALL}; for {tier} at {}, order `sparse`",
                self.site.frame.size()
            ))),
            false => Ok(()),
        }
    }

    fn plan(&self, tier: Tier) -> Plan {
        plan::plan(self.mode, self.site.frame.size(), self.is_sketched, tier)
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Sample<N>> {
        let site = &self.site_for(tier);
        let walkable = if self.islands { site.with_islands(random) } else { site.walkable };
        let raking = Raking::new(site, walkable, random);
        if self.mode == Mode::RocksOnly {
            return rocks_only::counted(site, raking.rocks, walkable);
        }
        // Drift that fails leaves nothing, but a raking can always be finished with more marks.
        // Easier rules miss too many impossible gardens, and what-ifs could finish one whose looks
        // nobody has judged.
        let drifts = self.mode == Mode::Sparse && matches!(tier, Tier::Hard | Tier::Expert);
        let may_drift = drifts && !self.is_sketched && random.chance(7, 8);
        let logic = self.raked(&raking, Cells::NONE, tier, random);
        Some(Draft { logic, answer: Answer::Raked { raking, may_drift } })
    }

    fn nudge(
        &self,
        draft: &mut Sample<N>,
        stuck: &Board<N>,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        let (shown, faults) = (draft.logic.marked(), self.faults(draft, tier));
        let garden = match &mut draft.answer {
            Answer::Counted { .. } => {
                let rocks = rocks_only::changed(&self.site, &draft.logic.ground, random);
                let walkable = draft.logic.ground.walkable;
                let next = rocks.and_then(|rocks| rocks_only::counted(&self.site, rocks, walkable));
                return next.map(|next| *draft = next).is_some();
            }
            Answer::Raked { raking, may_drift }
                if !(*may_drift && faults.sum == 0 && random.chance(1, 50)) =>
            {
                let shown =
                    self.rework(raking, shown, [stuck.undecided(), faults.sand], tier, random);
                shown.map(|shown| self.raked(raking, shown, tier, random))
            }
            answer => {
                *answer = Answer::Drifting([Cells::NONE; 6]);
                drifted(&self.site, &draft.logic, stuck, random)
            }
        };
        garden.map(|garden| draft.logic = garden).is_some()
    }

    fn review(&self, draft: &mut Sample<N>, stuck: &Board<N>, tier: Tier) -> Option<u32> {
        let Answer::Drifting(picture) = &mut draft.answer else { return None };
        *picture = settled(stuck);
        let is_impossible = stuck.undecided().is_empty()
            && count(&draft.logic.puzzle(), Limits::up_to(1)).solutions != Some(1);
        Some(self.flaw(draft, tier) + (UNACCEPTABLE * usize::from(is_impossible)) as u32)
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
                ranked.push((first.has(index), welcome, clue));
            }
        }
        ranked.sort_unstable();
        list.extend(ranked.iter().rev().map(|&(.., clue)| clue));
    }

    fn flaw(&self, draft: &Sample<N>, tier: Tier) -> u32 {
        self.flaw_of(draft, tier)
    }
}
