//! A rule set bound to a genre's functions, cut off at a tier.

use super::logic::Pace;
use super::{Logic, Rule, RuleEntry, RuleSet, Tier};

/// One rule, ready to run. `what-if` has no function of its own.
pub(crate) struct Rung<L: Logic> {
    pub entry: RuleEntry,
    pub rule: Option<&'static Rule<L>>,
    /// The size of its largest step.
    pub most: usize,
}

/// The rules that a what-if follows.
pub(crate) struct Reach {
    /// How many of the first rungs they are. They all stand before the what-if's own.
    pub followed: usize,
    /// Those of them that a round must run.
    pub round: Vec<usize>,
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

/// The rungs that a solve needs if nobody asks how it went, in the order to try them.
pub(crate) struct Route {
    pub rungs: Vec<usize>,
    /// How many of the first run just once.
    pub opening: usize,
    /// How many of the next take turns. Any other runs only when all before it are spent.
    pub rotating: usize,
    /// The rung that is run by its [`Rule::shortcut`].
    pub shortcut: Option<usize>,
}

impl<L: Logic> Ladder<L> {
    /// The rules up to `tier`, less those named in `without`.
    pub fn new(set: &RuleSet, tier: Tier, without: &[&str]) -> Self {
        let on = |entry: &&RuleEntry| entry.tier <= tier && !without.contains(&entry.name);
        let rung = |entry: &RuleEntry| Rung {
            entry: entry.clone(),
            rule: L::RULES.get(entry.row),
            most: entry.size.unwrap_or(usize::MAX),
        };
        let rungs: Vec<_> = set.rules().iter().filter(on).map(rung).collect();
        let reach = |tier: Tier| {
            let is_followed = |rung: &&Rung<L>| rung.entry.tier <= tier && rung.rule.is_some();
            let followed = &rungs[..rungs.iter().take_while(is_followed).count()];
            let is_run = |rule: &Rule<L>| {
                rule.pace != Pace::Once && position(followed, rule.implied_by).is_none()
            };
            let round = (0..followed.len()).filter(|&at| followed[at].rule.is_some_and(is_run));
            Reach { followed: followed.len(), round: round.collect() }
        };
        let first = if set.is_bounded { Tier::Medium.min(set.following) } else { set.following };
        let tiers = Tier::ALL[first as usize..=set.following as usize].iter();
        let mut reaches: Vec<_> = tiers.copied().map(reach).collect();
        reaches.dedup_by_key(|reach| reach.followed);
        Self {
            route: Route::over(&rungs),
            followed_route: Route::over(&rungs[..reaches[reaches.len() - 1].followed]),
            easy: reach(Tier::Easy).round.iter().filter_map(|&at| rungs[at].rule).collect(),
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

impl Route {
    fn over<L: Logic>(rungs: &[Rung<L>]) -> Self {
        let has_cheap = L::RULES.iter().any(|rule| rule.pace == Pace::Cheap);
        let (shortcut, replaced) = best_shortcut(rungs).unzip();
        let pace = |&at: &usize| match rungs[at].rule.map(|rule| rule.pace) {
            _ if shortcut == Some(at) => Pace::Cheap,
            Some(Pace::Plain) if !has_cheap && rungs[at].entry.tier == Tier::Easy => Pace::Cheap,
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
        needed.retain(|at| !replaced.iter().flatten().any(|other| other == at));
        needed.extend(shortcut.filter(|at| !needed.contains(at)));
        let [once, cheap, plain] = [Pace::Once, Pace::Cheap, Pace::Plain]
            .map(|wanted| Vec::from_iter(needed.iter().copied().filter(|at| pace(at) == wanted)));
        let (opening, rotating) = (once.len(), cheap.len());
        Self { opening, rotating, shortcut, rungs: [once, cheap, plain].concat() }
    }
}

/// The rung whose shortcut does the work of the most other rungs, with those others.
fn best_shortcut<L: Logic>(rungs: &[Rung<L>]) -> Option<(usize, Vec<usize>)> {
    let usable = rungs.iter().map_while(|rung| rung.rule).enumerate().filter_map(|(at, rule)| {
        let others = rule.shortcut?.0.iter().map(|&name| position(rungs, Some(name)));
        Some((at, others.collect::<Option<Vec<_>>>()?))
    });
    usable.max_by_key(|(_, others)| others.len())
}

/// The rung of the named rule, if that is below any what-if.
fn position<L: Logic>(rungs: &[Rung<L>], name: Option<&str>) -> Option<usize> {
    rungs.iter().map_while(|rung| rung.rule).position(|rule| Some(rule.name) == name)
}
