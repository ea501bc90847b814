//! What a solver knows of a Battleships board, and the clues that can come and go.

use std::fmt;

use hapax_kit::{Cell, Cells, Frame, Grid, Learned, Line, Logic, Rule, Size, Solution, Spot};

use super::berths::{Axis, Berth, Berths, Span};
use super::fleet::Fleet;
use super::puzzle::{Given, tally_spot};
use super::{Battleships, rules};

/// For how many of the fleet's longest lengths a what-if may try berths.
const TRIED_LENGTHS: usize = 3;

/// The clues as bit sets.
#[derive(Clone, Debug)]
pub(crate) struct Chart<const N: usize> {
    pub(super) frame: Frame<N>,
    pub(super) fleet: Fleet,
    /// The shown tallies: of the rows, then of the columns.
    pub(super) tallies: [Vec<Tally<N>>; 2],
    /// By [`Given`].
    givens: [Cells<N>; 8],
    /// The lengths whose berths can be struck off.
    tried: [usize; TRIED_LENGTHS],
}

/// A line with the number of segments that it holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally<const N: usize> {
    pub cells: Cells<N>,
    pub count: usize,
    pub line: Line,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Board<const N: usize> {
    pub(super) ship: Cells<N>,
    pub(super) unknown: Cells<N>,
    /// By tried length and axis, the starts of berths that a what-if has ruled out.
    struck: [[Cells<N>; 2]; TRIED_LENGTHS],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact<const N: usize> {
    Cells {
        ship: Cells<N>,
        water: Cells<N>,
    },
    /// A whole ship lies here.
    Berthed(Berth),
    /// None does.
    Struck(Berth),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Given(Cell, Given),
    Tally(Line, u16),
}

impl<const N: usize> Fact<N> {
    pub(super) fn ship(ship: Cells<N>) -> Self {
        Self::Cells { ship, water: Cells::NONE }
    }

    pub(super) fn water(water: Cells<N>) -> Self {
        Self::Cells { ship: Cells::NONE, water }
    }
}

impl<const N: usize> Board<N> {
    /// The cells that are not known to be water.
    #[inline(always)]
    pub(super) fn dry(&self) -> Cells<N> {
        self.ship | self.unknown
    }
}

impl<const N: usize> Chart<N> {
    /// A chart without tallies or givens.
    pub(super) fn blank(size: Size, fleet: Fleet) -> Self {
        let mut lengths = fleet.classes().map(|class| class.0).filter(|&length| length > 1);
        let tried = std::array::from_fn(|_| lengths.next().unwrap_or(0));
        drop(lengths);
        Self {
            frame: Frame::new(size),
            fleet,
            tallies: Default::default(),
            givens: [Cells::NONE; 8],
            tried,
        }
    }

    /// Shows the tally that `ships` give each line, in place of any shown before.
    pub(super) fn count_lines(&mut self, ships: Cells<N>) {
        let (frame, size) = (&self.frame, self.frame.size());
        let tally = |line| {
            let cells = frame.line(line);
            Tally { cells, count: (cells & ships).count(), line }
        };
        let rows = (0..size.height()).map(Line::Row).map(tally).collect();
        self.tallies = [rows, (0..size.width()).map(Line::Column).map(tally).collect()];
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

    /// The starts of the berths that are struck off.
    #[inline(always)]
    pub(super) fn struck(&self, board: &Board<N>, length: usize, axis: Axis) -> Cells<N> {
        self.slot(length).map_or(Cells::NONE, |slot| board.struck[slot][axis as usize])
    }

    #[inline(always)]
    fn slot(&self, length: usize) -> Option<usize> {
        self.tried.iter().position(|&tried| tried == length)
    }

    fn side_of(&mut self, line: Line) -> &mut Vec<Tally<N>> {
        &mut self.tallies[usize::from(matches!(line, Line::Column(_)))]
    }
}

impl<const N: usize> Logic for Chart<N> {
    type Puzzle = Battleships;
    type State = Board<N>;
    type Fact = Fact<N>;
    type Clue = Clue;
    type Memo = Vec<Berths<N>>;

    const RULES: &'static [Rule<Self>] = &rules::table();
    const WIDTH: usize = N;

    fn new(puzzle: &Battleships) -> Self {
        let mut chart = Self::blank(puzzle.givens.size(), puzzle.fleet.clone());
        puzzle.tallies().for_each(|(line, count)| chart.show(Clue::Tally(line, count as u16)));
        for (cell, given) in puzzle.givens.iter() {
            given.iter().for_each(|&given| chart.show(Clue::Given(cell, given)));
        }
        chart
    }

    fn puzzle(&self) -> Battleships {
        let size = self.frame.size();
        let (mut rows, mut columns) = (vec![None; size.height()], vec![None; size.width()]);
        for tally in self.lines() {
            match tally.line {
                Line::Row(row) => rows[row] = Some(tally.count as u16),
                Line::Column(column) => columns[column] = Some(tally.count as u16),
            }
        }
        let mut givens = vec![None; size.area()];
        for given in Given::ALL {
            self.printed(given).into_iter().for_each(|index| givens[index] = Some(given));
        }
        Battleships { rows, columns, fleet: self.fleet.clone(), givens: Grid::new(size, givens) }
    }

    fn start(&self) -> Board<N> {
        let printed = self.all_printed();
        let (ship, unknown) = (printed - self.printed(Given::Water), self.frame.all() - printed);
        Board { ship, unknown, struck: Default::default() }
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board<N>, fact: Fact<N>) -> Learned {
        let (ship, water) = match fact {
            Fact::Cells { ship, water } => (ship, water),
            Fact::Berthed(berth) => {
                let ship = berth.cells(&self.frame);
                (ship, self.frame.around(ship) - ship)
            }
            Fact::Struck(Berth { start, length, axis }) => {
                let Some(slot) = self.slot(length) else { return Learned::Known };
                let struck = &mut board.struck[slot][axis as usize];
                let is_new = !struck.has(start);
                struck.insert(start);
                return Learned::of(is_new, false);
            }
        };
        let is_new = board.unknown.meets(ship | water);
        let clash = ((ship - board.dry()) | (water & (board.ship | ship))).any();
        board.ship |= ship;
        board.unknown -= ship | water;
        Learned::of(is_new, clash)
    }

    #[inline(always)]
    fn open(&self, board: &Board<N>) -> u32 {
        board.unknown.count() as u32
    }

    fn decided(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        let index = self.frame.size().index(cell);
        (!board.unknown.has(index)).then(|| if board.ship.has(index) { '#' } else { '.' })
    }

    fn picture(&self, board: &Board<N>, _: Size) -> Solution {
        self.frame.paint(board.ship, '#', '.')
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact<N> {
        if symbol == '#' {
            Fact::ship(self.frame.one(cell))
        } else {
            Fact::water(self.frame.one(cell))
        }
    }

    fn assumptions(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        for cell in board.unknown.into_iter().map(Cells::one) {
            list.extend([
                (Fact::ship(cell), Fact::water(cell)),
                (Fact::water(cell), Fact::ship(cell)),
            ]);
        }
    }

    /// A struck berth decides no cell by itself, so berths wait until no cell will do.
    fn long_shots(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        let survey = rules::Survey::new(self, board);
        for length in self.tried.into_iter().filter(|&length| survey.missing(length) > 0) {
            let berths = survey.berths(length);
            list.extend(berths.iter().map(|berth| (Fact::Berthed(berth), Fact::Struck(berth))));
        }
    }

    fn phrase(&self, fact: Fact<N>) -> String {
        let span = |cells| Span::of(&self.frame, cells);
        let lies = |berth: Berth| {
            format!("of length {} lies at {}", berth.length, span(berth.cells(&self.frame)))
        };
        match fact {
            Fact::Cells { ship, .. } if ship.any() => format!("{} is ship", span(ship)),
            Fact::Cells { water, .. } => format!("{} is water", span(water)),
            Fact::Berthed(berth) => format!("a ship {}", lies(berth)),
            Fact::Struck(berth) => format!("no ship {}", lies(berth)),
        }
    }

    fn clues(&self) -> Vec<Clue> {
        let printed =
            |given| self.frame.cells(self.printed(given)).map(move |c| Clue::Given(c, given));
        let tallies = self.lines().map(|tally| Clue::Tally(tally.line, tally.count as u16));
        Given::ALL.into_iter().flat_map(printed).chain(tallies).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Clue> {
        let size = self.frame.size();
        let hidden = size.lines().filter(|&line| self.lines().all(|tally| tally.line != line));
        let count = |line| size.along(line).filter(|&cell| solution[cell] == '#').count() as u16;
        let mut bare: Vec<_> = self.frame.cells(self.frame.all() - self.all_printed()).collect();
        bare.sort_by_key(|&cell| solution[cell] != '#');
        let givens = bare.into_iter().map(|cell| Clue::Given(cell, Given::of(solution, cell)));
        hidden.map(|line| Clue::Tally(line, count(line))).chain(givens).collect()
    }

    #[inline]
    fn show(&mut self, clue: Clue) {
        match clue {
            Clue::Given(cell, given) => {
                self.givens[given as usize].insert(self.frame.size().index(cell))
            }
            Clue::Tally(line, count) => {
                self.hide(clue);
                let tally = Tally { cells: self.frame.line(line), count: count.into(), line };
                self.side_of(line).push(tally);
            }
        }
    }

    #[inline]
    fn hide(&mut self, clue: Clue) {
        match clue {
            Clue::Given(cell, given) => {
                self.givens[given as usize].remove(self.frame.size().index(cell))
            }
            Clue::Tally(line, _) => self.side_of(line).retain(|tally| tally.line != line),
        }
    }

    #[inline]
    fn given(&self, clue: Clue) -> Option<Fact<N>> {
        let Clue::Given(cell, given) = clue else { return None };
        Some(self.mark(cell, if given == Given::Water { '.' } else { '#' }))
    }

    #[inline]
    fn has_come_back(&self, board: &Board<N>, clue: Clue) -> bool {
        !board.unknown.meets(match clue {
            Clue::Given(cell, Given::Water | Given::Segment) => self.frame.one(cell),
            Clue::Given(cell, _) => self.frame.one(cell) | self.frame.beside(self.frame.one(cell)),
            Clue::Tally(line, _) => self.frame.line(line),
        })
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
