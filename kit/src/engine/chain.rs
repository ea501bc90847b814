//! The chain from an assumption to a contradiction or a conclusion, with no idle link.

use super::ladder::Ladder;
use super::runner::{Call, Runner};
use super::step::{Detail, Finding, knows, learn_all};
use super::subset::minimal;
use super::{Learned, Logic};

/// A longer chain is not searched link by link for one more that could go.
const POLISHED: usize = 20;

/// One deduction under an assumption.
#[derive(Clone)]
pub(super) struct Link<L: Logic> {
    pub rung: usize,
    pub finding: Finding<L>,
}

/// The search for one chain.
pub(super) struct Tracer<'a, L: Logic> {
    pub logic: &'a L,
    pub ladder: &'a Ladder<L>,
    pub runner: &'a mut Runner<L>,
    /// The state with the assumption in it.
    pub from: &'a L::State,
    /// The facts to reach. With none, a contradiction.
    pub goal: &'a [L::Fact],
}

impl<L: Logic> Tracer<'_, L> {
    /// The links to the goal, by the first `followed` rungs in at most `rounds` rounds.
    pub fn trace(&mut self, followed: usize, rounds: u32, detail: Detail) -> Vec<Link<L>> {
        // A link that cannot be argued afresh keeps the reason with which it was found.
        let all = self.all_that_follows(followed, rounds, detail);
        let mut chain = self.needed(all);
        chain = self.argue(&chain, None, detail).unwrap_or(chain);
        for dropped in (0..chain.len().saturating_sub(1)).rev() {
            if chain.len() <= POLISHED && dropped + 1 < chain.len() {
                let shorter = self.argue(&chain, Some(dropped), detail);
                chain = shorter.filter(|shorter| shorter.len() < chain.len()).unwrap_or(chain);
            }
        }
        chain
    }

    /// Whether each link follows from those before it, and the last reaches the goal.
    pub fn holds(&mut self, chain: &[Link<L>]) -> bool {
        let mut state = self.from.clone();
        for link in chain {
            if !self.gives(link, &state) {
                return false;
            }
            if link.finding.teach(self.logic, &mut state) == Learned::Clash {
                return true;
            }
        }
        self.is_reached(&state)
    }

    fn is_reached(&self, state: &L::State) -> bool {
        !self.goal.is_empty() && knows(self.logic, state, self.goal)
    }

    /// Whether a link's rule gives its conclusion in a state.
    fn gives(&mut self, link: &Link<L>, state: &L::State) -> bool {
        let call = Call::new(self.ladder, link.rung, Detail::Quiet).in_chain();
        let (mut next, facts) = (state.clone(), &link.finding.facts);
        self.runner.run(self.logic, call.up_to(link.finding.size), state, None, &mut next)
            == Learned::Clash
            || (!facts.is_empty() && knows(self.logic, &next, facts))
    }

    /// Every link up to the goal, each with the number of links in the rounds before its own.
    fn all_that_follows(
        &mut self,
        followed: usize,
        rounds: u32,
        detail: Detail,
    ) -> Vec<(Link<L>, usize)> {
        let (mut all, mut next) = (Vec::new(), self.from.clone());
        for _ in 0..rounds {
            let (now, earlier, mut round) = (next.clone(), all.len(), Vec::new());
            for rung in 0..followed {
                let call = Call::new(self.ladder, rung, detail).in_chain();
                let findings = self.runner.findings(self.logic, call, &now, &[]);
                round.extend(findings.into_iter().map(|finding| Link { rung, finding }));
            }
            let order = Vec::from_iter(round.iter().map(|link| rank(&link.finding)));
            for at in ranked(&order) {
                let learned = round[at].finding.teach(self.logic, &mut next);
                if learned != Learned::Known {
                    all.push((round[at].clone(), earlier));
                }
                if learned == Learned::Clash || self.is_reached(&next) {
                    return all;
                }
            }
        }
        all
    }

    /// Works back from the goal, and keeps what each kept link rests on.
    fn needed(&mut self, all: Vec<(Link<L>, usize)>) -> Vec<Link<L>> {
        let (logic, from) = (self.logic, self.from);
        let with = |kept: &mut dyn Iterator<Item = &usize>| {
            let mut state = from.clone();
            let mut learned = kept.map(|&at| all[at].0.finding.teach(logic, &mut state));
            (!learned.any(|learned| learned == Learned::Clash)).then_some(state)
        };
        let mut ends = |kept: &[usize]| with(&mut kept.iter()).is_none_or(|s| self.is_reached(&s));
        let mut kept = minimal((0..all.len()).collect(), &mut ends).unwrap_or_default();
        for at in (0..all.len()).rev() {
            if kept.contains(&at) {
                let (link, earlier) = &all[at];
                let (free, others): (Vec<_>, _) = (0..*earlier).partition(|at| kept.contains(at));
                let mut suffices = |more: &[usize]| {
                    with(&mut free.iter().chain(more)).is_none_or(|state| self.gives(link, &state))
                };
                kept.extend(minimal(others, &mut suffices).unwrap_or_default());
            }
        }
        let links = all.into_iter().enumerate().filter(|(at, _)| kept.contains(at));
        links.map(|(_, (link, _))| link).collect()
    }

    /// Argues each link but one afresh, from just the links before it, so that no sentence leans on
    /// something that the reader was not told.
    fn argue(
        &mut self,
        chain: &[Link<L>],
        dropped: Option<usize>,
        detail: Detail,
    ) -> Option<Vec<Link<L>>> {
        let (logic, mut state, mut argued) = (self.logic, self.from.clone(), Vec::new());
        for (_, link) in chain.iter().enumerate().filter(|(at, _)| Some(*at) != dropped) {
            let (rung, wanted) = (link.rung, &link.finding.facts[..]);
            let call = Call::new(self.ladder, rung, detail).in_chain().up_to(link.finding.size);
            // Where no one finding gives all that the link did, several share the work.
            let mut findings = self.runner.findings(logic, call, &state, &[]);
            let is_done = |state: &L::State| !wanted.is_empty() && knows(logic, state, wanted);
            let mut suffices = |some: &[usize]| {
                let mut after = state.clone();
                some.iter().any(|&at| findings[at].teach(logic, &mut after) == Learned::Clash)
                    || is_done(&after)
                    || (!wanted.is_empty() && self.is_reached(&after))
            };
            let order = ranked(&Vec::from_iter(findings.iter().map(rank)));
            let alone = order.iter().find(|&&at| !is_done(&state) && suffices(&[at]));
            let some = alone.map(|&at| vec![at]).or_else(|| minimal(order, &mut suffices))?;
            for at in some {
                let finding = std::mem::replace(&mut findings[at], link.finding.clone());
                let learned = finding.teach(logic, &mut state);
                argued.push(Link { rung, finding });
                if learned == Learned::Clash {
                    return Some(argued);
                }
            }
        }
        self.is_reached(&state).then_some(argued)
    }
}

/// The size of a what-if: one for the assumption, and each link's own.
pub(super) fn size<L: Logic>(chain: &[Link<L>]) -> usize {
    1 + chain.iter().map(|link| link.finding.size).sum::<usize>()
}

/// A state with an assumption added, unless they clash at once.
pub(super) fn assume<L: Logic>(logic: &L, state: &L::State, facts: &[L::Fact]) -> Option<L::State> {
    let mut assumed = state.clone();
    (learn_all(logic, &mut assumed, facts) != Learned::Clash).then_some(assumed)
}

/// Small arguments come first. A contradiction that a rule names reads better than two conclusions
/// that disagree.
fn rank<L: Logic>(finding: &Finding<L>) -> (usize, bool) {
    (finding.size, !finding.facts.is_empty())
}

fn ranked(ranks: &[(usize, bool)]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..ranks.len());
    order.sort_by_key(|&at| ranks[at]);
    order
}
