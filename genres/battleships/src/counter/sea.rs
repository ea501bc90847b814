//! A board as one machine word for each line, so that every line is shifted, counted and compared
//! with its tally at once. Only arithmetic: it knows no ship.

use std::ops::{BitAnd, BitOr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x16, u64x2, u64x4};

/// A word for each line, which holds either a set of that line's cells or a small number.
/// `a - b` is the cells of `a` that are not in `b`.
pub trait Sea: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self> {
    /// The number of lines, and of cells in each.
    const SIDE: usize;

    /// The same word in every line.
    fn all(self, word: u64) -> Self;
    /// Whether any word is not 0.
    fn any(self) -> bool;
    /// Each cell moved one step towards the start of its line.
    fn back(self) -> Self;
    /// Each cell moved one step towards the end of its line.
    fn on(self) -> Self;
    /// Each line's word in both the lines next to it.
    fn flanks(self) -> Self;
    /// Rows as columns.
    fn transposed(self) -> Self;
    /// The number of cells in each line.
    fn counts(self) -> Self;
    /// The sum of the lines' numbers.
    fn sum(self) -> usize;
    fn plus(self, other: Self) -> Self;
    /// The difference, or 0 where that would be negative.
    fn minus(self, other: Self) -> Self;
    /// All the cells of each line whose number is greater than the other's.
    fn over(self, other: Self) -> Self;

    /// All the cells of each line whose number is less than `number`.
    #[inline(always)]
    fn under(self, number: usize) -> Self {
        self.all(number as u64).over(self)
    }

    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.minus(other).plus(other)
    }

    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        self.minus(self.minus(other))
    }

    /// The cells directly before or after a member.
    #[inline(always)]
    fn ends(self) -> Self {
        self.back() | self.on()
    }

    /// The set and every cell that touches it, even at a corner.
    #[inline(always)]
    fn around(self) -> Self {
        let long = self | self.ends();
        long | long.flanks()
    }

    /// Where `length` members in a row start.
    #[inline(always)]
    fn windows(self, length: usize) -> Self {
        let mut starts = self;
        for _ in 1..length {
            starts = self & starts.back();
        }
        starts
    }

    /// The stretches of `length` cells that start at the members.
    #[inline(always)]
    fn stretched(mut self, length: usize) -> Self {
        for _ in 1..length {
            self = self | self.on();
        }
        self
    }
}

/// A sea in ordinary memory, whose lines can be read and written one by one.
pub trait Lines: Sea {
    fn from_fn(word: impl Fn(usize) -> u64) -> Self;
    fn line(&self, line: usize) -> u64;
    fn edit(&mut self, line: usize, change: impl FnOnce(u64) -> u64);

    /// Each cell as its line and its place in that line.
    #[inline(always)]
    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..Self::SIDE).flat_map(|line| places(self.line(line)).map(move |place| (line, place)))
    }
}

/// The cells of one line's word.
#[inline(always)]
pub fn places(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// Implements the operators on sets from a type's `zip`.
macro_rules! set_operators {
    ([$($generics:tt)*] $sea:ty, $inline:ident) => {
        set_operators!([$($generics)*] $sea, $inline, BitAnd bitand, |a, b| a & b);
        set_operators!([$($generics)*] $sea, $inline, BitOr bitor, |a, b| a | b);
        set_operators!([$($generics)*] $sea, $inline, Sub sub, |a, b| a & !b);
    };
    ([$($generics:tt)*] $sea:ty, $inline:ident, $operator:ident $method:ident, $word:expr) => {
        impl<$($generics)*> $operator for $sea {
            type Output = Self;

            #[inline($inline)]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "the difference of two sets")]
            fn $method(self, other: Self) -> Self {
                self.zip(other, #[inline(always)] $word)
            }
        }
    };
}

/// Defines a sea with as many lines as `$word` has bits. Inlining its arithmetic would make a great
/// deal of code and gain little.
macro_rules! sea_in_memory {
    ($name:ident, $word:ty) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name([$word; <$word>::BITS as usize]);

        impl $name {
            #[inline(always)]
            fn build(word: impl Fn(usize) -> $word) -> Self {
                let (mut words, mut line) = ([0; Self::SIDE], 0);
                while line < Self::SIDE {
                    words[line] = word(line);
                    line += 1;
                }
                Self(words)
            }

            #[inline(always)]
            fn zip(self, other: Self, word: impl Fn($word, $word) -> $word) -> Self {
                Self::build(|line| word(self.0[line], other.0[line]))
            }

            /// Swaps the two off-diagonal quarters of each square whose side is twice `HALF`.
            #[inline(always)]
            fn swap_quarters<const HALF: usize>(&mut self) {
                let Some(bit) = <$word>::checked_shl(1, HALF as u32) else { return };
                let low = <$word>::MAX / (bit + 1);
                for square in self.0.chunks_exact_mut(2 * HALF) {
                    for upper in 0..HALF {
                        let swapped = ((square[upper] / bit) ^ square[upper + HALF]) & low;
                        square[upper] ^= swapped * bit;
                        square[upper + HALF] ^= swapped;
                    }
                }
            }
        }

        set_operators!([] $name, never);

        impl Sea for $name {
            const SIDE: usize = <$word>::BITS as usize;

            #[inline(never)]
            fn all(self, word: u64) -> Self {
                Self([word as $word; Self::SIDE])
            }

            #[inline(never)]
            fn any(self) -> bool {
                self.0.iter().fold(0, |all, word| all | word) != 0
            }

            #[inline(never)]
            fn back(self) -> Self {
                self.zip(self, |word, _| word >> 1)
            }

            #[inline(never)]
            fn on(self) -> Self {
                self.zip(self, |word, _| word << 1)
            }

            #[inline(never)]
            fn flanks(self) -> Self {
                let (mut before, mut after) = (self.all(0), self.all(0));
                before.0[1..].copy_from_slice(&self.0[..Self::SIDE - 1]);
                after.0[..Self::SIDE - 1].copy_from_slice(&self.0[1..]);
                before | after
            }

            fn transposed(mut self) -> Self {
                self.swap_quarters::<1>();
                self.swap_quarters::<2>();
                self.swap_quarters::<4>();
                self.swap_quarters::<8>();
                self.swap_quarters::<16>();
                self.swap_quarters::<32>();
                self
            }

            #[inline(never)]
            fn counts(self) -> Self {
                self.zip(self, |word, _| word.count_ones() as $word)
            }

            #[inline(never)]
            fn sum(self) -> usize {
                self.0.iter().sum::<$word>() as usize
            }

            #[inline(never)]
            fn plus(self, other: Self) -> Self {
                self.zip(other, <$word>::wrapping_add)
            }

            #[inline(never)]
            fn minus(self, other: Self) -> Self {
                self.zip(other, <$word>::saturating_sub)
            }

            #[inline(never)]
            fn over(self, other: Self) -> Self {
                self.zip(other, |a, b| (b.wrapping_sub(a) >> (Self::SIDE - 1)).wrapping_neg())
            }
        }

        impl Lines for $name {
            #[inline(always)]
            fn from_fn(word: impl Fn(usize) -> u64) -> Self {
                Self::build(|line| word(line) as $word)
            }

            #[inline(always)]
            fn line(&self, line: usize) -> u64 {
                self.0[line].into()
            }

            #[inline(always)]
            fn edit(&mut self, line: usize, change: impl FnOnce(u64) -> u64) {
                self.0[line] = change(self.line(line)) as $word;
            }
        }
    };
}

sea_in_memory!(Small, u16);
sea_in_memory!(Medium, u32);
sea_in_memory!(Large, u64);

/// A [`Small`] sea in the processor's vector registers.
#[derive(Clone, Copy)]
pub struct Vector<S: Simd>(u16x16<S>);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub fn load(simd: S, sea: Small) -> Self {
        Self(u16x16::load_array(simd, sea.0))
    }

    #[inline(always)]
    pub fn store(self) -> Small {
        Small(self.0.to_array())
    }

    #[inline(always)]
    fn zip(self, other: Self, words: impl Fn(u16x16<S>, u16x16<S>) -> u16x16<S>) -> Self {
        Self(words(self.0, other.0))
    }
}

set_operators!([S: Simd] Vector<S>, always);

impl<S: Simd> Sea for Vector<S> {
    const SIDE: usize = Small::SIDE;

    #[inline(always)]
    fn all(self, word: u64) -> Self {
        Self(u16x16::splat(self.0.simd, word as u16))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.simd_eq(0).any_false()
    }

    #[inline(always)]
    fn back(self) -> Self {
        Self(self.0 >> 1)
    }

    #[inline(always)]
    fn on(self) -> Self {
        Self(self.0 << 1)
    }

    #[inline(always)]
    fn flanks(self) -> Self {
        Self(self.0.shift_elements_left::<1>(0) | self.0.shift_elements_right::<1>(0))
    }

    /// Gathers each 8x8 quarter into a word, transposes those, and deals their bytes out again.
    #[inline(always)]
    fn transposed(self) -> Self {
        let (top, bottom) = self.0.bitcast::<u8x32<S>>().split();
        let (left, right) = top.deinterleave(bottom);
        let mut quarters: u64x4<S> = left.combine(right).bitcast();
        for (by, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0xcccc_0000_cccc), (28, 0xf0f0_f0f0)] {
            let swapped = (quarters ^ (quarters >> by)) & mask;
            quarters = quarters ^ swapped ^ (swapped << by);
        }
        let (left, right): (u64x2<S>, u64x2<S>) = quarters.split();
        let (top, bottom) = left.interleave(right);
        let (first, second) = top.bitcast::<u8x16<S>>().interleave(bottom.bitcast::<u8x16<S>>());
        Self(first.combine(second).bitcast())
    }

    #[inline(always)]
    fn counts(self) -> Self {
        Self(self.0.count_ones())
    }

    #[inline(always)]
    fn sum(self) -> usize {
        self.0.reduce_sum().into()
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    #[inline(always)]
    fn over(self, other: Self) -> Self {
        Self(self.0.cast_signed().simd_gt(other.0.cast_signed()).to_vector().bitcast())
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use hapax_kit::Random;

    use super::*;

    fn scattered<S: Lines>(place: u64) -> S {
        let mut random = Random::new(1, 0, place);
        let words: Vec<_> = (0..S::SIDE).map(|_| random.word()).collect();
        S::from_fn(|line| words[line])
    }

    fn transposes<S: Lines>() {
        let sea: S = scattered(0);
        let mut swapped: Vec<_> = sea.cells().map(|(line, place)| (place, line)).collect();
        swapped.sort_unstable();
        assert!(sea.transposed().cells().eq(swapped));
    }

    #[test]
    fn transposing_swaps_lines_and_places() {
        transposes::<Small>();
        transposes::<Medium>();
        transposes::<Large>();
    }

    fn arithmetic<S: Sea>(a: S, b: S) -> [S; 10] {
        let (m, n) = (a.counts(), b.counts());
        let facts = a.all(2 * m.sum() as u64 + u64::from((a - (a | b)).any()));
        let (moved, sums) = (a.back() & b.on(), m.plus(n));
        [facts, moved, a - b, a.flanks(), a.transposed(), m, sums, m.minus(n), m.over(n), a | b]
    }

    #[test]
    fn vectors_agree_with_memory() {
        for level in [Level::baseline(), Level::new()] {
            for place in 0..20 {
                let (a, b) = (scattered(place), scattered(place + 20));
                let fast = dispatch!(level, simd => {
                    arithmetic(Vector::load(simd, a), Vector::load(simd, b)).map(Vector::store)
                });
                assert_eq!(fast, arithmetic(a, b));
            }
        }
    }
}
