//! Kurotto on bit sets: where the circles are, what is shaded, and what each circle touches.
//! The rules, the counter and the maker all measure with this; it draws no conclusions.

use super::Kurotto;
use crate::grid::{Cells, Frame};

/// The cells that are known to be shaded or unshaded. It also serves as a fact to be learned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board<const N: usize> {
    pub shaded: Cells<N>,
    pub unshaded: Cells<N>,
}

impl<const N: usize> Board<N> {
    #[inline(always)]
    pub fn shading(shaded: Cells<N>) -> Self {
        Self { shaded, unshaded: Cells::NONE }
    }

    #[inline(always)]
    pub fn clearing(unshaded: Cells<N>) -> Self {
        Self { shaded: Cells::NONE, unshaded }
    }

    #[inline(always)]
    pub fn known(&self) -> Cells<N> {
        self.shaded | self.unshaded
    }

    /// This board with more cells shaded.
    #[inline(always)]
    pub fn with_shaded(&self, cells: Cells<N>) -> Self {
        Self { shaded: self.shaded | cells, ..*self }
    }
}

/// The circles of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Layout<const N: usize> {
    pub(super) frame: Frame<N>,
    pub(super) circles: Cells<N>,
    pub(super) numbered: Cells<N>,
    /// By cell. Only those of `numbered` mean anything.
    numbers: [[u16; 64]; N],
}

/// A numbered circle as it stands on a board.
#[derive(Clone, Copy)]
pub(super) struct Circle<const N: usize> {
    pub at: usize,
    pub number: usize,
    /// The blocks that it touches.
    pub group: Cells<N>,
    /// The size of the group.
    pub held: usize,
    /// The unknown cells beside the circle or its group.
    pub exits: Cells<N>,
}

impl<const N: usize> Circle<N> {
    /// How many cells it still needs.
    #[inline(always)]
    pub fn short(&self) -> usize {
        self.number.saturating_sub(self.held)
    }
}

impl<const N: usize> Layout<N> {
    pub(super) fn of(puzzle: &Kurotto) -> Self {
        let size = puzzle.cells.size();
        let (frame, numbers) = (Frame::new(size), [[0; 64]; N]);
        let mut layout = Self { frame, circles: Cells::NONE, numbered: Cells::NONE, numbers };
        puzzle.circles().for_each(|(cell, number)| layout.place(size.index(cell), number));
        layout
    }

    /// Puts a circle on a cell, in place of any that was there.
    #[inline]
    pub(super) fn place(&mut self, at: usize, number: Option<u16>) {
        self.circles.insert(at);
        self.numbered.remove(at);
        if let Some(number) = number {
            self.numbered.insert(at);
            self.numbers.as_flattened_mut()[at] = number;
        }
    }

    /// Takes circles away.
    #[inline]
    pub(super) fn erase(&mut self, circles: Cells<N>) {
        self.circles -= circles;
        self.numbered -= circles;
    }

    /// The number in a numbered circle.
    #[inline(always)]
    pub(super) fn number(&self, at: usize) -> usize {
        self.numbers.as_flattened()[at].into()
    }

    /// The number in a circle, if it has one.
    pub(super) fn label(&self, at: usize) -> Option<u16> {
        self.numbered.has(at).then(|| self.numbers.as_flattened()[at])
    }

    #[inline(always)]
    pub(super) fn unknown(&self, board: &Board<N>) -> Cells<N> {
        self.frame.all() - board.known()
    }

    /// The cells that are shaded or may yet be.
    #[inline(always)]
    pub(super) fn shadeable(&self, board: &Board<N>) -> Cells<N> {
        self.frame.all() - board.unshaded
    }

    /// The cells with every block of `shaded` that they touch, and the cells round all that.
    #[inline(always)]
    pub(super) fn spread(&self, mut cells: Cells<N>, shaded: Cells<N>) -> (Cells<N>, Cells<N>) {
        loop {
            let rim = self.frame.beside(cells) - cells;
            if !rim.meets(shaded) {
                return (cells, rim);
            }
            cells |= rim & shaded;
        }
    }

    /// The block in which a cell lies, or would lie if it were shaded.
    #[inline(always)]
    pub(super) fn block(&self, board: &Board<N>, cell: usize) -> Cells<N> {
        self.spread(Cells::one(cell), board.shaded).0
    }

    /// The circle at a cell, with its group and exits.
    #[inline(always)]
    pub(super) fn circle(&self, board: &Board<N>, at: usize) -> Circle<N> {
        let (joined, rim) = self.spread(Cells::one(at), board.shaded);
        let group = joined & board.shaded;
        let exits = rim - board.unshaded;
        Circle { at, number: self.number(at), group, held: group.count(), exits }
    }

    /// The numbered circles that touch these cells or their blocks.
    #[inline(always)]
    pub(super) fn touching(&self, board: &Board<N>, cells: Cells<N>) -> Cells<N> {
        let (joined, rim) = self.spread(cells, board.shaded);
        (joined | rim) & self.numbered
    }

    /// The numbered circles whose group or exits, or a block beyond an exit, differ from `earlier`.
    #[inline(always)]
    pub(super) fn disturbed(&self, board: &Board<N>, earlier: &Board<N>) -> Cells<N> {
        let (_, rim) = self.spread(board.shaded - earlier.shaded, board.shaded);
        self.touching(board, (board.known() - earlier.known()) | (rim - board.unshaded))
    }

    /// The cells of `open` that are connected to a cell. It stops looking once it has `enough`.
    #[inline(always)]
    pub(super) fn space(&self, from: usize, open: Cells<N>, enough: usize) -> Cells<N> {
        let mut space = self.frame.beside(Cells::one(from)) & open;
        while space.count() < enough {
            let more = (self.frame.beside(space) & open) - space;
            if more.is_empty() {
                break;
            }
            space |= more;
        }
        space
    }
}
