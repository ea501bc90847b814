//! Arguments about one line and the lines beside it.

use hapax_kit::{Cells, Why};

use super::missing::Missing;
use super::report::{Step, about_line, outcome};
use super::ships::starved;
use super::strips::{Band, strips};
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
        let tallies = &clues.tallies[axis as usize];
        let crowded = |[none, one, _]: [Cells<N>; 3]| {
            let costly = axis.beside(frame, none) | (axis.back(frame, one) & axis.on(frame, one));
            axis.other().beside(frame, costly) & board.not_water()
        };
        if crowded(room_by_spare(tallies, board)).is_empty() {
            continue;
        }
        let crowding = |tally| crowded(room_by_spare(std::slice::from_ref(tally), board));
        step.gather(tallies.iter(), crowding, Fact::water, |tally| {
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

/// The cells that are not water in the lines that can spare none of them, in those that can spare one,
/// and in the rest.
#[inline(always)]
fn room_by_spare<const N: usize>(tallies: &[Tally<N>], board: &Board<N>) -> [Cells<N>; 3] {
    let mut rooms = [Cells::NONE; 3];
    for tally in tallies {
        let room = tally.cells & board.not_water();
        rooms[room.count().wrapping_sub(tally.count).min(2)] |= room;
    }
    rooms
}

/// The cases are the ways to fill a line in which each run along it can be a missing ship of its own.
pub(super) fn line_patterns<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let (frame, most) =
        (&clues.frame, MOST_FILLINGS.min(step.most().saturating_mul(FILLINGS_A_CASE)));
    for (axis, strips) in Axis::BOTH.into_iter().zip(strips(missing)) {
        for tally in missing.open_along(axis) {
            let free = tally.cells & board.unknown;
            let wanted = tally.count.checked_sub((tally.cells & board.ship).count());
            let Some(wanted) = wanted.filter(|&wanted| is_listable(free.count(), wanted, most))
            else {
                continue;
            };
            let band = Band::new(&strips, tally.line, &missing.counts);
            if !band.is_fruitful(wanted, step.most()) {
                continue;
            }
            let subject = || {
                let (line, more) = (tally.line, Why::count(wanted, "more segment"));
                let text = format!("{line} needs {more}, in runs that fit {}", missing.in_words());
                about_line(clues, tally, text, board.not_water())
            };
            let flanks = axis.other().beside(frame, tally.cells);
            let beside =
                clues.tallies[axis as usize].iter().filter(|other| other.cells.meets(flanks));
            step.by_cases(subject, |cases| {
                band.fillings(wanted).try_for_each(|runs| {
                    let index = |place| frame.size().index(tally.line.cell(place));
                    let ships: Cells<N> = runs.into_iter().map(index).collect();
                    let (chosen, corners) = (ships & free, frame.corners(ships));
                    let water = Fact::water((free - ships) | (corners & board.unknown));
                    let way = if wanted > 0 { [Fact::ship(chosen), water] } else { [water; 2] };
                    let room = board.not_water() - corners;
                    match beside.clone().find(|other| other.is_short(room)) {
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
