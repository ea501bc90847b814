//! What the engine asks of a prepared puzzle.

use std::sync::Arc;

use hapax_kit::digits::{Board, Fact, Givens, WIDEST};
use hapax_kit::{Logic, Rule, Side, Size, Solution};

use crate::city::{City, Clue, Sight};
use crate::puzzle::Skyscrapers;
use crate::rules;
use crate::street::{Street, end};

impl Logic for City {
    hapax_kit::digit_logic!();

    type Puzzle = Skyscrapers;
    type Clue = Clue;
    type Memo = rules::Orders;

    const RULES: &'static [Rule<Self>] = rules::RULES;

    fn new(puzzle: &Skyscrapers) -> Self {
        let mut city = Self {
            houses: Arc::new(puzzle.houses()),
            scale: puzzle.scale(),
            diagonals: puzzle.diagonals,
            clued: 0,
            clues: [0; 4 * WIDEST],
            givens: Givens::of(&puzzle.givens),
        };
        for (edge, position, seen) in puzzle.outside_clues() {
            city.show(Clue::Outside(edge, position as u8, seen));
        }
        city
    }

    fn puzzle(&self) -> Skyscrapers {
        let mut edges = Side::ALL.map(|_| vec![None; self.side()]);
        for sight in self.sights() {
            edges[sight.edge as usize][sight.position] = Some(sight.clue as u16);
        }
        let givens = self.givens.grid(Size::square(self.side()));
        let (parks, diagonals) = (self.scale.parks(), self.diagonals);
        Skyscrapers { edges, givens, parks, diagonals }
    }

    fn start(&self) -> Board {
        self.givens.start(&self.houses)
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |at: Sight| Clue::Outside(at.edge, at.position as u8, at.clue as u16);
        self.sights().map(clue).chain(self.givens.iter().map(Clue::Given)).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Clue> {
        let solved = self.houses.solved(solution);
        self.unshown_outside(&solved)
            .chain(self.givens.unshown(&self.houses, &solved).map(Clue::Given))
            .collect()
    }

    fn show(&mut self, clue: Clue) {
        match clue {
            Clue::Outside(edge, position, seen) => {
                self.clued |= 1 << end(edge, position.into());
                self.clues[end(edge, position.into())] = seen;
            }
            Clue::Given(given) => self.givens.show(given),
        }
    }

    fn hide(&mut self, clue: Clue) {
        match clue {
            Clue::Outside(edge, position, _) => self.clued &= !(1 << end(edge, position.into())),
            Clue::Given(given) => self.givens.hide(given),
        }
    }

    fn given(&self, clue: Clue) -> Option<Fact> {
        match clue {
            Clue::Outside(..) => None,
            Clue::Given(given) => Some(given.fact(self.scale)),
        }
    }

    /// An outside clue speaks only of the lots up to the tallest tower.
    fn has_come_back(&self, board: &Board, clue: Clue) -> bool {
        match clue {
            Clue::Outside(edge, position, _) => {
                let street = Street::from_edge(edge, position.into(), self.side());
                let mut lots = street.lots().map(|lot| board[lot]);
                let tallest = self.scale.all().highest();
                lots.find(|&heights| heights.is_open() || heights == tallest) == Some(tallest)
            }
            Clue::Given(given) => !board[given.cell].is_open(),
        }
    }
}
