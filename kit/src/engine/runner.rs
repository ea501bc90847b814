//! Runs one rule once.

use std::cell::Cell;

use super::finding::Finding;
use super::ladder::Ladder;
use super::step::{Detail, Notes};
use super::{Learned, Logic, Step};

/// Which rule to run, and how.
pub(crate) struct Call<'a, L: Logic> {
    ladder: &'a Ladder<L>,
    pub rung: usize,
    most: usize,
    /// Whether it may follow its cases with the easy rules.
    follows: bool,
    detail: Detail,
}

impl<L: Logic> Clone for Call<'_, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: Logic> Copy for Call<'_, L> {}

impl<'a, L: Logic> Call<'a, L> {
    #[inline]
    pub fn new(ladder: &'a Ladder<L>, rung: usize, detail: Detail) -> Self {
        Self { ladder, rung, most: ladder.rungs[rung].most, follows: true, detail }
    }

    /// The same as a link of a chain, where a case has no chain of its own.
    #[inline]
    pub fn in_chain(self) -> Self {
        Self { follows: false, ..self }
    }

    /// The same with no argument larger than `size`, where sizes are bounded at all.
    pub fn up_to(self, size: usize) -> Self {
        Self { most: if self.ladder.is_bounded { size } else { self.most }, ..self }
    }

    /// Whether the rule may use all the size that its rung allows.
    #[inline]
    pub fn is_whole(self) -> bool {
        self.most == self.ladder.rungs[self.rung].most
    }
}

/// Runs single rules, and keeps what the last one found.
pub(crate) struct Runner<L: Logic> {
    memo: L::Memo,
    pub notes: Notes<L>,
    /// How many conclusions were new, unless it ran with [`Detail::Quiet`].
    pub uses: u32,
    /// Whether it asked for [`Step::since`].
    pub looked_back: bool,
}

impl<L: Logic> Runner<L> {
    pub fn new() -> Self {
        let notes = Notes {
            findings: Vec::new(),
            sought: Vec::new(),
            sizes: None,
            is_settled: true,
            is_hasty: false,
        };
        Self { memo: L::Memo::default(), notes, uses: 0, looked_back: false }
    }

    /// Runs a rule on `now`, and adds what it concludes to `next`.
    #[inline]
    pub fn run(
        &mut self,
        logic: &L,
        call: Call<'_, L>,
        now: &L::State,
        since: Option<&L::State>,
        next: &mut L::State,
    ) -> Learned {
        let Some(rule) = call.ladder.rungs[call.rung].rule else { return Learned::Known };
        self.notes.sizes = None;
        let mut step = Step {
            memo: &mut self.memo,
            logic,
            now,
            next,
            since: since.filter(|_| L::TRACKS_CHANGES),
            looked_back: Cell::new(false),
            most: call.most,
            easy: if call.follows { &call.ladder.easy } else { &[] },
            detail: call.detail,
            outcome: Learned::Known,
            uses: 0,
            notes: &mut self.notes,
        };
        (rule.apply)(logic, now, &mut step);
        (self.uses, self.looked_back) = (step.uses, step.looked_back.get());
        step.outcome
    }

    /// The conclusions of a rule that give all the `sought` facts. The call must ask for them to be listed.
    #[inline(never)]
    pub fn findings(
        &mut self,
        logic: &L,
        call: Call<'_, L>,
        state: &L::State,
        sought: &[L::Fact],
    ) -> Vec<Finding> {
        self.notes.sought.extend(sought);
        self.run(logic, call, state, None, &mut state.clone());
        self.notes.sought.clear();
        std::mem::take(&mut self.notes.findings)
    }

    /// The size of the smallest new argument in the last run that was not quiet.
    pub fn smallest(&self) -> usize {
        self.notes.sizes.map_or(1, |(least, _)| least)
    }

    /// The size of the largest.
    #[inline]
    pub fn largest(&self) -> usize {
        self.notes.sizes.map_or(1, |(_, most)| most)
    }
}
