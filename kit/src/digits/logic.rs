//! The part of [`Logic`] that is the same in every genre of digits.

use super::board::{Board, Fact, Group, NARROW, Row, WIDEST};
use super::houses::Houses;
use super::set::Digits;
use super::singles::words;
use crate::engine::{Knowledge, Logic};
use crate::grid::{Cell, Solution};

/// A prepared puzzle that is laid out in houses.
pub trait HasHouses {
    /// Its houses.
    fn houses(&self) -> &Houses;
}

/// What the stock rules work on. Every [`Logic`] that has houses and uses
/// [`digit_logic!`](crate::digit_logic) is one.
pub trait DigitLogic<const N: usize = 4>: Logic<State = Board<N>, Fact = Fact> + HasHouses {}

impl<L: Logic<State = Board<N>, Fact = Fact> + HasHouses, const N: usize> DigitLogic<N> for L {}

impl Houses {
    /// How many candidates must still go.
    pub fn open<const N: usize>(&self, board: &Board<N>) -> u32 {
        let lanes = if self.is_latin && self.scale().side() <= NARROW { NARROW } else { WIDEST };
        let in_row = |row: &Row| words(&row[..lanes]).map(u64::count_ones).sum::<u32>();
        let candidates: u32 = board.rows()[..self.blank.len()].iter().map(in_row).sum();
        candidates.abs_diff(self.area as u32)
    }

    /// The character of a cell that is placed, or `#` for a block.
    #[inline]
    pub fn decided<const N: usize>(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        let index = self.index(cell);
        match board[index] {
            _ if self.blank.as_flattened()[index].is_empty() => Some('#'),
            digits if digits.is_empty() || digits.is_open() => None,
            digit => Some(self.scale().symbol(digit)),
        }
    }

    /// The characters that a cell may still hold.
    pub fn candidates<const N: usize>(&self, board: &Board<N>, cell: Cell) -> Vec<char> {
        board[self.index(cell)].each().map(|digit| self.scale().symbol(digit)).collect()
    }

    /// The solution on a board that has nothing open.
    pub fn picture<const N: usize>(&self, board: &Board<N>) -> Solution {
        Solution::from_fn(self.size(), |cell| self.decided(board, cell).unwrap_or('?'))
    }

    /// Lists each candidate of each open cell, with its denial.
    pub fn assumptions<const N: usize>(&self, board: &Board<N>, list: &mut Vec<(Fact, Fact)>) {
        for index in self.cells().filter(|&index| board[index].is_open()) {
            let digits = board[index].each();
            list.extend(digits.map(|digit| (Fact::is(index, digit), Fact::is_not(index, digit))));
        }
    }
}

impl<const N: usize> Knowledge for Board<N> {
    type Fact = Fact;

    #[inline]
    fn keep_common(&mut self, other: &Self) {
        let cells = self.rows_mut().as_flattened_mut().iter_mut();
        cells.zip(other.rows().as_flattened()).for_each(|(own, &other)| *own |= other);
    }

    /// Each fact makes one clause: first the cells that are best told by what they keep, then together
    /// those that lose the same digits.
    fn gains(&self, before: &Self, each: &mut dyn FnMut(Fact)) {
        let rows = (0..4 * N).filter(|&row| self.rows()[row] != before.rows()[row]);
        let mut losses: Vec<(Digits, usize)> = Vec::new();
        for index in rows.flat_map(|row| row * WIDEST..(row + 1) * WIDEST) {
            match (self[index], before[index] - self[index]) {
                (_, Digits::NONE) => {}
                (kept, lost) if !kept.is_open() || kept.count() < lost.count() => {
                    each(Fact::is(index, kept))
                }
                (_, lost) => losses.push((lost, index)),
            }
        }
        losses.sort_unstable();
        for alike in losses.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.chunks(WIDEST)) {
            each(Fact::along(&Group::from_iter(alike.iter().map(|loss| loss.1)), |_| alike[0].0));
        }
    }

    #[inline]
    fn exceeds(&self, before: &Self) -> bool {
        self != before
    }
}

/// Inside `impl Logic` for a type that is [`HasHouses`](crate::digits::HasHouses), writes the types and
/// methods that concern only the [`Board`](crate::digits::Board). Give the board's `N` unless it is square.
#[macro_export]
macro_rules! digit_logic {
    () => {
        $crate::digit_logic!(@ 4);
    };
    ($n:tt) => {
        const WIDTH: usize = $n;

        $crate::digit_logic!(@ $n);
    };
    (@ $n:tt) => {
        type State = $crate::digits::Board<$n>;
        type Fact = $crate::digits::Fact;

        const TRACKS_CHANGES: bool = true;

        #[inline]
        fn learn(&self, board: &mut Self::State, fact: Self::Fact) -> $crate::Learned {
            board.learn(&fact)
        }

        fn open(&self, board: &Self::State) -> u32 {
            $crate::digits::HasHouses::houses(self).open(board)
        }

        fn decided(&self, board: &Self::State, cell: $crate::Cell) -> Option<char> {
            $crate::digits::HasHouses::houses(self).decided(board, cell)
        }

        fn mark(&self, cell: $crate::Cell, symbol: char) -> Self::Fact {
            let houses = $crate::digits::HasHouses::houses(self);
            $crate::digits::Fact::is(houses.index(cell), houses.scale().read(symbol))
        }

        fn candidates(&self, board: &Self::State, cell: $crate::Cell) -> Option<Vec<char>> {
            Some($crate::digits::HasHouses::houses(self).candidates(board, cell))
        }

        fn strike(&self, cell: $crate::Cell, symbol: char) -> Option<Self::Fact> {
            let houses = $crate::digits::HasHouses::houses(self);
            Some($crate::digits::Fact::is_not(houses.index(cell), houses.scale().read(symbol)))
        }

        fn assumptions(&self, board: &Self::State, list: &mut Vec<(Self::Fact, Self::Fact)>) {
            $crate::digits::HasHouses::houses(self).assumptions(board, list);
        }

        fn phrase(&self, fact: Self::Fact) -> String {
            $crate::digits::HasHouses::houses(self).phrase(&fact)
        }
    };
}
