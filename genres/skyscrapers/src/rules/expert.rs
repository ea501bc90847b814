//! Reasoning on two clues, or on several lines, at once.

use hapax_kit::{Side, Why};

use super::super::heights::ones;
use super::super::logic::{Board, City, Fact};
use super::super::street::{Street, WIDEST};
use super::locked::{Options, locked_sets, transposed, unsettled_and_small};
use super::{Step, orders};

/// Only what some order of the line has can stay, among the orders that meet both its clues.
pub(super) fn two_clue_orders(city: &City, board: &Board, step: &mut Step<'_>) {
    let sights = city.sights(city.changed(board, step.since()));
    for sight in sights.filter(|sight| matches!(sight.edge, Side::Top | Side::Left)) {
        if let Some(facing) = city.facing(sight) {
            orders::keep_what_fits(city, board, step, sight, Some(facing));
        }
    }
}

/// Rows that have a height only in as many columns use it up there; and so with columns for rows.
pub(super) fn fish(city: &City, board: &Board, step: &mut Step<'_>) {
    let side = city.side();
    let mut by_height = [Options::default(); WIDEST];
    for (row, lots) in board.lots.rows(side).iter().enumerate() {
        let columns = transposed(&lots.map(|heights| heights.0)[..side]);
        (0..side).for_each(|rank| by_height[rank][row] = columns[rank]);
    }
    for height in city.scale.all().each() {
        let by_row = by_height[height.rank()];
        let by_column = transposed(&by_row[..side]);
        let ways =
            [(by_row, "rows", Side::Top, "columns"), (by_column, "columns", Side::Left, "rows")];
        for (places, lines, across, crossing) in ways {
            let (open, small) = unsettled_and_small(&places[..side]);
            // Among three open lines, a fish on a tower is a single.
            if open.count_ones() <= 3 && height.meets(city.scale.unrepeated()) {
                continue;
            }
            locked_sets(&places[..side], small, |bases, covers| {
                for street in ones(covers).map(|cover| Street::from_edge(across, cover, side)) {
                    let fact = Fact::along(street, |at| height.when(bases >> at & 1 == 0));
                    step.conclude(fact, || {
                        let [bases, covers] =
                            [bases, covers].map(|bits| Why::list(ones(bits).map(|line| line + 1)));
                        let height = city.the(height);
                        let reason = format!(
                            "{lines} {bases} have room for {height} only in {crossing} {covers}, \
                             which leaves none for the rest of {street}"
                        );
                        city.so(board, fact, reason)
                    });
                }
            });
        }
    }
}
