//! Lines as words of bits, the first cell lowest, and a board as its lines.

use arrayvec::ArrayVec;
use hapax_kit::{Cell, Grid, Line, Size, Solution};

use crate::puzzle::{MOST_RUNS, Nonogram};

/// The cells before `end`.
pub(crate) fn below(end: u32) -> u64 {
    !u64::MAX.unbounded_shl(end)
}

/// The places of the set bits.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Each unbroken stretch of set bits.
pub(crate) fn blocks(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let block = bits & !bits.wrapping_add(bits & bits.wrapping_neg());
        bits ^= block;
        (block != 0).then_some(block)
    })
}

/// Joins `bits` with itself at each distance below `length`, in a logarithmic number of steps.
fn smear(mut bits: u64, length: u32, join: impl Fn(u64, u32) -> u64) -> u64 {
    let mut done = 1;
    while done < length {
        let by = done.min(length - done);
        bits = join(bits, by);
        done += by;
    }
    bits
}

/// The cells that a run would cover from any of `starts`.
pub(crate) fn covered(starts: u64, length: u32) -> u64 {
    smear(starts, length, |bits, by| bits | bits << by)
}

/// What is decided in one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Known {
    pub(crate) shaded: u64,
    pub(crate) unshaded: u64,
}

impl Known {
    pub(crate) fn cells(self) -> u64 {
        self.shaded | self.unshaded
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self { shaded: self.shaded | other.shaded, unshaded: self.unshaded | other.unshaded }
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self { shaded: self.shaded & !other.shaded, unshaded: self.unshaded & !other.unshaded }
    }

    pub(crate) fn common(self, other: Self) -> Self {
        Self { shaded: self.shaded & other.shaded, unshaded: self.unshaded & other.unshaded }
    }

    /// Where a run could start among the cells `all`: on no unshaded cell, and touching no shaded one.
    pub(crate) fn starts(self, all: u64, length: u32) -> u64 {
        let roomy = smear(all & !self.unshaded, length, |bits, by| bits & bits >> by);
        roomy & !(self.shaded << 1) & !self.shaded.unbounded_shr(length)
    }
}

/// The lengths of a line's runs.
pub(crate) type Runs = ArrayVec<u8, MOST_RUNS>;

/// The runs of each row and then each column. One that is too long for any line stays so.
pub(crate) fn runs_of(puzzle: &Nonogram) -> Vec<Runs> {
    let short = |&run: &u16| run.min(Size::LIMIT as u16 + 1) as u8;
    puzzle.runs.iter().map(|runs| runs.iter().map(short).collect()).collect()
}

/// What is decided, twice over: by rows, and then by columns.
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) size: Size,
    pub(crate) lines: Vec<Known>,
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { size: self.size, lines: self.lines.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.lines.clone_from(&source.lines);
    }
}

impl Board {
    pub(crate) fn blank(size: Size) -> Self {
        Self { size, lines: vec![Known::default(); size.width() + size.height()] }
    }

    /// From `#` for a shaded cell and `unshaded` for one that is not.
    pub(crate) fn of(cells: &Grid<char>, unshaded: char) -> Self {
        let mut board = Self::blank(cells.size());
        for (cell, &symbol) in cells.iter().filter(|(_, s)| ['#', unshaded].contains(s)) {
            board.set(cell, Some(symbol == '#'));
        }
        board
    }

    pub(crate) fn rows(&self) -> &[Known] {
        &self.lines[..self.size.height()]
    }

    pub(crate) fn line(&self, index: usize) -> Line {
        index.checked_sub(self.size.height()).map_or(Line::Row(index), Line::Column)
    }

    /// All the cells of a line.
    pub(crate) fn all(&self, index: usize) -> u64 {
        below(if index < self.size.height() { self.size.width() } else { self.size.height() } as u32)
    }

    pub(crate) fn open(&self) -> u32 {
        self.size.area() as u32
            - self.rows().iter().map(|row| row.cells().count_ones()).sum::<u32>()
    }

    /// Whether a cell is shaded, if it is decided.
    pub(crate) fn get(&self, cell: Cell) -> Option<bool> {
        let (row, bit) = (self.lines[cell.row], 1 << cell.column);
        (row.cells() & bit != 0).then_some(row.shaded & bit != 0)
    }

    pub(crate) fn set(&mut self, cell: Cell, shaded: Option<bool>) {
        for (index, place) in
            [(cell.row, cell.column), (self.size.height() + cell.column, cell.row)]
        {
            let [shaded, unshaded] = [true, false].map(|is| u64::from(shaded == Some(is)) << place);
            let both = Known { shaded: 1 << place, unshaded: 1 << place };
            self.lines[index] = self.lines[index].without(both).with(Known { shaded, unshaded });
        }
    }

    /// Adds to a line and to those that cross it. Gives the cells that changed.
    pub(crate) fn add(&mut self, index: usize, known: Known) -> u64 {
        let (new, height) = (known.without(self.lines[index]), self.size.height());
        self.lines[index] = self.lines[index].with(new);
        let (first, bit) =
            if index < height { (height, 1 << index) } else { (0, 1 << (index - height)) };
        ones(new.shaded).for_each(|place| self.lines[first + place].shaded |= bit);
        ones(new.unshaded).for_each(|place| self.lines[first + place].unshaded |= bit);
        new.cells()
    }

    pub(crate) fn picture(&self) -> Solution {
        Solution::from_fn(self.size, |cell| if self.get(cell) == Some(true) { '#' } else { '.' })
    }
}
