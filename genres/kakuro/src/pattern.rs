//! Patterns of blocks as magazines print them: the same upside down, with the white cells in one piece,
//! and no run of one cell.

use hapax_kit::{Cell, Grid, Random, Size};

use crate::puzzle::{Kakuro, TOP};

/// Of a hundred cells below the top row and right of the left column, about so many are blocks.
const SHARE: usize = 31;
/// The places that are tried for each block. More make shorter runs, and fewer different patterns.
const TRIES: usize = 12;

/// By row, the columns of the white cells, as bits. An empty row follows the last.
#[derive(Clone, PartialEq)]
struct Whites(Vec<u64>);

impl Whites {
    fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// How many stretches of `length` white cells there are, across and down.
    fn stretches(&self, length: usize) -> usize {
        let across = self.0.iter().map(|row| (0..length).fold(!0, |all, by| all & row >> by));
        let down = self.0.windows(length).map(|rows| rows.iter().fold(!0, |all, row| all & row));
        across.chain(down).map(|starts| starts.count_ones() as usize).sum()
    }

    /// Long runs say little, and make a puzzle with several solutions.
    fn slack(&self) -> usize {
        self.stretches(3) + self.stretches(5) + 50 * self.stretches(TOP + 1)
    }

    /// Puts a block on a cell and on the one opposite, and then on each cell that is left a run of its own.
    fn with_block(&self, size: Size, cell: Cell) -> Self {
        let mut whites = self.clone();
        whites.0[cell.row] &= !(1 << cell.column);
        whites.0[size.height() - cell.row] &= !(1 << (size.width() - cell.column));
        whites.settle(|_, [above, own, below]| own & (above | below) & (own << 1 | own >> 1));
        whites
    }

    /// Applies `change` to each row, given with those above and below, until nothing changes.
    fn settle(&mut self, change: impl Fn(usize, [u64; 3]) -> u64) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for row in 1..self.0.len() - 1 {
                let changed = change(row, [self.0[row - 1], self.0[row], self.0[row + 1]]);
                has_changed |= std::mem::replace(&mut self.0[row], changed) != changed;
            }
        }
    }

    /// Whether the white cells are in one piece that reaches all four sides.
    fn is_sound(&self, size: Size) -> bool {
        let mut reached = Self(vec![0; self.0.len()]);
        reached.0[1] = self.0[1] & self.0[1].wrapping_neg();
        reached.settle(|row, [above, own, below]| {
            (above | own | below | own << 1 | own >> 1) & self.0[row]
        });
        reached == *self && self.0.iter().any(|row| row >> (size.width() - 1) != 0)
    }
}

/// A random pattern without sums, unless this try left a run too long.
pub(crate) fn sample(size: Size, random: &mut Random) -> Option<Kakuro> {
    let (width, height, inner) =
        (size.width(), size.height(), (size.width() - 1) * (size.height() - 1));
    let row = |row| if (1..height).contains(&row) { (1 << width) - 2 } else { 0 };
    let mut whites = Whites((0..=height).map(row).collect());
    let wanted = inner - inner * (SHARE - 2 + random.below(5)) / 100;
    for _ in 0..inner / 2 {
        let (count, slack, is_too_long) =
            (whites.count(), whites.slack(), whites.stretches(TOP + 1) > 0);
        if count <= wanted + 1 && !is_too_long {
            break;
        }
        let (mut best, mut most) = (None, 0);
        for _ in 0..TRIES {
            let trial = whites.with_block(
                size,
                Cell::new(1 + random.below(height - 1), 1 + random.below(width - 1)),
            );
            let (lost, gain) = (count - trial.count(), slack - trial.slack());
            let is_wanted = trial.count() >= wanted
                || (is_too_long && trial.stretches(TOP + 1) < whites.stretches(TOP + 1));
            let merit = (16 * gain).checked_div(lost).filter(|_| is_wanted).unwrap_or(0);
            if merit > most && trial.is_sound(size) {
                (best, most) = (Some(trial), merit);
            }
        }
        whites = best.unwrap_or(whites);
    }
    let block = |cell: Cell| (whites.0[cell.row] >> cell.column & 1 == 0).then_some([None; 2]);
    (whites.stretches(TOP + 1) == 0).then(|| Kakuro { blocks: Grid::from_fn(size, block) })
}
