//! From one sample to a puzzle of exactly the ordered tier.
//!
//! Carving under a tier's rules often leaves an easier puzzle. Rather than throw it away, steering
//! puts a clue back or nudges the layout, carves again, and walks on from whichever is nearer the order.

use super::carve::{Carver, quick_count, thin, weaken};
use super::climb::Climb;
use super::deduce::Solver;
use super::grade::excess;
use super::ladder::Ladder;
use super::{Draft, Grade, Logic, Maker, Plan, Random, RuleSet, ScoreRange, Stop, Tier};

pub(super) type DraftOf<M> = Draft<<M as Maker>::Logic, <M as Maker>::Answer>;
type Clues<M> = Vec<<<M as Maker>::Logic as Logic>::Clue>;

/// By how much a puzzle misses the order if it is one tier too easy.
const A_TIER: u32 = 200;
/// And if it fills the order, but a more pleasing one is hoped for.
pub(super) const PASSED_OVER: u32 = 1;

/// What is wanted at one tier, with the ladders that it takes.
pub(super) struct Goal<L: Logic> {
    pub tier: Tier,
    pub plan: Plan,
    pub rules: RuleSet,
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
            rules: rules.clone(),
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
    /// What is still open where the last layout that was screened wants a nudge.
    doubt: Option<<M::Logic as Logic>::State>,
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
            doubt: None,
        }
    }

    /// Takes one more sample as far as it goes. `tried` counts those before it.
    pub fn sample(&mut self, goal: &Goal<M::Logic>, tried: u32) -> Option<Graded<M::Logic>> {
        (self.tier, self.plan) = (goal.tier, goal.plan);
        (self.solver.answer, self.carver.is_local) = (None, goal.plan.is_local);
        self.tolerated = tried / goal.plan.strictness.max(1);
        let mut draft = self.maker.sample(goal.tier, self.random)?;
        if goal.plan.repairs > 0 && !self.repair(&mut draft, goal) && !goal.plan.repair_is_optional
        {
            return None;
        }
        if M::IS_LAYOUT
            && goal.plan.walks > 0
            && let Some(below) = &goal.below
        {
            return self.harden(goal, below, draft);
        }
        let mut clues = Vec::with_capacity(128);
        self.maker.clues(&draft, goal.tier, self.random, &mut clues);
        self.carve(goal, &mut draft, &mut clues).then_some(())?;
        let mut miss = match self.judge(goal, &draft, &clues, u32::MAX) {
            Ok(graded) => return Some(graded),
            Err(miss) => miss,
        };
        let (mut fresh, mut doubt) = (Vec::new(), self.doubt.take());
        for _ in 0..goal.plan.steers {
            let mut trial = draft.clone();
            if self.stop.is_set() {
                break;
            }
            if self.alter(goal, (&mut trial, doubt.as_ref()), &clues, &mut fresh)
                && self.carve(goal, &mut trial, &mut fresh)
            {
                match self.judge(goal, &trial, &fresh, miss) {
                    Ok(graded) => return Some(graded),
                    Err(nearer) if nearer <= miss => {
                        (draft, miss, doubt) = (trial, nearer, self.doubt.take());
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
        if !goal.plan.carves {
            return true;
        }
        if let Some(below) = &goal.below {
            self.carve_below(goal, below, draft, clues);
            if clues.len() > goal.plan.most_to_thin.saturating_add(self.tolerated as usize) {
                return false;
            }
            thin(&mut self.solver, &mut draft.logic, &goal.ladder, clues);
            return true;
        }
        let mut pass = |ladders, clues: &mut _| {
            self.carver.carve(&mut self.solver, &mut draft.logic, ladders, clues)
        };
        if let Some(easier) = &goal.first_pass {
            let all = clues.clone();
            if !pass([easier; 2], clues) {
                *clues = all;
            }
        }
        pass([&goal.sweeping, &goal.ladder], clues)
    }

    /// Carves with the rules `below` the fiendish ones. If they cannot finish even with every clue,
    /// grading will say whether the fiendish rules do.
    pub(super) fn carve_below(
        &mut self,
        goal: &Goal<M::Logic>,
        below: &Ladder<M::Logic>,
        draft: &mut DraftOf<M>,
        clues: &mut Clues<M>,
    ) {
        let sweeping = if goal.plan.sweep_with < Tier::Expert { &goal.sweeping } else { below };
        self.carver.carve(&mut self.solver, &mut draft.logic, [sweeping, below], clues);
    }

    /// Lists in `fresh` the clues for another carving of a draft whose `kept` ones missed the order.
    fn alter(
        &mut self,
        goal: &Goal<M::Logic>,
        (draft, doubt): (&mut DraftOf<M>, Option<&<M::Logic as Logic>::State>),
        kept: &Clues<M>,
        fresh: &mut Clues<M>,
    ) -> bool {
        fresh.clear();
        if goal.plan.reshapes {
            let anywhere = draft.logic.start();
            if !self.maker.nudge(draft, doubt.unwrap_or(&anywhere), goal.tier, self.random) {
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

    /// Spares the what-ifs a layout that needs none, or has several solutions. Those miss the order by
    /// less the earlier the rules `below` stick, so that steering removes solutions and keeps what is hard.
    fn screen(
        &mut self,
        logic: &M::Logic,
        below: &Ladder<M::Logic>,
        worst: u32,
    ) -> Result<(), u32> {
        /// With less than this left open, second solutions are mostly all that stops the rules.
        const DEEP: u32 = 40;
        let mut state = logic.start();
        let deep = (logic.open(&state) / 4).clamp(1, DEEP);
        self.solver.finish(logic, below, &mut state);
        let miss = 1 + A_TIER * deep.saturating_sub(logic.open(&state)) / deep;
        if miss > worst || 2 * logic.open(&state) < deep {
            self.doubt = Some(state);
            return Err(miss);
        }
        let [one, other] = &quick_count(logic, 2).pictures[..] else { return Ok(()) };
        for (cell, &symbol) in one.iter().filter(|&(cell, &symbol)| symbol == other[cell]) {
            if logic.decided(&state, cell).is_none() {
                logic.learn(&mut state, logic.mark(cell, symbol));
            }
        }
        self.doubt = Some(state);
        Err(miss)
    }

    /// The puzzle if it fills the order, or else how far it misses. A miss beyond `worst` need not be exact.
    pub(super) fn judge(
        &mut self,
        goal: &Goal<M::Logic>,
        draft: &DraftOf<M>,
        clues: &Clues<M>,
        worst: u32,
    ) -> Result<Graded<M::Logic>, u32> {
        self.doubt = None;
        let flaw =
            self.maker.flaw(draft, goal.tier).saturating_sub(self.tolerated).saturating_mul(A_TIER);
        if flaw > worst || (flaw > 0 && goal.plan.steers == 0) {
            return Err(flaw);
        }
        if let Some(below) = goal.below.as_ref().filter(|_| !goal.plan.carves) {
            self.screen(&draft.logic, below, worst - flaw)
                .map_err(|miss| flaw.saturating_add(miss))?;
        }
        let mut logic = draft.logic.clone();
        for &clue in clues {
            if let Some(weaker) = self.maker.weaker(clue) {
                let ladder = goal.below.as_ref().unwrap_or(&goal.ladder);
                weaken(&mut self.solver, &mut logic, ladder, [clue, weaker]);
            }
        }
        let mut solved = logic.start();
        let mut climb = Climb::new(&mut self.solver, &logic, &goal.grading, &mut solved);
        climb.keeps_bounds = (!goal.plan.carves || goal.plan.walks > 0) && goal.below.is_some();
        let grade = climb.run();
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
        Err(PASSED_OVER)
    }
}
