//! The rooms, the stones as rounded pieces, and a mark at the level that they must fill.

use hapax_kit::{Canvas, Cell, Ink, Path, Point, Rect, Side, View};

use crate::puzzle::{SHADED, StoStone, UNSHADED};

const ROUNDING: f32 = 0.3;
const DOT: f32 = 0.07;
/// The gap between the frame and a pointer at the level, and the pointer's length.
const POINTER: (f32, f32) = (0.12, 0.3);

pub(super) fn draw(puzzle: &StoStone, view: View<'_>, canvas: &mut Canvas) {
    let size = puzzle.rooms.size();
    let is_shaded = |cell| view.mark(cell) == Some(SHADED);
    let (mut stones, mut dots) = (Path::new(), Path::new());
    for cell in size.cells() {
        if is_shaded(cell) {
            stones =
                stones.rounded(Rect::of(cell), radii(|side| size.beside(cell, side), is_shaded));
        } else if matches!(view, View::Progress(_)) && view.mark(cell) == Some(UNSHADED) {
            dots = dots.circle(Point::centre(cell), DOT);
        }
    }
    canvas.fill(stones, Ink::Shade);
    canvas.fill(dots, Ink::Shade);
    canvas.rule_rooms(&puzzle.rooms);
    canvas.number_rooms(&puzzle.rooms, |_| Ink::Black);
    if let Some(fill) = puzzle.stated_fill() {
        point_at_level((size.height() - fill) as f32, canvas);
    }
}

/// A stone is rounded at its outer corners.
fn radii(beside: impl Fn(Side) -> Option<Cell>, is_shaded: impl Fn(Cell) -> bool) -> [f32; 4] {
    let [top, bottom, left, right] = Side::ALL.map(|side| beside(side).is_some_and(&is_shaded));
    [top || left, top || right, bottom || right, bottom || left]
        .map(|joined| if joined { 0.0 } else { ROUNDING })
}

/// A level other than half is part of the puzzle, so a pointer on either side shows it.
fn point_at_level(y: f32, canvas: &mut Canvas) {
    let (gap, length) = POINTER;
    for (x, outwards) in [(0.0, -1.0), (canvas.grid().to.x, 1.0)] {
        let tip = Point::new(x + outwards * gap, y);
        let [upper, lower] = [-0.5, 0.5].map(|dy| tip.by(outwards * length, dy * length));
        canvas.claim(Rect { from: upper, to: lower });
        canvas.fill(Path::new().from(tip).line(upper).line(lower).close(), Ink::Black);
    }
}
