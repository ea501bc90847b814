//! A quick look at the ways of an argument by cases, before the engine goes through them. Most lists
//! are too long or agree on nothing, and their first few ways show it.

use std::ops::ControlFlow::{self, Break, Continue};

use hapax_kit::Cells;

/// What the ways so far leave of an argument.
pub(super) struct Preview<const N: usize, const KINDS: usize> {
    /// For each kind of conclusion, such as ship or water, the unknown cells on which the ways that hold agree.
    pub common: [Cells<N>; KINDS],
    /// How many more ways the argument may have.
    pub allowed: usize,
}

impl<const N: usize, const KINDS: usize> Preview<N, KINDS> {
    /// Adds a way, which may fail. It breaks off once the argument can give nothing.
    #[inline(always)]
    pub fn add(&mut self, way: [Cells<N>; KINDS], fails: impl FnOnce() -> bool) -> ControlFlow<()> {
        let Some(allowed) = self.allowed.checked_sub(1) else { return Break(()) };
        self.allowed = allowed;
        if fails() {
            return Continue(());
        }
        let mut left = Cells::NONE;
        for (common, cells) in self.common.iter_mut().zip(way) {
            *common &= cells;
            left |= *common;
        }
        if left.any() { Continue(()) } else { Break(()) }
    }
}
