//! The values that each variable may still take, and the trail of changes that led there.

use std::ops::Range;

use super::literal::{Literal, among};
use crate::engine::Shading;
use crate::grid::Cells;

/// What a propagator reads and narrows: the values that each variable may still take.
#[derive(Clone, Default)]
pub struct Domains {
    pub(super) values: Vec<u64>,
    pub(super) trail: Vec<Change>,
    /// By variable, one more than the place of its last change on the trail. Only a search that learns
    /// keeps this.
    pub(super) latest: Vec<u32>,
    /// The lost values that [`Reason::Stated`] points into.
    pub(super) stated: Vec<Literal>,
    /// The reason for the changes that are being made, and after a dead end for that.
    pub(super) reason: Reason,
    /// The variable that a dead end would have left without a value.
    pub(super) emptied: Option<usize>,
    pub(super) is_settled: bool,
}

/// Some values that a variable lost.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub removed: u64,
    pub variable: u32,
    /// What [`Domains::latest`] held for the variable before.
    pub previous: u32,
    pub reason: Reason,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Reason {
    #[default]
    Guess,
    Constraint(u32),
    Nogood(u32),
    /// The start and the end of the causes that a propagator named.
    Stated(u32, u32),
}

impl Domains {
    /// The values that a variable may still take, where bit `k` stands for the value `k`. Never empty.
    #[inline]
    pub fn of(&self, variable: usize) -> u64 {
        self.values[variable]
    }

    /// Whether the statement is true of every value that its variable has left.
    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        !self.allows(!literal)
    }

    /// Whether the statement can still come true.
    #[inline]
    pub fn allows(&self, literal: Literal) -> bool {
        self.values[literal.variable] & literal.values != 0
    }

    /// The decided cells of a model whose variables are all cells, with 0 for unshaded and 1 for shaded.
    pub fn shading<const N: usize>(&self) -> Shading<N> {
        let mut board = Shading::default();
        for (half, chunk) in self.values.chunks(32).enumerate() {
            let pairs = chunk.iter().rfold(0, |pairs, values| 4 * pairs + values);
            board.unshaded |= Cells::from_word(even_bits(pairs & !(pairs >> 1)), 32 * half);
            board.shaded |= Cells::from_word(even_bits(pairs >> 1 & !pairs), 32 * half);
        }
        board
    }

    /// Makes the statement true. Gives `None` if it cannot be, and the propagator must then give `None`.
    #[inline]
    #[must_use]
    pub fn require(&mut self, literal: Literal) -> Option<()> {
        if self.holds(literal) { Some(()) } else { self.narrow(literal) }
    }

    /// Names the variables from whose present values the next conclusions follow, or the dead end that
    /// comes next. Without this, all of a propagator's variables are blamed, and less is learned.
    /// `causes` runs only in a search that learns.
    #[inline]
    pub fn because<I: IntoIterator<Item = usize>>(&mut self, causes: impl FnOnce() -> I) {
        self.because_lost(|| causes().into_iter().map(|variable| among(variable, !0)));
    }

    /// Like [`Self::because`], where only the loss of some of each variable's values matters.
    #[inline]
    pub fn because_lost<I: IntoIterator<Item = Literal>>(&mut self, causes: impl FnOnce() -> I) {
        if !self.latest.is_empty() {
            let start = self.stated.len() as u32;
            let changed = causes().into_iter().filter(|lost| self.latest[lost.variable] != 0);
            self.stated.extend(changed);
            self.reason = Reason::Stated(start, self.stated.len() as u32);
        }
    }

    /// Says that the running propagator has drawn all that it can, so that its own conclusions need not
    /// make it run again.
    #[inline]
    pub fn settled(&mut self) {
        self.is_settled = true;
    }

    fn narrow(&mut self, Literal { variable, values }: Literal) -> Option<()> {
        let before = self.values[variable];
        if before & values == 0 {
            self.emptied = Some(variable);
            return None;
        }
        self.values[variable] = before & values;
        let place = self.trail.len() as u32 + 1;
        let previous = self.latest.get_mut(variable).map_or(0, |at| std::mem::replace(at, place));
        let (removed, variable) = (before & !values, variable as u32);
        self.trail.push(Change { removed, variable, previous, reason: self.reason });
        Some(())
    }

    /// The places on the trail of a variable's changes, the last first.
    #[inline]
    pub(super) fn changes(&self, variable: usize) -> impl Iterator<Item = usize> {
        let place = |link: u32| (link as usize).checked_sub(1);
        std::iter::successors(place(self.latest[variable]), move |&at| {
            place(self.trail[at].previous)
        })
    }
}

/// Every other bit of a word, moved together.
#[inline]
fn even_bits(word: u64) -> u64 {
    let word = word & 0x5555_5555_5555_5555;
    let word = (word | word >> 1) & 0x3333_3333_3333_3333;
    let word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    let word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) & 0xffff_ffff
}

/// The domains as they were at one point of the trail, and a list of the changes before it that are
/// found to be at fault.
pub(super) struct Blame<'a> {
    pub domains: &'a Domains,
    pub time: usize,
    /// Places on the trail, each with those of its removed values that matter.
    pub causes: &'a mut Vec<(usize, u64)>,
}

impl Blame<'_> {
    /// The values that a variable had then.
    #[inline]
    pub fn of(&self, variable: usize) -> u64 {
        let later = self.domains.changes(variable).take_while(|&at| at >= self.time);
        later.fold(self.domains.of(variable), |values, at| values | self.domains.trail[at].removed)
    }

    #[inline]
    pub fn allows(&self, literal: Literal) -> bool {
        self.of(literal.variable) & literal.values != 0
    }

    /// Blames the loss of the literal's values, as far as they were lost then.
    #[inline]
    pub fn loss(&mut self, literal: Literal) {
        for at in self.domains.changes(literal.variable) {
            let lost = self.domains.trail[at].removed & literal.values;
            if lost != 0 && at < self.time {
                self.causes.push((at, lost));
            }
        }
    }

    /// Blames all that a variable had lost.
    #[inline]
    pub fn variable(&mut self, variable: usize) {
        self.loss(among(variable, !0));
    }

    pub fn stated(&mut self, causes: Range<usize>) {
        self.domains.stated[causes].iter().for_each(|&lost| self.loss(lost));
    }
}
