//! Where a rule reports what it sees. One path serves carving, grading and explaining: a reason is
//! a closure, which runs only when the fact is new and somebody will read it.

use super::finding::{Facts, Finding};
use super::{Genre, Learned, Logic, Rule, Why, width};
use crate::grid::Cells;

/// How much of a rule's work is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// Only the new state.
    Quiet,
    /// Also how many conclusions were new, and their sizes.
    Counted,
    /// Also each conclusion.
    Listed,
    /// Also its reason.
    Told,
}

/// Adds facts to a state.
#[inline(never)]
pub(crate) fn learn_all<L: Logic>(logic: &L, state: &mut L::State, facts: &[L::Fact]) -> Learned {
    facts.iter().fold(Learned::Known, |so_far, &fact| match so_far {
        Learned::Clash => so_far,
        _ => so_far.max(logic.learn(state, fact)),
    })
}

/// Whether a state has all the facts.
pub(crate) fn knows<L: Logic>(logic: &L, state: &L::State, facts: &[L::Fact]) -> bool {
    learn_all(logic, &mut state.clone(), facts) == Learned::Known
}

/// What passes between the engine and a rule's run, besides the state.
pub(crate) struct Notes<L: Logic> {
    /// The conclusions, from [`Detail::Listed`] up.
    pub findings: Vec<Finding>,
    /// Only conclusions that give all these facts are listed.
    pub sought: Vec<L::Fact>,
    /// The least and the greatest size of a new pattern or argument by cases, from [`Detail::Counted`] up.
    pub sizes: Option<(usize, usize)>,
    /// Whether the easy rules have nothing left to give in the state.
    pub is_settled: bool,
    /// See [`Step::is_hasty`].
    pub is_hasty: bool,
}

/// One run of one rule. Conclusions go to a copy of the state, so the rule sees the whole board as
/// it was and applies everywhere at once: no scan order can reach a grade.
pub struct Step<'a, L: Logic> {
    /// The rules' scratch space.
    pub memo: &'a mut L::Memo,
    pub(crate) logic: &'a L,
    pub(crate) now: &'a L::State,
    pub(crate) next: &'a mut L::State,
    pub(crate) since: Option<&'a L::State>,
    /// Whether the rule has asked for `since`. One that never does is spared the copy.
    pub(crate) looked_back: std::cell::Cell<bool>,
    pub(crate) most: usize,
    /// The rules with which a case may be followed.
    pub(crate) easy: &'a [&'static Rule<L>],
    pub(crate) detail: Detail,
    pub(crate) outcome: Learned,
    pub(crate) uses: u32,
    pub(crate) notes: &'a mut Notes<L>,
}

impl<'a, L: Logic> Step<'a, L> {
    pub(super) const EXPLAINS: bool = width::explains(<L::Puzzle as Genre>::WIDTHS, L::WIDTH);

    /// Concludes a fact. It may be known already, wholly or in part.
    #[inline(always)]
    pub fn conclude(&mut self, fact: L::Fact, why: impl FnOnce() -> Why) {
        let learned = self.logic.learn(self.next, fact);
        self.outcome = self.outcome.max(learned);
        self.uses += u32::from(learned == Learned::New);
        if self.detail >= Detail::Listed {
            self.list(&[fact], 1, why);
        }
    }

    /// Concludes a fact from a pattern of `size` cells, lines or links, such as a pair or a fish.
    /// It is ignored if that is more than [`Self::most`].
    #[inline]
    pub fn pattern(&mut self, size: usize, fact: L::Fact, why: impl FnOnce() -> Why) {
        if size <= self.most && self.take(&[fact], size) && self.detail >= Detail::Listed {
            self.list(&[fact], size, why);
        }
    }

    /// Reports that a pattern of `size` cells, lines or links makes the state impossible.
    #[inline]
    pub fn pattern_clash(&mut self, size: usize, why: impl FnOnce() -> Why) {
        if size <= self.most && self.take(&[], size) && self.detail >= Detail::Listed {
            self.list(&[], size, why);
        }
    }

    /// Concludes `fact` of each of `subjects`, with a reason for each cell's index. The fact of a set
    /// must be the sum of its cells' facts; then carving takes them all in one operation.
    #[inline(always)]
    pub fn each<const N: usize>(
        &mut self,
        subjects: Cells<N>,
        fact: impl Fn(Cells<N>) -> L::Fact,
        why: impl Fn(usize) -> Why,
    ) {
        if self.detail == Detail::Quiet {
            self.outcome = self.outcome.max(self.logic.learn(self.next, fact(subjects)));
        } else if !knows(self.logic, self.now, &[fact(subjects)]) {
            for index in subjects {
                self.conclude(fact(Cells::one(index)), || why(index));
            }
        }
    }

    /// Concludes `fact` of the cells that `find` gives for each item, which are mostly none. Carving
    /// takes them all in one operation, so a `find` without branches makes a rule without any.
    #[inline(always)]
    pub fn gather<T: Copy, const N: usize>(
        &mut self,
        items: impl Iterator<Item = T> + Clone,
        find: impl Fn(T) -> Cells<N>,
        fact: impl Fn(Cells<N>) -> L::Fact,
        why: impl Fn(T) -> Why,
    ) {
        if self.detail == Detail::Quiet {
            let all = items.fold(Cells::NONE, |all, item| all | find(item));
            self.outcome = self.outcome.max(self.logic.learn(self.next, fact(all)));
        } else {
            let finds = items.map(|item| (item, find(item))).filter(|(_, cells)| cells.any());
            finds.for_each(|(item, cells)| self.conclude(fact(cells), || why(item)));
        }
    }

    /// Reports that the state is impossible, as inside a what-if it may be.
    #[inline(always)]
    pub fn clash(&mut self, why: impl FnOnce() -> Why) {
        self.outcome = Learned::Clash;
        if self.detail >= Detail::Listed {
            self.list(&[], 1, why);
        }
    }

    /// The size of the largest argument that this run may use. A rule need not search beyond it.
    /// It is `usize::MAX` under a rule set of format 1, which bounds no step.
    #[inline(always)]
    pub fn most(&self) -> usize {
        self.most
    }

    /// Whether nobody counts or reads the conclusions, so that a rule may merge them.
    #[inline(always)]
    pub fn is_quiet(&self) -> bool {
        self.detail == Detail::Quiet
    }

    /// Whether a rule may pass over what only a distant change allows. That is so in the local repair
    /// and carving of a giant, and never where a grade rests on it.
    #[inline(always)]
    pub fn is_hasty(&self) -> bool {
        self.notes.is_hasty
    }

    /// An earlier state, under the same clues, from which this rule has drawn all that it can.
    /// What rests only on parts that are the same there may be skipped. It is always `None`
    /// without [`Logic::TRACKS_CHANGES`]. It may also come from [`Logic::focus_on_change`].
    #[inline(always)]
    pub fn since(&self) -> Option<&'a L::State> {
        self.looked_back.set(true);
        self.since
    }

    /// Takes in the conclusion of an argument of some size. Says whether it is news that somebody counts.
    #[inline(never)]
    pub(super) fn take(&mut self, facts: &[L::Fact], size: usize) -> bool {
        let learned =
            if facts.is_empty() { Learned::Clash } else { learn_all(self.logic, self.next, facts) };
        self.outcome = self.outcome.max(learned);
        self.uses += u32::from(learned == Learned::New);
        let is_news =
            !self.is_quiet() && (learned != Learned::Known || !knows(self.logic, self.now, facts));
        if is_news {
            let (least, most) = self.notes.sizes.unwrap_or((size, size));
            self.notes.sizes = Some((least.min(size), most.max(size)));
        }
        is_news
    }

    /// Lists a conclusion if it is wanted, and gives it back if its reason is wanted too.
    #[inline(always)]
    pub(super) fn list(
        &mut self,
        facts: &[L::Fact],
        size: usize,
        why: impl FnOnce() -> Why,
    ) -> Option<&mut Finding> {
        #[cold]
        #[inline(never)]
        fn give(finding: &mut Finding, why: impl FnOnce() -> Why) {
            finding.why = why();
        }
        let finding = self.push(facts, size)?;
        if Self::EXPLAINS {
            give(finding, why);
        }
        Some(finding)
    }

    /// Apart from `list`, which is compiled once for every reason.
    #[cold]
    #[inline(never)]
    fn push(&mut self, facts: &[L::Fact], size: usize) -> Option<&mut Finding> {
        let mut after = self.now.clone();
        let is_wanted = match learn_all(self.logic, &mut after, facts) {
            Learned::Known => facts.is_empty(),
            Learned::New => knows(self.logic, &after, &self.notes.sought),
            Learned::Clash => true,
        };
        is_wanted.then(|| {
            self.notes.findings.push(Finding::new(Facts::new::<L>(facts), size, Why::default()))
        })?;
        self.notes.findings.last_mut().filter(|_| self.detail == Detail::Told)
    }
}
