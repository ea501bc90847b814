//! Arguments about one line and the lines beside it.

use std::ops::ControlFlow::{self, Continue};

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Size, Why};

use super::missing::Missing;
use super::report::{Step, about_line, outcome};
use super::ships::starved;
use crate::board::{Board, Clues, Fact, Tally};
use crate::placement::Axis;

/// The most ways to choose a line's missing segments that a player goes through.
const MOST_FILLINGS: usize = 56;
/// The same for each case that a step may have. A short list must not come of sifting a long one.
const FILLINGS_A_CASE: usize = 4;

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
            let (spare, lost) = match (tally.cells & board.not_water()).count() > tally.count {
                true => ("only one", "two"),
                false => ("none", "one"),
            };
            let text = format!(
                "{line} can spare {spare} of its free cells, so {news}: a segment there would \
                 touch {lost} of them at a corner"
            );
            about_line(clues, tally, text, board.not_water())
        });
    }
}

/// The cases are the ways to fill a line in which each run along it can be a missing ship of its own.
pub(super) fn line_patterns<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let (frame, most) =
        (&clues.frame, MOST_FILLINGS.min(step.most().saturating_mul(FILLINGS_A_CASE)));
    for axis in Axis::BOTH {
        // A lone segment may belong to a ship that crosses the line, unless water hems it in.
        let hemmed = frame.all() - axis.other().beside(frame, board.not_water());
        for tally in &clues.tallies[axis as usize] {
            let (runs, free) =
                ((tally.cells & board.ship) - missing.finished, tally.cells & board.unknown);
            let wanted = tally.count.checked_sub((tally.cells & board.ship).count());
            let Some(wanted) = wanted.filter(|&wanted| is_listable(free.count(), wanted, most))
            else {
                continue;
            };
            let flanks = axis.other().beside(frame, tally.cells);
            let beside =
                clues.tallies[axis as usize].iter().filter(|other| other.cells.meets(flanks));
            let beside: ArrayVec<_, 2> = beside.collect();
            let subject = || {
                let (line, more) = (tally.line, Why::count(wanted, "more segment"));
                let text = format!("{line} needs {more}, in runs that fit {}", missing.in_words());
                about_line(clues, tally, text, board.not_water())
            };
            step.by_cases(subject, |cases| {
                fill(free, wanted, runs, &mut |ships| {
                    if !is_in_fleet(clues, missing, axis, ships, hemmed) {
                        return Continue(());
                    }
                    let (chosen, corners) = (ships & free, frame.corners(ships));
                    let water = Fact::water((free - ships) | (corners & board.unknown));
                    let way = if wanted > 0 { [Fact::ship(chosen), water] } else { [water; 2] };
                    let room = board.not_water() - corners;
                    match beside.iter().find(|other| other.is_short(room)) {
                        Some(other) => cases.fails(way, || starved(clues, other, room)),
                        None => cases.holds(way),
                    }
                })
            });
        }
    }
}

/// Whether there are at `most` so many ways to choose `wanted` of the `free` cells.
fn is_listable(free: usize, wanted: usize, most: usize) -> bool {
    let grow =
        |ways: usize, i: usize| Some(ways * (free - i) / (i + 1)).filter(|&ways| ways <= most);
    free > 0 && wanted <= free && (0..wanted.min(free - wanted)).try_fold(1, grow).is_some()
}

/// Calls `each` with `ships` and every choice of `wanted` free cells, for as long as it says to go on.
fn fill<const N: usize>(
    mut free: Cells<N>,
    wanted: usize,
    ships: Cells<N>,
    each: &mut impl FnMut(Cells<N>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if wanted == 0 {
        return each(ships);
    }
    while let Some(index) = free.first().filter(|_| free.count() >= wanted) {
        free.remove(index);
        fill(free, wanted - 1, ships | Cells::one(index), each)?;
    }
    Continue(())
}

/// Whether the fleet has a missing ship for each run of `ships` along a line.
#[inline]
fn is_in_fleet<const N: usize>(
    clues: &Clues<N>,
    missing: &Missing<N>,
    axis: Axis,
    ships: Cells<N>,
    hemmed: Cells<N>,
) -> bool {
    let frame = &clues.frame;
    let mut heads = ships - axis.on(frame, ships);
    for length in 1..=Size::LIMIT {
        let further = axis.on(frame, heads) & ships;
        let ended = heads - axis.back(frame, further);
        if (if length == 1 { ended & hemmed } else { ended }).count() > missing.count(length) {
            return false;
        }
        heads = further;
        if heads.is_empty() {
            break;
        }
    }
    true
}
