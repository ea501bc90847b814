//! What the engine asks of a Kurotto in order to deduce: its state, its facts and its clues.

use std::fmt;

use hapax_kit::{Cell, Grid, Logic, Rule, Shading, Slot, Solution, Spot};

use super::board::Layout;
use super::{Kurotto, SHADED, UNSHADED, rules};

/// Something that a puzzle prints in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The number in a circle, which stays as a blank one without it.
    Number(Cell, u16),
    /// A whole circle, with its number if it has one.
    Circle(Cell, Option<u16>),
}

impl Clue {
    fn parts(self) -> (Cell, Option<u16>) {
        match self {
            Self::Number(cell, number) => (cell, Some(number)),
            Self::Circle(cell, number) => (cell, number),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(cell, number) => write!(f, "the {number} at {cell}"),
            Self::Circle(cell, Some(number)) => write!(f, "the circled {number} at {cell}"),
            Self::Circle(cell, None) => write!(f, "the blank circle at {cell}"),
        }
    }
}

impl hapax_kit::Clue for Clue {
    fn spot(&self) -> Spot {
        self.parts().0.into()
    }
}

impl<const N: usize> Layout<N> {
    /// The clue that a circle shows: its number, or if it has none, the circle itself.
    pub(super) fn clue(&self, at: usize) -> Clue {
        let cell = self.frame.cell(at);
        self.label(at).map_or(Clue::Circle(cell, None), |number| Clue::Number(cell, number))
    }
}

impl<const N: usize> Logic for Layout<N> {
    type Puzzle = Kurotto;
    type Clue = Clue;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = rules::table();
    const TRACKS_CHANGES: bool = true;

    hapax_kit::shading_state!(N, frame);

    fn new(puzzle: &Kurotto) -> Self {
        Self::of(puzzle)
    }

    fn puzzle(&self) -> Kurotto {
        let mut cells = Grid::filled(self.frame.size(), Slot::Empty);
        for at in self.circles {
            cells[self.frame.cell(at)] = self.label(at).map_or(Slot::Blank, Slot::Number);
        }
        Kurotto { cells }
    }

    fn start(&self) -> Shading<N> {
        Shading::clearing(self.circles)
    }

    fn clues(&self) -> Vec<Clue> {
        self.circles.into_iter().map(|at| self.clue(at)).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Clue> {
        let answer = Shading::shading(self.frame.select(solution, |&symbol| symbol == SHADED));
        let told = |at| (self.frame.cell(at), self.circle(&answer, at).held as u16);
        let blank = (self.circles - self.numbered).into_iter().map(told);
        let empty = (self.unknown(&answer) - self.circles).into_iter().map(told);
        let numbers = blank.map(|(cell, number)| Clue::Number(cell, number));
        numbers.chain(empty.map(|(cell, number)| Clue::Circle(cell, Some(number)))).collect()
    }

    fn show(&mut self, clue: Clue) {
        let (cell, number) = clue.parts();
        self.place(self.frame.size().index(cell), number);
    }

    fn hide(&mut self, clue: Clue) {
        match clue {
            Clue::Number(cell, _) => self.numbered -= self.frame.one(cell),
            Clue::Circle(cell, _) => self.erase(self.frame.one(cell)),
        }
    }

    fn given(&self, clue: Clue) -> Option<Shading<N>> {
        Some(self.mark(clue.parts().0, UNSHADED))
    }

    fn has_come_back(&self, board: &Shading<N>, clue: Clue) -> bool {
        let (cell, number) = clue.parts();
        let at = self.frame.size().index(cell);
        board.unshaded.has(at) && (number.is_none() || self.circle(board, at).exits.is_empty())
    }
}
