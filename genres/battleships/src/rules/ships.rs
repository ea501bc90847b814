//! Arguments by cases over where the missing ships lie.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use hapax_kit::{Cases, Cells, Why};

use super::missing::Missing;
use super::report::{Step, about_line, missing_ships};
use crate::board::{Board, Clues, Fact, Tally};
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
        let places: ArrayVec<_, MOST_PLACEMENTS> =
            placements.iter().map(|placement| placement.cells(frame)).collect();
        let subject = || {
            let apart = if ships > 1 { ", apart and within the tallies" } else { "" };
            Why::new(format!("{} must be placed{apart}", missing_ships(ships, length)))
                .cells(frame.cells(placements.cover(frame)))
        };
        step.by_cases(subject, |cases| {
            Packing { clues, board, cases, held: 0 }.add(&places, ships, Cells::NONE)
        });
    }
}

struct Packing<'a, 'b, const N: usize> {
    clues: &'a Clues<N>,
    board: &'a Board<N>,
    cases: &'a mut Cases<'b, Clues<N>>,
    held: usize,
}

impl<const N: usize> Packing<'_, '_, N> {
    /// Offers each way to put `ships` more in `places`, beside those `placed`.
    fn add(&mut self, places: &[Cells<N>], ships: usize, placed: Cells<N>) -> ControlFlow<()> {
        let (clues, taken) = (self.clues, self.clues.frame.around(placed));
        if ships > 0 {
            return (0..(places.len() + 1).saturating_sub(ships))
                .filter(|&at| !places[at].meets(taken))
                .try_for_each(|at| self.add(&places[at + 1..], ships - 1, placed | places[at]));
        }
        let (ship, room) = (self.board.ship | placed, (self.board.not_water() - taken) | placed);
        if clues.lines().any(|tally| (tally.cells & ship).count() > tally.count) {
            return Continue(());
        }
        let way = [Fact::ship(placed), Fact::water(taken - placed)];
        if let Some(tally) = clues.lines().find(|tally| tally.is_short(room)) {
            return self.cases.fails(way, || starved(clues, tally, room));
        }
        self.held += 1;
        if self.held > MOST_PACKINGS { Break(()) } else { self.cases.holds(way) }
    }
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
