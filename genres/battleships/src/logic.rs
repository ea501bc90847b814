//! Battleships as the engine sees it: how facts are learnt, and how clues come and go.

use hapax_kit::{Cell, Cells, Grid, Learned, Line, Logic, Rule, Shading, Size, Solution};

use crate::board::{Board, Clue, Clues, Fact, Tally};
use crate::placement::{Placement, Span};
use crate::puzzle::{Battleships, Given};
use crate::rules;

/// For how many of the fleet's longest lengths a what-if may try placements.
const TRIED_LENGTHS: usize = 3;

impl<const N: usize> Logic for Clues<N> {
    type Puzzle = Battleships;
    type State = Board<N>;
    type Fact = Fact<N>;
    type Clue = Clue;
    type Memo = Option<Box<rules::Missing<N>>>;

    const RULES: &'static [Rule<Self>] = &rules::table();
    const WIDTH: usize = N;

    fn new(puzzle: &Battleships) -> Self {
        let mut clues = Self::blank(puzzle.givens.size(), puzzle.fleet.clone());
        puzzle.tallies().for_each(|(line, count)| clues.show(Clue::Tally(line, count as u16)));
        puzzle.printed().for_each(|(cell, given)| clues.show(Clue::Given(cell, given)));
        clues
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
        Board { ship, unknown, struck: None }
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board<N>, fact: Fact<N>) -> Learned {
        let (ship, water) = match fact {
            Fact::Cells(cells) => (cells.shaded, cells.unshaded),
            Fact::Placed(placement) => {
                let ship = placement.cells(&self.frame);
                (ship, self.frame.around(ship) - ship)
            }
            Fact::Struck(placement) => return Learned::of(board.strike(placement), false),
        };
        let is_new = board.unknown.meets(ship | water);
        let clash = ((ship - board.not_water()) | (water & (board.ship | ship))).any();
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
        Fact::Cells(Shading::of(self.frame.one(cell), symbol))
    }

    fn assumptions(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        for cell in board.unknown.into_iter().map(Cells::one) {
            let (ship, water) = (Fact::ship(cell), Fact::water(cell));
            list.extend([(ship, water), (water, ship)]);
        }
    }

    /// A struck placement decides no cell by itself, so placements wait until no cell will do.
    fn long_shots(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        let missing = rules::Missing::new(self, board);
        let lengths = self.fleet.classes().map(|class| class.0).take(TRIED_LENGTHS);
        for length in lengths.filter(|&length| length > 1 && missing.count(length) > 0) {
            let placements = missing.placements(length).iter();
            list.extend(placements.map(|one| (Fact::Placed(one), Fact::Struck(one))));
        }
    }

    fn phrase(&self, fact: Fact<N>) -> String {
        let lies = |placement: Placement| {
            let span = Span::of(&self.frame, placement.cells(&self.frame));
            format!("of length {} lies at {span}", placement.length)
        };
        match fact {
            Fact::Cells(cells) => rules::outcome(self, cells.shaded, cells.unshaded),
            Fact::Placed(placement) => format!("a ship {}", lies(placement)),
            Fact::Struck(placement) => format!("no ship {}", lies(placement)),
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
        hapax_kit::sort::put_last(&mut bare, |&cell| solution[cell] != '#');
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
