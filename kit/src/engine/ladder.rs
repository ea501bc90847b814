//! A rule set bound to a genre's functions, cut off at a tier.

use super::logic::Pace;
use super::{Logic, Rule, RuleEntry, RuleSet, Tier};

/// One rule, ready to run. `what-if` has no function of its own.
pub(crate) struct Rung<L: Logic> {
    pub entry: RuleEntry,
    pub rule: Option<&'static Rule<L>>,
}

/// The rules that a solve may use, easiest first.
pub(crate) struct Ladder<L: Logic> {
    pub rungs: Vec<Rung<L>>,
    /// The quickest way to where all the rungs lead.
    pub route: Route,
    /// How many of the first rungs a what-if follows. They all stand before its own.
    pub followed: usize,
    /// The quickest way to where those lead.
    pub followed_route: Route,
    /// The followed rules that a round of a what-if must run.
    pub round: Vec<&'static Rule<L>>,
    pub rounds: u32,
    /// Whether a what-if tries [`Logic::long_shots`].
    pub long_shots: bool,
    pub par: [u64; 5],
}

/// The rungs that a solve needs if nobody asks how it went, in the order to try them.
pub(crate) struct Route {
    pub rungs: Vec<usize>,
    /// How many of the first run just once.
    pub opening: usize,
    /// How many of the next take turns. Any other runs only when all before it are spent.
    pub rotating: usize,
}

impl<L: Logic> Ladder<L> {
    /// The rules up to `tier`, less those named in `without`.
    pub fn new(set: &RuleSet, tier: Tier, without: &[&str]) -> Self {
        let on = |entry: &&RuleEntry| entry.tier <= tier && !without.contains(&entry.name);
        let rung = |entry: &RuleEntry| Rung { entry: entry.clone(), rule: L::RULES.get(entry.row) };
        let rungs: Vec<_> = set.rules().iter().filter(on).map(rung).collect();
        let is_followed = |rung: &&Rung<L>| rung.entry.tier <= set.following && rung.rule.is_some();
        let followed = &rungs[..rungs.iter().take_while(is_followed).count()];
        let rules =
            followed.iter().filter_map(|rung| rung.rule).filter(|rule| rule.pace != Pace::Once);
        Self {
            route: Route::over(&rungs),
            followed: followed.len(),
            followed_route: Route::over(followed),
            round: rules.filter(|rule| position(followed, rule.implied_by).is_none()).collect(),
            rungs,
            rounds: set.rounds,
            long_shots: true,
            par: set.par,
        }
    }

    pub fn has_what_if(&self) -> bool {
        self.rungs.iter().any(|rung| rung.rule.is_none())
    }

    /// All the rules of a set.
    pub fn whole(set: &RuleSet) -> Self {
        Self::new(set, Tier::Fiendish, &[])
    }
}

impl Route {
    fn over<L: Logic>(rungs: &[Rung<L>]) -> Self {
        let has_brisk = L::RULES.iter().any(|rule| rule.pace == Pace::Brisk);
        let pace = |&at: &usize| match rungs[at].rule.map(|rule| rule.pace) {
            Some(Pace::Plain) if !has_brisk && rungs[at].entry.tier == Tier::Easy => Pace::Brisk,
            pace => pace.unwrap_or(Pace::Plain),
        };
        // A rule that does an easier one's work also takes its turn.
        let mut needed = Vec::with_capacity(rungs.len());
        for (at, rung) in rungs.iter().enumerate() {
            let harder = rung.rule.and_then(|rule| {
                position(rungs, rule.implied_by).or_else(|| position(rungs, rule.overtaken_by))
            });
            needed.extend(Some(harder.unwrap_or(at)).filter(|at| !needed.contains(at)));
        }
        let [once, brisk, plain] = [Pace::Once, Pace::Brisk, Pace::Plain]
            .map(|wanted| Vec::from_iter(needed.iter().copied().filter(|at| pace(at) == wanted)));
        Self { opening: once.len(), rotating: brisk.len(), rungs: [once, brisk, plain].concat() }
    }
}

/// The rung of the named rule, if that is below any what-if.
fn position<L: Logic>(rungs: &[Rung<L>], name: Option<&str>) -> Option<usize> {
    rungs.iter().map_while(|rung| rung.rule).position(|rule| Some(rule.name) == name)
}
