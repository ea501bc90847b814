//! A garden in stock constraints: slower than its own counter, and a second opinion on it. Clauses join
//! the lines up, and the definition judges the order of strokes in each finished picture.

use hapax_kit::search::{Constraints, Model, among, is};
use hapax_kit::{Cell, Genre, Side, Solution, suite};

use crate::puzzle::{Square, Zen};
use crate::way::Mark;

/// The marks in the order of [`Mark::ALL`], and what is not sand.
const SYMBOLS: [char; 8] = ['─', '│', '┌', '┐', '└', '┘', '#', '='];

impl Constraints for Zen {
    fn model(&self) -> Model {
        let (squares, size) = (self.squares(), self.squares().size());
        let mut model = Model::new(size, &String::from_iter(SYMBOLS));
        let reaches = |cell: Cell, side: Side| {
            let marks = Mark::ALL.into_iter().filter(|mark| mark.exit(side).is_some());
            among(size.index(cell), marks.map(|mark| 1 << mark.index()).sum())
        };
        for (cell, square) in squares.iter() {
            let at = size.index(cell);
            let printed = SYMBOLS.iter().position(|&symbol| symbol == square.symbol());
            model.require(printed.map_or(among(at, 0b11_1111), |value| is(at, value)));
            let firm =
                |side| size.beside(cell, side).filter(|&next| squares[next] != Square::Walkable);
            for (side, next) in Side::ALL.into_iter().filter_map(|side| Some((side, firm(side)?))) {
                model.clause([!reaches(cell, side), reaches(next, side.opposite())]);
            }
            for turn in Mark::ALL.into_iter().filter(|mark| mark.is_turn()) {
                if turn.sides().iter().all(|side| firm(side.opposite()).is_none()) {
                    model.require(!is(at, turn.index()));
                }
            }
        }
        let zen = self.clone();
        model.propagator(0..size.area(), move |domains| {
            let decided = |at| Some(domains.of(at)).filter(|values| values.is_power_of_two());
            let symbols = (0..size.area()).map(|at| Some(SYMBOLS[decided(at)?.ilog2() as usize]));
            let Some(symbols) = symbols.collect() else { return Some(()) };
            zen.check(&Solution::new(size, symbols)).ok()
        });
        model
    }
}

#[test]
fn it_agrees_with_the_counter() {
    suite::second_opinion::<Zen>("5");
}
