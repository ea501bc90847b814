//! The ways that are still open through each square, as one bit set for each of the twelve ways.
//! Only storage and bit tricks, so the rules and the counter can both use it.

use hapax_kit::{Cells, Side};

use crate::ground::{Ground, NARROW, Sided, sided};
use crate::puzzle::Square;
use crate::way::{AVOIDING, Mark, Ways};

/// Runs a statement for each way. For narrow sets it is spelt out, so that tests of constant [`Ways`]
/// fold away.
macro_rules! each_way {
    (|$way:ident| $body:expr) => {
        if const { N <= NARROW } {
            each_way!($way, $body, 0 1 2 3 4 5 6 7 8 9 10 11)
        } else {
            loop_over_ways(&mut |$way| $body)
        }
    };
    ($way:ident, $body:expr, $($number:literal)*) => {{
        $({ let $way: usize = $number; $body; })*
    }};
}

#[inline(never)]
fn loop_over_ways(body: &mut dyn FnMut(usize)) {
    (0..Ways::COUNT).for_each(body);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board<const N: usize>([Cells<N>; Ways::COUNT]);

impl<const N: usize> Board<N> {
    /// Every way through the sand that fits the printed marks, which come in the order of [`Mark::ALL`].
    pub fn new(sand: Cells<N>, marks: &[Cells<N>; 6]) -> Self {
        let bare = marks.iter().fold(sand, |bare, &marked| bare - marked);
        Self(std::array::from_fn(|way| bare | marks[way / 2]))
    }

    /// The ways through one square.
    #[inline(always)]
    pub fn at(&self, index: usize) -> Ways {
        let mut bits = 0;
        each_way!(|way| bits |= u16::from(self.0[way].has(index)) << way);
        Ways(bits)
    }

    /// The squares that he could cross from `entry` to `exit`.
    #[inline(always)]
    pub fn crossing(&self, entry: Side, exit: Side) -> Cells<N> {
        self.0[Ways::index(entry, exit)]
    }

    /// The squares that have any of these ways.
    #[inline(always)]
    pub fn with(&self, ways: Ways) -> Cells<N> {
        let mut cells = Cells::NONE;
        each_way!(|way| if ways.has(way) {
            cells |= self.0[way];
        });
        cells
    }

    /// By side, the squares that have any of the table's ways for that side.
    #[inline(always)]
    pub fn by_side(&self, table: &[Ways; 4]) -> Sided<N> {
        sided!(|side| self.with(table[side as usize]))
    }

    /// By side, the sand whose line surely crosses it.
    #[inline(always)]
    pub fn drawn(&self, sand: Cells<N>) -> Sided<N> {
        sided!(|side| sand - self.with(AVOIDING[side as usize]))
    }

    /// The squares that could still hold two or more marks.
    #[inline(always)]
    pub fn undecided(&self) -> Cells<N> {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for pair in self.0.chunks_exact(2) {
            twice |= once & (pair[0] | pair[1]);
            once |= pair[0] | pair[1];
        }
        twice
    }

    /// The marks that are still possible, over all squares.
    #[inline(always)]
    pub fn marks_left(&self) -> usize {
        self.0.chunks_exact(2).map(|pair| (pair[0] | pair[1]).count()).sum()
    }

    /// The squares whose ways are not the same on another board.
    #[inline(always)]
    pub fn changes(&self, other: &Self) -> Cells<N> {
        let mut cells = Cells::NONE;
        each_way!(|way| cells |= self.0[way] ^ other.0[way]);
        cells
    }

    /// Rules out ways through one square, and says whether any was still open.
    #[inline]
    pub fn strike_at(&mut self, index: usize, ways: Ways) -> bool {
        let (square, mut struck) = (Cells::one(index), Cells::NONE);
        each_way!(|way| {
            let hit = self.0[way] & square.when(ways.has(way));
            (self.0[way], struck) = (self.0[way] ^ hit, struck | hit);
        });
        struck.any()
    }

    /// For each side, rules out the table's ways in that side's squares. Gives those that lost any.
    #[inline(always)]
    pub fn strike(&mut self, table: &[Ways; 4], cells: &Sided<N>) -> Cells<N> {
        let mut changed = Cells::NONE;
        each_way!(|way| {
            let hit = |side: Side| match table[side as usize].has(way) {
                true => cells[side as usize],
                false => Cells::NONE,
            };
            let struck = hit(Side::Top) | hit(Side::Bottom) | hit(Side::Left) | hit(Side::Right);
            changed |= self.0[way] & struck;
            self.0[way] -= struck;
        });
        changed
    }

    /// The square's character in the solution, if that is settled.
    pub fn symbol(&self, ground: &Ground<N>, index: usize) -> Option<char> {
        match ground.square(index) {
            Square::Sand => self.at(index).mark().map(Mark::symbol),
            square => Some(square.symbol()),
        }
    }
}
