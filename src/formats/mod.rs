//! Reading and writing files: records, typed text, addresses, game ids, rule sets and orders. Blind to
//! genre.
//!
//! Each format has one strict reader. `strict` cuts a file of a stated format into pieces for them, and
//! `guess` does the same for a file as people send it.

mod address;
mod answer;
mod answer_file;
mod book_keys;
mod drawing;
mod entry;
pub(crate) mod file;
mod foreign;
mod form;
#[cfg(test)]
mod fuzz;
mod guess;
mod json;
mod keys;
mod lines;
mod notes;
mod order_file;
mod reader;
mod record;
mod record_json;
mod record_text;
mod request;
mod strict;
#[cfg(test)]
mod tests;
mod typed;

pub use answer::Answer;
pub(crate) use book_keys::BOOK as BOOK_KEYS;
pub(crate) use entry::Entry;
pub(crate) use keys::LARGEST_EXACT;
pub use order_file::OrderFile;
pub(crate) use order_file::OrderLine;
pub(crate) use reader::Reader;
pub use record::Record;
pub(crate) use record_text::{TextStyle, picture};
pub use request::Request;
pub use strict::InputFormat;
