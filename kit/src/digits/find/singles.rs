//! What one house, or one cell, says at a glance.

use crate::digits::board::{Board, Fact};
use crate::digits::house::House;
use crate::digits::houses::Houses;
use crate::digits::logic::DigitLogic;
use crate::digits::set::Digits;
use crate::digits::singles::{Due, Placed, Single, in_house, strike};
use crate::engine::{Learned, Step, Why};

/// A placed digit leaves the rest of its houses; the park does once all of them are placed.
pub fn repeats<L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
) {
    let scale = logic.houses().scale();
    by_house::<Placed, L, N>(logic, board, step, |house, said| match said {
        Ok(placed) => format!("{house} already has {}", scale.the(placed)),
        Err(twice) => format!("{house} has {} too often", scale.the(twice.lowest())),
    });
}

/// A digit with one place in a full house goes there; parks with just enough places take them all.
pub fn last_places<L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
) {
    let scale = logic.houses().scale();
    by_house::<Due, L, N>(logic, board, step, |house, said| match said {
        Ok(due) => format!("{house} has no other room for {}", scale.the(due)),
        Err(missing) => format!("{house} has no room left for {}", scale.the(missing.highest())),
    });
}

/// A reader is told house by house; otherwise the whole board is taken at once.
fn by_house<S: Single, L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
    reason: impl Fn(&House, Result<Digits, Digits>) -> String,
) {
    let houses = logic.houses();
    if step.is_quiet() {
        step.outcome = step.outcome.max(strike::<S>(houses, board.rows(), step.next.rows_mut()));
        return;
    }
    for house in houses.changed(board, step.since()) {
        match in_house::<S>(houses.scale(), house, board.rows().as_flattened()) {
            Ok(Digits::NONE) => {}
            said @ Ok(digits) => {
                let fact = Fact::along(house, |place| S::lost(board[house.at(place)], digits));
                step.conclude(fact, || houses.so(board, &fact, reason(house, said)));
            }
            wrong => step.clash(|| Why::new(reason(house, wrong)).cells(houses.cells_of(house))),
        }
    }
}

/// The board as a solver sees it who strikes the placed digits in her head, unless they clash.
fn at_a_glance<L: DigitLogic<N>, const N: usize>(logic: &L, board: &Board<N>) -> Option<Board<N>> {
    let mut seen = board.clone();
    (strike::<Placed>(logic.houses(), board.rows(), seen.rows_mut()) != Learned::Clash)
        .then_some(seen)
}

/// Places each digit for which the placed ones leave one cell in a full house that passes `looked_at`.
pub fn hidden_singles<L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
    looked_at: impl Fn(&House) -> bool,
) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let Some(seen) = at_a_glance(logic, board) else { return };
    for house in houses.all().iter().filter(|house| house.is_full && looked_at(house)) {
        let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for index in house.iter() {
            twice |= once & seen[index];
            once |= seen[index];
            placed |= board[index].placed();
        }
        for digit in ((once - twice - placed) & scale.unrepeated()).each() {
            let Some(index) = house.iter().find(|&index| seen[index].meets(digit)) else {
                continue;
            };
            step.conclude(Fact::is(index, digit), || {
                let barred =
                    house.iter().filter(|&other| other != index && board[other].meets(digit));
                let mut barring = Vec::from_iter(barred.filter_map(|other| {
                    through(houses, other)
                        .flat_map(|house| house.iter())
                        .find(|&peer| board[peer] == digit)
                }));
                barring.sort_unstable();
                barring.dedup();
                let (the, cell) = (scale.the(digit), houses.cell(index));
                let room = format!("{house} has room for {the} only in {cell}");
                let text = match Why::list(barring.iter().map(|&peer| houses.cell(peer))) {
                    none if none.is_empty() => room,
                    barring => format!("because of {the} in {barring}, {room}"),
                };
                Why::new(text).cells(houses.cells_of(house))
            });
        }
    }
}

/// Fills each cell to which the placed digits leave one candidate.
pub fn naked_singles<L: DigitLogic<N>, const N: usize>(
    logic: &L,
    board: &Board<N>,
    step: &mut Step<'_, L>,
) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let Some(seen) = at_a_glance(logic, board) else { return };
    for index in houses.cells().filter(|&index| board[index].is_open() && !seen[index].is_open()) {
        step.conclude(Fact::is(index, seen[index]), || {
            let (lost, around) = (board[index] - seen[index], || through(houses, index));
            let has_some =
                |house: &&House| house.iter().any(|other| board[other].placed().meets(lost));
            let names = Vec::from_iter(around().filter(has_some));
            let (have, cell) = (if names.len() > 1 { "have" } else { "has" }, houses.cell(index));
            let (names, lost, left) =
                (Why::list(names), scale.the(lost), scale.either(seen[index]));
            Why::new(format!("{names} already {have} {lost}, which leaves only {left} for {cell}"))
                .cells(around().flat_map(|house| houses.cells_of(house)))
        });
    }
}

/// The houses that have a cell.
fn through(houses: &Houses, index: usize) -> impl Iterator<Item = &House> {
    houses.all().iter().filter(move |house| house.has(index))
}
