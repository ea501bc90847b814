//! Where the search has failed of late, which is where it had best look next.

use hapax_kit::{Cell, Size};

/// Each failure weighs this much more than the one before.
const GROWTH: f32 = 1.05;
/// Weights are scaled down by this before they overflow.
const CEILING: f32 = 1e15;

/// What has no solution left.
pub(super) enum Failure {
    Room(usize),
    Column(usize),
}

/// The weight of failures in each room and column, and after choosing each cell.
#[derive(Clone, Default)]
pub(super) struct Blame {
    rooms: Vec<f32>,
    columns: Vec<f32>,
    cells: Vec<f32>,
    next: f32,
    /// Scratch space: the undecided cells of each room.
    undecided: Vec<f32>,
}

impl Blame {
    pub fn new(size: Size, rooms: usize) -> Self {
        Self {
            rooms: vec![1.0; rooms],
            columns: vec![1.0; size.width()],
            cells: vec![0.0; size.area()],
            next: 1.0,
            undecided: vec![0.0; rooms],
        }
    }

    pub fn note(&mut self, chosen: Cell, failure: Failure) {
        match failure {
            Failure::Room(room) => self.rooms[room] += self.next,
            Failure::Column(column) => self.columns[column] += self.next,
        }
        self.cells[chosen.row * self.columns.len() + chosen.column] += self.next;
        self.next *= GROWTH;
        if self.next > CEILING {
            let weights = self.rooms.iter_mut().chain(&mut self.columns).chain(&mut self.cells);
            weights.for_each(|weight| *weight = (*weight / CEILING).max(1.0 / CEILING));
            self.next /= CEILING;
        }
    }

    /// Of the undecided cells, each with its room, the one whose room and column have the most
    /// blame for the fewest such cells.
    pub fn prime_suspect<I>(&mut self, suspects: impl Fn() -> I) -> Option<Cell>
    where
        I: Iterator<Item = (Cell, usize)>,
    {
        let mut in_column = [0.0; Size::LIMIT];
        self.undecided.fill(0.0);
        for (cell, room) in suspects() {
            self.undecided[room] += 1.0;
            in_column[cell.column] += 1.0;
        }
        let (mut prime, mut most) = (None, 0.0);
        for (cell, room) in suspects() {
            let blame = self.rooms[room] / self.undecided[room]
                + self.columns[cell.column] / in_column[cell.column]
                + self.cells[cell.row * self.columns.len() + cell.column];
            if blame > most {
                (prime, most) = (Some(cell), blame);
            }
        }
        prime
    }
}
