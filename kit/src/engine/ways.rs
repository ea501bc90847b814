//! The smallest argument by cases from a list of ways to shade something. Where most ways agree on a
//! cell, they count as one case, and only those that have it otherwise are gone through.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Logic, Shading, Step, Why};
use crate::grid::Cells;

/// For how many rounds the easy rules follow the denial of a cell that every way has alike.
const ROUNDS: u32 = 2;

/// The ways to finish something, each as the undecided cells that it decides.
pub struct Ways<const N: usize> {
    list: Vec<Shading<N>>,
    /// What those that hold agree on.
    common: Option<Shading<N>>,
    longest: usize,
}

impl<const N: usize> Ways<N> {
    /// A list for at most `longest` ways. A rule set that bounds no step bounds no list either.
    pub fn new<L: Logic>(step: &Step<L>, longest: usize) -> Self {
        let longest = if step.most() == usize::MAX { usize::MAX } else { longest };
        Self { list: Vec::new(), common: None, longest }
    }

    /// The most ways that it takes.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Whether there is no way at all.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Starts a new list.
    pub fn clear(&mut self) {
        self.list.clear();
        self.common = None;
    }

    /// Whether a way that includes `begun` could change what the ways so far agree on.
    #[inline]
    pub fn could_matter(&self, begun: &Shading<N>) -> bool {
        self.common.is_none_or(|common| !begun.includes(&common))
    }

    /// Adds a way. It breaks off once there are too many, or those that hold agree on nothing.
    #[inline]
    pub fn add(
        &mut self,
        way: Shading<N>,
        holds: impl FnOnce(&Shading<N>) -> bool,
    ) -> ControlFlow<()> {
        if self.list.len() == self.longest {
            return Break(());
        }
        self.list.push(way);
        if self.could_matter(&way) && holds(&way) {
            let common = self.common.get_or_insert(way);
            common.shaded &= way.shaded;
            common.unshaded &= way.unshaded;
            if common.known().is_empty() {
                return Break(());
            }
        }
        Continue(())
    }

    /// Argues from a complete list, and for each agreed cell of `among` from just the ways that deny it.
    /// `subject` is as in [`Step::by_cases`], and `fault` says why a way does not hold.
    ///
    /// That no way denies a cell is no reason that a reader can check, so such a denial must be followed
    /// to its contradiction: as it stands, or with each of the `exits`, of which every way shades one.
    pub fn argue<L: Logic<State = Shading<N>, Fact = Shading<N>>>(
        &self,
        step: &mut Step<L>,
        (among, exits): (Cells<N>, Cells<N>),
        subject: &dyn Fn() -> Why,
        holds: &dyn Fn(&Shading<N>) -> bool,
        fault: &dyn Fn(&Shading<N>) -> Why,
    ) {
        let name =
            |way: &Shading<N>| if way.shaded.any() { Shading::shading(way.shaded) } else { *way };
        if self.list.len() <= step.most() {
            step.by_cases(subject, |cases| {
                self.list.iter().try_for_each(|way| match holds(way) {
                    true => cases.holds([name(way), *way]),
                    false => cases.fails([name(way), *way], || fault(way)),
                })
            });
            if step.is_quiet() || step.most() == usize::MAX {
                return;
            }
        }
        // Where no way holds, any cell can be argued both ways.
        let decided = self.list.iter().fold(Cells::NONE, |cells, way| cells | way.known());
        let either = [Shading::shading(decided), Shading::clearing(decided)];
        for common in self.common.as_ref().map_or(&either[..], std::slice::from_ref) {
            let claim = |cells| Shading {
                shaded: common.shaded & cells,
                unshaded: common.unshaded & cells,
            };
            let deniers = |cell| {
                self.list.iter().filter(move |way| match common.shaded.has(cell) {
                    true => !way.shaded.has(cell),
                    false => !way.unshaded.has(cell),
                })
            };
            let mut left = common.known() & among;
            while let Some(cell) = left.first() {
                let (count, mut alike) = (deniers(cell).count(), Cells::one(cell));
                left.remove(cell);
                if count.max(1) + 1 > step.most().min(self.list.len().saturating_sub(1)) {
                    continue;
                }
                if count > 0 {
                    alike |= left
                        .into_iter()
                        .filter(|&other| deniers(other).eq(deniers(cell)))
                        .collect();
                    left -= alike;
                }
                let Shading { shaded, unshaded } = claim(alike);
                let denial = Shading { shaded: unshaded, unshaded: shaded };
                step.by_cases(subject, |cases| {
                    cases.claim(Shading { shaded, unshaded })?;
                    match count {
                        0 => cases.follow([denial], ROUNDS),
                        _ => deniers(cell)
                            .try_for_each(|way| cases.fails([name(way), *way], || fault(way))),
                    }
                });
                let exits = exits - denial.unshaded;
                let is_smaller = exits.count() + 1 < self.list.len();
                if count == 0 && exits.count() > 1 && !exits.meets(denial.shaded) && is_smaller {
                    step.by_cases(subject, |cases| {
                        cases.claim(Shading { shaded, unshaded })?;
                        let mut ways =
                            exits.into_iter().map(|at| denial.with_shaded(Cells::one(at)));
                        ways.try_for_each(|way| cases.follow([way], ROUNDS))
                    });
                }
            }
        }
    }
}
