//! A model as a [`Counter`]: plain branching, with the learner as its second search.

use std::marker::PhantomData;
use std::sync::Arc;

use super::domains::{Domains, Reason};
use super::learner::{Learner, greatest, most_troubled};
use super::literal::Literal;
use super::model::Model;
use super::network::{Agenda, Network};
use crate::engine::{Count, Counter, Limits, SecondSearch, count_with};
use crate::grid::Solution;

/// A puzzle that can be stated as constraints. [`Search`] is then its [`Counter`].
pub trait Constraints {
    /// The puzzle's definition as a model. It must not use the genre's rules.
    fn model(&self) -> Model;
}

/// The [`Counter`] of a puzzle that has [`Constraints`].
pub struct Search<P>(Arc<Network>, PhantomData<fn(&P)>);

/// The working space of one line of plain branching.
#[derive(Clone, Default)]
pub struct Workspace {
    domains: Domains,
    agenda: Agenda,
    /// By variable, one more than the number of dead ends that its constraints have met.
    trouble: Vec<f32>,
}

impl Workspace {
    fn root(&mut self, network: &Network) -> Option<Vec<u64>> {
        (self.domains, self.agenda) = network.start()?;
        self.trouble = vec![1.0; self.domains.values.len()];
        self.propagate(network).then(|| std::mem::take(&mut self.domains.values))
    }

    fn take(&mut self, network: &Network, values: &mut Vec<u64>, literal: Literal) -> bool {
        std::mem::swap(values, &mut self.domains.values);
        let is_alive = self.domains.require(literal).is_some() && self.propagate(network);
        std::mem::swap(values, &mut self.domains.values);
        is_alive
    }

    fn propagate(&mut self, network: &Network) -> bool {
        let mut outcome = Some(true);
        while outcome == Some(true) {
            outcome = network.advance(&mut self.domains, &mut self.agenda);
        }
        if let (None, Reason::Constraint(at)) = (outcome, self.domains.reason) {
            network
                .constraint(at)
                .1
                .iter()
                .for_each(|literal| self.trouble[literal.variable] += 1.0);
            self.agenda.clear();
        }
        self.domains.trail.clear();
        self.agenda.seen = 0;
        outcome.is_some()
    }
}

impl<P: Constraints> Counter for Search<P> {
    type Puzzle = P;
    /// By variable, the values that it may still take.
    type Node = Vec<u64>;
    type Choice = Literal;
    type Memory = Workspace;

    fn new(puzzle: &P) -> Self {
        Self(Arc::new(Network::new(puzzle.model())), PhantomData)
    }

    fn root(&self, space: &mut Workspace) -> Option<Vec<u64>> {
        space.root(&self.0)
    }

    fn choose(&self, node: &Vec<u64>, space: &mut Workspace) -> Option<Literal> {
        most_troubled(node, &space.trouble).map(|variable| greatest(node, variable))
    }

    fn take(&self, node: &mut Vec<u64>, choice: Literal, yes: bool, space: &mut Workspace) -> bool {
        space.take(&self.0, node, if yes { choice } else { !choice })
    }

    fn picture(&self, node: &Vec<u64>) -> Solution {
        self.0.model.picture(node)
    }

    fn second_search(&self) -> Option<Box<dyn SecondSearch + '_>> {
        Some(Box::new(Learner::new(self.0.clone(), None)))
    }

    fn step_cost(&self, _area: usize) -> u64 {
        let Model { values, scopes, .. } = &self.0.model;
        1 + (values.len() + scopes.len()) as u64 / 256
    }
}

/// Stands in for the puzzle where there is only a model.
enum NoPuzzle {}

impl Constraints for NoPuzzle {
    fn model(&self) -> Model {
        match *self {}
    }
}

impl Model {
    /// Counts the solutions, as [`count`](crate::count) does a puzzle's.
    pub fn solutions(self, limits: Limits) -> Count {
        let area = self.size.area();
        count_with(&Search::<NoPuzzle>(Arc::new(Network::new(self)), PhantomData), area, limits)
    }

    /// The search that learns, alone: the [`Counter::second_search`] of a genre that does its own
    /// plain branching. Where no dead end points to a variable, `guide` may name an open one to guess.
    pub fn learner(
        self,
        guide: impl Fn(&Domains) -> Option<usize> + 'static,
    ) -> Box<dyn SecondSearch> {
        Box::new(Learner::new(Arc::new(Network::new(self)), Some(Box::new(guide))))
    }
}
