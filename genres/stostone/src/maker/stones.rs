//! Lays stones that fall right by construction.
//!
//! Columns are drawn from left to right, each with its share of shaded cells. A shaded cell may
//! stand beside another only if both have equally many unshaded cells above them, and that is all
//! that the fall asks. Among such columns, weights favour stones of the sizes that setters like.

use hapax_kit::{Cells, Frame, Random};

use super::looks;
use super::variant::{SIDES, SMALLEST_SIZE, USUAL_SIZE, Variant};
use crate::puzzle::DropRule;

const TALLEST: usize = *SIDES.end();
/// Boards are cheap, so a sample takes the liveliest of up to this many.
const BOARDS: usize = 12;

/// The shaded cells of a solved board.
pub(super) fn lay<const N: usize>(
    variant: &Variant<N>,
    mean_size: usize,
    random: &mut Random,
) -> Cells<N> {
    let (mut best, mut least) = (Cells::NONE, usize::MAX);
    for _ in 0..BOARDS {
        let shaded = match variant.drop {
            DropRule::Silt => packed(&variant.frame, mean_size, random),
            _ => stacked(variant, mean_size, random),
        };
        let dullness = looks::of_stones(variant, shaded, mean_size);
        if dullness < least {
            (best, least) = (shaded, dullness);
        }
        if least == 0 {
            break;
        }
    }
    best
}

/// Stones for silt. Only other stones can hold one in place, so they grow until none can.
fn packed<const N: usize>(frame: &Frame<N>, mean_size: usize, random: &mut Random) -> Cells<N> {
    let (mut shaded, mut ground) = (Cells::NONE, frame.all());
    let mut seeds = 4 * frame.size().area() / mean_size;
    loop {
        let apart = ground - frame.beside(shaded);
        let places = match mean_size {
            SMALLEST_SIZE => {
                Some(frame.corners(shaded) & apart).filter(Cells::any).unwrap_or(apart)
            }
            _ if seeds > 0 && apart.any() => apart,
            _ => ground,
        };
        let Some(cell) = random.cell(places).map(Cells::one) else { return shaded };
        (shaded, seeds) = (shaded | cell, seeds.saturating_sub(1));
        let stone = frame.flood(cell, shaded);
        ground -= cell | (frame.beside(stone) & frame.beside(shaded - stone));
    }
}

/// Stones that fall right, column by column.
fn stacked<const N: usize>(
    variant: &Variant<N>,
    mean_size: usize,
    random: &mut Random,
) -> Cells<N> {
    let (frame, size) = (&variant.frame, variant.frame.size());
    let (mut shaded, mut column) = (Cells::NONE, Column::new(variant, mean_size));
    for x in 0..size.width() {
        let picked = column.draw(random);
        shaded |= picked.into_iter().map(|row| row * size.width() + x).collect();
        let (mut unshaded, mut stone) = (0, Cells::NONE);
        for (row, index) in frame.column(x).into_iter().enumerate() {
            if picked.has(row) && !stone.has(index) {
                stone = frame.flood(Cells::one(index), shaded);
            }
            column.left[row] = picked.has(row).then(|| (unshaded, pull(mean_size, stone.count())));
            unshaded += usize::from(!picked.has(row));
        }
    }
    shaded
}

/// How welcome one more cell is beside a stone of this size.
fn pull(mean_size: usize, size: usize) -> f64 {
    let usual = match size * USUAL_SIZE / mean_size.max(USUAL_SIZE) {
        0..=2 => 2.5,
        3..=5 => 1.0,
        6..=7 => 0.3,
        _ => 0.03,
    };
    usual * coarseness(mean_size) * coarseness(mean_size)
}

/// 1 for stones of the usual size or larger, and less for smaller ones.
fn coarseness(mean_size: usize) -> f64 {
    mean_size.min(USUAL_SIZE) as f64 / USUAL_SIZE as f64
}

/// The weighted choice of one column.
struct Column {
    height: usize,
    fill: usize,
    rigid: bool,
    /// The weight of a shaded cell directly under another.
    stacking: f64,
    /// By row, for a shaded cell on the left: the unshaded cells above it, and its stone's pull.
    left: [Option<(usize, f64)>; TALLEST],
    /// By row, shaded cells so far, and whether the last was shaded: the weight of all endings.
    endings: [[[f64; 2]; TALLEST + 1]; TALLEST + 1],
}

impl Column {
    fn new<const N: usize>(variant: &Variant<N>, mean_size: usize) -> Self {
        Self {
            height: variant.frame.size().height(),
            fill: variant.fill,
            rigid: variant.drop == DropRule::Stone,
            stacking: 1.2 * coarseness(mean_size),
            left: [None; TALLEST],
            endings: [[[0.0; 2]; TALLEST + 1]; TALLEST + 1],
        }
    }

    /// The weights of all endings that leave a cell unshaded, and of all that shade it.
    #[inline]
    fn weights(&self, row: usize, shaded: usize, stacked: bool) -> [f64; 2] {
        let beside = match self.left[row] {
            Some((unshaded, _)) if self.rigid && unshaded != row - shaded => 0.0,
            Some((_, pull)) => pull,
            None => 1.0,
        };
        let (next, over) = (&self.endings[row + 1], if stacked { self.stacking } else { 1.0 });
        [
            next[shaded][0],
            if shaded < self.fill { beside * over * next[shaded + 1][1] } else { 0.0 },
        ]
    }

    /// The shaded rows. There is always a choice, since a column may repeat the one on its left.
    fn draw(&mut self, random: &mut Random) -> Cells<1> {
        self.endings[self.height] = [[0.0; 2]; TALLEST + 1];
        self.endings[self.height][self.fill] = [1.0; 2];
        for row in (0..self.height).rev() {
            for shaded in 0..=self.fill.min(row) {
                let total = |stacked| self.weights(row, shaded, stacked).iter().sum();
                self.endings[row][shaded] = [total(false), total(true)];
            }
        }
        const STEPS: usize = 1 << 24;
        let (mut rows, mut stacked) = (Cells::NONE, false);
        for row in 0..self.height {
            let [unshade, shade] = self.weights(row, rows.count(), stacked);
            stacked = (random.below(STEPS) as f64) < shade / (shade + unshade) * STEPS as f64;
            if stacked {
                rows.insert(row);
            }
        }
        rows
    }
}
