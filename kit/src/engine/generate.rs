//! An order as an endless sequence of puzzles, each of which can be made on its own.

use xxhash_rust::xxh3::xxh3_128;

use super::steer::{Attempt, Goal, Graded};
use super::{
    Genre, Grade, Id, Limits, Logic, Maker, Order, Random, RuleSet, Sketch, Stop, Tier, Verdict,
    count, id, with_width,
};
use crate::grid::{Size, Solution};
use crate::{Error, ErrorKind, Result};

/// A generated puzzle: proved unique, and of the ordered tier.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Made<G> {
    /// The puzzle.
    pub puzzle: G,
    /// Its id.
    pub id: Id,
    /// Its one solution.
    pub solution: Solution,
    /// Its grade.
    pub grade: Grade,
}

/// Makes the puzzles of one order and seed. The puzzle at a place depends on nothing else, so threads,
/// shards and resumed runs all agree.
pub struct Generator<G> {
    source: Box<dyn Source<G>>,
    order: Order,
    seed: u64,
    key: u128,
}

impl<G: Genre> Generator<G> {
    /// Checks the order and prepares it.
    pub fn new(order: &Order, seed: u64, sketch: Option<&Sketch<G>>) -> Result<Self> {
        let names = || G::OPTIONS.iter().map(|option| option.name);
        if let Some((odd, _)) = order.settings.iter().find(|(n, _)| !names().any(|name| name == *n))
        {
            return Err(Error::unknown(&format!("{} option", G::NAME), odd, names()));
        }
        let drawn = sketch.map(|sketch| sketch.puzzle.size());
        let size = order.size.or(drawn).unwrap_or(G::SIZE);
        if let Some(drawn) = drawn.filter(|&drawn| drawn != size) {
            return Err(Error::input(format!(
                "the sketch is {drawn}, but the order is for {size}"
            )));
        }
        let standard = RuleSet::standard::<G>();
        let rules = order.rules.as_ref().unwrap_or(&standard);
        rules.require(G::NAME)?;
        let mut tiers = order.tiers(rules)?;
        let mut order = order.clone();
        if let Some(name) = &order.needs {
            order.needs = rules.rule(name)?.map(|rule| rule.name.to_owned());
        }
        order.size = Some(size);
        order.rules.take_if(|rules| *rules == standard);
        let source: Box<dyn Source<G>> = with_width!(G::WIDTHS, up to G::MOST_GENERATED; size, N => {
            let maker = G::Maker::<N>::new(size, &order.settings, sketch)?;
            maker.offers(tiers[tiers.len() - 1])?;
            tiers.retain(|&tier| maker.offers(tier).is_ok());
            order.tier = Some(tiers[0]).filter(|_| tiers.len() == 1);
            order.settings = maker.settings();
            Box::new(Workshop::new(maker, size, &order, rules, &tiers))
        });
        Ok(Self { source, key: key(&order, sketch), order, seed })
    }

    /// The order in one spelling: its size and tier filled in, and its options at their defaults left out.
    pub fn order(&self) -> &Order {
        &self.order
    }

    /// A hash of the order and the sketch, which with the seed names the sequence.
    pub(crate) fn key(&self) -> u128 {
        self.key
    }

    /// The puzzle at a place in the sequence, from 0. Gives `None` if the attempts ran out there, or if
    /// `stop` was set. Different places can hold the same puzzle on a small grid.
    ///
    /// It also gives `None` where [`Self::try_make`] has an error.
    pub fn make(&self, place: u64, stop: &Stop) -> Option<Made<G>> {
        self.try_make(place, stop).ok().flatten()
    }

    /// The same, with an error if the genre's rules, counter and check disagree about a puzzle.
    pub fn try_make(&self, place: u64, stop: &Stop) -> Result<Option<Made<G>>> {
        self.source.make(&mut Random::new(self.seed, self.key, place), stop, 1)
    }

    /// Whether the first place gives a puzzle within a tenth of the usual attempts.
    pub(crate) fn is_easily_filled(&self) -> bool {
        let made = self.source.make(&mut Random::new(self.seed, self.key, 0), &Stop::default(), 10);
        made.is_ok_and(|made| made.is_some())
    }
}

fn key<G: Genre>(order: &Order, sketch: Option<&Sketch<G>>) -> u128 {
    let options = [
        order.size.map(|size| size.to_string()),
        order.tier.map(|tier| tier.to_string()),
        order.score.map(|score| score.to_string()),
        order.needs.clone(),
        order.rules.as_ref().map(RuleSet::to_toml),
    ];
    let options = options.map(Option::unwrap_or_default).join("\n");
    let mut bytes = format!("{}\n{options}\n{}\n", G::NAME, order.settings).into_bytes();
    if let Some(sketch) = sketch {
        sketch.puzzle.key(&mut bytes);
        bytes.extend(sketch.open.iter().flat_map(|cell| [cell.row as u8, cell.column as u8]));
    }
    xxh3_128(&bytes)
}

/// Hides the width of the bit sets.
trait Source<G>: Send + Sync {
    /// Makes at most the planned attempts, divided by `haste`.
    fn make(&self, random: &mut Random, stop: &Stop, haste: u32) -> Result<Option<Made<G>>>;
}

struct Workshop<M: Maker> {
    maker: M,
    size: Size,
    goals: Vec<Goal<M::Logic>>,
    /// By goal, how many of the ordered scores it can give.
    weights: Vec<usize>,
}

impl<M: Maker> Workshop<M> {
    fn new(maker: M, size: Size, order: &Order, rules: &RuleSet, tiers: &[Tier]) -> Self {
        let needs = order.needs.as_deref();
        let goal = |&tier: &Tier| Goal::new(rules, tier, maker.plan(tier), order.score, needs);
        let weight = |tier: &Tier| order.score.map_or(1, |scores| scores.overlap(tier.scores()));
        let (goals, weights) =
            (tiers.iter().map(goal).collect(), tiers.iter().map(weight).collect());
        Self { maker, size, goals, weights }
    }
}

impl<G: Genre, M: Maker<Logic: Logic<Puzzle = G>>> Source<G> for Workshop<M> {
    fn make(&self, random: &mut Random, stop: &Stop, haste: u32) -> Result<Option<Made<G>>> {
        let mut attempt = Attempt::new(&self.maker, random, stop);
        let mut tried = 0;
        loop {
            let goal = &self.goals[attempt.random.weighted(&self.weights)];
            if stop.is_set() {
                return Ok(None);
            }
            if tried >= goal.plan.attempts.div_ceil(haste) {
                return attempt.fallback.map_or(Ok(None), |graded| prove(graded, self.size));
            }
            let graded = attempt.sample(goal, tried).filter(|_| !stop.is_set());
            if let Some(made) = graded.map_or(Ok(None), |graded| prove(graded, self.size))? {
                return Ok(Some(made));
            }
            tried += 1;
        }
    }
}

/// The counter must find just one solution, the same one as the rules did, and the check must accept
/// it. A puzzle on which the counter gives up is passed over.
fn prove<G: Genre, L: Logic<Puzzle = G>>(graded: Graded<L>, size: Size) -> Result<Option<Made<G>>> {
    let puzzle = graded.logic.puzzle();
    let count = count(&puzzle, Limits::default());
    let solution = graded.logic.picture(&graded.solved, size);
    let fault = match (count.verdict(), puzzle.check(&solution)) {
        (_, Err(breach)) => format!("the check refuses the rules' solution: {breach}"),
        (Verdict::Undecided, _) => return Ok(None),
        (Verdict::Unique, _) if count.pictures.first() == Some(&solution) => {
            return Ok(Some(Made { id: id(&puzzle), puzzle, solution, grade: graded.grade }));
        }
        _ => "the counter does not find the rules' solution to be the only one".to_owned(),
    };
    let cause =
        format!("a fault in the genre {}: {fault}. Please report this puzzle: {puzzle:?}", G::NAME);
    Err(Error::new(ErrorKind::Unproved, cause))
}
