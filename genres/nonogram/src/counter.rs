//! The exhaustive search. Each line is solved exactly, by one sweep over its runs from either end.

use hapax_kit::{Cell, Counter, Solution};

use crate::Nonogram;
use crate::bits::{Board, Known, Runs, covered, ones, runs_of};
use crate::puzzle::MOST_RUNS;

pub struct Search {
    pub(crate) runs: Vec<Runs>,
    pub(crate) givens: Board,
}

/// The cells of `open` that are reached by walking up from `seeds`, which are among them.
fn walk_up(seeds: u64, open: u64) -> u64 {
    ((open.wrapping_add(seeds) ^ open) | seeds) & open
}

fn walk_down(seeds: u64, open: u64) -> u64 {
    walk_up(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}

/// What holds in every way to finish a line of the cells `all`, if there is a way.
fn solve_line(runs: &[u8], known: Known, all: u64) -> Option<Known> {
    let (open, last) = (all & !known.shaded, all ^ all >> 1);
    // For each run, where it can start and which cells the gap before it can reach, going by the
    // cells before them.
    let mut ahead = [(0, 0); MOST_RUNS];
    let (mut gap, mut edge) = (walk_up(1 & open, open), 1);
    for (ahead, &run) in ahead.iter_mut().zip(runs) {
        let starts = known.starts(all, run.into()) & (gap << 1 | std::mem::take(&mut edge));
        *ahead = (starts, gap);
        gap = walk_up(starts.unbounded_shl(run.into()) & open, open);
    }
    let (mut behind, mut edge) = (walk_down(last & open, open), last);
    let (mut may_shade, mut may_not) = (0, gap & behind);
    for (&(starts, gap), &run) in ahead.iter().zip(runs).rev() {
        let ends = behind >> 1 | std::mem::take(&mut edge);
        let starts = starts & ends.unbounded_shr(u32::from(run) - 1);
        if starts == 0 {
            return None;
        }
        behind = walk_down(starts >> 1 & open, open);
        may_shade |= covered(starts, run.into());
        may_not |= gap & behind;
    }
    (may_shade | may_not == all)
        .then_some(Known { shaded: all & !may_not, unshaded: all & !may_shade })
}

impl Search {
    /// Solves the `stale` lines, and those that they change, until none changes.
    fn propagate(&self, board: &mut Board, mut stale: [u64; 2]) -> bool {
        let firsts = [0, board.size.height()];
        while stale != [0, 0] {
            for way in 0..2 {
                for index in ones(std::mem::take(&mut stale[way])).map(|place| firsts[way] + place)
                {
                    match solve_line(&self.runs[index], board.lines[index], board.all(index)) {
                        Some(known) => stale[1 - way] |= board.add(index, known),
                        None => return false,
                    }
                }
            }
        }
        true
    }

    /// The open cells, each with the number of its sides that are decided or on the edge.
    fn open_cells(board: &Board) -> impl Iterator<Item = (Cell, usize)> {
        board.size.cells().filter(|&cell| board.get(cell).is_none()).map(|cell| {
            (
                cell,
                4 - board.size.neighbours(cell).filter(|&next| board.get(next).is_none()).count(),
            )
        })
    }
}

impl Counter for Search {
    type Puzzle = Nonogram;
    type Node = Board;
    /// Whether this cell is shaded.
    type Choice = Cell;
    type Memory = ();

    const PROBES: bool = true;

    fn new(puzzle: &Nonogram) -> Self {
        Self { runs: runs_of(puzzle), givens: Board::of(&puzzle.givens, '~') }
    }

    fn root(&self, _: &mut ()) -> Option<Board> {
        let mut board = self.givens.clone();
        let every_line = [board.all(board.size.height()), board.all(0)];
        self.propagate(&mut board, every_line).then_some(board)
    }

    fn choose(&self, board: &Board, _: &mut ()) -> Option<Cell> {
        let open = |index: usize| board.all(index) & !board.lines[index].cells();
        let lines = (0..board.lines.len()).filter(|&index| open(index) != 0);
        let index = lines.min_by_key(|&index| open(index).count_ones())?;
        Some(board.line(index).cell(open(index).trailing_zeros() as usize))
    }

    fn take(&self, board: &mut Board, cell: Cell, shaded: bool, _: &mut ()) -> bool {
        if let Some(known) = board.get(cell) {
            return known == shaded;
        }
        board.set(cell, Some(shaded));
        self.propagate(board, [1 << cell.row, 1 << cell.column])
    }

    fn picture(&self, board: &Board) -> Solution {
        board.picture()
    }

    fn probes(&self, board: &Board, list: &mut Vec<Cell>) {
        list.extend(Self::open_cells(board).filter(|(_, sides)| *sides > 1).map(|(cell, _)| cell));
    }

    fn is_open(&self, board: &Board, cell: Cell) -> bool {
        board.get(cell).is_none()
    }

    fn open(&self, board: &Board) -> u32 {
        board.open()
    }

    fn step_cost(&self, area: usize) -> u64 {
        1 + area as u64 / 400
    }
}
