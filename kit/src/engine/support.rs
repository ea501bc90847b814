//! Which earlier steps a step rests on. Rules are monotone, so this is found by trying the step's rule
//! on less and less of what was known, until nothing more can go.

use std::collections::VecDeque;

use super::Deduction;
use super::chain::Tracer;
use super::finding::Finding;
use super::narrate::{Narrator, Told};
use super::reasoner::State;
use super::subset::minimal;
use crate::grid::{Cell, Grid, Size, Spot};
use crate::sort;

impl Narrator<'_> {
    /// Fills in the `after` of each step.
    pub fn find_support(&mut self) {
        let mut told = std::mem::take(&mut self.told);
        for at in 0..told.len() {
            told[at].step.after = self.support(&told[..at], &told[at]);
        }
        self.told = told;
    }

    fn support(&self, before: &[Told], told: &Told) -> Vec<usize> {
        let with = |steps: &mut dyn Iterator<Item = &usize>| {
            let mut state = self.start.clone();
            steps.for_each(|&at| _ = self.teller.learn(&mut state, &before[at].finding.facts));
            state
        };
        let nearest =
            nearest_first(&Vec::from_iter(before.iter().map(|t| &t.step)), &told.step, self.size);
        let seen = Vec::from_iter(nearest.iter().copied().filter(|&at| at < told.earlier));
        let mut argues = |steps: &[usize]| self.can_argue(told, &with(&mut steps.iter()));
        let mut after = minimal(seen.clone(), &mut argues).unwrap_or(seen);
        // A step that only strikes a candidate may decide a cell, thanks to those that struck the others.
        let mut decides = |more: &[usize]| {
            let mut state = with(&mut after.iter().chain(more));
            self.teller.learn(&mut state, &told.finding.facts);
            told.step.sets.iter().all(|&(cell, _)| self.teller.decided(&state, cell).is_some())
        };
        after.extend(minimal(nearest, &mut decides).unwrap_or_default());
        sort::rising(&mut after);
        after
    }

    /// Whether a step's argument can be made from no more than `state`.
    fn can_argue(&self, told: &Told, state: &State) -> bool {
        let chains_hold = told.suppositions.iter().all(|supposed| {
            self.teller.assume(state, &supposed.facts).is_none_or(|from| {
                Tracer { rules: self.teller, from: &from, goal: &supposed.goal }
                    .holds(&supposed.chain)
            })
        });
        chains_hold && (self.is_what_if(told.rung) || self.same_argument(told, state).is_some())
    }

    /// The finding in `state` that concludes what a step did, about the same subject and no larger.
    pub fn same_argument(&self, told: &Told, state: &State) -> Option<Finding> {
        let why = &told.finding.why;
        self.teller.arguments_for(told.rung, state, &told.finding).into_iter().find(|other| {
            let other = &other.why;
            other.clues == why.clues
                && (!why.clues.is_empty() || other.cells == why.cells || other.text == why.text)
        })
    }
}

/// The places of the `earlier` steps, by how near what they changed lies to what `step` speaks of.
fn nearest_first(earlier: &[&Deduction], step: &Deduction, size: Size) -> Vec<usize> {
    let clues = step.clues.iter().flat_map(|&spot| match spot {
        Spot::Cell(cell) => vec![cell],
        Spot::Edge(side, position) => size.along(side.line(position)).collect(),
    });
    let mut queue =
        VecDeque::from_iter(changed(step).chain(step.cells.iter().copied()).chain(clues));
    let mut distances = Grid::filled(size, usize::MAX);
    queue.iter().for_each(|&cell| distances[cell] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in size.neighbours(cell) {
            if distances[next] == usize::MAX {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    let distance = |step: &&Deduction| changed(step).map(|cell| distances[cell]).min();
    sort::positions(&Vec::from_iter(earlier.iter().map(distance)))
}

/// The cells that a step changed, or if it changed none that can be seen, those that it speaks of.
fn changed(step: &Deduction) -> impl Iterator<Item = Cell> {
    let unseen =
        if step.sets.is_empty() && step.removes.is_empty() { &step.cells[..] } else { &[] };
    step.sets.iter().chain(&step.removes).map(|(cell, _)| cell).chain(unseen).copied()
}
