//! How the rules report their conclusions and put them into words.

use hapax_kit::{Cells, Why};

use crate::board::{Clues, Tally};
use crate::placement::{Span, straight_runs};
use crate::puzzle::tally_spot;

pub type Step<'a, const N: usize> = hapax_kit::Step<'a, Clues<N>>;

/// "R1C1 is ship, and R1C2 and R2C1-R2C3 are water".
#[inline(never)]
pub fn outcome<const N: usize>(clues: &Clues<N>, ship: Cells<N>, water: Cells<N>) -> String {
    let parts = [(ship, "ship"), (water, "water")].into_iter().filter(|(cells, _)| cells.any());
    let parts = parts.map(|(cells, what)| format!("{} {what}", are(clues, cells, 56)));
    Vec::from_iter(parts).join(", and ")
}

/// "R1C2 and R2C1-R2C3 are". What does not fit in so many characters is only counted; the step marks it all.
#[inline(never)]
pub fn are<const N: usize>(clues: &Clues<N>, cells: Cells<N>, room: usize) -> String {
    let runs = straight_runs(&clues.frame, cells);
    let naming = |named: usize| {
        let names = runs[..named].iter().map(|&run| Span::of(&clues.frame, run).to_string());
        let rest: usize = runs[named..].iter().map(Cells::count).sum();
        Why::list(names.chain((rest > 0).then(|| format!("{rest} more"))))
    };
    let fitting = (2..=runs.len().min(5)).rev().map(naming).find(|text| text.len() <= room);
    let verb = if cells.count() == 1 { "is" } else { "are" };
    format!("{} {verb}", fitting.unwrap_or_else(|| naming(runs.len().min(1))))
}

/// "the missing ship of length 3", "the 2 missing ships of length 3".
pub fn missing_ships(count: usize, length: usize) -> String {
    match count {
        1 => format!("the missing ship of length {length}"),
        _ => format!("the {count} missing ships of length {length}"),
    }
}

/// A reason that rests on a tally, and on some of the cells in its line.
pub fn about_line<const N: usize>(
    clues: &Clues<N>,
    tally: &Tally<N>,
    text: String,
    cells: Cells<N>,
) -> Why {
    Why::new(text).clue(tally_spot(tally.line)).cells(clues.frame.cells(tally.cells & cells))
}
