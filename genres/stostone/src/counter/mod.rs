//! The exhaustive search. It knows more than the rules do: not just whether a cell can be shaded,
//! but with which falls.
//!
//! The board is held as one word a row, so work follows the size of the grid. For each count of
//! unshaded cells above, a *layer* holds the cells that can be shaded with that count. A stone lies
//! in one layer. Two steps take turns until neither has news: `columns` keeps in the layers only
//! what some filling of a whole column uses, and `room` only what some stone of a room could.

mod blame;
mod columns;
mod room;
#[cfg(test)]
mod stock_model;

use std::ops::Range;

use blame::{Blame, Failure};
use hapax_kit::{Cell, Counter, Grid, Side, Size, Solution};
use room::RoomSearch;

use super::{DropRule, SHADED, StoStone, UNSHADED};

/// A puzzle prepared for search.
pub struct Search {
    size: Size,
    drop: DropRule,
    fill: usize,
    room_of: Grid<u16>,
    rooms: Vec<Box<dyn RoomSearch>>,
    /// By row, the cells that have a wall on their left, and those that have one above.
    wall_left: Vec<u64>,
    wall_above: Vec<u64>,
}

/// What is fixed so far, in one allocation: the rows of shaded cells, of open cells, and of each layer.
#[derive(Clone)]
pub struct Node(Vec<u64>);

/// The parts of a [`Node`].
struct Rows<'a> {
    shaded: &'a mut [u64],
    open: &'a mut [u64],
    /// Layer `k` has `fill` rows, from row `k` of the grid.
    layers: &'a mut [u64],
}

/// Where the search has failed, and its scratch space.
#[derive(Clone, Default)]
pub struct Memory {
    /// By row, the cells whose rooms must be looked at again.
    stirred: Vec<u64>,
    paths: columns::Paths,
    blame: Blame,
}

/// The places of the bits of a word.
fn bits(word: u64) -> impl Iterator<Item = usize> {
    hapax_kit::Cells::<1>::from_word(word, 0).into_iter()
}

impl Search {
    /// A search in which the rooms whose first cell `is_ground` may hold several stones, as the open
    /// ground of a sketch does.
    pub(super) fn with_ground(puzzle: &StoStone, is_ground: impl Fn(Cell) -> bool) -> Self {
        let (rooms, size) = (&puzzle.rooms, puzzle.rooms.size());
        let mut walls = [vec![0; size.height()], vec![0; size.height()]];
        for cell in size.cells() {
            for (walls, side) in walls.iter_mut().zip([Side::Left, Side::Top]) {
                let parted = |next| rooms.index(next) != rooms.index(cell);
                walls[cell.row] |=
                    u64::from(size.beside(cell, side).is_some_and(parted)) << cell.column;
            }
        }
        let [wall_left, wall_above] = walls;
        let members = rooms.members();
        Self {
            size,
            drop: puzzle.drop,
            fill: puzzle.fill,
            room_of: rooms.indices().clone(),
            rooms: members
                .iter()
                .map(|(room, cells)| room::prepare(cells, room.number, is_ground(room.first)))
                .collect(),
            wall_left,
            wall_above,
        }
    }

    fn rows<'a>(&self, node: &'a mut Node) -> Rows<'a> {
        let (shaded, rest) = node.0.split_at_mut(self.size.height());
        let (open, layers) = rest.split_at_mut(self.size.height());
        Rows { shaded, open, layers }
    }

    fn room(&self, cell: Cell) -> usize {
        self.room_of[cell].into()
    }

    fn full_row(&self) -> u64 {
        !0 >> (64 - self.size.width())
    }

    /// The unshaded cells of each column, which is also the last layer.
    fn depth(&self) -> usize {
        self.size.height() - self.fill
    }

    /// The layers that hold any of some rows.
    fn layers_through(&self, rows: Range<usize>) -> Range<usize> {
        (rows.start + 1).saturating_sub(self.fill)..rows.end.min(self.depth() + 1)
    }

    fn undecided(&self, node: &Node, row: usize) -> u64 {
        node.0[self.size.height() + row] & !node.0[row]
    }

    fn undecided_cells(&self, node: &Node) -> impl Iterator<Item = Cell> {
        let cells = move |row| bits(self.undecided(node, row)).map(move |x| Cell::new(row, x));
        (0..self.size.height()).flat_map(cells)
    }

    fn propagate(&self, node: &mut Node, memory: &mut Memory) -> Result<(), Failure> {
        let mut rows = self.rows(node);
        loop {
            self.keep_apart(&mut rows, &mut memory.stirred)?;
            if self.drop != DropRule::Silt {
                columns::narrow(self, &mut rows, memory)?;
            }
            let mut news = false;
            for row in 0..self.size.height() {
                while let Some(column) = bits(memory.stirred[row]).next() {
                    let room = self.room(Cell::new(row, column));
                    self.rooms[room]
                        .narrow(self, &mut rows, &mut memory.stirred)
                        .ok_or(Failure::Room(room))?;
                    news = true;
                }
            }
            if !news {
                return Ok(());
            }
        }
    }

    /// Closes each cell that faces a shaded one across a wall.
    fn keep_apart(&self, rows: &mut Rows, stirred: &mut [u64]) -> Result<(), Failure> {
        for (row, stirred) in stirred.iter_mut().enumerate() {
            let (shaded, walls) = (rows.shaded[row], self.wall_left[row]);
            let over = rows.shaded[row.saturating_sub(1)] & self.wall_above[row];
            let under = rows.shaded.get(row + 1).map_or(0, |next| next & self.wall_above[row + 1]);
            let facing = (shaded << 1 & walls) | (shaded & walls) >> 1 | over | under;
            if let Some(column) = bits(facing & shaded).next() {
                return Err(Failure::Room(self.room(Cell::new(row, column))));
            }
            *stirred |= rows.open[row] & facing;
            rows.open[row] &= !facing;
        }
        Ok(())
    }
}

impl Counter for Search {
    type Puzzle = StoStone;
    type Node = Node;
    type Choice = Cell;
    type Memory = Memory;

    const PROBES: bool = true;

    fn new(puzzle: &StoStone) -> Self {
        Self::with_ground(puzzle, |_| false)
    }

    fn root(&self, memory: &mut Memory) -> Option<Node> {
        let height = self.size.height();
        memory.stirred = vec![self.full_row(); height];
        memory.blame = Blame::new(self.size, self.rooms.len());
        let mut node = Node(vec![self.full_row(); 2 * height + (self.depth() + 1) * self.fill]);
        node.0[..height].fill(0);
        self.propagate(&mut node, memory).ok().map(|()| node)
    }

    fn choose(&self, node: &Node, memory: &mut Memory) -> Option<Cell> {
        let suspects = || self.undecided_cells(node).map(|cell| (cell, self.room(cell)));
        memory.blame.prime_suspect(suspects)
    }

    fn take(&self, node: &mut Node, cell: Cell, shaded: bool, memory: &mut Memory) -> bool {
        let (rows, bit) = (self.rows(node), 1 << cell.column);
        match shaded {
            true => rows.shaded[cell.row] |= bit,
            false => rows.open[cell.row] &= !bit,
        }
        memory.stirred.fill(0);
        memory.stirred[cell.row] = bit;
        let Err(failure) = self.propagate(node, memory) else { return true };
        memory.blame.note(cell, failure);
        false
    }

    fn picture(&self, node: &Node) -> Solution {
        let is_shaded = |cell: Cell| node.0[cell.row] >> cell.column & 1 != 0;
        Solution::from_fn(self.size, |cell| if is_shaded(cell) { SHADED } else { UNSHADED })
    }

    fn probes(&self, node: &Node, list: &mut Vec<Cell>) {
        list.extend(self.undecided_cells(node));
    }

    fn is_open(&self, node: &Node, cell: Cell) -> bool {
        self.undecided(node, cell.row) >> cell.column & 1 != 0
    }

    fn open(&self, node: &Node) -> u32 {
        (0..self.size.height()).map(|row| self.undecided(node, row).count_ones()).sum()
    }

    fn step_cost(&self, area: usize) -> u64 {
        1 + area as u64 / 48
    }
}
