//! Longer lists: of whole lines, and of several ships at once.

use arrayvec::ArrayVec;
use hapax_kit::{Cells, Size, Why};

use super::missing::Missing;
use super::report::{Common, Step, about_line};
use crate::board::{Board, Clues, Tally};
use crate::placement::{Axis, Span};

/// The most placements among which a player looks for packings, and the most packings that are listed.
const MOST_PLACEMENTS: usize = 16;
const MOST_PACKINGS: usize = 12;
/// The most ways to choose a line's missing segments that a player goes through.
const MOST_FILLINGS: usize = 56;

/// What all the ways agree on to place the missing ships of one length, apart, and so that every
/// line can still meet its tally.
pub(super) fn fleet_packing<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    let Some(missing) = Missing::take(clues, board, step) else { return };
    let frame = &clues.frame;
    for length in missing.lengths() {
        let (placements, ships) = (missing.placements(length), missing.count(length));
        if placements.count() > MOST_PLACEMENTS {
            continue;
        }
        let places: ArrayVec<_, MOST_PLACEMENTS> =
            placements.iter().map(|placement| placement.cells(frame)).collect();
        let mut common = Common::new(board);
        pack(clues, board, &places, ships, Cells::NONE, &mut common);
        if common.options <= MOST_PACKINGS {
            common.conclude(clues, step, || {
                let spans = Why::list(places.iter().map(|&cells| Span::of(frame, cells)));
                let ships = match ships {
1 => format!("the missing ship of length {length}"),
_ => format!("the {ships} missing ships of length {length}"),
};
let text = match common.options {
_ if places.is_empty() => format!("there is no room for {ships}"),
0 => format!("the only berths for {ships} are {spans}, and no choice among them leaves every line its tally"),
ways => format!("among {spans}, {} of placing {ships} can leave every line its tally", Why::count(ways, "way")),
};
Why::new(text).cells(frame.cells(placements.cover(frame)))
            });
        }
    }
}

/// Adds to `common` each way to put `ships` more in `places`, beside those `placed`.
fn pack<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    places: &[Cells<N>],
    ships: usize,
    placed: Cells<N>,
    common: &mut Common<N>,
) {
    if ships == 0 {
        let (ship, room) =
            (board.ship | placed, (board.not_water() - clues.frame.around(placed)) | placed);
        let is_within_reach = |tally: &Tally<N>| {
            ((tally.cells & ship).count()..=(tally.cells & room).count()).contains(&tally.count)
        };
        if clues.lines().all(is_within_reach) {
            common.add(clues, placed);
        }
        return;
    }
    let taken = clues.frame.around(placed);
    for (at, &place) in places.iter().enumerate().filter(|(_, place)| !place.meets(taken)) {
        if places.len() - at >= ships
            && common.options <= MOST_PACKINGS
            && (common.is_alive() || common.options == 0)
        {
            pack(clues, board, &places[at + 1..], ships - 1, placed | place, common);
        }
    }
}

/// What all the fillings of a line agree on, in it and beside it. Each run along the line must be a
/// missing ship of its own.
pub(super) fn line_patterns<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    let Some(missing) = Missing::take(clues, board, step) else { return };
    let frame = &clues.frame;
    for axis in Axis::BOTH {
        // A lone segment may belong to a ship that crosses the line, unless water hems it in.
        let hemmed = frame.all() - axis.other().beside(frame, board.not_water());
        for tally in &clues.tallies[axis as usize] {
            let (runs, free) =
                ((tally.cells & board.ship) - missing.finished, tally.cells & board.unknown);
            let wanted = tally.count.checked_sub((tally.cells & board.ship).count());
            let Some(wanted) = wanted.filter(|&wanted| is_listable(free.count(), wanted)) else {
                continue;
            };
            let flanks = axis.other().beside(frame, tally.cells);
            let beside =
                clues.tallies[axis as usize].iter().filter(|other| other.cells.meets(flanks));
            let beside: ArrayVec<_, 2> = beside.collect();
            let mut common = Common::new(board);
            fill(free, wanted, runs, &mut |ships| {
                let room = board.not_water() - frame.corners(ships);
                if beside.iter().all(|other| (other.cells & room).count() >= other.count)
                    && is_in_fleet(clues, &missing, axis, ships, hemmed)
                {
                    common.ship &= ships;
                    common.water &= (free - ships) | frame.corners(ships);
                    common.options += 1;
                }
                common.is_alive()
            });
            common.conclude(clues, step, || fillings(clues, board, tally, wanted, common.options));
        }
    }
}

/// Whether there are few enough ways to choose `wanted` of the `free` cells.
fn is_listable(free: usize, wanted: usize) -> bool {
    let grow = |ways: usize, i: usize| {
        Some(ways * (free - i) / (i + 1)).filter(|&ways| ways <= MOST_FILLINGS)
    };
    free > 0 && wanted <= free && (0..wanted.min(free - wanted)).try_fold(1, grow).is_some()
}

/// Calls `each` with `ships` and every choice of `wanted` free cells, for as long as it says to go on.
fn fill<const N: usize>(
    mut free: Cells<N>,
    wanted: usize,
    ships: Cells<N>,
    each: &mut impl FnMut(Cells<N>) -> bool,
) -> bool {
    if wanted == 0 {
        return each(ships);
    }
    while let Some(index) = free.first().filter(|_| free.count() >= wanted) {
        free.remove(index);
        if !fill(free, wanted - 1, ships | Cells::one(index), each) {
            return false;
        }
    }
    true
}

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

fn fillings<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    tally: &Tally<N>,
    wanted: usize,
    ways: usize,
) -> Why {
    let (line, more) = (tally.line, Why::count(wanted, "more segment"));
    let free = Why::list(clues.frame.cells(tally.cells & board.unknown));
    let ways = if ways == 0 { "no way".to_owned() } else { Why::count(ways, "way") };
    let text = format!(
        "{line} needs {more} among {free}, which the missing ships and the lines beside it allow in {ways}"
    );
    about_line(clues, tally, text, board.not_water())
}
