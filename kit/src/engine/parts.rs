//! Repairs a giant part by part. Each part is a small puzzle of its own, with narrow bit sets, so a
//! nudge costs the same on a grid of any size.

use super::deduce::Solver;
use super::ladder::Ladder;
use super::steer::{Attempt, DraftOf, Goal};
use super::{Draft, Logic, Maker, Random, RuleSet, Stop, Tier};

/// What [`Maker::repair_part`] may ask of the engine, under the rules of the order.
pub struct Repairer<'a> {
    /// The puzzle's stream of choices.
    pub random: &'a mut Random,
    /// The ordered tier.
    pub tier: Tier,
    /// The highest tier of the rules to use.
    reach: Tier,
    rules: &'a RuleSet,
    stop: &'a Stop,
}

impl Repairer<'_> {
    /// All that the rules deduce from the clues that are shown.
    pub fn solve<L: Logic>(&self, logic: &L) -> L::State {
        let mut state = logic.start();
        Solver::new().finish(logic, &Ladder::new(self.rules, self.reach, &[]), &mut state);
        state
    }

    /// Nudges a part until the rules finish it, or its maker's plan gives it up.
    pub fn repair<M: Maker>(&mut self, maker: &M, part: &mut Draft<M::Logic, M::Answer>) {
        let mut plan = maker.plan(self.tier);
        plan.repair_with = self.reach;
        let goal = Goal::new(self.rules, self.tier, plan, None, None);
        let mut attempt = Attempt::new(maker, self.random, self.stop);
        (attempt.tier, attempt.plan) = (self.tier, plan);
        attempt.anneal(part, &goal, false);
    }
}

impl<M: Maker> Attempt<'_, M> {
    /// Keeps each repaired part that does the whole no harm. Says whether the rules finish it.
    pub(super) fn repair_parts(&mut self, draft: &mut DraftOf<M>, goal: &Goal<M::Logic>) -> bool {
        let Some((mut cost, mut stuck)) = self.cost(draft, goal, false, None, u32::MAX) else {
            return false;
        };
        for _ in 0..self.plan.parts {
            if self.is_over(draft, &stuck, cost, 0) {
                break;
            }
            let (tier, rules, stop) = (self.tier, &goal.rules, self.stop);
            let reach = self.plan.repair_with.min(tier);
            let (mut trial, random) = (draft.clone(), &mut *self.random);
            self.maker.repair_part(
                &mut trial,
                &stuck,
                &mut Repairer { random, tier, reach, rules, stop },
            );
            if let Some(reached) = self.cost(&mut trial, goal, false, None, cost) {
                (*draft, (cost, stuck)) = (trial, reached);
            }
        }
        draft.logic.open(&stuck) == 0
    }
}
