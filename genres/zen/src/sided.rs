//! A value for each side of a square. Sets of cells combine side by side, so one expression serves all four.

use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut, Sub};

use hapax_kit::Cells;
use hapax_kit::Side::{self, Bottom, Left, Right, Top};

/// In the order of [`Side::ALL`].
#[derive(Clone, Copy, Debug, Default)]
pub struct BySide<T>(pub [T; 4]);

/// A set of cells for each side.
pub type Sided<const N: usize> = BySide<Cells<N>>;

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

impl<const N: usize> Sided<N> {
    pub const NONE: Self = Self([Cells::NONE; 4]);

    /// It is spelt out, so that each call sees its side as a constant.
    #[inline(always)]
    pub fn from_fn(cells: impl Fn(Side) -> Cells<N>) -> Self {
        Self([cells(Top), cells(Bottom), cells(Left), cells(Right)])
    }

    /// Each set moved to the side that faces its own.
    pub fn opposite(&self) -> Self {
        Self::from_fn(|side| self[side.opposite()])
    }

    pub fn on_any_side(&self) -> Cells<N> {
        self[Top] | self[Bottom] | self[Left] | self[Right]
    }

    /// The cells that are in exactly one of the four sets.
    pub fn on_one_side(&self) -> Cells<N> {
        let [a, b, c, d] = self.0;
        (a ^ b ^ c ^ d) - (a & b) - (c & d)
    }

    /// The cells that are in the sets of two sides that meet.
    pub fn in_corners(&self) -> Cells<N> {
        (self[Top] | self[Bottom]) & (self[Left] | self[Right])
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Cells::count).sum()
    }

    /// The sides whose set holds a cell.
    pub fn at(&self, index: usize) -> Sides {
        let bit = |side| u32::from(self[side].has(index)) << side as u32;
        Sides(bit(Top) | bit(Bottom) | bit(Left) | bit(Right))
    }

    /// The cells of each side in turn, each with that side.
    pub fn list(&self) -> Vec<(usize, Side)> {
        let mut list = Vec::with_capacity(self.count());
        for side in Side::ALL {
            self[side].into_iter().for_each(|index| list.push((index, side)));
        }
        list
    }
}

/// The same cells on every side.
impl<const N: usize> From<Cells<N>> for Sided<N> {
    fn from(cells: Cells<N>) -> Self {
        Self([cells; 4])
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<const N: usize, T: Into<Self>> $operator<T> for Sided<N> {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let other = other.into();
                Self::from_fn(|side| self[side].$method(other[side]))
            }
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor, Sub sub);

/// Some of the four sides, as bits.
#[derive(Clone, Copy)]
pub struct Sides(u32);

impl Sides {
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side as u32))
    }
}

impl Iterator for Sides {
    type Item = Side;

    fn next(&mut self) -> Option<Side> {
        let side = *Side::ALL.get(self.0.trailing_zeros() as usize)?;
        *self = self.without(side);
        Some(side)
    }
}
