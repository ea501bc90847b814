//! In what order a solve tries its rules. It knows them only in outline, so it is compiled once.

use super::logic::Pace;
use super::{Logic, Rule, RuleEntry, RuleSet, Tier};

/// A [`Rule`], as far as its turn depends on it.
pub(super) struct Outline {
    name: &'static str,
    implied_by: Option<&'static str>,
    overtaken_by: Option<&'static str>,
    /// The other rules whose work its shortcut does.
    shortcut: Option<&'static [&'static str]>,
    pace: Pace,
}

impl Outline {
    pub fn of<L: Logic>(rule: &Rule<L>) -> Self {
        let &Rule { name, implied_by, overtaken_by, pace, .. } = rule;
        Self {
            name,
            implied_by,
            overtaken_by,
            shortcut: rule.shortcut.map(|(others, _)| others),
            pace,
        }
    }
}

/// A rule that is on, and its tier. A what-if has no outline.
type Rung<'a> = (Option<&'a Outline>, Tier);

/// The rules that a what-if follows.
pub(crate) struct Reach {
    /// How many of the first rungs they are. They all stand before the what-if's own.
    pub followed: usize,
    /// Those of them that a round must run.
    pub round: Vec<usize>,
}

impl Reach {
    fn up_to(tier: Tier, rungs: &[Rung<'_>]) -> Self {
        let followed =
            rungs.iter().take_while(|(rule, own)| *own <= tier && rule.is_some()).count();
        let is_run = |rule: &Outline| {
            rule.pace != Pace::Once && position(&rungs[..followed], rule.implied_by).is_none()
        };
        Self {
            followed,
            round: (0..followed).filter(|&at| rungs[at].0.is_some_and(is_run)).collect(),
        }
    }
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

impl Route {
    fn over(rungs: &[Rung<'_>], table: &[Outline]) -> Self {
        let has_cheap = table.iter().any(|rule| rule.pace == Pace::Cheap);
        let (shortcut, replaced) = best_shortcut(rungs).unzip();
        let pace = |&at: &usize| match rungs[at] {
            _ if shortcut == Some(at) => Pace::Cheap,
            (Some(Outline { pace: Pace::Plain, .. }), Tier::Easy) if !has_cheap => Pace::Cheap,
            (rule, _) => rule.map_or(Pace::Plain, |rule| rule.pace),
        };
        // A rule that does an easier one's work also takes its turn.
        let mut needed = Vec::with_capacity(rungs.len());
        for (at, (rule, _)) in rungs.iter().enumerate() {
            let harder = rule.and_then(|rule| {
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
fn best_shortcut(rungs: &[Rung<'_>]) -> Option<(usize, Vec<usize>)> {
    let usable = rungs.iter().map_while(|(rule, _)| *rule).enumerate().filter_map(|(at, rule)| {
        let others = rule.shortcut?.iter().map(|&name| position(rungs, Some(name)));
        Some((at, others.collect::<Option<Vec<_>>>()?))
    });
    usable.max_by_key(|(_, others)| others.len())
}

/// The rung of the named rule, if that is below any what-if.
fn position(rungs: &[Rung<'_>], name: Option<&str>) -> Option<usize> {
    rungs.iter().map_while(|(rule, _)| *rule).position(|rule| Some(rule.name) == name)
}

/// The parts of a [`Ladder`](super::Ladder) that need no function of the genre.
pub(super) struct Outlined {
    pub entries: Vec<RuleEntry>,
    pub route: Route,
    pub reaches: Vec<Reach>,
    pub followed_route: Route,
    /// The rows in the rule table with which a case is followed.
    pub easy: Vec<usize>,
}

impl Outlined {
    /// The rules up to `tier`, less those named in `without`.
    pub fn new(set: &RuleSet, tier: Tier, without: &[&str], table: &[Outline]) -> Self {
        let is_on = |entry: &&RuleEntry| entry.tier <= tier && !without.contains(&entry.name);
        let entries = Vec::from_iter(set.rules().iter().filter(is_on).cloned());
        let rungs = Vec::from_iter(entries.iter().map(|entry| (table.get(entry.row), entry.tier)));
        let first = if set.is_bounded { Tier::Medium.min(set.following) } else { set.following };
        let tiers = Tier::ALL[first as usize..=set.following as usize].iter();
        let mut reaches = Vec::from_iter(tiers.map(|&tier| Reach::up_to(tier, &rungs)));
        reaches.dedup_by_key(|reach| reach.followed);
        Self {
            route: Route::over(&rungs, table),
            followed_route: Route::over(&rungs[..reaches[reaches.len() - 1].followed], table),
            easy: Reach::up_to(Tier::Easy, &rungs)
                .round
                .iter()
                .map(|&at| entries[at].row)
                .collect(),
            reaches,
            entries,
        }
    }
}
