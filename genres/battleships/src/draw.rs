//! Battleships on the page: shaped segments, waves, tallies right and below, and the fleet under the grid.

use hapax_kit::{Canvas, Cell, Ink, Path, Pen, Point, Rect, Side, View};

use crate::puzzle::{Battleships, Given, tally_spot};

/// Half the width of a segment, in cells.
const BEAM: f32 = 0.38;

pub(super) fn draw(puzzle: &Battleships, view: View<'_>, canvas: &mut Canvas) {
    let size = canvas.size();
    canvas.rule_grid();
    let mark = |cell: Cell| match puzzle.givens[cell] {
        Some(given) => Some(if given == Given::Water { '.' } else { '#' }),
        None => view.mark(cell),
    };
    let is_answer = matches!(view, View::Answer(_));
    for cell in size.cells() {
        let centre = Point::centre(cell);
        let beside = |side| size.beside(cell, side).map_or(Some('.'), mark);
        let is_closed = Side::ALL.into_iter().all(|side| beside(side).is_some());
        let shape =
            if is_closed { Given::shape(|side| beside(side) == Some('#')) } else { Given::Segment };
        match (puzzle.givens[cell], mark(cell)) {
            (Some(Given::Water), _) => canvas.stroke(waves(centre), Pen::Medium, Ink::Black),
            (Some(Given::Segment), _) if is_answer => {
                canvas.fill(segment(shape, centre, BEAM), Ink::Black)
            }
            (Some(given), _) => canvas.fill(segment(given, centre, BEAM), Ink::Black),
            (None, Some('#')) => canvas.fill(segment(shape, centre, BEAM), Ink::Shade),
            (None, Some(_)) if !is_answer => {
                canvas.fill(Path::new().circle(centre, 0.07), Ink::Shade)
            }
            (None, _) => {}
        }
    }
    // Hidden tallies keep their room, so that puzzles of one size line up on a page.
    canvas.claim(Rect::about(canvas.grid().to.by(0.5, 0.5), 0.5));
    puzzle.tallies().for_each(|(line, tally)| canvas.clue(tally_spot(line), tally));
    if !is_answer {
        fleet(puzzle, canvas);
    }
}

/// A segment that reaches `beam` from its centre. One of unknown shape is a diamond.
fn segment(shape: Given, centre: Point, beam: f32) -> Path {
    let round = match shape {
        Given::Top => [1, 1, 0, 0],
        Given::Right => [0, 1, 1, 0],
        Given::Bottom => [0, 0, 1, 1],
        Given::Left => [1, 0, 0, 1],
        Given::Single => [1; 4],
        Given::Middle => [0; 4],
        Given::Segment | Given::Water => {
            let start = Path::new().from(centre.by(0.0, -beam)).line(centre.by(beam, 0.0));
            return start.line(centre.by(0.0, beam)).line(centre.by(-beam, 0.0)).close();
        }
    };
    Path::new().rounded(Rect::about(centre, beam), round.map(|round: u8| f32::from(round) * beam))
}

fn waves(centre: Point) -> Path {
    [-0.12, 0.12].into_iter().fold(Path::new(), |path, dy| {
        let at = |dx, lift: f32| centre.by(dx, dy + lift);
        path.from(at(-0.3, 0.04)).curve(at(-0.1, -0.24), at(0.1, 0.24), at(0.3, -0.04))
    })
}

/// The ships at half size, in centred rows under the tallies.
fn fleet(puzzle: &Battleships, canvas: &mut Canvas) {
    const GAP: f32 = 0.4;
    let grid = canvas.grid();
    let room = grid.width().max(3.0);
    let pitch = 0.5_f32.min(room / puzzle.fleet.longest() as f32);
    let width = |ships: &[u16]| {
        ships.iter().map(|&length| f32::from(length) * pitch + GAP).sum::<f32>() - GAP
    };
    // Rows of about equal width look better than a full row and a straggler.
    let all = puzzle.fleet.lengths();
    let even = width(all) / (width(all) / room).ceil();
    let (mut rest, mut y) = (all, grid.to.y + 1.45);
    while !rest.is_empty() {
        let fits =
            |count: &usize| width(&rest[..*count]) <= room && width(&rest[..count - 1]) < even;
        let (row, later) = rest.split_at((2..=rest.len()).take_while(fits).last().unwrap_or(1));
        let mut x = (room - width(row)) / 2.0;
        for length in row.iter().map(|&length| length.min(64)) {
            let to = Point::new(x + f32::from(length) * pitch + GAP / 2.0, y + 0.36);
            canvas.item(
                Rect { from: Point::new(x - GAP / 2.0, y - 0.36), to },
                "■".repeat(length.into()),
            );
            for at in 0..length {
                let shape = Given::shape(|side| {
                    (side == Side::Left && at > 0) || (side == Side::Right && at + 1 < length)
                });
                canvas
                    .fill(segment(shape, Point::new(x + pitch / 2.0, y), 0.42 * pitch), Ink::Black);
                x += pitch;
            }
            x += GAP;
        }
        canvas.claim(Rect { from: Point::new(0.0, y), to: Point::new(room, y + 0.3) });
        (rest, y) = (later, y + 0.72);
    }
}
