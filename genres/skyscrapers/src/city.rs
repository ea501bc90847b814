//! A puzzle prepared for deduction: its houses, and the clues that are shown.

use std::fmt;
use std::sync::Arc;

use hapax_kit::digits::{Board, Given, Givens, HasHouses, Houses, Scale, WIDEST, ones};
use hapax_kit::{Clue as _, Side, Spot, Why};

use crate::check;
use crate::street::{Street, end, ends};

/// A puzzle prepared for deduction.
#[derive(Clone, Debug)]
pub struct City {
    pub(super) houses: Arc<Houses>,
    pub(super) scale: Scale,
    pub(super) diagonals: bool,
    /// The ends of streets that show a clue, as bits, and the clue at each end.
    pub(super) clued: u64,
    pub(super) clues: [u16; 4 * WIDEST],
    pub(super) givens: Givens,
}

/// Where a rule reports what it sees.
pub(super) type Step<'a> = hapax_kit::Step<'a, City>;

impl HasHouses for City {
    fn houses(&self) -> &Houses {
        &self.houses
    }
}

/// An outside clue, with the street that it looks along.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    pub street: Street,
    pub clue: usize,
    pub edge: Side,
    pub position: usize,
}

impl Sight {
    pub fn spot(self) -> Spot {
        Spot::Edge(self.edge, self.position)
    }

    /// "row 2 shows 3 towers from the left".
    pub(super) fn shows(self) -> String {
        format!("{} shows {} from the {}", self.street, Why::count(self.clue, "tower"), self.edge)
    }

    /// A contradiction: the clue, "but" this.
    pub(super) fn but(self, reason: String) -> Why {
        let text = format!("{}, but {reason}", self.shows());
        Why::new(text).clue(self.spot()).cells(self.street.cells())
    }
}

/// A printed number: the towers seen from outside, or the height in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// At a position along an edge.
    Outside(Side, u8, u16),
    /// In a cell.
    Given(Given),
}

impl hapax_kit::Clue for Clue {
    fn spot(&self) -> Spot {
        match *self {
            Self::Outside(edge, position, _) => Spot::Edge(edge, position.into()),
            Self::Given(given) => given.cell.into(),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside(.., seen) => write!(f, "the clue {seen} at {}", self.spot()),
            Self::Given(given) => given.fmt(f),
        }
    }
}

impl City {
    pub(super) fn side(&self) -> usize {
        self.scale.side()
    }

    /// The shown clues.
    pub(super) fn sights(&self) -> impl Iterator<Item = Sight> {
        ones(self.clued).map(|end| self.sight(end))
    }

    /// The ends of the shown clues whose lines have changed since an earlier board; without one, all.
    pub(super) fn changed_ends(&self, board: &Board, since: Option<&Board>) -> u64 {
        self.clued & ends(since.map_or(u32::MAX, |since| board.changed_lines(since, self.side())))
    }

    /// The clue at the other end of the street, if it is shown.
    pub(super) fn facing(&self, sight: Sight) -> Option<Sight> {
        let end = end(sight.edge.opposite(), sight.position);
        (self.clued >> end & 1 != 0).then(|| self.sight(end))
    }

    /// The clue at an [`end`].
    pub(super) fn sight(&self, end: usize) -> Sight {
        let (edge, position) = (Side::ALL[end / WIDEST % 4], end % WIDEST);
        let street = Street::from_edge(edge, position, self.side());
        Sight { street, clue: self.clues[end].into(), edge, position }
    }

    /// The outside clues that are true of a solved board and not shown.
    pub(super) fn unshown_outside(&self, solved: &Board) -> impl Iterator<Item = Clue> {
        let lines = (1 << self.side()) - 1;
        ones(ends(lines | lines << WIDEST) & !self.clued).map(|end| {
            let Sight { street, edge, position, .. } = self.sight(end);
            Clue::Outside(edge, position as u8, self.seen(solved, street) as u16)
        })
    }

    /// Whether the outside clues that are shown are true of a solved board.
    pub(super) fn is_met_by(&self, solved: &Board) -> bool {
        self.sights().all(|sight| self.seen(solved, sight.street) == sight.clue)
    }

    fn seen(&self, solved: &Board, street: Street) -> usize {
        check::towers_seen(street.lots().map(|lot| self.scale.number(solved[lot])))
    }
}
