//! How the rules report their conclusions and put them into words.

use hapax_kit::{Cell, Cells, Logic, Side, Why};

use crate::board::Board;
use crate::garden::{Fact, Garden};
use crate::way::{heading_name, sideways};

pub type Step<'a, const N: usize> = hapax_kit::Step<'a, Garden<N>>;

/// The most characters in a reason. That leaves the engine room to add that it is impossible.
pub const LONGEST: usize = 187;

/// A way through a square: the square, the side by which he enters, and the side by which he leaves.
pub type Way = (usize, Side, Side);

/// Visits every way that a board holds, by its entry in the given order. Mostly there is none.
pub fn each_way<const N: usize>(board: &Board<N>, entries: [Side; 4], visit: &mut dyn FnMut(Way)) {
    if board.crossable().is_empty() {
        return;
    }
    for entry in entries {
        for exit in [entry.opposite(), sideways(entry)[0], sideways(entry)[1]] {
            for index in board.crossing(entry, exit) {
                visit((index, entry, exit));
            }
        }
    }
}

/// "up into R3C4 and then left", "straight up through R3C4".
pub fn going(cell: Cell, entry: Side, exit: Side) -> String {
    let heading = heading_name(entry.opposite());
    match exit == entry.opposite() {
        true => format!("straight {heading} through {cell}"),
        false => format!("{heading} into {cell} and then {}", heading_name(exit)),
    }
}

/// The squares that have changed since the rule last ran.
pub fn changed<const N: usize>(
    garden: &Garden<N>,
    board: &Board<N>,
    step: &Step<'_, N>,
) -> Cells<N> {
    step.since().map_or(garden.ground.sand, |before| board.changes(before))
}

/// A reason that looks at some squares, rests on the marks among them, and ends by saying which
/// squares its fact settles, or leaves without a way, if there is room.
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
        Some(format!("{} is {}", garden.ground.cell(index), after.at(index).mark()?))
    });
    let longer = match ((garden.ground.sand - after.crossable()).first(), Why::list(settled)) {
        (Some(at), _) => format!("{text}. That leaves no way through {}", garden.ground.cell(at)),
        (None, settled) if settled.is_empty() => return looking_at(garden, seen, text),
        (None, settled) => format!("{text}. Then {settled}"),
    };
    let is_told = longer.chars().count() <= LONGEST;
    looking_at(garden, seen, if is_told { longer } else { text })
}

/// A reason that looks at some squares and rests on the marks among them.
#[inline(never)]
pub fn looking_at<const N: usize>(garden: &Garden<N>, seen: Cells<N>, text: String) -> Why {
    let frame = &garden.ground.frame;
    Why::new(text).cells(frame.cells(seen)).clues(frame.cells(seen & garden.marked()))
}
