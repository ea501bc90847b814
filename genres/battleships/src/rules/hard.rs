//! Short lists of berths, and the water that a segment would bring with it.

use hapax_kit::{Cells, Why};

use super::super::berths::{Axis, Berth, Berths, Span};
use super::super::logic::{Board, Chart, Fact, Tally};
use super::easy::about_line;
use super::{Common, Step, Survey, outcome};

/// A cell is water if losing its diagonal neighbours leaves a line beside it short of its tally.
pub(super) fn line_crowding<const N: usize>(
    chart: &Chart<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    let frame = &chart.frame;
    for axis in Axis::BOTH {
        let crowding = |tally: &Tally<N>| {
            let dry = tally.cells & board.dry();
            let (before, after) = (axis.back(frame, dry), axis.on(frame, dry));
            let costly = (before | after).when(dry.count() == tally.count)
                | (before & after).when(dry.count() == tally.count + 1);
            axis.other().beside(frame, costly) & board.dry()
        };
        step.gather(chart.tallies[axis as usize].iter(), crowding, Fact::water, |tally| {
            let (line, news) = (tally.line, outcome(chart, Cells::NONE, crowding(tally)));
            let spare = if (tally.cells & board.dry()).count() > tally.count { "only one" } else { "none" };
            let text = format!(
                "{line} can spare {spare} of its free cells, and a segment beside it puts water at its \
                 corners, so {news}"
            );
            about_line(chart, tally, text, board.dry())
        });
    }
}

/// What all the berths of one missing length agree on; and all the berths through one run.
pub(super) fn common_berth<const N: usize>(chart: &Chart<N>, board: &Board<N>, step: &mut Step<N>) {
    let Some(survey) = Survey::take(chart, board, step) else { return };
    let frame = &chart.frame;
    let all = &mut *step.memo;
    all.clear();
    all.extend(survey.lengths().map(|length| survey.berths(length)));
    let all = std::mem::take(all);
    for berths in &all {
        agree(chart, board, berths.iter()).conclude(chart, step, || {
            places(chart, format!("a missing ship of length {}", berths.length), berths.iter())
        });
    }
    for run in survey.runs() {
        let through = || all.iter().flat_map(|berths| through(chart, berths, run).iter());
        agree(chart, board, through()).conclude(chart, step, || {
            places(chart, format!("the ship through {}", Span::of(frame, run)), through())
                .cells(frame.cells(run))
        });
    }
    *step.memo = all;
}

/// The berths that cover a run. One that covers a cell of it covers it all, or it would touch the rest.
#[inline(always)]
fn through<const N: usize>(chart: &Chart<N>, berths: &Berths<N>, run: Cells<N>) -> Berths<N> {
    let reach = |axis: Axis| {
        (1..berths.length).fold(run, |cells, _| cells | axis.back(&chart.frame, cells))
    };
    Berths::new(berths.length, |axis| berths.starts[axis as usize] & reach(axis))
}

#[inline(always)]
fn agree<const N: usize>(
    chart: &Chart<N>,
    board: &Board<N>,
    berths: impl Iterator<Item = Berth>,
) -> Common<N> {
    let mut common = Common::new(board);
    for berth in berths {
        common.add(chart, berth.cells(&chart.frame));
        if !common.is_alive() {
            break;
        }
    }
    common
}

fn places<const N: usize>(
    chart: &Chart<N>,
    ship: String,
    berths: impl Iterator<Item = Berth>,
) -> Why {
    let frame = &chart.frame;
    let berths: Vec<_> = berths.map(|berth| berth.cells(frame)).collect();
    let spans: Vec<_> = berths.iter().map(|&cells| Span::of(frame, cells).to_string()).collect();
    let text = match spans.is_empty() {
        true => format!("there is no room for {ship}"),
        false => format!("{ship} can lie only at {}", spans.join(" or ")),
    };
    Why::new(text).cells(berths.into_iter().flat_map(|cells| frame.cells(cells)))
}
