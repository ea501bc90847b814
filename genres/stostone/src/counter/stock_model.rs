//! Sto-Stone in stock constraints: slower than its own counter, and a second opinion on it.

use hapax_kit::search::{Constraints, Model, is};
use hapax_kit::{Cell, Grid, Line, Side, suite};

use crate::puzzle::{DropRule, StoStone};

impl Constraints for StoStone {
    fn model(&self) -> Model {
        let (rooms, size, fill) = (&self.rooms, self.rooms.size(), self.fill as i64);
        let mut model = Model::new(size, ".#");
        let shaded = |cell: Cell| is(size.index(cell), 1);
        for (room, cells) in rooms.members() {
            let (least, most) = room.number.map_or((1, u16::MAX), |number| (number.max(1), number));
            model.count(cells.iter().copied().map(shaded), i64::from(least)..=i64::from(most));
            model.connected(cells.into_iter().map(shaded));
        }
        let pairs = |side| size.cells().filter_map(move |at| Some((at, size.beside(at, side)?)));
        for (a, b) in pairs(Side::Right).chain(pairs(Side::Bottom)) {
            if rooms.index(a) != rooms.index(b) {
                model.clause([!shaded(a), !shaded(b)]);
            }
        }
        for column in (0..size.width()).filter(|_| self.drop != DropRule::Silt) {
            model.count(size.along(Line::Column(column)).map(shaded), fill..=fill);
        }
        if self.drop == DropRule::Stone {
            // Cells of a stone that lie side by side have equally many shaded cells above them.
            let above = Grid::from_fn(size, |cell| model.variable(cell.row.min(self.fill)));
            for (a, b) in pairs(Side::Bottom) {
                model.weighted_sum([(1, above[a]), (1, size.index(a)), (-1, above[b])], 0..=0);
            }
            for cell in size.cells() {
                let to_come = (size.height() - cell.row) as i64;
                model.weighted_sum([(1, above[cell])], fill - to_come..);
            }
            for (a, b) in pairs(Side::Right).filter(|&(a, b)| rooms.index(a) == rooms.index(b)) {
                for count in 0..=a.row.min(self.fill) {
                    let (here, there) = (is(above[a], count), is(above[b], count));
                    model.clause([!shaded(a), !shaded(b), !here, there]);
                    model.clause([!shaded(a), !shaded(b), here, !there]);
                }
            }
        }
        model
    }
}

#[test]
fn it_agrees_with_the_counter() {
    suite::second_opinion::<StoStone>("6");
}
