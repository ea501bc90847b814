//! A second search, which takes turns with plain branching on a hard board.

use crate::grid::Solution;

/// An exhaustive search that does not fit [`Counter`](super::Counter)'s plain branching, such as one
/// that learns and restarts. It must meet each solution once, and in the same order on every run.
pub trait SecondSearch {
    /// Does about as much work as one [`Counter::take`](super::Counter::take).
    fn step(&mut self) -> Progress;
}

/// What came of one step of a [`SecondSearch`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing yet.
    Working,
    /// A solution that it has not met before.
    Found(Solution),
    /// There is no further solution.
    Exhausted,
}

/// The former name of [`SecondSearch`].
#[deprecated(note = "implement `SecondSearch`")]
pub trait Rival {
    /// The former name of [`SecondSearch::step`].
    fn take(&mut self) -> Progress;
}

#[allow(deprecated)]
impl SecondSearch for Box<dyn Rival + '_> {
    fn step(&mut self) -> Progress {
        self.take()
    }
}
