//! The picture: heavy boxes or regions, tinted diagonals, and cages dashed inside their cells.

use hapax_kit::digits::{draw_digits, tint_diagonals};
use hapax_kit::{Anchor, Canvas, Cell, Ink, Path, Pen, Point, Side, Type, View};

use crate::puzzle::{Boxes, Cage, Sudoku};

/// How far a cage's outline lies inside its cells.
const INSET: f32 = 0.11;
/// From the start of one dash to the start of the next.
const DASH_PITCH: f32 = 0.17;

pub(crate) fn draw(puzzle: &Sudoku, view: View<'_>, canvas: &mut Canvas) {
    if puzzle.diagonals {
        tint_diagonals(canvas);
    }
    match puzzle.boxes {
        Boxes::Regular { height: 1, .. } => canvas.rule_grid(),
        ref boxes => canvas.rule_rooms(&boxes.rooms()),
    }
    // An answer is printed too small for cages.
    if !matches!(view, View::Answer(_)) {
        puzzle.cages.iter().for_each(|cage| draw_cage(cage, canvas));
    }
    draw_digits(&puzzle.givens, view, canvas);
}

fn draw_cage(Cage { cells, sum }: &Cage, canvas: &mut Canvas) {
    let size = canvas.size();
    let inside = |cell: Cell, side| size.beside(cell, side).filter(|next| cells.contains(next));
    let mut path = Path::new();
    for (&cell, side) in cells.iter().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
        if inside(cell, side).is_some() {
            continue;
        }
        let is_level = matches!(side, Side::Top | Side::Bottom);
        // At each end the outline turns in, runs on into the next cell, or turns out.
        let reach = |way| match inside(cell, way).map(|next| inside(next, side)) {
            None => 0.5 - INSET,
            Some(None) => 0.5,
            Some(Some(_)) => 0.5 + INSET,
        };
        let ways = if is_level { [Side::Left, Side::Right] } else { [Side::Top, Side::Bottom] };
        let from = match side {
            Side::Top if cell == cells[0] => -0.38 + 0.2 * sum.to_string().len() as f32,
            Side::Left if cell == cells[0] => -0.1,
            _ => -reach(ways[0]),
        };
        let out = (0.5 - INSET) * (side.offset().0 + side.offset().1) as f32;
        let at = |along| {
            if is_level {
                Point::centre(cell).by(along, out)
            } else {
                Point::centre(cell).by(out, along)
            }
        };
        let length = reach(ways[1]) - from;
        let dashes = (length / DASH_PITCH).round().max(1.0);
        for dash in 0..dashes as usize {
            let [start, end] =
                [0.25, 0.75].map(|part| at(from + length * (dash as f32 + part) / dashes));
            path = path.from(start).line(end);
        }
    }
    canvas.stroke(path, Pen::Light, Ink::Black);
    canvas.text(
        sum,
        Point::centre(cells[0]).by(-0.42, -0.41),
        Anchor::TopLeft,
        Type::Corner,
        Ink::Black,
    );
}
