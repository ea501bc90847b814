//! The stock rows of a rule table, under the names that players know.

use super::find::{self, Chains, Subsets};
use super::logic::DigitLogic;
use crate::engine::Rule;

/// `line-repeat`: a placed digit leaves the rest of its houses.
pub const fn line_repeat<L: DigitLogic<N>, const N: usize>() -> Rule<L> {
    let argument = "A digit that is placed cannot stand again where digits may not repeat, such as in its row or column.";
    Rule::new("line-repeat", argument, find::repeats)
        .routine("each placed digit is struck from the cells in which it would repeat")
        .shortcut(&["last-place"], |logic, board, _| logic.houses().settle(board))
}

/// `last-place`: a digit with one place in a full house goes there.
pub const fn last_place<L: DigitLogic<N>, const N: usize>() -> Rule<L> {
    let argument =
        "A digit with one place left in a group that holds every digit, such as a row, goes there.";
    Rule::new("last-place", argument, find::last_places)
}

/// `naked-single`: just those cells that `line-repeat` would decide.
pub const fn naked_single<L: DigitLogic<N>, const N: usize>() -> Rule<L> {
    let argument = "The digits that are placed leave a cell just one digit.";
    Rule::new("naked-single", argument, find::naked_singles).implied_by("line-repeat")
}

/// `naked-pair`, `naked-triple` or `naked-quad`, for a `K` of 2, 3 or 4.
pub const fn naked_subset<L: DigitLogic<N>, const N: usize, const K: usize>() -> Rule<L> {
    let (name, argument) = [
        ("naked-pair", "Two cells of a group with only two digits between them use those up."),
        (
            "naked-triple",
            "Three cells of a group with only three digits between them use those up.",
        ),
        ("naked-quad", "Four cells of a group with only four digits between them use those up."),
    ][K - 2];
    Rule::new(name, argument, |logic, board, step| {
        find::subsets(logic, board, step, Subsets::Naked, K..=K)
    })
}

/// `hidden-pair`, `hidden-triple` or `hidden-quad`, for a `K` of 2, 3 or 4.
pub const fn hidden_subset<L: DigitLogic<N>, const N: usize, const K: usize>() -> Rule<L> {
    let (name, argument) = [
        ("hidden-pair", "Two digits that fit only in two cells of a group fill those cells."),
        ("hidden-triple", "Three digits that fit only in three cells of a group fill those cells."),
        ("hidden-quad", "Four digits that fit only in four cells of a group fill those cells."),
    ][K - 2];
    Rule::new(name, argument, |logic, board, step| {
        find::subsets(logic, board, step, Subsets::Hidden, K..=K)
    })
}

/// `subset`: naked and hidden pairs and triples, as one rule for a grid that has only rows and columns.
pub const fn small_subset<L: DigitLogic>() -> Rule<L> {
    let argument = "Two or three cells of a line with only that many digits use them up. Two or three digits with only that many cells fill them.";
    Rule::new("subset", argument, |logic, board, step| {
        find::subsets(logic, board, step, Subsets::Both, 2..=3)
    })
}

/// `fish`: X-wings and swordfish, as one rule.
pub const fn small_fish<L: DigitLogic>() -> Rule<L> {
    let argument = "If two or three rows have a digit only in that many columns, it leaves the rest of those columns. Rows and columns may swap.";
    Rule::new("fish", argument, |logic, board, step| find::fish(logic, board, step, 2..=3))
}

/// `common-peer`: a cell that sees each of up to four places of a digit in a house.
pub const fn common_peer<L: DigitLogic>() -> Rule<L> {
    let argument = "A cell loses a digit if it sees each place that the digit has in a group that must hold it.";
    Rule::new("common-peer", argument, |logic, board, step| {
        find::common_peers(logic, board, step, 4)
    })
}

/// `x-wing`, `swordfish` or `jellyfish`, for a `K` of 2, 3 or 4.
pub const fn fish<L: DigitLogic, const K: usize>() -> Rule<L> {
    let (name, argument) = [
        (
            "x-wing",
            "If two rows have a digit only in the same two columns, it leaves the rest of those columns. Rows and columns may swap.",
        ),
        (
            "swordfish",
            "If three rows have a digit only in three columns, it leaves the rest of those columns. Rows and columns may swap.",
        ),
        (
            "jellyfish",
            "If four rows have a digit only in four columns, it leaves the rest of those columns. Rows and columns may swap.",
        ),
    ][K - 2];
    Rule::new(name, argument, |logic, board, step| find::fish(logic, board, step, K..=K))
}

/// `xy-wing`: a `pair-chain` of three cells.
pub const fn xy_wing<L: DigitLogic>() -> Rule<L> {
    let argument = "A cell with two candidates forces the same digit into one or the other of two more such cells. A cell that sees both loses it.";
    Rule::new("xy-wing", argument, |logic, board, step| find::pair_chains(logic, board, step, 3))
}

/// `pair-chain`: an XY-chain of up to six cells.
pub const fn pair_chain<L: DigitLogic>() -> Rule<L> {
    let argument = "Along a short chain of cells with two candidates each, one end or the other has a certain digit. A cell that sees both ends loses it.";
    Rule::new("pair-chain", argument, |logic, board, step| find::pair_chains(logic, board, step, 6))
}

/// `xyz-wing`: an `xy-wing` whose middle cell has the third digit too.
pub const fn xyz_wing<L: DigitLogic>() -> Rule<L> {
    let argument = "A cell with three candidates either has a certain digit or forces it into one of two cells with two. A cell that sees all three loses it.";
    Rule::new("xyz-wing", argument, find::xyz_wings)
}

/// `w-wing`: two cells with the same two candidates, joined by a digit's two places in a house.
pub const fn w_wing<L: DigitLogic>() -> Rule<L> {
    let argument = "Two cells have the same two candidates, and each sees one of a group's two places for the first. A cell that sees both loses the second.";
    Rule::new("w-wing", argument, find::w_wings)
}

/// `turbot-fish`: an `x-chain` of four cells, such as a skyscraper or a two-string kite.
pub const fn turbot_fish<L: DigitLogic>() -> Rule<L> {
    let argument = "Two groups each have two places for a digit, and one place of each see each other, as in a skyscraper or a two-string kite. A cell that sees the other two loses it.";
    Rule::new("turbot-fish", argument, |logic, board, step| {
        find::alternating_chains(logic, board, step, Chains::OneDigit, 4);
    })
}

/// `x-chain`: a chain of up to eight cells on one digit, which includes simple colouring.
pub const fn x_chain<L: DigitLogic>() -> Rule<L> {
    let argument = "Along a chain of groups with two places each for a digit, one end or the other has it. A cell that sees both ends loses it.";
    Rule::new("x-chain", argument, |logic, board, step| {
        find::alternating_chains(logic, board, step, Chains::OneDigit, 8);
    })
}

/// `alternating-chain`: an alternating inference chain of up to eight candidates.
pub const fn alternating_chain<L: DigitLogic>() -> Rule<L> {
    let argument = "Along a chain of cells with two candidates and groups with two places for a digit, the first candidate or the last is true. What conflicts with both is false.";
    Rule::new("alternating-chain", argument, |logic, board, step| {
        find::alternating_chains(logic, board, step, Chains::Mixed, 8);
    })
}
