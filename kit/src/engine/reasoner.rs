//! A puzzle's logic with its types hidden. Chains, explanations and hints work through this, so they
//! are compiled once, and not for each genre and each width of bit set.

use std::any::Any;
use std::cell::RefCell;

use super::finding::{Facts, Finding};
use super::ladder::Ladder;
use super::runner::{Call, Runner};
use super::step::{Detail, knows, learn_all};
use super::{Learned, Logic};

/// What a solver knows, in any genre.
pub(super) struct State(Box<dyn AnyState>);

trait AnyState: Any {
    fn copy(&self) -> State;
}

impl<S: Any + Clone> AnyState for S {
    fn copy(&self) -> State {
        State(Box::new(self.clone()))
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

const FOREIGN: &str = "a state stays with its logic";

impl State {
    #[inline(never)]
    pub fn new<L: Logic>(state: &L::State) -> Self {
        state.copy()
    }

    pub fn of<L: Logic>(&self) -> &L::State {
        (&*self.0 as &dyn Any).downcast_ref().expect(FOREIGN)
    }

    fn of_mut<L: Logic>(&mut self) -> &mut L::State {
        (&mut *self.0 as &mut dyn Any).downcast_mut().expect(FOREIGN)
    }
}

/// A puzzle's rules, ready to run one at a time.
pub(super) trait Reasoner {
    /// Adds facts to a state.
    fn learn(&self, state: &mut State, facts: &Facts) -> Learned;

    /// Whether a state has all the facts.
    fn knows(&self, state: &State, facts: &Facts) -> bool;

    /// Whether a rule, as a link of a chain, gives a finding's conclusion in a state.
    fn gives(&self, rung: usize, state: &State, finding: &Finding) -> bool;

    /// All that a rule finds as a link of a chain, by arguments of at most `size` if that is given.
    fn links(
        &self,
        rung: usize,
        state: &State,
        size: Option<usize>,
        detail: Detail,
    ) -> Vec<Finding>;

    /// Adds a conclusion to a state.
    fn teach(&self, state: &mut State, finding: &Finding) -> Learned {
        if finding.facts.is_empty() { Learned::Clash } else { self.learn(state, &finding.facts) }
    }

    /// A state with an assumption added, unless they clash at once.
    fn assume(&self, state: &State, facts: &Facts) -> Option<State> {
        let mut assumed = state.clone();
        (self.learn(&mut assumed, facts) != Learned::Clash).then_some(assumed)
    }
}

/// The [`Reasoner`] of one genre at one width.
pub(super) struct Typed<'a, L: Logic> {
    pub logic: &'a L,
    pub ladder: &'a Ladder<L>,
    pub runner: RefCell<&'a mut Runner<L>>,
}

impl<'a, L: Logic> Typed<'a, L> {
    pub fn new(logic: &'a L, ladder: &'a Ladder<L>, runner: &'a mut Runner<L>) -> Self {
        Self { logic, ladder, runner: RefCell::new(runner) }
    }
}

impl<L: Logic> Reasoner for Typed<'_, L> {
    fn learn(&self, state: &mut State, facts: &Facts) -> Learned {
        learn_all(self.logic, state.of_mut::<L>(), facts.of::<L>())
    }

    fn knows(&self, state: &State, facts: &Facts) -> bool {
        knows(self.logic, state.of::<L>(), facts.of::<L>())
    }

    fn gives(&self, rung: usize, state: &State, finding: &Finding) -> bool {
        let call = Call::new(self.ladder, rung, Detail::Quiet).in_chain().up_to(finding.size);
        let (state, facts) = (state.of::<L>(), finding.facts.of::<L>());
        let mut next = state.clone();
        self.runner.borrow_mut().run(self.logic, call, state, None, &mut next) == Learned::Clash
            || (!facts.is_empty() && knows(self.logic, &next, facts))
    }

    fn links(
        &self,
        rung: usize,
        state: &State,
        size: Option<usize>,
        detail: Detail,
    ) -> Vec<Finding> {
        let call = Call::new(self.ladder, rung, detail).in_chain();
        let call = size.map_or(call, |size| call.up_to(size));
        self.runner.borrow_mut().findings(self.logic, call, state.of::<L>(), &[])
    }
}
