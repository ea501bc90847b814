//! Reasoning on a whole line's candidates.

use super::super::heights::{Heights, ones};
use super::super::logic::{Board, City, Fact};
use super::super::street::Street;
use super::locked::{Options, locked_sets, transposed, unsettled_and_small};
use super::words::cells_at;
use super::{Step, orders};

/// Cells limited to as many heights use them up; heights limited to as many cells fill them.
pub(super) fn subset(city: &City, board: &Board, step: &mut Step<'_>) {
    let (scale, side) = (city.scale, city.side());
    for street in city.changed(board, step.since()).each(side) {
        let mut by_place = Options::default();
        for (options, lot) in by_place.iter_mut().zip(street.lots()) {
            *options = scale.spread(board.lots[lot]);
        }
        let (open, small) = unsettled_and_small(&by_place[..side]);
        // What a set leaves over in its line is a set of the other kind. So among three open lots
        // it is a single, and among five a set of heights is found from its cells.
        if open.count_ones() <= 3 {
            continue;
        }
        locked_sets(&by_place[..side], small, |places, heights| {
            let heights = scale.gather(heights);
            let fact = Fact::along(street, |at| heights.when(places >> at & 1 == 0));
            step.conclude(fact, || {
                let (cells, heights) = (cells_at(street, places), city.either(heights));
                let reason = format!("in {street}, {cells} can only be {heights} and use those up");
                city.so(board, fact, reason)
            });
        });
        if open.count_ones() <= 5 {
            continue;
        }
        let by_height = &transposed(&by_place[..side])[..side];
        locked_sets(by_height, unsettled_and_small(by_height).1, |heights, places| {
            let heights = scale.gather(heights);
            let fact = Fact::along(street, |at| (!heights).when(places >> at & 1 != 0));
            step.conclude(fact, || {
                let (cells, heights) = (cells_at(street, places), city.all_of(heights));
                let reason = format!("in {street}, {heights} fit only in {cells} and fill those");
                city.so(board, fact, reason)
            });
        });
    }
}

/// A lot that is in line with every place of a height in some street cannot have that height.
pub(super) fn diagonal_pointing(city: &City, board: &Board, step: &mut Step<'_>) {
    if !city.streets.has_diagonals() {
        return;
    }
    for street in city.changed(board, step.since()).each(city.side()) {
        let lots = board.lots.along(street);
        for height in city.scale.unrepeated().each() {
            // A lot outside a street is in line with at most three lots of it.
            let places = lots.places_of(height);
            if matches!(places.count_ones(), 1..=3) {
                point(city, board, step, street, places, height);
            }
        }
    }
}

fn point(
    city: &City,
    board: &Board,
    step: &mut Step<'_>,
    street: Street,
    places: u16,
    height: Heights,
) {
    let first = street.lot(places.trailing_zeros() as usize);
    let crossing = city.streets_through(first).each(city.side()).filter(|&other| other != street);
    for lot in crossing.flat_map(Street::lots).filter(|&lot| board.lots[lot].meets(height)) {
        if ones(places).all(|at| city.are_in_line(lot, street.lot(at))) {
            let fact = Fact::is_not(lot, height);
            step.conclude(fact, || {
                let (height, cells) = (city.the(height), cells_at(street, places));
                let reason =
                    format!("{height} of {street} fits only in {cells}, each in line with {lot}");
                city.so(board, fact, reason).cells(street.cells())
            });
        }
    }
}

/// Only what some order of the line has can stay, among the orders that meet one clue.
pub(super) fn one_clue_orders(city: &City, board: &Board, step: &mut Step<'_>) {
    for sight in city.sights(city.changed(board, step.since())) {
        orders::keep_what_fits(city, board, step, sight, None);
    }
}
