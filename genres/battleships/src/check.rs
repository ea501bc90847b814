//! The definition of a solution.

use hapax_kit::{Breach, Cell, Solution, Why};

use crate::puzzle::Battleships;
use crate::puzzle::{Given, tally_spot};

pub(super) fn check(puzzle: &Battleships, board: &Solution) -> Result<(), Breach> {
    let size = board.size();
    if let Some((cell, symbol)) = board.iter().find(|(_, symbol)| !"#.".contains(**symbol)) {
        let text = format!("{cell} holds {symbol:?}, which is neither ship nor water");
        return Err(Breach::new("symbol", text, [cell]));
    }
    for (cell, given) in puzzle.givens.iter().filter_map(|(cell, given)| Some((cell, (*given)?))) {
        let found = Given::of(board, cell);
        if found != given && (given != Given::Segment || found == Given::Water) {
            let text = format!("{cell} does not match its given {}", given.name());
            return Err(Breach::new("given", text, [cell]));
        }
    }
    // A bent ship has two segments that meet at a corner too.
    let ships: Vec<Cell> = size.cells().filter(|&cell| board[cell] == '#').collect();
    for &a in &ships {
        if let Some(&b) =
            ships.iter().find(|b| b.row == a.row + 1 && b.column.abs_diff(a.column) == 1)
        {
            let text = format!("the segments at {a} and {b} meet at a corner");
            return Err(Breach::new("touching", text, [a, b]));
        }
    }
    for (line, tally) in puzzle.tallies() {
        let count = size.along(line).filter(|&cell| board[cell] == '#').count();
        if count != tally {
            let text = format!("{line} has {}, not {tally}", Why::count(count, "segment"));
            return Err(Breach::new("tally", text, [tally_spot(line)]));
        }
    }
    let ships = board.blocks(&'#');
    for length in ships.iter().map(Vec::len).chain(puzzle.fleet.classes().map(|class| class.0)) {
        let placed: Vec<_> = ships.iter().filter(|ship| ship.len() == length).collect();
        let wanted =
            puzzle.fleet.classes().find(|class| class.0 == length).map_or(0, |class| class.1);
        if placed.len() != wanted {
            let ships = Why::count(placed.len(), "ship");
            let text = format!("the board has {ships} of length {length}, and the fleet {wanted}");
            return Err(Breach::new("fleet", text, placed.into_iter().flatten().copied()));
        }
    }
    Ok(())
}

/// Why the tallies cannot match the fleet, or the fleet the grid.
pub(super) fn sums(puzzle: &Battleships) -> Option<String> {
    let (size, segments) = (puzzle.givens.size(), puzzle.fleet.segments());
    for (name, tallies) in [("row", &puzzle.rows), ("column", &puzzle.columns)] {
        let sum: usize = tallies.iter().flatten().map(|&tally| usize::from(tally)).sum();
        if sum > segments || (sum < segments && tallies.iter().all(Option::is_some)) {
            let fleet = Why::count(segments, "segment");
            return Some(format!("the {name} tallies add up to {sum}, but the fleet has {fleet}"));
        }
    }
    let too_long = puzzle.fleet.longest() > size.width().max(size.height());
    (too_long || puzzle.fleet.crowding(size) > 100)
        .then(|| format!("the fleet does not fit on {size}"))
}
