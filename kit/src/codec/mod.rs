//! The pieces from which a genre builds its record, its text form and its address.
//! Knows no genre, and reads no file.

mod address;
mod encoding;
mod json;
mod rooms;
mod rooms_labels;
mod rooms_walls;
mod sheet;
pub mod spreadsheet;
mod table_aligned;
mod table_pasted;
mod table_typed;
mod token;
pub mod toml;
mod toml_slips;
mod writer;

pub use address::{AddressReader, AddressWriter, Slot};
pub use encoding::{decode, decode_line, narrowed};
pub use json::Json;
pub use sheet::Sheet;
pub use token::{Token, plain};
pub use writer::TextWriter;
