//! Walls and numbers, and a bar in each cell that is filled in.

use super::{Juosan, Mark};
use crate::draw::{Canvas, Ink, Path, Pen, Point, View};

/// Half the length of a bar, and its thickness.
const REACH: f32 = 0.27;
const THICKNESS: f32 = 0.11;
/// How far above the middle of its cell a vertical starts if a wide number hangs over it.
const STOOP: f32 = -0.04;

pub(super) fn draw(puzzle: &Juosan, view: View<'_>, canvas: &mut Canvas) {
    let rooms = puzzle.rooms();
    canvas.rule_rooms(rooms);
    let mut bars = Path::new();
    for cell in rooms.size().cells() {
        let Some(mark) = view.mark(cell).and_then(Mark::of) else { continue };
        let (centre, room) = (Point::centre(cell), rooms.at(cell));
        let crowded = room.first == cell && room.number >= Some(10);
        let top = if crowded { STOOP } else { REACH };
        bars = match mark {
            Mark::Horizontal => bars.from(centre.by(-REACH, 0.0)).line(centre.by(REACH, 0.0)),
            Mark::Vertical => bars.from(centre.by(0.0, -top)).line(centre.by(0.0, REACH)),
        };
    }
    canvas.stroke(bars, Pen::Brush(THICKNESS), Ink::Shade);
    canvas.number_rooms(rooms, |_| Ink::Black);
}
