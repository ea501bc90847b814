//! What one house, or one cell, says at a glance.

use crate::digits::board::{Board, Fact};
use crate::digits::house::House;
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
                let (the, cell, number) =
                    (scale.the(digit), houses.cell(index), scale.either(digit));
                let others =
                    || house.iter().filter(|&other| other != index && board[other].is_open());
                let reason = match others().map(|other| board[other].meets(digit)).min() {
                    None => format!("{house} lacks only {the}"),
                    Some(true) => format!("each other empty cell of {house} already sees {the}"),
                    Some(false) => {
                        format!("each other empty cell of {house} sees {the} or has lost it")
                    }
                };
                Why::new(format!("{reason}, so {cell} is {number}")).cells(houses.cells_of(house))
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
            let (cell, lost) = (houses.cell(index), board[index] - seen[index]);
            let around =
                houses.all().iter().filter(|house| house.has(index)).flat_map(|house| house.iter());
            let placed = around.filter(|&other| board[other].placed().meets(lost));
            let (lost, left) = (scale.the(lost), scale.either(seen[index]));
            Why::new(format!("{cell} sees {lost}, which leaves it only {left}"))
                .cells([cell].into_iter().chain(placed.map(|other| houses.cell(other))))
        });
    }
}
