//! Quick proofs that a given must stay, because without it the grid has a second solution. They spare
//! carving the rules, which take far longer to find nothing. They know nothing of cages.

use hapax_kit::digits::{Board, Houses, WIDEST};

use crate::layout::{Area, Layout};
use crate::puzzle::Boxes;

/// The guesses after which a search is dropped.
const GUESSES: u32 = 100;

/// Whether some open cells, among them the one at `index`, can trade their digits.
pub(crate) fn by_swap(layout: &Layout, board: &Board, answer: &Board, index: usize) -> bool {
    let (houses, side) = (&layout.houses, layout.shape.side());
    // Two lines of one band trade a cycle of their digits.
    let trades_with = |(along, across): (usize, usize), lines: usize| {
        let (line, place) = (index / across % WIDEST, index / along % WIDEST);
        let partners = (line / lines * lines..).take(lines).filter(|&other| other != line);
        partners.map(|other| [line, other].map(|line| line * across)).any(|[own, other]| {
            let mut at = place;
            while board[own + at * along].is_open() && board[other + at * along].is_open() {
                let digit = answer[other + at * along];
                at = (0..side).find(|at| answer[own + at * along] == digit).unwrap_or(place);
                if at == place {
                    return true;
                }
            }
            false
        })
    };
    if let (Boxes::Regular { width, height }, false) = (&layout.shape.boxes, layout.shape.diagonals)
        && (trades_with((1, WIDEST), *height) || trades_with((WIDEST, 1), *width))
    {
        return true;
    }
    // Two digits trade all their cells that hang together by houses.
    let (mut by_digit, mut placed) = ([Area::NONE; WIDEST], Area::NONE);
    for at in (0..side).flat_map(|row| row * WIDEST..row * WIDEST + side) {
        by_digit[answer[at].rank() % WIDEST].insert(at);
        if !board[at].is_open() {
            placed.insert(at);
        }
    }
    (board[index] - answer[index]).each().any(|other| {
        let mut rest = by_digit[answer[index].rank()] | by_digit[other.rank()];
        let mut reached = Area::one(index);
        while reached.any() && !reached.meets(placed) {
            rest -= reached;
            reached =
                reached.into_iter().fold(Area::NONE, |seen, at| seen | houses.peers(at)) & rest;
        }
        reached.is_empty()
    })
}

/// Whether a short search finds a solution that differs from the answer in one of `cells`.
pub(crate) fn by_search(
    houses: &Houses,
    board: &Board,
    answer: &Board,
    mut cells: impl Iterator<Item = usize>,
) -> bool {
    let (mut board, mut guesses) = (board.clone(), GUESSES);
    cells.any(|index| {
        let mut other = board.clone();
        other[index] &= !answer[index];
        board[index] = answer[index];
        !other[index].is_empty() && can_finish(houses, other, answer, &mut guesses)
    })
}

/// Guesses the answer's digit first, since a second solution is mostly like it.
fn can_finish(houses: &Houses, mut board: Board, answer: &Board, guesses: &mut u32) -> bool {
    while *guesses > 0 && houses.settle(&mut board) {
        *guesses -= 1;
        let open = || houses.cells().filter(|&index| board[index].is_open());
        let pair = open().find(|&index| board[index].count() == 2);
        let Some(index) = pair.or_else(|| open().min_by_key(|&index| board[index].count())) else {
            return true;
        };
        let digit =
            if board[index].meets(answer[index]) { answer[index] } else { board[index].lowest() };
        let mut guess = board.clone();
        guess[index] = digit;
        if can_finish(houses, guess, answer, guesses) {
            return true;
        }
        board[index] &= !digit;
    }
    false
}
