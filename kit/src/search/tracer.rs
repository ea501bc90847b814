//! Traces a dead end back along the trail to a few changes that cannot all stand: a nogood.

use super::domains::{Blame, Domains, Reason};
use super::literal::{Literal, among};
use super::network::Network;
use super::nogoods::Nogoods;

/// How far back the causes of a change are followed, to show that a nogood can do without it.
const DEEPEST: usize = 24;

/// All that can say why a change was made.
#[derive(Clone, Copy)]
pub(super) struct History<'a> {
    pub network: &'a Network,
    pub nogoods: &'a Nogoods,
    pub domains: &'a Domains,
    /// The places of the guesses on the trail.
    pub guesses: &'a [usize],
}

impl History<'_> {
    /// The number of guesses up to a place on the trail.
    pub fn depth(&self, at: usize) -> usize {
        self.guesses.partition_point(|&guess| guess <= at)
    }

    /// Lists the causes of a dead end, or else of the loss of some values at a place on the trail.
    fn causes(&self, of: Option<(usize, u64)>, causes: &mut Vec<(usize, u64)>) {
        let domains = self.domains;
        let (time, reason, removed) = match of {
            Some((at, values)) => {
                let change = &domains.trail[at];
                (at, change.reason, Some(among(change.variable as usize, values)))
            }
            None => {
                let removed = domains.emptied.map(|variable| among(variable, domains.of(variable)));
                (domains.trail.len(), domains.reason, removed)
            }
        };
        let mut blame = Blame { domains, time, causes };
        match reason {
            Reason::Guess => unreachable!("a guess has no causes"),
            Reason::Stated(start, end) => blame.stated(start as usize..end as usize),
            Reason::Constraint(at) => {
                let (constraint, scope) = self.network.constraint(at);
                constraint.explain(scope, removed, &mut blame);
            }
            Reason::Nogood(at) => {
                let is_other =
                    |literal: &&Literal| removed.is_none_or(|r| r.variable != literal.variable);
                self.nogoods
                    .clause(at)
                    .iter()
                    .filter(is_other)
                    .for_each(|&other| blame.loss(other));
            }
        }
        if let (None, Some(emptied)) = (of, removed) {
            blame.variable(emptied.variable);
        }
    }
}

#[derive(Default)]
pub(super) struct Tracer {
    /// The places on the trail of the nogood's changes, the last first.
    pub culprits: Vec<usize>,
    /// The places of all the changes that had a part in the dead end.
    pub involved: Vec<usize>,
    /// By place on the trail, the removed values that the nogood needs.
    pub needed: Vec<u64>,
    /// By place on the trail, whether the change follows from the nogood's, once that is known.
    implied: Vec<Option<bool>>,
    causes: Vec<(usize, u64)>,
}

impl Tracer {
    /// Replaces changes by their causes until just one is due to the last guess that had a part.
    pub fn trace(&mut self, history: History<'_>) {
        self.reset(history);
        history.causes(None, &mut self.causes);
        let Some(last) = self.causes.iter().map(|cause| cause.0).max() else { return };
        let (guess, mut open) = (history.guesses[history.depth(last) - 1], 0);
        for at in (guess..=last).rev() {
            for (cause, values) in self.causes.drain(..) {
                if self.needed[cause] == 0 {
                    self.involved.push(cause);
                    open += usize::from(cause >= guess);
                }
                self.needed[cause] |= values;
            }
            if self.needed[at] != 0 {
                if open == 1 {
                    break;
                }
                open -= 1;
                history.causes(Some((at, std::mem::take(&mut self.needed[at]))), &mut self.causes);
            }
        }
        let mut culprits = std::mem::take(&mut self.culprits);
        culprits.extend(self.involved.iter().filter(|&&at| self.needed[at] != 0));
        culprits.retain(|&at| at >= guess || !self.follows(history, at, self.needed[at], 0));
        culprits.sort_unstable_by(|a, b| b.cmp(a));
        self.culprits = culprits;
    }

    /// Takes all the guesses as the nogood, which bars the solution that they led to.
    pub fn blame_guesses(&mut self, history: History<'_>) {
        self.reset(history);
        for &guess in history.guesses.iter().rev() {
            self.culprits.push(guess);
            self.needed[guess] = history.domains.trail[guess].removed;
        }
    }

    fn reset(&mut self, history: History<'_>) {
        self.culprits.clear();
        self.involved.clear();
        self.needed.clear();
        self.needed.resize(history.domains.trail.len(), 0);
        self.implied.clear();
        self.implied.resize(history.domains.trail.len(), None);
    }

    /// Whether the loss of `values` at a place on the trail follows from the nogood's earlier changes.
    fn follows(&mut self, history: History<'_>, at: usize, values: u64, depth: usize) -> bool {
        let trail = &history.domains.trail;
        if depth > DEEPEST || matches!(trail[at].reason, Reason::Guess) {
            return false;
        }
        let start = self.causes.len();
        history.causes(Some((at, values)), &mut self.causes);
        let follows = (start..self.causes.len()).all(|next| {
            let (cause, values) = self.causes[next];
            values & !self.needed[cause] == 0
                || self.implied[cause].unwrap_or_else(|| {
                    let follows = self.follows(history, cause, trail[cause].removed, depth + 1);
                    *self.implied[cause].insert(follows)
                })
        });
        self.causes.truncate(start);
        follows
    }
}
