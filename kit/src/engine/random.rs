//! Random choices that outlive dependency updates: only raw ChaCha8 words are taken from `rand`.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::grid::Cells;

/// The stream of choices behind one puzzle.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream for one place in the sequence that `seed` and `key` name.
    pub fn new(seed: u64, key: u128, place: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&seed.to_le_bytes());
        bytes[8..24].copy_from_slice(&key.to_le_bytes());
        bytes[24..].copy_from_slice(&place.to_le_bytes());
        Self(ChaCha8Rng::from_seed(bytes))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to `end`, which is left out and must be below 2³².
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    /// True in `hits` of `tries` cases.
    #[inline]
    pub fn chance(&mut self, hits: usize, tries: usize) -> bool {
        self.below(tries) < hits
    }

    /// One of the items, if there is any.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// The index of one of the cells, if there is any.
    #[inline]
    pub fn cell<const N: usize>(&mut self, cells: Cells<N>) -> Option<usize> {
        cells.nth(self.below(cells.count()))
    }

    /// A position in `weights`, each as likely as its weight.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let mut left = self.below(weights.iter().sum());
        let hit = |&weight: &usize| left.checked_sub(weight).map(|rest| left = rest).is_none();
        weights.iter().position(hit).unwrap_or(0)
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
