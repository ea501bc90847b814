//! Makes a layout solvable: a climb on how much the rules leave open, with its looks weighed in.

use super::deduce::Outcome;
use super::steer::{Attempt, DraftOf, Goal};
use super::{Logic, Maker};

type State<M> = <<M as Maker>::Logic as Logic>::State;

impl<M: Maker> Attempt<'_, M> {
    /// Nudges the draft until the rules finish it and it looks right, and then, if the plan insists,
    /// until it needs the ordered rules. Says whether they finish it.
    pub(super) fn repair(&mut self, draft: &mut DraftOf<M>, goal: &Goal<M::Logic>) -> bool {
        let insists = self.plan.insistence > 0;
        if insists && self.plan.repair_with >= goal.tier {
            return self.anneal(draft, goal, true);
        }
        let solved = self.anneal(draft, goal, false);
        if solved && insists { self.anneal(draft, goal, true) } else { solved }
    }

    fn anneal(&mut self, draft: &mut DraftOf<M>, goal: &Goal<M::Logic>, insists: bool) -> bool {
        let plan = self.plan;
        let Some((mut cost, mut stuck)) = self.cost(draft, goal, insists, None, u32::MAX) else {
            return false;
        };
        let (mut best, mut stalled) = (cost, 0);
        let mut trial = draft.clone();
        for done in 0..plan.repairs {
            let good_enough = draft.logic.open(&stuck) == 0 && cost <= self.tolerated;
            if good_enough || stalled >= plan.stall || self.stop.is_set() {
                break;
            }
            stalled += 1;
            trial.logic.clone_from(&draft.logic);
            trial.answer.clone_from(&draft.answer);
            if !self.maker.nudge(&mut trial, &stuck, self.tier, self.random) {
                continue;
            }
            let heat =
                u64::from(plan.heat) * u64::from(plan.repairs - done) / u64::from(plan.repairs);
            // The least of two draws makes small setbacks likelier than large ones.
            let slack =
                self.random.below(heat as usize + 1).min(self.random.below(heat as usize + 1));
            let most = cost + slack as u32;
            // Only a solve from the start shows which rules a layout needs.
            let hoped = self.maker.resume(&trial, &stuck).filter(|_| !insists);
            if hoped.is_some()
                && self.cost(&mut trial, goal, insists, hoped, most.saturating_sub(1)).is_none()
            {
                continue;
            }
            if let Some(reached) = self.cost(&mut trial, goal, insists, None, most) {
                std::mem::swap(draft, &mut trial);
                (cost, stuck) = reached;
                if cost < best {
                    (best, stalled) = (cost, 0);
                }
            }
        }
        draft.logic.open(&stuck) == 0
    }

    /// The draft's flaw plus what the rules leave open, and where they stop; `None` if over `most`.
    fn cost(
        &mut self,
        draft: &mut DraftOf<M>,
        goal: &Goal<M::Logic>,
        insists: bool,
        from: Option<State<M>>,
        most: u32,
    ) -> Option<(u32, State<M>)> {
        let flaw = Some(self.maker.flaw(draft, self.tier)).filter(|&flaw| flaw <= most)?;
        let mut state = from.unwrap_or_else(|| draft.logic.start());
        let ladder = if insists { &goal.ladder } else { &goal.repair };
        let outcome = self.solver.finish(&draft.logic, ladder, &mut state);
        let open = draft.logic.open(&state);
        (outcome != Outcome::Clash && flaw + open <= most).then_some(())?;
        let mut cost = open + self.maker.review(draft, &state, self.tier).unwrap_or(flaw);
        if insists && cost <= most {
            cost += self.plan.insistence * self.ease(&draft.logic, goal, open);
        }
        (cost <= most).then_some((cost, state))
    }

    /// How many of the wanted peaks and needed rules the solve just made could do without, on its
    /// way to `open`.
    fn ease(&mut self, logic: &M::Logic, goal: &Goal<M::Logic>, open: u32) -> u32 {
        let missed = goal.plan.peaks.saturating_sub(self.solver.moves[goal.tier as usize]);
        let gets_as_far = |fewer: &&_| {
            let there = |state: &_| logic.open(state) <= open;
            self.solver.settle(logic, fewer, &mut logic.start(), there) == Outcome::Done
        };
        missed + goal.lacking.iter().filter(gets_as_far).count() as u32
    }
}
