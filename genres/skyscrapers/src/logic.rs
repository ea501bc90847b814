//! What the rules work on: the clues that are shown, the candidates that are left, and facts about them.

use std::fmt;

use hapax_kit::{Cell, Grid, Learned, Logic, Rule, Side, Size, Solution, Spot};

use super::heights::{Heights, Scale, ones};
use super::street::{
    Candidates, Lineup, Lot, Row, Street, Streets, WIDEST, edge_and_position, end, words,
};
use super::{Skyscrapers, check, rules};

/// A puzzle prepared for deduction.
#[derive(Clone, Debug)]
pub struct City {
    pub(super) scale: Scale,
    pub(super) streets: Streets,
    /// The ends of streets that show a clue, as bits, and the clue at each end.
    clued: u64,
    clues: [u16; 4 * WIDEST],
    /// By row, the columns that show a given, as bits, and the given in each column.
    given: [u16; WIDEST],
    givens: [[u16; WIDEST]; WIDEST],
}

/// All that a solver knows.
#[derive(Clone, Debug)]
pub struct Board {
    pub(super) lots: Candidates,
}

/// The heights that the lots along a street cannot have.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub(super) street: Street,
    pub(super) lost: Row,
}

impl Fact {
    /// Each place along the street loses `lost(place)`.
    #[inline(always)]
    pub(super) fn along(street: Street, lost: impl FnMut(usize) -> Heights) -> Self {
        Self { street, lost: Lineup::from_fn(street.len(), lost).places }
    }

    #[inline(always)]
    pub(super) fn is(lot: Lot, heights: Heights) -> Self {
        Self::is_not(lot, !heights)
    }

    #[inline(always)]
    pub(super) fn is_not(lot: Lot, heights: Heights) -> Self {
        Self::along(Street::just(lot), |_| heights)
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
}

/// A printed number: the towers seen from outside, or the height in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// At a position along an edge.
    Outside(Side, u8, u16),
    /// In a cell.
    Given(Lot, u16),
}

impl hapax_kit::Clue for Clue {
    fn spot(&self) -> Spot {
        match *self {
            Self::Outside(edge, position, _) => Spot::Edge(edge, position.into()),
            Self::Given(lot, _) => lot.cell().into(),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spot = hapax_kit::Clue::spot(self);
        match self {
            Self::Outside(.., seen) => write!(f, "the clue {seen} at {spot}"),
            Self::Given(_, 0) => write!(f, "the given park in {spot}"),
            Self::Given(_, height) => write!(f, "the given {height} in {spot}"),
        }
    }
}

impl City {
    #[inline(always)]
    pub(super) fn side(&self) -> usize {
        self.scale.side()
    }

    /// The streets that may have changed since an earlier board; without one, all.
    #[inline(always)]
    pub(super) fn changed(&self, board: &Board, since: Option<&Board>) -> Streets {
        match since {
            None => self.streets,
            Some(since) => Streets(self.streets.0 & board.lots.changed(&since.lots, self.side()).0),
        }
    }

    #[inline(always)]
    pub(super) fn streets_through(&self, lot: Lot) -> Streets {
        self.streets.through(lot, self.side())
    }

    /// Whether two different lots share a street.
    #[inline(always)]
    pub(super) fn are_in_line(&self, a: Lot, b: Lot) -> bool {
        a != b && self.streets_through(a).0 & self.streets_through(b).0 != 0
    }

    /// The shown clues that look along any of `streets`.
    #[inline(always)]
    pub(super) fn sights(&self, streets: Streets) -> impl Iterator<Item = Sight> {
        ones(self.clued & streets.ends()).map(|end| self.sight(end))
    }

    /// The clue at the other end of the street, if it is shown.
    #[inline(always)]
    pub(super) fn facing(&self, sight: Sight) -> Option<Sight> {
        let end = end(sight.edge.opposite(), sight.position);
        (self.clued >> end & 1 != 0).then(|| self.sight(end))
    }

    #[inline(always)]
    fn sight(&self, end: usize) -> Sight {
        let (edge, position) = edge_and_position(end);
        let street = Street::from_edge(edge, position, self.side());
        Sight { street, clue: self.clues[end].into(), edge, position }
    }

    /// The outside clues that are true of a solved board and not shown.
    pub(super) fn unshown_outside(&self, solved: &Candidates) -> impl Iterator<Item = Clue> {
        ones(self.streets.ends() & !self.clued).map(|end| {
            let Sight { street, edge, position, .. } = self.sight(end);
            let seen = check::towers_seen(street.lots().map(|lot| self.scale.number(solved[lot])));
            Clue::Outside(edge, position as u8, seen as u16)
        })
    }

    /// The givens that are true of a solved board and not shown.
    pub(super) fn unshown_givens(&self, solved: &Candidates) -> impl Iterator<Item = Clue> {
        let open = Lot::all(self.side()).filter(|lot| self.given_in(lot.cell()).is_none());
        open.map(|lot| Clue::Given(lot, self.scale.number(solved[lot]) as u16))
    }

    fn given_in(&self, Cell { row, column }: Cell) -> Option<u16> {
        (self.given[row] >> column & 1 != 0).then(|| self.givens[row][column])
    }

    fn shown_givens(&self) -> impl Iterator<Item = Clue> {
        let given = |row, column| Clue::Given(Lot::new(row, column), self.givens[row][column]);
        (0..self.side()).flat_map(move |row| ones(self.given[row]).map(move |c| given(row, c)))
    }
}

impl Logic for City {
    type Puzzle = Skyscrapers;
    type State = Board;
    type Fact = Fact;
    type Clue = Clue;
    type Memo = rules::Orders;

    const RULES: &'static [Rule<Self>] = rules::RULES;
    const TRACKS_CHANGES: bool = true;

    fn new(puzzle: &Skyscrapers) -> Self {
        let mut city = Self {
            scale: puzzle.scale(),
            streets: Streets::all(puzzle.side(), puzzle.diagonals),
            clued: 0,
            clues: [0; 4 * WIDEST],
            given: [0; WIDEST],
            givens: [[0; WIDEST]; WIDEST],
        };
        for (edge, position, seen) in puzzle.outside_clues() {
            city.show(Clue::Outside(edge, position as u8, seen));
        }
        puzzle.given_cells().for_each(|(cell, height)| city.show(Clue::Given(cell.into(), height)));
        city
    }

    fn puzzle(&self) -> Skyscrapers {
        let mut edges = Side::ALL.map(|_| vec![None; self.side()]);
        for sight in self.sights(self.streets) {
            edges[sight.edge as usize][sight.position] = Some(sight.clue as u16);
        }
        let givens = Grid::from_fn(Size::square(self.side()), |cell| self.given_in(cell));
        let (parks, diagonals) = (self.scale.parks(), self.streets.has_diagonals());
        Skyscrapers { edges, givens, parks, diagonals }
    }

    fn start(&self) -> Board {
        let mut board = Board { lots: Candidates::full(self.scale) };
        for fact in self.shown_givens().filter_map(|clue| self.given(clue)) {
            self.learn(&mut board, fact);
        }
        board
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board, fact: Fact) -> Learned {
        let (new, clash) = board.lots.strike(fact.street, &fact.lost);
        Learned::of(new, clash)
    }

    /// The candidates that must still go.
    #[inline]
    fn open(&self, board: &Board) -> u32 {
        let in_row = |row| words(row).iter().map(|word| word.count_ones()).sum::<u32>();
        let candidates: u32 = board.lots.rows(self.side()).iter().map(in_row).sum();
        candidates.abs_diff(self.side().pow(2) as u32)
    }

    fn decided(&self, board: &Board, cell: Cell) -> Option<char> {
        let heights = board.lots[cell.into()];
        (heights.count() == 1).then(|| self.scale.symbol(heights))
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact {
        Fact::is(cell.into(), self.scale.read(symbol))
    }

    fn assumptions(&self, board: &Board, list: &mut Vec<(Fact, Fact)>) {
        for lot in Lot::all(self.side()).filter(|&lot| board.lots[lot].is_open()) {
            let heights = board.lots[lot].each();
            list.extend(heights.map(|height| (Fact::is(lot, height), Fact::is_not(lot, height))));
        }
    }

    fn phrase(&self, fact: Fact) -> String {
        match (fact.street.lot(0), fact.lost[0]) {
            (lot, lost) if lost.is_open() => format!("{lot} is {}", self.either(!lost)),
            (lot, lost) => format!("{lot} is not {}", self.either(lost)),
        }
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |at: Sight| Clue::Outside(at.edge, at.position as u8, at.clue as u16);
        self.sights(self.streets).map(clue).chain(self.shown_givens()).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Clue> {
        let solved = Candidates::of(solution, self.scale);
        self.unshown_outside(&solved).chain(self.unshown_givens(&solved)).collect()
    }

    fn show(&mut self, clue: Clue) {
        match clue {
            Clue::Outside(edge, position, seen) => {
                self.clued |= 1 << end(edge, position.into());
                self.clues[end(edge, position.into())] = seen;
            }
            Clue::Given(lot, height) => {
                let Cell { row, column } = lot.cell();
                self.given[row] |= 1 << column;
                self.givens[row][column] = height;
            }
        }
    }

    fn hide(&mut self, clue: Clue) {
        match clue {
            Clue::Outside(edge, position, _) => self.clued &= !(1 << end(edge, position.into())),
            Clue::Given(lot, _) => self.given[lot.cell().row] &= !(1 << lot.cell().column),
        }
    }

    #[inline]
    fn given(&self, clue: Clue) -> Option<Fact> {
        match clue {
            Clue::Outside(..) => None,
            Clue::Given(lot, height) => Some(Fact::is(lot, self.scale.only(height.into()))),
        }
    }

    /// An outside clue speaks only of the lots up to the tallest tower.
    #[inline]
    fn has_come_back(&self, board: &Board, clue: Clue) -> bool {
        match clue {
            Clue::Outside(edge, position, _) => {
                let street = Street::from_edge(edge, position.into(), self.side());
                let mut lots = street.lots().map(|lot| board.lots[lot]);
                let tallest = self.scale.all().highest();
                lots.find(|&heights| heights.is_open() || heights == tallest) == Some(tallest)
            }
            Clue::Given(lot, _) => !board.lots[lot].is_open(),
        }
    }
}
