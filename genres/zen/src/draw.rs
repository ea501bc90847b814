//! A garden on the page: sand inside a path, rocks, and rake lines with rounded turns.

use hapax_kit::{Anchor, Canvas, Cell, Ink, Path, Pen, Point, Rect, Side, Type, View};

use crate::check::strokes_in_order;
use crate::puzzle::{Square, Zen};
use crate::strokes::Stroke;
use crate::way::{Mark, sideways};

/// The width of the ring, in cells.
const RING: f32 = 0.7;
const PRINTED: Pen = Pen::Brush(0.17);
const PENCILLED: Pen = Pen::Brush(0.11);

pub fn draw(zen: &Zen, view: View<'_>, canvas: &mut Canvas) {
    // In a small answer, the lines between squares would be taken for rake lines.
    paths(zen, !matches!(view, View::Answer(_)), canvas);
    let mut pencilled = Path::new();
    for (cell, square) in zen.squares().iter() {
        match (square, view.mark(cell).and_then(Mark::of)) {
            (Square::Rock, _) => rock(cell, canvas),
            (Square::Sand, Some(mark)) => pencilled = rake(pencilled, cell, mark),
            _ => {}
        }
    }
    canvas.stroke(pencilled, PENCILLED, Ink::Shade);
    let printed = zen.marks().fold(Path::new(), |path, (cell, mark)| rake(path, cell, mark));
    canvas.stroke(printed, PRINTED, Ink::Black);
    if let View::Answer(solution) = view {
        for (number, stroke) in (1..).zip(strokes_in_order(zen, solution).unwrap_or_default()) {
            signpost(zen, number, &stroke, canvas);
        }
    }
}

/// The ring and the other walkable squares in one tint, and the sand, perhaps ruled into squares.
fn paths(zen: &Zen, ruled: bool, canvas: &mut Canvas) {
    let (grid, size) = (canvas.grid(), canvas.size());
    let ring = Rect { from: grid.from.by(-RING, -RING), to: grid.to.by(RING, RING) };
    canvas.claim(ring);
    canvas.fill(Path::new().rounded(ring, [RING; 4]), Ink::Wash);
    let is_bed = |cell: Cell| zen.squares()[cell] != Square::Walkable;
    let (mut bed, mut rules, mut kerb) = (Path::new(), Path::new(), Path::new());
    for cell in size.cells().filter(|&cell| is_bed(cell)) {
        bed = bed.rect(Rect::of(cell));
        for side in Side::ALL {
            let (middle, along) = (towards(Point::centre(cell), side, 0.5), sideways(side)[0]);
            let edge = |path: Path| {
                path.from(towards(middle, along, 0.5)).line(towards(middle, along, -0.5))
            };
            match size.beside(cell, side).filter(|&next| is_bed(next)) {
                Some(next) if ruled && next > cell => rules = edge(rules),
                Some(_) => {}
                None => kerb = edge(kerb),
            }
        }
    }
    canvas.fill(bed, Ink::White);
    canvas.stroke(rules, Pen::Light, Ink::Shade);
    canvas.stroke(kerb, Pen::Medium, Ink::Black);
}

fn towards(point: Point, side: Side, distance: f32) -> Point {
    let (down, right) = side.offset();
    point.by(right as f32 * distance, down as f32 * distance)
}

fn rake(path: Path, cell: Cell, mark: Mark) -> Path {
    let centre = Point::centre(cell);
    let [from, to] = mark.sides().map(|side| towards(centre, side, 0.5));
    match mark.is_turn() {
        true => path.from(from).round(from, centre, to),
        false => path.from(from).line(to),
    }
}

/// A boulder with a lit top and a shaded flank. Its outline depends on its square, so that
/// neighbours differ and every printing is the same.
fn rock(cell: Cell, canvas: &mut Canvas) {
    type Corners = &'static [(f32, f32)];
    #[rustfmt::skip]
    const BOULDERS: [(Corners, Corners); 3] = [
        (
            &[(-0.39, 0.27), (-0.33, -0.12), (-0.1, -0.37), (0.22, -0.28), (0.4, 0.1), (0.31, 0.33), (-0.1, 0.36)],
            &[(-0.31, 0.1), (-0.26, -0.1), (-0.08, -0.29), (0.16, -0.22), (0.08, 0.03)],
        ),
        (
            &[(-0.41, 0.14), (-0.27, -0.22), (0.04, -0.27), (0.2, -0.35), (0.39, -0.06), (0.35, 0.29), (-0.24, 0.34)],
            &[(-0.32, 0.09), (-0.22, -0.16), (0.05, -0.2), (0.17, -0.25), (0.2, -0.05), (-0.06, 0.11)],
        ),
        (
            &[(-0.36, 0.32), (-0.38, 0.0), (-0.19, -0.2), (-0.04, -0.4), (0.24, -0.27), (0.39, 0.24), (0.12, 0.36)],
            &[(-0.29, 0.15), (-0.3, 0.02), (-0.13, -0.16), (-0.02, -0.3), (0.14, -0.23), (0.03, 0.08)],
        ),
    ];
    let (outline, top) = BOULDERS[(cell.row + 2 * cell.column + cell.row / 3) % BOULDERS.len()];
    let shape = |corners: Corners| {
        let mut points = corners.iter().map(|&(x, y)| Point::centre(cell).by(x, y));
        let start = points.next().map_or(Path::new(), |first| Path::new().from(first));
        points.fold(start, Path::line).close()
    };
    canvas.fill(shape(outline), Ink::Shade);
    canvas.fill(shape(top), Ink::Wash);
    canvas.stroke(shape(outline), Pen::Medium, Ink::Black);
}

/// The stroke's number where he steps on to the sand, and an arrowhead where he leaves it.
fn signpost(zen: &Zen, number: usize, stroke: &Stroke, canvas: &mut Canvas) {
    let (first, behind) = (stroke.first, stroke.moves[0].opposite());
    // A square of island may have a stroke on each side, so there the number sits on the shore.
    let inland = zen.squares().size().beside(first, behind).is_some();
    let at = towards(Point::centre(first), behind, if inland { 0.5 } else { 0.5 + RING / 2.0 });
    if inland {
        canvas.fill(Path::new().circle(at, 0.29), Ink::White);
        canvas.stroke(Path::new().circle(at, 0.29), Pen::Light, Ink::Black);
    }
    canvas.text(number, at, Anchor::Centre, Type::Corner, Ink::Black);
    let (last, heading) = (stroke.last, stroke.last_move());
    let base = towards(Point::centre(last), heading, 0.54);
    let [left, right] = [0.19, -0.19].map(|reach| towards(base, sideways(heading)[0], reach));
    let head = Path::new().from(left).line(towards(base, heading, 0.32)).line(right).close();
    canvas.fill(head, Ink::Black);
}
