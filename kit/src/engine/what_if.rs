//! The one rule that every genre shares: assume something, and follow it a bounded way.
//!
//! A round applies each followed rule to the state at the round's start. Bounding rounds, rather
//! than steps in scan order, keeps the rule monotone and blind to orientation.

use super::deduce::Solver;
use super::ladder::{Ladder, Reach};
use super::runner::Call;
use super::step::Detail;
use super::{Learned, Logic};

/// With how many harmless assumptions a new one is compared.
const HARMLESS: usize = 8;

/// The what-ifs that a solver would pick: those with the easiest links, then the shortest, then the most fruitful.
pub(super) struct Picked<L: Logic> {
    /// Each assumption with its denial. There are several only in a tie.
    pub best: Vec<(L::Fact, L::Fact)>,
    pub rounds: u32,
    /// Which of the ladder's reaches they follow.
    pub reach: usize,
    /// How many assumptions fail in that many rounds.
    pub offered: usize,
}

impl<L: Logic> Solver<L> {
    /// The round in which `assumption` meets a contradiction, if it does within `most`.
    /// The followed rules must be spent in `state`.
    fn refute(
        &mut self,
        logic: &L,
        (ladder, reach): (&Ladder<L>, &Reach),
        state: &L::State,
        assumption: L::Fact,
        most: u32,
    ) -> Option<u32> {
        let is_true =
            |answer: &L::State| logic.learn(&mut answer.clone(), assumption) == Learned::Known;
        if self.answer.iter().chain(self.harmless.iter().rev().take(HARMLESS)).any(is_true) {
            return None;
        }
        let mut next = state.clone();
        if logic.learn(&mut next, assumption) == Learned::Clash {
            return Some(1);
        }
        let (mut now, mut before) = (next.clone(), L::TRACKS_CHANGES.then(|| state.clone()));
        for round in 1..=most {
            let mut progress = false;
            for &rung in &reach.round {
                let call = Call::new(ladder, rung, Detail::Quiet).in_chain();
                match self.runner.run(logic, call, &now, before.as_ref(), &mut next) {
                    Learned::Clash => return Some(round),
                    learned => progress |= learned == Learned::New,
                }
            }
            if !progress {
                // Whatever holds here leads no further, so it cannot fail either.
                self.harmless.push(next);
                break;
            }
            if let Some(before) = &mut before {
                before.clone_from(&now);
            }
            now.clone_from(&next);
        }
        None
    }

    /// Denies the first assumption that fails, scanning on from the last one that did.
    pub(super) fn any_what_if(
        &mut self,
        logic: &L,
        ladder: &Ladder<L>,
        state: &L::State,
        next: &mut L::State,
    ) -> Learned {
        let found = self.by_lists(logic, ladder, state, |solver| {
            let count = solver.assumptions.len();
            solver.harmless.clear();
            let start = solver.cursor.min(count);
            (start..count).chain(0..start).find_map(|at| {
                let (assumption, denial) = solver.assumptions[at];
                solver.refute(logic, (ladder, ladder.reach()), state, assumption, ladder.rounds)?;
                solver.cursor = at;
                Some(logic.learn(next, denial)).filter(|&learned| learned != Learned::Known)
            })
        });
        found.unwrap_or(Learned::Known)
    }

    /// Lets `scan` look through the assumptions, and if it finds nothing, through the long shots.
    fn by_lists<T>(
        &mut self,
        logic: &L,
        ladder: &Ladder<L>,
        state: &L::State,
        mut scan: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<T> {
        [L::assumptions, L::long_shots][..=usize::from(ladder.long_shots)].iter().find_map(|list| {
            self.assumptions.clear();
            list(logic, state, &mut self.assumptions);
            scan(self)
        })
    }

    /// Picks by measures that a turn of the grid cannot change.
    pub(super) fn best_what_ifs(
        &mut self,
        logic: &L,
        ladder: &Ladder<L>,
        state: &L::State,
    ) -> Option<Picked<L>> {
        self.by_lists(logic, ladder, state, |solver| {
            (0..ladder.reaches.len())
                .find_map(|reach| solver.best_listed(logic, ladder, reach, state))
        })
    }

    fn best_listed(
        &mut self,
        logic: &L,
        ladder: &Ladder<L>,
        reach: usize,
        state: &L::State,
    ) -> Option<Picked<L>> {
        let (mut failed, mut rounds) = (Vec::new(), ladder.rounds);
        self.harmless.clear();
        for at in 0..self.assumptions.len() {
            let (assumption, denial) = self.assumptions[at];
            let Some(taken) =
                self.refute(logic, (ladder, &ladder.reaches[reach]), state, assumption, rounds)
            else {
                continue;
            };
            if logic.learn(&mut state.clone(), denial) != Learned::Known {
                if taken < std::mem::replace(&mut rounds, taken) {
                    failed.clear();
                }
                failed.push((assumption, denial));
            }
        }
        let left_by = |&(_, denial): &(L::Fact, L::Fact)| {
            let mut after = state.clone();
            logic.learn(&mut after, denial);
            self.follow(logic, (ladder, &ladder.followed_route), &mut after, |state| {
                logic.open(state) == 0
            });
            logic.open(&after)
        };
        let left: Vec<_> = failed.iter().map(left_by).collect();
        self.forget();
        let least = *left.iter().min()?;
        let best = failed.iter().zip(&left).filter(|(_, left)| **left == least);
        Some(Picked {
            best: best.map(|(pair, _)| *pair).collect(),
            rounds,
            reach,
            offered: failed.len(),
        })
    }
}
