//! Walks from a puzzle that is too easy to a fiendish one.
//!
//! Few samples turn out fiendish, and each costs a repair and a carving. A small change to a finished
//! puzzle costs one count, and one solve if it is still unique. The walk keeps the changes that leave
//! fewer clues, or make the rules below the tier work harder, until those rules stick.

use super::carve::quick_count;
use super::deduce::Outcome;
use super::ladder::Ladder;
use super::steer::{Attempt, DraftOf, Goal, Graded, PASSED_OVER};
use super::{Clue, Logic, Maker, Verdict};

/// By tier, what a move adds to the effort of a solve.
const EFFORTS: [u32; 5] = [0, 1, 3, 8, 0];

impl<M: Maker> Attempt<'_, M> {
    /// Carves a repaired draft under the rules `below` the tier, and walks on from there.
    pub(super) fn harden(
        &mut self,
        goal: &Goal<M::Logic>,
        below: &Ladder<M::Logic>,
        mut draft: DraftOf<M>,
    ) -> Option<Graded<M::Logic>> {
        (self.maker.flaw(&draft, goal.tier) <= self.tolerated).then_some(())?;
        let (mut trial, mut clues) = (draft.clone(), Vec::new());
        self.maker.clues(&draft, goal.tier, self.random, &mut clues);
        let mut kept = clues.clone();
        self.carve_below(goal, below, &mut trial, &mut kept);
        // The draft keeps all its clues, which is how a maker expects it.
        let mut blanks =
            Vec::from_iter(clues.iter().filter(|clue| !kept.contains(clue)).map(Clue::spot));
        let (mut effort, mut reached) = (0, draft.logic.start());
        for _ in 0..goal.plan.walks {
            let takes_a_clue = self.random.chance(1, 3);
            if self.stop.is_set() {
                break;
            } else if takes_a_clue {
                trial.clone_from(&draft);
            } else if !self.nudge(&draft, &mut trial, &reached)
                || self.maker.flaw(&trial, goal.tier) > self.tolerated
            {
                continue;
            }
            clues.clear();
            self.maker.clues(&trial, goal.tier, self.random, &mut clues);
            let (mut hidden, shown): (Vec<_>, Vec<_>) =
                clues.iter().copied().partition(|clue| blanks.contains(&clue.spot()));
            if takes_a_clue {
                // Now and then another comes back in its place.
                hidden.pop_if(|_| self.random.chance(1, 3));
                hidden.extend(shown.last());
            }
            let mut puzzle = trial.clone();
            hidden.iter().for_each(|&clue| puzzle.logic.hide(clue));
            if hidden.len() < blanks.len()
                || quick_count(&puzzle.logic, 0).verdict() != Verdict::Unique
            {
                continue;
            }
            let mut state = puzzle.logic.start();
            self.solver.answer = None;
            let outcome = self.solver.finish(&puzzle.logic, below, &mut state);
            let needed =
                self.solver.moves.iter().zip(EFFORTS).map(|(moves, each)| moves * each).sum();
            if outcome == Outcome::Stuck {
                match self.judge(goal, &puzzle, &Vec::new(), u32::MAX) {
                    Ok(graded) => return Some(graded),
                    Err(PASSED_OVER) => {}
                    Err(_) => continue,
                }
            } else if (hidden.len(), needed) < (blanks.len(), effort) {
                continue;
            }
            std::mem::swap(&mut draft, &mut trial);
            (effort, reached, blanks) = (needed, state, hidden.iter().map(Clue::spot).collect());
        }
        None
    }
}
