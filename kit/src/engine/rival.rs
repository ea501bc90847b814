//! A search of a genre's own, which takes turns with the engine's on a hard board.

use super::Limits;
use crate::grid::Solution;

/// An exhaustive search that does not fit [`Counter`](super::Counter)'s plain branching, such as one
/// that learns and restarts. It must meet each solution once, and in the same order on every run.
pub trait Rival {
    /// Does about as much work as one [`Counter::take`](super::Counter::take).
    fn take(&mut self) -> Turn;
}

/// What came of a [`Rival`]'s turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing yet.
    Working,
    /// A solution that it has not met before.
    Found(Solution),
    /// There is no further solution.
    Exhausted,
}

/// A rival, and what it has done so far.
pub(super) struct Rivalry<'a> {
    rival: Box<dyn Rival + 'a>,
    pub taken: u64,
    pub found: u64,
    pub pictures: Vec<Solution>,
    pub complete: bool,
}

impl<'a> Rivalry<'a> {
    pub fn new(rival: Box<dyn Rival + 'a>) -> Self {
        Self { rival, taken: 0, found: 0, pictures: Vec::new(), complete: false }
    }

    /// Searches until it has had `turns` in all, and says whether the count is decided.
    pub fn run(&mut self, turns: u64, limits: Limits) -> bool {
        while self.taken < turns {
            self.taken += 1;
            match self.rival.take() {
                Turn::Working => continue,
                Turn::Exhausted => self.complete = true,
                Turn::Found(solution) => {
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
