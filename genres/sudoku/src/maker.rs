//! Fills a grid, draws regions and cages round it, and offers its digits as givens.

use std::sync::Arc;

use hapax_kit::digits::{Board, HasHouses, Sampler, generated_side};
use hapax_kit::search::Search;
use hapax_kit::{
    Cell, Draft, Error, Genre, Grid, Logic, Maker, Plan, Random, Result, Settings, Size, Sketch,
    Symmetry, Tier,
};

use crate::layout::Layout;
use crate::logic::{Orbit, Prepared};
use crate::puzzle::{Boxes, Sudoku};
use crate::{shapes, sparse};

/// The patterns that givens can have, the default first.
pub(crate) const SYMMETRIES: &[(&str, Symmetry)] = &[
    ("half-turn", Symmetry::HALF_TURN),
    ("quarter-turn", Symmetry::QUARTER_TURN),
    ("mirror", Symmetry::MIRROR),
    ("diagonal", Symmetry::TRANSPOSE),
    ("none", Symmetry::NONE),
];

/// By tier, how often a cage is meant to have two cells, three, and so on.
const CAGE_SIZES: [&[usize]; 5] =
    [&[80, 20], &[70, 27, 3], &[55, 33, 10, 2], &[40, 38, 17, 5], &[35, 38, 20, 7]];

pub struct Setter {
    /// What every puzzle shows, under which the grid is filled.
    base: Prepared,
    sampler: Sampler<Search<Sudoku>>,
    settings: Settings,
    /// Whether the grid is small, and has nothing but its boxes to heed.
    is_free: bool,
    draws_regions: bool,
    draws_cages: bool,
    /// The cells that hold a given whatever else does.
    pinned: Vec<Cell>,
    /// The other cells that may, in the groups that the symmetry ties together.
    orbits: Vec<Vec<Cell>>,
    /// The cells of the setter's pattern whose digits are left open.
    pattern: Vec<Cell>,
}

/// The ordered symmetry. A pattern need not have the default one.
fn symmetry_of(settings: &Settings, pattern: Option<&Grid<bool>>) -> Result<Symmetry> {
    let symmetry = settings.choice("symmetry", SYMMETRIES)?;
    match settings.get("symmetry") {
        _ if pattern.is_none_or(|shown| shown.turned(symmetry) == *shown) => Ok(symmetry),
        Some(name) => Err(Error::input(format!("the pattern lacks the symmetry `{name}`"))),
        None => Ok(Symmetry::NONE),
    }
}

impl Maker for Setter {
    type Logic = Prepared;
    type Answer = Board;

    fn new(size: Size, settings: &Settings, sketch: Option<&Sketch<Sudoku>>) -> Result<Self> {
        let side = generated_side(size, "sudoku", 4..=16)?;
        let mut base = sketch.map_or_else(|| Sudoku::blank(side), |sketch| sketch.puzzle.clone());
        let pattern = sketch.map_or(Vec::new(), |sketch| sketch.open.clone());
        base.diagonals |= settings.switch("diagonals")?;
        let draws_regions = settings.switch("jigsaw")? && !matches!(base.boxes, Boxes::Jigsaw(_));
        let draws_cages = settings.switch("killer")? && base.cages.is_empty();
        if let Boxes::Regular { height: 1, .. } = base.boxes {
            let refusal = || {
                Error::input(format!(
                    "a {size} grid has no boxes; add --jigsaw, or try 4, 6, 8, 9, 12 or 16"
                ))
            };
            base.boxes = shapes::strips(side).filter(|_| draws_regions).ok_or_else(refusal)?;
        }
        // No filling of the strips from which the regions start also suits the diagonals.
        if side == 5 && draws_regions && base.diagonals {
            return Err(Error::unfilled(
                "regions are not drawn for a 5x5 Sudoku with diagonals; order 6x6, or give your own with --from",
            ));
        }
        let is_blank = base == Sudoku::blank(side);
        let sampler = Sampler::new(Some(&base).filter(|_| sketch.is_some() && !is_blank))?;
        let mut shown = base.givens.map(Option::is_some);
        pattern.iter().for_each(|&cell| shown[cell] = true);
        let symmetry = symmetry_of(settings, Some(&shown).filter(|_| !pattern.is_empty()))?;
        let orbit = |first: Cell| {
            let next = |&cell: &Cell| Some(symmetry.cell(size, cell)).filter(|&next| next != first);
            Vec::from_iter(std::iter::successors(Some(first), next))
        };
        let orbits = size.cells().map(orbit).filter(|cells| cells.iter().min() == cells.first());
        let (pinned, mut orbits): (Vec<_>, Vec<_>) =
            orbits.partition(|cells| cells.iter().any(|&cell| shown[cell]));
        let pinned = pinned.concat();
        if orbits.is_empty() {
            return Err(Error::input(
                "the sketch's givens, with those that the symmetry adds, fill the grid; give fewer, or add --symmetry none",
            ));
        }
        if !pattern.is_empty() || (draws_cages && side <= 9) {
            orbits.clear();
        }
        let is_plain = base.variant() == Settings::default() && !draws_regions && !draws_cages;
        if !pattern.is_empty() && is_plain && side == 9 && pinned.len() < 17 {
            return Err(Error::unfilled(format!(
                "a 9x9 Sudoku needs at least 17 givens, and the pattern has {}",
                pinned.len()
            )));
        }
        let name = SYMMETRIES.iter().find(|named| named.1 == symmetry).map_or("", |named| named.0);
        let settings = base.variant().unless("jigsaw", draws_regions, false).unless(
            "killer",
            draws_cages,
            false,
        );
        let settings = settings.unless("symmetry", name, SYMMETRIES[0].0);
        Ok(Self {
            base: Prepared::new(&base),
            sampler,
            settings,
            is_free: is_blank && side <= 9,
            draws_regions,
            draws_cages,
            pinned,
            orbits,
            pattern,
        })
    }

    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    /// These limits come from long searches that found nothing harder.
    fn offers(&self, tier: Tier) -> Result<()> {
        let has = |name| self.settings.get(name).is_some();
        let hardest = match self.size().width() {
            4 if has("killer") => Tier::Medium,
            4 if has("jigsaw") && has("diagonals") => Tier::Hard,
            4 => Tier::Easy,
            5 if !has("killer") => Tier::Expert,
            _ => Tier::Fiendish,
        };
        let size = self.size();
        let cause = format!(
            "no {size} Sudoku of this kind is known to be harder than {hardest}; order a larger size"
        );
        if tier <= hardest { Ok(()) } else { Err(Error::unfilled(cause)) }
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = Plan::new(tier);
        (plan.passes_over, plan.sweep_with) = (0, Tier::Easy);
        plan.carves = !self.orbits.is_empty() && !self.samples_givens(tier);
        if self.orbits.is_empty() {
            // The cages or the pattern's digits are all that can change.
            (plan.attempts, plan.steers, plan.peaks) = (200, 0, 1);
            (plan.repairs, plan.stall, plan.heat) = (2_000, 200, 8);
            plan.insistence = 10;
        } else if self.draws_cages {
            (plan.repairs, plan.heat, plan.repair_with, plan.repair_is_optional) =
                (200, 8, Tier::Easy, true);
        } else if self.samples_givens(tier) {
            (plan.attempts, plan.steers) = (10_000, 0);
        }
        plan
    }

    fn sample(&self, tier: Tier, random: &mut Random) -> Option<Draft<Prepared, Board>> {
        let answer = match self.base.layout.shape.boxes {
            Boxes::Regular { width, height } if self.is_free => {
                shapes::digits(width, height, random)
            }
            _ => self.sampler.sample(self.base.houses(), random),
        };
        let mut draft = Draft { answer: answer?, logic: self.base.clone() };
        if self.draws_regions || self.draws_cages {
            let mut shape = self.base.layout.shape.clone();
            if self.draws_regions {
                shape.boxes = shapes::jigsaw(&shape.boxes, &draft.answer, random)?;
            }
            let loose = self.size().cells().filter(|_| self.draws_cages).collect();
            self.cage(&mut draft, shape, loose, tier, random);
        }
        let shown = match self.samples_givens(tier) {
            true => {
                sparse::givens(draft.logic.houses(), &draft.answer, &self.orbits, random).collect()
            }
            false => self.pinned.clone(),
        };
        shown.into_iter().for_each(|cell| draft.logic.show(Orbit::of(&[cell], &draft.answer)));
        Some(draft)
    }

    /// Cuts the cages round an open cell afresh, or else fills the grid anew without a few of the givens.
    fn nudge(
        &self,
        draft: &mut Draft<Prepared, Board>,
        stuck: &Board,
        tier: Tier,
        random: &mut Random,
    ) -> bool {
        if !self.draws_cages {
            for _ in 0..1 + random.below(3) {
                draft.logic.hide(Orbit::of(
                    &[self.pattern[random.below(self.pattern.len())]],
                    &draft.answer,
                ));
            }
            let answer = match draft.logic.layout.shape.cages.is_empty() {
                true => draft.logic.houses().fill(draft.logic.start(), random),
                false => self.sampler.sample(draft.logic.houses(), random),
            };
            let Some(answer) = answer.filter(|answer| *answer != draft.answer) else {
                return false;
            };
            self.pattern.iter().for_each(|&cell| draft.logic.show(Orbit::of(&[cell], &answer)));
            draft.answer = answer;
            return true;
        }
        let (size, mut shape) = (self.size(), draft.logic.layout.shape.clone());
        let open = Vec::from_iter(size.cells().filter(|&cell| stuck[cell].is_open()));
        let centre =
            random.pick(&open).copied().unwrap_or_else(|| size.cell(random.below(size.area())));
        let near =
            Vec::from_iter(size.neighbours(centre).filter(|_| random.chance(2, 3)).chain([centre]));
        let cut =
            shape.cages.extract_if(.., |cage| cage.cells.iter().any(|cell| near.contains(cell)));
        let loose = cut.flat_map(|cage| cage.cells).collect();
        self.cage(draft, shape, loose, tier, random);
        true
    }

    fn clues(
        &self,
        draft: &Draft<Prepared, Board>,
        tier: Tier,
        random: &mut Random,
        list: &mut Vec<Orbit>,
    ) {
        if !self.samples_givens(tier) {
            list.extend(self.orbits.iter().map(|cells| Orbit::of(cells, &draft.answer)));
            random.shuffle(list);
        }
    }

    /// A cage of one cell is a given in disguise, and published killers have hardly any.
    fn flaw(&self, draft: &Draft<Prepared, Board>, _: Tier) -> u32 {
        let cages = &draft.logic.layout.shape.cages;
        let single = cages.iter().filter(|cage| self.draws_cages && cage.cells.len() == 1);
        8 * single.count().saturating_sub(1 + self.size().area() / 60) as u32
    }
}

impl Setter {
    fn size(&self) -> Size {
        self.base.houses().size()
    }

    /// Whether a sample comes with its givens, rather than leave them to carving.
    fn samples_givens(&self, tier: Tier) -> bool {
        let is_small = self.size().width() <= sparse::LARGEST;
        tier > Tier::Easy
            && is_small
            && !self.orbits.is_empty()
            && self.settings.get("killer").is_none()
    }

    /// Lays a draft out as `shape`, with new cages for the `loose` cells.
    fn cage(
        &self,
        draft: &mut Draft<Prepared, Board>,
        mut shape: Sudoku,
        loose: Vec<Cell>,
        tier: Tier,
        random: &mut Random,
    ) {
        let weights = CAGE_SIZES[tier as usize];
        shape.cages.extend(shapes::cages(self.size(), loose, &draft.answer, weights, random));
        shape.cages.sort_unstable();
        draft.logic.layout = Arc::new(Layout::new(&shape));
    }
}
