//! Kurotto on the page: numbers in circles, and shaded cells in the answer.

use hapax_kit::{Anchor, Canvas, Ink, Path, Pen, Point, Rect, Side, Size, Slot, Type, View};

use crate::puzzle::{Kurotto, SHADED, UNSHADED};

const CIRCLE_RADIUS: f32 = 0.41;
const DOT_RADIUS: f32 = 0.07;
/// Half the length of a seam, which stops short of the frame and of the outline of its block.
const SEAM_REACH: f32 = 0.38;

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
    canvas.stroke(seams(view, puzzle.cells.size()), Pen::Light, Ink::White);
    canvas.stroke(circles, Pen::Medium, Ink::Black);
    for (cell, number) in puzzle.numbers() {
        let role = if number < 100 { Type::Clue } else { Type::Corner };
        canvas.text(number, Point::centre(cell), Anchor::Centre, role, Ink::Black);
    }
}

/// The edges between shaded cells, which let a reader count a block.
fn seams(view: View<'_>, size: Size) -> Path {
    let is_shaded = |cell| view.mark(cell) == Some(SHADED);
    let mut seams = Path::new();
    for cell in size.cells().filter(|&cell| is_shaded(cell)) {
        for (side, right, down) in [(Side::Right, 1.0, 0.0), (Side::Bottom, 0.0, 1.0)] {
            if size.beside(cell, side).is_some_and(is_shaded) {
                let middle = Point::centre(cell).by(right / 2.0, down / 2.0);
                let (dx, dy) = (down * SEAM_REACH, right * SEAM_REACH);
                seams = seams.from(middle.by(-dx, -dy)).line(middle.by(dx, dy));
            }
        }
    }
    seams
}
