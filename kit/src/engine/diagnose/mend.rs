//! Finds a few clues that leave a puzzle just one of its solutions, the *target*.
//!
//! Any other solution is a *rival*, and is ruled out by each clue that the target offers and it does
//! not. So clues are chosen against all the rivals met so far without any search. A count with those
//! clues then either proves the repair or brings new rivals.

use std::collections::HashSet;

use super::allowance::Allowance;
use super::loose::{ClueId, Loose};
use super::rivals::Rivals;
use crate::engine::{Count, Random, Verdict};
use crate::grid::{Cell, Grid, Solution};

/// How many solutions a count brings at a time.
const SAMPLE: usize = 16;
/// How many of the first solutions are tried as the target.
const TARGETS: usize = 6;
/// Where none of those can be singled out, random ones are tried up to so many steps for each cell.
const DRAWING_STEPS: u64 = 20;
/// A shorter repair is sought only until the whole search has taken so many steps.
const SHORTENING_STEPS: u64 = 20_000;

/// The fewest clues found that leave one solution, the `intended` one if there is such.
pub(super) fn fewest_clues(
    puzzle: &mut dyn Loose,
    intended: Option<&Solution>,
    budget: u64,
) -> Option<Vec<ClueId>> {
    let allowance = Allowance::new(puzzle.size(), budget);
    let mut mender = Mender { puzzle, allowance, met: Vec::new(), best: None };
    match intended {
        Some(solution) => mender.aim_at(solution),
        None => mender.aim_at_any(),
    }
    mender.best
}

struct Mender<'a> {
    puzzle: &'a mut dyn Loose,
    allowance: Allowance,
    /// The sorted offers of each solution met so far. They serve every later target.
    met: Vec<Vec<ClueId>>,
    /// The shortest repair so far.
    best: Option<Vec<ClueId>>,
}

/// A target, and what is known of its rivals.
struct Aim<'a> {
    target: &'a Solution,
    rivals: Rivals,
    /// The patches that have been tried on the target.
    patches: HashSet<Patch>,
}

/// Some cells that lie together, each with what a rival has there.
type Patch = Vec<(Cell, char)>;

impl Mender<'_> {
    fn aim_at_any(&mut self) {
        let first = self.count(&[], SAMPLE).pictures;
        let offers: Vec<_> = first.iter().map(|solution| self.note(solution).to_vec()).collect();
        // No clue can part two solutions that offer the same.
        let is_distinct = |own| offers.iter().filter(|&other| other == own).count() == 1;
        let targets = first.iter().zip(&offers).filter(|&(_, own)| is_distinct(own));
        targets.take(TARGETS).for_each(|(target, _)| self.aim_at(target));
        // The first solutions are much alike, so what bars one of them often bars them all.
        let steps = DRAWING_STEPS * self.puzzle.size().area() as u64;
        let mut random = Random::new(0, 0, 0);
        while self.wants_any() && self.allowance.spent() < steps {
            self.allowance.spend(4);
            if let Some(target) = self.puzzle.random_solution(&mut random) {
                self.aim_at(&target);
            }
        }
    }

    fn wants_any(&self) -> bool {
        self.best.is_none() && self.allowance.left() > 0
    }

    fn wants_shorter(&self) -> bool {
        let is_long = self.best.as_ref().is_some_and(|best| best.len() > 1);
        is_long && self.allowance.spent() < SHORTENING_STEPS
    }

    /// Singles out one target again and again, since each try knows more rivals and so chooses better.
    fn aim_at(&mut self, target: &Solution) {
        if !self.wants_any() && !self.wants_shorter() {
            return;
        }
        // In a genre of rooms, even all the clues together may leave a rival.
        let offers = self.puzzle.offers(target);
        if self.count(&offers, 2).verdict() != Verdict::Unique {
            return;
        }
        let mut aim = Aim { target, rivals: Rivals::new(offers), patches: HashSet::new() };
        self.met.iter().for_each(|offers| aim.rivals.add(offers));
        self.allowance.spend(self.met.len() / 4);
        while let Some(mut clues) = self.single_out(&mut aim) {
            self.drop_idle(&mut aim, &mut clues);
            if self.is_shorter(&clues) {
                clues.sort_unstable();
                self.best = Some(clues);
            }
            if !self.wants_shorter() {
                return;
            }
        }
    }

    fn is_shorter(&self, clues: &[ClueId]) -> bool {
        self.best.as_ref().is_none_or(|best| clues.len() < best.len())
    }

    /// Adds clues until only the target is left. It does not start if the known rivals alone take
    /// as many as the best repair has.
    fn single_out(&mut self, aim: &mut Aim<'_>) -> Option<Vec<ClueId>> {
        let mut clues = aim.rivals.clues_against(&[]);
        if !self.is_shorter(&clues) {
            return None;
        }
        while !self.is_proved(aim, &clues, SAMPLE) {
            let further = aim.rivals.clues_against(&clues);
            if further.is_empty() || self.allowance.left() == 0 {
                return None;
            }
            clues.extend(further);
        }
        Some(clues)
    }

    /// Drops each clue that later ones have made idle. A known rival shows most to be needed, without a count.
    fn drop_idle(&mut self, aim: &mut Aim<'_>, clues: &mut Vec<ClueId>) {
        for at in (0..clues.len()).rev() {
            let clue = clues.remove(at);
            if !(aim.rivals.are_ruled_out(clues) && self.is_proved(aim, clues, 2)) {
                clues.insert(at, clue);
            }
        }
    }

    /// Whether a count shows that the clues leave just the target. It meets up to so many `solutions`.
    fn is_proved(&mut self, aim: &mut Aim<'_>, clues: &[ClueId], solutions: usize) -> bool {
        let (count, target) = (self.count(clues, solutions), aim.target);
        for rival in count.pictures.iter().filter(|&solution| solution != target) {
            self.meet(aim, rival);
        }
        count.verdict() == Verdict::Unique && count.pictures[0] == *target
    }

    /// Takes in a rival. On a large grid it differs from the target in many places that have no bearing
    /// on each other. Each is then a rival too, so that one round can find a clue for them all.
    fn meet(&mut self, aim: &mut Aim<'_>, rival: &Solution) {
        aim.rivals.add(self.note(rival));
        let patches = patches(aim.target, rival);
        if patches.len() == 1 {
            return;
        }
        for patch in patches.into_iter().filter(|patch| aim.patches.insert(patch.clone())) {
            let mut patched = aim.target.clone();
            patch.into_iter().for_each(|(cell, symbol)| patched[cell] = symbol);
            self.allowance.spend(1);
            if self.puzzle.is_solution(&patched) {
                aim.rivals.add(self.note(&patched));
            }
        }
    }

    /// Remembers a solution, and gives its offers.
    fn note(&mut self, solution: &Solution) -> &[ClueId] {
        let mut offers = self.puzzle.offers(solution);
        offers.sort_unstable();
        self.allowance.spend(1);
        self.met.push(offers);
        &self.met[self.met.len() - 1]
    }

    fn count(&mut self, clues: &[ClueId], solutions: usize) -> Count {
        self.allowance.count(solutions, |limits| self.puzzle.count(clues, limits))
    }
}

/// Where a rival differs from the target. Cells that are at most two steps apart are in one patch.
fn patches(target: &Solution, rival: &Solution) -> Vec<Patch> {
    let size = target.size();
    let mut differs = Grid::from_fn(size, |cell| target[cell] != rival[cell]);
    let mut claim = |cell: &Cell| std::mem::take(&mut differs[*cell]);
    let mut patches = Vec::new();
    for first in size.cells() {
        if !claim(&first) {
            continue;
        }
        let (mut patch, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            patch.push((cell, rival[cell]));
            let near = size.neighbours(cell).flat_map(|next| size.neighbours(next).chain([next]));
            reached.extend(near.filter(&mut claim));
        }
        patches.push(patch);
    }
    patches
}
