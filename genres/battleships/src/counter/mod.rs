//! Counts fleets. It places the longest missing ship or bans that berth, so ships of one length are
//! never told apart, and it lets the tallies settle the rest.

mod board;
mod propagate;
mod sea;
#[cfg(test)]
mod stock_model;
mod vectors;

use fearless_simd::Level;
use hapax_kit::{Counter, Random, Size, Solution};

use self::board::{Board, Choice, Node, with_board};
use self::sea::{Lines, Medium, Sea, Small};
use super::Battleships;

pub(crate) struct Search {
    size: Size,
    /// The best vector instructions that this processor has.
    level: Level,
    printed: Option<Node>,
}

impl Counter for Search {
    type Puzzle = Battleships;
    type Node = Node;
    type Choice = Choice;
    type Memory = ();

    const PROBES: bool = true;

    fn new(puzzle: &Battleships) -> Self {
        let size = puzzle.givens.size();
        let printed = match size.width().max(size.height()) {
            side if side <= Small::SIDE => Board::new(puzzle).map(Node::Small),
            side if side <= Medium::SIDE => Board::new(puzzle).map(Box::new).map(Node::Medium),
            _ => Board::new(puzzle).map(Box::new).map(Node::Large),
        };
        Self { size, level: Level::new(), printed }
    }

    fn root(&self, (): &mut ()) -> Option<Node> {
        let mut node = self.printed.clone()?;
        vectors::propagate(self.level, &mut node, 0).map(|()| node)
    }

    fn choose(&self, node: &Node, (): &mut ()) -> Option<Choice> {
        with_board!(node, board => board.choose())
    }

    fn take(&self, node: &mut Node, choice: Choice, yes: bool, (): &mut ()) -> bool {
        let changed = with_board!(&mut *node, board => board.enter(choice, yes));
        vectors::propagate(self.level, node, changed).is_some()
    }

    fn picture(&self, node: &Node) -> Solution {
        with_board!(node, board => Solution::from_fn(self.size, |cell| {
            if board.done.line(cell.row) >> cell.column & 1 == 1 { '#' } else { '.' }
        }))
    }

    fn probes(&self, node: &Node, list: &mut Vec<Choice>) {
        let segment = |(row, column)| Choice::Segment(row, column);
        with_board!(node, board => list.extend(board.unknown[0].cells().map(segment)));
    }

    fn is_open(&self, node: &Node, choice: Choice) -> bool {
        let Choice::Segment(row, column) = choice else { return false };
        with_board!(node, board => board.unknown[0].line(row) >> column & 1 == 1)
    }

    fn open(&self, node: &Node) -> u32 {
        with_board!(node, board => board.unknown[0].counts().sum() as u32)
    }

    fn step_cost(&self, _: usize) -> u64 {
        match self.printed {
            None | Some(Node::Small(_)) => 1,
            Some(Node::Medium(_)) => 2,
            Some(Node::Large(_)) => 5,
        }
    }
}

impl Search {
    /// One random way down the search, for a sampler that must honour a sketch. Unlike
    /// [`random_solution`](hapax_kit::random_solution), it draws the questions at random too.
    pub(super) fn dive(&self, random: &mut Random) -> Option<Solution> {
        let mut node = self.root(&mut ())?;
        while self.open(&node) > 0 {
            let (choice, yes) = with_board!(&node, board => board.wander(random))?;
            let mut first = node.clone();
            match self.take(&mut first, choice, yes, &mut ()) {
                true => node = first,
                false => self.take(&mut node, choice, !yes, &mut ()).then_some(())?,
            }
        }
        Some(self.picture(&node))
    }
}
