//! Sets of digits, as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

/// A set of digits. A higher bit is a higher digit, so single digits compare as they should.
///
/// The lowest bit is the digit 1, except on a [`Scale`](super::Scale) with parks. There, ask the scale
/// for numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(pub u16);

impl Digits {
    /// No digit.
    pub const NONE: Self = Self(0);

    /// Just `digit`, or nothing if it is not from 1 to 16.
    #[inline]
    pub fn of(digit: usize) -> Self {
        Self(if (1..=16).contains(&digit) { 1 << (digit - 1) } else { 0 })
    }

    /// The digits from `least` to `greatest`.
    #[inline]
    pub fn range(least: usize, greatest: usize) -> Self {
        let up_to = |digit: usize| Self(((1u32 << digit.min(16)) - 1) as u16);
        up_to(greatest) - up_to(least.saturating_sub(1))
    }

    /// Each digit as a number, rising.
    #[inline]
    pub fn numbers(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.0).map(|rank| rank + 1)
    }

    /// The lowest digit as a number, or 17 if there is none.
    #[inline]
    pub fn least(self) -> usize {
        self.rank() + 1
    }

    /// The highest digit as a number, or 0 if there is none.
    #[inline]
    pub fn greatest(self) -> usize {
        (u16::BITS - self.0.leading_zeros()) as usize
    }

    /// Whether there is no digit.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two share a digit.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether there is still a choice between digits.
    #[inline]
    pub fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The set if it is a single digit, else nothing.
    #[inline]
    pub fn placed(self) -> Self {
        self.when(!self.is_open())
    }

    /// The set if `condition` holds, else nothing, without a branch.
    #[inline]
    pub fn when(self, condition: bool) -> Self {
        Self(self.0 & u16::from(condition).wrapping_neg())
    }

    /// How many digits there are.
    #[inline]
    pub fn count(self) -> usize {
        count_ones(self.0)
    }

    /// Just the lowest digit.
    #[inline]
    pub fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Just the highest digit.
    #[inline]
    pub fn highest(self) -> Self {
        Self(self.0.checked_ilog2().map_or(0, |rank| 1 << rank))
    }

    /// Every digit below all of these.
    #[inline]
    pub fn below(self) -> Self {
        Self(self.lowest().0.wrapping_sub(1))
    }

    /// Every digit above all of these.
    #[inline]
    pub fn above(self) -> Self {
        Self((u32::MAX << self.greatest()) as u16)
    }

    /// The position of the lowest bit.
    #[inline]
    pub fn rank(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// Each single digit, rising.
    #[inline]
    pub fn each(self) -> impl Iterator<Item = Self> + Clone {
        ones(self.0).map(|rank| Self(1 << rank))
    }
}

/// The positions of the bits that are set, rising.
#[inline]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Counts by table, which is quicker than `count_ones` where the target has no instruction for it.
#[inline]
pub(super) fn count_ones(bits: u16) -> usize {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(bits & 255)] + COUNTS[usize::from(bits >> 8)])
}

impl BitOr for Digits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Digits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitOrAssign for Digits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for Digits {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}
