//! Finds the clues that leave a puzzle without a solution.

use super::NamedClue;
use super::allowance::Allowance;
use crate::engine::{Genre, Logic, Verdict, count};

/// Hides ever smaller groups of clues, for as long as the rest still clash.
pub(super) fn fewest_clues<L: Logic>(puzzle: &L::Puzzle, budget: u64) -> Vec<NamedClue> {
    let (mut logic, mut allowance) = (L::new(puzzle), Allowance::new(puzzle.size(), budget));
    let mut kept = logic.clues();
    let mut group = kept.len();
    while group > 0 && allowance.left() > 0 {
        let mut at = 0;
        while at < kept.len() && allowance.left() > 0 {
            let (end, mut fewer) = (kept.len().min(at + group), logic.clone());
            kept[at..end].iter().for_each(|&clue| fewer.hide(clue));
            let count = allowance.count(1, |limits| count(&fewer.puzzle(), limits));
            if count.verdict() == Verdict::NoSolution {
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
