//! Short lists of placements, and the water that a segment would bring with it.

use hapax_kit::{Cells, Why};

use super::missing::Missing;
use super::report::{Common, Step, about_line, outcome};
use crate::board::{Board, Clues, Fact, Tally};
use crate::placement::{Axis, Placement, Placements, Span};

/// A cell is water if losing its diagonal neighbours leaves a line beside it short of its tally.
pub(super) fn line_crowding<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    let frame = &clues.frame;
    for axis in Axis::BOTH {
        let crowding = |tally: &Tally<N>| {
            let room = tally.cells & board.not_water();
            let (before, after) = (axis.back(frame, room), axis.on(frame, room));
            let costly = (before | after).when(room.count() == tally.count)
                | (before & after).when(room.count() == tally.count + 1);
            axis.other().beside(frame, costly) & board.not_water()
        };
        step.gather(clues.tallies[axis as usize].iter(), crowding, Fact::water, |tally| {
            let (line, news) = (tally.line, outcome(clues, Cells::NONE, crowding(tally)));
            let spare = if (tally.cells & board.not_water()).count() > tally.count { "only one" } else { "none" };
            let text = format!(
                "{line} can spare {spare} of its free cells, and a segment beside it puts water at its \
                 corners, so {news}"
            );
            about_line(clues, tally, text, board.not_water())
        });
    }
}

/// What all the placements of one missing length agree on; and all the placements through one run.
pub(super) fn common_berth<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let Some(missing) = Missing::take(clues, board, step) else { return };
    let frame = &clues.frame;
    let all = &mut *step.memo;
    all.clear();
    all.extend(missing.lengths().map(|length| missing.placements(length)));
    let all = std::mem::take(all);
    for placements in &all {
        agree(clues, board, placements.iter()).conclude(clues, step, || {
            places(
                clues,
                format!("a missing ship of length {}", placements.length),
                placements.iter(),
            )
        });
    }
    for run in missing.runs() {
        let through = || all.iter().flat_map(|placements| through(clues, placements, run).iter());
        agree(clues, board, through()).conclude(clues, step, || {
            places(clues, format!("the ship through {}", Span::of(frame, run)), through())
                .cells(frame.cells(run))
        });
    }
    *step.memo = all;
}

/// The placements that cover a run. One that covers a cell of it covers it all, or it would touch the rest.
#[inline(always)]
fn through<const N: usize>(
    clues: &Clues<N>,
    placements: &Placements<N>,
    run: Cells<N>,
) -> Placements<N> {
    let reach = |axis: Axis| {
        (1..placements.length).fold(run, |cells, _| cells | axis.back(&clues.frame, cells))
    };
    Placements::new(placements.length, |axis| placements.starts[axis as usize] & reach(axis))
}

#[inline(always)]
fn agree<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    placements: impl Iterator<Item = Placement>,
) -> Common<N> {
    let mut common = Common::new(board);
    for placement in placements {
        common.add(clues, placement.cells(&clues.frame));
        if !common.is_alive() {
            break;
        }
    }
    common
}

fn places<const N: usize>(
    clues: &Clues<N>,
    ship: String,
    placements: impl Iterator<Item = Placement>,
) -> Why {
    let frame = &clues.frame;
    let placements: Vec<_> = placements.map(|placement| placement.cells(frame)).collect();
    let spans: Vec<_> =
        placements.iter().map(|&cells| Span::of(frame, cells).to_string()).collect();
    let text = match spans.is_empty() {
        true => format!("there is no room for {ship}"),
        false => format!("{ship} can lie only at {}", spans.join(" or ")),
    };
    Why::new(text).cells(placements.into_iter().flat_map(|cells| frame.cells(cells)))
}
