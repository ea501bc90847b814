//! Runs rules until they give no more.

use super::ladder::{Ladder, Route};
use super::runner::{Call, Runner};
use super::step::Detail;
use super::{Learned, Logic, Rule};

/// How a solve ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    Stuck,
    Clash,
}

/// The working memory of solves, reused so that they allocate nothing.
pub(crate) struct Solver<L: Logic> {
    pub runner: Runner<L>,
    /// By rung, the state in which it last ran.
    seen: Vec<Option<L::State>>,
    pub(super) assumptions: Vec<(L::Fact, L::Fact)>,
    /// Where the last scan of assumptions found one that failed.
    pub(super) cursor: usize,
    /// A state in which the puzzle at hand was solved. What holds there no what-if can refute.
    pub(super) answer: Option<L::State>,
    /// Where assumptions of the present scan came to rest without a contradiction.
    pub(super) harmless: Vec<L::State>,
    /// For the next solve only: a state that the rules take themselves to have seen.
    pub(super) focus: Option<L::State>,
    /// By tier, how often a rule gave something in the last [`Self::settle`].
    pub(super) moves: [u32; 5],
}

impl<L: Logic> Solver<L> {
    pub fn new() -> Self {
        let seen = if L::TRACKS_CHANGES { vec![None; L::RULES.len() + 1] } else { Vec::new() };
        let runner = Runner::new();
        Self {
            runner,
            seen,
            assumptions: Vec::new(),
            cursor: 0,
            answer: None,
            harmless: Vec::new(),
            focus: None,
            moves: [0; 5],
        }
    }

    /// Forgets where rules last ran. Every solve starts with this.
    pub(super) fn forget(&mut self) {
        let focus = self.focus.take();
        self.seen.iter_mut().for_each(|seen| seen.clone_from(&focus));
    }

    /// Runs a rule, sparing it what it has seen in this solve.
    #[inline]
    pub(super) fn run_rung(
        &mut self,
        logic: &L,
        call: Call<'_, L>,
        now: &L::State,
        next: &mut L::State,
    ) -> Learned {
        if !L::TRACKS_CHANGES {
            return self.runner.run(logic, call, now, None, next);
        }
        let learned = self.runner.run(logic, call, now, self.seen[call.rung].as_ref(), next);
        // Of arguments that differ in size, grading takes only the smallest, and the rest are still to come.
        if self.runner.looked_back && call.is_whole() && self.runner.largest() == 1 {
            self.seen[call.rung] = Some(now.clone());
        }
        learned
    }

    /// Applies rules until `done` holds or none gives more. Rules are monotone, so the order is free.
    pub fn settle(
        &mut self,
        logic: &L,
        ladder: &Ladder<L>,
        state: &mut L::State,
        done: impl Fn(&L::State) -> bool,
    ) -> Outcome {
        self.follow(logic, (ladder, &ladder.route), state, done)
    }

    /// The same along one of the ladder's routes.
    pub(super) fn follow(
        &mut self,
        logic: &L,
        (ladder, route): (&Ladder<L>, &Route),
        state: &mut L::State,
        done: impl Fn(&L::State) -> bool,
    ) -> Outcome {
        self.moves = [0; 5];
        self.forget();
        if done(state) {
            return Outcome::Done;
        }
        let mut next = state.clone();
        let (mut at, mut idle) = (0, 0);
        while let Some(&place) = route.rungs.get(at) {
            let rung = &ladder.rungs[place];
            let is_shortcut = route.shortcut == Some(place);
            let learned = match rung.rule {
                Some(&Rule { shortcut: Some((_, run_dry)), .. }) if is_shortcut => {
                    run_dry(logic, &mut next, &done)
                }
                Some(_) => {
                    self.run_rung(logic, Call::new(ladder, place, Detail::Quiet), state, &mut next)
                }
                None => self.any_what_if(logic, ladder, state, &mut next),
            };
            match learned {
                Learned::Clash => return Outcome::Clash,
                Learned::Known => idle += 1,
                Learned::New => {
                    self.moves[rung.entry.tier as usize] += 1;
                    state.clone_from(&next);
                    if done(state) {
                        return Outcome::Done;
                    }
                    // A shortcut leaves nothing for its own next turn.
                    idle = usize::from(is_shortcut);
                }
            }
            (at, idle) = match idle < route.rotating {
                _ if at < route.opening => (at + 1, 0),
                true if at + 1 < route.opening + route.rotating => (at + 1, idle),
                true => (route.opening, idle),
                false => (route.opening + idle, idle),
            };
        }
        Outcome::Stuck
    }

    /// Applies rules until the board is full or none gives more.
    pub fn finish(&mut self, logic: &L, ladder: &Ladder<L>, state: &mut L::State) -> Outcome {
        self.settle(logic, ladder, state, |state| logic.open(state) == 0)
    }

    /// Applies rules even to a full board, and says whether they met no contradiction.
    pub fn exhaust(&mut self, logic: &L, ladder: &Ladder<L>, state: &mut L::State) -> bool {
        self.settle(logic, ladder, state, |_| false) != Outcome::Clash
    }

    /// Whether the rules finish the puzzle from its clues.
    pub fn solves(&mut self, logic: &L, ladder: &Ladder<L>) -> bool {
        self.finish(logic, ladder, &mut logic.start()) == Outcome::Done
    }
}
