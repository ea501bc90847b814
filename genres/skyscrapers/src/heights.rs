//! Sets of heights as bits, and the scale that says which bit is which height.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

/// A set of heights. A higher bit is a taller tower, so single heights compare as they should.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heights(pub(super) u16);

impl Heights {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether there is still a choice between heights.
    #[inline(always)]
    pub(super) fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The set if it is a single height, else nothing.
    #[inline(always)]
    pub(super) fn placed(self) -> Self {
        self.when(!self.is_open())
    }

    /// The set if `condition` holds, else nothing.
    #[inline(always)]
    pub(super) fn when(self, condition: bool) -> Self {
        Self(self.0 & u16::from(condition).wrapping_neg())
    }

    #[inline(always)]
    pub(super) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline(always)]
    pub(super) fn highest(self) -> Self {
        Self(self.0.checked_ilog2().map_or(0, |rank| 1 << rank))
    }

    /// Every height below all of these.
    #[inline(always)]
    pub(super) fn below(self) -> Self {
        Self(self.lowest().0.wrapping_sub(1))
    }

    /// How many values of the scale lie below the lowest of these.
    #[inline(always)]
    pub(super) fn rank(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// Each single height, rising.
    #[inline(always)]
    pub(super) fn each(self) -> impl Iterator<Item = Self> + Clone {
        ones(self.0).map(|rank| Self(1 << rank))
    }
}

/// The positions of the bits that are set, rising.
#[inline(always)]
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl BitOr for Heights {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Heights {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Heights {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Heights {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitOrAssign for Heights {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for Heights {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

/// What each line holds. The lowest bit is the park if there are parks, and else the height 1,
/// so that the largest grid still fits sixteen bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scale {
    side: u8,
    parks: u8,
    all: Heights,
}

impl Scale {
    pub fn new(side: usize, parks: usize) -> Self {
        let values = side - parks + usize::from(parks > 0);
        Self { side: side as u8, parks: parks as u8, all: Heights(((1u32 << values) - 1) as u16) }
    }

    #[inline(always)]
    pub fn side(self) -> usize {
        self.side.into()
    }

    #[inline(always)]
    pub fn parks(self) -> usize {
        self.parks.into()
    }

    #[inline(always)]
    pub fn tallest(self) -> usize {
        self.side() - self.parks()
    }

    #[inline(always)]
    pub fn all(self) -> Heights {
        self.all
    }

    /// The park, or nothing if there are none.
    #[inline(always)]
    pub fn park(self) -> Heights {
        Heights(u16::from(self.parks > 0))
    }

    #[inline(always)]
    pub fn towers(self) -> Heights {
        self.all - self.park()
    }

    /// The values that stand just once in a line.
    #[inline(always)]
    pub fn unrepeated(self) -> Heights {
        self.all - self.park().when(self.parks > 1)
    }

    /// Every value under `height`.
    #[inline(always)]
    pub fn under(self, height: usize) -> Heights {
        Heights((((1u32 << height.min(17)) - 1) >> u32::from(self.parks == 0)) as u16) & self.all
    }

    /// Just `height`, or nothing if the scale lacks it. 0 is the park.
    #[inline(always)]
    pub fn only(self, height: usize) -> Heights {
        self.under(height + 1) - self.under(height)
    }

    /// The number of a single height.
    #[inline(always)]
    pub fn number(self, height: Heights) -> usize {
        height.rank() + usize::from(self.parks == 0)
    }

    /// The character of a single height in a solution.
    pub fn symbol(self, height: Heights) -> char {
        char::from_digit(self.number(height) as u32, 36).unwrap_or('?')
    }

    /// The height that a character of a solution stands for, or nothing.
    pub fn read(self, symbol: char) -> Heights {
        symbol.to_digit(36).map_or(Heights::NONE, |height| self.only(height as usize))
    }

    /// The set with a bit for each park of a line, which makes the line an order of distinct bits.
    #[inline(always)]
    pub fn spread(self, heights: Heights) -> u16 {
        match self.parks {
            0 | 1 => heights.0,
            parks => {
                let heights = u32::from(heights.0);
                (((heights >> 1) << parks) | ((heights & 1) * ((1 << parks) - 1))) as u16
            }
        }
    }

    /// Undoes [`Self::spread`].
    #[inline(always)]
    pub fn gather(self, bits: u16) -> Heights {
        match self.parks {
            0 | 1 => Heights(bits),
            parks => {
                let park = u16::from(bits.trailing_zeros() < parks.into());
                Heights(((u32::from(bits) >> parks) << 1) as u16 | park)
            }
        }
    }
}
