//! The clue of the genres that are played in rooms.

use std::fmt;

use super::Clue;
use crate::grid::{Cell, Spot};

/// The number of one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomNumber {
    /// The room's place in its genre's own list.
    pub room: usize,
    /// The room's first cell, where the number stands.
    pub first: Cell,
    /// The number.
    pub number: u16,
}

impl Clue for RoomNumber {
    fn spot(&self) -> Spot {
        self.first.into()
    }
}

impl fmt::Display for RoomNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} of the room at {}", self.number, self.first)
    }
}
