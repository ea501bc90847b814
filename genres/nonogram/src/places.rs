//! Where each run of a line can still lie, as a reader works it out: slide the runs to either end, in
//! order, past the cells that are in the way, and tick off those that are finished.

use arrayvec::ArrayVec;

use crate::bits::{Known, below, blocks, covered};
use crate::puzzle::MOST_RUNS;

/// One run, with the cells in which it can start.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub length: u32,
    pub starts: u64,
}

impl Run {
    /// The run, held to the places in which it covers `block`.
    pub fn over(self, block: u64) -> Self {
        let earliest = (64 - block.leading_zeros()).saturating_sub(self.length);
        Self { starts: self.starts & below(block.trailing_zeros() + 1) & !below(earliest), ..self }
    }

    /// The cells that it covers in any of its places.
    pub fn reach(self) -> u64 {
        covered(self.starts, self.length)
    }

    /// The cells that it covers in all its places, and if it has just one, the gaps at its ends.
    pub fn certain(self, all: u64) -> Known {
        let (first, last) = (self.starts.trailing_zeros(), self.starts.ilog2());
        let shaded = below(first + self.length) & !below(last);
        let ends = (shaded << 1 | shaded >> 1) & all & !shaded;
        Known { shaded, unshaded: if first == last { ends } else { 0 } }
    }
}

/// Why a line cannot be finished.
#[derive(Clone, Copy)]
pub(crate) enum Misfit {
    NoRoom,
    /// No run can cover this block of shaded cells.
    Stray(u64),
}

/// The runs of a line.
#[derive(Clone, Default)]
pub(crate) struct Places {
    pub runs: ArrayVec<Run, MOST_RUNS>,
    pub known: Known,
    /// All the cells of the line.
    pub all: u64,
}

impl Places {
    /// Starts on a line, with each run wherever it would fit alone.
    pub fn reset(&mut self, lengths: &[u8], known: Known, all: u64) {
        (self.known, self.all) = (known, all);
        self.runs.clear();
        for length in lengths.iter().map(|&length| u32::from(length)) {
            self.runs.push(Run { length, starts: known.starts(all, length) });
        }
    }

    /// Slides the runs, and pins each that alone can be a finished block.
    pub fn settle(&mut self) -> Result<(), Misfit> {
        let open = self.all & !self.known.cells();
        let (mut has_moved, mut loose) = (true, self.known.shaded);
        while std::mem::take(&mut has_moved) {
            self.slide().ok_or(Misfit::NoRoom)?;
            for block in blocks(loose).filter(|b| (b << 1 | b >> 1) & open == 0) {
                if let Some((index, run)) = self.only_owner(block) {
                    has_moved |= std::mem::replace(&mut self.runs[index], run).starts != run.starts;
                    loose ^= block;
                }
            }
        }
        let stray = self.known.shaded & !self.reach();
        blocks(stray).next().map_or(Ok(()), |block| Err(Misfit::Stray(block)))
    }

    /// Leaves each run room for those before it and those after it.
    fn slide(&mut self) -> Option<()> {
        let (mut from, mut end) = (0, 65u32);
        for run in &mut self.runs {
            run.starts &= !below(from);
            from = run.starts.trailing_zeros() + run.length + 1;
        }
        for run in self.runs.iter_mut().rev() {
            run.starts &= below(end.saturating_sub(run.length));
            end = run.starts.checked_ilog2()?;
        }
        Some(())
    }

    /// The runs that can cover a block, each held to it.
    pub fn owners(&self, block: u64) -> impl Iterator<Item = (usize, Run)> + Clone {
        self.runs
            .iter()
            .map(move |run| run.over(block))
            .enumerate()
            .filter(|(_, run)| run.starts != 0)
    }

    pub fn only_owner(&self, block: u64) -> Option<(usize, Run)> {
        let mut owners = self.owners(block);
        owners.next().filter(|_| owners.next().is_none())
    }

    /// The cells that some run can cover.
    pub fn reach(&self) -> u64 {
        self.runs.iter().fold(0, |cells, run| cells | run.reach())
    }

    /// The first and the last run that is not ticked off.
    pub fn outer_runs(&self) -> Option<[usize; 2]> {
        let is_open = |run: &Run| {
            !run.starts.is_power_of_two() || run.certain(self.all).without(self.known).cells() != 0
        };
        Some([self.runs.iter().position(is_open)?, self.runs.iter().rposition(is_open)?])
    }

    /// What the line shows once one run is held to some of its places.
    pub fn given(&self, index: usize, run: Run) -> Result<Known, Misfit> {
        let mut places = self.clone();
        places.runs[index] = run;
        places.settle()?;
        let beyond = Known { shaded: 0, unshaded: self.all & !places.reach() };
        Ok(places.runs.iter().fold(beyond, |known, run| known.with(run.certain(self.all))))
    }
}
