//! Walls and room numbers.

use super::{Anchor, Canvas, Ink, Path, Pen, Point, Rect, Type};
use crate::grid::{Cell, Line, Rooms, Side};

/// How far a room's number stands from the top and the left of its cell.
const INSET: f32 = 0.11;

impl Canvas {
    /// Rules the grid with its walls. Each straight wall is one stroke, so that it shows no seams.
    pub fn rule_rooms(&mut self, rooms: &Rooms) {
        self.rule_grid();
        let size = rooms.size();
        let mut walls = Path::new();
        for line in size.lines() {
            let (side, dx, dy) = match line {
                Line::Row(0) | Line::Column(0) => continue,
                Line::Row(_) => (Side::Top, 1.0, 0.0),
                Line::Column(_) => (Side::Left, 0.0, 1.0),
            };
            let cells: Vec<_> = size.along(line).collect();
            let walled = |cell: &Cell| rooms.has_wall(*cell, side);
            for run in cells.split(|cell| !walled(cell)).filter(|run| !run.is_empty()) {
                let (start, length) = (Rect::of(run[0]).from, run.len() as f32);
                walls = walls.from(start).line(start.by(dx * length, dy * length));
            }
        }
        self.stroke(walls, Pen::Heavy, Ink::Black);
    }

    /// Prints each number in the corner of its room's first cell, in the ink that suits that cell.
    pub fn number_rooms(&mut self, rooms: &Rooms, ink: impl Fn(Cell) -> Ink) {
        for room in rooms.list() {
            if let Some(number) = room.number {
                let at = Point::centre(room.first).by(INSET - 0.5, INSET - 0.5);
                self.text(number, at, Anchor::TopLeft, Type::Corner, ink(room.first));
            }
        }
    }
}
