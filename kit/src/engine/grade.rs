//! The easiest-first solve, from which come a puzzle's tier, its score and its explanation.

use super::deduce::Solver;
use super::ladder::Ladder;
use super::step::{Detail, Finding};
use super::{Genre, Learned, Logic, RuleSet, Score, Tier, with_width};
use crate::Result;

/// Work is kept in these parts of one effort, so that scores need no floating point.
const PARTS: u64 = 60;

/// How hard a puzzle is, and which rules it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The tier and the score, or `None` where the rule set cannot finish the puzzle.
    pub rating: Option<(Tier, Score)>,
    /// Each rule that the solve used, easiest first, with the number of its steps.
    pub rules: Vec<(&'static str, u32)>,
    /// Whether the first move is an easy one.
    pub(crate) opens_easily: bool,
    /// How often the solver had to reach for a rule of the puzzle's own tier.
    pub(crate) peaks: u32,
}

impl Grade {
    /// The lowest tier whose rules finish the puzzle.
    pub fn tier(&self) -> Option<Tier> {
        self.rating.map(|(tier, _)| tier)
    }

    /// The score, where there is a tier.
    pub fn score(&self) -> Option<Score> {
        self.rating.map(|(_, score)| score)
    }

    /// The tier's name, or `unrated`.
    pub fn label(&self) -> &'static str {
        self.tier().map_or("unrated", Tier::name)
    }
}

/// Grades a puzzle. The grade means something only if the puzzle has one solution: count first.
pub fn grade<G: Genre>(puzzle: &G, rules: &RuleSet) -> Result<Grade> {
    rules.require(G::NAME)?;
    Ok(with_width!(G::WIDTHS, up to usize::MAX; puzzle.size(), N => {
        let logic = G::Logic::<N>::new(puzzle);
        climb(&mut Solver::new(), &logic, &Ladder::whole(rules), &mut logic.start(), None)
    }))
}

/// Hears each move of a solve, with the state in which it was made. `false` stops the solve.
pub(super) trait Listener<L: Logic> {
    fn rule(
        &mut self,
        name: &'static str,
        state: &L::State,
        findings: &mut Vec<Finding<L>>,
    ) -> bool;
    fn what_if(&mut self, state: &L::State, assumption: L::Fact, denial: L::Fact) -> bool;
}

/// Solves from `state`, always by the easiest rule that gives anything.
pub(super) fn climb<L: Logic>(
    solver: &mut Solver<L>,
    logic: &L,
    ladder: &Ladder<L>,
    state: &mut L::State,
    listener: Option<&mut dyn Listener<L>>,
) -> Grade {
    solver.forget();
    let (next, uses) = (state.clone(), vec![0; ladder.rungs.len()]);
    let listener = listener.map(|listener| listener as _);
    let mut climb = Climb { solver, logic, ladder, state, next, uses, listener };
    let (mut work, mut moves, mut opens_easily) = (0, [0; 5], None);
    let mut open = logic.open(climb.state);
    while open > 0 {
        let Some((rung, weight)) = climb.advance(open) else { break };
        let rule = &ladder.rungs[rung].entry;
        work += u64::from(rule.effort) * weight;
        moves[rule.tier as usize] += 1;
        opens_easily.get_or_insert(rule.tier == Tier::Easy);
        open = logic.open(climb.state);
    }
    let tier = Tier::ALL[moves.iter().rposition(|&count| count > 0).unwrap_or(0)];
    let used = ladder.rungs.iter().zip(climb.uses).filter(|(_, uses)| *uses > 0);
    Grade {
        rating: (open == 0)
            .then(|| (tier, Score::of(tier, work, PARTS * ladder.par[tier as usize]))),
        rules: used.map(|(rung, uses)| (rung.entry.name, uses)).collect(),
        opens_easily: opens_easily.unwrap_or(true),
        peaks: moves[tier as usize],
    }
}

/// A move is harder to find the less is on offer: up to four times, in [`PARTS`].
fn scarcity(offered: u64) -> u64 {
    PARTS + 3 * PARTS / (1 + offered)
}

struct Climb<'a, L: Logic> {
    solver: &'a mut Solver<L>,
    logic: &'a L,
    ladder: &'a Ladder<L>,
    state: &'a mut L::State,
    next: L::State,
    uses: Vec<u32>,
    listener: Option<&'a mut (dyn Listener<L> + 'a)>,
}

impl<L: Logic> Climb<'_, L> {
    /// Makes one move, and gives its rung and its weight.
    fn advance(&mut self, open: u32) -> Option<(usize, u64)> {
        for at in 0..self.ladder.rungs.len() {
            let weight = match self.ladder.rungs[at].rule {
                Some(_) => {
                    self.rule(at)?.then(|| scarcity((open - self.logic.open(self.state)).into()))
                }
                None => self.what_if(at)?,
            };
            if let Some(weight) = weight {
                return Some((at, weight));
            }
        }
        None
    }

    /// Whether the rule gave anything; `None` ends the solve.
    fn rule(&mut self, at: usize) -> Option<bool> {
        let rung = &self.ladder.rungs[at];
        let detail = if self.listener.is_some() { Detail::Told } else { Detail::Counted };
        match self.solver.run_rung(self.logic, (at, rung.rule?), self.state, &mut self.next, detail)
        {
            Learned::Clash => None,
            Learned::Known => Some(false),
            Learned::New => {
                self.uses[at] += self.solver.runner.uses;
                let findings = &mut self.solver.runner.findings;
                let listener = self.listener.as_mut();
                let go_on = listener.is_none_or(|l| l.rule(rung.entry.name, self.state, findings));
                self.state.clone_from(&self.next);
                go_on.then_some(true)
            }
        }
    }

    /// Takes the best what-ifs with all that follows from them, as one move. Tied ones are often
    /// the same insight, so each is told only if the ones before it have not settled it.
    fn what_if(&mut self, at: usize) -> Option<Option<u64>> {
        let Some(picked) = self.solver.best_what_ifs(self.logic, self.ladder, self.state) else {
            return Some(None);
        };
        for (assumption, denial) in picked.best {
            match self.logic.learn(&mut self.next, denial) {
                Learned::Clash => return None,
                Learned::Known => continue,
                Learned::New => self.uses[at] += 1,
            }
            let listener = self.listener.as_mut();
            let go_on = listener.is_none_or(|l| l.what_if(self.state, assumption, denial));
            self.state.clone_from(&self.next);
            go_on.then_some(())?;
            let mut rung = 0;
            while rung < self.ladder.followed && self.logic.open(self.state) > 0 {
                rung = if self.rule(rung)? { 0 } else { rung + 1 };
            }
            if self.logic.open(self.state) == 0 {
                break;
            }
        }
        Some(Some(u64::from(picked.rounds) * scarcity(picked.offered as u64)))
    }
}
