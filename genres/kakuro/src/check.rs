//! The rules of the genre, as plain tests of a finished board.

use hapax_kit::{Breach, Solution, Why};

use crate::puzzle::Kakuro;

pub(crate) fn check(puzzle: &Kakuro, solution: &Solution) -> Result<(), Breach> {
    for (cell, &symbol) in solution.iter() {
        match (puzzle.blocks[cell], symbol) {
            (Some(_), '#') | (None, '1'..='9') => {}
            (Some(_), _) => {
                return Err(Breach::new(
                    "block",
                    format!("{cell} is a block, not {symbol:?}"),
                    [cell],
                ));
            }
            (None, _) => {
                return Err(Breach::new(
                    "digit",
                    format!("{cell} is {symbol:?}, not a digit from 1 to 9"),
                    [cell],
                ));
            }
        }
    }
    for run in puzzle.runs() {
        let holding = |digit| run.cells().filter(move |&cell| solution[cell] == digit);
        if let Some(digit) =
            run.cells().map(|cell| solution[cell]).find(|&digit| holding(digit).count() > 1)
        {
            let text = format!("{run} repeats {digit}, in {}", Why::list(holding(digit)));
            return Err(Breach::new("repeat", text, holding(digit)));
        }
        let total: u32 = run.cells().filter_map(|cell| solution[cell].to_digit(10)).sum();
        if let Some(sum) = run.sum.filter(|&sum| u32::from(sum) != total) {
            let text = format!("{run} adds up to {total}, not {sum}");
            return Err(Breach::new("sum", text, run.block.into_iter().chain(run.cells())));
        }
    }
    Ok(())
}
