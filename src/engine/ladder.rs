//! A rule set bound to a genre's functions, cut off at a tier.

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
    /// How many of the first take turns. Any other runs only when all before it are spent.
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
        let rules = followed.iter().filter_map(|rung| rung.rule);
        Self {
            route: Route::over(&rungs),
            followed: followed.len(),
            followed_route: Route::over(followed),
            round: rules.filter(|rule| !is_among(followed, rule.implied_by)).collect(),
            rungs,
            rounds: set.rounds,
            long_shots: true,
            par: set.par,
        }
    }

    /// All the rules of a set.
    pub fn whole(set: &RuleSet) -> Self {
        Self::new(set, Tier::Fiendish, &[])
    }
}

impl Route {
    fn over<L: Logic>(rungs: &[Rung<L>]) -> Self {
        let is_spare =
            |rule: &Rule<L>| is_among(rungs, rule.implied_by) || is_among(rungs, rule.overtaken_by);
        let has_brisk = L::RULES.iter().any(|rule| rule.is_brisk);
        let rotates = |rung: &Rung<L>| match rung.rule {
            Some(rule) if has_brisk => rule.is_brisk,
            rule => rule.is_some() && rung.entry.tier == Tier::Easy,
        };
        let needed = (0..rungs.len()).filter(|&at| !rungs[at].rule.is_some_and(is_spare));
        let (mut first, rest): (Vec<_>, Vec<_>) = needed.partition(|&at| rotates(&rungs[at]));
        let rotating = first.len();
        first.extend(rest);
        Self { rungs: first, rotating }
    }
}

/// Whether the named rule is on one of these rungs, below any what-if.
fn is_among<L: Logic>(rungs: &[Rung<L>], name: Option<&str>) -> bool {
    rungs.iter().map_while(|rung| rung.rule).any(|rule| Some(rule.name) == name)
}
