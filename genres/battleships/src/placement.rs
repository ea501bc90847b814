//! Bit tricks for straight ships, which the rules and the sampler share. No conclusions.

use std::fmt;

use hapax_kit::{Cell, Cells, Frame, Line, Side};

/// The way that a ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Where a ship's first and last segments are round.
    pub const fn ends(self) -> [Side; 2] {
        [[Side::Left, Side::Right], [Side::Top, Side::Bottom]][self as usize]
    }

    /// The line along this axis through a cell.
    pub const fn line(self, cell: Cell) -> Line {
        match self {
            Self::Across => Line::Row(cell.row),
            Self::Down => Line::Column(cell.column),
        }
    }

    /// Each cell moved one step towards the ship's first segment.
    #[inline(always)]
    pub fn back<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        if self == Self::Across { frame.left(cells) } else { frame.up(cells) }
    }

    /// Each cell moved one step towards the ship's last segment.
    #[inline(always)]
    pub fn on<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        if self == Self::Across { frame.right(cells) } else { frame.down(cells) }
    }

    /// The cells directly before or after a member.
    #[inline(always)]
    pub fn beside<const N: usize>(self, frame: &Frame<N>, cells: Cells<N>) -> Cells<N> {
        self.back(frame, cells) | self.on(frame, cells)
    }

    /// Where `length` of the `cells` in a row start.
    #[inline(always)]
    pub fn starts<const N: usize>(
        self,
        frame: &Frame<N>,
        length: usize,
        cells: Cells<N>,
    ) -> Cells<N> {
        (1..length).fold(cells, |starts, _| cells & self.back(frame, starts))
    }

    /// The cells of ships of `length` that begin at `starts`.
    #[inline(always)]
    pub fn cover<const N: usize>(
        self,
        frame: &Frame<N>,
        length: usize,
        starts: Cells<N>,
    ) -> Cells<N> {
        (1..length).fold(starts, |cells, _| cells | self.on(frame, cells))
    }

    /// The cells that would, as ship, complete a stretch of `length` with the cells of `ship`.
    /// Those of `ship` itself are in it only where such a stretch is there already.
    #[inline(always)]
    pub fn joining<const N: usize>(
        self,
        frame: &Frame<N>,
        length: usize,
        ship: Cells<N>,
    ) -> Cells<N> {
        let (mut whole, mut gapped) = (ship, frame.all());
        for _ in 1..length {
            let (tail, gapped_tail) = (self.back(frame, whole), self.back(frame, gapped));
            (whole, gapped) = (ship & tail, tail | (ship & gapped_tail));
        }
        match gapped.any() {
            true => (self.cover(frame, length, gapped) - ship) | whole,
            false => Cells::NONE,
        }
    }
}

/// A place for one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// The index of its left or top cell.
    pub start: usize,
    pub length: usize,
    pub axis: Axis,
}

impl Placement {
    #[inline(always)]
    pub fn cells<const N: usize>(self, frame: &Frame<N>) -> Cells<N> {
        self.axis.cover(frame, self.length, Cells::one(self.start))
    }
}

/// The placements of one length: by axis, where they start. A ship of length 1 lies across.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placements<const N: usize> {
    pub length: usize,
    pub starts: [Cells<N>; 2],
}

impl<const N: usize> Placements<N> {
    /// Asks `starts` for each axis on which a ship of `length` can lie.
    #[inline(always)]
    pub fn new(length: usize, starts: impl Fn(Axis) -> Cells<N>) -> Self {
        let down = if length > 1 { starts(Axis::Down) } else { Cells::NONE };
        Self { length, starts: [starts(Axis::Across), down] }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.starts[0].count() + self.starts[1].count()
    }

    #[inline(always)]
    pub fn nth(&self, rank: usize) -> Option<Placement> {
        let (axis, rank) = match rank.checked_sub(self.starts[0].count()) {
            Some(rank) => (Axis::Down, rank),
            None => (Axis::Across, rank),
        };
        Some(Placement { start: self.starts[axis as usize].nth(rank)?, length: self.length, axis })
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Placement> + use<N> {
        let (length, starts) = (self.length, self.starts);
        let along = |axis| {
            starts[axis as usize].into_iter().map(move |start| Placement { start, length, axis })
        };
        along(Axis::Across).chain(along(Axis::Down))
    }

    /// Every cell of any placement.
    #[inline(always)]
    pub fn cover(&self, frame: &Frame<N>) -> Cells<N> {
        Axis::Across.cover(frame, self.length, self.starts[0])
            | Axis::Down.cover(frame, self.length, self.starts[1])
    }
}

/// Calls `each` with every length that whole ships among `ships` have, and those ships.
#[inline(always)]
pub(super) fn sort_by_length<const N: usize>(
    frame: &Frame<N>,
    ships: Cells<N>,
    mut each: impl FnMut(Placements<N>),
) {
    each(Placements { length: 1, starts: [ships - frame.beside(ships), Cells::NONE] });
    let longer = |axis: Axis, tails| ships & axis.back(frame, tails);
    let mut reaching = [longer(Axis::Across, ships), longer(Axis::Down, ships)];
    let first = [ships - frame.right(ships), ships - frame.down(ships)];
    for length in 2.. {
        if (reaching[0] | reaching[1]).is_empty() {
            break;
        }
        let further = [longer(Axis::Across, reaching[0]), longer(Axis::Down, reaching[1])];
        let starts = [first[0] & (reaching[0] - further[0]), first[1] & (reaching[1] - further[1])];
        each(Placements { length, starts });
        reaching = further;
    }
}

/// Cuts any set of cells into straight runs, in reading order.
pub(super) fn straight_runs<const N: usize>(
    frame: &Frame<N>,
    mut cells: Cells<N>,
) -> Vec<Cells<N>> {
    let mut runs = Vec::new();
    while let Some(first) = cells.first() {
        let [across, down] = Axis::BOTH.map(|axis| {
            frame.flood(Cells::one(first), cells & frame.line(axis.line(frame.cell(first))))
        });
        runs.push(if down.count() > across.count() { down } else { across });
        cells -= runs[runs.len() - 1];
    }
    runs
}

/// A straight run of cells as a reader would name it: `R2C3`, or `R2C3-R2C5`.
pub(super) struct Span(pub Option<Cell>, pub Option<Cell>);

impl Span {
    pub fn of<const N: usize>(frame: &Frame<N>, cells: Cells<N>) -> Self {
        Self(cells.first().map(|i| frame.cell(i)), cells.last().map(|i| frame.cell(i)))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0, self.1) {
            (Some(first), Some(last)) if first != last => write!(f, "{first}-{last}"),
            (Some(only), _) => only.fmt(f),
            _ => Ok(()),
        }
    }
}
