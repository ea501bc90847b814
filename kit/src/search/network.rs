//! A model made ready for searching: it knows which constraints to wake when a variable changes.

use std::collections::VecDeque;

use super::domains::{Domains, Reason};
use super::literal::Literal;
use super::model::Model;
use super::stock::Constraint;

pub(super) struct Network {
    pub model: Model,
    /// By variable, where its part of `watchers` starts.
    starts: Vec<u32>,
    /// Constraints, each with the values whose loss concerns it.
    watchers: Vec<(u32, u64)>,
}

/// The constraints that have yet to see some change.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    /// The quick ones and the slow ones.
    queues: [VecDeque<u32>; 2],
    is_queued: Vec<bool>,
    /// How much of the trail has woken its constraints.
    pub seen: usize,
}

impl Agenda {
    #[inline]
    fn add(&mut self, constraint: u32, model: &Model) {
        if !std::mem::replace(&mut self.is_queued[constraint as usize], true) {
            let is_slow = model.constraints[constraint as usize].0.is_slow();
            self.queues[usize::from(is_slow)].push_back(constraint);
        }
    }

    /// Forgets what was waiting at a dead end.
    pub fn clear(&mut self) {
        for constraint in self.queues.iter_mut().flat_map(|queue| queue.drain(..)) {
            self.is_queued[constraint as usize] = false;
        }
    }
}

impl Network {
    pub fn new(model: Model) -> Self {
        let mut starts = vec![0; model.values.len() + 1];
        for (_, scope) in &model.constraints {
            model.scopes[scope.clone()].iter().for_each(|literal| starts[literal.variable] += 1);
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut watchers = vec![(0, 0); end as usize];
        for (at, (constraint, scope)) in model.constraints.iter().enumerate().rev() {
            for literal in &model.scopes[scope.clone()] {
                let concern = if let Constraint::Clause = constraint { literal.values } else { !0 };
                starts[literal.variable] -= 1;
                watchers[starts[literal.variable] as usize] = (at as u32, concern);
            }
        }
        Self { model, starts, watchers }
    }

    #[inline]
    pub fn constraint(&self, at: u32) -> (&Constraint, &[Literal]) {
        let (constraint, scope) = &self.model.constraints[at as usize];
        (constraint, &self.model.scopes[scope.clone()])
    }

    /// The domains before anything is concluded, with every constraint waiting. Gives `None` if some
    /// variable has no value at all.
    pub fn start(&self) -> Option<(Domains, Agenda)> {
        let Model { values, constraints, .. } = &self.model;
        let queues = [VecDeque::with_capacity(constraints.len()), VecDeque::new()];
        let mut agenda = Agenda { queues, is_queued: vec![false; constraints.len()], seen: 0 };
        (0..constraints.len() as u32).for_each(|constraint| agenda.add(constraint, &self.model));
        let trail = Vec::with_capacity(4 * values.len());
        let domains = Domains { values: values.clone(), trail, ..Domains::default() };
        (!values.contains(&0)).then_some((domains, agenda))
    }

    /// Runs the next waiting constraint. Gives `None` at a dead end, and `false` if none was waiting.
    #[inline]
    pub fn advance(&self, domains: &mut Domains, agenda: &mut Agenda) -> Option<bool> {
        self.wake(domains, agenda);
        let [quick, slow] = &mut agenda.queues;
        let Some(at) = quick.pop_front().or_else(|| slow.pop_front()) else { return Some(false) };
        let (constraint, scope) = self.constraint(at);
        (domains.reason, domains.is_settled) = (Reason::Constraint(at), false);
        let outcome = constraint.propagate(scope, domains);
        if domains.is_settled {
            self.wake(domains, agenda);
        }
        agenda.is_queued[at as usize] = false;
        outcome.map(|()| true)
    }

    #[inline]
    fn wake(&self, domains: &Domains, agenda: &mut Agenda) {
        while let Some(change) = domains.trail.get(agenda.seen) {
            agenda.seen += 1;
            let variable = change.variable as usize;
            let part = self.starts[variable] as usize..self.starts[variable + 1] as usize;
            for &(constraint, concern) in &self.watchers[part] {
                if concern & change.removed != 0 {
                    agenda.add(constraint, &self.model);
                }
            }
        }
    }
}
