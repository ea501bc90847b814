//! Repairs of a toy genre: pairs of cells far apart in one row, where a clue counts a pair's shaded cells.

use super::loose::{ClueId, Loose};
use super::mend::fewest_clues;
use crate::engine::{Count, Limits, Random, Verdict};
use crate::grid::{Size, Solution};
use crate::search::{Model, is};

/// From the start of one pair to the next. The cells between are unshaded.
const PITCH: usize = 6;

/// So many pairs. The clue that pair `p` has `n` shaded cells is `3 * p + n`.
struct Pairs(usize);

impl Loose for Pairs {
    fn size(&self) -> Size {
        Size::new(PITCH * self.0, 1).unwrap()
    }

    fn offers(&mut self, solution: &Solution) -> Vec<ClueId> {
        let shaded = |cells: &[char]| cells.iter().filter(|&&symbol| symbol == '#').count();
        let pairs = solution.values().chunks(PITCH).enumerate();
        pairs.map(|(pair, cells)| 3 * pair + shaded(cells)).collect()
    }

    fn count(&self, clues: &[ClueId], limits: Limits) -> Count {
        let mut model = Model::new(self.size(), ".#");
        let between = (0..self.size().area()).filter(|cell| cell % PITCH >= 2);
        between.for_each(|cell| model.require(is(cell, 0)));
        for clue in clues {
            let first = PITCH * (clue / 3);
            model.sum([first, first + 1], (clue % 3) as i64);
        }
        model.solutions(limits)
    }

    fn is_solution(&self, board: &Solution) -> bool {
        board.values().chunks(PITCH).all(|cells| !cells[2..].contains(&'#'))
    }

    fn random_solution(&self, _: &mut Random) -> Option<Solution> {
        None
    }
}

/// The repair that leads to a solution, if one is found.
fn repair(solution: &str, budget: u64) -> Option<Vec<ClueId>> {
    let mut pairs = Pairs(solution.len() / PITCH);
    let intended = Solution::new(pairs.size(), solution.chars().collect());
    let clues = fewest_clues(&mut pairs, Some(&intended), budget)?;
    let count = pairs.count(&clues, Limits::default());
    assert_eq!((count.verdict(), count.pictures), (Verdict::Unique, vec![intended]));
    Some(clues)
}

#[test]
fn each_loose_place_gets_its_clue() {
    let clues = repair(&"##..........".repeat(5), Limits::BUDGET);
    assert_eq!(clues.unwrap().len(), 10);
}

#[test]
fn there_is_no_repair_if_no_clue_parts_the_solution_from_another() {
    assert_eq!(repair("##....#.....", Limits::BUDGET), None);
}

#[test]
fn a_repair_that_the_budget_cannot_prove_is_not_given() {
    assert_eq!(repair(&"##..........".repeat(5), 20), None);
}

#[test]
fn without_an_intended_solution_it_picks_one_that_clues_can_single_out() {
    let mut pairs = Pairs(4);
    let clues = fewest_clues(&mut pairs, None, Limits::BUDGET).unwrap();
    assert_eq!(pairs.count(&clues, Limits::default()).verdict(), Verdict::Unique);
}
