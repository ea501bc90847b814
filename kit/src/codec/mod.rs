//! The pieces from which a genre builds its record, its text form and its address.
//! Knows no genre, and reads no file.

mod address;
mod frame;
mod json;
mod json_keys;
mod json_line;
mod object;
mod rooms;
mod rooms_game_id;
mod rooms_labels;
mod rooms_walls;
mod sheet;
pub mod spreadsheet;
pub mod table;
mod token;
pub mod toml;
mod toml_slips;
mod variant;
mod writer;

pub use address::{AddressReader, AddressWriter, Slot};
pub use frame::{Frame, Framed};
pub use json::Json;
pub use json_keys::require_distinct_keys;
pub use json_line::JsonLine;
pub use object::Object;
pub use rooms_labels::RoomClues;
pub use sheet::{Cutter, Sheet};
pub use token::{Token, is_blank, plain};
pub use variant::VariantName;
pub use writer::TextWriter;
