//! The definition of a solution, slow and obvious.

use hapax_kit::{Breach, Line, Restriction, Solution, Why};

use super::Juosan;

pub(super) fn check(puzzle: &Juosan, solution: &Solution) -> Result<(), Breach> {
    every_cell_has_a_bar(solution)?;
    no_three(solution)?;
    numbers_are_majorities(puzzle, solution)
}

fn every_cell_has_a_bar(solution: &Solution) -> Result<(), Breach> {
    match solution.iter().find(|(_, symbol)| !['-', '|'].contains(symbol)) {
        Some((cell, _)) => Err(Breach::new("bar", format!("{cell} holds no bar"), [cell])),
        None => Ok(()),
    }
}

fn no_three(solution: &Solution) -> Result<(), Breach> {
    for line in solution.size().lines() {
        let (banned, triple) = match line {
            Line::Row(_) => ('|', "three verticals side by side"),
            Line::Column(_) => ('-', "three horizontals one above another"),
        };
        let cells: Vec<_> = solution.size().along(line).collect();
        for three in cells.windows(3) {
            if three.iter().all(|&cell| solution[cell] == banned) {
                let text = Why::are(three, triple);
                return Err(Breach::new("no-three", text, three.iter().copied()));
            }
        }
    }
    Ok(())
}

fn numbers_are_majorities(puzzle: &Juosan, solution: &Solution) -> Result<(), Breach> {
    for (room, cells) in puzzle.rooms().members() {
        let count = |symbol| cells.iter().filter(|&&cell| solution[cell] == symbol).count();
        let majority = count('-').max(count('|'));
        if let Some(number) = room.number.filter(|&number| usize::from(number) != majority) {
            let text = format!("{room} has a majority of {majority}, not {number}");
            return Err(Breach::new("majority", text, cells));
        }
    }
    Ok(())
}

/// What a player can see to be broken before the board is full.
pub(super) fn restrictions(puzzle: &Juosan) -> Vec<Restriction> {
    let (size, mut all) = (puzzle.rooms().size(), Vec::new());
    for line in size.lines() {
        let banned = if matches!(line, Line::Row(_)) { '|' } else { '-' };
        let cells = Vec::from_iter(size.along(line));
        all.extend(cells.windows(3).map(|three| Restriction::at_most(2, banned, three.to_vec())));
    }
    for (room, cells) in puzzle.rooms().members() {
        let Some(number) = room.number.map(usize::from) else { continue };
        let most = number.max(cells.len().saturating_sub(number));
        all.extend(['-', '|'].map(|bar| Restriction::at_most(most, bar, cells.clone())));
    }
    all
}
