//! A rule set bound to a genre's functions, cut off at a tier.

use super::{Logic, Rule, RuleEntry, RuleSet, Tier};

/// One rule, ready to run. `what-if` has no function of its own.
pub(crate) struct Rung<L: Logic> {
    pub entry: RuleEntry,
    pub rule: Option<&'static Rule<L>>,
    /// The rung, below any what-if, that gives all that this one does; else `usize::MAX`.
    pub implied_at: usize,
}

/// The rules that a solve may use, easiest first.
pub(crate) struct Ladder<L: Logic> {
    pub rungs: Vec<Rung<L>>,
    /// How many of the first rungs are easy.
    pub easy: usize,
    /// How many of the first rungs a what-if follows. They all stand before its own.
    pub followed: usize,
    pub rounds: u32,
    /// Whether a what-if tries [`Logic::long_shots`].
    pub long_shots: bool,
    pub par: [u64; 5],
}

impl<L: Logic> Ladder<L> {
    /// The rules up to `tier`, less those named in `without`.
    pub fn new(set: &RuleSet, tier: Tier, without: &[&str]) -> Self {
        let on = |entry: &&RuleEntry| entry.tier <= tier && !without.contains(&entry.name);
        let entries = || set.rules().iter().filter(on);
        let position = |name| {
            entries().map_while(|entry| L::RULES.get(entry.row)).position(|rule| rule.name == name)
        };
        let rung = |entry: &RuleEntry| {
            let rule = L::RULES.get(entry.row);
            let implied_at = rule.and_then(|rule| position(rule.implied_by?)).unwrap_or(usize::MAX);
            Rung { entry: entry.clone(), rule, implied_at }
        };
        let rungs: Vec<_> = entries().map(rung).collect();
        let plain =
            |tier| rungs.iter().take_while(|r| r.entry.tier <= tier && r.rule.is_some()).count();
        let (easy, followed) = (plain(Tier::Easy), plain(set.following));
        Self { rungs, easy, followed, rounds: set.rounds, long_shots: true, par: set.par }
    }

    /// Just the rules that a what-if follows.
    pub fn followed_part(&self) -> Self {
        let copy = |rung: &Rung<L>| Rung { entry: rung.entry.clone(), ..*rung };
        Self { rungs: self.rungs[..self.followed].iter().map(copy).collect(), ..*self }
    }

    /// All the rules of a set.
    pub fn whole(set: &RuleSet) -> Self {
        Self::new(set, Tier::Fiendish, &[])
    }
}
