//! What is wrong with a setter's puzzle: the clues that it lacks, those that clash, and those it could spare.
//!
//! Every search here draws on one allowance of steps, so a hopeless puzzle costs a bounded time. What is
//! reported is always proved; running out only makes it longer, or leaves it unsaid.

use super::width::with_explaining_width;
use super::{Clue, Count, Genre, Limits, Logic, RuleSet, Tier, Verdict, count, grade};
use crate::Result;
use crate::grid::{Solution, Spot};

/// The steps that one diagnosis may take, unless the budget is less.
const ALLOWANCE: u64 = 2_000_000;
/// How many other solutions a suggested clue is tried against at a time.
const SAMPLE: usize = 24;
/// How many solutions are tried as the intended one.
const TARGETS: usize = 6;

/// A clue as a person would point to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedClue {
    /// A noun phrase: "the tally 3 of row 4".
    pub text: String,
    /// Where it is printed.
    pub spot: Spot,
}

impl std::fmt::Display for NamedClue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.text)
    }
}

impl NamedClue {
    fn of(clue: impl Clue) -> Self {
        Self { text: clue.to_string(), spot: clue.spot() }
    }
}

/// The fewest clues found that leave one solution, the `intended` one if there is such, and the puzzle
/// with them.
pub fn mend<G: Genre>(
    puzzle: &G,
    intended: Option<&Solution>,
    budget: u64,
) -> Option<(Vec<NamedClue>, G)> {
    with_explaining_width!(G: puzzle.size(), N => Diagnoser::<G::Logic<N>>::new(puzzle, budget).mend(intended))
}

/// A small set of clues that has no solution even without the others. It is empty where the layout or
/// the fleet is at fault on its own.
pub fn clash<G: Genre>(puzzle: &G, budget: u64) -> Vec<NamedClue> {
    with_explaining_width!(G: puzzle.size(), N => Diagnoser::<G::Logic<N>>::new(puzzle, budget).clash())
}

/// A clue that a unique puzzle could do without, if all the others stay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpareClue {
    /// The clue.
    pub clue: NamedClue,
    /// What the count proves without it: unique, or else undecided.
    pub verdict: Verdict,
    /// The tier that the puzzle would then have.
    pub tier: Option<Tier>,
}

/// Each clue without which the puzzle is still unique, or without which the search gave up.
pub fn redundant<G: Genre>(puzzle: &G, rules: &RuleSet, budget: u64) -> Result<Vec<SpareClue>> {
    let without: Vec<_> = with_explaining_width!(G: puzzle.size(), N => {
        let logic = G::Logic::<N>::new(puzzle);
        let without = |clue| {
            let mut fewer = logic.clone();
            fewer.hide(clue);
            (NamedClue::of(clue), fewer.puzzle())
        };
        logic.clues().into_iter().map(without).collect()
    });
    let mut spares = Vec::new();
    for (clue, fewer) in without {
        match count(&fewer, Limits { budget, ..Limits::default() }).verdict() {
            verdict @ Verdict::Unique => {
                spares.push(SpareClue { clue, verdict, tier: grade(&fewer, rules)?.tier() })
            }
            verdict @ Verdict::Undecided => spares.push(SpareClue { clue, verdict, tier: None }),
            _ => {}
        }
    }
    Ok(spares)
}

struct Diagnoser<L> {
    logic: L,
    area: u64,
    /// The steps left.
    left: u64,
}

impl<G: Genre, L: Logic<Puzzle = G>> Diagnoser<L> {
    fn new(puzzle: &G, budget: u64) -> Self {
        Self {
            logic: L::new(puzzle),
            area: puzzle.size().area() as u64,
            left: budget.min(ALLOWANCE),
        }
    }

    /// Pays for going over the board `times` times, and says whether anything is left.
    fn spend(&mut self, times: usize) -> bool {
        self.left = self.left.saturating_sub(times as u64 * (1 + self.area / 16));
        self.left > 0
    }

    fn count(&mut self, logic: &L, solutions: usize) -> Count {
        let limits =
            Limits { budget: self.left / 4, keep: solutions, ..Limits::up_to(solutions as u64) };
        let count = count(&logic.puzzle(), limits);
        self.left = self.left.saturating_sub(count.steps);
        self.spend(4);
        count
    }

    fn with(&self, clues: &[L::Clue]) -> L {
        let mut logic = self.logic.clone();
        clues.iter().for_each(|&clue| logic.show(clue));
        logic
    }

    fn mend(mut self, intended: Option<&Solution>) -> Option<(Vec<NamedClue>, G)> {
        let mut best: Option<Vec<L::Clue>> = None;
        let targets = match intended {
            Some(solution) => vec![solution.clone()],
            None => self.count(&self.with(&[]), SAMPLE).pictures,
        };
        for target in targets.iter().take(TARGETS) {
            let found = self.single_out(target);
            best = best.into_iter().chain(found).min_by_key(Vec::len);
            if best.as_ref().is_some_and(|clues| clues.len() == 1) {
                break;
            }
        }
        let best = best?;
        Some((best.iter().copied().map(NamedClue::of).collect(), self.with(&best).puzzle()))
    }

    /// Adds the clue that rules out most other solutions until none is left, then drops those made idle.
    fn single_out(&mut self, target: &Solution) -> Option<Vec<L::Clue>> {
        let mut added = Vec::new();
        loop {
            let logic = self.with(&added);
            let count = self.count(&logic, SAMPLE);
            match count.verdict() {
                Verdict::Unique if count.pictures[0] == *target => break,
                Verdict::Several => added.push(self.sharpest(&logic, target, &count.pictures)?),
                _ => return None,
            }
        }
        for at in (0..added.len().saturating_sub(1)).rev() {
            let clue = added.remove(at);
            if self.count(&self.with(&added), 2).verdict() != Verdict::Unique {
                added.insert(at, clue);
            }
        }
        Some(added)
    }

    fn sharpest(
        &mut self,
        logic: &L,
        target: &Solution,
        solutions: &[Solution],
    ) -> Option<L::Clue> {
        let others: Vec<_> = solutions.iter().filter(|&other| other != target).collect();
        let (mut best, mut fewest) = (None, others.len());
        for clue in logic.offers(target) {
            let mut more = logic.clone();
            more.show(clue);
            let puzzle = more.puzzle();
            let left =
                others.iter().filter(|other| puzzle.check(other).is_ok()).take(fewest).count();
            if left < fewest {
                (best, fewest) = (Some(clue), left);
            }
            if !self.spend(others.len()) || fewest == 0 {
                break;
            }
        }
        best.filter(|_| self.left > 0)
    }

    /// Hides ever smaller groups of clues, for as long as the rest still clash.
    fn clash(mut self) -> Vec<NamedClue> {
        let (mut logic, mut kept) = (self.logic.clone(), self.logic.clues());
        let mut group = kept.len();
        while group > 0 && self.left > 0 {
            let mut at = 0;
            while at < kept.len() && self.left > 0 {
                let (end, mut fewer) = (kept.len().min(at + group), logic.clone());
                kept[at..end].iter().for_each(|&clue| fewer.hide(clue));
                if self.count(&fewer, 1).verdict() == Verdict::NoSolution {
                    kept.drain(at..end);
                    logic = fewer;
                } else {
                    at = end;
                }
            }
            group /= 2;
        }
        kept.into_iter().map(NamedClue::of).collect()
    }
}
