//! The puzzle, and two of its three judges: the definition, and the constraints for the counter.

use hapax::kit::search::{Constraints, Model, is};
use hapax::kit::{Breach, Cell, Grid, Marks, Solution};

/// Some given discs.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Takuzu {
    pub givens: Grid<char>,
}

impl Takuzu {
    /// No disc, a black one and a white one. In a solution they are `#` and `.`.
    pub const ALPHABET: &str = ".#o";

    /// The puzzle that gives these cells of its solution.
    pub fn of(marks: &Marks) -> Self {
        Self {
            givens: marks
                .map(|mark| mark.map_or('.', |symbol| if symbol == '#' { '#' } else { 'o' })),
        }
    }

    /// The character that a given cell has in the solution.
    pub fn given(&self, cell: Cell) -> Option<char> {
        match self.givens[cell] {
            '#' => Some('#'),
            'o' => Some('.'),
            _ => None,
        }
    }

    pub fn judge(&self, board: &Solution) -> Result<(), Breach> {
        let size = board.size();
        let differs = |&cell: &Cell| self.given(cell).is_some_and(|given| given != board[cell]);
        if let Some(cell) = size.cells().find(differs) {
            return Err(Breach::new("given", format!("{cell} differs from its given"), [cell]));
        }
        for line in size.lines() {
            let text: String = size.along(line).map(|cell| board[cell]).collect();
            if text.contains("###") || text.contains("...") {
                return Err(Breach::new(
                    "no-three",
                    format!("{line} has three alike"),
                    size.along(line),
                ));
            }
            if ['#', '.'].iter().any(|&symbol| 2 * text.matches(symbol).count() != text.len()) {
                return Err(Breach::new(
                    "half",
                    format!("{line} is not half black"),
                    size.along(line),
                ));
            }
        }
        Ok(())
    }
}

impl Constraints for Takuzu {
    fn model(&self) -> Model {
        let size = self.givens.size();
        let (mut model, black) = (Model::new(size, ".#"), |cell| is(size.index(cell), 1));
        for cell in size.cells() {
            if let Some(given) = self.given(cell) {
                model.require(if given == '#' { black(cell) } else { !black(cell) });
            }
        }
        for line in size.lines() {
            let discs: Vec<_> = size.along(line).map(black).collect();
            let length = discs.len() as i64;
            // A line of odd length has no half, and then this range is empty.
            model.count(discs.iter().copied(), (length + 1) / 2..=length / 2);
            discs.windows(3).for_each(|three| model.count(three.iter().copied(), 1..=2));
        }
        model
    }
}
