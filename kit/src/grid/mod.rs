//! Coordinates, tables, bit sets and symmetries. Knows nothing of puzzles.

mod cells;
mod frame;
mod place;
mod rooms;
mod size;
mod symmetry;
mod table;

pub use cells::Cells;
pub use frame::Frame;
pub use place::{Cell, Line, Side, Spot};
pub use rooms::{Room, Rooms};
pub use size::Size;
pub use symmetry::Symmetry;
pub use table::{Grid, Marks, Solution};
