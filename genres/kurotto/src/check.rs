//! The definition of a solved Kurotto, on plain tables.

use hapax_kit::{Breach, Cell, Restriction, Solution, Why};

use crate::puzzle::{Kurotto, SHADED, UNSHADED};

pub(super) fn check(puzzle: &Kurotto, solution: &Solution) -> Result<(), Breach> {
    if let Some((cell, odd)) = solution.iter().find(|(_, mark)| ![SHADED, UNSHADED].contains(mark))
    {
        let text = format!("{cell} holds {odd:?}, but a cell is `{SHADED}` or `{UNSHADED}`");
        return Err(Breach::new("symbol", text, [cell]));
    }
    if let Some((cell, _)) = puzzle.circles().find(|&(cell, _)| solution[cell] == SHADED) {
        let text = format!("the circle at {cell} is shaded");
        return Err(Breach::new("shaded-circle", text, [cell]));
    }
    let blocks = solution.blocks(&SHADED);
    for (cell, number) in puzzle.numbers() {
        let touches = |block: &&Vec<Cell>| {
            solution.size().neighbours(cell).any(|side| block.binary_search(&side).is_ok())
        };
        let group: Vec<_> = blocks.iter().filter(touches).flatten().copied().collect();
        if group.len() != usize::from(number) {
            let held = Why::count(group.len(), "cell");
            let text = format!("the blocks beside the circle at {cell} hold {held}, not {number}");
            return Err(Breach::new("number", text, [cell].into_iter().chain(group)));
        }
    }
    Ok(())
}

/// What a player can see to be broken before the board is full.
pub(super) fn restrictions(puzzle: &Kurotto) -> Vec<Restriction> {
    puzzle.numbers().map(|(cell, number)| Restriction::Blocks(number.into(), cell)).collect()
}
