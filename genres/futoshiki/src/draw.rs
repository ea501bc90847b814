//! The picture: cells that stand apart, with the signs in the gaps.

use hapax_kit::digits::draw_digits;
use hapax_kit::{Canvas, Ink, Path, Pen, Point, Rect, View};

use crate::puzzle::{Futoshiki, Sign};

/// Half the side of a cell's box.
const BOX: f32 = 0.36;
/// Half the length of a sign, from its point to its open end, and half the width of that end.
const DEPTH: f32 = 0.065;
const SPREAD: f32 = 0.11;

pub(crate) fn draw(puzzle: &Futoshiki, view: View<'_>, canvas: &mut Canvas) {
    let boxes = canvas.size().cells().map(|cell| Rect::about(Point::centre(cell), BOX));
    canvas.stroke(boxes.fold(Path::new(), Path::rect), Pen::Medium, Ink::Black);
    canvas.stroke(puzzle.signs.iter().fold(Path::new(), chevron), Pen::Brush(0.04), Ink::Black);
    draw_digits(&puzzle.givens, view, canvas);
}

fn chevron(path: Path, sign: &Sign) -> Path {
    let (from, to) = (Point::centre(sign.smaller), Point::centre(sign.larger));
    let (x, y) = (to.x - from.x, to.y - from.y);
    let at = |along: f32, aside: f32| {
        from.by((0.5 + along) * x + aside * y, (0.5 + along) * y + aside * x)
    };
    path.from(at(DEPTH, SPREAD)).line(at(-DEPTH, 0.0)).line(at(DEPTH, -SPREAD))
}
