//! What the counter searches: the puzzle as stock constraints.

use hapax_kit::search::{Constraints, Model, is};

use crate::puzzle::Kakuro;

impl Constraints for Kakuro {
    fn model(&self) -> Model {
        let size = self.blocks.size();
        let mut model = Model::new(size, "#123456789");
        for (cell, block) in self.blocks.values().iter().enumerate() {
            model.require(if block.is_some() { is(cell, 0) } else { !is(cell, 0) });
        }
        for run in self.runs() {
            let cells = run.cells().map(|cell| size.index(cell));
            match run.sum {
                Some(sum) => model.distinct_sum(cells, sum.into()),
                None => model.all_different(cells),
            }
        }
        model
    }
}
