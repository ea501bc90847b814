//! The counter against the checker.

use std::collections::BTreeSet;

use super::{Specimen, Trial, random, show};
use crate::engine::{Limits, Made, Verdict, count};
use crate::grid::Solution;

/// Every filling that the checker accepts.
pub fn brute_force<G: Specimen>(puzzle: &G) -> BTreeSet<Solution> {
    let size = puzzle.size();
    let choices: Vec<_> = size.cells().map(|cell| (cell, puzzle.fillings(cell))).collect();
    let mut board = Solution::filled(size, '?');
    let mut solutions = BTreeSet::new();
    for mut number in 0..choices.iter().map(|(_, symbols)| symbols.len()).product() {
        for (cell, symbols) in &choices {
            board[*cell] = symbols[number % symbols.len()];
            number /= symbols.len();
        }
        if puzzle.check(&board).is_ok() {
            solutions.insert(board.clone());
        }
    }
    solutions
}

pub fn the_counter_equals_brute_force<G: Specimen>(_: &[Made<G>], trial: &Trial) {
    let puzzle = G::tiny(&mut trial.random());
    let expected = brute_force(&puzzle);
    let counted = count(&puzzle, Limits { keep: usize::MAX, ..Limits::up_to(u64::MAX) });
    assert_eq!(counted.solutions, Some(expected.len() as u64), "{}", show(&puzzle));
    assert_eq!(BTreeSet::from_iter(counted.pictures), expected, "{}", show(&puzzle));
}

/// Without all three kinds the properties would prove little.
pub fn tiny_boards_have_no_solution_one_and_several<G: Specimen>(_: &[Made<G>]) {
    let (mut random, mut met) = (random(), [0; 3]);
    for _ in 0..120 {
        met[count(&G::tiny(&mut random), Limits::default()).pictures.len()] += 1;
    }
    assert!(met.iter().all(|&boards| boards >= 5), "boards with 0, 1 and more solutions: {met:?}");
}

pub fn generated_puzzles_are_unique_and_pass_the_check<G: Specimen>(specimens: &[Made<G>]) {
    for Made { puzzle, solution, .. } in specimens {
        assert_eq!(puzzle.check(solution), Ok(()), "{}", show(puzzle));
        assert_eq!(count(puzzle, Limits::default()).verdict(), Verdict::Unique);
        let mut wrong = solution.clone();
        for cell in puzzle.size().cells() {
            for symbol in puzzle.symbols().into_iter().filter(|&symbol| symbol != solution[cell]) {
                wrong[cell] = symbol;
                assert!(puzzle.check(&wrong).is_err(), "{symbol} at {cell} in\n{}", show(puzzle));
            }
            wrong[cell] = solution[cell];
        }
    }
}
