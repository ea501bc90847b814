//! What the engine asks of a Kurotto in order to deduce: its state, its facts and its clues.

use std::fmt;

use super::board::{Board, Layout};
use super::{Kurotto, SHADED, UNSHADED, rules};
use crate::codec::Slot;
use crate::engine::{self, Learned, Logic, Rule, Why};
use crate::grid::{Cell, Cells, Grid, Size, Solution, Spot};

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

impl engine::Clue for Clue {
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
    type State = Board<N>;
    type Fact = Board<N>;
    type Clue = Clue;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = rules::table();
    const TRACKS_CHANGES: bool = true;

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

    fn start(&self) -> Board<N> {
        Board::clearing(self.circles)
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board<N>, fact: Board<N>) -> Learned {
        let new = !fact.known().within(board.known());
        board.shaded |= fact.shaded;
        board.unshaded |= fact.unshaded;
        Learned::of(new, board.shaded.meets(board.unshaded))
    }

    #[inline]
    fn open(&self, board: &Board<N>) -> u32 {
        self.unknown(board).count() as u32
    }

    fn decided(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        let at = self.frame.size().index(cell);
        board.known().has(at).then(|| if board.shaded.has(at) { SHADED } else { UNSHADED })
    }

    fn mark(&self, cell: Cell, symbol: char) -> Board<N> {
        let cell = self.frame.one(cell);
        if symbol == SHADED { Board::shading(cell) } else { Board::clearing(cell) }
    }

    fn assumptions(&self, board: &Board<N>, list: &mut Vec<(Board<N>, Board<N>)>) {
        for cell in self.unknown(board).into_iter().map(Cells::one) {
            let (shaded, unshaded) = (Board::shading(cell), Board::clearing(cell));
            list.extend([(shaded, unshaded), (unshaded, shaded)]);
        }
    }

    fn phrase(&self, fact: Board<N>) -> String {
        let parts = [(fact.shaded, "shaded"), (fact.unshaded, "unshaded")];
        let parts = parts.into_iter().filter(|(cells, _)| cells.any());
        let parts = parts.map(|(cells, what)| Why::are(self.frame.cells(cells), what));
        Vec::from_iter(parts).join(", and ")
    }

    fn clues(&self) -> Vec<Clue> {
        self.circles.into_iter().map(|at| self.clue(at)).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Clue> {
        let answer = Board::shading(self.frame.select(solution, |&symbol| symbol == SHADED));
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

    fn given(&self, clue: Clue) -> Option<Board<N>> {
        Some(self.mark(clue.parts().0, UNSHADED))
    }

    fn has_come_back(&self, board: &Board<N>, clue: Clue) -> bool {
        let (cell, number) = clue.parts();
        let at = self.frame.size().index(cell);
        board.unshaded.has(at) && (number.is_none() || self.circle(board, at).exits.is_empty())
    }

    fn picture(&self, board: &Board<N>, _: Size) -> Solution {
        self.frame.paint(board.shaded, SHADED, UNSHADED)
    }
}
