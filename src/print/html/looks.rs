//! How each mark looks in each cell, found by drawing the puzzle with and without it.
//!
//! A mark may depend on its four neighbours, as the end of a ship does. Each of them is open, holds the
//! same mark, or holds another, which makes 81 settings; `board.js` numbers them in the same way.

use hapax_kit::{Canvas, Cell, Grid, Ink, Marks, Path, Point, Segment, Shape, Side, Size, View};

use super::gallery::Gallery;
use crate::{Puzzle, Result};

const SETTINGS: usize = 81;
/// The settings in which all four neighbours are open, the same, or other.
const UNIFORM: [usize; 3] = [0, SETTINGS / 2, SETTINGS - 1];
/// Cells are tried a fifth at a time, a knight's move apart, so that no two share a neighbour.
const PHASES: usize = 5;

/// A puzzle's drawing, taken apart.
pub(super) struct Looks {
    /// The drawings that lie under and over the marks.
    pub layers: [usize; 2],
    /// For each symbol and each cell, a table in the gallery.
    pub tables: Vec<Vec<usize>>,
    /// The margin of an open cell that is drawn as a box of its own, or else 0.
    pub inset: f32,
}

/// Takes apart the drawing of a puzzle whose `start` cells are decided already.
pub(super) fn looks(puzzle: &Puzzle, start: &Marks, gallery: &mut Gallery) -> Result<Looks> {
    let (bare, symbols) = (puzzle.draw(View::Progress(start)), puzzle.0.symbols());
    let mut probe =
        Probe { puzzle, start, bare: pieces(&bare, |_| true), seen: Vec::new(), gallery };
    let mut tables = Vec::new();
    for (at, &symbol) in symbols.iter().enumerate() {
        tables.push(probe.tables(symbol, symbols[(at + 1) % symbols.len()])?);
    }
    let open = start.iter().find(|(_, mark)| mark.is_none());
    let inset = open.and_then(|(cell, _)| probe.bare[cell].iter().find_map(margin)).unwrap_or(0.0);
    let shapes_under = |&symbol: &char| {
        let full = puzzle.draw(View::Progress(&start.map(|mark| mark.or(Some(symbol)))));
        bare.shapes().iter().zip(full.shapes()).take_while(|(bare, full)| bare == full).count()
    };
    let (under, over) = bare.shapes().split_at(symbols.iter().map(shapes_under).min().unwrap_or(0));
    Ok(Looks { layers: [gallery.add(under, &bare)?, gallery.add(over, &bare)?], tables, inset })
}

/// How far a closed outline keeps from the edges of its cell.
fn margin(piece: &Shape) -> Option<f32> {
    let Shape::Stroke(path, ..) = piece else { return None };
    let gaps = ends(path.segments()).flat_map(|Point { x, y }| [x, y, 1.0 - x, 1.0 - y]);
    gaps.reduce(f32::min)
        .filter(|&gap| gap > 0.0 && path.segments().last() == Some(&Segment::Close))
}

/// The points that a path passes through.
fn ends(part: &[Segment]) -> impl Iterator<Item = Point> + Clone {
    part.iter().filter_map(|segment| match *segment {
        Segment::Move(end) | Segment::Line(end) | Segment::Curve(_, _, end) => Some(end),
        Segment::Close => None,
    })
}

struct Probe<'a> {
    puzzle: &'a Puzzle,
    start: &'a Marks,
    bare: Grid<Vec<Shape>>,
    /// The looks met so far, each with its drawing.
    seen: Vec<(Vec<Shape>, usize)>,
    gallery: &'a mut Gallery,
}

impl Probe<'_> {
    /// The table of one symbol in each cell. `other` stands for any other symbol.
    fn tables(&mut self, symbol: char, other: char) -> Result<Vec<usize>> {
        let mut drawings = |settings: &[usize]| -> Result<Vec<Grid<usize>>> {
            settings.iter().map(|&setting| self.drawings(symbol, other, setting)).collect()
        };
        let mut found = drawings(&UNIFORM)?;
        match found.iter().all(|drawings| *drawings == found[0]) {
            true => found.truncate(1),
            false => found = drawings(&Vec::from_iter(0..SETTINGS))?,
        }
        let table = |cell| found.iter().map(|drawings| drawings[cell]).collect();
        Ok(self.start.size().cells().map(|cell| self.gallery.tables.number(table(cell))).collect())
    }

    /// The drawing of one symbol in each cell, in one setting.
    fn drawings(&mut self, symbol: char, other: char, setting: usize) -> Result<Grid<usize>> {
        let (start, size) = (self.start, self.start.size());
        let mut drawings = Grid::filled(size, 0);
        for phase in 0..PHASES {
            let is_tried = |cell: Cell| (cell.row + 2 * cell.column) % PHASES == phase;
            let mut marks = start.clone();
            for cell in size.cells().filter(|&cell| is_tried(cell)) {
                marks[cell] = start[cell].or(Some(symbol));
                for (side, weight) in Side::ALL.into_iter().zip([1, 3, 9, 27]) {
                    let Some(next) = size.beside(cell, side) else { continue };
                    marks[next] =
                        start[next].or([None, Some(symbol), Some(other)][setting / weight % 3]);
                }
            }
            let mut drawn = pieces(&self.puzzle.draw(View::Progress(&marks)), is_tried);
            for cell in size.cells().filter(|&cell| is_tried(cell)) {
                let mut look = std::mem::take(&mut drawn[cell]);
                look.retain(|piece| !self.bare[cell].contains(piece));
                drawings[cell] = self.drawing(look)?;
            }
        }
        Ok(drawings)
    }

    fn drawing(&mut self, mut look: Vec<Shape>) -> Result<usize> {
        // A player must see that a cell is marked, even where print leaves it bare.
        if look.is_empty() {
            look.push(Shape::Fill(Path::new().circle(Point::new(0.5, 0.5), 0.07), Ink::Shade));
        }
        if let Some((_, drawing)) = self.seen.iter().find(|(seen, _)| *seen == look) {
            return Ok(*drawing);
        }
        let drawing = self.gallery.add(&look, &Canvas::new(Size::square(1)))?;
        self.seen.push((look, drawing));
        Ok(drawing)
    }
}

/// The pieces of a drawing whose middle lies in a `wanted` cell, each placed as if that were the first.
/// A genre may draw many cells' marks with one path, so every part of a path is a piece.
fn pieces(canvas: &Canvas, wanted: impl Fn(Cell) -> bool) -> Grid<Vec<Shape>> {
    let size = canvas.size();
    let cell_at = |Point { x, y }: Point| {
        let cell = Cell::new(y as usize, x as usize);
        let is_inside =
            x >= 0.0 && y >= 0.0 && cell.row < size.height() && cell.column < size.width();
        (is_inside && wanted(cell)).then_some(cell)
    };
    let mut pieces = Grid::filled(size, Vec::new());
    for shape in canvas.shapes() {
        let mut add_parts = |path: &Path, shape: &dyn Fn(Path) -> Shape| {
            for part in path.segments().chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
                let Some(cell) = cell_at(middle(part)) else { continue };
                pieces[cell].push(shape(path_within(part, cell)));
            }
        };
        match *shape {
            Shape::Fill(ref path, ink) => add_parts(path, &|part| Shape::Fill(part, ink)),
            Shape::Stroke(ref path, pen, ink) => {
                add_parts(path, &|part| Shape::Stroke(part, pen, ink))
            }
            Shape::Text { ref text, at, anchor, role, ink } => {
                let Some(cell) = cell_at(at) else { continue };
                let (text, at) = (text.clone(), within(at, cell));
                pieces[cell].push(Shape::Text { text, at, anchor, role, ink });
            }
        }
    }
    pieces
}

/// The mean of the points that a part passes through.
fn middle(part: &[Segment]) -> Point {
    let share = 1.0 / ends(part).count() as f32;
    ends(part).fold(Point::new(0.0, 0.0), |sum, end| sum.by(end.x * share, end.y * share))
}

/// A point as seen from a cell's corner, rounded so that like marks in different cells are equal.
fn within(point: Point, cell: Cell) -> Point {
    let offset = |at: f32, corner: usize| ((at - corner as f32) * 1024.0).round() / 1024.0;
    Point::new(offset(point.x, cell.column), offset(point.y, cell.row))
}

fn path_within(part: &[Segment], cell: Cell) -> Path {
    let at = |point| within(point, cell);
    part.iter().fold(Path::new(), |path, segment| match *segment {
        Segment::Move(start) => path.from(at(start)),
        Segment::Line(end) => path.line(at(end)),
        Segment::Curve(first, second, end) => path.curve(at(first), at(second), at(end)),
        Segment::Close => path.close(),
    })
}
