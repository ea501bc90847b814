//! Where a rule reports what it sees. One path serves carving, grading and explaining: a reason is
//! a closure, which runs only when the fact is new and somebody will read it.

use super::{Learned, Logic};
use crate::grid::{Cell, Cells, Spot};

/// The reason for a conclusion, in words and in places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Why {
    pub(crate) text: String,
    pub(crate) clues: Vec<Spot>,
    pub(crate) cells: Vec<Cell>,
}

impl Why {
    /// A sentence that a reader can follow with the grid in hand, conclusion included.
    /// The engine adds the capital and the full stop.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds to the sentence.
    pub fn then(mut self, text: impl AsRef<str>) -> Self {
        self.text += text.as_ref();
        self
    }

    /// Adds a clue on which it rests.
    pub fn clue(self, spot: impl Into<Spot>) -> Self {
        self.clues([spot])
    }

    /// Adds clues on which it rests.
    pub fn clues<S: Into<Spot>>(mut self, spots: impl IntoIterator<Item = S>) -> Self {
        self.clues.extend(spots.into_iter().map(Into::into));
        self
    }

    /// Adds the cells that the reader should look at.
    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Joins things for a sentence: "R1C1, R1C2 and R1C4".
    pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
            _ => items.concat(),
        }
    }

    /// Says something of one or several things: "R1C1 is water", "R1C1 and R1C2 are water".
    pub fn are(items: impl IntoIterator<Item = impl ToString>, what: &str) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        format!("{} {} {what}", Self::list(&items), if items.len() == 1 { "is" } else { "are" })
    }

    /// Counts things for a sentence: "1 segment", "3 segments".
    pub fn count(number: impl Into<usize>, noun: &str) -> String {
        let number = number.into();
        format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
    }
}

/// How much of a rule's work is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only the new state.
    Quiet,
    /// Also how many conclusions were new.
    Counted,
    /// Also each conclusion with its reason.
    Told,
}

/// A conclusion with its reason. Without a fact, it is a contradiction.
pub(crate) struct Finding<L: Logic> {
    pub fact: Option<L::Fact>,
    pub why: Why,
}

/// One run of one rule. Conclusions go to a copy of the state, so the rule sees the whole board as
/// it was and applies everywhere at once: no scan order can reach a grade.
pub struct Step<'a, L: Logic> {
    /// The rules' scratch space.
    pub memo: &'a mut L::Memo,
    pub(crate) logic: &'a L,
    pub(crate) now: &'a L::State,
    pub(crate) next: &'a mut L::State,
    /// With whether the rule has asked for it. One that never does is spared the copy.
    pub(crate) since: (Option<&'a L::State>, std::cell::Cell<bool>),
    pub(crate) detail: Detail,
    pub(crate) outcome: Learned,
    pub(crate) uses: u32,
    pub(crate) findings: &'a mut Vec<Finding<L>>,
}

impl<'a, L: Logic> Step<'a, L> {
    const EXPLAINS: bool = super::width::explains(<L::Puzzle as super::Genre>::WIDTHS, L::WIDTH);

    /// Concludes a fact. It may be known already, wholly or in part.
    #[inline(always)]
    pub fn conclude(&mut self, fact: L::Fact, why: impl FnOnce() -> Why) {
        let learned = self.logic.learn(self.next, fact);
        self.outcome = self.outcome.max(learned);
        self.uses += u32::from(learned == Learned::New);
        if Self::EXPLAINS && self.detail == Detail::Told {
            self.tell(Some(fact), why);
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
        } else if self.is_news(fact(subjects)) {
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
        let all = items.clone().fold(Cells::NONE, |all, item| all | find(item));
        if self.detail == Detail::Quiet {
            self.outcome = self.outcome.max(self.logic.learn(self.next, fact(all)));
        } else if all.any() {
            items.for_each(|item| self.conclude(fact(find(item)), || why(item)));
        }
    }

    /// Reports that the state is impossible, as inside a what-if it may be.
    #[inline(always)]
    pub fn clash(&mut self, why: impl FnOnce() -> Why) {
        self.outcome = Learned::Clash;
        if Self::EXPLAINS && self.detail == Detail::Told {
            self.tell(None, why);
        }
    }

    /// Whether nobody counts or reads the conclusions, so that a rule may merge them.
    #[inline(always)]
    pub fn is_quiet(&self) -> bool {
        self.detail == Detail::Quiet
    }

    /// An earlier state, under the same clues, from which this rule has drawn all that it can.
    /// What rests only on parts that are the same there may be skipped. It is always `None`
    /// without [`Logic::TRACKS_CHANGES`].
    #[inline(always)]
    pub fn since(&self) -> Option<&'a L::State> {
        self.since.1.set(true);
        self.since.0
    }

    #[inline(always)]
    fn is_news(&self, fact: L::Fact) -> bool {
        self.logic.learn(&mut self.now.clone(), fact) != Learned::Known
    }

    #[cold]
    #[inline(never)]
    fn tell(&mut self, fact: Option<L::Fact>, why: impl FnOnce() -> Why) {
        if self.is_worth_telling(fact) {
            self.findings.push(Finding { fact, why: why() });
        }
    }

    /// Apart from `tell`, which is compiled once for every reason.
    #[inline(never)]
    fn is_worth_telling(&self, fact: Option<L::Fact>) -> bool {
        fact.is_none_or(|fact| self.is_news(fact))
    }
}
