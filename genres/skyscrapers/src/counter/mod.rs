//! What the counter searches: the puzzle as stock constraints, with a walk along the skyline for each clue.

mod walk;

use hapax_kit::digits::{Digits, Lineup};
use hapax_kit::search::{Constraints, Model, among, is};

use crate::puzzle::Skyscrapers;
use crate::street::Street;

impl Constraints for Skyscrapers {
    /// A cell's value is the rank of its height on the scale.
    fn model(&self) -> Model {
        let (size, scale, houses) = (self.givens.size(), self.scale(), self.houses());
        let mut model = Model::new(size, &String::from_iter(scale.symbols()));
        for house in houses.all() {
            let cells = houses.cells_of(house).map(|cell| size.index(cell));
            if scale.parks() <= 1 {
                model.all_different(cells);
                continue;
            }
            for height in scale.all().each() {
                let times = if height == scale.park() { scale.parks() as i64 } else { 1 };
                model.count(cells.clone().map(|cell| is(cell, height.rank())), times..=times);
            }
        }
        for (cell, given) in self.given_cells() {
            model.require(among(size.index(cell), scale.only(given.into()).0.into()));
        }
        if self.number_out_of_range().is_some() {
            model.clause([]);
            return model;
        }
        for (edge, position, clue) in self.outside_clues() {
            let street = Street::from_edge(edge, position, self.side());
            let cells = Vec::from_iter(street.cells().map(|cell| size.index(cell)));
            model.propagator(cells.clone(), move |domains| {
                let mut lots =
                    Lineup::from_fn(cells.len(), |at| Digits(domains.of(cells[at]) as u16));
                walk::narrow(&mut lots, clue.into(), scale).then_some(())?;
                domains.settled();
                cells
                    .iter()
                    .zip(lots.iter())
                    .try_for_each(|(&cell, lot)| domains.require(among(cell, lot.0.into())))
            });
        }
        model
    }
}
