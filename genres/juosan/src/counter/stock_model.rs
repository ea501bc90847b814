//! Juosan in stock constraints: slower than its own counter, and a second opinion on it.

use hapax_kit::search::{Constraints, Model, is};
use hapax_kit::{Line, suite};

use crate::puzzle::Juosan;

impl Constraints for Juosan {
    fn model(&self) -> Model {
        let size = self.rooms().size();
        let mut model = Model::new(size, "-|");
        for line in size.lines() {
            let banned = usize::from(matches!(line, Line::Row(_)));
            for three in Vec::from_iter(size.along(line)).windows(3) {
                model.clause(three.iter().map(|&cell| !is(size.index(cell), banned)));
            }
        }
        for (room, cells) in self.rooms().members() {
            let Some(majority) = room.number.map(i32::from) else { continue };
            let minority = cells.len() as i32 - majority;
            if majority < minority {
                model.clause([]);
            }
            let verticals_lead = model.variable(usize::from(majority != minority));
            let verticals = cells.iter().map(|&cell| (1, size.index(cell)));
            let terms = verticals.chain([(minority - majority, verticals_lead)]);
            model.weighted_sum(terms, i64::from(minority)..=i64::from(minority));
        }
        model
    }
}

#[test]
fn it_agrees_with_the_counter() {
    suite::second_opinion::<Juosan>("8");
}
