//! From one sample to a puzzle of exactly the ordered tier.
//!
//! Carving under a tier's rules often leaves an easier puzzle. Rather than throw it away, steering
//! puts a clue back or nudges the layout, carves again, and walks on from whichever is nearer the order.

use super::carve::{Carver, thin, weaken};
use super::climb::{Climb, excess};
use super::deduce::Solver;
use super::ladder::Ladder;
use super::{Draft, Grade, Logic, Maker, Plan, Random, RuleSet, ScoreRange, Stop, Tier};

pub(super) type DraftOf<M> = Draft<<M as Maker>::Logic, <M as Maker>::Answer>;
type Clues<M> = Vec<<<M as Maker>::Logic as Logic>::Clue>;

/// What is wanted at one tier, with the ladders that it takes.
pub(super) struct Goal<L: Logic> {
    pub tier: Tier,
    pub plan: Plan,
    scores: Option<ScoreRange>,
    pub ladder: Ladder<L>,
    /// The same as grading has, with no bound but the rule set's.
    grading: Ladder<L>,
    /// For a fiendish puzzle whose steps are bounded: the rules below that tier, which do most of the carving.
    below: Option<Ladder<L>>,
    pub repair: Ladder<L>,
    sweeping: Ladder<L>,
    first_pass: Option<Ladder<L>>,
    /// None of these may finish the puzzle.
    pub lacking: Vec<Ladder<L>>,
}

impl<L: Logic> Goal<L> {
    pub fn new(
        rules: &RuleSet,
        tier: Tier,
        plan: Plan,
        scores: Option<ScoreRange>,
        needs: Option<&str>,
    ) -> Self {
        let up_to = |tier| Ladder::new(rules, tier, &[]).for_generating(plan.long_shots);
        let needs = Vec::from_iter(needs);
        let is_on =
            |rule: &super::RuleEntry| rule.tier <= tier && plan.essential.contains(&rule.name);
        let essential = if rules.rules().iter().any(is_on) { plan.essential } else { &[] };
        let lacking = [&needs, essential].into_iter().filter(|names| !names.is_empty());
        Self {
            tier,
            plan,
            scores,
            ladder: up_to(tier),
            grading: Ladder::new(rules, tier, &[]),
            below: (tier == Tier::Fiendish && rules.is_bounded).then(|| up_to(Tier::Expert)),
            repair: up_to(plan.repair_with.min(tier)),
            sweeping: up_to(plan.sweep_with.min(tier)),
            first_pass: (plan.carve_with < tier).then(|| up_to(plan.carve_with)),
            lacking: lacking.map(|names| Ladder::new(rules, tier, names)).collect(),
        }
    }
}

/// A puzzle that fills the order, with the state in which the rules finished it.
pub(super) struct Graded<L: Logic> {
    pub logic: L,
    pub solved: L::State,
    pub grade: Grade,
}

/// The work on one puzzle.
pub(super) struct Attempt<'a, M: Maker> {
    pub maker: &'a M,
    pub random: &'a mut Random,
    pub stop: &'a Stop,
    pub solver: Solver<M::Logic>,
    carver: Carver<M::Logic>,
    pub tier: Tier,
    pub plan: Plan,
    /// The flaw that a puzzle may have.
    pub tolerated: u32,
    /// The last puzzle that filled the order but was passed over, and how many were.
    pub fallback: Option<Graded<M::Logic>>,
    passed_over: u32,
}

impl<'a, M: Maker> Attempt<'a, M> {
    pub fn new(maker: &'a M, random: &'a mut Random, stop: &'a Stop) -> Self {
        let (solver, carver, tier) = (Solver::new(), Carver::new(), Tier::Easy);
        let (plan, fallback) = (Plan::new(tier), None);
        Self {
            maker,
            random,
            stop,
            solver,
            carver,
            tier,
            plan,
            tolerated: 0,
            fallback,
            passed_over: 0,
        }
    }

    /// Takes one more sample as far as it goes. `tried` counts those before it.
    pub fn sample(&mut self, goal: &Goal<M::Logic>, tried: u32) -> Option<Graded<M::Logic>> {
        (self.tier, self.plan) = (goal.tier, goal.plan);
        self.solver.answer = None;
        self.tolerated = tried / goal.plan.strictness.max(1);
        let mut draft = self.maker.sample(goal.tier, self.random)?;
        if goal.plan.repairs > 0 && !self.repair(&mut draft, goal) && !goal.plan.repair_is_optional
        {
            return None;
        }
        let mut clues = Vec::with_capacity(128);
        self.maker.clues(&draft, goal.tier, self.random, &mut clues);
        self.carve(goal, &mut draft, &mut clues).then_some(())?;
        let mut miss = match self.judge(goal, &draft, &clues, u32::MAX) {
            Ok(graded) => return Some(graded),
            Err(miss) => miss,
        };
        let mut fresh = Vec::new();
        for _ in 0..goal.plan.steers {
            let mut trial = draft.clone();
            if self.stop.is_set() {
                break;
            }
            if self.alter(goal, &mut trial, &clues, &mut fresh)
                && self.carve(goal, &mut trial, &mut fresh)
            {
                match self.judge(goal, &trial, &fresh, miss) {
                    Ok(graded) => return Some(graded),
                    Err(nearer) if nearer <= miss => {
                        (draft, miss) = (trial, nearer);
                        std::mem::swap(&mut clues, &mut fresh);
                    }
                    Err(_) => {}
                }
            }
        }
        None
    }

    fn carve(
        &mut self,
        goal: &Goal<M::Logic>,
        draft: &mut DraftOf<M>,
        clues: &mut Clues<M>,
    ) -> bool {
        let mut pass = |ladders, clues: &mut _| {
            self.carver.carve(&mut self.solver, &mut draft.logic, ladders, clues)
        };
        if let Some(below) = &goal.below {
            // If they cannot finish even with every clue, grading will say whether the fiendish rules do.
            let sweeping = if goal.plan.sweep_with < Tier::Expert { &goal.sweeping } else { below };
            pass([sweeping, below], clues);
            thin(&mut self.solver, &mut draft.logic, &goal.ladder, clues);
            return true;
        }
        if let Some(easier) = &goal.first_pass {
            let all = clues.clone();
            if !pass([easier; 2], clues) {
                *clues = all;
            }
        }
        pass([&goal.sweeping, &goal.ladder], clues)
    }

    /// Lists in `fresh` the clues for another carving of a draft whose `kept` ones missed the order.
    fn alter(
        &mut self,
        goal: &Goal<M::Logic>,
        draft: &mut DraftOf<M>,
        kept: &Clues<M>,
        fresh: &mut Clues<M>,
    ) -> bool {
        fresh.clear();
        if goal.plan.reshapes {
            let anywhere = draft.logic.start();
            if !self.maker.nudge(draft, &anywhere, goal.tier, self.random) {
                return false;
            }
            self.maker.clues(draft, goal.tier, self.random, fresh);
            return true;
        }
        self.maker.clues(draft, goal.tier, self.random, fresh);
        let Some(at) = fresh.iter().position(|clue| !kept.contains(clue)) else { return false };
        fresh[..=at].rotate_right(1);
        let restored = fresh[0];
        fresh.retain(|clue| *clue == restored || kept.contains(clue));
        // A kept clue that is not listed this time would turn pinned; it stays in the running.
        let unlisted: Vec<_> = kept.iter().filter(|clue| !fresh.contains(clue)).copied().collect();
        fresh.extend(unlisted);
        true
    }

    /// The puzzle if it fills the order, or else how far it misses. A miss beyond `worst` need not be exact.
    fn judge(
        &mut self,
        goal: &Goal<M::Logic>,
        draft: &DraftOf<M>,
        clues: &Clues<M>,
        worst: u32,
    ) -> Result<Graded<M::Logic>, u32> {
        const A_TIER: u32 = 200;
        let flaw =
            self.maker.flaw(draft, goal.tier).saturating_sub(self.tolerated).saturating_mul(A_TIER);
        if flaw > worst || (flaw > 0 && goal.plan.steers == 0) {
            return Err(flaw);
        }
        let mut logic = draft.logic.clone();
        for &clue in clues {
            if let Some(weaker) = self.maker.weaker(clue) {
                let ladder = goal.below.as_ref().unwrap_or(&goal.ladder);
                weaken(&mut self.solver, &mut logic, ladder, [clue, weaker]);
            }
        }
        let mut solved = logic.start();
        let grade = Climb::new(&mut self.solver, &logic, &goal.grading, &mut solved).run();
        let Some((tier, score)) = grade.rating else { return Err(u32::MAX) };
        let mut miss = flaw.saturating_add(A_TIER * (goal.tier as u32 - tier as u32));
        if goal.below.is_some() {
            miss += A_TIER / 4 * excess(grade.fiendish_steps, grade.largest);
        }
        miss += goal.scores.map_or(0, |scores| u32::from(scores.distance(score)));
        for ladder in &goal.lacking {
            miss += A_TIER * u32::from(miss > 0 || self.solver.solves(&logic, ladder));
        }
        if miss > 0 {
            return Err(miss);
        }
        let pleasing = grade.opens_easily && (tier < Tier::Hard || grade.peaks > 1);
        let graded = Graded { logic, solved, grade };
        if pleasing || goal.scores.is_some() || self.passed_over >= goal.plan.passes_over {
            return Ok(graded);
        }
        self.passed_over += 1;
        self.fallback = Some(graded);
        Err(1)
    }
}
