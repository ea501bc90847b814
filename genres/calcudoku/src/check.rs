//! The rules of the genre, as plain tests of a finished board.

use hapax_kit::digits::{self, Houses, Scale};
use hapax_kit::{Breach, Solution, Why};

use crate::puzzle::Calcudoku;

pub(crate) fn check(puzzle: &Calcudoku, solution: &Solution) -> Result<(), Breach> {
    let numbers = digits::check(&Houses::latin(Scale::new(puzzle.side(), 0)), None, solution)?;
    for ((room, cells), clue) in puzzle.rooms.members().into_iter().zip(&puzzle.clues) {
        let digits = Vec::from_iter(cells.iter().map(|&cell| numbers[cell] as u8));
        if let Some(clue) = clue.filter(|clue| !clue.is_met(&digits)) {
            let text = format!("{room} must give {clue}, but holds {}", Why::list(digits));
            return Err(Breach::new("target", text, cells));
        }
    }
    Ok(())
}
