//! Finds an order in which the monk can rake the lines of a finished picture.
//!
//! Raking one line never spoils another, so a stroke that is ready and comes back to its own area
//! is taken at once. Only strokes between areas need a search, and that search is bounded.

use std::collections::HashSet;

use hapax_kit::Solution;

use crate::puzzle::{RING, Zen};
use crate::strokes::{Stroke, Tracing};

/// The most lines that a search may look at: about a tenth of a second.
const MOST_WORK: u64 = 20_000_000;
/// About how many lines it looks at in one step of a count's budget.
const LINES_A_STEP: u64 = 100;

pub enum Outcome<'a> {
    Found(Vec<&'a Stroke>),
    /// These lines could never be raked, even by a monk who could hop back to any area that he
    /// had been to.
    Waiting(Vec<usize>),
    /// Every order leaves him on an island with sand unraked.
    Stranded,
    GaveUp,
}

/// The outcome, and how many lines were looked at on the way to it.
pub fn order(tracing: &Tracing) -> (Outcome<'_>, u64) {
    let mut search = Ordering { tracing, taken: Vec::new(), failed: HashSet::new(), work: 0 };
    let unraked = vec![false; tracing.lines.len()];
    let waiting = search.out_of_reach(RING, &unraked);
    let outcome = if !waiting.is_empty() {
        Outcome::Waiting(waiting)
    } else if dead_ends(tracing) <= 1 && search.finish(RING, unraked) {
        Outcome::Found(search.taken)
    } else if search.work > MOST_WORK {
        Outcome::GaveUp
    } else {
        Outcome::Stranded
    };
    (outcome, search.work)
}

/// Judges a picture for a counter whose steps each `cost` so much, and adds the work to its `debt` of steps.
/// If the search gives up, the debt is endless, so that the count ends as undecided.
pub fn may_have_an_order(zen: &Zen, picture: &Solution, cost: u64, debt: &mut u64) -> bool {
    let tracing = Tracing::of(zen, picture);
    let (outcome, work) = order(&tracing);
    *debt = match outcome {
        Outcome::GaveUp => u64::MAX,
        _ => {
            debt.saturating_add((work / LINES_A_STEP + picture.size().area() as u64 / 4) / cost / 2)
        }
    };
    matches!(outcome, Outcome::Found(_) | Outcome::GaveUp)
}

/// The islands at which an odd number of lines end. He has to finish on each of them.
fn dead_ends(tracing: &Tracing) -> usize {
    let mut is_odd = vec![false; tracing.areas];
    tracing.lines.iter().flatten().for_each(|stroke| is_odd[stroke.to] ^= true);
    is_odd[RING + 1..].iter().filter(|&&is_odd| is_odd).count()
}

struct Ordering<'a> {
    tracing: &'a Tracing,
    taken: Vec<&'a Stroke>,
    /// Where he stood and which lines were raked, each time that no way on was found.
    failed: HashSet<(usize, Vec<bool>)>,
    work: u64,
}

impl<'a> Ordering<'a> {
    /// A stroke along an unraked line that is `wanted` and waits for nothing.
    fn ready(
        &mut self,
        line: usize,
        raked: &[bool],
        wanted: impl Fn(&Stroke) -> bool,
    ) -> Option<&'a Stroke> {
        self.work += 1;
        let is_raked = |cell| self.tracing.line_at(cell).is_some_and(|other| raked[other]);
        let is_ready = |s: &Stroke| {
            s.free_turn.is_none() && s.turns.iter().filter_map(|turn| turn.1).all(is_raked)
        };
        self.tracing.lines[line].iter().find(|s| !raked[line] && wanted(s) && is_ready(s))
    }

    fn out_of_reach(&mut self, here: usize, raked: &[bool]) -> Vec<usize> {
        let (mut raked, mut reached) = (raked.to_vec(), vec![false; self.tracing.areas]);
        reached[here] = true;
        let mut left: Vec<_> = (0..raked.len()).filter(|&line| !raked[line]).collect();
        loop {
            let before = left.len();
            left.retain(|&line| {
                if let Some(stroke) = self.ready(line, &raked, |s| reached[s.from]) {
                    raked[line] = true;
                    reached[stroke.to] = true;
                }
                !raked[line]
            });
            if left.len() == before {
                return left;
            }
        }
    }

    fn take_round_trips(&mut self, here: usize, raked: &mut [bool]) {
        loop {
            let before = self.taken.len();
            for line in 0..raked.len() {
                if let Some(stroke) = self.ready(line, raked, |s| s.from == here && s.to == here) {
                    raked[line] = true;
                    self.taken.push(stroke);
                }
            }
            if self.taken.len() == before {
                return;
            }
        }
    }

    /// Adds to `taken` the strokes that rake the rest, if there are such.
    fn finish(&mut self, here: usize, mut raked: Vec<bool>) -> bool {
        self.take_round_trips(here, &mut raked);
        let count = self.taken.len();
        if count == raked.len() {
            return true;
        }
        if !self.failed.insert((here, raked.clone())) || !self.out_of_reach(here, &raked).is_empty()
        {
            return false;
        }
        for line in 0..raked.len() {
            if self.work > MOST_WORK {
                break;
            }
            let Some(stroke) = self.ready(line, &raked, |s| s.from == here) else { continue };
            let mut after = raked.clone();
            after[line] = true;
            self.taken.push(stroke);
            if self.finish(stroke.to, after) {
                return true;
            }
            self.taken.truncate(count);
        }
        false
    }
}
