//! The rule table. What holds in any grid of digits is the kit's; cages and jigsaw regions have their own.

mod jigsaw;
mod sums;

use hapax_kit::Rule;
use hapax_kit::digits::{self, House, HouseKind, find};

use crate::logic::Prepared;

fn is_box(house: &House) -> bool {
    matches!(house.kind, HouseKind::Box | HouseKind::Region)
}

pub(crate) const RULES: &[Rule<Prepared>] = &[
    Rule::new(
        "hidden-single",
        "The digits that are placed leave a digit just one cell in a box, row or column.",
        |puzzle, board, step| {
            // A reader sees it soonest in a box.
            find::hidden_singles(puzzle, board, step, is_box);
            find::hidden_singles(puzzle, board, step, |house| !is_box(house));
        },
    )
    .overtaken_by("last-place"),
    digits::naked_single(),
    digits::line_repeat(),
    digits::last_place(),
    Rule::new(
        "pointing",
        "If a box has room for a digit only in one line or cage, the digit leaves the rest of that.",
        |puzzle, board, step| {
            find::locked(puzzle, board, step, |from, _| is_box(from));
        },
    ),
    Rule::new(
        "claiming",
        "If a line has room for a digit only in one box or cage, the digit leaves the rest of that.",
        |puzzle, board, step| {
            find::locked(puzzle, board, step, |from, _| !is_box(from));
        },
    ),
    digits::naked_subset::<_, _, 2>(),
    digits::naked_subset::<_, _, 3>(),
    digits::naked_subset::<_, _, 4>(),
    digits::hidden_subset::<_, _, 2>(),
    digits::hidden_subset::<_, _, 3>(),
    digits::common_peer(),
    digits::fish::<_, 2>(),
    digits::fish::<_, 3>(),
    digits::fish::<_, 4>(),
    digits::turbot_fish(),
    digits::xy_wing(),
    digits::xyz_wing(),
    digits::w_wing(),
    digits::x_chain(),
    digits::pair_chain(),
    digits::alternating_chain(),
    Rule::new(
        "law-of-leftovers",
        "Where some lines and as many regions differ in a few cells, the two sets of cells hold the same digits.",
        jigsaw::law_of_leftovers,
    ),
    Rule::new(
        "cage-last",
        "The last open cell of a cage takes what is left of its sum.",
        sums::cage_last,
    ),
    Rule::new(
        "cage-digits",
        "A cell of a cage loses a digit that leaves the other cells too much or too little, or no partner.",
        sums::cage_digits,
    ),
    Rule::new(
        "rule-of-45",
        "A row, column or box has a fixed total, which gives the one cell that its cages leave over or that sticks out.",
        sums::rule_of_45,
    ),
    Rule::new(
        "innies-outies",
        "The few cells that cages leave over in some houses, or that stick out of them, have a known sum, as a cage has.",
        sums::innies_outies,
    ),
    Rule::new(
        "cage-either",
        "At most two sets of digits make a cage's sum. Keep what they agree on.",
        sums::combinations,
    ),
    Rule::new(
        "cage-combinations",
        "Try each set of digits that makes a cage's sum, and keep what all agree on.",
        sums::combinations,
    ),
    Rule::new(
        "hidden-cage",
        "Try each set of digits for innies or outies that all see each other, and keep what all agree on.",
        sums::hidden_cages,
    ),
    Rule::new(
        "many-combinations",
        "The same for a cage, innies or outies with more sets of digits.",
        sums::all_combinations,
    ),
];
