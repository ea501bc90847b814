//! Kurotto as one plain propagator for each number: slower than its own counter, and a second opinion on it.

use hapax_kit::search::{Constraints, Domains, Model, is};
use hapax_kit::{Cell, Size, suite};

use crate::puzzle::Kurotto;

impl Constraints for Kurotto {
    fn model(&self) -> Model {
        let size = self.cells.size();
        let mut model = Model::new(size, ".#");
        self.circles().for_each(|(cell, _)| model.require(is(size.index(cell), 0)));
        for (circle, number) in self.numbers().map(|(cell, number)| (cell, usize::from(number))) {
            let steps = |at: Cell| at.row.abs_diff(circle.row) + at.column.abs_diff(circle.column);
            let near = size.cells().filter(|&cell| steps(cell) <= number + 1);
            let near = near.map(|cell| size.index(cell));
            model.propagator(near, move |domains| propagate(size, circle, number, domains));
        }
        model
    }
}

/// Grows the circle's group. A full group is closed off, and one with a single exit goes through it.
fn propagate(size: Size, circle: Cell, number: usize, domains: &mut Domains) -> Option<()> {
    let (mut group, mut wall, mut exits) = (vec![size.index(circle)], Vec::new(), Vec::new());
    let mut done = 0;
    while let Some(&at) = group.get(done).filter(|_| group.len() <= number + 1) {
        for next in size.neighbours(size.cell(at)).map(|cell| size.index(cell)) {
            let list = [&mut wall, &mut group, &mut exits];
            let list = list.into_iter().nth(domains.of(next) as usize - 1)?;
            list.extend((!list.contains(&next) && next != size.index(circle)).then_some(next));
        }
        done += 1;
    }
    let held = group.len() - 1;
    domains.because(|| group.into_iter().chain(wall.into_iter().filter(|_| held < number)));
    match exits[..] {
        _ if held > number => None,
        _ if held == number => exits.iter().try_for_each(|&exit| domains.require(is(exit, 0))),
        [] => None,
        [exit] => domains.require(is(exit, 1)),
        _ => Some(()),
    }
}

#[test]
fn it_agrees_with_the_counter() {
    suite::second_opinion::<Kurotto>("7");
}
