//! Puts the moves of a solve into steps that a reader can follow.

use super::chain::{self, Link, Tracer};
use super::climb::{Listener, WhatIf};
use super::finding::{Facts, Finding, Way};
use super::reasoner::State;
use super::rule_set::WHAT_IF;
use super::step::Detail;
use super::teller::Teller;
use super::{Case, Deduction, Grade, Learned, RuleEntry, RuleSet, Tier, Why, wording};
use crate::grid::Size;

/// A step, with what it takes to argue it again.
#[derive(Clone)]
pub(super) struct Told {
    pub step: Deduction,
    pub rung: usize,
    pub finding: Finding,
    /// Its what-if, or the cases that it follows.
    pub suppositions: Vec<Supposition>,
    /// How many steps came before the run of the rule that found it.
    pub earlier: usize,
}

/// Something assumed, and the chain from there to `goal`, or with no goal to a contradiction.
#[derive(Clone)]
pub(super) struct Supposition {
    pub facts: Facts,
    pub chain: Vec<Link>,
    pub goal: Facts,
}

pub(super) struct Narrator<'a> {
    pub teller: &'a dyn Teller,
    pub rungs: &'a [RuleEntry],
    pub size: Size,
    /// What is known before the first step.
    pub start: State,
    /// What is known after the last.
    pub state: State,
    pub told: Vec<Told>,
    /// For a hint: how many steps to go on for once a cell is decided, while no harder rule is needed.
    pub overrun: Option<usize>,
}

impl Listener for Narrator<'_> {
    fn rule(&mut self, rung: usize, state: &State, findings: Vec<Finding>) -> bool {
        let (earlier, wants_more) = (self.told.len(), self.wants(rung));
        for finding in findings.into_iter().filter(|_| wants_more) {
            self.add(rung, state, finding, earlier);
        }
        wants_more
    }

    fn what_if(&mut self, rung: usize, what_if: WhatIf) -> bool {
        let wants_more = self.wants(rung);
        if wants_more {
            let WhatIf { assumption, denial, chain } = what_if;
            let finding = Finding::new(denial, chain::size(&chain), Why::default());
            self.add_what_if(
                rung,
                finding,
                Supposition { facts: assumption, chain, goal: Facts::default() },
            );
        }
        wants_more
    }
}

impl<'a> Narrator<'a> {
    pub fn new(teller: &'a dyn Teller, set: &'a RuleSet, size: Size, start: State) -> Self {
        let (rungs, state, told) = (set.rules(), start.clone(), Vec::new());
        Self { teller, rungs, size, start, state, told, overrun: None }
    }

    /// Solves from the start, and tells each step with those that it rests on.
    pub fn solve(&mut self) -> Grade {
        let grade = self.teller.solve(&self.start.clone(), self);
        self.find_support();
        grade
    }

    pub fn is_what_if(&self, rung: usize) -> bool {
        self.rungs[rung].name == WHAT_IF
    }

    fn tier(&self, rung: usize) -> Tier {
        self.rungs[rung].tier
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
    pub fn add(&mut self, rung: usize, state: &State, finding: Finding, earlier: usize) {
        let (mut known, mut suppositions) = (self.state.clone(), Vec::new());
        if let Some(step) = self.tell(rung, state, &mut known, &finding, &mut suppositions) {
            self.state = known;
            self.told.push(Told { step, rung, finding, suppositions, earlier });
        }
    }

    /// Tells a what-if, whose finding is the denial of what it supposed.
    pub fn add_what_if(&mut self, rung: usize, finding: Finding, supposed: Supposition) {
        let [assumed, denied] =
            [&supposed.facts, &finding.facts].map(|fact| self.teller.phrases(fact).concat());
        let (mut state, mut known) = (self.state.clone(), self.state.clone());
        let why = Why::new(format!("suppose that {assumed}"));
        let first = Link { rung, finding: Finding::new(supposed.facts.clone(), 1, why) };
        let mut chain = self.links(&mut state, &[first]);
        chain.extend(self.links(&mut state, &supposed.chain));
        self.teller.teach(&mut known, &finding);
        let step = Deduction {
            rule: self.rungs[rung].name,
            text: wording::with_clauses(
                &format!("if {assumed}, a contradiction follows. So "),
                &[denied],
            ),
            size: chain.iter().map(|link| link.size).sum(),
            chain,
            ..self.teller.changes(self.size, &self.state, &known)
        };
        let (step, earlier) = (wording::finished(step, self.size), self.told.len());
        self.state = known;
        self.told.push(Told { step, rung, finding, suppositions: vec![supposed], earlier });
    }

    fn links(&self, state: &mut State, chain: &[Link]) -> Vec<Deduction> {
        let tell = |link: &Link| {
            self.tell(link.rung, &state.clone(), state, &link.finding, &mut Vec::new())
        };
        chain.iter().filter_map(tell).collect()
    }

    /// Adds to `known` what a rule found in `seen`, and puts it as a step unless it was known.
    fn tell(
        &self,
        rung: usize,
        seen: &State,
        known: &mut State,
        finding: &Finding,
        suppositions: &mut Vec<Supposition>,
    ) -> Option<Deduction> {
        let before = known.clone();
        let learned = self.teller.teach(known, finding);
        let mut step = match learned {
            Learned::Known => return None,
            Learned::New => self.teller.changes(self.size, &before, known),
            Learned::Clash => Deduction::default(),
        };
        Why { text: step.text, clues: step.clues, cells: step.cells } = finding.why.clone();
        (step.rule, step.size) = (self.rungs[rung].name, finding.size);
        if let Some(ways) = &finding.ways {
            let held = ways.iter().filter(|way| !way.fails).count();
            let clauses = self.teller.phrases(&finding.facts);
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
        &self,
        seen: &State,
        way: &Way,
        conclusion: &Facts,
        step: &mut Deduction,
        suppositions: &mut Vec<Supposition>,
    ) -> Case {
        let (rules, mut name) = (self.teller, self.teller.phrases(&way.facts));
        name.truncate(1);
        let mut case =
            Case { text: wording::sentence(wording::with_clauses("", &name)), ..Case::default() };
        let mut state = rules.assume(seen, &way.facts).unwrap_or_else(|| seen.clone());
        if way.rounds > 0 {
            let goal = if way.fails { Facts::default() } else { conclusion.clone() };
            let easy = self.rungs.iter().take_while(|rule| rule.tier == Tier::Easy).count();
            let chain =
                Tracer { rules, from: &state, goal: &goal }.trace(easy, way.rounds, Detail::Told);
            case.chain = self.links(&mut state.clone(), &chain);
            for link in &chain[..chain.len().saturating_sub(usize::from(way.fails))] {
                rules.learn(&mut state, &link.finding.facts);
            }
            suppositions.push(Supposition { facts: way.facts.clone(), chain, goal });
        }
        Deduction { sets: case.sets, removes: case.removes, signs: case.signs, .. } =
            self.teller.changes(self.size, seen, &state);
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
}
