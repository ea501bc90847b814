//! The part of [`Logic`] that is the same in every genre of digits.

use super::board::{Board, Fact};
use super::houses::Houses;
use super::singles::words;
use crate::engine::Logic;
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
        let in_row = |row| words(row).iter().map(|word| word.count_ones()).sum::<u32>();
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

/// Inside `impl Logic` for a type that is [`HasHouses`](crate::digits::HasHouses), writes the types and
/// methods that concern only the [`Board`](crate::digits::Board). Give the board's `N` unless it is square.
#[macro_export]
macro_rules! digit_logic {
    () => {
        $crate::digit_logic!(4);
    };
    ($n:tt) => {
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

        fn assumptions(&self, board: &Self::State, list: &mut Vec<(Self::Fact, Self::Fact)>) {
            $crate::digits::HasHouses::houses(self).assumptions(board, list);
        }

        fn phrase(&self, fact: Self::Fact) -> String {
            $crate::digits::HasHouses::houses(self).phrase(&fact)
        }
    };
}
