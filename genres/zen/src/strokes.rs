//! The lines of a finished picture, each as the two strokes that could have raked it.

use hapax_kit::{Cell, Grid, Side, Solution};

use crate::puzzle::{RING, Square, Zen};
use crate::way::Mark;

/// A line taken in one direction, from walkable ground to walkable ground.
#[derive(Clone, Debug)]
pub struct Stroke {
    /// Its squares, in the order of raking.
    pub cells: Vec<Cell>,
    /// His heading as he steps on to the sand, and after each turn.
    pub moves: Vec<Side>,
    /// The walkable area that it leaves.
    pub from: usize,
    /// The walkable area that it reaches.
    pub to: usize,
    /// The squares of other lines that he turns against, which must be raked first.
    pub waits_for: Vec<Cell>,
    /// A turn that nothing can block, which rules this direction out.
    pub free_turn: Option<Cell>,
}

/// Every line of a picture that is not a loop.
pub struct Tracing {
    pub lines: Vec<[Stroke; 2]>,
    /// The place in `lines` of the line through each square.
    pub line_at: Grid<Option<usize>>,
}

impl Tracing {
    /// Traces a picture in which all the sand is raked and no line is broken.
    pub fn of(zen: &Zen, picture: &Solution) -> Self {
        let size = picture.size();
        let marks = picture.map(|&symbol| Mark::of(symbol));
        let visited = Grid::filled(size, None);
        let mut tracer = Tracer { zen, marks: &marks, areas: zen.areas(), visited, strokes: 0 };
        let mut tracing = Self { lines: Vec::new(), line_at: Grid::filled(size, None) };
        for (cell, mark) in marks.iter() {
            for door in mark.iter().flat_map(|mark| mark.sides()) {
                if tracing.line_at[cell].is_none() && zen.sand_beside(cell, door).is_none() {
                    let forth = tracer.stroke(cell, door.opposite());
                    let (last, heading) = forth.end();
                    let back = tracer.stroke(last, heading.opposite());
                    let line = Some(tracing.lines.len());
                    forth.cells.iter().for_each(|&cell| tracing.line_at[cell] = line);
                    tracing.lines.push([forth, back]);
                }
            }
        }
        tracing
    }
}

impl Stroke {
    /// Its last square, and his heading as he leaves it.
    pub fn end(&self) -> (Cell, Side) {
        (self.cells[self.cells.len() - 1], self.moves[self.moves.len() - 1])
    }
}

struct Tracer<'a> {
    zen: &'a Zen,
    marks: &'a Grid<Option<Mark>>,
    areas: Grid<Option<usize>>,
    /// The number of the last stroke that crossed each square.
    visited: Grid<Option<usize>>,
    strokes: usize,
}

impl Tracer<'_> {
    fn area_beside(&self, cell: Cell, side: Side) -> usize {
        self.areas.size().beside(cell, side).and_then(|next| self.areas[next]).unwrap_or(RING)
    }

    fn stroke(&mut self, first: Cell, mut heading: Side) -> Stroke {
        self.strokes += 1;
        let (own, squares) = (Some(self.strokes), self.zen.squares());
        let from = self.area_beside(first, heading.opposite());
        let (mut cells, mut moves, mut turns) = (Vec::new(), vec![heading], Vec::new());
        let (mut next, mut to) = (Some(first), from);
        while let Some(cell) = next {
            cells.push(cell);
            self.visited[cell] = own;
            let exit = self.marks[cell].and_then(|mark| mark.exit(heading.opposite()));
            if let Some(exit) = exit.filter(|&exit| exit != heading) {
                let ahead = squares.size().beside(cell, heading);
                if !ahead.is_some_and(|c| squares[c] == Square::Rock || self.visited[c] == own) {
                    turns.push((cell, self.zen.sand_beside(cell, heading)));
                }
                heading = exit;
                moves.push(heading);
            }
            (next, to) = (self.zen.sand_beside(cell, heading), self.area_beside(cell, heading));
        }
        let free = turns.iter().find(|(_, ahead)| ahead.is_none_or(|c| self.visited[c] == own));
        let free_turn = free.map(|&(cell, _)| cell);
        let waits_for = turns.into_iter().filter_map(|(_, ahead)| ahead).collect();
        Stroke { cells, moves, from, to, waits_for, free_turn }
    }
}
