//! What a clue says at a glance.

use hapax_kit::digits::{Board, Digits, Fact};

use crate::city::{City, Step};

/// A clue of 1 meets the tallest tower first, and a clue that counts every tower sees them rise.
pub(super) fn extreme_clue(city: &City, board: &Board, step: &mut Step<'_>) {
    // A rule set of format 1 has no rule of its own for parks.
    if city.scale.parks() == 0 || step.most() == usize::MAX {
        extremes(city, board, step);
    }
}

/// The same where parks may come between, so that it places nothing and only narrows the choices.
pub(super) fn extreme_clue_parks(city: &City, board: &Board, step: &mut Step<'_>) {
    if city.scale.parks() > 0 {
        extremes(city, board, step);
    }
}

fn extremes(city: &City, board: &Board, step: &mut Step<'_>) {
    if step.since().is_some() {
        return;
    }
    let scale = city.scale;
    let tallest = match scale.parks() {
        0 => "the tallest",
        _ => "the tallest, with only parks before it",
    };
    for sight in city.sights() {
        let (fact, meaning) = if sight.clue == scale.top() {
            let rising = |at: usize| {
                scale.under(at + 2) - scale.under((at + 1).saturating_sub(scale.parks()))
            };
            (sight.street.fact(|at| scale.digits() - rising(at)), "all of them, rising")
        } else if sight.clue == 1 {
            (Fact::is(sight.street.lot(0), scale.all().highest() | scale.park()), tallest)
        } else {
            continue;
        };
        step.conclude(fact, || {
            city.houses.so(board, &fact, format!("{}: {meaning}", sight.shows())).clue(sight.spot())
        });
    }
}

/// Besides the lots up to a tower, only taller ones can be seen: it must leave enough of them.
pub(super) fn clue_distance(city: &City, board: &Board, step: &mut Step<'_>) {
    if step.since().is_some() {
        return;
    }
    let scale = city.scale;
    for sight in city.sights() {
        let Some(hidden) = scale.top().checked_sub(sight.clue) else {
            step.clash(|| sight.but(format!("it has only {}", scale.top())));
            continue;
        };
        let too_tall = scale.digits() - scale.under(hidden + 2);
        let fact = sight.street.fact(|at| Digits(too_tall.0 << at));
        step.conclude(fact, || {
            let (shows, first) = (sight.shows(), hidden + 1);
            let limits = match sight.clue {
                2 => format!("its first cell is at most {first}"),
                3 => format!("its first cell is at most {first} and the next {}", first + 1),
                _ => format!("its first cell is at most {first}, the next {} and so on", first + 1),
            };
            city.houses.so(board, &fact, format!("{shows} only if {limits}")).clue(sight.spot())
        });
    }
}
