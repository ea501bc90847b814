//! The lines of a finished picture, each as the two strokes that could have raked it.

use hapax_kit::{Cell, Grid, Side, Solution};

use crate::puzzle::{RING, Square, Zen};
use crate::way::Mark;

/// A line taken in one direction, from walkable ground to walkable ground.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub first: Cell,
    pub last: Cell,
    /// His heading as he steps on to the sand, and after each turn.
    pub moves: Vec<Side>,
    /// The walkable area that it leaves.
    pub from: usize,
    /// The walkable area that it reaches.
    pub to: usize,
    /// The turns that neither a rock nor the stroke's own past explains, each with the sand that lies ahead.
    pub turns: Vec<(Cell, Option<Cell>)>,
    /// One of those that no other line can block, which rules this direction out.
    pub free_turn: Option<Cell>,
}

impl Stroke {
    /// His heading as he leaves the sand.
    pub fn last_move(&self) -> Side {
        self.moves[self.moves.len() - 1]
    }
}

/// Every line of a picture that is not a loop.
pub struct Tracing {
    pub lines: Vec<[Stroke; 2]>,
    /// How many walkable areas the garden has.
    pub areas: usize,
    /// The last stroke that was traced through each square, counting two for each line.
    crossed_by: Grid<Option<usize>>,
}

impl Tracing {
    /// Traces a picture in which all the sand is raked and no line is broken.
    pub fn of(zen: &Zen, picture: &Solution) -> Self {
        let (size, areas) = (picture.size(), zen.areas());
        let area = |cell, side| size.beside(cell, side).and_then(|at| areas[at]).unwrap_or(RING);
        let stroke = |crossed_by: &mut Grid<_>, number, first, door: Side| {
            let (mut cell, mut heading, own) = (first, door.opposite(), Some(number));
            let (mut moves, mut turns) = (vec![heading], Vec::new());
            loop {
                crossed_by[cell] = own;
                let exit = Mark::of(picture[cell]).and_then(|mark| mark.exit(heading.opposite()));
                if let Some(exit) = exit.filter(|&exit| exit != heading) {
                    let blocks = |at| zen.squares()[at] == Square::Rock || crossed_by[at] == own;
                    if !size.beside(cell, heading).is_some_and(blocks) {
                        turns.push((cell, zen.sand_beside(cell, heading)));
                    }
                    heading = exit;
                    moves.push(heading);
                }
                let Some(next) = zen.sand_beside(cell, heading) else { break };
                cell = next;
            }
            let free = turns.iter().find(|(_, ahead)| ahead.is_none_or(|at| crossed_by[at] == own));
            let free_turn = free.map(|&(turn, _)| turn);
            let (from, to) = (area(first, door), area(cell, heading));
            Stroke { first, last: cell, moves, from, to, turns, free_turn }
        };
        let (mut lines, mut crossed_by) = (Vec::new(), Grid::filled(size, None));
        for (cell, &symbol) in picture.iter() {
            for door in Mark::of(symbol).into_iter().flat_map(Mark::sides) {
                if crossed_by[cell].is_none() && zen.sand_beside(cell, door).is_none() {
                    let forth = stroke(&mut crossed_by, 2 * lines.len(), cell, door);
                    let back =
                        stroke(&mut crossed_by, 2 * lines.len() + 1, forth.last, forth.last_move());
                    lines.push([forth, back]);
                }
            }
        }
        let areas = 1 + areas.values().iter().flatten().max().unwrap_or(&RING);
        Self { lines, areas, crossed_by }
    }

    /// The place in `lines` of the line through a square.
    pub fn line_at(&self, cell: Cell) -> Option<usize> {
        self.crossed_by[cell].map(|stroke| stroke / 2)
    }
}
