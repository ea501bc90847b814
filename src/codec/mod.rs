//! The pieces from which a genre builds its record, its text form and its address.
//! Knows no genre, and reads no file.

mod address;
mod encoding;
mod json;
mod rooms;
mod rooms_labels;
mod rooms_walls;
mod sheet;
mod token;
pub(crate) mod toml;
mod writer;

pub use address::{AddressReader, AddressWriter, Slot};
pub(crate) use encoding::decode;
pub use json::Json;
pub use sheet::{Framed, Sheet};
pub use token::Token;
pub use writer::TextWriter;
