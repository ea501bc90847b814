//! What the engine asks of a Kurotto in order to deduce: its state, its facts and its clues.

use hapax_kit::{Grid, Logic, Rule, Shading, Slot, Solution};

use crate::board::Layout;
use crate::clue::Clue;
use crate::puzzle::{Kurotto, SHADED, UNSHADED};
use crate::rules;

impl<const N: usize> Logic for Layout<N> {
    type Puzzle = Kurotto;
    type Clue = Clue;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = &rules::table();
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
        self.edited = self.frame.one(cell);
    }

    fn hide(&mut self, clue: Clue) {
        self.edited = self.frame.one(clue.parts().0);
        match clue {
            Clue::Number(..) => self.numbered -= self.edited,
            Clue::Circle(..) => self.erase(self.edited),
        }
    }

    fn focus_on_change(&self, board: &Shading<N>, margin: usize) -> Option<Shading<N>> {
        Some(board.differing_in(self.frame.widen(self.edited, margin)))
    }

    fn forget_near_change(&self, board: &mut Shading<N>, margin: usize) {
        *board = board.without(self.frame.widen(self.edited, margin) - self.circles);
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
