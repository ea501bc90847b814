//! Samples solved boards, by a search that tries digits at random. Any board can come out, which shuffling
//! the lines and digits of one board could not give.

use super::board::Board;
use super::houses::Houses;
use crate::engine::{Learned, Random};

/// The wrong turns that one sample may take.
const SETBACKS: u32 = 400;

impl Houses {
    /// A random solved board within the candidates of `board`. It is `None` if there is none, or if this
    /// try met too many dead ends.
    pub fn fill<const N: usize>(
        &self,
        mut board: Board<N>,
        random: &mut Random,
    ) -> Option<Board<N>> {
        let (mut forks, mut setbacks) = (Vec::with_capacity(self.area.min(64)), 0);
        let cells = Vec::from_iter(self.cells());
        loop {
            while self.settle(&mut board) == Learned::Clash {
                setbacks += 1;
                board = forks.pop().filter(|_| setbacks <= SETBACKS)?;
            }
            let Some(index) = fewest_candidates(&board, &cells) else {
                return cells.iter().all(|&index| !board[index].is_empty()).then_some(board);
            };
            let digit = board[index].each().nth(random.below(board[index].count()))?;
            let mut otherwise = board.clone();
            otherwise[index] &= !digit;
            forks.push(otherwise);
            board[index] = digit;
        }
    }
}

/// The first open cell with the fewest candidates.
fn fewest_candidates<const N: usize>(board: &Board<N>, cells: &[usize]) -> Option<usize> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for &index in cells.iter().filter(|&&index| board[index].is_open()) {
        match board[index].count() {
            2 => return Some(index),
            count if count < fewest => (best, fewest) = (Some(index), count),
            _ => {}
        }
    }
    best
}
