//! The rules of the genre, as plain tests of a finished board.

use hapax_kit::{Breach, Grid, Restriction, Solution, Spot, Why, digits};

use super::Skyscrapers;
use super::street::Street;

pub(super) fn check(puzzle: &Skyscrapers, solution: &Solution) -> Result<(), Breach> {
    let heights =
        digits::check(&puzzle.houses(), Some(&puzzle.givens), solution).map_err(in_heights)?;
    clues_count_the_towers_seen(puzzle, &heights)
}

/// The rule that a cell holds a digit is called `height` here.
fn in_heights(mut breach: Breach) -> Breach {
    if breach.rule == "digit" {
        (breach.rule, breach.text) = ("height", breach.text.replace("digit", "height"));
    }
    breach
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

/// What a player can see to be broken before the board is full.
pub(super) fn restrictions(puzzle: &Skyscrapers) -> Vec<Restriction> {
    let (houses, symbols) = (puzzle.houses(), puzzle.scale().symbols());
    let most = |symbol: char| if symbol == '0' { puzzle.parks } else { 1 };
    let once = houses.all().iter().flat_map(|house| {
        let cells = Vec::from_iter(houses.cells_of(house));
        symbols.iter().map(move |&symbol| Restriction::at_most(most(symbol), symbol, cells.clone()))
    });
    let seen = puzzle.outside_clues().map(|(edge, position, clue)| {
        let street = Street::from_edge(edge, position, puzzle.side());
        Restriction::Seen(clue.into(), street.cells().collect())
    });
    once.chain(seen).collect()
}
