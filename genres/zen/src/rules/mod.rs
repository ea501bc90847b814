//! The rule table, and what the rules share.

mod chain;
mod easy;
mod expert;
mod hard;
mod medium;
mod runs;
mod waiting;

use hapax_kit::{Cells, Logic, Rule, Side, Why};
pub use runs::Memo;

use super::board::Board;
use super::ground::Sided;
use super::logic::{Fact, Garden};
use super::way::{Mark, Ways};

type Step<'a, const N: usize> = hapax_kit::Step<'a, Garden<N>>;

pub const fn table<const N: usize>() -> [Rule<Garden<N>>; 9] {
    [
        Rule::new(
            "line-continues",
            "A square of sand joins exactly two of its sides, a line goes on into the next \
             square, and no line enters a rock.",
            easy::line_continues,
        )
        .brisk(),
        Rule::new(
            "open-border",
            "Heading at a walkable square he walks out, so a turn beside one gives the line an \
             arrow.",
            easy::open_border,
        )
        .once(),
        Rule::new("no-loop", "A line cannot close on itself.", easy::no_loop),
        Rule::new(
            "follow-arrows",
            "An arrow holds all along its line, and lines whose arrows oppose cannot join.",
            easy::follow_arrows,
        )
        .overtaken_by("one-way-gap"),
        Rule::new(
            "one-way-gap",
            "If a line could pass between two squares in one direction only, that holds before \
             it is drawn.",
            medium::one_way_gap,
        )
        .brisk(),
        Rule::new(
            "own-trail",
            "He cannot turn against a square that comes later on the same line.",
            medium::own_trail,
        ),
        Rule::new(
            "deadlock",
            "A line that turns against another waits for it to be raked. Two lines cannot each \
             wait for the other.",
            hard::deadlock,
        )
        .implied_by("waiting-ring"),
        Rule::new(
            "island-visits",
            "He leaves an island as often as he comes to it, unless he finishes there, and he can \
             finish on only one.",
            hard::island_visits,
        ),
        Rule::new(
            "waiting-ring",
            "Three or more lines cannot wait for one another in a ring, and two cannot join if a \
             third must be raked between them.",
            expert::waiting_ring,
        ),
    ]
}

/// For each side, rules out the table's ways in that side's squares, one square and side at a time
/// if anybody is listening.
#[inline(always)]
fn strike<const N: usize>(
    board: &Board<N>,
    step: &mut Step<'_, N>,
    (table, cells): (&'static [Ways; 4], Sided<N>),
    why: impl Fn(usize, Side) -> Why,
) {
    if step.is_quiet() {
        return step.conclude(Fact::Sides(table, cells), Why::default);
    }
    let open = board.by_side(table);
    for side in Side::ALL {
        for index in cells[side as usize] & open[side as usize] {
            step.conclude(Fact::At(index, table[side as usize]), || why(index, side));
        }
    }
}

/// The squares that have changed since the rule last ran.
#[inline(always)]
fn changed<const N: usize>(garden: &Garden<N>, board: &Board<N>, step: &Step<'_, N>) -> Cells<N> {
    step.since().map_or(garden.ground.sand, |before| board.changes(before))
}

/// A reason that looks at some squares, rests on the marks among them, and ends by saying which
/// squares its fact settles.
#[cold]
fn because<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    fact: Fact<N>,
    seen: Cells<N>,
    text: String,
) -> Why {
    let mut after = board.clone();
    garden.learn(&mut after, fact);
    let settled = (board.undecided() - after.undecided()).into_iter().filter_map(|index| {
        Some(format!("{} at {}", after.at(index).mark()?, garden.ground.cell(index)))
    });
    match Why::list(settled).as_str() {
        "" => looking_at(garden, seen, text),
        settled => looking_at(garden, seen, format!("{text}, which leaves only {settled}")),
    }
}

/// A reason that looks at some squares and rests on the marks among them.
fn looking_at<const N: usize>(garden: &Garden<N>, seen: Cells<N>, text: String) -> Why {
    let frame = &garden.ground.frame;
    Why::new(text).cells(frame.cells(seen)).clues(frame.cells(seen & garden.marked()))
}

/// Some marks as alternatives: "─, ┌ or └".
pub fn either(marks: impl Iterator<Item = Mark>) -> String {
    Why::list(marks).replace(" and ", " or ")
}
