//! Arguments by cases over where the missing ships lie.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Why};

use super::missing::Missing;
use super::preview::Preview;
use super::report::{Step, about_line, missing_ships};
use crate::board::{Clues, Fact, Tally};
use crate::placement::{Axis, Placements, Span};

/// The most placements among which a player looks for packings, and the most packings that may hold.
const MOST_PLACEMENTS: usize = 16;
const MOST_PACKINGS: usize = 12;

/// The cases are the placements of one missing length, or those through one run.
pub(super) fn common_berth<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let (clues, frame) = (&missing.clues, &missing.clues.frame);
    let all = || missing.lengths().map(|length| missing.placements(length));
    all().for_each(|placements| place_one(clues, placements, 0, step));
    for run in missing.runs() {
        let mut preview = Preview { common: [missing.board.unknown; 2], allowed: step.most() };
        let mut add = |ship| preview.add([ship, frame.around(ship) - ship], || false);
        let add_all =
            |some| through(clues, some, run).iter().try_for_each(|one| add(one.cells(frame)));
        if all().try_for_each(add_all).is_break() {
            continue;
        }
        let subject = || {
            let span = Span::of(frame, run);
            Why::new(format!("{span} must be part of a missing ship")).cells(frame.cells(run))
        };
        step.by_cases(subject, |cases| {
            let mut through = all().flat_map(|some| through(clues, some, run).iter());
            through.try_for_each(|placement| cases.holds([Fact::Placed(placement)]))
        });
    }
}

/// The cases are the placements of the longest missing ship, each with what the easy rules make of it.
pub(super) fn longest_trial<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    if missing.longest > 0 {
        place_one(&missing.clues, missing.placements(missing.longest), 1, step);
    }
}

fn place_one<const N: usize>(
    clues: &Clues<N>,
    placements: &Placements<N>,
    rounds: u32,
    step: &mut Step<N>,
) {
    if placements.count() <= step.most() {
        let subject = || {
            let text = format!("a ship of length {} is still to be placed", placements.length);
            Why::new(text).cells(clues.frame.cells(placements.cover(&clues.frame)))
        };
        step.by_cases(subject, |cases| {
            placements.iter().try_for_each(|one| cases.follow([Fact::Placed(one)], rounds))
        });
    }
}

/// The placements that cover a run. One that covers a cell of it covers it all, or it would touch the rest.
#[inline]
fn through<const N: usize>(clues: &Clues<N>, all: &Placements<N>, run: Cells<N>) -> Placements<N> {
    let reach =
        |axis: Axis| (1..all.length).fold(run, |cells, _| cells | axis.back(&clues.frame, cells));
    Placements::new(all.length, |axis| all.starts[axis as usize] & reach(axis))
}

/// The cases are the ways to place all the missing ships of one length, apart and within the tallies.
pub(super) fn fleet_packing<const N: usize>(missing: &Missing<N>, step: &mut Step<N>) {
    let Missing { clues, board, .. } = missing;
    let frame = &clues.frame;
    for length in missing.lengths() {
        let (placements, ships) = (missing.placements(length), missing.count(length));
        // A short list of cases must not come of sifting many places.
        if placements.count() > MOST_PLACEMENTS.min(step.most().saturating_add(ships + 2)) {
            continue;
        }
        let mut places = ArrayVec::<_, MOST_PLACEMENTS>::new();
        placements.iter().for_each(|placement| places.push(placement.cells(frame)));
        let mut preview = Preview { common: [board.unknown; 2], allowed: step.most() };
        let previewed = pack(missing, &places, ships, Cells::NONE, &mut |placed, water| {
            preview.add([placed, water], || starving(missing, water).is_some())
        });
        if previewed.is_break() {
            continue;
        }
        let subject = || {
            let apart = if ships > 1 { ", apart and within the tallies" } else { "" };
            Why::new(format!("{} must be placed{apart}", missing_ships(ships, length)))
                .cells(frame.cells(placements.cover(frame)))
        };
        step.by_cases(subject, |cases| {
            let mut held = 0;
            pack(missing, &places, ships, Cells::NONE, &mut |placed, water| {
                let way = [Fact::ship(placed), Fact::water(water)];
                if let Some(tally) = starving(missing, water) {
                    return cases.fails(way, || starved(clues, tally, board.not_water() - water));
                }
                held += 1;
                if held > MOST_PACKINGS { Break(()) } else { cases.holds(way) }
            })
        });
    }
}

/// Calls `each` with every way to put `ships` more in `places`, beside those `placed` and within the
/// tallies: with all their cells, and with the water round them.
fn pack<const N: usize>(
    missing: &Missing<N>,
    places: &[Cells<N>],
    ships: usize,
    placed: Cells<N>,
    each: &mut dyn FnMut(Cells<N>, Cells<N>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let taken = missing.clues.frame.around(placed);
    if ships > 0 {
        return (0..(places.len() + 1).saturating_sub(ships))
            .filter(|&at| !places[at].meets(taken))
            .try_for_each(|at| {
                pack(missing, &places[at + 1..], ships - 1, placed | places[at], each)
            });
    }
    let ship = missing.board.ship | placed;
    match missing.open_lines().any(|tally| (tally.cells & ship).count() > tally.count) {
        true => Continue(()),
        false => each(placed, taken - placed),
    }
}

/// A line that this water would leave short of its tally.
#[inline]
fn starving<const N: usize>(missing: &Missing<N>, water: Cells<N>) -> Option<&Tally<N>> {
    let room = missing.board.not_water() - water;
    missing.open_lines().find(|tally| tally.is_short(room))
}

/// Why a case fails that leaves a line with too little `room`.
pub(super) fn starved<const N: usize>(clues: &Clues<N>, tally: &Tally<N>, room: Cells<N>) -> Why {
    let (line, lacking) = (tally.line, tally.count - (tally.cells & room).count());
    let text = format!(
        "ships do not touch, so {line} would fall {lacking} short of its tally {}",
        tally.count
    );
    about_line(clues, tally, text, room)
}
