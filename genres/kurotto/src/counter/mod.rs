//! The exhaustive search. Plain branching grows the circle with the least freedom, which settles most
//! boards at once. Boards with large numbers need the search that learns from its dead ends.

mod learner;
mod propagate;
#[cfg(test)]
mod stock_model;

use hapax_kit::{Counter, SecondSearch, Shading, Solution};
pub(crate) use propagate::Search;
use propagate::{Cache, Node};

use super::board::Layout;
use super::{Kurotto, SHADED, UNSHADED};

impl<const N: usize> Counter for Search<N> {
    type Puzzle = Kurotto;
    type Node = Node<N>;
    /// Is this cell shaded?
    type Choice = usize;
    type Memory = Cache<N>;

    fn new(puzzle: &Kurotto) -> Self {
        Self { layout: Layout::of(puzzle) }
    }

    fn root(&self, cache: &mut Cache<N>) -> Option<Node<N>> {
        let mut node = self.start(cache);
        self.propagate(&mut node, Shading::default(), cache, &mut ()).map(|()| node)
    }

    fn choose(&self, node: &Node<N>, cache: &mut Cache<N>) -> Option<usize> {
        self.next_cell(node, cache)
    }

    fn take(&self, node: &mut Node<N>, cell: usize, shaded: bool, cache: &mut Cache<N>) -> bool {
        let before = node.board;
        node.board.set(cell, shaded);
        self.propagate(node, before, cache, &mut ()).is_some()
    }

    fn picture(&self, node: &Node<N>) -> Solution {
        self.layout.frame.paint(node.board.shaded, SHADED, UNSHADED)
    }

    fn second_search(&self) -> Option<Box<dyn SecondSearch + '_>> {
        Some(learner::learner(self.clone()))
    }

    /// On a large grid plain branching soon loses itself among parts that have no bearing on each other.
    fn opening(&self, area: usize) -> u64 {
        (2 * area as u64).min(256)
    }

    /// An answer can make many circles measure their room, which takes longer the larger their numbers.
    fn step_cost(&self, area: usize) -> u64 {
        let layout = &self.layout;
        let numbers: usize = layout.numbered.into_iter().map(|at| layout.number(at)).sum();
        (area.div_ceil(64) + numbers / 64) as u64
    }
}
