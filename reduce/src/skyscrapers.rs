//! Not-all-equal SAT to the first row of a Skyscrapers puzzle, after Haraguchi and Tanaka.
//!
//! Each cell of that row has two candidates. The cells of one variable share theirs in a cycle, so either
//! all take their first or all take their second. From the left, the row holds a building that hides
//! the lowest heights, the clauses, the tallest building, and a cell to close each cycle.

use hapax_kit::sort;
use hapax_kit::{Error, Result};

use crate::board::{Board, City, Clues, Table};
use crate::formula::{Formula, name};
use crate::gadget::{Gadget, SKYSCRAPERS};
use crate::latin;
use crate::part::{Area, Part, Role};
use crate::witness::Key;

/// The greatest order. Nearly every cell holds a number.
const LIMIT: usize = 600;

/// A height before the heights are numbered: its band, and its place in that band.
type Level = (usize, usize);

const LOWEST_BAND: usize = 0;
const SCREEN: Level = (1, 0);
const FIRST_CLAUSE_BAND: usize = 2;
const TALLEST: Level = (usize::MAX, 0);

pub fn reduce(formula: Formula) -> Result<(Board, Vec<Part>, Key)> {
    let negated = formula.clauses.iter().find(|c| c.literals.iter().any(|l| !l.is_positive));
    if let Some(clause) = negated {
        let cause =
            "Skyscrapers takes not-all-equal SAT without negations, and this clause has one";
        return Err(Error::input(cause).at_line(clause.line));
    }
    let gadgets = ["first-clause", "clause"].map(|name| Gadget::find(SKYSCRAPERS, name));
    let (mut cells, mut parts) = (vec![[SCREEN; 2]], Vec::new());
    // By variable and value: the height that the other value has used last, and this one has yet to use.
    let mut left_over = Vec::from_iter((0..formula.variables).map(|v| [(LOWEST_BAND, 2 * v); 2]));
    for (index, clause) in formula.clauses.iter().enumerate() {
        let (gadget, start) = (&gadgets[index.min(1)], cells.len());
        for column in 0..gadget.width() {
            let [owner, heights @ ..] = [0, 1, 2].map(|row| gadget.rows[row][column].parse().ok());
            let Some(literal) = owner.and_then(|n: usize| clause.literals.get(n - 1)) else {
                continue;
            };
            let spare = &mut left_over[literal.variable];
            let new = heights.map(|height| Some((FIRST_CLAUSE_BAND + index, height?)));
            cells.push([new[0].unwrap_or(spare[0]), new[1].unwrap_or(spare[1])]);
            *spare = [new[1].unwrap_or(spare[0]), new[0].unwrap_or(spare[1])];
        }
        let area = Area::new((0, start), (1, cells.len() - start));
        parts.push(Part::named(Role::Clause, area, clause.name(" ")));
    }
    cells.push([TALLEST; 2]);
    let mut closing = Vec::new();
    for (variable, [if_true, mut if_false]) in left_over.into_iter().enumerate() {
        let start = cells.len();
        // A variable that is in no clause is two cells that can swap their heights.
        if if_true == if_false {
            if_false = (LOWEST_BAND, 2 * variable + 1);
            cells.push([if_false, if_true]);
        }
        closing.push(cells.len());
        cells.push([if_true, if_false]);
        let area = Area::new((0, start), (1, cells.len() - start));
        parts.push(Part::named(Role::Variable, area, name(variable)));
    }
    Board::require(cells.len(), cells.len(), LIMIT)?;
    let candidates = number(&cells);
    let board = single_line(&candidates, 2 + 2 * formula.clauses.len())?;
    let heights = closing.into_iter().map(|column| (column, candidates[column][0]));
    Ok((board, parts, Key::NotAllEqual(formula, heights.collect())))
}

/// Turns levels into the heights from 1, in the same order.
fn number(cells: &[[Level; 2]]) -> Table<usize> {
    let mut levels = Vec::from_iter(cells.iter().map(|cell| cell[0]));
    sort::rising(&mut levels);
    let heights = |cell: &[Level; 2]| {
        let distinct = &cell[..if cell[0] == cell[1] { 1 } else { 2 }];
        distinct.iter().map(|level| 1 + levels.partition_point(|other| other < level)).collect()
    };
    cells.iter().map(heights).collect()
}

/// A Skyscrapers puzzle whose whole difficulty is its first row, which has `clue` on its left.
///
/// Each cell of that row has one candidate or two. The second row takes what the first leaves, and all else
/// is given, so each way to fill the first row is exactly one solution.
pub fn single_line(candidates: &[Vec<usize>], clue: usize) -> Result<Board> {
    let side = candidates.len();
    Board::require(side, side, LIMIT)?;
    if side < 2 || candidates.iter().any(|heights| !(1..=2).contains(&heights.len())) {
        return Err(Error::input("give two or more cells, each with one candidate or two"));
    }
    let [first, mut second] =
        [0, 1].map(|at| Vec::from_iter(candidates.iter().map(|all| all[at.min(all.len() - 1)])));
    // In the second row, each fixed height stands under the fixed cell before it.
    let fixed = Vec::from_iter((0..side).filter(|&column| candidates[column].len() == 1));
    fixed.windows(2).for_each(|pair| second.swap(pair[0], pair[1]));
    let is_whole = |row: &[usize]| (1..=side).all(|height| row.contains(&height));
    if !is_whole(&first) || !is_whole(&second) || first.iter().zip(&second).any(|(a, b)| a == b) {
        return Err(Error::input(
            "no square fits: the first candidates must be all the heights, the second ones must be the \
             first ones of the same cells in another order, and no cell can be the only fixed one",
        ));
    }
    let given = |(row, heights): (usize, Vec<usize>)| {
        let cells = heights.into_iter().zip(candidates);
        cells.map(|(height, all)| (row >= 2 || all.len() == 1).then_some(height)).collect()
    };
    let givens = latin::complete(vec![first, second]).into_iter().enumerate().map(given).collect();
    Ok(Board { clues: Clues::Skyscrapers(City { givens, clue, candidates: candidates.to_vec() }) })
}
