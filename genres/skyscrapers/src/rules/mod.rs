//! The rule table. Places along a street count from its clue; `rules.toml` gives the tiers.

mod bounds;
mod fitting;
mod glance;
mod hiding;
pub(crate) mod line;
mod orders;
mod short;
mod skylines;
mod sweep;
mod view;

pub use fitting::Orders;
use hapax_kit::Rule;
use hapax_kit::digits::find::{self, Subsets};

use crate::city::City;

const SINGLES: &str =
    "one cell after another has just one candidate left that would not repeat a placed height";

pub(super) const RULES: &[Rule<City>] = &[
    hapax_kit::digits::naked_single().routine(SINGLES).cheap(),
    Rule::new(
        "line-repeat",
        "A height that is placed leaves the rest of its lines. So does the park, once a line has all its parks.",
        find::repeats,
    )
    .routine("each placed height is struck from the rest of its lines")
    .cheap(),
    Rule::new(
        "last-place",
        "A height with one place left in a line goes there. Parks with just enough places take them all.",
        find::last_places,
    )
    .cheap(),
    Rule::new(
        "extreme-clue",
        "A clue of 1 meets the tallest tower first. A clue that counts every tower sees them in rising order.",
        glance::extreme_clue,
    )
    .once(),
    Rule::new(
        "extreme-clue-parks",
        "A clue of 1 meets the tallest tower or a park. A clue that counts every tower sees them rise, with parks anywhere between.",
        glance::extreme_clue_parks,
    )
    .once(),
    Rule::new(
        "clue-distance",
        "A tall tower cannot stand close to a large clue: too few could be seen before it and behind it.",
        glance::clue_distance,
    )
    .routine("a clue of 2 bars the tallest tower from its first cell, a 3 the two tallest from the first and the tallest from the next, and so on")
    .implied_by("hidden-heights")
    .once(),
    Rule::new(
        "clue-two",
        "Behind a tower next to a clue of 2, the second tallest would be seen as a third.",
        hiding::clue_two,
    ),
    Rule::new(
        "hidden-heights",
        "A tower that is already hidden cannot help a clue, so the cells near the clue must be lower still.",
        hiding::hidden_heights,
    ),
    Rule::new(
        "first-hides",
        "If the tallest towers are placed and leave the clue one short, the first tower hides all others in front of them.",
        hiding::first_hides,
    )
    .shortcut(&["line-repeat", "last-place", "hidden-heights", "all-in-view"], |city, board, done| {
        view::run_dry(city, board, done, &[hiding::too_tall, hiding::behind_first, bounds::too_low])
    }),
    Rule::new(
        "all-in-view",
        "If just as many cells can be seen as a clue asks for, each of them tops all the cells before it.",
        bounds::all_in_view,
    )
    .implied_by("sight-bounds"),
    Rule::new(
        "sight-bounds",
        "A cell cannot have a height with which too many towers are sure to be seen, or too few can be.",
        bounds::sight_bounds,
    )
    .shortcut(&["line-repeat", "last-place", "hidden-heights", "first-hides", "clue-two"], |city, board, done| {
        view::run_dry(city, board, done, &[hiding::too_tall, hiding::behind_first, hiding::third_in_view, bounds::missing])
    }),
    Rule::new(
        "subset",
        "Two or three cells of a line with only that many heights use them up. Two or three heights with only that many cells fill them.",
        |city, board, step| find::subsets(city, board, step, Subsets::Both, 2..=3),
    ),
    Rule::new(
        "diagonal-pointing",
        "With diagonals, a cell loses a height if it shares a line with each place that the height has in some other line.",
        |city, board, step| {
            if city.diagonals {
                find::common_peers(city, board, step, 3);
            }
        },
    ),
    Rule::new(
        "one-clue-orders",
        "Try each way to place the towers that one clue sees. A candidate that is in none of them goes.",
        orders::one_clue,
    )
    .implied_by("more-orders"),
    Rule::new(
        "more-orders",
        "Try each way to place the towers that one clue sees, where there are more ways than `one-clue-orders` tries.",
        orders::one_clue,
    ),
    Rule::new(
        "two-clue-orders",
        "Try each way to place the towers that the clues at both ends of a line see. A candidate that is in none of them goes.",
        orders::two_clues,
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
    Rule::new(
        "many-orders",
        "Try each way to place the towers that the clues of a line see, where there are more ways than any other rule tries.",
        orders::any_clues,
    ),
];
