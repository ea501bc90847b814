//! Kurotto on the page: numbers in circles, and shaded cells in the answer.

use super::{Kurotto, SHADED, UNSHADED};
use crate::codec::Slot;
use crate::draw::{Anchor, Canvas, Ink, Path, Pen, Point, Rect, Type, View};

const CIRCLE_RADIUS: f32 = 0.41;
const DOT_RADIUS: f32 = 0.07;

pub(super) fn draw(puzzle: &Kurotto, view: View<'_>, canvas: &mut Canvas) {
    let (mut blocks, mut dots, mut circles) = (Path::new(), Path::new(), Path::new());
    for (cell, slot) in puzzle.cells.iter() {
        let centre = Point::centre(cell);
        match (slot, view.mark(cell), view) {
            (Slot::Blank | Slot::Number(_), ..) => circles = circles.circle(centre, CIRCLE_RADIUS),
            (_, Some(SHADED), _) => blocks = blocks.rect(Rect::of(cell)),
            // A solver dots what is known to be unshaded; a finished board needs no dots.
            (_, Some(UNSHADED), View::Progress(_)) => dots = dots.circle(centre, DOT_RADIUS),
            _ => {}
        }
    }
    canvas.fill(blocks, Ink::Shade);
    canvas.fill(dots, Ink::Shade);
    canvas.rule_grid();
    canvas.stroke(circles, Pen::Medium, Ink::Black);
    for (cell, number) in puzzle.numbers() {
        let role = if number < 100 { Type::Clue } else { Type::Corner };
        canvas.text(number, Point::centre(cell), Anchor::Centre, role, Ink::Black);
    }
}
