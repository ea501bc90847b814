//! Where the sand, the rocks and the walkable squares lie, as bit sets.

use hapax_kit::{Cell, Cells, Frame, Side};

use crate::puzzle::{Square, Zen};

/// A set of cells for each side, in the order of [`Side::ALL`].
pub type Sided<const N: usize> = [Cells<N>; 4];

/// The widest bit sets, in words, for which loops are spelt out and helpers inlined. Wider ones
/// would gain little, and multiply the time that the crate takes to build.
pub const NARROW: usize = 5;

/// Works out a value for each side, in code that is generic over the width `N`. For narrow sets it is
/// spelt out, so that each call sees its side as a constant.
macro_rules! sided {
    (|$side:ident| $value:expr) => {
        if const { N <= $crate::ground::NARROW } {
            sided!($side, $value, Top Bottom Left Right)
        } else {
            $crate::ground::each_side(&mut |$side: hapax_kit::Side| $value)
        }
    };
    ($side:ident, $value:expr, $($name:ident)*) => {
        [$({ let $side = hapax_kit::Side::$name; $value }),*]
    };
}
pub(super) use sided;

#[inline(never)]
pub fn each_side<T>(value: &mut dyn FnMut(Side) -> T) -> [T; 4] {
    Side::ALL.map(value)
}

/// The cells that are in any of the four sets.
#[inline(always)]
pub fn on_any_side<const N: usize>([a, b, c, d]: Sided<N>) -> Cells<N> {
    a | b | c | d
}

/// The cells that are in exactly one of the four sets.
#[inline(always)]
pub fn on_one_side<const N: usize>([a, b, c, d]: Sided<N>) -> Cells<N> {
    (a ^ b ^ c ^ d) - (a & b) - (c & d)
}

/// The sides whose set holds a cell, as bits.
#[inline(always)]
pub fn sides_at<const N: usize>(sets: &Sided<N>, index: usize) -> u32 {
    let [a, b, c, d] = sided!(|side| u32::from(sets[side as usize].has(index)) << side as u32);
    a | b | c | d
}

#[derive(Clone, Debug)]
pub struct Ground<const N: usize> {
    pub frame: Frame<N>,
    pub rocks: Cells<N>,
    pub walkable: Cells<N>,
    pub sand: Cells<N>,
    /// By side, the sand that has the ring or another walkable square there.
    pub doors: Sided<N>,
    /// By side, the sand that has more sand there.
    pub inner: Sided<N>,
    strides: [isize; 4],
}

impl<const N: usize> Ground<N> {
    pub fn new(frame: Frame<N>, rocks: Cells<N>, walkable: Cells<N>) -> Self {
        let sand = frame.all() - rocks - walkable;
        let doors = sided!(|side| sand - frame.shift(sand | rocks, side.opposite()));
        let inner = sided!(|side| sand & frame.shift(sand, side.opposite()));
        let width = frame.size().width() as isize;
        Self { frame, rocks, walkable, sand, doors, inner, strides: [-width, width, -1, 1] }
    }

    pub fn of(zen: &Zen) -> Self {
        let frame = Frame::new(zen.squares().size());
        let holding = |wanted| frame.select(zen.squares(), |&square| square == wanted);
        Self::new(frame, holding(Square::Rock), holding(Square::Walkable))
    }

    /// The cells whose neighbour on `side` is one of `cells`.
    #[inline(always)]
    pub fn facing(&self, cells: Cells<N>, side: Side) -> Cells<N> {
        self.frame.shift(cells, side.opposite())
    }

    /// By side, the cells whose neighbour there is in the set for the side that faces back.
    #[inline(always)]
    pub fn across(&self, sets: &Sided<N>) -> Sided<N> {
        sided!(|side| self.facing(sets[side.opposite() as usize], side))
    }

    /// The cells that are one step on from the sets, each in the direction of its side.
    #[inline(always)]
    pub fn stepped(&self, sets: &Sided<N>) -> Sided<N> {
        sided!(|side| self.frame.shift(sets[side as usize], side))
    }

    /// The next cell on one side, which must be inside the grid.
    #[inline(always)]
    pub fn next(&self, index: usize, side: Side) -> usize {
        index.wrapping_add_signed(self.strides[side as usize])
    }

    /// The next cell on one side, if both are sand.
    #[inline(always)]
    pub fn next_sand(&self, index: usize, side: Side) -> Option<usize> {
        self.inner[side as usize].has(index).then(|| self.next(index, side))
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        self.frame.cell(index)
    }

    /// What a square is, printed marks apart.
    pub fn square(&self, index: usize) -> Square {
        match (self.rocks.has(index), self.walkable.has(index)) {
            (true, _) => Square::Rock,
            (_, true) => Square::Walkable,
            _ => Square::Sand,
        }
    }

    /// The pieces of walkable ground that do not touch the ring.
    pub fn islands(&self) -> impl Iterator<Item = Cells<N>> {
        let rim = on_any_side(sided!(|side| self.frame.border(side)));
        self.frame.pieces(self.walkable).filter(move |piece| !piece.meets(rim))
    }

    /// By side, the sand that has the island there.
    pub fn shore(&self, island: Cells<N>) -> Sided<N> {
        sided!(|side| self.sand & self.facing(island, side))
    }
}
