//! Samples Latin squares, and offers their signs and givens in a mix like that of published puzzles.

use hapax_kit::digits::{Board, Given, Sampler, generated_side};
use hapax_kit::search::Search;
use hapax_kit::{
    Cell, Draft, Grid, Logic, Maker, Plan, Random, Result, Settings, Size, Sketch, Tier,
};

use crate::prepared::{Clue, Prepared};
use crate::puzzle::Futoshiki;

const SMALLEST: usize = 4;
const LARGEST: usize = 9;
/// Of a hundred clues on offer, how many are givens. This leaves about the mix of published puzzles.
const GIVENS: usize = 22;

/// The sampler of one order.
pub struct Setter {
    /// What the sketch pins.
    pinned: Prepared,
    /// The cells in which it wants a given.
    wanted: Vec<Cell>,
    sampler: Sampler<Search<Futoshiki>>,
}

impl Maker for Setter {
    type Logic = Prepared;
    type Answer = Board;

    fn new(size: Size, _: &Settings, sketch: Option<&Sketch<Futoshiki>>) -> Result<Self> {
        generated_side(size, "futoshiki", SMALLEST..=LARGEST)?;
        let (blank, drawn) = (
            Futoshiki::new(Grid::filled(size, None), Vec::new()),
            sketch.map(|sketch| &sketch.puzzle),
        );
        Ok(Self {
            pinned: Prepared::new(drawn.unwrap_or(&blank)),
            wanted: sketch.map_or(Vec::new(), |sketch| sketch.open.clone()),
            sampler: Sampler::new(drawn)?,
        })
    }

    fn plan(&self, tier: Tier) -> Plan {
        let mut plan = Plan::new(tier);
        plan.sweep_with = Tier::Medium;
        // A fresh square is cheap, and likelier to need the tier than one with a clue put back.
        (plan.steers, plan.passes_over) = (0, 0);
        plan
    }

    fn sample(&self, _: Tier, random: &mut Random) -> Option<Draft<Prepared, Board>> {
        let (answer, mut logic) =
            (self.sampler.sample(&self.pinned.houses, random)?, self.pinned.clone());
        for &cell in &self.wanted {
            logic.givens.show(Given { cell, digit: answer[cell].least() as u16 });
        }
        Some(Draft { logic, answer })
    }

    fn clues(
        &self,
        draft: &Draft<Prepared, Board>,
        _: Tier,
        random: &mut Random,
        list: &mut Vec<Clue>,
    ) {
        let givens = self.pinned.givens.unshown(&self.pinned.houses, &draft.answer);
        let givens = givens.filter(|given| !self.wanted.contains(&given.cell)).map(Clue::Given);
        let mut kinds = [self.pinned.unshown_signs(&draft.answer), givens.collect()];
        while kinds.iter().any(|kind| !kind.is_empty()) {
            let is_given =
                kinds[0].is_empty() || (!kinds[1].is_empty() && random.chance(GIVENS, 100));
            let kind = &mut kinds[usize::from(is_given)];
            list.push(kind.swap_remove(random.below(kind.len())));
        }
    }

    /// With hardly a sign, it would be just a Latin square.
    fn flaw(&self, draft: &Draft<Prepared, Board>, _: Tier) -> u32 {
        (self.pinned.houses.scale().side() - 1).saturating_sub(draft.logic.signs.len()) as u32
    }
}
