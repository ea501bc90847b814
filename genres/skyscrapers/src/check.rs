//! The rules of the genre, as plain tests of a finished board.

use hapax_kit::{Breach, Cell, Grid, Solution, Spot, Why};

use super::Skyscrapers;
use super::street::{Street, Streets};

pub(super) fn check(puzzle: &Skyscrapers, solution: &Solution) -> Result<(), Breach> {
    let heights = known_heights(puzzle, solution)?;
    givens_are_kept(puzzle, &heights)?;
    lines_hold_every_height(puzzle, &heights)?;
    clues_count_the_towers_seen(puzzle, &heights)
}

/// How many towers are taller than all before them. A park is 0, and so never is.
pub(super) fn towers_seen(heights: impl IntoIterator<Item = usize>) -> usize {
    let (mut seen, mut tallest) = (0, 0);
    for height in heights {
        seen += usize::from(height > tallest);
        tallest = tallest.max(height);
    }
    seen
}

fn known_heights(puzzle: &Skyscrapers, solution: &Solution) -> Result<Grid<usize>, Breach> {
    let range = usize::from(puzzle.parks == 0)..=puzzle.side() - puzzle.parks;
    let height = |symbol: &char| symbol.to_digit(36).map_or(usize::MAX, |digit| digit as usize);
    match solution.iter().find(|(_, symbol)| !range.contains(&height(symbol))) {
        Some((cell, symbol)) => {
            let (lowest, tallest) = range.into_inner();
            let text = format!("{cell} is {symbol:?}, not a height from {lowest} to {tallest}");
            Err(Breach::new("height", text, [cell]))
        }
        None => Ok(solution.map(height)),
    }
}

fn givens_are_kept(puzzle: &Skyscrapers, heights: &Grid<usize>) -> Result<(), Breach> {
    match puzzle.given_cells().find(|&(cell, given)| heights[cell] != usize::from(given)) {
        Some((cell, given)) => {
            let text = format!("{cell} is given as {given}, not {}", heights[cell]);
            Err(Breach::new("given", text, [cell]))
        }
        None => Ok(()),
    }
}

/// With no height too often in a full line, none can be missing.
fn lines_hold_every_height(puzzle: &Skyscrapers, heights: &Grid<usize>) -> Result<(), Breach> {
    for street in Streets::all(puzzle.side(), puzzle.diagonals).each(puzzle.side()) {
        for height in 0..=puzzle.side() {
            let cells: Vec<Cell> = street.cells().filter(|&cell| heights[cell] == height).collect();
            if height == 0 && cells.len() > puzzle.parks {
                let text = format!("{street} has {} parks, not {}", cells.len(), puzzle.parks);
                return Err(Breach::new("parks", text, cells));
            }
            if height > 0 && cells.len() > 1 {
                let text = format!("{street} repeats {height}, in {}", Why::list(&cells));
                return Err(Breach::new("repeat", text, cells));
            }
        }
    }
    Ok(())
}

fn clues_count_the_towers_seen(puzzle: &Skyscrapers, heights: &Grid<usize>) -> Result<(), Breach> {
    for (edge, position, clue) in puzzle.outside_clues() {
        let street = Street::from_edge(edge, position, puzzle.side());
        let seen = towers_seen(street.cells().map(|cell| heights[cell]));
        if seen != usize::from(clue) {
            let towers = Why::count(seen, "tower");
            let text = format!("{street} shows {towers} from the {edge}, not {clue}");
            let spots = street.cells().map(Spot::from).chain([Spot::Edge(edge, position)]);
            return Err(Breach::new("clue", text, spots));
        }
    }
    Ok(())
}
