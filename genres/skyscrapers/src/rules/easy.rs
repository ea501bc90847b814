//! What a line or a clue says at a glance.

use hapax_kit::Why;

use super::super::heights::Heights;
use super::super::logic::{Board, City, Fact};
use super::super::street::{Street, Streets, WIDEST};
use super::Step;
use super::census::{Census, crossing};

/// A placed height leaves the rest of its lines; the park does once all of them are placed.
pub(super) fn line_repeat(city: &City, board: &Board, step: &mut Step<'_>) {
    let Census { enough: placed, extra } = Census::take(city, &board.lots.placed(city.side()));
    if let Some((street, heights)) = first_with(city, |street| extra[street]) {
        let height = || city.all_of(heights.lowest());
        return step.clash(|| about(street, format!("{street} has {} too often", height())));
    }
    let lost = |lot: Heights, placed: Heights| placed.when(lot.is_open());
    conclude_all(city, board, step, &placed, lost, |street, _, fact| {
        let repeated = |at: usize| board.lots[street.lot(at)] & fact.lost[at];
        let repeated = (0..street.len()).fold(Heights::NONE, |all, at| all | repeated(at));
        format!("{street} already has {}", city.each_of(repeated))
    });
}

/// A height with one place in a line goes there; parks with just enough places take them all.
pub(super) fn last_place(city: &City, board: &Board, step: &mut Step<'_>) {
    let Census { enough: mut due, extra } = Census::take(city, &board.lots);
    if let Some((street, heights)) = first_with(city, |street| city.scale.all() - due[street]) {
        let height = || city.each_of(heights.highest());
        return step.clash(|| about(street, format!("{street} has no room left for {}", height())));
    }
    (0..Streets::MOST).for_each(|street| due[street] = due[street] - extra[street]);
    // A lot in which two heights are due is left with neither.
    let lost = |lot: Heights, due: Heights| (!(lot & due).placed()).when(lot.meets(due));
    conclude_all(city, board, step, &due, lost, |street, due, fact| {
        let lots = street.lots().zip(fact.lost).filter(|&(lot, lost)| board.lots[lot].meets(lost));
        let placed = lots.fold(Heights::NONE, |all, (lot, _)| all | board.lots[lot]);
        let placed = placed & due;
        format!("{street} has no other room for {}", city.each_of(placed))
    });
}

/// The first street that has any `heights`, with those.
#[inline(always)]
fn first_with(city: &City, heights: impl Fn(usize) -> Heights) -> Option<(Street, Heights)> {
    let mut any = Heights::NONE;
    for line in 0..city.side().min(WIDEST) {
        any |= heights(line) | heights(Streets::COLUMNS + line);
    }
    if any.is_empty() && !city.streets.has_diagonals() {
        return None;
    }
    let number = city.streets.numbers().find(|&street| !heights(street).is_empty())?;
    Some((Street::numbered(number, city.side()), heights(number)))
}

/// Concludes that each lot loses `lost(its candidates, what a street through it says)`. A reader is
/// told street by street; otherwise all the streets through a row are taken together.
#[inline(always)]
fn conclude_all(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    by_street: &[Heights; Streets::MOST],
    lost: impl Fn(Heights, Heights) -> Heights,
    reason: impl Fn(Street, Heights, Fact) -> String,
) {
    if step.is_quiet() {
        for (row, lots) in board.lots.rows(city.side()).iter().enumerate() {
            let mut said = crossing(city, by_street, row);
            (0..WIDEST).for_each(|at| said[at] = lost(lots[at], said[at]));
            step.conclude(Fact { street: Street::row(row, city.side()), lost: said }, Why::default);
        }
        return;
    }
    for number in city.changed(board, step.since()).numbers() {
        let street = Street::numbered(number, city.side());
        let lost = |at| lost(board.lots[street.lot(at)], by_street[number]);
        if board.lots.has_any(street, lost) {
            let fact = Fact::along(street, lost);
            step.conclude(fact, || city.so(board, fact, reason(street, by_street[number], fact)));
        }
    }
}

/// A clue of 1 meets the tallest tower first, and a clue that counts every tower sees them rise.
pub(super) fn extreme_clue(city: &City, board: &Board, step: &mut Step<'_>) {
    if step.since().is_some() {
        return;
    }
    let scale = city.scale;
    for sight in city.sights(city.streets) {
        let (fact, meaning) = if sight.clue == scale.tallest() {
            let rising = |at: usize| {
                scale.under(at + 2) - scale.under((at + 1).saturating_sub(scale.parks()))
            };
            (Fact::along(sight.street, |at| scale.towers() - rising(at)), "all of them, rising")
        } else if sight.clue == 1 {
            (Fact::is(sight.street.lot(0), scale.all().highest() | scale.park()), "the tallest")
        } else {
            continue;
        };
        step.conclude(fact, || {
            city.so(board, fact, format!("{}: {meaning}", sight.shows())).clue(sight.spot())
        });
    }
}

/// Besides the lots up to a tower, only taller ones can be seen: it must leave enough of them.
pub(super) fn clue_distance(city: &City, board: &Board, step: &mut Step<'_>) {
    if step.since().is_some() {
        return;
    }
    let scale = city.scale;
    for sight in city.sights(city.streets) {
        let Some(hidden) = scale.tallest().checked_sub(sight.clue) else {
            step.clash(|| sight.but(format!("it has only {}", scale.tallest())));
            continue;
        };
        let too_tall = scale.towers() - scale.under(hidden + 2);
        let too_tall = |at: usize| Heights(too_tall.0 << at);
        if !board.lots.has_any(sight.street, too_tall) {
            continue;
        }
        let fact = Fact::along(sight.street, too_tall);
        step.conclude(fact, || {
            let (shows, first) = (sight.shows(), hidden + 1);
            let limits = match sight.clue {
                2 => format!("its first cell is at most {first}"),
                3 => format!("its first cell is at most {first} and the next {}", first + 1),
                _ => format!("its first cell is at most {first}, the next {} and so on", first + 1),
            };
            city.so(board, fact, format!("{shows} only if {limits}")).clue(sight.spot())
        });
    }
}

fn about(street: Street, text: String) -> Why {
    Why::new(text).cells(street.cells())
}
