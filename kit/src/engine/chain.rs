//! The chain from an assumption to a contradiction or a conclusion, with no idle link.

use super::Learned;
use super::finding::{Facts, Finding};
use super::reasoner::{Reasoner, State};
use super::step::Detail;
use super::subset::minimal;
use crate::sort;

/// A longer chain is not searched link by link for one more that could go.
const POLISHED: usize = 20;

/// One deduction under an assumption.
#[derive(Clone)]
pub(super) struct Link {
    pub rung: usize,
    pub finding: Finding,
}

/// The search for one chain.
pub(super) struct Tracer<'a> {
    pub rules: &'a dyn Reasoner,
    /// The state with the assumption in it.
    pub from: &'a State,
    /// The facts to reach. With none, a contradiction.
    pub goal: &'a Facts,
}

impl Tracer<'_> {
    /// The links to the goal, by the first `followed` rungs in at most `rounds` rounds.
    pub fn trace(&self, followed: usize, rounds: u32, detail: Detail) -> Vec<Link> {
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
    pub fn holds(&self, chain: &[Link]) -> bool {
        let mut state = self.from.clone();
        for link in chain {
            if !self.rules.gives(link.rung, &state, &link.finding) {
                return false;
            }
            if self.rules.teach(&mut state, &link.finding) == Learned::Clash {
                return true;
            }
        }
        self.is_reached(&state)
    }

    fn is_reached(&self, state: &State) -> bool {
        !self.goal.is_empty() && self.rules.knows(state, self.goal)
    }

    /// Every link up to the goal, each with the number of links in the rounds before its own.
    fn all_that_follows(&self, followed: usize, rounds: u32, detail: Detail) -> Vec<(Link, usize)> {
        let (mut all, mut next) = (Vec::new(), self.from.clone());
        for _ in 0..rounds {
            let (now, earlier, mut round) = (next.clone(), all.len(), Vec::new());
            for rung in 0..followed {
                let findings = self.rules.links(rung, &now, None, detail);
                round.extend(findings.into_iter().map(|finding| Link { rung, finding }));
            }
            let order = Vec::from_iter(round.iter().map(|link| rank(&link.finding)));
            for at in sort::positions(&order) {
                let learned = self.rules.teach(&mut next, &round[at].finding);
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
    fn needed(&self, all: Vec<(Link, usize)>) -> Vec<Link> {
        let Self { rules, from, .. } = *self;
        let with = |kept: &mut dyn Iterator<Item = &usize>| {
            let mut state = from.clone();
            let mut learned = kept.map(|&at| rules.teach(&mut state, &all[at].0.finding));
            (!learned.any(|learned| learned == Learned::Clash)).then_some(state)
        };
        let mut ends = |kept: &[usize]| with(&mut kept.iter()).is_none_or(|s| self.is_reached(&s));
        let mut kept = minimal((0..all.len()).collect(), &mut ends).unwrap_or_default();
        for at in (0..all.len()).rev() {
            if kept.contains(&at) {
                let (link, earlier) = &all[at];
                let (free, others): (Vec<_>, _) = (0..*earlier).partition(|at| kept.contains(at));
                let mut suffices = |more: &[usize]| {
                    with(&mut free.iter().chain(more))
                        .is_none_or(|state| rules.gives(link.rung, &state, &link.finding))
                };
                kept.extend(minimal(others, &mut suffices).unwrap_or_default());
            }
        }
        let links = all.into_iter().enumerate().filter(|(at, _)| kept.contains(at));
        links.map(|(_, (link, _))| link).collect()
    }

    /// Argues each link but one afresh, from just the links before it, so that no sentence leans on
    /// something that the reader was not told.
    fn argue(&self, chain: &[Link], dropped: Option<usize>, detail: Detail) -> Option<Vec<Link>> {
        let (rules, mut state, mut argued) = (self.rules, self.from.clone(), Vec::new());
        for (_, link) in chain.iter().enumerate().filter(|(at, _)| Some(*at) != dropped) {
            let (rung, wanted) = (link.rung, &link.finding.facts);
            // Where no one finding gives all that the link did, several share the work.
            let mut findings = rules.links(rung, &state, Some(link.finding.size), detail);
            let is_done = |state: &State| !wanted.is_empty() && rules.knows(state, wanted);
            let mut suffices = |some: &[usize]| {
                let mut after = state.clone();
                some.iter().any(|&at| rules.teach(&mut after, &findings[at]) == Learned::Clash)
                    || is_done(&after)
                    || (!wanted.is_empty() && self.is_reached(&after))
            };
            let order = sort::positions(&Vec::from_iter(findings.iter().map(rank)));
            let alone = order.iter().find(|&&at| !is_done(&state) && suffices(&[at]));
            let some = alone.map(|&at| vec![at]).or_else(|| minimal(order, &mut suffices))?;
            for at in some {
                let finding = std::mem::replace(&mut findings[at], link.finding.clone());
                let learned = rules.teach(&mut state, &finding);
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
pub(super) fn size(chain: &[Link]) -> usize {
    1 + chain.iter().map(|link| link.finding.size).sum::<usize>()
}

/// The chain from an assumption to a contradiction, which is empty if they clash at once.
pub(super) fn refuting(
    rules: &dyn Reasoner,
    state: State,
    assumption: &Facts,
    followed: usize,
    rounds: u32,
    detail: Detail,
) -> Vec<Link> {
    let Some(from) = &rules.assume(&state, assumption) else { return Vec::new() };
    Tracer { rules, from, goal: &Facts::default() }.trace(followed, rounds, detail)
}

/// Small arguments come first. A contradiction that a rule names reads better than two conclusions
/// that disagree.
fn rank(finding: &Finding) -> (usize, bool) {
    (finding.size, !finding.facts.is_empty())
}
