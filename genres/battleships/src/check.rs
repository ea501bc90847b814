//! The definition of a solution.

use std::iter::successors;

use hapax_kit::{Breach, Cell, Restriction, Side, Size, Solution, Why};

use crate::puzzle::{Battleships, Given, tally_spot};

pub(super) fn check(puzzle: &Battleships, board: &Solution) -> Result<(), Breach> {
    let size = board.size();
    let marked = (0..size.area()).filter(|&index| board.values()[index] != '.');
    let segments = Vec::from_iter(marked.map(|index| size.cell(index)));
    if let Some(&cell) = segments.iter().find(|&&cell| board[cell] != '#') {
        let symbol = board[cell];
        let text = format!("{cell} holds {symbol:?}, which is neither ship nor water");
        return Err(Breach::new("symbol", text, [cell]));
    }
    for (cell, given) in puzzle.printed() {
        let found = Given::of(board, cell);
        if found != given && (given != Given::Segment || found == Given::Water) {
            let text = format!("{cell} does not match its given {}", given.name());
            return Err(Breach::new("given", text, [cell]));
        }
    }
    // A bent ship has two segments that meet at a corner too.
    let is_ship = |cell: &Cell| board[*cell] == '#';
    let mut pairs = segments.iter().flat_map(|&cell| diagonal_pairs(size, cell));
    if let Some([a, b]) = pairs.find(|[_, below]| is_ship(below)) {
        let text = format!("the segments at {a} and {b} meet at a corner");
        return Err(Breach::new("touching", text, [a, b]));
    }
    for (line, tally) in puzzle.tallies() {
        let count = size.along(line).filter(is_ship).count();
        if count != tally {
            let text = format!("{line} has {}, not {tally}", Why::count(count, "segment"));
            return Err(Breach::new("tally", text, [tally_spot(line)]));
        }
    }
    // Ships are straight by now, so each runs right or down from its first segment.
    let onward = |cell, side| size.beside(cell, side).filter(is_ship);
    let ship =
        |first| successors(Some(first), |&at| onward(at, Side::Right).or(onward(at, Side::Bottom)));
    let is_first = |&at: &Cell| onward(at, Side::Left).or(onward(at, Side::Top)).is_none();
    let firsts = segments.iter().copied().filter(is_first);
    let ships = Vec::from_iter(firsts.map(|first| (first, ship(first).count())));
    let strangers = ships
        .iter()
        .map(|ship| ship.1)
        .filter(|&length| !puzzle.fleet.lengths().contains(&(length as u16)));
    for (length, wanted) in strangers.map(|length| (length, 0)).chain(puzzle.fleet.classes()) {
        let placed = || ships.iter().filter(|ship| ship.1 == length);
        if placed().count() != wanted {
            let ships = Why::count(placed().count(), "ship");
            let text = format!("the board has {ships} of length {length}, and the fleet {wanted}");
            return Err(Breach::new("fleet", text, placed().flat_map(|placed| ship(placed.0))));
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

/// What a player can see to be broken before the board is full.
pub(super) fn restrictions(puzzle: &Battleships) -> Vec<Restriction> {
    let size = puzzle.givens.size();
    let tallies = puzzle
        .tallies()
        .flat_map(|(line, tally)| Restriction::exactly(tally, ['#', '.'], size.along(line)));
    let pairs = size.cells().flat_map(|cell| diagonal_pairs(size, cell));
    tallies.chain(pairs.map(|pair| Restriction::at_most(1, '#', pair))).collect()
}

/// A cell with each one below it that it meets at just a corner.
fn diagonal_pairs(size: Size, cell: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let pair = move |side| Some([cell, size.beside(size.beside(cell, Side::Bottom)?, side)?]);
    [Side::Left, Side::Right].into_iter().filter_map(pair)
}
