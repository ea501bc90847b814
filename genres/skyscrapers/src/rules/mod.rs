//! The rule table. Places along a street count from its clue; `rules/skyscrapers.toml` gives the tiers.

mod easy;
mod line;
mod medium;
mod orders;
mod short;
mod sweep;

use hapax_kit::Rule;
use hapax_kit::digits::find::{self, Subsets};
pub use orders::Orders;

use crate::city::City;

pub(super) const RULES: &[Rule<City>] = &[
    Rule::new(
        "line-repeat",
        "A height that is placed leaves the rest of its lines. So does the park, once a line has all its parks.",
        find::repeats,
    ),
    Rule::new(
        "last-place",
        "A height with one place left in a line goes there. Parks with just enough places take them all.",
        find::last_places,
    ),
    Rule::new(
        "extreme-clue",
        "A clue of 1 meets the tallest tower first. A clue that counts every tower sees them in rising order.",
        easy::extreme_clue,
    )
    .once(),
    Rule::new(
        "clue-distance",
        "A tall tower cannot stand close to a large clue: too few could be seen before it and behind it.",
        easy::clue_distance,
    )
    .once(),
    Rule::new(
        "clue-two",
        "Behind a tower next to a clue of 2, the second tallest would be seen as a third.",
        medium::clue_two,
    )
    .implied_by("one-clue-orders"),
    Rule::new(
        "hidden-heights",
        "A tower that is already hidden cannot help a clue, so the cells near the clue must be lower still.",
        medium::hidden_heights,
    )
    .implied_by("one-clue-orders"),
    Rule::new(
        "first-hides",
        "If the tallest towers are placed and leave the clue one short, the first tower hides all others in front of them.",
        medium::first_hides,
    )
    .implied_by("one-clue-orders"),
    Rule::new(
        "sight-bounds",
        "A cell cannot have a height with which too many towers are sure to be seen, or too few can be.",
        medium::sight_bounds,
    )
    .implied_by("one-clue-orders"),
    Rule::new(
        "subset",
        "Two or three cells of a line with only that many heights use them up. Two or three heights with only that many cells fill them.",
        |city, board, step| find::subsets(city, board, step, Subsets::Both, 2..=3),
    ),
    Rule::new(
        "diagonal-pointing",
        "With diagonals, a cell loses a height if it shares a line with each place that the height has in some other line.",
        |city, board, step| {
            if city.streets.has_diagonals() {
                find::common_peers(city, board, step, 3);
            }
        },
    ),
    Rule::new(
        "one-clue-orders",
        "List the orders of a line that fit its candidates and one clue. A candidate that is in none of them goes.",
        orders::one_clue_orders,
    ),
    Rule::new(
        "two-clue-orders",
        "List the orders of a line that fit its candidates and the clues at both ends. A candidate that is in none of them goes.",
        orders::two_clue_orders,
    ),
    Rule::new(
        "fish",
        "If two or three rows have a height only in that many columns, it leaves the rest of those columns. Rows and columns may swap.",
        |city, board, step| find::fish(city, board, step, 2..=3),
    ),
    Rule::new(
        "pair-chain",
        "Along a short chain of cells with two candidates each, one end or the other has a certain height. A cell in line with both ends loses it.",
        |city, board, step| find::pair_chains(city, board, step, 6),
    ),
];
