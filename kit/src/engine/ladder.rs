//! A rule set bound to a genre's functions, cut off at a tier.

use super::route::{Outline, Outlined};
pub(super) use super::route::{Reach, Route};
use super::{Logic, Rule, RuleEntry, RuleSet, Tier};

/// One rule, ready to run. `what-if` has no function of its own.
pub(crate) struct Rung<L: Logic> {
    pub entry: RuleEntry,
    pub rule: Option<&'static Rule<L>>,
    /// The size of its largest step.
    pub most: usize,
}

/// The rules that a solve may use, easiest first.
pub(crate) struct Ladder<L: Logic> {
    pub rungs: Vec<Rung<L>>,
    /// The quickest way to where all the rungs lead.
    pub route: Route,
    /// What a what-if follows, in the order in which a solver would try: each has all before it.
    pub reaches: Vec<Reach>,
    /// The quickest way to where the last of them leads.
    pub followed_route: Route,
    /// The rules with which a case is followed.
    pub easy: Vec<&'static Rule<L>>,
    pub is_bounded: bool,
    pub rounds: u32,
    /// Whether a what-if tries [`Logic::long_shots`].
    pub long_shots: bool,
    pub par: [u64; 5],
}

impl<L: Logic> Ladder<L> {
    /// The rules up to `tier`, less those named in `without`.
    #[inline(never)]
    pub fn new(set: &RuleSet, tier: Tier, without: &[&str]) -> Self {
        let table = Vec::from_iter(L::RULES.iter().map(Outline::of));
        let Outlined { entries, route, reaches, followed_route, easy } =
            Outlined::new(set, tier, without, &table);
        let rung = |entry: RuleEntry| Rung {
            rule: L::RULES.get(entry.row),
            most: entry.size.unwrap_or(usize::MAX),
            entry,
        };
        let rungs: Vec<_> = entries.into_iter().map(rung).collect();
        Self {
            route,
            followed_route,
            easy: easy.iter().map(|&row| &L::RULES[row]).collect(),
            is_bounded: set.is_bounded,
            reaches,
            rungs,
            rounds: set.rounds,
            long_shots: true,
            par: set.par,
        }
    }

    /// The same with no step larger than a generated puzzle may have.
    pub fn for_generating(mut self, long_shots: bool) -> Self {
        for rung in self.rungs.iter_mut().filter(|rung| rung.entry.tier == Tier::Fiendish) {
            rung.most =
                rung.entry.size.map_or(rung.most, |size| size.min(Tier::Fiendish.largest_step()));
        }
        Self { long_shots, ..self }
    }

    /// The most that a what-if follows.
    pub fn reach(&self) -> &Reach {
        &self.reaches[self.reaches.len() - 1]
    }

    /// The sentence that stands for a rung's steps in a row, if they are told as one.
    pub fn routine(&self, rung: usize) -> Option<&'static str> {
        self.rungs[rung].rule?.routine.filter(|_| self.is_bounded)
    }

    pub fn has_what_if(&self) -> bool {
        self.rungs.iter().any(|rung| rung.rule.is_none())
    }

    /// All the rules of a set.
    pub fn whole(set: &RuleSet) -> Self {
        Self::new(set, Tier::Fiendish, &[])
    }
}
