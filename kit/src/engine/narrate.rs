//! Puts the moves of a solve into steps that a reader can follow.

use super::chain::{self, Link, Tracer};
use super::climb::{Listener, WhatIf};
use super::ladder::Ladder;
use super::runner::Runner;
use super::step::{Detail, Finding, Way, learn_all};
use super::{Case, Deduction, Learned, Logic, Tier, Why, wording};
use crate::grid::{Cell, Size};

/// A step, with what it takes to argue it again.
#[derive(Clone)]
pub(super) struct Told<L: Logic> {
    pub step: Deduction,
    pub rung: usize,
    pub finding: Finding<L>,
    /// Its what-if, or the cases that it follows.
    pub suppositions: Vec<Supposition<L>>,
    /// How many steps came before the run of the rule that found it.
    pub earlier: usize,
}

/// Something assumed, and the chain from there to `goal`, or with no goal to a contradiction.
#[derive(Clone)]
pub(super) struct Supposition<L: Logic> {
    pub facts: Vec<L::Fact>,
    pub chain: Vec<Link<L>>,
    pub goal: Vec<L::Fact>,
}

pub(super) struct Narrator<'a, L: Logic> {
    pub logic: &'a L,
    pub size: Size,
    pub ladder: &'a Ladder<L>,
    pub runner: Runner<L>,
    /// What is known before the first step.
    pub start: L::State,
    /// What is known after the last.
    pub state: L::State,
    pub told: Vec<Told<L>>,
    /// For a hint: how many steps to go on for once a cell is decided, while no harder rule is needed.
    pub overrun: Option<usize>,
}

impl<L: Logic> Listener<L> for Narrator<'_, L> {
    fn rule(&mut self, rung: usize, state: &L::State, findings: Vec<Finding<L>>) -> bool {
        let (earlier, wants_more) = (self.told.len(), self.wants(rung));
        for finding in findings.into_iter().filter(|_| wants_more) {
            self.add(rung, state, finding, earlier);
        }
        wants_more
    }

    fn what_if(&mut self, rung: usize, what_if: WhatIf<L>) -> bool {
        let wants_more = self.wants(rung);
        if wants_more {
            let WhatIf { assumption, denial, chain } = what_if;
            let finding = Finding::new(vec![denial], chain::size(&chain), Why::default());
            self.add_what_if(
                rung,
                finding,
                Supposition { facts: vec![assumption], chain, goal: vec![] },
            );
        }
        wants_more
    }
}

impl<'a, L: Logic> Narrator<'a, L> {
    pub fn new(logic: &'a L, size: Size, ladder: &'a Ladder<L>, start: L::State) -> Self {
        let (mut runner, state) = (Runner::new(), start.clone());
        runner.notes.is_settled = false;
        Self { logic, size, ladder, runner, start, state, told: Vec::new(), overrun: None }
    }

    fn tier(&self, rung: usize) -> Tier {
        self.ladder.rungs[rung].entry.tier
    }

    fn wants(&self, rung: usize) -> bool {
        let Some(overrun) = self.overrun else { return true };
        let Some(first) = self.told.iter().position(|told| !told.step.sets.is_empty()) else {
            return true;
        };
        self.told.len() < first + overrun
            && self.told.iter().any(|told| self.tier(told.rung) >= self.tier(rung))
    }

    /// Tells what a rule found in `state`, unless the steps so far have said it.
    pub fn add(&mut self, rung: usize, state: &L::State, finding: Finding<L>, earlier: usize) {
        let (mut known, mut suppositions) = (self.state.clone(), Vec::new());
        if let Some(step) = self.tell(rung, state, &mut known, &finding, &mut suppositions) {
            self.state = known;
            self.told.push(Told { step, rung, finding, suppositions, earlier });
        }
    }

    /// Tells a what-if, whose finding is the denial of what it supposed.
    pub fn add_what_if(&mut self, rung: usize, finding: Finding<L>, supposed: Supposition<L>) {
        let [assumed, denied] =
            [supposed.facts[0], finding.facts[0]].map(|fact| self.logic.phrase(fact));
        let (mut state, mut known) = (self.state.clone(), self.state.clone());
        let why = Why::new(format!("suppose that {assumed}"));
        let first = Link { rung, finding: Finding::new(supposed.facts.clone(), 1, why) };
        let mut chain = self.links(&mut state, &[first]);
        chain.extend(self.links(&mut state, &supposed.chain));
        finding.teach(self.logic, &mut known);
        let step = Deduction {
            rule: self.ladder.rungs[rung].entry.name,
            text: wording::with_clauses(
                &format!("if {assumed}, a contradiction follows. So "),
                &[denied],
            ),
            size: chain.iter().map(|link| link.size).sum(),
            chain,
            ..self.changes(&self.state, &known)
        };
        let (step, earlier) = (wording::finished(step, self.size), self.told.len());
        self.state = known;
        self.told.push(Told { step, rung, finding, suppositions: vec![supposed], earlier });
    }

    fn links(&mut self, state: &mut L::State, chain: &[Link<L>]) -> Vec<Deduction> {
        let tell = |link: &Link<L>| {
            self.tell(link.rung, &state.clone(), state, &link.finding, &mut Vec::new())
        };
        chain.iter().filter_map(tell).collect()
    }

    /// Adds to `known` what a rule found in `seen`, and puts it as a step unless it was known.
    fn tell(
        &mut self,
        rung: usize,
        seen: &L::State,
        known: &mut L::State,
        finding: &Finding<L>,
        suppositions: &mut Vec<Supposition<L>>,
    ) -> Option<Deduction> {
        let before = known.clone();
        let learned = finding.teach(self.logic, known);
        let mut step = match learned {
            Learned::Known => return None,
            Learned::New => self.changes(&before, known),
            Learned::Clash => Deduction::default(),
        };
        Why { text: step.text, clues: step.clues, cells: step.cells } = finding.why.clone();
        (step.rule, step.size) = (self.ladder.rungs[rung].entry.name, finding.size);
        if let Some(ways) = &finding.ways {
            let held = ways.iter().filter(|way| !way.fails).count();
            let clauses = Vec::from_iter(finding.facts.iter().map(|&fact| self.logic.phrase(fact)));
            step.text = match ways.first().is_some_and(|way| way.is_claim) {
                true => wording::by_exclusion(&step.text, ways.len() - 1, &clauses),
                false => wording::by_cases(&step.text, ways.len(), held, &clauses),
            };
            let mut cases = Vec::new();
            for way in ways {
                cases.push(self.case(seen, way, &finding.facts, &mut step, suppositions));
            }
            step.cases = Some(cases);
        }
        if learned == Learned::Clash && !finding.facts.is_empty() {
            step.text = wording::contradicted(step.text);
        }
        Some(wording::finished(step, self.size))
    }

    /// Tells one way of the argument in `step`, which concludes `conclusion`.
    fn case(
        &mut self,
        seen: &L::State,
        way: &Way<L>,
        conclusion: &[L::Fact],
        step: &mut Deduction,
        suppositions: &mut Vec<Supposition<L>>,
    ) -> Case {
        let (logic, ladder) = (self.logic, self.ladder);
        let name = Vec::from_iter(way.facts.first().map(|&fact| logic.phrase(fact)));
        let mut case =
            Case { text: wording::sentence(wording::with_clauses("", &name)), ..Case::default() };
        let mut state = chain::assume(logic, seen, &way.facts).unwrap_or_else(|| seen.clone());
        if way.rounds > 0 {
            let goal = if way.fails { &[] } else { conclusion };
            let easy = ladder.rungs.iter().take_while(|rung| rung.entry.tier == Tier::Easy).count();
            let mut tracer = Tracer { logic, ladder, runner: &mut self.runner, from: &state, goal };
            let chain = tracer.trace(easy, way.rounds, Detail::Told);
            case.chain = self.links(&mut state.clone(), &chain);
            for link in &chain[..chain.len().saturating_sub(usize::from(way.fails))] {
                learn_all(logic, &mut state, &link.finding.facts);
            }
            suppositions.push(Supposition { facts: way.facts.clone(), chain, goal: goal.to_vec() });
        }
        Deduction { sets: case.sets, removes: case.removes, signs: case.signs, .. } =
            self.changes(seen, &state);
        if way.fails {
            let fault = way.fault.clone().or_else(|| {
                let Deduction { mut text, clues, cells, .. } = case.chain.pop()?;
                text.pop();
                Some(Why { text, clues, cells })
            });
            let Why { text, clues, cells } = fault.unwrap_or_default();
            step.clues.extend(clues);
            step.cells.extend(cells);
            case.fails = Some(wording::sentence(text));
        } else {
            // Earlier steps of the same run may have left a cell with nothing more to strike.
            let more = Vec::from_iter(step.sets.iter().filter(|set| !case.sets.contains(set)));
            case.sets.extend(more);
        }
        case
    }

    /// The signs added, the cells decided and the candidates struck between two states, as a step that says nothing else.
    fn changes(&self, before: &L::State, after: &L::State) -> Deduction {
        let (logic, mut step) = (self.logic, Deduction::default());
        for cell in self.size.cells() {
            let had = logic.signs(before, cell);
            let new = logic.signs(after, cell).into_iter().filter(|sign| !had.contains(sign));
            step.signs.extend(new.map(|sign| (cell, sign)));
        }
        let is_open = |&cell: &Cell| logic.decided(before, cell).is_none();
        for cell in self.size.cells().filter(is_open) {
            step.sets.extend(logic.decided(after, cell).map(|symbol| (cell, symbol)));
            if let Some((had, has)) =
                logic.candidates(before, cell).zip(logic.candidates(after, cell))
            {
                step.removes
                    .extend(had.into_iter().filter(|s| !has.contains(s)).map(|s| (cell, s)));
            }
        }
        step
    }
}
