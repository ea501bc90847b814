//! What dead ends have taught, kept as clauses so that no dead end is met twice.

use std::ops::Range;

use super::domains::{Domains, Reason};
use super::literal::Literal;

/// The most nogoods that are kept at first, besides those that bar solutions already met.
const MOST_NOGOODS: usize = 4_000;
/// What each pruning adds to that, so that a search cannot go round in a circle.
const GROWTH: usize = 100;

struct Nogood {
    /// Its part of the literals. The first two are watched: while both can hold, it forces nothing.
    literals: Range<usize>,
    /// The number of guesses that it spanned: the fewer, the more often it helps. 0 keeps it for good.
    span: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    /// The values of the watched literal.
    values: u64,
    nogood: u32,
    /// Another of its literals. While that holds, there is no need to look at the nogood.
    excuse: Literal,
}

pub(super) struct Nogoods {
    all: Vec<Nogood>,
    literals: Vec<Literal>,
    /// By variable.
    watches: Vec<Vec<Watch>>,
    /// The number at which they are next pruned.
    most: usize,
    prunings: usize,
}

impl Nogoods {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); variables];
        Self { all: Vec::new(), literals: Vec::new(), watches, most: MOST_NOGOODS, prunings: 0 }
    }

    /// Its literals, of which one must hold.
    pub fn clause(&self, nogood: u32) -> &[Literal] {
        &self.literals[self.all[nogood as usize].literals.clone()]
    }

    /// Adds a clause whose literals are about different variables. The first two failed last.
    pub fn add(&mut self, clause: &[Literal], span: usize) -> u32 {
        let (nogood, start) = (self.all.len() as u32, self.literals.len());
        self.literals.extend(clause);
        self.all.push(Nogood { literals: start..self.literals.len(), span });
        if let [first, second, ..] = *clause {
            for (Literal { variable, values }, excuse) in [(first, second), (second, first)] {
                self.watches[variable].push(Watch { values, nogood, excuse });
            }
        }
        nogood
    }

    /// Enforces each clause that a change on the trail leaves one literal. Gives `None` at a dead end.
    pub fn propagate(&mut self, domains: &mut Domains, change: usize) -> Option<()> {
        let (variable, removed) = (domains.trail[change].variable, domains.trail[change].removed);
        let (variable, mut outcome) = (variable as usize, Some(()));
        let (mut watches, left) =
            (std::mem::take(&mut self.watches[variable]), domains.of(variable));
        watches.retain_mut(|watch| {
            let has_failed = watch.values & left == 0 && watch.values & removed != 0;
            if !has_failed || domains.holds(watch.excuse) || outcome.is_none() {
                return true;
            }
            let clause = &mut self.literals[self.all[watch.nogood as usize].literals.clone()];
            if clause[0].variable == variable {
                clause.swap(0, 1);
            }
            watch.excuse = clause[0];
            if domains.holds(clause[0]) {
                return true;
            }
            if let Some(next) = clause[2..].iter().position(|&literal| domains.allows(literal)) {
                clause.swap(1, next + 2);
                self.watches[clause[1].variable].push(Watch { values: clause[1].values, ..*watch });
                return false;
            }
            domains.reason = Reason::Nogood(watch.nogood);
            outcome = domains.require(clause[0]);
            true
        });
        self.watches[variable] = watches;
        outcome
    }

    /// Drops the less useful half once there are too many. No change on the trail may rest on one.
    pub fn prune(&mut self) {
        if self.all.len() <= self.most {
            return;
        }
        let (mut all, literals) =
            (std::mem::take(&mut self.all), std::mem::take(&mut self.literals));
        let lasting = all.iter().filter(|nogood| nogood.span == 0).count();
        self.prunings += 1;
        self.most = lasting + MOST_NOGOODS + GROWTH * self.prunings;
        all.reverse();
        all.sort_by_key(|nogood| nogood.span);
        all.truncate(lasting.midpoint(self.most));
        self.watches.iter_mut().for_each(Vec::clear);
        for nogood in all.into_iter().rev() {
            self.add(&literals[nogood.literals], nogood.span);
        }
    }
}
