//! What a line or a clue says at a glance.

use super::super::heights::{Heights, ones};
use super::super::logic::{Board, City, Fact};
use super::super::street::Street;
use super::Step;
use crate::engine::Why;

/// A placed height leaves the rest of its lines; the park does once all of them are placed.
pub(super) fn line_repeat(city: &City, board: &Board, step: &mut Step<'_>) {
    let scale = city.scale;
    for street in city.changed(board, step.since()).each(city.side()) {
        let (mut placed, mut repeated, mut open) = (Heights::NONE, Heights::NONE, Heights::NONE);
        for heights in street.lots().map(|lot| board.lots[lot]) {
            repeated |= placed & heights.placed();
            placed |= heights.placed();
            open |= heights - heights.placed();
        }
        if scale.parks() > 1 {
            let parks = street.lots().filter(|&lot| board.lots[lot] == scale.park()).count();
            placed = placed - scale.park().when(parks < scale.parks());
            repeated = repeated - scale.park().when(parks <= scale.parks());
        }
        if !repeated.is_empty() {
            let extra = || city.all_of(repeated.lowest());
            step.clash(|| about(street, format!("{street} has {} once too often", extra())));
        } else if placed.meets(open) {
            let fact = Fact::along(street, |at| placed.when(board.lots[street.lot(at)].is_open()));
            step.conclude(fact, || {
                let had = Why::list((placed & open).each().map(|height| city.the(height)));
                city.so(board, fact, format!("{street} already has {had}"))
            });
        }
    }
}

/// A height with one place in a line goes there; parks with just enough places take them all.
pub(super) fn last_place(city: &City, board: &Board, step: &mut Step<'_>) {
    let scale = city.scale;
    for street in city.changed(board, step.since()).each(city.side()) {
        let (mut enough, mut spare, mut open) = (Heights::NONE, Heights::NONE, Heights::NONE);
        for heights in street.lots().map(|lot| board.lots[lot]) {
            spare |= enough & heights;
            enough |= heights;
            open |= heights - heights.placed();
        }
        if scale.parks() > 1 {
            let places = street.lots().filter(|&lot| board.lots[lot].meets(scale.park())).count();
            enough = enough - scale.park().when(places < scale.parks());
            spare = spare - scale.park().when(places <= scale.parks());
        }
        if enough != scale.all() {
            let missing = || city.the((scale.all() - enough).highest());
            step.clash(|| about(street, format!("{street} has no room left for {}", missing())));
            continue;
        }
        for height in (open - spare).each() {
            for lot in ones(board.lots.along(street).places_of(height)).map(|at| street.lot(at)) {
                let fact = Fact::is(lot, height);
                step.conclude(fact, || {
                    let reason = format!("{street} has no other room for {}", city.the(height));
                    city.so(board, fact, reason).cells(street.cells())
                });
            }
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
        let fact = Fact::along(sight.street, |at| scale.towers() - scale.under(hidden + at + 2));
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
