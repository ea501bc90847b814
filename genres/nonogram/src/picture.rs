//! A finished picture, and small changes to it that take away its ambiguities.

use std::cmp::Reverse;

use hapax_kit::engine::count_with;
use hapax_kit::{Cell, Counter, Limits, Random};

use crate::bits::{Board, Known, Runs, blocks, ones};
use crate::counter::Search;

/// A picture as it is now, and as it was drawn.
#[derive(Clone)]
pub struct Picture {
    pub(crate) now: Board,
    drawn: Board,
    /// How many changes were left after thickening, if its lines were thickened.
    pub(crate) thickened: Option<u32>,
}

/// One of the cells in `rows`, if there is any.
fn pick(rows: &[u64], random: &mut Random) -> Option<Cell> {
    let row = random.weighted(&Vec::from_iter(rows.iter().map(|row| row.count_ones() as usize)));
    let column = ones(rows[row]).nth(random.below(rows[row].count_ones() as usize))?;
    Some(Cell::new(row, column))
}

impl Picture {
    pub(crate) fn new(drawn: Board) -> Self {
        Self { now: drawn.clone(), drawn, thickened: None }
    }

    pub(crate) fn runs(&self) -> Vec<Runs> {
        let runs =
            |line: &Known| blocks(line.shaded).map(|block| block.count_ones() as u8).collect();
        self.now.lines.iter().map(runs).collect()
    }

    /// The cells of each row that were changed.
    fn changed(&self) -> impl Iterator<Item = u64> {
        self.now.rows().iter().zip(self.drawn.rows()).map(|(now, drawn)| now.shaded ^ drawn.shaded)
    }

    pub(crate) fn changes(&self) -> u32 {
        self.changed().map(u64::count_ones).sum()
    }

    fn flip(&mut self, cell: Cell) {
        self.now.set(cell, self.now.get(cell).map(|shaded| !shaded));
    }

    /// Takes back one change, and says whether there was any.
    pub(crate) fn undo(&mut self, random: &mut Random) -> bool {
        pick(&Vec::from_iter(self.changed()), random).map(|cell| self.flip(cell)).is_some()
    }

    /// Changes a cell that is open in `stuck`, or any if none is. It prefers the rim of a shape.
    pub(crate) fn change(&mut self, stuck: &Board, random: &mut Random) {
        let (now, is_solved) = (&self.now, stuck.open() == 0);
        let open = stuck
            .rows()
            .iter()
            .map(|row| now.all(0) & if is_solved { u64::MAX } else { !row.cells() });
        let open = Vec::from_iter(open);
        let contrast = |&cell: &Cell| {
            now.size.neighbours(cell).filter(|&next| now.get(next) != now.get(cell)).count().min(2)
        };
        let cell = (0..if is_solved { 12 } else { 4 })
            .filter_map(|_| pick(&open, random))
            .max_by_key(contrast);
        cell.into_iter().for_each(|cell| self.flip(cell));
    }

    fn search(&self) -> Search {
        Search { runs: self.runs(), givens: Board::blank(self.now.size) }
    }

    /// What its runs decide, one line at a time.
    pub(crate) fn by_lines(&self) -> Option<Board> {
        self.search().root(&mut ())
    }

    /// Changes cells until the runs decide it line by line, unless that takes too many tries.
    pub(crate) fn make_line_solvable(mut self, random: &mut Random) -> Option<Self> {
        let (mut stuck, mut failures) = (self.by_lines()?, 0..6);
        while stuck.open() > 0 {
            let mut trial = self.clone();
            trial.change(&stuck, random);
            match trial.by_lines().filter(|further| further.open() < stuck.open()) {
                Some(further) => (self, stuck, failures) = (trial, further, 0..6),
                None => _ = failures.next()?,
            }
        }
        Some(self)
    }

    /// Shades cells beside the ink until the picture is `solvable`, and then takes back all that it can.
    /// In a drawing of thin lines no single change helps, so this is the only way in.
    pub(crate) fn thicken(
        mut self,
        solvable: impl Fn(&Self) -> bool,
        random: &mut Random,
    ) -> Option<Self> {
        let (size, mut added) = (self.now.size, Vec::new());
        loop {
            let stuck = self.by_lines()?;
            if stuck.open() == 0 && solvable(&self) {
                break;
            }
            let is_ink = |cell: &Cell| self.now.get(*cell) == Some(true);
            let is_in_doubt = |cell: &Cell| stuck.open() == 0 || stuck.get(*cell).is_none();
            let mut paper =
                Vec::from_iter(size.cells().filter(|cell| !is_ink(cell) && is_in_doubt(cell)));
            random.shuffle(&mut paper);
            paper.sort_by_cached_key(|&cell| {
                Reverse(size.neighbours(cell).filter(is_ink).count().min(2))
            });
            paper.get(..1 + paper.len() / 64)?.iter().for_each(|&cell| {
                self.flip(cell);
                added.push(cell);
            });
        }
        for cell in added {
            self.flip(cell);
            if self.by_lines()?.open() > 0 || !solvable(&self) {
                self.flip(cell);
            }
        }
        Some(Self { thickened: Some(self.changes()), ..self })
    }

    /// Changes up to `most` cells in which two solutions differ, until there is only one.
    pub(crate) fn make_unique(mut self, most: u32, random: &mut Random) -> Option<Self> {
        let area = self.now.size.area();
        for _ in 0..=most {
            let found =
                count_with(&self.search(), area, Limits::default().with_budget(4 * area as u64));
            let [first, second] = &found.pictures[..] else {
                return found.is_complete().then_some(self);
            };
            let mut shared = Board::of(first, '.');
            first
                .iter()
                .filter(|&(cell, &own)| own != second[cell])
                .for_each(|(cell, _)| shared.set(cell, None));
            self.change(&shared, random);
        }
        None
    }
}
