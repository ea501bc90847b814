//! The eight turns and mirrors of a rectangle.

use super::{Cell, Side, Size};

/// A turn or mirror: first rows and columns may swap, then either may run backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves the grid as it is.
    pub const NONE: Self = Self(0);
    /// Swaps left and right.
    pub const MIRROR: Self = Self(1);
    /// Swaps top and bottom.
    pub const FLIP: Self = Self(2);
    /// A half turn.
    pub const HALF_TURN: Self = Self(3);
    /// The mirror in the main diagonal.
    pub const TRANSPOSE: Self = Self(4);
    /// A quarter turn clockwise.
    pub const QUARTER_TURN: Self = Self(5);
    /// All eight.
    pub const ALL: &[Self] =
        &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// The four that keep rows as rows.
    pub const UPRIGHT: &[Self] = &[Self(0), Self(1), Self(2), Self(3)];

    /// Whether rows become columns.
    #[inline]
    pub const fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// The size that a grid has afterwards.
    #[inline]
    pub const fn size(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }

    /// The symmetry that undoes this one.
    #[inline]
    pub const fn inverse(self) -> Self {
        Self([0, 1, 2, 3, 4, 6, 5, 7][self.0 as usize & 7])
    }

    /// Where a cell of a grid of `size` goes.
    #[inline]
    pub const fn cell(self, size: Size, cell: Cell) -> Cell {
        let size = self.size(size);
        let cell = if self.transposes() { Cell::new(cell.column, cell.row) } else { cell };
        Cell::new(
            if self.0 & 2 != 0 { size.height() - 1 - cell.row } else { cell.row },
            if self.0 & 1 != 0 { size.width() - 1 - cell.column } else { cell.column },
        )
    }

    /// Where a side, or a direction, goes.
    #[inline]
    pub const fn side(self, side: Side) -> Side {
        let side = side as usize ^ if self.transposes() { 2 } else { 0 };
        let reversed = self.0 & if side < 2 { 2 } else { 1 } != 0;
        Side::ALL[side ^ reversed as usize]
    }

    /// Where the values along one side go: to which side, and in which order.
    pub fn edge<T: Clone>(self, side: Side, values: &[T]) -> (Side, Vec<T>) {
        let side = self.side(side);
        let mut values = values.to_vec();
        if self.0 & if matches!(side, Side::Top | Side::Bottom) { 1 } else { 2 } != 0 {
            values.reverse();
        }
        (side, values)
    }

    /// How an editor would say it.
    pub const fn name(self) -> &'static str {
        match self.0 {
            0 => "as it is",
            3 | 5 | 6 => "turned",
            _ => "mirrored",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_sides_and_edges_move_together() {
        let size = Size::new(4, 3).unwrap();
        for &symmetry in Symmetry::ALL {
            let after = symmetry.size(size);
            for cell in size.cells() {
                let image = symmetry.cell(size, cell);
                assert_eq!(symmetry.inverse().cell(after, image), cell);
                for side in Side::ALL {
                    let beside = size.beside(cell, side).map(|next| symmetry.cell(size, next));
                    assert_eq!(beside, after.beside(image, symmetry.side(side)));
                }
            }
            let top: Vec<_> = (0..4).map(|column| Cell::new(0, column)).collect();
            let (side, moved) = symmetry.edge(Side::Top, &top);
            for (i, &cell) in moved.iter().enumerate() {
                assert!(after.along(side.line(i)).any(|on| on == symmetry.cell(size, cell)));
            }
        }
    }
}
