//! Reasoning on two clues, or on several lines, at once.

use arrayvec::ArrayVec;

use super::super::heights::{Heights, ones};
use super::super::logic::{Board, City, Fact};
use super::super::street::{Lot, Street, WIDEST};
use super::locked::{Options, locked_sets, transposed};
use super::{Step, orders};
use crate::engine::Why;
use crate::grid::Side;

/// The most cells in a chain of pairs.
const LONGEST_CHAIN: u8 = 6;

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
    for row in 0..side {
        let lots = board.lots.along(Street::from_edge(Side::Left, row, side));
        let columns = transposed(&lots.places.map(|heights| heights.0)[..side]);
        (0..side).for_each(|rank| by_height[rank][row] = columns[rank]);
    }
    for height in city.scale.all().each() {
        let by_row = by_height[height.rank()];
        let by_column = transposed(&by_row[..side]);
        let ways =
            [(by_row, "rows", Side::Top, "columns"), (by_column, "columns", Side::Left, "rows")];
        for (places, lines, across, crossing) in ways {
            locked_sets(&places[..side], |bases, covers| {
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

/// One lot of a chain, with the height that the links before it force.
#[derive(Clone, Copy)]
struct Link {
    lot: Lot,
    height: Heights,
    /// Where the link before it is in the list, and how many links lead up to here.
    after: usize,
    length: u8,
}

/// If a lot with two candidates lacks one, it has the other, which forces the next such lot, and so
/// on. If that ends in the first height, one end has it, and no lot in line with both does.
pub(super) fn pair_chain(city: &City, board: &Board, step: &mut Step<'_>) {
    let is_pair = |lot: &Lot| {
        board.lots[*lot].count() == 2 && (board.lots[*lot] - city.scale.unrepeated()).is_empty()
    };
    let pairs: ArrayVec<Lot, { WIDEST * WIDEST }> = Lot::all(city.side()).filter(is_pair).collect();
    let mut links = ArrayVec::<Link, { 2 * WIDEST * WIDEST }>::new();
    for &start in &pairs {
        for height in board.lots[start].each() {
            links.clear();
            links.push(Link {
                lot: start,
                height: board.lots[start] - height,
                after: 0,
                length: 1,
            });
            let mut done = 0;
            while let Some(&link) = links.get(done) {
                if link.height == height {
                    strike_in_line_with_ends(city, board, step, &links[..=done]);
                }
                let is_forced = |lot: &&Lot| {
                    board.lots[**lot].meets(link.height) && city.are_in_line(**lot, link.lot)
                };
                for &lot in pairs.iter().filter(is_forced).filter(|_| link.length < LONGEST_CHAIN) {
                    let height = board.lots[lot] - link.height;
                    if !links.iter().any(|known| known.lot == lot && known.height == height) {
                        links.push(Link { lot, height, after: done, length: link.length + 1 });
                    }
                }
                done += 1;
            }
        }
    }
}

/// The chain runs from the first of `links` to the last.
fn strike_in_line_with_ends(city: &City, board: &Board, step: &mut Step<'_>, links: &[Link]) {
    let (start, end) = (links[0], links[links.len() - 1]);
    for lot in city.streets_through(start.lot).each(city.side()).flat_map(Street::lots) {
        if board.lots[lot].meets(end.height) && lot != start.lot && city.are_in_line(lot, end.lot) {
            let fact = Fact::is_not(lot, end.height);
            step.conclude(fact, || {
                let back = |link: &Link| (link.length > 1).then(|| links[link.after]);
                let mut chain: Vec<_> = std::iter::successors(Some(end), back).collect();
                chain.reverse();
                let is = |link: &Link| format!("{} is {}", link.lot, city.either(link.height));
                let (first, height) = (start.lot, city.either(end.height));
                let follows = Why::list(chain.iter().map(is));
                let reason = format!(
                    "if {first} is not {height}, then in turn {follows}. \
                     Either way {height} stands in line with {lot}"
                );
                city.so(board, fact, reason).cells(chain.iter().map(|link| link.lot.cell()))
            });
        }
    }
}
