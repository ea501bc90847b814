//! Takes away each clue that the rules can give back.
//!
//! Trying a hundred clues one by one would cost a hundred solves. Instead one solve sweeps through the
//! list, and shows a clue only where the rules stick without it: all the others have come back before
//! they were wanted, and go at once. Each of the few that were shown is then left out in turn, from
//! the state that the solve had reached before it, and the solve stops as soon as the clue returns.

use super::climb::Climb;
use super::deduce::{Outcome, Solver};
use super::grade::MOST_FIENDISH;
use super::ladder::Ladder;
use super::{Count, Genre, Learned, Limits, Logic, Verdict, count};

/// In local work, how far from a hidden clue the rules look for a way to give it back.
const MARGIN: usize = 3;
/// And how many cells they may decide before they give up.
const LONGEST_WAY_BACK: u32 = 100;

/// Carves puzzles, keeping its working memory from one to the next.
pub(super) struct Carver<L: Logic> {
    /// The state before each kept clue was shown.
    before: Vec<L::State>,
    /// See [`Plan::is_local`](super::Plan::is_local).
    pub is_local: bool,
}

impl<L: Logic> Carver<L> {
    pub fn new() -> Self {
        Self { before: Vec::with_capacity(16), is_local: false }
    }

    /// Leaves shown, and in `clues`, a set from which none can go. Earlier clues are kept in
    /// preference to later ones. Gives `false` if the rules cannot finish even with them all.
    ///
    /// The sweep uses the rules of `sweeping`. With fewer rules it shows more clues, which pruning then
    /// drops, so the outcome is the same.
    pub fn carve(
        &mut self,
        solver: &mut Solver<L>,
        logic: &mut L,
        [sweeping, ladder]: [&Ladder<L>; 2],
        clues: &mut Vec<L::Clue>,
    ) -> bool {
        clues.iter().for_each(|&clue| logic.hide(clue));
        self.before.clear();
        (solver.answer, solver.runner.notes.is_hasty) = (None, self.is_local);
        solver.answer = self.sweep(solver, logic, sweeping, clues);
        clues.truncate(self.before.len());
        let is_whole = sweeping.rungs.len() == ladder.rungs.len();
        if is_whole {
            // The last clue is needed, since the rules stuck with all the others.
            self.before.pop();
        }
        let finished = solver.answer.is_some() || (!is_whole && solver.solves(logic, ladder));
        if finished {
            self.prune(solver, logic, ladder, clues);
        }
        solver.runner.notes.is_hasty = false;
        finished
    }

    /// Shows clues until the rules finish, and moves those to the front of the list. Gives the solved state.
    fn sweep(
        &mut self,
        solver: &mut Solver<L>,
        logic: &mut L,
        ladder: &Ladder<L>,
        clues: &mut [L::Clue],
    ) -> Option<L::State> {
        let mut state = logic.start();
        let mut outcome = solver.finish(logic, ladder, &mut state);
        for at in 0..clues.len() {
            let clue = clues[at];
            if outcome != Outcome::Stuck {
                break;
            }
            if logic.has_come_back(&state, clue) {
                continue;
            }
            logic.show(clue);
            clues[self.before.len()] = clue;
            self.before.push(state.clone());
            give(logic, &mut state, clue).then_some(())?;
            solver.focus = logic.focus_on_change(&state, 0);
            outcome = solver.finish(logic, ladder, &mut state);
        }
        if self.is_local && outcome == Outcome::Stuck {
            outcome = solver.finish(logic, ladder, &mut state);
        }
        (outcome == Outcome::Done).then_some(state)
    }

    /// Drops each swept clue that the others give back, the latest first.
    fn prune(
        &mut self,
        solver: &mut Solver<L>,
        logic: &mut L,
        ladder: &Ladder<L>,
        clues: &mut Vec<L::Clue>,
    ) {
        while let Some(mut state) = self.before.pop() {
            let (at, clue) = (self.before.len(), clues[self.before.len()]);
            logic.hide(clue);
            clues[at + 1..].iter().for_each(|&later| _ = give(logic, &mut state, later));
            let is_spare = match self.is_local && !ladder.has_what_if() {
                true => comes_back_soon(solver, logic, ladder, state, clue),
                false => comes_back(solver, logic, ladder, state, clue),
            };
            if is_spare {
                clues.remove(at);
            } else {
                logic.show(clue);
            }
        }
    }
}

/// Takes further clues away, the latest first, for as long as the solve keeps within the bounds on
/// fiendish steps. Those bounds are not monotone, so each clue costs a whole grading.
pub(super) fn thin<L: Logic>(
    solver: &mut Solver<L>,
    logic: &mut L,
    ladder: &Ladder<L>,
    clues: &mut Vec<L::Clue>,
) {
    for at in (0..clues.len()).rev() {
        logic.hide(clues[at]);
        let grade = (!is_loose(logic)).then(|| {
            let mut state = logic.start();
            let mut climb = Climb::new(solver, logic, ladder, &mut state);
            climb.keeps_bounds = true;
            climb.run()
        });
        match grade.filter(|grade| grade.rating.is_some()) {
            Some(grade) => {
                clues.remove(at);
                if grade.fiendish_steps + 1 >= MOST_FIENDISH {
                    return;
                }
            }
            None => logic.show(clues[at]),
        }
    }
}

/// Puts `weaker` in the place of `clue` if the rules can then give the rest back.
pub(super) fn weaken<L: Logic>(
    solver: &mut Solver<L>,
    logic: &mut L,
    ladder: &Ladder<L>,
    [clue, weaker]: [L::Clue; 2],
) {
    logic.hide(clue);
    logic.show(weaker);
    if !comes_back(solver, logic, ladder, logic.start(), clue) {
        logic.hide(weaker);
        logic.show(clue);
    }
}

/// Whether the counter soon finds two solutions. No sound rule could then give a hidden clue back, and
/// what-ifs would take far longer to fail.
fn is_loose<L: Logic>(logic: &L) -> bool {
    quick_count(logic, 0).verdict() == Verdict::Several
}

/// A count that soon gives up, and keeps so many solutions.
pub(super) fn quick_count<L: Logic>(logic: &L, keep: usize) -> Count {
    let puzzle = logic.puzzle();
    count(&puzzle, Limits { budget: 8 * puzzle.size().area() as u64, keep, ..Limits::default() })
}

fn give<L: Logic>(logic: &L, state: &mut L::State, clue: L::Clue) -> bool {
    logic.given(clue).is_none_or(|fact| logic.learn(state, fact) != Learned::Clash)
}

fn comes_back<L: Logic>(
    solver: &mut Solver<L>,
    logic: &L,
    ladder: &Ladder<L>,
    mut state: L::State,
    clue: L::Clue,
) -> bool {
    let is_back = |state: &L::State| logic.has_come_back(state, clue);
    if ladder.has_what_if() {
        match solver.follow(logic, (ladder, &ladder.followed_route), &mut state, is_back) {
            Outcome::Stuck if !is_loose(logic) => {}
            outcome => return outcome == Outcome::Done,
        }
    }
    solver.settle(logic, ladder, &mut state, is_back) == Outcome::Done
}

fn comes_back_soon<L: Logic>(
    solver: &mut Solver<L>,
    logic: &L,
    ladder: &Ladder<L>,
    mut state: L::State,
    clue: L::Clue,
) -> bool {
    let far = logic.open(&state).saturating_sub(LONGEST_WAY_BACK);
    solver.focus = logic.focus_on_change(&state, MARGIN);
    solver.settle(logic, ladder, &mut state, |state| {
        logic.has_come_back(state, clue) || logic.open(state) < far
    });
    logic.has_come_back(&state, clue)
}
