//! The picture: clues round a heavy frame, the diagonals where they count, and the range of heights.

use hapax_kit::{Anchor, Canvas, Cell, Ink, Path, Pen, Point, Rect, Spot, Type, View};

use super::Skyscrapers;

/// The height of the strip for the caption, in cells.
const CAPTION: f32 = 0.6;

pub(super) fn draw(puzzle: &Skyscrapers, view: View<'_>, canvas: &mut Canvas) {
    let grid = canvas.grid();
    // All four margins are kept, so that every grid of a size sits alike on the page.
    canvas.claim(Rect { from: grid.from.by(-1.0, -1.0), to: grid.to.by(1.0, 1.0) });
    if puzzle.diagonals {
        tint_diagonals(puzzle, canvas);
    }
    canvas.rule_grid();
    for (edge, position, clue) in puzzle.outside_clues() {
        canvas.clue(Spot::Edge(edge, position), clue);
    }
    for (cell, given) in puzzle.givens.iter() {
        let mark = view.mark(cell).and_then(|symbol| symbol.to_digit(36));
        let centre = Point::centre(cell);
        match (given, mark) {
            (Some(0), _) => canvas.stroke(cross(centre), Pen::Brush(0.09), Ink::Black),
            (Some(height), _) => canvas.clue(cell, height),
            (None, Some(0)) => canvas.stroke(cross(centre), Pen::Brush(0.05), Ink::Shade),
            (None, Some(height)) => {
                canvas.text(height, centre, Anchor::Centre, Type::Entry, Ink::Black);
            }
            (None, None) => {}
        }
    }
    if !matches!(view, View::Answer(_)) {
        caption(puzzle, canvas);
    }
}

fn tint_diagonals(puzzle: &Skyscrapers, canvas: &mut Canvas) {
    let is_on =
        |cell: &Cell| cell.row == cell.column || cell.row + cell.column + 1 == puzzle.side();
    let squares = canvas.size().cells().filter(is_on).map(Rect::of);
    canvas.fill(squares.fold(Path::new(), Path::rect), Ink::Wash);
}

/// The sign of a park.
fn cross(centre: Point) -> Path {
    const ARM: f32 = 0.15;
    let falling = Path::new().from(centre.by(-ARM, -ARM)).line(centre.by(ARM, ARM));
    falling.from(centre.by(-ARM, ARM)).line(centre.by(ARM, -ARM))
}

/// What a line holds: "1–4, ×, ×" for four heights and two parks.
fn caption(puzzle: &Skyscrapers, canvas: &mut Canvas) {
    let range = match puzzle.scale().tallest() {
        0 => String::new(),
        1 => "1".to_owned(),
        tallest => format!("1–{tallest}"),
    };
    let text = range + &", ×".repeat(puzzle.parks);
    let Rect { from, to } = canvas.bounds();
    canvas.claim(Rect { from, to: to.by(0.0, CAPTION) });
    let at = Point::new((from.x + to.x) / 2.0, to.y + CAPTION / 2.0);
    canvas.text(text.trim_start_matches(", "), at, Anchor::Centre, Type::Caption, Ink::Black);
}
