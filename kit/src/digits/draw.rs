//! Drawing the digits of a square grid.

use crate::draw::{Anchor, Canvas, Ink, Path, Pen, Point, Rect, Type, View};
use crate::grid::{Cell, Grid};

/// Sets the givens in the type of clues, and what the view adds in that of entries. A park is a cross.
pub fn draw_digits(givens: &Grid<Option<u16>>, view: View<'_>, canvas: &mut Canvas) {
    for (cell, given) in givens.iter() {
        let mark = view.mark(cell).and_then(|symbol| symbol.to_digit(36));
        let centre = Point::centre(cell);
        match (given, mark) {
            (Some(0), _) => canvas.stroke(cross(centre), Pen::Brush(0.09), Ink::Black),
            (Some(digit), _) => canvas.clue(cell, digit),
            (None, Some(0)) => canvas.stroke(cross(centre), Pen::Brush(0.05), Ink::Shade),
            (None, Some(digit)) => {
                canvas.text(digit, centre, Anchor::Centre, Type::Entry, Ink::Black)
            }
            (None, None) => {}
        }
    }
}

/// Tints the cells of both long diagonals.
pub fn tint_diagonals(canvas: &mut Canvas) {
    let side = canvas.size().width();
    let is_on = |cell: &Cell| cell.row == cell.column || cell.row + cell.column + 1 == side;
    let squares = canvas.size().cells().filter(is_on).map(Rect::of);
    canvas.fill(squares.fold(Path::new(), Path::rect), Ink::Wash);
}

fn cross(centre: Point) -> Path {
    const ARM: f32 = 0.15;
    let falling = Path::new().from(centre.by(-ARM, -ARM)).line(centre.by(ARM, ARM));
    falling.from(centre.by(-ARM, ARM)).line(centre.by(ARM, -ARM))
}
