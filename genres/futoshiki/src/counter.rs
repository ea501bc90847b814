//! What the counter searches: the puzzle as stock constraints.

use hapax_kit::search::{Constraints, Model, among};

use crate::puzzle::Futoshiki;

impl Constraints for Futoshiki {
    fn model(&self) -> Model {
        let size = self.givens.size();
        let mut model = Model::digits(size, size.width());
        for line in size.lines() {
            model.all_different(size.along(line).map(|cell| size.index(cell)));
        }
        for (cell, given) in self.givens.values().iter().enumerate() {
            if let Some(given) = *given {
                model.require(among(cell, 1u64.unbounded_shl(given.into())));
            }
        }
        for sign in &self.signs {
            model.less(size.index(sign.smaller), size.index(sign.larger));
        }
        model
    }
}
