//! The puzzle as plain data.

use hapax_kit::{Rooms, Why};

/// A Juosan puzzle: rooms of any shape, some of them numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Juosan {
    rooms: Rooms,
}

impl Juosan {
    /// The puzzle in these rooms. A number that its room cannot hold leaves it without a solution.
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms }
    }

    /// Its rooms and their numbers.
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// Says why a number cannot be the majority of its room, if one cannot.
    pub(super) fn impossible_number(&self) -> Option<String> {
        self.rooms.members().into_iter().find_map(|(room, cells)| {
            let size = cells.len();
            let fault = match usize::from(room.number?) {
                number if number > size => format!("too few for its number {number}"),
                number if 2 * number < size => format!("so {number} cannot be its majority"),
                _ => return None,
            };
            Some(format!("{room} has {}, {fault}", Why::count(size, "cell")))
        })
    }
}
