//! Draws a board of any size. What holds no clue stays clear, so that a tint behind it shows.

use hapax_kit::{Anchor, Canvas, Cell, Ink, Path, Pen, Point, Rect, Size, Type};

use crate::board::{Board, City, Clues, Rooms, Sea, Table, symbols};

/// The board in cell units. The canvas's own size means nothing, since that has a limit; its bounds count.
pub fn draw(board: &Board) -> Canvas {
    let (width, height) = board.size();
    let (mut canvas, mut lines) = (Canvas::new(Size::square(1)), Path::new());
    let grid = Rect { from: corner(0, 0), to: corner(height, width) };
    canvas.claim(grid);
    for row in 1..height {
        lines = lines.from(corner(row, 0)).line(corner(row, width));
    }
    for column in 1..width {
        lines = lines.from(corner(0, column)).line(corner(height, column));
    }
    canvas.stroke(lines, Pen::Light, Ink::Shade);
    match &board.clues {
        Clues::Battleships(clues) => sea(clues, &mut canvas),
        Clues::Skyscrapers(clues) => city(clues, &mut canvas),
        Clues::Kurotto(cells) => circles(cells, &mut canvas),
        Clues::Juosan(clues) | Clues::StoStone(clues, _) => rooms(clues, &mut canvas),
        Clues::Zen(squares) => garden(squares, &mut canvas),
    }
    canvas.stroke(Path::new().rect(grid), Pen::Heavy, Ink::Black);
    canvas
}

fn corner(row: usize, column: usize) -> Point {
    Point::new(column as f32, row as f32)
}

fn centre(row: usize, column: usize) -> Point {
    Point::centre(Cell::new(row, column))
}

fn clue(number: usize, at: Point, canvas: &mut Canvas) {
    canvas.claim(Rect::about(at, 0.5));
    canvas.text(number, at, Anchor::Centre, Type::Clue, Ink::Black);
}

/// One path with a shape about the middle of each cell that holds one of these symbols.
fn shapes(cells: &Table<char>, wanted: &str, shape: fn(Path, Point) -> Path) -> Path {
    let chosen = symbols(cells).filter(|&(.., symbol)| wanted.contains(symbol));
    chosen.fold(Path::new(), |path, (row, column, _)| shape(path, centre(row, column)))
}

fn sea(sea: &Sea, canvas: &mut Canvas) {
    let wave = |path: Path, at: Point| {
        path.from(at.by(-0.3, 0.04)).curve(at.by(-0.1, -0.24), at.by(0.1, 0.24), at.by(0.3, -0.04))
    };
    canvas.stroke(shapes(&sea.givens, "~", wave), Pen::Medium, Ink::Shade);
    let open = shapes(&sea.givens, ".", |path, at| path.rect(Rect::about(at, 0.5)));
    canvas.stroke(open, Pen::Medium, Ink::Black);
    let (width, height) = (sea.columns.len(), sea.rows.len());
    let right = sea.rows.iter().enumerate().map(|(row, tally)| (tally, centre(row, width)));
    let below =
        sea.columns.iter().enumerate().map(|(column, tally)| (tally, centre(height, column)));
    for (tally, at) in right.chain(below) {
        tally.iter().for_each(|&tally| clue(tally, at, canvas));
    }
    let ships =
        sea.fleet.chunk_by(|a, b| a == b).map(|same| format!("{} × {}", same.len(), same[0]));
    let fleet = format!("ships × length: {}", Vec::from_iter(ships).join(", "));
    canvas.claim(Rect::about(centre(height + 1, width), 0.5));
    let at = Point::new(width as f32 / 2.0, height as f32 + 1.5);
    canvas.text(fleet, at, Anchor::Centre, Type::Caption, Ink::Black);
}

/// The first row shows its candidates: above if the cell's variable is true, and below if it is false.
fn city(city: &City, canvas: &mut Canvas) {
    clue(city.clue, centre(0, 0).by(-1.0, 0.0), canvas);
    for (row, column, given) in symbols(&city.givens) {
        let at = centre(row, column);
        match given {
            Some(height) => canvas.text(height, at, Anchor::Centre, Type::Entry, Ink::Black),
            None if row == 0 => {
                for (height, dy) in city.candidates[column].iter().zip([-0.22, 0.22]) {
                    canvas.text(height, at.by(0.0, dy), Anchor::Centre, Type::Corner, Ink::Black);
                }
            }
            None => {}
        }
    }
}

fn circles(cells: &Table<char>, canvas: &mut Canvas) {
    let circle = |path: Path, at| path.circle(at, 0.41);
    canvas.stroke(shapes(cells, "o", circle), Pen::Light, Ink::Shade);
    canvas.stroke(shapes(cells, "0123456789", circle), Pen::Medium, Ink::Black);
    for (row, column, symbol) in symbols(cells).filter(|(.., symbol)| symbol.is_ascii_digit()) {
        canvas.text(symbol, centre(row, column), Anchor::Centre, Type::Clue, Ink::Black);
    }
}

fn rooms(rooms: &Rooms, canvas: &mut Canvas) {
    let (mut walls, mut numbers) = (Path::new(), rooms.numbers.clone());
    for (row, column, room) in symbols(&rooms.cells) {
        let at = corner(row, column);
        if row > 0 && rooms.cells[row - 1][column] != room {
            walls = walls.from(at).line(at.by(1.0, 0.0));
        }
        if column > 0 && rooms.cells[row][column - 1] != room {
            walls = walls.from(at).line(at.by(0.0, 1.0));
        }
        if let Some(number) = numbers[room].take() {
            canvas.text(number, at.by(0.15, 0.15), Anchor::TopLeft, Type::Corner, Ink::Black);
        }
    }
    canvas.stroke(walls, Pen::Heavy, Ink::Black);
}

/// Rock is dark and sand is dotted.
fn garden(squares: &Table<char>, canvas: &mut Canvas) {
    canvas.fill(shapes(squares, "#", |path, at| path.rect(Rect::about(at, 0.5))), Ink::Shade);
    let grains = |path: Path, at: Point| {
        let places = [(0.0, 0.0), (-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)];
        places.into_iter().fold(path, |path, (dx, dy)| path.circle(at.by(dx, dy), 0.07))
    };
    canvas.fill(shapes(squares, ".", grains), Ink::Black);
}
