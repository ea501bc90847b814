//! What explanations and hints need of a puzzle's logic, beyond its rules. Its types are hidden here too.

use super::climb::{Climb, Listener};
use super::deduce::Solver;
use super::finding::{Facts, Finding};
use super::ladder::Ladder;
use super::reasoner::{Reasoner, State, Typed};
use super::runner::{Call, Runner};
use super::step::Detail;
use super::width::with_explaining_width;
use super::{Deduction, Genre, Grade, Logic, RuleSet};
use crate::grid::{Cell, Size};

/// A [`Reasoner`] that can also speak of cells and facts. Methods without a comment are [`Logic`]'s.
pub(super) trait Teller: Reasoner {
    fn start(&self) -> State;
    fn open(&self, state: &State) -> u32;
    fn decided(&self, state: &State, cell: Cell) -> Option<char>;
    fn candidates(&self, state: &State, cell: Cell) -> Option<Vec<char>>;
    fn mark(&self, cell: Cell, symbol: char) -> Facts;
    fn strike(&self, cell: Cell, symbol: char) -> Facts;

    /// Each fact as a clause.
    fn phrases(&self, facts: &Facts) -> Vec<String>;

    /// The sentence that stands for a rung's steps in a row, if they are told as one.
    fn routine(&self, rung: usize) -> Option<&'static str>;

    /// Solves from a state, easiest rule first.
    fn solve(&self, start: &State, listener: &mut dyn Listener) -> Grade;

    /// A rule's arguments in a state that conclude all that a finding did, and are no larger.
    fn arguments_for(&self, rung: usize, state: &State, finding: &Finding) -> Vec<Finding>;

    /// The signs added, the cells decided and the candidates struck between two states, as a step that
    /// says nothing else.
    fn changes(&self, size: Size, before: &State, after: &State) -> Deduction;
}

/// Lends a puzzle's teller to `work`. Its rungs are all the rules of the set, in their order.
pub(super) fn with_teller<G: Genre, T>(
    puzzle: &G,
    rules: &RuleSet,
    work: impl FnOnce(&dyn Teller) -> T,
) -> T {
    with_explaining_width!(G: puzzle.size(), N => {
        let mut runner = Runner::new();
        runner.notes.is_settled = false;
        work(&Typed::new(&G::Logic::<N>::new(puzzle), &Ladder::whole(rules), &mut runner))
    })
}

impl<L: Logic> Teller for Typed<'_, L> {
    fn start(&self) -> State {
        State::new::<L>(&self.logic.start())
    }

    fn open(&self, state: &State) -> u32 {
        self.logic.open(state.of::<L>())
    }

    fn decided(&self, state: &State, cell: Cell) -> Option<char> {
        self.logic.decided(state.of::<L>(), cell)
    }

    fn candidates(&self, state: &State, cell: Cell) -> Option<Vec<char>> {
        self.logic.candidates(state.of::<L>(), cell)
    }

    fn mark(&self, cell: Cell, symbol: char) -> Facts {
        Facts::new::<L>(&[self.logic.mark(cell, symbol)])
    }

    fn strike(&self, cell: Cell, symbol: char) -> Facts {
        Facts::new::<L>(self.logic.strike(cell, symbol).as_slice())
    }

    fn phrases(&self, facts: &Facts) -> Vec<String> {
        facts.of::<L>().iter().map(|&fact| self.logic.phrase(fact)).collect()
    }

    fn routine(&self, rung: usize) -> Option<&'static str> {
        self.ladder.routine(rung)
    }

    fn solve(&self, start: &State, listener: &mut dyn Listener) -> Grade {
        let (mut solver, mut state) = (Solver::new(), start.of::<L>().clone());
        let mut climb = Climb::new(&mut solver, self.logic, self.ladder, &mut state);
        climb.listener = Some(listener);
        climb.run()
    }

    fn arguments_for(&self, rung: usize, state: &State, finding: &Finding) -> Vec<Finding> {
        let call = Call::new(self.ladder, rung, Detail::Told).up_to(finding.size);
        let (state, sought) = (state.of::<L>(), finding.facts.of::<L>());
        self.runner.borrow_mut().findings(self.logic, call, state, sought)
    }

    fn changes(&self, size: Size, before: &State, after: &State) -> Deduction {
        let (logic, mut step) = (self.logic, Deduction::default());
        let (before, after) = (before.of::<L>(), after.of::<L>());
        for cell in size.cells() {
            step.signs.extend(only_in(cell, logic.signs(after, cell), &logic.signs(before, cell)));
            if logic.decided(before, cell).is_some() {
                continue;
            }
            step.sets.extend(logic.decided(after, cell).map(|symbol| (cell, symbol)));
            if let Some((had, has)) =
                logic.candidates(before, cell).zip(logic.candidates(after, cell))
            {
                step.removes.extend(only_in(cell, had, &has));
            }
        }
        step
    }
}

/// Those of a cell's `notes` that the `others` lack.
fn only_in<T: PartialEq>(
    cell: Cell,
    notes: Vec<T>,
    others: &[T],
) -> impl Iterator<Item = (Cell, T)> {
    notes.into_iter().filter(|note| !others.contains(note)).map(move |note| (cell, note))
}
