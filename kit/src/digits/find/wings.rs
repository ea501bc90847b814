//! Small patterns that put a digit in one of a few cells, so that a cell which sees them all loses it.

use super::locked::groups;
use super::strong_links::strong_links;
use crate::digits::board::{Board, Fact, cell};
use crate::digits::logic::DigitLogic;
use crate::digits::set::Digits;
use crate::engine::Step;
use crate::grid::Cells;

/// A cell with the candidates XYZ sees one with XZ and one with YZ. One of the three is Z.
pub fn xyz_wings<L: DigitLogic>(logic: &L, board: &Board, step: &mut Step<'_, L>) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let pairs = Cells::<4>::from_iter(houses.cells().filter(|&index| board[index].count() == 2));
    for pivot in houses.cells().filter(|&index| board[index].count() == 3) {
        let is_wing = |&index: &usize| (board[index] - board[pivot]).is_empty();
        let wings =
            Cells::<4>::from_iter((houses.peers(pivot) & pairs).into_iter().filter(is_wing));
        for (a, b) in wings
            .into_iter()
            .flat_map(|a| (wings & Cells::below(a)).into_iter().map(move |b| (b, a)))
        {
            let digit = (board[a] & board[b]).placed();
            let seeing = houses.peers(pivot) & houses.peers(a) & houses.peers(b);
            for group in
                groups(seeing.into_iter().filter(|&index| board[index].meets(digit)).collect())
            {
                let fact = Fact::along(&group, |_| digit);
                step.pattern(3, fact, || {
                    let [z, x, y] = [digit, board[a] - digit, board[b] - digit].map(|one| scale.either(one));
                    let [pivot, a, b] = [pivot, a, b].map(cell);
                    let reason = format!("{pivot} is {z}, {x} or {y}. If it is {x}, then {a} is {z}; if it is {y}, then {b} is {z}. One of the three is {z}");
                    houses.so_not(board, &fact, reason).cells([pivot, a, b])
                });
            }
        }
    }
}

/// Two cells with the candidates XY each see one of a house's two places for X. One of them is Y.
pub fn w_wings<L: DigitLogic>(logic: &L, board: &Board, step: &mut Step<'_, L>) {
    let (houses, scale) = (logic.houses(), logic.houses().scale());
    let pairs = Cells::<4>::from_iter(houses.cells().filter(|&index| board[index].count() == 2));
    let by_digit = houses.cells_by_digit(board, Digits::is_open);
    for link in strong_links(houses, board) {
        let [near, far] =
            link.ends.map(|end| houses.peers(end) & pairs & by_digit[link.digit.rank()]);
        for (a, b) in near.into_iter().flat_map(|a| far.into_iter().map(move |b| (a, b))) {
            if a == b || board[a] != board[b] {
                continue;
            }
            let digit = board[a] - link.digit;
            for group in groups(houses.peers(a) & houses.peers(b) & by_digit[digit.rank()]) {
                let fact = Fact::along(&group, |_| digit);
                step.pattern(4, fact, || {
                    let ([p, q], [a, b], house) = (link.ends.map(cell), [a, b].map(cell), link.house);
                    let (the, y) = (scale.the(link.digit), scale.either(digit));
                    let reason = format!("{the} of {house} is in {p} or {q}. In the first case {a} is {y}, and in the second {b} is {y}");
                    houses.so_not(board, &fact, reason).cells([p, q, a, b])
                });
            }
        }
    }
}
