//! The picture: runs to the left and above, and every fifth line heavier. The answer is the bare picture.

use hapax_kit::{Anchor, Canvas, Ink, Line, Path, Pen, Point, Rect, Type, View};

use crate::puzzle::{Nonogram, printed};

/// The distance between two numbers of a line, in cells.
const PITCH: f32 = 0.8;

pub(crate) fn draw(puzzle: &Nonogram, view: View<'_>, canvas: &mut Canvas) {
    let (size, grid) = (canvas.size(), canvas.grid());
    let squares = |wanted: &dyn Fn(_) -> bool| {
        size.cells().filter(|&cell| wanted(cell)).map(Rect::of).fold(Path::new(), Path::rect)
    };
    let shaded = squares(&|cell| view.mark(cell) == Some('#'));
    if let View::Answer(_) = view {
        canvas.fill(shaded, Ink::Black);
        return canvas.stroke(Path::new().rect(grid), Pen::Medium, Ink::Black);
    }
    canvas.fill(shaded, Ink::Shade);
    canvas.fill(squares(&|cell| puzzle.givens[cell] == '#'), Ink::Black);
    for (cell, &given) in puzzle.givens.iter() {
        let Rect { from, to } = Rect::about(Point::centre(cell), 0.22);
        if given == '~' {
            let falling = Path::new().from(from).line(to);
            let cross = falling.from(Point::new(from.x, to.y)).line(Point::new(to.x, from.y));
            canvas.stroke(cross, Pen::Medium, Ink::Black);
        } else if view.mark(cell) == Some('.') {
            canvas.fill(Path::new().circle(Point::centre(cell), 0.08), Ink::Shade);
        }
    }
    let (rows, columns) = puzzle.rows_and_columns();
    let [left, top] = [rows, columns].map(|lines| {
        let most = lines.iter().map(|runs| printed(runs).len()).max().unwrap_or(1);
        -(most as f32 * PITCH + 0.2)
    });
    canvas.claim(Rect { from: Point::new(left, top), to: grid.to });
    // The lines run on between the numbers, to lead the eye.
    for (every, pen, ink) in [(1, Pen::Light, Ink::Shade), (5, Pen::Medium, Ink::Black)] {
        let at = |count: usize| (0..=count).step_by(every).map(|place| place as f32);
        let across = at(size.height()).map(|y| (Point::new(left, y), Point::new(grid.to.x, y)));
        let down = at(size.width()).map(|x| (Point::new(x, top), Point::new(x, grid.to.y)));
        let lines =
            across.chain(down).fold(Path::new(), |path, (from, to)| path.from(from).line(to));
        canvas.stroke(lines, pen, ink);
    }
    canvas.stroke(Path::new().rect(grid), Pen::Heavy, Ink::Black);
    for (line, runs) in puzzle.lines() {
        for (back, run) in printed(runs).iter().rev().enumerate() {
            let out = -0.55 - back as f32 * PITCH;
            let at = match line {
                Line::Row(row) => Point::new(out, row as f32 + 0.5),
                Line::Column(column) => Point::new(column as f32 + 0.5, out),
            };
            canvas.text(run, at, Anchor::Centre, Type::Clue, Ink::Black);
        }
    }
}
