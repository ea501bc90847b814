//! Reading and writing files: records, typed text, addresses, rule sets and orders. Blind to genre.

mod address;
mod answer;
mod block;
mod book_keys;
pub(crate) mod diagnosis;
mod entry;
mod fields;
pub(crate) mod file;
#[cfg(test)]
mod fuzz;
mod heading;
mod json_parse;
mod json_scan;
mod lines;
mod order_file;
mod passage;
mod prose;
mod reader;
mod record;
mod record_json;
mod record_text;
mod request;
mod sorter;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
mod text_line;
mod text_scan;

pub(crate) use answer::read_marks;
pub(crate) use entry::Entry;
pub(crate) use order_file::{OrderFile, OrderLine};
pub(crate) use reader::Reader;
pub use record::Record;
pub(crate) use record_text::TextStyle;
pub use request::Request;
