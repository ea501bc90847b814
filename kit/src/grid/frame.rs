//! The geometry that gives a bit set its rows and columns: shifts, lines and floods.

use super::{Cell, Cells, Grid, Line, Side, Size};

/// The masks of one grid size. Cell `index` is bit `row * width + column`.
#[derive(Clone, Copy, Debug)]
pub struct Frame<const N: usize> {
    size: Size,
    all: Cells<N>,
    first_column: Cells<N>,
    /// Every cell that has a neighbour on its right.
    inner: Cells<N>,
}

impl<const N: usize> Frame<N> {
    /// The frame of a grid of at most `64 * N` cells.
    pub fn new(size: Size) -> Self {
        assert!(size.area() <= 64 * N);
        let all = Cells::below(size.area());
        let first_column: Cells<N> = (0..size.height()).map(|row| row * size.width()).collect();
        Self { size, all, first_column, inner: all - (first_column << (size.width() - 1)) }
    }

    /// The size of the grid.
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell.
    #[inline(always)]
    pub fn all(&self) -> Cells<N> {
        self.all
    }

    /// The cell at a bit's index.
    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        self.size.cell(index)
    }

    /// The set of just this cell.
    #[inline(always)]
    pub fn one(&self, cell: Cell) -> Cells<N> {
        Cells::one(self.size.index(cell))
    }

    /// The members of a set as cells, in reading order.
    pub fn cells(&self, cells: Cells<N>) -> impl Iterator<Item = Cell> + Clone + use<N> {
        let size = self.size;
        cells.into_iter().map(move |index| size.cell(index))
    }

    /// The cells of a table whose value is `wanted`.
    pub fn select<T>(&self, grid: &Grid<T>, wanted: impl Fn(&T) -> bool) -> Cells<N> {
        (0..self.size.area()).filter(|&index| wanted(&grid.values()[index])).collect()
    }

    /// A table with `inside` for the members of the set and `outside` for the rest.
    pub fn paint<T: Clone>(&self, cells: Cells<N>, inside: T, outside: T) -> Grid<T> {
        let mut values = vec![outside; self.size.area()];
        cells.into_iter().for_each(|index| values[index] = inside.clone());
        Grid::new(self.size, values)
    }

    /// The cells of a row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> Cells<N> {
        Cells::from_word(!0 >> (64 - self.size.width()), row * self.size.width())
    }

    /// The cells of a column.
    #[inline(always)]
    pub fn column(&self, column: usize) -> Cells<N> {
        if column == 0 { self.first_column } else { self.first_column.raised(column) }
    }

    /// The cells of a row or column.
    #[inline(always)]
    pub fn line(&self, line: Line) -> Cells<N> {
        match line {
            Line::Row(row) => self.row(row),
            Line::Column(column) => self.column(column),
        }
    }

    /// The cells along one side of the grid.
    #[inline]
    pub fn border(&self, side: Side) -> Cells<N> {
        self.all - self.shift(self.all, side.opposite())
    }

    /// Each cell moved one row up. Cells that leave the grid are dropped, here and below.
    #[inline(always)]
    pub fn up(&self, cells: Cells<N>) -> Cells<N> {
        cells.lowered(self.size.width())
    }

    /// Each cell moved one row down.
    #[inline(always)]
    pub fn down(&self, cells: Cells<N>) -> Cells<N> {
        cells.raised(self.size.width()) & self.all
    }

    /// Each cell moved one column left.
    #[inline(always)]
    pub fn left(&self, cells: Cells<N>) -> Cells<N> {
        cells.lowered(1) & self.inner
    }

    /// Each cell moved one column right.
    #[inline(always)]
    pub fn right(&self, cells: Cells<N>) -> Cells<N> {
        (cells & self.inner).raised(1)
    }

    /// Each cell moved one step towards `side`.
    #[inline(always)]
    pub fn shift(&self, cells: Cells<N>, side: Side) -> Cells<N> {
        match side {
            Side::Top => self.up(cells),
            Side::Bottom => self.down(cells),
            Side::Left => self.left(cells),
            Side::Right => self.right(cells),
        }
    }

    /// The cells directly left or right of a member.
    #[inline(always)]
    pub fn abreast(&self, cells: Cells<N>) -> Cells<N> {
        self.left(cells) | self.right(cells)
    }

    /// The cells directly above or below a member.
    #[inline(always)]
    pub fn stacked(&self, cells: Cells<N>) -> Cells<N> {
        self.up(cells) | self.down(cells)
    }

    /// The cells that share an edge with a member.
    #[inline(always)]
    pub fn beside(&self, cells: Cells<N>) -> Cells<N> {
        #[inline(never)]
        fn apart<const N: usize>(frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
            frame.abreast(cells) | frame.stacked(cells)
        }
        match N {
            ..=2 => self.abreast(cells) | self.stacked(cells),
            3..=8 => apart(self, cells),
            _ => cells.beside(self.size.width(), &self.inner, &self.all),
        }
    }

    /// The cells diagonal to a member.
    #[inline(always)]
    pub fn corners(&self, cells: Cells<N>) -> Cells<N> {
        self.stacked(self.abreast(cells))
    }

    /// The set and every cell that touches it, even at a corner.
    #[inline(always)]
    pub fn around(&self, cells: Cells<N>) -> Cells<N> {
        let wide = cells | self.abreast(cells);
        wide | self.stacked(wide)
    }

    /// The set and every cell at most `margin` rows and columns from a member.
    pub fn widen(&self, cells: Cells<N>, margin: usize) -> Cells<N> {
        (0..margin).fold(cells, |cells, _| self.around(cells))
    }

    /// The set and what it reaches through `open`, a ring of neighbours at a time. It stops after so
    /// many `rings`, or once it has `enough` cells.
    #[inline(always)]
    pub fn grow(
        &self,
        mut cells: Cells<N>,
        open: Cells<N>,
        rings: usize,
        enough: usize,
    ) -> Cells<N> {
        #[inline(never)]
        fn apart<const N: usize>(
            frame: &Frame<N>,
            cells: &mut Cells<N>,
            open: &Cells<N>,
            limits: [usize; 2],
        ) {
            *cells = frame.grow_in_registers(*cells, *open, limits);
        }
        match N {
            ..=2 => cells = self.grow_in_registers(cells, open, [rings, enough]),
            3..=8 => apart(self, &mut cells, &open, [rings, enough]),
            _ => cells.grow(&open, [rings, enough], self.size.width(), &self.inner),
        }
        cells
    }

    #[inline(always)]
    fn grow_in_registers(
        &self,
        mut cells: Cells<N>,
        open: Cells<N>,
        [rings, enough]: [usize; 2],
    ) -> Cells<N> {
        for _ in 0..rings {
            if enough < usize::MAX && cells.count() >= enough {
                break;
            }
            let more = (self.abreast(cells) | self.stacked(cells)) & (open - cells);
            if more.is_empty() {
                break;
            }
            cells |= more;
        }
        cells
    }

    /// The cells of `within` that are connected, through `within`, to one of `seeds`.
    #[inline]
    pub fn flood(&self, seeds: Cells<N>, within: Cells<N>) -> Cells<N> {
        self.grow(seeds & within, within, usize::MAX, usize::MAX)
    }

    /// The connected pieces of a set, in the order of their first cells.
    #[inline]
    pub fn pieces(&self, mut cells: Cells<N>) -> impl Iterator<Item = Cells<N>> {
        std::iter::from_fn(move || {
            let piece = self.flood(Cells::one(cells.first()?), cells);
            cells -= piece;
            Some(piece)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_and_lines_agree_with_coordinates() {
        agree_with_coordinates::<2>();
        agree_with_coordinates::<5>();
        agree_with_coordinates::<9>();
    }

    fn agree_with_coordinates<const N: usize>() {
        let sizes = [(1, 1), (1, 64), (64, 1), (64, 2), (64, 5), (7, 9), (11, 11), (17, 17)];
        for (width, height) in sizes.into_iter().filter(|(width, height)| width * height <= 64 * N)
        {
            let size = Size::new(width, height).unwrap();
            let frame = Frame::<N>::new(size);
            for (cell, side) in size.cells().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
                let moved = frame.cells(frame.shift(frame.one(cell), side));
                assert!(moved.eq(size.beside(cell, side)), "{size} {cell} {side}");
            }
            for cell in size.cells() {
                let beside = size.neighbours(cell).map(|next| size.index(next)).collect();
                assert_eq!(frame.beside(frame.one(cell)), beside, "{size} {cell}");
            }
            let open: Cells<N> = (0..size.area()).filter(|index| index * index % 7 < 3).collect();
            for (first, rings) in (0..size.area()).zip((0..9).cycle()) {
                let ring = |cells, _| cells | (frame.beside(cells) & open);
                let grown = (0..rings).fold(Cells::one(first), ring);
                assert_eq!(frame.grow(Cells::one(first), open, rings, usize::MAX), grown);
                assert_eq!(frame.grow(Cells::one(first), open, usize::MAX, grown.count()), grown);
            }
            for line in size.lines() {
                assert!(frame.cells(frame.line(line)).eq(size.along(line)));
            }
        }
    }
}
