//! The picture: tinted blocks, split by a diagonal where they hold sums.

use hapax_kit::digits::draw_digits;
use hapax_kit::{Anchor, Canvas, Grid, Ink, Path, Pen, Point, Rect, Type, View};

use crate::puzzle::Kakuro;

/// From the middle of a block to the middle of its sum across, and of its sum down.
const PLACES: [(f32, f32); 2] = [(0.2, -0.25), (-0.2, 0.25)];

pub(crate) fn draw(puzzle: &Kakuro, view: View<'_>, canvas: &mut Canvas) {
    // An answer is printed too small for sums.
    let has_sums = !matches!(view, View::Answer(_));
    let blocks = || puzzle.blocks.iter().filter_map(|(cell, block)| Some((cell, (*block)?)));
    let summed = || blocks().filter(|(_, sums)| has_sums && *sums != [None; 2]);
    canvas.fill(blocks().fold(Path::new(), |path, (cell, _)| path.rect(Rect::of(cell))), Ink::Wash);
    canvas.rule_grid();
    let diagonal = |path: Path, square: Rect| path.from(square.from).line(square.to);
    canvas.stroke(
        summed().map(|(cell, _)| Rect::of(cell)).fold(Path::new(), diagonal),
        Pen::Light,
        Ink::Black,
    );
    for (cell, sums) in summed() {
        for (sum, (x, y)) in sums.into_iter().zip(PLACES) {
            if let Some(sum) = sum {
                canvas.text(
                    sum,
                    Point::centre(cell).by(x, y),
                    Anchor::Centre,
                    Type::Corner,
                    Ink::Black,
                );
            }
        }
    }
    draw_digits(&Grid::filled(puzzle.blocks.size(), None), view, canvas);
}
