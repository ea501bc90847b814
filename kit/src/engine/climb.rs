//! The easiest-first solve, from which come a puzzle's tier, its score and its explanation.

use super::chain::{self, Link};
use super::deduce::Solver;
use super::finding::{Facts, Finding};
use super::grade::{MOST_FIENDISH, excess};
use super::ladder::Ladder;
use super::logic::Pace;
use super::reasoner::{State, Typed};
use super::runner::Call;
use super::step::Detail;
use super::{Genre, Grade, Learned, Limits, Logic, RuleSet, Score, Tier, count, with_width};
use crate::Result;

/// Work is kept in these parts of one effort, so that scores need no floating point.
const PARTS: u64 = 60;

/// Grades a puzzle. The grade means something only if the puzzle has one solution: count first.
pub fn grade<G: Genre>(puzzle: &G, rules: &RuleSet) -> Result<Grade> {
    rules.require(G::NAME)?;
    Ok(with_width!(G::WIDTHS, up to usize::MAX; puzzle.size(), N => {
        let logic = G::Logic::<N>::new(puzzle);
        Climb::new(&mut Solver::new(), &logic, &Ladder::whole(rules), &mut logic.start()).run()
    }))
}

/// A move is harder to find the less is on offer: up to four times, in [`PARTS`].
fn scarcity(offered: u64) -> u64 {
    PARTS + 3 * PARTS / (1 + offered)
}

/// A solved state, if the counter soon finds one. It only spares the search for a what-if the
/// assumptions that are true there, which could never fail.
#[inline(never)]
fn any_answer<L: Logic>(logic: &L) -> Option<L::State> {
    let (puzzle, mut state) = (logic.puzzle(), logic.start());
    let limits = Limits::up_to(1).with_budget(100 * puzzle.size().area() as u64);
    let solution = count(&puzzle, limits).pictures.pop()?;
    for cell in puzzle.size().cells() {
        if logic.decided(&state, cell).is_none() {
            (logic.learn(&mut state, logic.mark(cell, solution[cell])) != Learned::Clash)
                .then_some(())?;
        }
    }
    Some(state)
}

/// A what-if that a solve takes.
#[derive(Clone)]
pub(super) struct WhatIf {
    pub assumption: Facts,
    pub denial: Facts,
    /// From the assumption to the contradiction.
    pub chain: Vec<Link>,
}

/// Hears each move of a solve, with the state in which it was made. `false` stops the solve.
pub(super) trait Listener {
    fn rule(&mut self, rung: usize, state: &State, findings: Vec<Finding>) -> bool;
    fn what_if(&mut self, rung: usize, what_if: WhatIf) -> bool;
}

/// Solves from a state, always by the easiest rule that gives anything, and by its smallest argument.
pub(super) struct Climb<'a, L: Logic> {
    solver: &'a mut Solver<L>,
    logic: &'a L,
    ladder: &'a Ladder<L>,
    state: &'a mut L::State,
    next: L::State,
    pub listener: Option<&'a mut dyn Listener>,
    /// Whether to give up as soon as the solve passes the bounds of a generated puzzle.
    pub keeps_bounds: bool,
    /// By rung, the steps taken.
    uses: Vec<u32>,
    /// By rung, whether it rests on the clues alone and has nothing more to give.
    is_spent: Vec<bool>,
    last_rung: Option<usize>,
    largest: usize,
    fiendish_steps: u32,
}

impl<'a, L: Logic> Climb<'a, L> {
    pub fn new(
        solver: &'a mut Solver<L>,
        logic: &'a L,
        ladder: &'a Ladder<L>,
        state: &'a mut L::State,
    ) -> Self {
        solver.forget();
        Self {
            solver,
            logic,
            ladder,
            next: state.clone(),
            state,
            listener: None,
            keeps_bounds: false,
            uses: vec![0; ladder.rungs.len()],
            is_spent: vec![false; ladder.rungs.len()],
            last_rung: None,
            largest: 1,
            fiendish_steps: 0,
        }
    }

    #[inline(never)]
    pub fn run(mut self) -> Grade {
        let (mut work, mut moves, mut opens_easily) = (0, [0; 5], None);
        let mut open = self.logic.open(self.state);
        while open > 0 {
            let Some((rung, weight)) = self.advance(open) else { break };
            let rule = &self.ladder.rungs[rung].entry;
            work += u64::from(rule.effort) * weight;
            moves[rule.tier as usize] += 1;
            opens_easily.get_or_insert(rule.tier == Tier::Easy);
            open = self.logic.open(self.state);
        }
        let tier = Tier::ALL[moves.iter().rposition(|&count| count > 0).unwrap_or(0)];
        let used = self.ladder.rungs.iter().zip(self.uses).filter(|(_, uses)| *uses > 0);
        let par = PARTS * self.ladder.par[tier as usize];
        Grade {
            rating: (open == 0).then(|| (tier, Score::of(tier, work, par))),
            rules: used.map(|(rung, uses)| (rung.entry.name, uses)).collect(),
            largest: self.largest,
            fiendish_steps: self.fiendish_steps,
            opens_easily: opens_easily.unwrap_or(true),
            peaks: moves[tier as usize],
        }
    }

    /// Makes one move, and gives its rung and its weight.
    fn advance(&mut self, open: u32) -> Option<(usize, u64)> {
        let weight =
            self.logic.weight(self.state).map(|hundredths| PARTS * u64::from(hundredths) / 100);
        for at in 0..self.ladder.rungs.len() {
            let made = match self.ladder.rungs[at].rule {
                Some(_) if self.is_spent[at] => None,
                Some(_) => self.rule(at)?.map(|(rung, size)| {
                    let scarcity = weight
                        .unwrap_or_else(|| scarcity((open - self.logic.open(self.state)).into()));
                    let size = if self.ladder.is_bounded { size as u64 } else { 1 };
                    (rung, scarcity * (1 + size) / 2)
                }),
                None => self.what_if(at)?.map(|weight| (at, weight)),
            };
            if made.is_some() {
                return made;
            }
            self.is_spent[at] =
                self.ladder.rungs[at].rule.is_some_and(|rule| rule.pace == Pace::Once);
        }
        None
    }

    fn detail(&self, without_listener: Detail) -> Detail {
        if self.listener.is_some() { Detail::Told } else { without_listener }
    }

    fn run_rule(&mut self, call: Call<'_, L>) -> Learned {
        self.solver.run_rung(self.logic, call, self.state, &mut self.next)
    }

    /// If the rule gives anything, makes a move by it, or by a later one of its tier that has a smaller
    /// argument. Gives that rung and the size; `None` ends the solve.
    fn rule(&mut self, mut at: usize) -> Option<Option<(usize, usize)>> {
        let detail = self.detail(Detail::Counted);
        let mut learned = self.run_rule(Call::new(self.ladder, at, detail));
        if learned == Learned::New && self.ladder.is_bounded && self.solver.runner.largest() > 1 {
            let size;
            (at, size) = self.smallest_from(at);
            self.solver.runner.notes.findings.clear();
            learned = self.run_rule(Call::new(self.ladder, at, detail).up_to(size));
        }
        let findings = std::mem::take(&mut self.solver.runner.notes.findings);
        if learned != Learned::New {
            return (learned == Learned::Known).then_some(None);
        }
        let size = self.solver.runner.largest();
        let uses = match self.ladder.routine(at) {
            Some(_) => u32::from(self.last_rung != Some(at)),
            None => self.solver.runner.uses,
        };
        self.note(at, uses, size)?;
        let go_on = self
            .listener
            .as_mut()
            .is_none_or(|l| l.rule(at, &State::new::<L>(self.state), findings));
        self.state.clone_from(&self.next);
        go_on.then_some(Some((at, size)))
    }

    /// The rung and the size of the smallest argument in the tier of `first`, which has just been run.
    #[inline(never)]
    fn smallest_from(&mut self, first: usize) -> (usize, usize) {
        let (ladder, mut best, mut size) = (self.ladder, first, self.solver.runner.smallest());
        let is_alike = |&at: &usize| {
            ladder.rungs[at].rule.is_some()
                && ladder.rungs[at].entry.tier == ladder.rungs[first].entry.tier
        };
        for at in (first..ladder.rungs.len()).take_while(is_alike) {
            while size > 1 {
                self.next.clone_from(self.state);
                let most = ladder.rungs[at].most.min(size - 1);
                let call = Call::new(ladder, at, Detail::Counted).up_to(most);
                if self.solver.runner.run(self.logic, call, self.state, None, &mut self.next)
                    != Learned::New
                {
                    break;
                }
                (best, size) = (at, self.solver.runner.smallest());
            }
        }
        self.next.clone_from(self.state);
        (best, size)
    }

    /// Counts steps of one rung and size. `None` ends the solve.
    fn note(&mut self, rung: usize, uses: u32, size: usize) -> Option<()> {
        self.uses[rung] += uses;
        (self.last_rung, self.largest) = (Some(rung), self.largest.max(size));
        if self.ladder.rungs[rung].entry.tier == Tier::Fiendish {
            self.fiendish_steps += uses;
        }
        (!self.keeps_bounds || excess(self.fiendish_steps, self.largest) == 0).then_some(())
    }

    /// Takes the best what-ifs with all that follows from them, as one move. Tied ones are often
    /// the same insight, so each is told only if the ones before it have not settled it.
    #[inline(never)]
    fn what_if(&mut self, at: usize) -> Option<Option<u64>> {
        let (logic, ladder) = (self.logic, self.ladder);
        (!self.keeps_bounds || self.fiendish_steps < MOST_FIENDISH).then_some(())?;
        if self.solver.answer.is_none() && self.fiendish_steps == 0 {
            self.solver.answer = any_answer(logic);
        }
        let Some(picked) = self.solver.best_what_ifs(logic, ladder, self.state) else {
            return Some(None);
        };
        for (assumption, denial) in picked.best {
            match logic.learn(&mut self.next, denial) {
                Learned::Clash => return None,
                Learned::Known => continue,
                Learned::New => {}
            }
            let (followed, detail) =
                (ladder.reaches[picked.reach].followed, self.detail(Detail::Listed));
            let (assumption, denial) = (Facts::new::<L>(&[assumption]), Facts::new::<L>(&[denial]));
            let (rules, state) =
                (Typed::new(logic, ladder, &mut self.solver.runner), State::new::<L>(self.state));
            let chain =
                chain::refuting(&rules, state, &assumption, followed, picked.rounds, detail);
            self.note(at, 1, chain::size(&chain))?;
            let what_if = WhatIf { assumption, denial, chain };
            let go_on = self.listener.as_mut().is_none_or(|l| l.what_if(at, what_if));
            self.state.clone_from(&self.next);
            go_on.then_some(())?;
            let mut rung = 0;
            while rung < ladder.reach().followed && logic.open(self.state) > 0 {
                rung = if self.rule(rung)?.is_some() { 0 } else { rung + 1 };
            }
            if logic.open(self.state) == 0 {
                break;
            }
        }
        let depth = u64::from(picked.rounds) + picked.reach as u64;
        Some(Some(depth * scarcity(picked.offered as u64)))
    }
}
