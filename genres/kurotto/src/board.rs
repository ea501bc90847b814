//! Kurotto on bit sets: where the circles are, and what each touches or could reach.
//! The rules, the counter and the maker all measure with this; it draws no conclusions.

use hapax_kit::Side::{Bottom, Left, Right, Top};
use hapax_kit::{Cells, Frame, Shading};

use crate::clue::Clue;
use crate::puzzle::Kurotto;

/// In a smaller space it is quicker to try every cell than to look for its necks.
const NECKS_FROM: usize = 8;

/// The circles of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Layout<const N: usize> {
    pub(super) frame: Frame<N>,
    pub(super) circles: Cells<N>,
    pub(super) numbered: Cells<N>,
    /// By cell. Only those of `numbered` mean anything.
    numbers: [[u16; 64]; N],
    /// No number is larger.
    pub(super) largest: usize,
    /// The cells of the latest change.
    pub(super) edited: Cells<N>,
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
    #[inline]
    pub fn short(&self) -> usize {
        self.number.saturating_sub(self.held)
    }
}

impl<const N: usize> Layout<N> {
    pub(super) fn of(puzzle: &Kurotto) -> Self {
        let size = puzzle.cells.size();
        let (frame, numbers) = (Frame::new(size), [[0; 64]; N]);
        let [circles, numbered, edited] = [Cells::NONE; 3];
        let mut layout = Self { frame, circles, numbered, numbers, largest: 0, edited };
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
            self.largest = self.largest.max(number.into());
        }
    }

    /// Takes circles away.
    #[inline]
    pub(super) fn erase(&mut self, circles: Cells<N>) {
        self.circles -= circles;
        self.numbered -= circles;
    }

    /// The number in a numbered circle.
    #[inline]
    pub(super) fn number(&self, at: usize) -> usize {
        self.numbers.as_flattened()[at].into()
    }

    /// The clue that a circle shows: its number, or if it has none, the circle itself.
    pub(super) fn clue(&self, at: usize) -> Clue {
        let cell = self.frame.cell(at);
        self.label(at).map_or(Clue::Circle(cell, None), |number| Clue::Number(cell, number))
    }

    /// The number in a circle, if it has one.
    pub(super) fn label(&self, at: usize) -> Option<u16> {
        self.numbered.has(at).then(|| self.numbers.as_flattened()[at])
    }

    #[inline]
    pub(super) fn unknown(&self, board: &Shading<N>) -> Cells<N> {
        self.frame.all() - board.known()
    }

    /// The cells that are shaded or may yet be.
    #[inline]
    pub(super) fn shadeable(&self, board: &Shading<N>) -> Cells<N> {
        self.frame.all() - board.unshaded
    }

    /// The cells with every block of `shaded` that they touch, and the cells round all that.
    #[inline]
    pub(super) fn spread(&self, mut cells: Cells<N>, shaded: Cells<N>) -> (Cells<N>, Cells<N>) {
        if N > 8 {
            cells = self.frame.grow(cells, shaded, usize::MAX, usize::MAX);
            return (cells, self.frame.beside(cells) - cells);
        }
        loop {
            let rim = self.frame.beside(cells) - cells;
            if !rim.meets(shaded) {
                return (cells, rim);
            }
            cells |= rim & shaded;
        }
    }

    /// The block in which a cell lies, or would lie if it were shaded.
    #[inline]
    pub(super) fn block(&self, board: &Shading<N>, cell: usize) -> Cells<N> {
        self.spread(Cells::one(cell), board.shaded).0
    }

    /// The circle at a cell, with its group and exits.
    #[inline]
    pub(super) fn circle(&self, board: &Shading<N>, at: usize) -> Circle<N> {
        let (joined, rim) = self.spread(Cells::one(at), board.shaded);
        let group = joined & board.shaded;
        let exits = rim - board.unshaded;
        Circle { at, number: self.number(at), group, held: group.count(), exits }
    }

    /// The numbered circles that touch these cells or their blocks.
    #[inline]
    pub(super) fn touching(&self, board: &Shading<N>, cells: Cells<N>) -> Cells<N> {
        let (joined, rim) = self.spread(cells, board.shaded);
        (joined | rim) & self.numbered
    }

    /// The numbered circles whose group or exits, or a block beyond an exit, differ from `earlier`.
    #[inline]
    pub(super) fn disturbed(&self, board: &Shading<N>, earlier: &Shading<N>) -> Cells<N> {
        let (_, rim) = self.spread(board.shaded - earlier.shaded, board.shaded);
        self.touching(board, (board.known() ^ earlier.known()) | (rim - board.unshaded))
    }

    /// The cells of `open` that are connected to a cell. It stops looking once it has `enough`.
    #[inline]
    pub(super) fn space(&self, from: usize, open: Cells<N>, enough: usize) -> Cells<N> {
        self.frame.grow(self.frame.beside(Cells::one(from)) & open, open, usize::MAX, enough)
    }

    /// The cells of `space` whose loss might leave fewer than `wanted` connected to a cell. With a cell
    /// to spare, those are only its neighbours and the cells that their own neighbours cannot go round.
    #[inline]
    pub(super) fn necks(
        &self,
        from: usize,
        space: Cells<N>,
        open: Cells<N>,
        wanted: usize,
    ) -> Cells<N> {
        if wanted < NECKS_FROM || self.space(from, open, wanted + 1).count() <= wanted {
            return space;
        }
        let frame = &self.frame;
        let (mut one_arc, mut two_arcs) = (Cells::NONE, Cells::NONE);
        for (side, next) in [(Top, Right), (Right, Bottom), (Bottom, Left), (Left, Top)] {
            let turned = frame.shift(open, next);
            let arc_ends = frame.shift(open, side) - (turned & frame.shift(turned, side));
            two_arcs |= one_arc & arc_ends;
            one_arc |= arc_ends;
        }
        space & (two_arcs | frame.beside(Cells::one(from)))
    }
}
