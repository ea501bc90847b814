//! The puzzle prepared for deduction.

use std::fmt;
use std::sync::Arc;

use hapax_kit::digits::{self, Board, Digits, Fact, Given, Givens, Group, HasHouses, Houses};
use hapax_kit::{Cell, Clue, Logic, Rule, Solution, Spot, Why};

use crate::layout::Layout;
use crate::{Sudoku, rules};

/// A layout, and the givens that are shown on it.
#[derive(Clone)]
pub struct Prepared {
    pub(crate) layout: Arc<Layout>,
    pub(crate) givens: Givens,
}

/// Up to four givens that come and go together, so that their pattern stays symmetric.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Orbit {
    /// Each as its index on the board and its digit.
    givens: [(u8, u8); 4],
    count: u8,
}

impl Orbit {
    /// What a solved board has in some cells.
    pub(crate) fn of(cells: &[Cell], solved: &Board) -> Self {
        Self::new(cells.iter().map(|&cell| Given { cell, digit: solved[cell].least() as u16 }))
    }

    fn new(givens: impl IntoIterator<Item = Given>) -> Self {
        let mut orbit = Self { givens: [(0, 0); 4], count: 0 };
        for (slot, Given { cell, digit }) in orbit.givens.iter_mut().zip(givens) {
            *slot = (digits::index(cell) as u8, digit as u8);
            orbit.count += 1;
        }
        orbit
    }

    fn iter(self) -> impl Iterator<Item = Given> {
        let given = |(index, digit): (u8, u8)| Given {
            cell: digits::cell(index.into()),
            digit: digit.into(),
        };
        self.givens.into_iter().take(self.count.into()).map(given)
    }
}

impl Clue for Orbit {
    fn spot(&self) -> Spot {
        digits::cell(self.givens[0].0.into()).into()
    }
}

impl fmt::Display for Orbit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Why::list(self.iter()))
    }
}

impl HasHouses for Prepared {
    fn houses(&self) -> &Houses {
        &self.layout.houses
    }
}

impl Logic for Prepared {
    hapax_kit::digit_logic!();

    type Puzzle = Sudoku;
    type Clue = Orbit;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = rules::RULES;

    fn new(puzzle: &Sudoku) -> Self {
        Self { layout: Arc::new(Layout::new(puzzle)), givens: Givens::of(&puzzle.givens) }
    }

    fn puzzle(&self) -> Sudoku {
        Sudoku { givens: self.givens.grid(self.houses().size()), ..self.layout.shape.clone() }
    }

    fn start(&self) -> Board {
        self.givens.start(self.houses())
    }

    fn clues(&self) -> Vec<Orbit> {
        self.givens.iter().map(|given| Orbit::new([given])).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Orbit> {
        let solved = self.houses().solved(solution);
        self.givens.unshown(self.houses(), &solved).map(|given| Orbit::new([given])).collect()
    }

    fn show(&mut self, orbit: Orbit) {
        orbit.iter().for_each(|given| self.givens.show(given));
    }

    fn hide(&mut self, orbit: Orbit) {
        orbit.iter().for_each(|given| self.givens.hide(given));
    }

    fn given(&self, orbit: Orbit) -> Option<Fact> {
        let cells = Group::from_iter(orbit.iter().map(|given| digits::index(given.cell)));
        Some(Fact::along(&cells, |place| !Digits::of(orbit.givens[place].1.into())))
    }

    /// People's times follow the number of empty cells that they must search. Cages show where to look.
    fn weight(&self, board: &Board) -> Option<u32> {
        let side = self.layout.shape.side();
        let empty =
            board.rows()[..side].as_flattened().iter().filter(|digits| digits.is_open()).count();
        let on_a_blank_grid = if self.layout.shape.cages.is_empty() { 400 } else { 100 };
        Some((on_a_blank_grid * empty / (side * side)) as u32)
    }

    fn has_come_back(&self, board: &Board, orbit: Orbit) -> bool {
        orbit.iter().all(|given| !board[given.cell].is_open())
    }
}
