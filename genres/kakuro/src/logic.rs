//! A puzzle prepared for deduction, and what the engine asks of it.

use std::fmt;
use std::sync::Arc;

use hapax_kit::digits::{Board, HasHouses, HouseKind, Houses, Scale, WIDEST};
use hapax_kit::{Cell, Grid, Logic, Rule, Spot};

use crate::puzzle::{Kakuro, Run, TOP, Way};
use crate::rules;

/// A puzzle prepared for deduction, on a board of up to 64·`N` cells.
#[derive(Clone, Debug)]
pub struct Prepared<const N: usize> {
    pub(crate) layout: Arc<Layout>,
    /// By run.
    pub(crate) sums: Vec<Option<u16>>,
}

/// What follows from the blocks alone.
#[derive(Debug)]
pub(crate) struct Layout {
    /// A house for each run.
    pub houses: Houses,
    pub runs: Vec<Run>,
    /// By white cell, its run across and its run down.
    pub through: Vec<[u16; 2]>,
}

impl Layout {
    pub fn new(puzzle: &Kakuro) -> Self {
        let (size, mut runs) = (puzzle.blocks.size(), puzzle.runs());
        let (mut houses, mut through) =
            (Houses::free(size, Scale::new(TOP, 0)), vec![[0; 2]; size.area()]);
        // A run too long for a house has no solution, and neither has the part that stands for it.
        runs.iter_mut().for_each(|run| run.length = run.length.min(WIDEST));
        for (place, run) in (0..).zip(&runs) {
            houses.add([HouseKind::Across, HouseKind::Down][run.way as usize], run.cells());
            run.cells().for_each(|cell| through[size.index(cell)][run.way as usize] = place);
        }
        Self { houses, runs, through }
    }
}

impl<const N: usize> HasHouses for Prepared<N> {
    #[inline]
    fn houses(&self) -> &Houses {
        &self.layout.houses
    }
}

impl<const N: usize> Logic for Prepared<N> {
    hapax_kit::digit_logic!(N);

    type Puzzle = Kakuro;
    type Clue = Sum;
    /// Room for a bit for each run.
    type Memo = Vec<u64>;

    const RULES: &'static [Rule<Self>] = &rules::table();

    fn new(puzzle: &Kakuro) -> Self {
        let layout = Layout::new(puzzle);
        Self { sums: layout.runs.iter().map(|run| run.sum).collect(), layout: Arc::new(layout) }
    }

    fn puzzle(&self) -> Kakuro {
        let houses = self.houses();
        let mut blocks = Grid::filled(houses.size(), Some([None; 2]));
        houses.cells().for_each(|index| blocks[houses.cell(index)] = None);
        for Sum { block, way, total, .. } in self.clues() {
            blocks[block].get_or_insert_default()[way as usize] = Some(total);
        }
        Kakuro { blocks }
    }

    fn start(&self) -> Board<N> {
        self.houses().blank()
    }

    fn clues(&self) -> Vec<Sum> {
        let sum = |(place, run): (usize, &Run)| {
            Some(Sum { run: place, block: run.block?, way: run.way, total: self.sums[place]? })
        };
        self.layout.runs.iter().enumerate().filter_map(sum).collect()
    }

    fn show(&mut self, sum: Sum) {
        self.sums[sum.run] = Some(sum.total);
    }

    fn hide(&mut self, sum: Sum) {
        self.sums[sum.run] = None;
    }
}

/// One printed sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    run: usize,
    block: Cell,
    way: Way,
    total: u16,
}

impl hapax_kit::Clue for Sum {
    fn spot(&self) -> Spot {
        self.block.into()
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} {} in {}", self.total, self.way.name(), self.block)
    }
}
