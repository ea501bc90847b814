//! What a genre offers to a player on a screen. No grade and no proof depends on any of it.

use crate::grid::{Cell, Side};

/// Something that a solver notes in a cell, other than its mark or its candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sign {
    /// A line crosses this side.
    Line(Side),
    /// No line crosses this side.
    Gap(Side),
    /// A line comes in by this side.
    Enters(Side),
    /// A line goes out by this side.
    Leaves(Side),
    /// This mark, `-` or `|`, is the majority in the cell's room.
    Majority(char),
}

/// A printed rule that a few marks can be seen to break. The player shows such conflicts on request.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Restriction {
    /// No mark comes twice in these cells.
    Distinct(Vec<Cell>),
    /// At most so many of these cells hold the mark that is given with each.
    AtMost(usize, Vec<(Cell, char)>),
    /// The digits in these cells add up to this.
    Sum(usize, Vec<Cell>),
    /// These cells hold one of these lists of digits, in any order.
    OneOf(Vec<Vec<u8>>, Vec<Cell>),
    /// The first cell's digit is less than the second's.
    Less(Cell, Cell),
    /// So many of these cells hold a digit greater than all before it.
    Seen(usize, Vec<Cell>),
    /// The shaded cells of this line form runs of these lengths.
    Runs(Vec<usize>, Vec<Cell>),
    /// The shaded blocks that touch this cell have exactly so many cells together.
    Blocks(usize, Cell),
}

impl Restriction {
    /// At most `most` of the cells hold `mark`.
    pub fn at_most(most: usize, mark: char, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::AtMost(most, cells.into_iter().map(|cell| (cell, mark)).collect())
    }

    /// Exactly `count` of the cells hold the first of two marks, and the others the second.
    pub fn exactly(
        count: usize,
        marks: [char; 2],
        cells: impl IntoIterator<Item = Cell>,
    ) -> [Self; 2] {
        let cells = Vec::from_iter(cells);
        let rest = cells.len().saturating_sub(count);
        [Self::at_most(count, marks[0], cells.clone()), Self::at_most(rest, marks[1], cells)]
    }
}
