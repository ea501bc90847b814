//! The clues as bit sets, and what a solver knows of the board. It knows no rule.

use std::fmt;
use std::sync::Arc;

use hapax_kit::{Cell, Cells, Frame, Knowledge, Line, Shading, Size, Spot};

use crate::fleet::Fleet;
use crate::placement::Placement;
use crate::puzzle::{Given, tally_spot};

/// The clues as bit sets.
#[derive(Clone, Debug)]
pub(crate) struct Clues<const N: usize> {
    pub(super) frame: Frame<N>,
    pub(super) fleet: Fleet,
    /// The shown tallies: of the rows, then of the columns. Clues that share them differ only in
    /// their givens.
    pub(super) tallies: Arc<[Vec<Tally<N>>; 2]>,
    /// By [`Given`].
    pub(super) givens: [Cells<N>; 8],
}

/// A line with the number of segments that it holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally<const N: usize> {
    pub cells: Cells<N>,
    pub count: usize,
    pub line: Line,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board<const N: usize> {
    pub(super) ship: Cells<N>,
    pub(super) unknown: Cells<N>,
    /// The placements that a what-if has ruled out. There are seldom any, and boards are copied often.
    pub(super) struck: Option<Arc<Vec<Placement>>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact<const N: usize> {
    /// The shaded cells are ship, and the unshaded ones water.
    Cells(Shading<N>),
    /// A whole ship lies here.
    Placed(Placement),
    /// None does.
    Struck(Placement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Given(Cell, Given),
    Tally(Line, u16),
}

impl<const N: usize> Fact<N> {
    pub(super) fn ship(ship: Cells<N>) -> Self {
        Self::Cells(Shading::shading(ship))
    }

    pub(super) fn water(water: Cells<N>) -> Self {
        Self::Cells(Shading::clearing(water))
    }

    pub(super) fn both(ship: Cells<N>, water: Cells<N>) -> Self {
        Self::Cells(Shading { shaded: ship, unshaded: water })
    }
}

impl<const N: usize> Tally<N> {
    /// Whether the line has too few cells among `room` to meet its tally.
    #[inline]
    pub fn is_short(&self, room: Cells<N>) -> bool {
        (self.cells & room).count() < self.count
    }
}

/// No case strikes a placement, so only the cells are compared.
impl<const N: usize> Knowledge for Board<N> {
    type Fact = Fact<N>;

    #[inline]
    fn keep_common(&mut self, other: &Self) {
        self.unknown |= other.unknown | (self.ship ^ other.ship);
        self.ship &= other.ship;
    }

    fn gains(&self, before: &Self, each: &mut dyn FnMut(Fact<N>)) {
        let decided = before.unknown - self.unknown;
        let (ship, water) = (decided & self.ship, decided - self.ship);
        if ship.any() {
            each(Fact::ship(ship));
        }
        if water.any() {
            each(Fact::water(water));
        }
    }

    #[inline]
    fn exceeds(&self, before: &Self) -> bool {
        !before.unknown.within(self.unknown)
    }
}

impl<const N: usize> Board<N> {
    /// The cells that are not known to be water.
    #[inline(always)]
    pub(super) fn not_water(&self) -> Cells<N> {
        self.ship | self.unknown
    }

    /// Rules a placement out, and says whether that is news.
    #[cold]
    pub(super) fn strike(&mut self, placement: Placement) -> bool {
        let struck = Arc::make_mut(self.struck.get_or_insert_default());
        let is_new = !struck.contains(&placement);
        struck.extend(is_new.then_some(placement));
        is_new
    }
}

impl<const N: usize> Clues<N> {
    /// Just the fleet, without tallies or givens.
    pub(super) fn blank(size: Size, fleet: Fleet) -> Self {
        let frame = Frame::new(size);
        Self { frame, fleet, tallies: Default::default(), givens: [Cells::NONE; 8] }
    }

    /// Shows the tally that `ships` give each line, in place of any shown before.
    pub(super) fn count_lines(&mut self, ships: Cells<N>) {
        let (frame, size) = (&self.frame, self.frame.size());
        let tally = |line| {
            let cells = frame.line(line);
            Tally { cells, count: (cells & ships).count(), line }
        };
        let rows = (0..size.height()).map(Line::Row).map(tally).collect();
        self.tallies = Arc::new([rows, (0..size.width()).map(Line::Column).map(tally).collect()]);
    }

    /// The cells printed with this given.
    #[inline(always)]
    pub(super) fn printed(&self, given: Given) -> Cells<N> {
        self.givens[given as usize]
    }

    /// Every cell with a given.
    pub(super) fn all_printed(&self) -> Cells<N> {
        self.givens.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    /// Every shown tally.
    #[inline(always)]
    pub(super) fn lines(&self) -> impl Iterator<Item = &Tally<N>> + Clone {
        self.tallies[0].iter().chain(&self.tallies[1])
    }

    pub(super) fn side_of(&mut self, line: Line) -> &mut Vec<Tally<N>> {
        &mut Arc::make_mut(&mut self.tallies)[usize::from(matches!(line, Line::Column(_)))]
    }
}

impl hapax_kit::Clue for Clue {
    fn spot(&self) -> Spot {
        match *self {
            Self::Given(cell, _) => cell.into(),
            Self::Tally(line, _) => tally_spot(line),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell, given) => write!(f, "the {} at {cell}", given.name()),
            Self::Tally(line, count) => write!(f, "the tally {count} of {line}"),
        }
    }
}
