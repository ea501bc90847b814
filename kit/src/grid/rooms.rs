//! A grid parted into rooms, each in one piece and with or without a number.

use std::fmt;

use super::{Cell, Cells, Grid, Side, Size, Symmetry};
use crate::{Error, Result};

/// What is printed of one room. It displays as in a sentence: "the room at R3C4".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    /// Its first cell in reading order, where its number stands.
    pub first: Cell,
    /// Its number, if it has one.
    pub number: Option<u16>,
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the room at {}", self.first)
    }
}

/// A partition of a grid. Rooms are counted in the order of their first cells, so equal layouts
/// compare equal however they were labelled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rooms {
    indices: Grid<u16>,
    rooms: Vec<Room>,
}

impl Rooms {
    /// The rooms of a table of labels, with `numbers[label]` for each. Refuses a label without an
    /// entry, an entry without a cell, and a room in several pieces.
    pub fn new(labels: &Grid<u16>, numbers: &[Option<u16>]) -> Result<Self> {
        Self::with_key(labels, numbers, "numbers")
    }

    /// The same, where errors are to call the list of numbers by another key.
    pub fn with_key(labels: &Grid<u16>, numbers: &[Option<u16>], key: &str) -> Result<Self> {
        let mut rooms = Self::joined(labels.size(), |a, b| labels[a] == labels[b]);
        let mut firsts = vec![None; numbers.len()];
        for room in &mut rooms.rooms {
            let (cell, label) = (room.first, usize::from(labels[room.first]));
            let Some(first) = firsts.get_mut(label) else {
                let cause = format!("room {label}, at {cell}, has no entry in `{key}`");
                return Err(Error::input(cause));
            };
            if let Some(first) = first.replace(cell) {
                return Err(Self::in_pieces(label, first, cell));
            }
            room.number = numbers[label];
        }
        match firsts.iter().position(Option::is_none) {
            Some(label) => {
                Err(Error::input(format!("room {label} has an entry in `{key}`, but no cell")))
            }
            None => Ok(rooms),
        }
    }

    /// The error for one label on two cells that no path of that label joins.
    pub(crate) fn in_pieces(label: impl fmt::Display, one: Cell, other: Cell) -> Error {
        Error::input(format!("room {label} is in pieces: {one} is not connected to {other}"))
    }

    /// The unnumbered rooms that arise where neighbours that `join` stay together.
    pub fn joined(size: Size, join: impl Fn(Cell, Cell) -> bool) -> Self {
        let mut indices = Grid::filled(size, 0);
        let pieces = indices.pieces(join);
        for (index, piece) in (0..).zip(&pieces) {
            piece.iter().for_each(|&cell| indices[cell] = index);
        }
        let rooms = pieces.iter().map(|piece| Room { first: piece[0], number: None }).collect();
        Self { indices, rooms }
    }

    /// Rooms from bit sets in any order, each with its number. The sets must be connected and
    /// cover the grid once.
    pub fn from_sets<const N: usize>(
        size: Size,
        sets: impl IntoIterator<Item = (Cells<N>, Option<u16>)>,
    ) -> Self {
        let (mut labels, mut numbers) = (vec![0; size.area()], Vec::new());
        for (label, (cells, number)) in (0..).zip(sets) {
            cells.into_iter().for_each(|index| labels[index] = label);
            numbers.push(number);
        }
        let labels = Grid::new(size, labels);
        let rooms = Self::in_order(&labels, numbers.len(), |label| numbers[label]);
        debug_assert_eq!(Self::new(&labels, &numbers).as_ref(), Ok(&rooms));
        rooms
    }

    /// Counts `count` connected labels afresh, by their first cells.
    fn in_order(labels: &Grid<u16>, count: usize, number: impl Fn(usize) -> Option<u16>) -> Self {
        let (mut known, mut rooms) = (vec![None; count], Vec::with_capacity(count));
        let indices = Grid::from_fn(labels.size(), |cell| {
            let label = usize::from(labels[cell]);
            *known[label].get_or_insert_with(|| {
                rooms.push(Room { first: cell, number: number(label) });
                rooms.len() as u16 - 1
            })
        });
        Self { indices, rooms }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.indices.size()
    }

    /// The rooms, in the order of their first cells.
    pub fn list(&self) -> &[Room] {
        &self.rooms
    }

    /// Each cell's place in [`Self::list`].
    pub fn indices(&self) -> &Grid<u16> {
        &self.indices
    }

    /// The place in [`Self::list`] of the room that holds a cell.
    pub fn index(&self, cell: Cell) -> usize {
        self.indices[cell].into()
    }

    /// The room that holds a cell.
    pub fn at(&self, cell: Cell) -> Room {
        self.rooms[self.index(cell)]
    }

    /// Gives the room that holds `cell` a number, or takes it away.
    pub fn set_number(&mut self, cell: Cell, number: Option<u16>) {
        let index = self.index(cell);
        self.rooms[index].number = number;
    }

    /// Each room with its cells in reading order.
    pub fn members(&self) -> Vec<(Room, Vec<Cell>)> {
        let mut members: Vec<_> = self.rooms.iter().map(|&room| (room, Vec::new())).collect();
        self.size().cells().for_each(|cell| members[self.index(cell)].1.push(cell));
        members
    }

    /// Each room as a bit set with its number, in the order of [`Self::list`].
    pub fn sets<const N: usize>(&self) -> Vec<(Cells<N>, Option<u16>)> {
        let mut sets: Vec<_> = self.rooms.iter().map(|room| (Cells::NONE, room.number)).collect();
        for (index, &room) in self.indices.values().iter().enumerate() {
            sets[usize::from(room)].0.insert(index);
        }
        sets
    }

    /// Whether a wall or the frame runs along one side of a cell.
    pub fn has_wall(&self, cell: Cell, side: Side) -> bool {
        self.size().beside(cell, side).is_none_or(|next| self.indices[next] != self.indices[cell])
    }

    /// The rooms turned or mirrored.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let labels = self.indices.turned(symmetry);
        Self::in_order(&labels, self.rooms.len(), |label| self.rooms[label].number)
    }

    /// Appends bytes that differ for any two layouts of one size that differ.
    pub fn key(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.indices.values().iter().flat_map(|index| index.to_le_bytes()));
        for room in &self.rooms {
            bytes.push(room.number.is_some().into());
            bytes.extend(room.number.unwrap_or(0).to_le_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rooms(labels: [u16; 6], numbers: &[Option<u16>]) -> Result<Rooms> {
        Rooms::new(&Grid::new(Size::new(3, 2)?, labels.to_vec()), numbers)
    }

    #[test]
    fn labels_leave_no_trace() {
        let one = rooms([0, 1, 1, 2, 1, 1], &[Some(1), Some(3), None]).unwrap();
        assert_eq!(rooms([2, 0, 0, 1, 0, 0], &[Some(3), None, Some(1)]).unwrap(), one);
        assert_eq!(Rooms::from_sets(one.size(), one.sets::<2>().into_iter().rev()), one);
        let mirrored = rooms([0, 0, 1, 0, 0, 2], &[Some(3), Some(1), None]).unwrap();
        assert_eq!(one.turned(Symmetry::MIRROR), mirrored);
    }

    #[test]
    fn a_faulty_partition_is_refused_with_its_cells() {
        let fault = |labels, count| rooms(labels, &vec![None; count]).unwrap_err().to_string();
        assert!(fault([0, 1, 0, 1, 1, 1], 2).ends_with("R1C1 is not connected to R1C3"));
        assert!(fault([0, 0, 0, 0, 5, 5], 2).starts_with("room 5, at R2C2, has no entry"));
        assert!(fault([0; 6], 2).ends_with("but no cell"));
    }
}
