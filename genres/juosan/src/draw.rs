//! Walls and numbers, and a bar in each cell that is filled in.

use hapax_kit::{Canvas, Ink, Path, Pen, Point, View};

use super::{Juosan, Mark};

/// Half the length of a bar, and its thickness.
const REACH: f32 = 0.26;
const THICKNESS: f32 = 0.11;

pub(super) fn draw(puzzle: &Juosan, view: View<'_>, canvas: &mut Canvas) {
    let rooms = puzzle.rooms();
    canvas.rule_rooms(rooms);
    let mut bars = Path::new();
    for cell in rooms.size().cells() {
        let (across, down) = match view.mark(cell).and_then(Mark::of) {
            Some(Mark::Horizontal) => (REACH, 0.0),
            Some(Mark::Vertical) => (0.0, REACH),
            None => continue,
        };
        let centre = Point::centre(cell);
        bars = bars.from(centre.by(-across, -down)).line(centre.by(across, down));
    }
    if let View::Answer(_) = view {
        // An answer is printed small. Grey bars would be lost among its lines, and a number would fill
        // half its cell, so that a 2 and a bar read as 21.
        canvas.stroke(bars, Pen::Brush(THICKNESS), Ink::Black);
    } else {
        canvas.stroke(bars, Pen::Brush(THICKNESS), Ink::Shade);
        canvas.number_rooms(rooms, |_| Ink::Black);
    }
}
