//! Battleships in stock constraints: slower than its own counter, and a second opinion on it.

use hapax_kit::search::{Constraints, Model, is};
use hapax_kit::{Cell, Side, suite};

use crate::puzzle::{Battleships, Given};

impl Constraints for Battleships {
    fn model(&self) -> Model {
        let size = self.givens.size();
        let mut model = Model::new(size, ".#");
        let ship = |cell: Cell| is(size.index(cell), 1);
        let exactly = |number: usize| number as i64..=number as i64;
        model.count(size.cells().map(ship), exactly(self.fleet.segments()));
        for (line, tally) in self.tallies() {
            model.count(size.along(line).map(ship), exactly(tally));
        }
        for (cell, below) in
            size.cells().filter_map(|at| Some((at, size.beside(at, Side::Bottom)?)))
        {
            let corners = [Side::Left, Side::Right].map(|side| size.beside(below, side));
            corners.into_iter().flatten().for_each(|next| model.clause([!ship(cell), !ship(next)]));
        }
        for (cell, given) in self.printed() {
            model.require(if given == Given::Water { !ship(cell) } else { ship(cell) });
            let beside = |side| size.beside(cell, side).map(ship);
            match (given, given.bow()) {
                (Given::Single, _) => model.count(size.neighbours(cell).map(ship), 0..=0),
                (Given::Middle, _) => model.count(size.neighbours(cell).map(ship), 2..=2),
                (_, Some(bow)) => {
                    model.clause(beside(bow.opposite()));
                    model.count(beside(bow), 0..=0);
                }
                _ => {}
            }
        }
        // A variable for each berth says whether its cells are ship, and those beside them water.
        for (length, ships) in self.fleet.classes() {
            let mut berths = Vec::new();
            for line in size.lines().take(if length == 1 { size.height() } else { usize::MAX }) {
                for cells in Vec::from_iter(size.along(line)).windows(length) {
                    let rim = cells.iter().flat_map(|&cell| size.neighbours(cell));
                    let water = rim.filter(|cell| !cells.contains(cell)).map(|cell| !ship(cell));
                    let parts = Vec::from_iter(cells.iter().copied().map(ship).chain(water));
                    let berth = is(model.variable(1), 1);
                    parts.iter().for_each(|&part| model.clause([!berth, part]));
                    model.clause(parts.iter().map(|&part| !part).chain([berth]));
                    berths.push(berth);
                }
            }
            model.count(berths, exactly(ships));
        }
        model
    }
}

#[test]
fn it_agrees_with_the_counter() {
    suite::second_opinion::<Battleships>("8");
}
