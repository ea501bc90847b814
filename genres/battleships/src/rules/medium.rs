//! Arguments from the list of missing ships.

use hapax_kit::{Cells, Why};

use super::missing::Missing;
use super::report::{Step, outcome};
use crate::board::{Board, Clues, Fact};
use crate::placement::{Axis, Span};
use crate::puzzle::tally_spot;

/// A cell is water if a segment there would make a run longer than every missing ship.
pub(super) fn too_long<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let (frame, longest, runs) = (&clues.frame, missing.longest, board.ship - missing.finished);
    if longest == 0 {
        let why = || {
            Why::new("the whole fleet is found, so the rest is water")
                .cells(frame.cells(missing.finished))
        };
        return step.conclude(Fact::water(board.unknown | runs), why);
    }
    let joining = Axis::BOTH.map(|axis| axis.joining(frame, longest + 1, runs));
    step.each((joining[0] | joining[1]) & board.not_water(), Fact::water, |index| {
        let (cell, run) = (frame.cell(index), frame.flood(Cells::one(index), runs | Cells::one(index)));
        let (span, count) = (Span::of(frame, run), run.count());
        let text = format!(
            "a segment at {cell} would make a ship of {count} at {span}, but the longest still missing \
             has {longest}, so {cell} is water"
        );
        Why::new(text).cells(frame.cells(run & runs))
    });
}

/// A run whose length is not missing must grow; a gap too small for every missing ship is water.
pub(super) fn too_short<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let frame = &clues.frame;
    for run in missing.runs().filter(|run| missing.count(run.count()) == 0) {
        let exits = (frame.beside(run) - frame.corners(run)) & board.unknown;
        if exits.count() == 1 {
            step.conclude(Fact::ship(exits), || {
                let (span, length, exit) = (Span::of(frame, run), run.count(), Span::of(frame, exits));
                let text = format!(
                    "no ship of length {length} is missing, so {span} must grow, and it can only grow \
                     into {exit}"
                );
                Why::new(text).cells(frame.cells(run))
            });
        }
    }
    let Some(shortest) = missing.lengths().next().filter(|&shortest| shortest > 1) else { return };
    let roomy =
        |axis: Axis| axis.cover(frame, shortest, axis.starts(frame, shortest, board.not_water()));
    let gaps = board.not_water() - missing.finished - roomy(Axis::Across) - roomy(Axis::Down);
    step.each(gaps, Fact::water, |index| {
        let cell = frame.cell(index);
        Why::new(format!(
            "{cell} is water: across and down, its gap is too small for the shortest missing ship, of \
             length {shortest}"
        ))
    });
}

/// The lines without a tally hold what the others leave of the fleet, and count as one line.
pub(super) fn hidden_tally<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let size = clues.frame.size();
    for (tallies, lines, name) in
        [(&clues.tallies[0], size.height(), "rows"), (&clues.tallies[1], size.width(), "columns")]
    {
        if tallies.len() == lines {
            continue;
        }
        let hidden = tallies.iter().fold(clues.frame.all(), |hidden, tally| hidden - tally.cells);
        let left =
            clues.fleet.segments().saturating_sub(tallies.iter().map(|tally| tally.count).sum());
        let (held, open) = ((hidden & board.ship).count(), hidden & board.unknown);
        let why = |end: String| {
            let left = Why::count(left, "segment");
            Why::new(format!("the shown tallies leave {left} for the other {name}, which {end}"))
                .clues(tallies.iter().map(|tally| tally_spot(tally.line)))
                .cells(clues.frame.cells(hidden & board.ship))
        };
        if held > left || held + open.count() < left {
            step.clash(|| why(format!("hold {held} and have room for {} more", open.count())));
        } else if held == left {
            step.conclude(Fact::water(open), || {
                why("hold them already, so the rest is water".to_owned())
            });
        } else if held + open.count() == left {
            let news = || outcome(clues, open, Cells::NONE);
            step.conclude(Fact::ship(open), || why(format!("have only just room, so {}", news())));
        }
    }
}
