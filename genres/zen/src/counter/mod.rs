//! Counts pictures. The search asks only which mark a square holds, never in which direction it is
//! raked, so it meets each picture once. It prunes by necessary conditions, and a finished picture
//! counts only if an order of strokes is found for it.

mod learner;
mod reach;
mod timeline;

use hapax_kit::{Cells, Counter, SecondSearch, Solution};
pub use learner::Learner;
use timeline::Timeline;

use super::Zen;
use super::board::{Board, printed};
use super::ground::Ground;
use super::precedence::may_have_an_order;
use super::sided::Sided;
use super::way::Mark;

/// On a garden of up to this many squares and without islands, plain branching is quicker alone.
const SMALL: usize = 144;

pub struct Search<const N: usize> {
    zen: Zen,
    ground: Ground<N>,
}

#[derive(Clone, Copy)]
pub enum Choice {
    /// Does this square hold this mark?
    Holds(usize, Mark),
    /// A question whose answer is always no. Asking it pays off a [`Memory::debt`].
    Idle,
}

#[derive(Clone, Default)]
pub struct Memory<const N: usize> {
    /// By square, how much it has had to do with dead ends, the recent ones above all.
    blame: Vec<f32>,
    /// What the next dead end adds.
    weight: f32,
    /// The questions that the budget is owed for work on orders of strokes.
    debt: u64,
    timeline: Timeline<N>,
}

impl<const N: usize> Memory<N> {
    fn blame(&mut self, cells: Cells<N>) {
        let share = self.weight / cells.count().max(1) as f32;
        cells.into_iter().for_each(|index| self.blame[index] += share);
        self.weight *= 1.02;
        if self.weight > 1e20 {
            self.weight *= 1e-20;
            self.blame.iter_mut().for_each(|blame| *blame = (*blame * 1e-20).max(1e-10));
        }
    }
}

impl<const N: usize> Search<N> {
    /// Drops the ways that a neighbour cannot continue, or gives the squares that are left with none.
    fn match_neighbours(&self, board: &mut Board<N>) -> Result<(), Cells<N>> {
        let ground = &self.ground;
        let (sand, closed) = (ground.sand, Sided::from(ground.sand) - ground.doors);
        loop {
            let (comes, goes) = (ground.across(board.exits()), ground.across(board.entries()));
            let joined = ground.across(board.drawn(sand));
            let changed = board.draw(joined) | board.bar(closed - comes, closed - goes);
            let bare = sand - board.crossable();
            if bare.any() {
                return Err(bare);
            }
            if changed.is_empty() {
                return Ok(());
            }
        }
    }

    /// Narrows a board as far as it goes, or gives the squares to blame for its having no solution.
    fn narrow(&self, board: &mut Board<N>, memory: &mut Memory<N>) -> Result<(), Cells<N>> {
        self.match_neighbours(board)?;
        while memory.timeline.narrow(&self.ground, board)? {
            self.match_neighbours(board)?;
        }
        let cost = self.step_cost(self.ground.frame.size().area());
        let is_alive = board.undecided().any()
            || may_have_an_order(&self.zen, &self.picture(board), cost, &mut memory.debt);
        if is_alive { Ok(()) } else { Err(Cells::NONE) }
    }
}

impl<const N: usize> Counter for Search<N> {
    type Puzzle = Zen;
    type Node = Board<N>;
    type Choice = Choice;
    type Memory = Memory<N>;

    fn new(zen: &Zen) -> Self {
        Self { zen: zen.clone(), ground: Ground::of(zen) }
    }

    fn root(&self, memory: &mut Memory<N>) -> Option<Board<N>> {
        (memory.blame, memory.weight) = (vec![1.0; self.ground.frame.size().area()], 1.0);
        let mut board = Board::new(self.ground.sand, &printed(&self.zen));
        board.bar_turns(self.ground.doors);
        self.narrow(&mut board, memory).ok().map(|()| board)
    }

    fn choose(&self, board: &Board<N>, memory: &mut Memory<N>) -> Option<Choice> {
        if memory.debt > 0 {
            memory.debt -= 1;
            return Some(Choice::Idle);
        }
        let undecided = board.undecided();
        let loose_ends = undecided & board.drawn(self.ground.sand).on_any_side();
        let mut best = None;
        let mut most = 0.0;
        for index in if loose_ends.any() { loose_ends } else { undecided } {
            let ways = board.at(index);
            let urgency = memory.blame[index] / ways.count() as f32;
            if urgency > most {
                (best, most) = (Some((index, ways)), urgency);
            }
        }
        // Straight marks come first: they wait for nothing, so open sand is soon filled.
        best.and_then(|(index, ways)| Some(Choice::Holds(index, ways.marks().next()?)))
    }

    fn take(
        &self,
        board: &mut Board<N>,
        choice: Choice,
        yes: bool,
        memory: &mut Memory<N>,
    ) -> bool {
        let Choice::Holds(index, mark) = choice else { return !yes };
        board.strike_at(index, if yes { !mark.ways() } else { mark.ways() });
        let blamed = self.narrow(board, memory).err();
        blamed.inspect(|&cells| memory.blame(cells | Cells::one(index))).is_none()
    }

    #[inline(never)]
    fn picture(&self, board: &Board<N>) -> Solution {
        let size = self.ground.frame.size();
        Solution::from_fn(size, |cell| board.symbol(&self.ground, size.index(cell)).unwrap_or('?'))
    }

    fn second_search(&self) -> Option<Box<dyn SecondSearch + '_>> {
        let area = self.ground.frame.size().area();
        let helps = area > SMALL || self.zen.has_islands();
        helps.then(|| Box::new(Learner::new(&self.zen, self.step_cost(area))) as _)
    }

    /// Where most of a grid is rock and path, each step of plain branching is mostly waste.
    fn opening(&self, area: usize) -> u64 {
        let sand = self.ground.sand.count();
        if area > SMALL && 2 * sand < area { 8 } else { 2 * area as u64 }
    }

    fn step_cost(&self, area: usize) -> u64 {
        match N {
            0..=5 => 1 + area as u64 / 20,
            _ => 20 + area as u64 / 10,
        }
    }
}
