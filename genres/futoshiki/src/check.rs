//! The rules of the genre, as plain tests of a finished board.

use hapax_kit::digits::{self, Houses};
use hapax_kit::{Breach, Solution};

use crate::puzzle::{Futoshiki, Sign};

pub(crate) fn check(puzzle: &Futoshiki, solution: &Solution) -> Result<(), Breach> {
    let numbers = digits::check(&Houses::latin(puzzle.scale()), Some(&puzzle.givens), solution)?;
    for &Sign { smaller, larger } in &puzzle.signs {
        let (low, high) = (numbers[smaller], numbers[larger]);
        if low >= high {
            let text =
                format!("{smaller} must be less than {larger}, but they are {low} and {high}");
            return Err(Breach::new("sign", text, [smaller, larger]));
        }
    }
    Ok(())
}
