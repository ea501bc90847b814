//! The one argument by cases. A rule offers ways that cover all the possibilities of some subject; the
//! engine counts them, drops those that fail, and concludes what the rest agree on.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};

use super::finding::{Facts, Way};
use super::step::{Detail, learn_all};
use super::{Learned, Logic, Step, Why};

/// A solver's state that can be compared with another, as an argument by cases must.
pub trait Knowledge: Clone {
    /// The genre's [`Logic::Fact`].
    type Fact;

    /// Forgets all that `other` does not know too.
    fn keep_common(&mut self, other: &Self);

    /// Gives the facts that this state knows and `before` did not, as few as may be.
    fn gains(&self, before: &Self, each: &mut dyn FnMut(Self::Fact));

    /// Whether there is any such fact. Override it only for speed.
    fn exceeds(&self, before: &Self) -> bool {
        let mut any = false;
        self.gains(before, &mut |_| any = true);
        any
    }
}

/// The ways that a rule offers in [`Step::by_cases`]. Put `?` after each: the engine breaks off once
/// there are too many, or once they have nothing in common.
pub struct Cases<'a, L: Logic> {
    /// The rules' scratch space.
    pub memo: &'a mut L::Memo,
    logic: &'a L,
    now: &'a L::State,
    most: usize,
    may_follow: bool,
    count: usize,
    /// What all the ways that hold have in common so far.
    common: Option<L::State>,
    /// The ways that are still to be followed, each with its place in `told` and its rounds.
    waiting: Vec<(L::State, usize, u32)>,
    /// Every way, if the argument is to be told.
    told: Option<Vec<Way>>,
}

/// A rule's list of ways.
type Offer<'a, L> = dyn FnMut(&mut Cases<'_, L>) -> ControlFlow<()> + 'a;

impl<L: Logic<State: Knowledge<Fact = <L as Logic>::Fact>>> Cases<'_, L> {
    /// Offers a way. The first fact names it, and the others are what plainly goes with that.
    /// A way that contradicts what is known is no case at all.
    #[inline]
    pub fn holds(&mut self, facts: impl AsRef<[L::Fact]>) -> ControlFlow<()> {
        self.offer(facts.as_ref(), 0)
    }

    /// Offers a way that the engine follows with the easy rules for a round or two. It fails if they
    /// meet a contradiction, and else gains what they give. Inside a what-if it is not followed.
    #[inline]
    pub fn follow(&mut self, facts: impl AsRef<[L::Fact]>, rounds: u32) -> ControlFlow<()> {
        self.offer(facts.as_ref(), if self.may_follow { rounds } else { 0 })
    }

    /// Offers as one case all the ways in which `fact` holds. The ways that follow must all fail.
    pub(super) fn claim(&mut self, fact: L::Fact) -> ControlFlow<()> {
        self.holds([fact])?;
        self.told.iter_mut().flatten().for_each(|way| way.is_claim = true);
        Continue(())
    }

    /// Offers a way that is impossible, for a reason that takes a sentence.
    #[inline]
    pub fn fails(
        &mut self,
        facts: impl AsRef<[L::Fact]>,
        why: impl FnOnce() -> Why,
    ) -> ControlFlow<()> {
        if Step::<L>::EXPLAINS
            && let Some(told) = &mut self.told
        {
            let facts = Facts::new::<L>(facts.as_ref());
            told.push(Way { facts, rounds: 0, fault: Some(why()), fails: true, is_claim: false });
        }
        self.count_one()
    }

    /// Whether a way that includes `begun` could change the outcome. Under a bound every way counts, so
    /// this is false only where there is none, and `begun` has all that the ways so far agree on.
    #[inline]
    pub fn could_matter(&self, begun: &L::State) -> bool {
        self.most < usize::MAX
            || self.told.is_some()
            || self.common.as_ref().is_none_or(|common| common.exceeds(begun))
    }

    #[inline]
    fn count_one(&mut self) -> ControlFlow<()> {
        self.count += 1;
        if self.count > self.most { Break(()) } else { Continue(()) }
    }

    #[inline]
    fn offer(&mut self, facts: &[L::Fact], rounds: u32) -> ControlFlow<()> {
        let mut state = self.now.clone();
        if facts.iter().any(|&fact| self.logic.learn(&mut state, fact) == Learned::Clash) {
            return Continue(());
        }
        if let Some(told) = &mut self.told {
            told.push(Way {
                facts: Facts::new::<L>(facts),
                rounds,
                fault: None,
                fails: false,
                is_claim: false,
            });
        }
        self.count_one()?;
        if rounds == 0 {
            return self.agree(state);
        }
        self.waiting.push((state, self.count - 1, rounds));
        Continue(())
    }

    #[inline]
    fn agree(&mut self, state: L::State) -> ControlFlow<()> {
        let common = match &mut self.common {
            Some(common) => {
                common.keep_common(&state);
                common
            }
            none => none.insert(state),
        };
        if common.exceeds(self.now) { Continue(()) } else { Break(()) }
    }
}

/// An argument by cases that concludes something.
struct Argument<L: Logic> {
    /// Empty if every way fails.
    facts: Vec<L::Fact>,
    size: usize,
    ways: Option<Vec<Way>>,
}

impl<L: Logic<State: Knowledge<Fact = <L as Logic>::Fact>>> Step<'_, L> {
    /// Argues by cases. `subject` opens the sentence: "the 3 at R2C4 needs 2 more cells". `offer` lists
    /// every way that does not break a printed rule outright, and may be called twice.
    ///
    /// What all the ways that hold agree on is concluded, or a contradiction if none holds. With more
    /// ways than [`Self::most`], nothing is.
    #[inline]
    pub fn by_cases(
        &mut self,
        subject: impl FnOnce() -> Why,
        mut offer: impl FnMut(&mut Cases<'_, L>) -> ControlFlow<()>,
    ) {
        let Some(Argument { facts, size, .. }) = self.argue(&mut offer, false) else { return };
        if self.take(&facts, size)
            && self.detail >= Detail::Listed
            && self.list(&facts, size, subject).is_some()
        {
            self.tell_ways(&mut offer);
        }
    }

    /// [`Self::by_cases`] for a rule that has a quicker way to the same outcome: that there are `count`
    /// ways, and that they agree on `conclusion`, which is empty if none holds. `offer` then runs only
    /// for a reader.
    #[inline]
    pub fn by_counted_cases(
        &mut self,
        (count, conclusion): (usize, &[L::Fact]),
        subject: impl FnOnce() -> Why,
        offer: impl FnMut(&mut Cases<'_, L>) -> ControlFlow<()>,
    ) {
        if self.detail >= Detail::Listed {
            self.by_cases(subject, offer);
        } else if count <= self.most {
            self.take(conclusion, count.max(1));
        }
    }

    #[cold]
    fn tell_ways(&mut self, offer: &mut Offer<'_, L>) {
        let ways = self.argue(offer, true).and_then(|argument| argument.ways);
        if let Some((finding, ways)) = self.notes.findings.last_mut().zip(ways) {
            (finding.size, finding.ways) = (ways.len().max(1), Some(ways));
        }
    }

    #[inline(never)]
    fn argue(&mut self, offer: &mut Offer<'_, L>, tells: bool) -> Option<Argument<L>> {
        let (logic, now) = (self.logic, self.now);
        let mut cases = Cases {
            memo: self.memo,
            logic,
            now,
            most: self.most,
            may_follow: !self.easy.is_empty(),
            count: 0,
            common: None,
            waiting: Vec::new(),
            told: tells.then(Vec::new),
        };
        offer(&mut cases).continue_value()?;
        for (mut state, place, rounds) in std::mem::take(&mut cases.waiting) {
            let mut before = self.notes.is_settled.then(|| now.clone());
            let mut outcome = Learned::New;
            for _ in 0..rounds {
                let start = state.clone();
                let mut step = Step {
                    memo: cases.memo,
                    logic,
                    now: &start,
                    next: &mut state,
                    since: before.as_ref().filter(|_| L::TRACKS_CHANGES),
                    looked_back: Cell::new(false),
                    most: 1,
                    easy: &[],
                    detail: Detail::Quiet,
                    outcome: Learned::Known,
                    uses: 0,
                    notes: self.notes,
                };
                for rule in self.easy {
                    if step.outcome != Learned::Clash {
                        (rule.apply)(logic, &start, &mut step);
                    }
                }
                (outcome, before) = (step.outcome, Some(start));
                if outcome != Learned::New {
                    break;
                }
            }
            match (outcome, &mut cases.told) {
                (Learned::Clash, Some(told)) => told[place].fails = true,
                (Learned::Clash, None) => {}
                _ => cases.agree(state).continue_value()?,
            }
        }
        let mut facts = Vec::new();
        if let Some(common) = &cases.common {
            common.gains(now, &mut |fact| facts.push(fact));
            debug_assert!(learn_all(logic, &mut now.clone(), &facts) == Learned::New);
        }
        Some(Argument { facts, size: cases.count.max(1), ways: cases.told })
    }
}
