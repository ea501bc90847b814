//! Parts free ground into rectangular rooms, in about the mix of shapes that setters use.

use crate::engine::Random;
use crate::grid::{Cells, Frame};

/// Short side, long side, and how welcome such a room is where it fits.
const SHAPES: [(usize, usize, usize); 12] = [
    (1, 2, 30),
    (1, 3, 24),
    (1, 4, 28),
    (1, 5, 10),
    (1, 6, 8),
    (1, 7, 2),
    (2, 2, 36),
    (2, 3, 30),
    (2, 4, 12),
    (2, 5, 2),
    (3, 3, 3),
    (3, 4, 3),
];

#[derive(Clone, Copy)]
struct Shape<const N: usize> {
    /// Its cells, in the top left corner of the grid.
    cells: Cells<N>,
    width: usize,
    /// The index of its last cell.
    last: usize,
    weight: usize,
}

/// The shapes that fit one grid, in both orientations.
pub(super) struct Tiler<const N: usize> {
    frame: Frame<N>,
    shapes: Vec<Shape<N>>,
}

impl<const N: usize> Tiler<N> {
    pub fn new(frame: Frame<N>) -> Self {
        let size = frame.size();
        let both_ways =
            SHAPES.into_iter().flat_map(|(a, b, weight)| [(a, b, weight), (b, a, weight)]);
        let fitting = both_ways.filter(|&(w, h, _)| w <= size.width() && h <= size.height());
        let shape = |(width, height, weight)| {
            let rows = (0..height).map(|row| row * size.width());
            let cells: Cells<N> = rows.flat_map(|first| first..first + width).collect();
            Shape { cells, width, last: cells.last().unwrap_or(0), weight }
        };
        Self { frame, shapes: fitting.map(shape).collect() }
    }

    /// A room for the first or the last corner of `ground`, which must not be empty. It is a single
    /// cell only where nothing else fits.
    pub fn room(&self, ground: Cells<N>, backwards: bool, random: &mut Random) -> Cells<N> {
        let corner = if backwards { ground.last() } else { ground.first() }.unwrap_or(0);
        let (width, column) = (self.frame.size().width(), self.frame.cell(corner).column);
        let space = if backwards { column + 1 } else { width - column };
        let (mut chosen, mut total) = (Cells::one(corner), 0);
        for shape in self.shapes.iter().filter(|shape| shape.width <= space) {
            let first = if backwards { corner.checked_sub(shape.last) } else { Some(corner) };
            let Some(first) = first.filter(|first| first + shape.last < 64 * N) else { continue };
            let cells = shape.cells << first;
            if cells.within(ground) {
                // A room that walls a cell in on its own is seldom worth it.
                let rest = ground - cells;
                let strands = (self.frame.beside(cells) & rest - self.frame.beside(rest)).any();
                let weight = if strands { shape.weight } else { 8 * shape.weight };
                total += weight;
                if random.chance(weight, total) {
                    chosen = cells;
                }
            }
        }
        chosen
    }
}
