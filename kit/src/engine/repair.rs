//! Makes a layout solvable: a climb on how much the rules leave open, with its looks weighed in.

use super::deduce::Outcome;
use super::steer::{Attempt, DraftOf, Goal};
use super::{Logic, Maker};

type State<M> = <<M as Maker>::Logic as Logic>::State;

/// In local repair, the cells so near a nudge must be deduced anew.
const MARGIN: usize = 3;
/// The most nudges that it keeps on trust before it solves from the start.
const LARGEST_BATCH: u32 = 32;

impl<M: Maker> Attempt<'_, M> {
    /// Nudges the draft until the rules finish it and it looks right, and then, if the plan insists,
    /// until it needs the ordered rules. Says whether they finish it.
    pub(super) fn repair(&mut self, draft: &mut DraftOf<M>, goal: &Goal<M::Logic>) -> bool {
        let insists = self.plan.insistence > 0;
        if M::IS_LAYOUT && self.plan.parts > 0 {
            return self.repair_parts(draft, goal) && (!insists || self.anneal(draft, goal, true));
        }
        if M::IS_LAYOUT && self.plan.is_local {
            self.solver.runner.notes.is_hasty = true;
            let solved = self.anneal_locally(draft, goal);
            self.solver.runner.notes.is_hasty = false;
            return solved;
        }
        // Insisting solves from the start each time, so a maker that can resume puts it off.
        let resumes = self.maker.resume(draft, &draft.logic.start()).is_some();
        if insists && self.plan.repair_with >= goal.tier && !resumes {
            return self.anneal(draft, goal, true);
        }
        let solved = self.anneal(draft, goal, false);
        if solved && insists { self.anneal(draft, goal, true) } else { solved }
    }

    #[inline(never)]
    pub(super) fn anneal(
        &mut self,
        draft: &mut DraftOf<M>,
        goal: &Goal<M::Logic>,
        insists: bool,
    ) -> bool {
        let Some((mut cost, mut stuck)) = self.cost(draft, goal, insists, None, u32::MAX) else {
            return false;
        };
        let (mut best, mut stalled) = (cost, 0);
        let mut trial = draft.clone();
        for done in 0..self.plan.repairs {
            if self.is_over(draft, &stuck, cost, stalled) {
                break;
            }
            stalled += 1;
            if !self.nudge(draft, &mut trial, &stuck) {
                continue;
            }
            let most = cost + self.slack(done);
            // Only a solve from the start shows which rules a layout needs.
            let mut hoped = self.maker.resume(&trial, &stuck);
            // That solve need try no what-if against what is hoped for.
            self.solver.answer = hoped.take_if(|_| insists);
            if hoped.is_some_and(|hoped| {
                self.cost(&mut trial, goal, false, Some((hoped, 0)), most.saturating_sub(1))
                    .is_none()
            }) {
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
        self.solver.answer = None;
        draft.logic.open(&stuck) == 0
    }

    /// The same for a giant, where a nudge is judged by solving anew just round it. That can argue in
    /// a circle, so each batch of nudges is checked from the start, and undone if it did harm.
    #[inline(never)]
    fn anneal_locally(&mut self, draft: &mut DraftOf<M>, goal: &Goal<M::Logic>) -> bool {
        let Some((mut cost, mut stuck)) = self.cost(draft, goal, false, None, u32::MAX) else {
            return false;
        };
        let (mut batch, mut done, mut best, mut best_at) = (LARGEST_BATCH, 0, cost, 0);
        while done < self.plan.repairs && !self.is_over(draft, &stuck, cost, done - best_at) {
            let (mut hope, mut trial, mut kept) = (draft.clone(), draft.clone(), 0);
            let (mut hoped_cost, mut hoped) = (cost, stuck.clone());
            while kept < batch && !self.is_over(&hope, &hoped, hoped_cost, done - best_at) {
                done += 1;
                let most = hoped_cost + self.slack(done);
                // A flaw is hard to mend once far parts of the solve rest on it.
                let flaw = self.tolerated.max(hoped_cost - hope.logic.open(&hoped));
                if self.nudge(&hope, &mut trial, &hoped)
                    && self.maker.flaw(&trial, self.tier) <= flaw
                    && let Some(reached) = self.cost_nearby(&mut trial, goal, &hoped, most)
                {
                    std::mem::swap(&mut hope, &mut trial);
                    ((hoped_cost, hoped), kept) = (reached, kept + 1);
                }
            }
            let most = cost + self.slack(done);
            match self.cost(&mut hope, goal, false, None, most) {
                Some(reached) => {
                    (*draft, (cost, stuck), batch) =
                        (hope, reached, LARGEST_BATCH.min(batch + 1 + batch / 2));
                }
                None => batch = (kept / 2).max(1),
            }
            if cost < best {
                (best, best_at) = (cost, done);
            }
        }
        draft.logic.open(&stuck) == 0
    }

    pub(super) fn is_over(
        &self,
        draft: &DraftOf<M>,
        stuck: &State<M>,
        cost: u32,
        stalled: u32,
    ) -> bool {
        let good_enough = cost <= self.tolerated && draft.logic.open(stuck) == 0;
        good_enough || stalled >= self.plan.stall || self.stop.is_set()
    }

    /// Makes `trial` a nudged copy of `draft`, or says that it could not.
    #[inline(never)]
    pub(super) fn nudge(
        &mut self,
        draft: &DraftOf<M>,
        trial: &mut DraftOf<M>,
        stuck: &State<M>,
    ) -> bool {
        trial.logic.clone_from(&draft.logic);
        trial.answer.clone_from(&draft.answer);
        self.maker.nudge(trial, stuck, self.tier, self.random)
    }

    /// By how much a nudge may worsen the draft, after so many were tried.
    fn slack(&mut self, done: u32) -> u32 {
        let plan = &self.plan;
        let left = u64::from(plan.repairs.saturating_sub(done));
        let heat = (u64::from(plan.heat) * left / u64::from(plan.repairs)) as usize;
        // The least of two draws makes small setbacks likelier than large ones.
        self.random.below(heat + 1).min(self.random.below(heat + 1)) as u32
    }

    /// The cost of a nudged draft, taking on trust what `stuck` knows away from the nudge.
    fn cost_nearby(
        &mut self,
        draft: &mut DraftOf<M>,
        goal: &Goal<M::Logic>,
        stuck: &State<M>,
        most: u32,
    ) -> Option<(u32, State<M>)> {
        let mut hoped = self.maker.resume(draft, stuck)?;
        self.cost(draft, goal, false, Some((hoped.clone(), 0)), most.saturating_sub(1))?;
        draft.logic.forget_near_change(&mut hoped, MARGIN);
        self.cost(draft, goal, false, Some((hoped, MARGIN)), most)
    }

    /// The draft's flaw plus what the rules leave open, and where they stop; `None` if over `most`.
    /// They may go on `from` a state, within a margin of the latest nudge.
    #[inline(never)]
    pub(super) fn cost(
        &mut self,
        draft: &mut DraftOf<M>,
        goal: &Goal<M::Logic>,
        insists: bool,
        from: Option<(State<M>, usize)>,
        most: u32,
    ) -> Option<(u32, State<M>)> {
        let flaw = Some(self.maker.flaw(draft, self.tier)).filter(|&flaw| flaw <= most)?;
        let (logic, solver) = (&draft.logic, &mut self.solver);
        solver.focus =
            from.as_ref().and_then(|(state, margin)| logic.focus_on_change(state, *margin));
        let mut state = from.map_or_else(|| logic.start(), |(state, _)| state);
        let ladder = if insists { &goal.ladder } else { &goal.repair };
        let outcome = solver.finish(logic, ladder, &mut state);
        let open = logic.open(&state);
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
