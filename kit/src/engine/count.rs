//! Counts solutions, on many threads and yet with one outcome.
//!
//! A search that does not end at once is spread over a fixed number of lanes. They run in rounds of a
//! fixed number of steps, and share out work only between rounds. Threads just carry the lanes, so the
//! count, the solutions shown and the budget used are the same on any number of them.

use super::lane::Lane;
use super::{Counter, Genre, Progress, SecondSearch, parallel, with_width};
use crate::grid::Solution;

const LANES: usize = 16;
/// The most steps that a lane takes in a round: enough to outweigh the wait between rounds.
const LONGEST_ROUND: u64 = 2_000;
/// The steps that a second search gets for each of the plain one's.
const SECOND_SHARE: u64 = 8;
/// Once the plain search has met this many solutions, it lists the rest alone.
const LISTS_ALONE: u64 = 1_000;

/// When to stop counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Stop at this many solutions. The default, 2, tells unique from not.
    pub solutions: u64,
    /// Give up after about this many steps of search.
    pub budget: u64,
    /// Keep this many of the solutions.
    pub keep: usize,
}

impl Limits {
    /// The default budget.
    pub const BUDGET: u64 = 20_000_000;

    /// Stops at `solutions`, on the default budget.
    pub const fn up_to(solutions: u64) -> Self {
        Self { solutions, budget: Self::BUDGET, keep: 2 }
    }

    /// The same limits with another budget.
    pub const fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// The same limits, keeping so many solutions.
    pub const fn keeping(self, keep: usize) -> Self {
        Self { keep, ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::up_to(2)
    }
}

/// What a count found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions up to the limit, or `None` if the search gave up.
    pub solutions: Option<u64>,
    /// The first solutions met.
    pub pictures: Vec<Solution>,
    /// The steps of budget used.
    pub steps: u64,
    /// Whether every solution was met.
    complete: bool,
}

/// What a count proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The clues clash.
    NoSolution,
    /// There is exactly one solution.
    Unique,
    /// There are two or more.
    Several,
    /// The search stopped, at its budget or at a limit of one, before it could tell.
    Undecided,
}

impl Count {
    /// The count of a puzzle that is proved to have just this solution.
    #[doc(hidden)]
    pub fn unique(solution: Solution) -> Self {
        Self { solutions: Some(1), pictures: vec![solution], steps: 0, complete: true }
    }

    /// Whether the count is exact, rather than cut short by the limit or the budget.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// What the count proves.
    pub fn verdict(&self) -> Verdict {
        match self.solutions {
            Some(0) if self.complete => Verdict::NoSolution,
            Some(1) if self.complete => Verdict::Unique,
            Some(2..) => Verdict::Several,
            _ => Verdict::Undecided,
        }
    }
}

/// Counts a puzzle's solutions, on the threads of the current rayon pool if it is hard.
pub fn count<G: Genre>(puzzle: &G, limits: Limits) -> Count {
    if puzzle.obvious_clash().is_some() {
        return Count { solutions: Some(0), pictures: Vec::new(), steps: 0, complete: true };
    }
    let size = puzzle.size();
    with_width!(G::WIDTHS, up to usize::MAX; size, N => count_with(&G::Counter::<N>::new(puzzle), size.area(), limits))
}

/// Runs the plain search, and on a hard board the look-ahead or second search in turns with it.
pub fn count_with<C: Counter>(counter: &C, area: usize, limits: Limits) -> Count {
    let cost = counter.step_cost(area).max(1);
    let budget = limits.budget / cost;
    let mut memory = C::Memory::default();
    let root = counter.root(&mut memory);
    let start = |memory, looks_ahead| {
        let tasks = root.iter().map(|root| (root.clone(), None)).collect();
        let lanes = vec![Lane::new(tasks, memory, looks_ahead)];
        Search { counter, limits, lanes, found: 0, pictures: Vec::new(), taken: 0, rounds: 0 }
    };
    let (mut plain, mut ahead) = (start(memory, false), None::<Search<C>>);
    let (opening, longest) = (counter.opening(area).max(1), (LONGEST_ROUND / cost).max(64));
    let mut second = None;
    loop {
        let mut taken = plain.taken + ahead.as_ref().map_or(0, |ahead| ahead.taken);
        if plain.rounds == 1 && second.is_none() {
            second = counter.second_search().map(Second::new);
        }
        if let Some(second) = &mut second {
            let turns = (SECOND_SHARE * plain.taken).min(budget.saturating_sub(taken));
            if plain.found < LISTS_ALONE && second.run(turns, limits) {
                let (pictures, steps) =
                    (std::mem::take(&mut second.pictures), taken + second.taken);
                let (solutions, complete) = (Some(second.found), second.complete);
                return Count { solutions, pictures, steps: steps * cost, complete };
            }
            taken += second.taken;
        }
        // A plain search that keeps meeting solutions is the quicker way to list them.
        let search = match C::PROBES && plain.rounds > 0 && plain.found < 3 {
            true => Some(ahead.get_or_insert_with(|| start(plain.lanes[0].memory.clone(), true))),
            false => None,
        };
        let search = search.filter(|ahead| ahead.taken <= plain.taken).unwrap_or(&mut plain);
        let left = budget.saturating_sub(taken);
        let before = search.taken;
        search.round(opening, longest, left.max(1));
        let taken = taken + search.taken - before;
        let complete = search.lanes.iter().all(|lane| lane.tasks.is_empty());
        let decided = complete || search.found >= limits.solutions;
        if decided || taken >= budget {
            let solutions = decided.then_some(search.found.min(limits.solutions));
            let complete = complete && search.found <= limits.solutions;
            let pictures = std::mem::take(&mut search.pictures);
            return Count { solutions, pictures, steps: taken * cost, complete };
        }
    }
}

/// A second search, and what it has done so far.
struct Second<'a> {
    search: Box<dyn SecondSearch + 'a>,
    taken: u64,
    found: u64,
    pictures: Vec<Solution>,
    complete: bool,
}

impl<'a> Second<'a> {
    fn new(search: Box<dyn SecondSearch + 'a>) -> Self {
        Self { search, taken: 0, found: 0, pictures: Vec::new(), complete: false }
    }

    /// Searches until it has taken `steps` in all, and says whether the count is decided.
    fn run(&mut self, steps: u64, limits: Limits) -> bool {
        while self.taken < steps {
            self.taken += 1;
            match self.search.step() {
                Progress::Working => continue,
                Progress::Exhausted => self.complete = true,
                Progress::Found(solution) => {
                    self.found += 1;
                    self.pictures.extend((self.pictures.len() < limits.keep).then_some(solution));
                }
            }
            if self.complete || self.found >= limits.solutions {
                return true;
            }
        }
        false
    }
}

/// Plain branching or look-ahead, spread over lanes.
struct Search<'a, C: Counter> {
    counter: &'a C,
    limits: Limits,
    lanes: Vec<Lane<C>>,
    found: u64,
    pictures: Vec<Solution>,
    taken: u64,
    rounds: u32,
}

impl<C: Counter> Search<'_, C> {
    /// The first few rounds have one lane, so that an easy board never touches a thread pool.
    fn round(&mut self, opening: u64, longest: u64, left: u64) {
        let (counter, wanted) = (self.counter, self.limits.solutions - self.found);
        let keep = self.limits.keep - self.pictures.len();
        if self.rounds < 4 {
            self.lanes[0].run(counter, (opening << self.rounds).min(left), wanted, keep);
        } else {
            self.share_out();
            let quantum =
                (self.taken / (4 * LANES as u64)).min(longest).min(left / LANES as u64) + 1;
            parallel::map(&mut self.lanes, |lane| lane.run(counter, quantum, wanted, keep));
        }
        self.rounds += 1;
        for lane in &mut self.lanes {
            self.taken += std::mem::take(&mut lane.taken);
            self.found += std::mem::take(&mut lane.found);
            self.pictures.append(&mut lane.pictures);
        }
        self.pictures.truncate(self.limits.keep);
    }

    /// Starts new lanes on the shallowest tasks of the deepest ones, which are likely the largest.
    fn share_out(&mut self) {
        self.lanes.retain(|lane| !lane.tasks.is_empty());
        while self.lanes.len() < LANES {
            let richest = self.lanes.iter_mut().max_by_key(|lane| lane.tasks.len());
            let Some(donor) = richest.filter(|lane| lane.tasks.len() > 1) else { return };
            let lane =
                Lane::new(vec![donor.tasks.remove(0)], donor.memory.clone(), donor.looks_ahead);
            self.lanes.push(lane);
        }
    }
}
