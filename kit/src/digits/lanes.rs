//! Eight sets of digits that are worked on at once and without branches, so that one argument serves
//! eight lines. The compiler makes a few vector instructions of each operation.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

/// In each lane, a set with the bits of [`Digits`](super::Digits), or else a count.
///
/// A condition is every digit where it holds and none elsewhere. So `set & condition` keeps the set only
/// where it holds, and `set - condition` only where it does not.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Lanes(pub [u16; Self::COUNT]);

impl Lanes {
    /// How many lanes there are. So many fit one vector register on every target.
    pub const COUNT: usize = 8;
    /// No digit, or the count 0.
    pub const NONE: Self = Self::all(0);
    /// The count 1.
    pub const ONE: Self = Self::all(1);

    /// The same in each lane.
    #[inline]
    pub const fn all(value: u16) -> Self {
        Self([value; Self::COUNT])
    }

    /// Does some work on lanes for each number below `end`.
    #[inline]
    pub fn repeat(end: usize, mut work: impl FnMut(usize)) {
        for at in 0..end {
            work(at);
            // Without this barrier the compiler takes several turns at once, in place of the lanes.
            std::hint::black_box(());
        }
    }

    /// The condition that there is no digit.
    #[inline]
    pub fn is_empty(self) -> Self {
        self.equals(Self::NONE)
    }

    /// The condition that the two are the same.
    #[inline]
    pub fn equals(self, other: Self) -> Self {
        self.zip(other, |own, other| if own == other { !0 } else { 0 })
    }

    /// The condition that a count is greater than another.
    #[inline]
    pub fn exceeds(self, other: Self) -> Self {
        !self.minus(other).is_empty()
    }

    /// The condition that the two share a digit.
    #[inline]
    pub fn meets(self, other: Self) -> Self {
        !(self & other).is_empty()
    }

    /// The set if it is still a choice, else nothing.
    #[inline]
    pub fn open(self) -> Self {
        self & self.meets(self.minus(Self::ONE))
    }

    /// The set if it is a single digit, else nothing.
    #[inline]
    pub fn placed(self) -> Self {
        self - self.open()
    }

    /// Just the lowest digit.
    #[inline]
    pub fn lowest(self) -> Self {
        self.map(|set| set & set.wrapping_neg())
    }

    /// The lowest digit and all above it, or nothing for nothing.
    #[inline]
    pub fn lowest_and_above(self) -> Self {
        self.map(|set| set | set.wrapping_neg())
    }

    /// The lowest digit and all below it, or nothing for nothing.
    #[inline]
    pub fn lowest_and_below(self) -> Self {
        self.lowest() | self.lowest().minus(Self::ONE)
    }

    /// The highest digit and all above it, or nothing for nothing.
    #[inline]
    pub fn highest_and_above(self) -> Self {
        !(self.map(|set| set >> 1).highest_and_below() | self.is_empty())
    }

    /// The highest digit and all below it, or nothing for nothing.
    #[inline]
    pub fn highest_and_below(self) -> Self {
        self.map(|set| [1, 2, 4, 8].iter().fold(set, |set, shift| set | set >> shift))
    }

    /// How many digits there are.
    #[inline]
    pub fn count(self) -> Self {
        self.map(|set| set.count_ones() as u16)
    }

    /// The count 1 if there is any digit, else 0.
    #[inline]
    pub fn one_if_any(self) -> Self {
        Self::ONE - self.is_empty()
    }

    /// A count less another, but never less than 0.
    #[inline]
    pub fn minus(self, other: Self) -> Self {
        self.zip(other, u16::saturating_sub)
    }

    /// The lanes that are not empty, as bits. Inlined, it would make the compiler take apart the lanes
    /// in the work that leads up to it.
    #[inline(never)]
    pub fn filled(&self) -> u16 {
        (Self(std::array::from_fn(|lane| 1 << lane)) - self.is_empty()).0.iter().sum()
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |own, _| change(own))
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..Self::COUNT {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u16::bitand)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u16::bitor)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |own, other| own & !other)
    }
}

impl Not for Lanes {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.map(u16::not)
    }
}

impl BitOrAssign for Lanes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
