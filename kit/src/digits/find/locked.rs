//! A digit that a house must hold, and whose places there all see some other cell.

use crate::digits::board::{Board, Fact, Group, WIDEST};
use crate::digits::house::House;
use crate::digits::logic::DigitLogic;
use crate::digits::set::{count_ones, ones};
use crate::engine::Step;
use crate::grid::Cells;

/// If a full house has room for a digit only where it overlaps another, the rest of the other loses it.
/// `looked_at` is asked about the two in that order.
pub fn locked<L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
    looked_at: impl Fn(&House, &House) -> bool,
) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    for overlap in houses.overlaps() {
        let inside = board.union(&overlap.shared) & scale.unrepeated();
        let outside = [0, 1].map(|side| board.union(&overlap.sides[side].1));
        for (own, other) in [(0, 1), (1, 0)] {
            for digit in ((inside - outside[own]) & outside[other]).each() {
                let [from, to] = [own, other].map(|side| &houses.all()[overlap.sides[side].0]);
                if from.is_full && looked_at(from, to) {
                    let fact = Fact::along(&overlap.sides[other].1, |_| digit);
                    step.conclude(fact, || {
                        let reason =
                            format!("{from} has room for {} only within {to}", scale.the(digit));
                        houses.so(board, &fact, reason).cells(houses.cells_of(from))
                    });
                }
            }
        }
    }
}

/// A cell loses a digit if it sees each of the digit's places in a full house, of which there are at `most` so many.
pub fn common_peers<L: DigitLogic>(logic: &L, board: &Board, step: &mut Step<'_, L>, most: usize) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let by_digit = houses.cells_by_digit(board, |_| true);
    for house in houses.changed(board, step.since()).filter(|house| house.is_full) {
        let cells = board.along(house);
        for digit in scale.unrepeated().each() {
            let places = cells.places_of(digit);
            if !(1..=most.min(step.most())).contains(&count_ones(places)) {
                continue;
            }
            let seeing = |cells: Cells<4>, place| cells & houses.peers(house.at(place));
            for group in groups(ones(places).fold(by_digit[digit.rank()], seeing)) {
                let fact = Fact::along(&group, |_| digit);
                step.pattern(count_ones(places), fact, || {
                    let places = houses.cells_at(house, places).replace(" and ", " or ");
                    let reason = format!("{} of {house} is in {places}. A cell that sees each of those cannot have it", scale.the(digit));
                    houses.so_not(board, &fact, reason).cells(houses.cells_of(house))
                });
            }
        }
    }
}

/// Cuts a set of cells into groups.
pub(super) fn groups(cells: Cells<4>) -> impl Iterator<Item = Group> {
    let mut cells = cells.into_iter().peekable();
    std::iter::from_fn(move || {
        cells.peek().is_some().then(|| cells.by_ref().take(WIDEST).collect())
    })
}
