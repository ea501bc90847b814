//! What is wrong with a setter's puzzle: the clues that it lacks, those that clash, and those it could spare.
//!
//! Every search here draws on one allowance of steps, so a hopeless puzzle costs a bounded time. What is
//! reported is always proved; running out only makes it longer, or leaves it unsaid.

mod allowance;
mod clash;
mod loose;
mod mend;
mod rivals;
#[cfg(test)]
mod tests;

use self::loose::Offered;
use super::width::with_explaining_width;
use super::{Clue, Genre, Limits, Logic, RuleSet, Tier, Verdict, count, grade};
use crate::Result;
use crate::grid::{Solution, Spot};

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
    with_explaining_width!(G: puzzle.size(), N => {
        let mut loose = Offered::<G, N>::new(puzzle);
        let clues = mend::fewest_clues(&mut loose, intended, budget)?;
        Some((loose.names(&clues), loose.with(&clues)))
    })
}

/// A small set of clues that has no solution even without the others. It is empty where the layout or
/// the fleet is at fault on its own.
pub fn clash<G: Genre>(puzzle: &G, budget: u64) -> Vec<NamedClue> {
    with_explaining_width!(G: puzzle.size(), N => clash::fewest_clues::<G::Logic<N>>(puzzle, budget))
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
