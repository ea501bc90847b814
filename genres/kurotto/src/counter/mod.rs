//! The exhaustive search. Plain branching grows the circle with the least freedom, which settles most
//! boards at once. Boards with large numbers need the search that learns from its dead ends.

mod learner;
mod nogoods;
mod propagate;

use hapax_kit::{Cells, Counter, SecondSearch, Shading, Solution};
use learner::Learner;

use super::board::Layout;
use super::{Kurotto, SHADED, UNSHADED};

/// A puzzle prepared for counting.
pub(crate) struct Search<const N: usize> {
    layout: Layout<N>,
}

/// By cell, the room that a circle there was last found to have. It needs no second look until one of
/// those cells is unshaded.
#[derive(Clone, Default)]
pub(crate) struct Rooms<const N: usize>(Vec<Cells<N>>);

/// A partly shaded board.
#[derive(Clone, Copy)]
pub(crate) struct Node<const N: usize> {
    pub(super) board: Shading<N>,
    /// The numbered circles that are not closed off yet.
    growing: Cells<N>,
}

impl<const N: usize> Search<N> {
    /// The board before anything is concluded.
    fn start(&self, rooms: &mut Rooms<N>) -> Node<N> {
        rooms.0 = vec![Cells::NONE; self.layout.frame.size().area()];
        Node { board: Shading::clearing(self.layout.circles), growing: self.layout.numbered }
    }
}

impl<const N: usize> Counter for Search<N> {
    type Puzzle = Kurotto;
    type Node = Node<N>;
    /// Is this cell shaded?
    type Choice = usize;
    type Memory = Rooms<N>;

    fn new(puzzle: &Kurotto) -> Self {
        Self { layout: Layout::of(puzzle) }
    }

    fn root(&self, rooms: &mut Rooms<N>) -> Option<Node<N>> {
        let mut node = self.start(rooms);
        self.propagate(&mut node, Shading::default(), rooms, &mut ()).map(|()| node)
    }

    fn choose(&self, node: &Node<N>, _: &mut Rooms<N>) -> Option<usize> {
        let circles = node.growing.into_iter().map(|at| self.layout.circle(&node.board, at));
        let tightest = circles.min_by_key(|circle| circle.exits.count() + circle.short());
        tightest.map_or(self.layout.unknown(&node.board), |circle| circle.exits).first()
    }

    fn take(&self, node: &mut Node<N>, cell: usize, shaded: bool, rooms: &mut Rooms<N>) -> bool {
        let before = node.board;
        node.board.set(cell, shaded);
        self.propagate(node, before, rooms, &mut ()).is_some()
    }

    fn picture(&self, node: &Node<N>) -> Solution {
        self.layout.frame.paint(node.board.shaded, SHADED, UNSHADED)
    }

    fn second_search(&self) -> Option<Box<dyn SecondSearch + '_>> {
        Some(Box::new(Learner::new(self)))
    }

    /// An answer can make every circle measure its room, which takes longer the larger its number.
    fn step_cost(&self, _area: usize) -> u64 {
        let layout = &self.layout;
        let numbers: usize = layout.numbered.into_iter().map(|at| layout.number(at)).sum();
        (N * (1 + numbers / 128)) as u64
    }
}
