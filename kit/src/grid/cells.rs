//! Sets of cells as bits, in reading order. Knows nothing of rows: see [`Frame`](super::Frame).

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Shl, Shr, Sub, SubAssign,
};

/// A set of cell indices in `N` words. `a - b` is the cells of `a` that are not in `b`.
///
/// The engine picks the narrowest `N` that holds the grid, so code that is generic over `N` gets
/// two-word arithmetic on the sizes that people print.
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
pub struct Cells<const N: usize>([u64; N]);

impl<const N: usize> Cells<N> {
    /// No cell.
    pub const NONE: Self = Self([0; N]);

    /// Runs one operation. Narrow sets live in registers and want it inlined. Unrolling the widest
    /// ones at every use would gain little, and would multiply the time that the crate takes to build.
    /// The operands are arguments, since the compiler copies a wide set that a closure captures.
    #[inline(always)]
    fn operate<A, B, T>(one: A, other: B, operation: impl FnOnce(A, B) -> T) -> T {
        #[inline(never)]
        fn apart<A, B, T>(one: A, other: B, operation: impl FnOnce(A, B) -> T) -> T {
            operation(one, other)
        }
        if N <= 8 { operation(one, other) } else { apart(one, other, operation) }
    }

    /// The set whose words `word` works out from two operands and the word's place.
    #[inline(always)]
    fn build<A: Copy, B: Copy>(one: A, other: B, word: impl Fn(A, B, usize) -> u64) -> Self {
        Self::operate(
            one,
            other,
            #[inline(always)]
            move |one, other| {
                let (mut words, mut i) = ([0; N], 0);
                while i < N {
                    words[i] = word(one, other, i);
                    i += 1;
                }
                Self(words)
            },
        )
    }

    /// Just one cell.
    #[inline(always)]
    pub fn one(index: usize) -> Self {
        if N > 8 {
            return Self::from_word(1, index);
        }
        Self::build(index / 64, index % 64, |at, bit, i| u64::from(N == 1 || i == at) << bit)
    }

    /// Every index below `end`.
    #[inline]
    pub fn below(end: usize) -> Self {
        Self::build(end, (), |end, (), i| match end.saturating_sub(64 * i) {
            64.. => !0,
            bits => (1 << bits) - 1,
        })
    }

    /// The bits of `word`, with its lowest at `index`.
    #[inline(always)]
    pub fn from_word(word: u64, index: usize) -> Self {
        let pair = u128::from(word) << (index % 64);
        if N > 8 {
            return Self::operate(pair, index, |pair, index| {
                let mut cells = Self::NONE;
                let words = cells.0.iter_mut().skip(index / 64);
                words.zip([pair, pair >> 64]).for_each(|(word, half)| *word = half as u64);
                cells
            });
        }
        Self::build(pair, index, |pair, index, i| match i.wrapping_sub(index / 64) {
            0 => pair as u64,
            1 => (pair >> 64) as u64,
            _ => 0,
        })
    }

    /// The 64 bits from `index` on.
    #[inline(always)]
    pub fn word_at(&self, index: usize) -> u64 {
        (join(self.word(index / 64 + 1), self.word(index / 64)) >> (index % 64)) as u64
    }

    #[inline(always)]
    fn word(&self, i: usize) -> u64 {
        self.0.get(i).copied().unwrap_or(0)
    }

    /// Whether the cell is in the set.
    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        self.0[if N == 1 { 0 } else { index / 64 }] >> (index % 64) & 1 != 0
    }

    /// Adds a cell.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        if N <= 2 { *self |= Self::one(index) } else { self.0[index / 64] |= 1 << (index % 64) }
    }

    /// Takes a cell out.
    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        if N <= 2 { *self -= Self::one(index) } else { self.0[index / 64] &= !(1 << (index % 64)) }
    }

    /// Whether the set has no cell.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !self.any_word(self, u64::bitor)
    }

    /// Whether the set has a cell.
    #[inline(always)]
    pub fn any(&self) -> bool {
        !self.is_empty()
    }

    /// The set if `kept`, and else no cell, without a branch.
    #[inline(always)]
    pub fn when(self, kept: bool) -> Self {
        Self::build(&self, u64::from(kept).wrapping_neg(), |cells, mask, i| cells.0[i] & mask)
    }

    /// Whether combining two sets word by word would leave a cell.
    #[inline(always)]
    fn any_word(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> bool {
        Self::operate(
            self,
            other,
            #[inline(always)]
            move |one, other| {
                let (mut all, mut i) = (0, 0);
                while i < N {
                    (all, i) = (all | combine(one.0[i], other.0[i]), i + 1);
                }
                all != 0
            },
        )
    }

    /// Whether the two share a cell.
    #[inline(always)]
    pub fn meets(&self, other: Self) -> bool {
        self.any_word(&other, u64::bitand)
    }

    /// Whether every cell of this set is in `other`.
    #[inline(always)]
    pub fn within(&self, other: Self) -> bool {
        !self.any_word(&other, without)
    }

    /// The number of cells.
    #[inline(always)]
    pub fn count(&self) -> usize {
        Self::operate(self, (), |cells, ()| {
            cells.0.iter().map(|word| word.count_ones() as usize).sum()
        })
    }

    /// The first cell in reading order.
    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        let word = Self::operate(self, (), |cells, ()| cells.0.iter().position(|&word| word != 0))?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// The last cell in reading order.
    #[inline(always)]
    pub fn last(&self) -> Option<usize> {
        let word =
            Self::operate(self, (), |cells, ()| cells.0.iter().rposition(|&word| word != 0))?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    /// The cell that has `rank` cells of the set before it.
    #[inline]
    pub fn nth(&self, mut rank: usize) -> Option<usize> {
        for (i, mut word) in self.0.iter().copied().enumerate() {
            let count = word.count_ones() as usize;
            if rank < count {
                let mut index = 64 * i;
                for half in [32, 16, 8, 4, 2, 1] {
                    let low = (word & ((1 << half) - 1)).count_ones() as usize;
                    let skip = usize::from(rank >= low);
                    (rank, word, index) =
                        (rank - skip * low, word >> (skip * half), index + skip * half);
                }
                return Some(index);
            }
            rank -= count;
        }
        None
    }

    /// Every index raised by 1 to 64: quicker than `<<`.
    #[inline(always)]
    pub fn raised(self, by: usize) -> Self {
        if N == 1 {
            return Self([self.0[0] << 1 << ((by - 1) % 64); N]);
        }
        Self::build(&self, by, |cells, by, i| {
            Self::raise(cells.0[i], cells.word(i.wrapping_sub(1)), by)
        })
    }

    /// Every index lowered by 1 to 64: quicker than `>>`.
    #[inline(always)]
    pub fn lowered(self, by: usize) -> Self {
        if N == 1 {
            return Self([self.0[0] >> 1 >> ((by - 1) % 64); N]);
        }
        Self::build(&self, by, |cells, by, i| Self::lower(cells.word(i + 1), cells.0[i], by))
    }

    /// A bit for each word that has a cell. No grid takes more than 64 words.
    #[inline(always)]
    fn used_words(&self) -> u64 {
        self.0.iter().rev().fold(0, |used, &word| used << 1 | u64::from(word != 0))
    }

    /// The places of the words that are marked in `used`, or are next to one.
    #[inline(always)]
    fn words_near(used: u64) -> Indices<1> {
        (Cells([used | used << 1 | used >> 1]) & Cells::below(N)).into_iter()
    }

    /// The four shifts of [`Frame::beside`](super::Frame::beside) in one pass. It skips empty words,
    /// which on a large grid are most of a room's or a block's.
    #[inline(never)]
    pub(super) fn beside(&self, width: usize, inner: &Self, all: &Self) -> Self {
        let mut near = Self::NONE;
        for i in Self::words_near(self.used_words()) {
            near.0[i] = self.word_beside(i, self.word(i.wrapping_sub(1)), width, inner) & all.0[i];
        }
        near
    }

    /// [`Frame::grow`](super::Frame::grow) in the same manner.
    #[inline(never)]
    pub(super) fn grow(
        &mut self,
        open: &Self,
        [rings, enough]: [usize; 2],
        width: usize,
        inner: &Self,
    ) {
        let mut fresh = self.used_words();
        let mut count: u32 = Cells([fresh]).into_iter().map(|i| self.0[i].count_ones()).sum();
        for _ in 0..rings {
            if fresh == 0 || count as usize >= enough {
                break;
            }
            let mut last_gain = 0;
            for i in Self::words_near(std::mem::take(&mut fresh)) {
                // The word before may have grown in this very ring.
                let before = self.word(i.wrapping_sub(1)) & !(last_gain * (fresh << 1 >> i & 1));
                last_gain = self.word_beside(i, before, width, inner) & open.0[i] & !self.0[i];
                self.0[i] |= last_gain;
                fresh |= u64::from(last_gain != 0) << i;
                count += last_gain.count_ones();
            }
        }
    }

    /// One word of the cells beside this set, given the word `before` it.
    #[inline(always)]
    fn word_beside(&self, i: usize, before: u64, width: usize, inner: &Self) -> u64 {
        let (word, after) = (self.0[i], self.word(i + 1));
        let left = (word >> 1 | after << 63) & inner.0[i];
        let right = (word & inner.0[i]) << 1 | (before & inner.word(i.wrapping_sub(1))) >> 63;
        left | right | Self::lower(after, word, width) | Self::raise(word, before, width)
    }

    /// The high word of a pair that is raised by 1 to 64. Plain shifts let a wide set use vectors.
    #[inline(always)]
    fn raise(high: u64, low: u64, by: usize) -> u64 {
        match N {
            ..=2 => (join(high, low) >> ((64 - by) % 64)) as u64,
            _ => high << 1 << ((by - 1) % 64) | low >> ((64 - by) % 64),
        }
    }

    /// The low word of a pair that is lowered by 1 to 64.
    #[inline(always)]
    fn lower(high: u64, low: u64, by: usize) -> u64 {
        match N {
            ..=2 => (join(high, low) << ((64 - by) % 64) >> 64) as u64,
            _ => high << ((64 - by) % 64) | low >> 1 >> ((by - 1) % 64),
        }
    }
}

#[inline(always)]
fn join(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

impl<const N: usize> Default for Cells<N> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const N: usize> PartialEq for Cells<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        !self.any_word(other, u64::bitxor)
    }
}

impl<const N: usize> std::hash::Hash for Cells<N> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $word:expr) => {
        impl<const N: usize> $op for Cells<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::build(&self, &other, |one, other, i| $word(one.0[i], other.0[i]))
            }
        }

        impl<const N: usize> $assign for Cells<N> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                if N <= 8 {
                    return *self = $op::$method(*self, other);
                }
                Self::operate(self, &other, |one, other| {
                    (0..N).for_each(|i| one.0[i] = $word(one.0[i], other.0[i]));
                });
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
operator!(Sub sub, SubAssign sub_assign, without);

#[inline(always)]
fn without(kept: u64, dropped: u64) -> u64 {
    kept & !dropped
}

impl<const N: usize> Shl<usize> for Cells<N> {
    type Output = Self;

    #[inline(always)]
    #[allow(
        clippy::suspicious_arithmetic_impl,
        reason = "a shift across words takes both directions"
    )]
    fn shl(self, by: usize) -> Self {
        if N == 2 {
            let wide = join(self.word(1), self.word(0)).unbounded_shl(by as u32);
            return Self::build(wide, (), |wide, (), i| (wide >> (64 * i)) as u64);
        }
        Self::build(&self, by, |cells, by, i| {
            let word = |back: usize| cells.word(i.wrapping_sub(by / 64 + back));
            (join(word(0), word(1)) << (by % 64) >> 64) as u64
        })
    }
}

impl<const N: usize> Shr<usize> for Cells<N> {
    type Output = Self;

    #[inline(always)]
    #[allow(clippy::suspicious_arithmetic_impl, reason = "it works out where each word starts")]
    fn shr(self, by: usize) -> Self {
        if N == 2 {
            let wide = join(self.word(1), self.word(0)).unbounded_shr(by as u32);
            return Self::build(wide, (), |wide, (), i| (wide >> (64 * i)) as u64);
        }
        Self::build(&self, by, |cells, by, i| cells.word_at(64 * i + by))
    }
}

/// The indices of a set, rising.
#[derive(Clone)]
pub struct Indices<const N: usize> {
    words: [u64; N],
    at: usize,
    rest: u64,
}

impl<const N: usize> Iterator for Indices<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.at += 1;
            self.rest = *self.words.get(self.at)?;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(64 * self.at + bit)
    }
}

impl<const N: usize> IntoIterator for Cells<N> {
    type Item = usize;
    type IntoIter = Indices<N>;

    #[inline(always)]
    fn into_iter(self) -> Indices<N> {
        Indices { words: self.0, at: 0, rest: self.0[0] }
    }
}

impl<const N: usize> FromIterator<usize> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut cells = Self::NONE;
        indices.into_iter().for_each(|index| cells.insert(index));
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agrees_with_a_list<const N: usize>() {
        let list: Vec<usize> = (0..64 * N).filter(|i| i * i % 7 < 2 || i % 64 == 63).collect();
        let cells: Cells<N> = list.iter().copied().collect();
        assert_eq!(Vec::from_iter(cells), list);
        assert_eq!((cells.first(), cells.last()), (list.first().copied(), list.last().copied()));
        for rank in 0..=list.len() {
            assert_eq!(cells.nth(rank), list.get(rank).copied());
        }
        for by in 0..=64 * N {
            let up: Cells<N> = list.iter().map(|i| i + by).filter(|&i| i < 64 * N).collect();
            let down: Cells<N> = list.iter().filter_map(|i| i.checked_sub(by)).collect();
            assert_eq!((cells << by, cells >> by), (up, down));
            if (1..=64).contains(&by) {
                assert_eq!((cells.raised(by), cells.lowered(by)), (up, down));
            }
            let window = cells & (Cells::below(by + 64) - Cells::below(by));
            assert_eq!(Cells::from_word(cells.word_at(by), by), window);
        }
    }

    #[test]
    fn every_width_agrees_with_a_list() {
        agrees_with_a_list::<1>();
        agrees_with_a_list::<2>();
        agrees_with_a_list::<5>();
        agrees_with_a_list::<9>();
    }
}
