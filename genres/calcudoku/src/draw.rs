//! The picture: heavy walls, and each clue small in its room's first cell.

use hapax_kit::{Anchor, Canvas, Ink, Point, Type, View};

use crate::puzzle::Calcudoku;

/// How far a clue stands from the top and the left of its cell.
const INSET: f32 = 0.1;
/// How far a digit steps down to keep clear of the clues.
const ASIDE: f32 = 0.14;

pub(crate) fn draw(puzzle: &Calcudoku, view: View<'_>, canvas: &mut Canvas) {
    canvas.rule_rooms(&puzzle.rooms);
    // An answer is printed too small for clues beside its digits.
    let has_clues = !matches!(view, View::Answer(_));
    for (room, clue) in puzzle.rooms.list().iter().zip(&puzzle.clues).filter(|_| has_clues) {
        if let Some(clue) = clue {
            let at = Point::centre(room.first).by(INSET - 0.5, INSET - 0.5);
            canvas.text(clue, at, Anchor::TopLeft, Type::Corner, Ink::Black);
        }
    }
    for cell in puzzle.rooms.size().cells() {
        if let Some(digit) = view.mark(cell).and_then(|symbol| symbol.to_digit(36)) {
            let at = Point::centre(cell).by(0.0, if has_clues { ASIDE } else { 0.0 });
            canvas.text(digit, at, Anchor::Centre, Type::Entry, Ink::Black);
        }
    }
}
