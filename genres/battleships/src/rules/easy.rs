//! The rule sheet, applied directly.

use hapax_kit::{Cells, Side, Why};

use super::report::{Step, about_line, outcome};
use crate::board::{Board, Clues, Fact, Tally};
use crate::placement::{Axis, Span};
use crate::puzzle::{Given, tally_spot};

/// An end has ship on its flat side and water on the other three; a ship of length 1 has water all round.
pub(super) fn given_shape<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let frame = &clues.frame;
    let ends = Side::ALL.map(|bow| clues.printed(Given::end(bow)));
    let shaped = ends[0] | ends[1] | ends[2] | ends[3] | clues.printed(Given::Single);
    // Once its neighbours are known, a shape has no more to say.
    let unread = shaped & frame.beside(board.unknown);
    if unread.is_empty() {
        return;
    }
    let hull = |cells: Cells<N>| {
        let (mut ship, mut water) = (Cells::NONE, Cells::NONE);
        for side in Side::ALL {
            let flat = cells & ends[side.opposite() as usize];
            ship |= frame.shift(flat, side);
            water |= frame.shift(cells - flat, side);
        }
        (ship, water)
    };
    let fact = |cells| {
        let (ship, water) = hull(cells);
        Fact::both(ship, water)
    };
    step.each(unread, fact, |index| {
        let (cell, (ship, water)) = (frame.cell(index), hull(Cells::one(index)));
        let given = Given::ALL.into_iter().find(|&given| clues.printed(given).has(index));
        let (name, news) = (
            given.map_or("", Given::name),
            outcome(clues, ship - board.ship, water & board.not_water()),
        );
        Why::new(format!("{cell} is a {name}, so {news}")).clue(cell)
    });
}

/// Cells diagonal to a segment are water.
pub(super) fn corner_water<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let frame = &clues.frame;
    let corners = |ships| frame.corners(ships) & board.not_water();
    if step.is_quiet() || corners(board.ship).is_empty() {
        return step.conclude(Fact::water(corners(board.ship)), Why::default);
    }
    for run in frame.pieces(board.ship) {
        step.conclude(Fact::water(corners(run)), || {
            let (span, news) = (Span::of(frame, run), outcome(clues, Cells::NONE, corners(run)));
            Why::new(format!("no ship touches {span} at a corner, so {news}"))
                .cells(frame.cells(run))
        });
    }
}

/// A line that already holds its tally of segments is water everywhere else.
pub(super) fn line_full<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let held = |tally: &Tally<N>| (tally.cells & board.ship).count();
    // In a line that is over its tally, this makes water of segments: a contradiction.
    let water = [Cells::NONE, board.unknown, board.ship];
    let rest = |tally: &Tally<N>| tally.cells & *by_count(held(tally), tally, &water);
    step.gather(clues.lines(), rest, Fact::water, |tally| {
        let (line, segments) = (tally.line, Why::count(tally.count, "segment"));
        let text = match (held(tally), tally.count) {
            (held, count) if held > count => {
                format!("{line} holds {held} segments, but its tally is {count}")
            }
            (_, 0) => format!("{line} has a tally of 0, so it is all water"),
            _ => format!("{line} already holds its {segments}, so the rest is water"),
        };
        about_line(clues, tally, text, board.ship)
    });
}

/// A line whose segments and unknown cells just make its tally is ship in all of them.
pub(super) fn line_needs_all<const N: usize>(
    clues: &Clues<N>,
    board: &Board<N>,
    step: &mut Step<N>,
) {
    let room = |tally: &Tally<N>| (tally.cells & board.not_water()).count();
    // In a line that cannot reach its tally, this makes segments of water: a contradiction.
    let ship = [clues.frame.all(), board.unknown, Cells::NONE];
    let needed = |tally: &Tally<N>| tally.cells & *by_count(room(tally), tally, &ship);
    step.gather(clues.lines(), needed, Fact::ship, |tally| {
        let (line, segments) = (tally.line, Why::count(tally.count, "segment"));
        let text = match room(tally) < tally.count {
            true if room(tally) == 0 => format!("{line} has no room left for its {segments}"),
            true => format!("{line} has room for only {} of its {segments}", room(tally)),
            false => {
                let news = outcome(clues, needed(tally), Cells::NONE);
                format!("{line} has only just room for its {segments}, so {news}")
            }
        };
        about_line(clues, tally, text, board.not_water())
    });
}

/// Picks by whether `count` is under, at or over the tally. A branch here would often be mispredicted.
#[inline(always)]
fn by_count<'a, T, const N: usize>(count: usize, tally: &Tally<N>, choices: &'a [T; 3]) -> &'a T {
    &choices[(count.cmp(&tally.count) as isize + 1) as usize]
}

/// A middle segment goes on along one axis. Water, the edge or a tally under 3 rules an axis out.
pub(super) fn middle_axis<const N: usize>(clues: &Clues<N>, board: &Board<N>, step: &mut Step<N>) {
    let frame = &clues.frame;
    let continued = |axis: Axis| axis.on(frame, board.ship) & axis.back(frame, board.ship);
    let middles = clues.printed(Given::Middle) - continued(Axis::Across) - continued(Axis::Down);
    if middles.is_empty() {
        return;
    }
    let tight = |axis: Axis| clues.tallies[axis as usize].iter().filter(|tally| tally.count < 3);
    let [across, down] = Axis::BOTH.map(|axis| {
        let roomy =
            middles & axis.on(frame, board.not_water()) & axis.back(frame, board.not_water());
        tight(axis).fold(roomy, |roomy, tally| roomy - tally.cells)
    });
    for cell in frame.cells(middles - across - down) {
        step.clash(|| {
            Why::new(format!("the middle segment at {cell} has no room either way")).clue(cell)
        });
    }
    for (axis, forced) in [(Axis::Across, across - down), (Axis::Down, down - across)] {
        step.each(
            forced,
            |cells| Fact::ship(axis.beside(frame, cells)),
            |index| {
                let (cell, line) = (frame.cell(index), axis.other().line(frame.cell(index)));
                let sides = axis.other().beside(frame, Cells::one(index));
                let tally = tight(axis.other()).find(|tally| tally.line == line);
                let cause = match (tally, frame.cells(sides - board.not_water()).next()) {
                    (Some(tally), _) => format!("whose tally is only {}", tally.count),
                    (_, Some(water)) => format!("since {water} is water"),
                    _ => "since it is at the edge".to_owned(),
                };
                let ship = axis.beside(frame, Cells::one(index)) - board.ship;
                let news = outcome(clues, ship, Cells::NONE);
                let text = format!(
                    "the middle segment at {cell} cannot lie along {line}, {cause}, so {news}"
                );
                Why::new(text).clue(cell).clues(tally.map(|_| tally_spot(line)))
            },
        );
    }
}
