//! How the rules report their conclusions and put them into words.

use hapax_kit::{Cells, Logic, Side, Why};

use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::ground::Sided;
use crate::way::Ways;

pub type Step<'a, const N: usize> = hapax_kit::Step<'a, Garden<N>>;

/// For each side, rules out the table's ways in that side's squares, one square and side at a time
/// if anybody is listening.
#[inline(always)]
pub fn strike<const N: usize>(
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
pub fn changed<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &Step<'_, N>,
) -> Cells<N> {
    step.since().map_or(garden.ground.sand, |before| board.changes(before))
}

/// A reason that looks at some squares, rests on the marks among them, and ends by saying which
/// squares its fact settles.
#[cold]
#[inline(never)]
pub fn because<const N: usize>(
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
pub fn looking_at<const N: usize>(garden: &Garden<N>, seen: Cells<N>, text: String) -> Why {
    let frame = &garden.ground.frame;
    Why::new(text).cells(frame.cells(seen)).clues(frame.cells(seen & garden.marked()))
}
