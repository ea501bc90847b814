//! The exhaustive search. It grows the circle with the fewest exits, and turns to those that have
//! failed most often.

use super::board::{Board, Layout};
use super::{Kurotto, SHADED, UNSHADED};
use crate::engine::Counter;
use crate::grid::{Cells, Solution};

/// A puzzle prepared for counting.
pub(crate) struct Search<const N: usize> {
    layout: Layout<N>,
}

/// A partly shaded board.
#[derive(Clone)]
pub(crate) struct Node<const N: usize> {
    pub(super) board: Board<N>,
    /// The numbered circles that are not closed off yet.
    pub(super) growing: Cells<N>,
}

/// By cell, how often a circle there has been found impossible.
#[derive(Clone, Default)]
pub(crate) struct Failures(Vec<u32>);

/// The circle that cannot get its number.
struct Impossible(usize);

impl<const N: usize> Search<N> {
    /// Draws all that follows from the circles in `pending`.
    fn propagate(&self, node: &mut Node<N>, mut pending: Cells<N>) -> Result<(), Impossible> {
        loop {
            let before = node.board;
            if pending.any() {
                pending.into_iter().try_for_each(|at| self.bound(node, at))?;
            } else {
                node.growing.into_iter().try_for_each(|at| self.make_room(node, at))?;
                if node.board == before {
                    return Ok(());
                }
            }
            pending = self.layout.disturbed(&node.board, &before) & node.growing;
        }
    }

    /// Keeps a circle from passing its number, and grows it where it has no choice.
    #[inline]
    fn bound(&self, node: &mut Node<N>, at: usize) -> Result<(), Impossible> {
        let (layout, board) = (&self.layout, &mut node.board);
        let circle = layout.circle(board, at);
        if circle.held >= circle.number {
            board.unshaded |= circle.exits;
            node.growing.remove(at);
            return if circle.held == circle.number { Ok(()) } else { Err(Impossible(at)) };
        }
        for exit in circle.exits & layout.frame.beside(board.shaded - circle.group) {
            if (layout.block(board, exit) | circle.group).count() > circle.number {
                board.unshaded.insert(exit);
            }
        }
        let exits = circle.exits - board.unshaded;
        match exits.count() {
            0 => return Err(Impossible(at)),
            1 => board.shaded |= exits,
            _ => {}
        }
        Ok(())
    }

    /// Shades the cells that a circle cannot do without.
    #[inline]
    fn make_room(&self, node: &mut Node<N>, at: usize) -> Result<(), Impossible> {
        let (layout, board) = (&self.layout, &mut node.board);
        let (number, open) = (layout.number(at), layout.shadeable(board));
        let space = layout.space(at, open, number);
        if space.count() < number {
            return Err(Impossible(at));
        }
        let mut vital = space - board.shaded;
        while let Some(cell) = vital.first().map(Cells::one) {
            let detour = layout.space(at, open - cell, number);
            if detour.count() < number {
                board.shaded |= cell;
                vital -= cell;
            } else {
                vital &= detour;
            }
        }
        Ok(())
    }
}

impl<const N: usize> Counter for Search<N> {
    type Puzzle = Kurotto;
    type Node = Node<N>;
    /// Is this cell shaded?
    type Choice = usize;
    type Memory = Failures;

    const PROBES: bool = true;

    fn new(puzzle: &Kurotto) -> Self {
        Self { layout: Layout::of(puzzle) }
    }

    fn root(&self, failures: &mut Failures) -> Option<Node<N>> {
        let Layout { circles, numbered, frame, .. } = self.layout;
        failures.0.resize(frame.size().area(), 0);
        let mut node = Node { board: Board::clearing(circles), growing: numbered };
        self.propagate(&mut node, numbered).ok().map(|()| node)
    }

    fn choose(&self, node: &Node<N>, failures: &mut Failures) -> Option<usize> {
        let circles = node.growing.into_iter().map(|at| self.layout.circle(&node.board, at));
        let tightest = circles.max_by_key(|circle| {
            let freedom = circle.exits.count() + circle.short();
            (u64::from(failures.0[circle.at]) + 1) * 4096 / freedom as u64
        });
        tightest.map_or(self.layout.unknown(&node.board), |circle| circle.exits).first()
    }

    fn take(&self, node: &mut Node<N>, cell: usize, shaded: bool, failures: &mut Failures) -> bool {
        let before = node.board;
        if shaded { &mut node.board.shaded } else { &mut node.board.unshaded }.insert(cell);
        let pending = self.layout.disturbed(&node.board, &before) & node.growing;
        let Err(Impossible(at)) = self.propagate(node, pending) else { return true };
        failures.0[at] = failures.0[at].saturating_add(1);
        false
    }

    fn picture(&self, node: &Node<N>) -> Solution {
        self.layout.frame.paint(node.board.shaded, SHADED, UNSHADED)
    }

    fn probes(&self, node: &Node<N>, list: &mut Vec<usize>) {
        let (_, rim) = self.layout.spread(node.growing, node.board.shaded);
        list.extend(rim - node.board.unshaded);
    }

    fn is_open(&self, node: &Node<N>, cell: usize) -> bool {
        !node.board.known().has(cell)
    }

    fn open(&self, node: &Node<N>) -> u32 {
        self.layout.unknown(&node.board).count() as u32
    }

    fn step_cost(&self, _area: usize) -> u64 {
        1 + (self.layout.numbered.count() * N) as u64 / 64
    }
}
