//! The picture: clues round a heavy frame, the diagonals where they count, and the range of heights.

use hapax_kit::digits::{draw_digits, tint_diagonals};
use hapax_kit::{Anchor, Canvas, Ink, Point, Rect, Spot, Type, View};

use super::Skyscrapers;

/// The height of the strip for the caption, in cells.
const CAPTION: f32 = 0.6;

pub(super) fn draw(puzzle: &Skyscrapers, view: View<'_>, canvas: &mut Canvas) {
    let grid = canvas.grid();
    // All four margins are kept, so that every grid of a size sits alike on the page.
    canvas.claim(Rect { from: grid.from.by(-1.0, -1.0), to: grid.to.by(1.0, 1.0) });
    if puzzle.diagonals {
        tint_diagonals(canvas);
    }
    canvas.rule_grid();
    for (edge, position, clue) in puzzle.outside_clues() {
        canvas.clue(Spot::Edge(edge, position), clue);
    }
    draw_digits(&puzzle.givens, view, canvas);
    if !matches!(view, View::Answer(_)) {
        caption(puzzle, canvas);
    }
}

/// What a line holds: "1–4, ×, ×" for four heights and two parks.
fn caption(puzzle: &Skyscrapers, canvas: &mut Canvas) {
    let range = match puzzle.scale().top() {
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
