//! The two bars, and the direction in which each may not stand three in a line.

use std::fmt;
use std::ops::{Index, IndexMut};

use hapax_kit::{Cells, Frame, Why};

/// The bar in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Horizontal,
    Vertical,
}

impl Mark {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub fn of(symbol: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|mark| mark.symbol() == symbol)
    }

    pub fn symbol(self) -> char {
        ['-', '|'][self]
    }

    #[inline(always)]
    pub fn other(self) -> Self {
        [Self::Vertical, Self::Horizontal][self]
    }

    /// Some of these bars, for a sentence: "1 vertical", "3 verticals".
    pub fn count(self, count: usize) -> String {
        Why::count(count, &self.to_string())
    }

    /// How the three of a triple stand.
    pub fn stance(self) -> &'static str {
        ["one above another", "side by side"][self]
    }

    /// Each cell moved one step on, along the line in which this mark makes triples.
    #[inline(always)]
    pub fn ahead<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        if self == Self::Horizontal { frame.down(cells) } else { frame.right(cells) }
    }

    /// Each cell moved one step back along that line.
    #[inline(always)]
    pub fn behind<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        if self == Self::Horizontal { frame.up(cells) } else { frame.left(cells) }
    }

    /// The cells where this mark would make a triple with two of `held`, or does.
    #[inline(always)]
    pub fn barred<const N: usize>(self, frame: &Frame<N>, held: Cells<N>) -> Cells<N> {
        let (ahead, behind) = (self.ahead(frame, held), self.behind(frame, held));
        (ahead & behind) | self.ahead(frame, held & ahead) | self.behind(frame, held & behind)
    }

    /// The middle cells of the triples in `held`.
    #[inline(always)]
    pub fn middles<const N: usize>(self, frame: &Frame<N>, held: Cells<N>) -> Cells<N> {
        held & self.ahead(frame, held) & self.behind(frame, held)
    }

    /// The cells, with the one before and the one after each.
    #[inline]
    pub fn widened<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        cells | self.ahead(frame, cells) | self.behind(frame, cells)
    }

    /// The cells that could be in a triple of this mark with one of `cells`.
    #[inline]
    pub fn reach<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        self.widened(frame, self.widened(frame, cells))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["horizontal", "vertical"][*self])
    }
}

/// A pair holds one value for each mark, in the order of [`Mark::BOTH`].
impl<T> Index<Mark> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, mark: Mark) -> &T {
        &self[mark as usize]
    }
}

impl<T> IndexMut<Mark> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self[mark as usize]
    }
}
