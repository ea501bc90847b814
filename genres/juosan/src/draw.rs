//! Walls and numbers, and a bar in each cell that is filled in.

use hapax_kit::{Canvas, Ink, Path, Pen, Point, View};

use super::{Juosan, Mark};

/// Half the length of a bar, and its thickness.
const REACH: f32 = 0.26;
const THICKNESS: f32 = 0.11;
/// How far a bar steps aside from a number in an answer, whose small cells have large numbers.
const ASIDE: f32 = 0.2;

pub(super) fn draw(puzzle: &Juosan, view: View<'_>, canvas: &mut Canvas) {
    let rooms = puzzle.rooms();
    canvas.rule_rooms(rooms);
    let mut bars = Path::new();
    for cell in rooms.size().cells() {
        let Some(mark) = view.mark(cell).and_then(Mark::of) else { continue };
        let (centre, room) = (Point::centre(cell), rooms.at(cell));
        let number = room.number.filter(|_| room.first == cell);
        let aside = if number.is_some() && matches!(view, View::Answer(_)) { ASIDE } else { 0.0 };
        let (from, to) = match mark {
            Mark::Horizontal => ((-REACH, aside), (REACH, aside)),
            // Two digits span the cell, so the bar stands below them.
            Mark::Vertical if number >= Some(10) => ((0.0, aside / 2.0 + 0.04), (0.0, 0.38)),
            Mark::Vertical => ((aside * 0.75, -REACH), (aside * 0.75, REACH)),
        };
        bars = bars.from(centre.by(from.0, from.1)).line(centre.by(to.0, to.1));
    }
    // In a small answer, grey bars would be lost among the grid's own lines.
    let ink = if matches!(view, View::Answer(_)) { Ink::Black } else { Ink::Shade };
    canvas.stroke(bars, Pen::Brush(THICKNESS), ink);
    canvas.number_rooms(rooms, |_| Ink::Black);
}
