//! What a genre must offer so that the engine can count its solutions.

use super::{Random, SecondSearch};
use crate::grid::Solution;

/// An exhaustive search: the genre propagates and picks, the engine branches.
///
/// Most genres need not write one: see [`search`](crate::search).
///
/// It must not call the rule table, or one unsound rule would vouch for itself. Each choice parts
/// the solutions in two, so that every picture is met once.
pub trait Counter: Sized + Sync {
    /// The puzzle as plain data.
    type Puzzle;
    /// What is fixed so far. It is copied at each branch, so keep it small and flat.
    type Node: Clone + Send;
    /// A question with a yes and a no.
    type Choice: Copy + Send;
    /// What one line of search learns as it goes, such as where it has failed; or scratch space.
    type Memory: Clone + Default + Send;

    /// Whether [`Self::probes`] lists anything.
    const PROBES: bool = false;

    /// Prepares a puzzle.
    fn new(puzzle: &Self::Puzzle) -> Self;

    /// All that the clues force, or `None` if they clash.
    fn root(&self, memory: &mut Self::Memory) -> Option<Self::Node>;

    /// The next question, whose yes is tried first. `None` means that the node is a solution.
    fn choose(&self, node: &Self::Node, memory: &mut Self::Memory) -> Option<Self::Choice>;

    /// Answers a question and propagates. Gives `false` if no solution is left.
    fn take(
        &self,
        node: &mut Self::Node,
        choice: Self::Choice,
        yes: bool,
        memory: &mut Self::Memory,
    ) -> bool;

    /// The solution at a node where [`Self::choose`] has no question.
    fn picture(&self, node: &Self::Node) -> Solution;

    /// Lists questions worth trying both ways before branching. On a hard board the engine runs such
    /// a look-ahead search in turns with the plain one, and takes whichever ends first.
    fn probes(&self, _node: &Self::Node, _list: &mut Vec<Self::Choice>) {}

    /// For look-ahead: whether a listed question is still open.
    fn is_open(&self, _node: &Self::Node, _choice: Self::Choice) -> bool {
        true
    }

    /// For look-ahead: how much is undecided. It branches where both answers lower this most.
    fn open(&self, _node: &Self::Node) -> u32 {
        0
    }

    /// Another search, for boards on which branching is slow. It is asked for only when the plain
    /// search has not ended at once.
    #[allow(deprecated)]
    fn second_search(&self) -> Option<Box<dyn SecondSearch + '_>> {
        Some(Box::new(self.rival()?))
    }

    /// How many answers plain branching takes on a grid of `area` cells before any other search joins in.
    fn opening(&self, area: usize) -> u64 {
        2 * area as u64
    }

    /// The former name of [`Self::second_search`].
    #[deprecated(note = "implement `second_search`")]
    #[allow(deprecated)]
    fn rival(&self) -> Option<Box<dyn super::Rival + '_>> {
        None
    }

    /// The steps of budget that one [`Self::take`] costs on a grid of `area` cells. A step should be
    /// about a microsecond, so that a budget means the same on any board.
    fn step_cost(&self, area: usize) -> u64 {
        1 + area as u64 / 64
    }
}

/// A solution reached by random answers, for a maker to start from. Gives `None` after a few dozen dead
/// ends, since a fresh start is then likelier to succeed than more backtracking.
pub fn random_solution<C: Counter>(counter: &C, random: &mut Random) -> Option<C::Node> {
    let mut memory = C::Memory::default();
    let (mut node, mut untried) = (counter.root(&mut memory)?, Vec::new());
    let mut dead_ends = 0..64;
    while let Some(choice) = counter.choose(&node, &mut memory) {
        let yes = random.chance(1, 2);
        untried.push((node.clone(), choice, !yes));
        let mut alive = counter.take(&mut node, choice, yes, &mut memory);
        while !alive {
            let (earlier, choice, yes) = dead_ends.next().and(untried.pop())?;
            node = earlier;
            alive = counter.take(&mut node, choice, yes, &mut memory);
        }
    }
    Some(node)
}
