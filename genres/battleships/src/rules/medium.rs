//! Arguments from the list of missing ships.

use hapax_kit::{Cells, Why};

use super::super::berths::{Axis, Span};
use super::super::logic::{Board, Chart, Fact};
use super::super::puzzle::tally_spot;
use super::{Step, Survey, outcome};

/// A cell is water if a segment there would make a run longer than every missing ship.
pub(super) fn too_long<const N: usize>(chart: &Chart<N>, board: &Board<N>, step: &mut Step<N>) {
    let Some(survey) = Survey::take(chart, board, step) else { return };
    let (frame, longest, runs) = (&chart.frame, survey.longest, board.ship - survey.finished);
    if longest == 0 {
        let why = || {
            Why::new("the whole fleet is found, so the rest is water")
                .cells(frame.cells(survey.finished))
        };
        return step.conclude(Fact::water(board.unknown | runs), why);
    }
    let joining = Axis::BOTH.map(|axis| axis.joining(frame, longest + 1, runs));
    step.each((joining[0] | joining[1]) & board.dry(), Fact::water, |index| {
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
pub(super) fn too_short<const N: usize>(chart: &Chart<N>, board: &Board<N>, step: &mut Step<N>) {
    let Some(survey) = Survey::take(chart, board, step) else { return };
    let frame = &chart.frame;
    for run in survey.runs().filter(|run| survey.missing(run.count()) == 0) {
        let exits = (frame.beside(run) - frame.corners(run)) & board.unknown;
        if exits.count() == 1 {
            step.conclude(Fact::ship(exits), || {
                let (span, length, exit) = (Span::of(frame, run), run.count(), Span::of(frame, exits));
                let text = format!("no ship of length {length} is missing, so {span} must grow, and only {exit} is free");
                Why::new(text).cells(frame.cells(run))
            });
        }
    }
    let Some(shortest) = survey.lengths().next().filter(|&shortest| shortest > 1) else { return };
    let roomy =
        |axis: Axis| axis.cover(frame, shortest, axis.starts(frame, shortest, [board.dry(); 3]));
    let gaps = board.dry() - survey.finished - roomy(Axis::Across) - roomy(Axis::Down);
    step.each(gaps, Fact::water, |index| {
        let cell = frame.cell(index);
        Why::new(format!("every missing ship has {shortest} segments or more, and none fits through {cell}, so it is water"))
    });
}

/// The lines without a tally hold what the others leave of the fleet, and count as one line.
pub(super) fn hidden_tally<const N: usize>(chart: &Chart<N>, board: &Board<N>, step: &mut Step<N>) {
    let size = chart.frame.size();
    for (tallies, lines, name) in
        [(&chart.tallies[0], size.height(), "rows"), (&chart.tallies[1], size.width(), "columns")]
    {
        if tallies.len() == lines {
            continue;
        }
        let hidden = tallies.iter().fold(chart.frame.all(), |hidden, tally| hidden - tally.cells);
        let left =
            chart.fleet.segments().saturating_sub(tallies.iter().map(|tally| tally.count).sum());
        let (held, open) = ((hidden & board.ship).count(), hidden & board.unknown);
        let why = |end: String| {
            let left = Why::count(left, "segment");
            Why::new(format!("the shown tallies leave {left} for the other {name}, which {end}"))
                .clues(tallies.iter().map(|tally| tally_spot(tally.line)))
                .cells(chart.frame.cells(hidden & board.ship))
        };
        if held > left || held + open.count() < left {
            step.clash(|| why(format!("hold {held} and have room for {} more", open.count())));
        } else if held == left {
            step.conclude(Fact::water(open), || {
                why("hold them already, so the rest is water".to_owned())
            });
        } else if held + open.count() == left {
            let news = || outcome(chart, open, Cells::NONE);
            step.conclude(Fact::ship(open), || why(format!("have only just room, so {}", news())));
        }
    }
}

/// If only one line has berths for the longest missing ship, the cells in all of them are ship.
pub(super) fn largest_ship<const N: usize>(chart: &Chart<N>, board: &Board<N>, step: &mut Step<N>) {
    let Some(survey) = Survey::take(chart, board, step).filter(|survey| survey.longest > 0) else {
        return;
    };
    let (frame, length) = (&chart.frame, survey.longest);
    let berths = survey.berths(length);
    let Some(first) = berths.iter().next() else {
        return step
            .clash(|| Why::new(format!("there is no room left for a ship of length {length}")));
    };
    if berths.starts[first.axis.other() as usize].any() || berths.count() > length {
        return;
    }
    let common = berths.iter().fold(board.unknown, |common, berth| common & berth.cells(frame));
    step.conclude(Fact::ship(common), || {
        let (line, cover) = (first.axis.line(frame.cell(first.start)), berths.cover(frame));
        let (span, news) = (Span::of(frame, cover), outcome(chart, common, Cells::NONE));
        Why::new(format!(
            "the missing ship of length {length} fits only in {line}, within {span}, so {news}"
        ))
        .clues(chart.lines().find(|tally| tally.line == line).map(|_| tally_spot(line)))
        .cells(frame.cells(cover))
    });
}
