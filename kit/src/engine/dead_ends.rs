//! A memo for rules whose search mostly finds nothing. Repair and carving meet the same part of a
//! board in the same state over and over.

use std::hash::{Hash, Hasher};

/// How many positions are remembered at a time.
const SLOTS: usize = 1 << 12;

/// The latest positions in which a search was in vain, each as its [`fingerprint`].
///
/// Two positions share a fingerprint about once in 2⁶⁴. That could cost a deduction, but never
/// give a false one.
#[derive(Default)]
pub struct DeadEnds(Vec<u64>);

impl DeadEnds {
    /// Whether the position is known to give nothing.
    #[inline]
    pub fn has(&self, fingerprint: u64) -> bool {
        self.0.get(fingerprint as usize % SLOTS) == Some(&fingerprint)
    }

    /// Notes that a position gives nothing.
    #[inline]
    pub fn insert(&mut self, fingerprint: u64) {
        self.0.resize(SLOTS, 0);
        self.0[fingerprint as usize % SLOTS] = fingerprint;
    }
}

/// A quick hash of a few numbers and sets of cells.
#[inline]
pub fn fingerprint(position: impl Hash) -> u64 {
    let mut mixer = Mixer(MULTIPLIER);
    position.hash(&mut mixer);
    mixer.0
}

const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * u128::from(MULTIPLIER);
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}
