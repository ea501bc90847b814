//! The easiest-first solve in sentences, with the cells that each step decides.

use super::deduce::{Runner, Solver};
use super::grade::{Listener, climb};
use super::ladder::Ladder;
use super::rule_set::WHAT_IF;
use super::step::{Detail, Finding};
use super::width::with_explaining_width;
use super::{Genre, Grade, Learned, Logic, RuleSet, Why};
use crate::Result;
use crate::grid::{Cell, Marks, Size, Spot};

/// A solve, as far as the rules get.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The same grade as grading gives.
    pub grade: Grade,
    /// The cells that the puzzle itself decides.
    pub start: Marks,
    /// The steps, in order.
    pub steps: Vec<Deduction>,
}

/// One step of a solve.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deduction {
    /// The rule's name.
    pub rule: &'static str,
    /// The argument, as a sentence.
    pub text: String,
    /// The cells that it decides, each with its character. Empty where it only narrows the choices.
    pub sets: Vec<(Cell, char)>,
    /// The clues on which it rests.
    pub clues: Vec<Spot>,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// For a what-if: the assumption, what would follow, and last the contradiction.
    /// Their `sets` hold only under the assumption.
    pub chain: Vec<Deduction>,
}

impl Deduction {
    /// A step that has only its rule and its sentence.
    #[doc(hidden)]
    pub fn new(rule: &'static str, text: String) -> Self {
        Self { rule, text, sets: vec![], clues: vec![], cells: vec![], chain: vec![] }
    }
}

/// Explains a puzzle. Like a grade, this means something only if it has one solution.
pub fn explain<G: Genre>(puzzle: &G, rules: &RuleSet) -> Result<Explanation> {
    rules.require(G::NAME)?;
    Ok(
        with_explaining_width!(G: puzzle.size(), N => narrate(&G::Logic::<N>::new(puzzle), puzzle.size(), rules, None)),
    )
}

/// The steps from a partly filled board to the next decided cell. The marks must be right.
pub fn hint<G: Genre>(puzzle: &G, rules: &RuleSet, marks: &Marks) -> Result<Vec<Deduction>> {
    rules.require(G::NAME)?;
    let size = puzzle.size();
    Ok(
        with_explaining_width!(G: size, N => narrate(&G::Logic::<N>::new(puzzle), size, rules, Some(marks)).steps),
    )
}

/// The cells that the puzzle itself decides.
pub fn givens<G: Genre>(puzzle: &G) -> Marks {
    with_explaining_width!(G: puzzle.size(), N => starting_marks(&G::Logic::<N>::new(puzzle), puzzle.size()))
}

fn starting_marks<L: Logic>(logic: &L, size: Size) -> Marks {
    let state = logic.start();
    Marks::from_fn(size, |cell| logic.decided(&state, cell))
}

fn narrate<L: Logic>(logic: &L, size: Size, rules: &RuleSet, marks: Option<&Marks>) -> Explanation {
    let ladder = Ladder::whole(rules);
    let mut state = logic.start();
    let start = starting_marks(logic, size);
    for (cell, mark) in marks.into_iter().flat_map(Marks::iter) {
        if let (&Some(symbol), None) = (mark, start[cell]) {
            logic.learn(&mut state, logic.mark(cell, symbol));
        }
    }
    let (runner, hinting) = (Solver::new().runner, marks.is_some());
    let mut narrator =
        Narrator { logic, size, ladder: &ladder, runner, hinting, steps: Vec::new() };
    let grade = climb(&mut Solver::new(), logic, &ladder, &mut state, Some(&mut narrator));
    Explanation { grade, start, steps: narrator.steps }
}

struct Narrator<'a, L: Logic> {
    logic: &'a L,
    size: Size,
    ladder: &'a Ladder<L>,
    runner: Runner<L>,
    hinting: bool,
    steps: Vec<Deduction>,
}

/// A chain in the making: each link's rung, and its fact unless it is a plain contradiction.
type Trail<L> = Vec<(usize, Finding<L>)>;

/// A contradiction that a rule names reads better than two conclusions that disagree.
fn clashes_first<T, L: Logic>(
    items: Vec<T>,
    finding: fn(&T) -> &Finding<L>,
) -> impl Iterator<Item = T> + use<T, L> {
    let (clashes, rest): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|item| finding(item).fact.is_none());
    clashes.into_iter().chain(rest)
}

impl<L: Logic> Listener<L> for Narrator<'_, L> {
    fn rule(
        &mut self,
        name: &'static str,
        state: &L::State,
        findings: &mut Vec<Finding<L>>,
    ) -> bool {
        let mut state = state.clone();
        findings.drain(..).all(|finding| match self.tell(name, &mut state, finding) {
            Some(step) => self.add(step),
            None => true,
        })
    }

    fn what_if(&mut self, state: &L::State, assumption: L::Fact, denial: L::Fact) -> bool {
        let [assumed, denied] = [assumption, denial].map(|fact| self.logic.phrase(fact));
        let mut supposed = state.clone();
        let why = Why::new(format!("suppose that {assumed}"));
        let first = self.tell(WHAT_IF, &mut supposed, Finding { fact: Some(assumption), why });
        let mut chain = Vec::from_iter(first);
        for (rung, finding) in self.shortest_trail(&supposed) {
            chain.extend(self.tell(self.ladder.rungs[rung].entry.name, &mut supposed, finding));
        }
        let told: Vec<_> = chain.iter().map(|link| link.text.as_str()).collect();
        let why = Why::new(format!("{} So {denied}", told.join(" ")))
            .clues(chain.iter().flat_map(|link| link.clues.clone()))
            .cells(chain.iter().flat_map(|link| &link.sets).map(|(cell, _)| *cell));
        let step = self.tell(WHAT_IF, &mut state.clone(), Finding { fact: Some(denial), why });
        step.is_none_or(|step| self.add(Deduction { chain, ..step }))
    }
}

impl<L: Logic> Narrator<'_, L> {
    /// Adds a step, and says whether more are wanted.
    fn add(&mut self, step: Deduction) -> bool {
        let enough = self.hinting && !step.sets.is_empty();
        self.steps.push(step);
        !enough
    }

    /// Learns a finding, and puts it as a step unless it was known.
    fn tell(
        &self,
        rule: &'static str,
        state: &mut L::State,
        finding: Finding<L>,
    ) -> Option<Deduction> {
        let (logic, before) = (self.logic, state.clone());
        let Why { mut text, mut clues, mut cells } = finding.why;
        let mut sets = Vec::new();
        match finding.fact.map(|fact| logic.learn(state, fact)) {
            Some(Learned::Known) => return None,
            Some(Learned::Clash) => text += ", which contradicts what is already known",
            Some(Learned::New) => {
                let fresh =
                    self.size.cells().filter(|&cell| logic.decided(&before, cell).is_none());
                sets.extend(fresh.filter_map(|cell| Some((cell, logic.decided(state, cell)?))));
            }
            None => {}
        }
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        clues.sort_unstable();
        clues.dedup();
        cells.sort_unstable();
        cells.dedup();
        Some(Deduction { rule, text: text + ".", sets, clues, cells, chain: Vec::new() })
    }

    fn findings(&mut self, rung: usize, state: &L::State) -> Vec<Finding<L>> {
        if let Some(rule) = self.ladder.rungs[rung].rule {
            self.runner.run(self.logic, rule, state, None, &mut state.clone(), Detail::Told);
        }
        std::mem::take(&mut self.runner.findings)
    }

    /// The way from an assumption to a contradiction, with no link that can be left out.
    fn shortest_trail(&mut self, supposed: &L::State) -> Trail<L> {
        let mut trail = self.whole_trail(supposed);
        for dropped in (0..trail.len().saturating_sub(1)).rev() {
            if dropped + 1 < trail.len()
                && let Some(shorter) = self.replay(supposed, &trail, dropped)
            {
                trail = shorter;
            }
        }
        trail
    }

    /// All that follows, round by round, up to the first contradiction.
    fn whole_trail(&mut self, supposed: &L::State) -> Trail<L> {
        let (mut trail, mut next) = (Vec::new(), supposed.clone());
        for _ in 0..self.ladder.rounds {
            let now = next.clone();
            let mut round = Vec::new();
            for rung in 0..self.ladder.followed {
                round.extend(self.findings(rung, &now).into_iter().map(|finding| (rung, finding)));
            }
            for (rung, finding) in clashes_first(round, |(_, finding)| finding) {
                let learned = self.learn(&mut next, &finding);
                if learned != Learned::Known {
                    trail.push((rung, finding));
                }
                if learned == Learned::Clash {
                    return trail;
                }
            }
        }
        trail
    }

    /// Walks a trail without one link. Each other link is argued afresh from just the links before
    /// it, so no sentence leans on something that the reader was not told.
    fn replay(
        &mut self,
        supposed: &L::State,
        trail: &Trail<L>,
        dropped: usize,
    ) -> Option<Trail<L>> {
        let (mut shorter, mut state) = (Vec::new(), supposed.clone());
        for (at, (rung, wanted)) in trail.iter().enumerate().filter(|(at, _)| *at != dropped) {
            let last = at + 1 == trail.len();
            if !last && self.learn(&mut state.clone(), wanted) == Learned::Known {
                continue;
            }
            let mut findings = clashes_first(self.findings(*rung, &state), |finding| finding);
            let gives = |finding: &Finding<L>| {
                let mut after = state.clone();
                self.learn(&mut after, finding) == Learned::Clash
                    || (!last && self.learn(&mut after, wanted) == Learned::Known)
            };
            let finding = findings.find(gives)?;
            let learned = self.learn(&mut state, &finding);
            shorter.push((*rung, finding));
            if learned == Learned::Clash {
                return Some(shorter);
            }
        }
        None
    }

    fn learn(&self, state: &mut L::State, finding: &Finding<L>) -> Learned {
        finding.fact.map_or(Learned::Clash, |fact| self.logic.learn(state, fact))
    }
}
