//! How far a cell or a stone can fall, by what is known of its columns.

use std::fmt;

use hapax_kit::{Cells, Shading, Why};

use crate::layout::Layout;

/// The cells of a column on either side of one of them.
pub(super) fn above_and_below<const N: usize>(layout: &Layout<N>, index: usize) -> [Cells<N>; 2] {
    let column = layout.frame.column(layout.frame.cell(index).column);
    let from_here = column & layout.frame.all() << index;
    [column - from_here, from_here - Cells::one(index)]
}

/// A range of falls, both ends included. It displays as "2 rows" or "1 to 3 rows".
#[derive(Clone, Copy)]
pub(super) struct Falls {
    pub least: isize,
    pub most: isize,
}

impl Falls {
    /// The falls of a cell if it is shaded: the unshaded cells below it, or those that a column
    /// has less those above it.
    #[inline]
    pub fn of<const N: usize>(layout: &Layout<N>, board: &Shading<N>, index: usize) -> Self {
        let [above, below] = above_and_below(layout, index);
        Self::within(board, below).and(Self::within(board, above).turned_over(layout))
    }

    /// The falls that some shaded cells can all have. Those in one stack have the same.
    pub fn of_all<const N: usize>(layout: &Layout<N>, board: &Shading<N>, cells: Cells<N>) -> Self {
        let any = Self { least: 0, most: isize::MAX };
        let feet = cells - layout.frame.up(cells);
        feet.into_iter().fold(any, |falls, index| falls.and(Self::of(layout, board, index)))
    }

    /// How many of `cells` can be unshaded.
    #[inline]
    pub fn within<const N: usize>(board: &Shading<N>, cells: Cells<N>) -> Self {
        let (least, most) = ((cells & board.unshaded).count(), (cells - board.shaded).count());
        Self { least: least as isize, most: most as isize }
    }

    /// The counts of unshaded cells on the other side of a cell.
    #[inline]
    pub fn turned_over<const N: usize>(self, layout: &Layout<N>) -> Self {
        let unshaded = (layout.frame.size().height() - layout.fill) as isize;
        Self { least: unshaded - self.most, most: unshaded - self.least }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    /// A clause on the cells that bound a stone's fall: "R2C3 falls 1 to 2 rows".
    pub fn witnesses<const N: usize>(
        layout: &Layout<N>,
        board: &Shading<N>,
        shaded: Cells<N>,
    ) -> String {
        let cells = || shaded.into_iter().map(|index| (index, Self::of(layout, board, index)));
        let low = cells().max_by_key(|(_, falls)| (falls.least, -falls.most));
        let high = cells().max_by_key(|(_, falls)| (-falls.most, falls.least));
        let clause = |(index, falls)| format!("{} falls {falls}", layout.frame.cell(index));
        let mut clauses: Vec<_> = low.into_iter().chain(high).map(clause).collect();
        clauses.dedup();
        Why::list(clauses)
    }
}

impl fmt::Display for Falls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Why::count(self.most.unsigned_abs(), "row");
        match self.most - self.least {
            ..0 => f.write_str("no way that its column allows"),
            0 => f.write_str(&rows),
            _ => write!(f, "{} to {} rows", self.least, self.most),
        }
    }
}
