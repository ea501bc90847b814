//! The puzzle as plain data, and its runs.

use std::fmt;

use hapax_kit::{Cell, Error, Grid, Result, Side};

/// The highest digit, and so the most cells that a run can have.
pub(crate) const TOP: usize = 9;

/// A Kakuro puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kakuro {
    /// `None` is a white cell. Each sum has a run.
    pub(crate) blocks: Grid<Option<Sums>>,
}

/// What a block shows, by [`Way`].
pub(crate) type Sums = [Option<u16>; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Across,
    Down,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn name(self) -> &'static str {
        ["across", "down"][self as usize]
    }

    /// The side on which a run goes on.
    pub fn ahead(self) -> Side {
        [Side::Right, Side::Bottom][self as usize]
    }
}

/// An unbroken line of white cells. It displays as "the run across from R2C2".
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub way: Way,
    pub first: Cell,
    pub length: usize,
    /// The block before it, unless it starts at the frame.
    pub block: Option<Cell>,
    pub sum: Option<u16>,
}

impl Run {
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Cell { row, column } = self.first;
        (0..self.length).map(move |place| match self.way {
            Way::Across => Cell::new(row, column + place),
            Way::Down => Cell::new(row + place, column),
        })
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the run {} from {}", self.way.name(), self.first)
    }
}

impl Kakuro {
    /// Refuses a sum without a run. One that no digits can make is no error: it leaves no solution.
    pub(crate) fn new(blocks: Grid<Option<Sums>>) -> Result<Self> {
        let puzzle = Self { blocks };
        for ((cell, block), way) in
            puzzle.blocks.iter().flat_map(|at| Way::BOTH.map(|way| (at, way)))
        {
            if let Some(sum) =
                block.and_then(|sums| sums[way as usize]).filter(|_| !puzzle.leads_on(cell, way))
            {
                let place = ["to its right", "below it"][way as usize];
                return Err(Error::input(format!(
                    "{cell} has the sum {sum} {}, but no white cell {place}",
                    way.name()
                )));
            }
        }
        Ok(puzzle)
    }

    /// Whether the next cell is white.
    pub(crate) fn leads_on(&self, cell: Cell, way: Way) -> bool {
        self.blocks.size().beside(cell, way.ahead()).is_some_and(|next| self.blocks[next].is_none())
    }

    /// Those across in reading order, then those down.
    pub(crate) fn runs(&self) -> Vec<Run> {
        let (size, mut runs) =
            (self.blocks.size(), Vec::with_capacity(self.blocks.size().area() / 2));
        for way in Way::BOTH {
            for (first, _) in self.blocks.iter().filter(|(_, block)| block.is_none()) {
                let block = size.beside(first, way.ahead().opposite());
                let Some(sums) = block.map_or(Some([None; 2]), |block| self.blocks[block]) else {
                    continue;
                };
                let mut run =
                    Run { way, first, length: usize::MAX, block, sum: sums[way as usize] };
                run.length = 1 + run.cells().take_while(|&cell| self.leads_on(cell, way)).count();
                runs.push(run);
            }
        }
        runs
    }
}
