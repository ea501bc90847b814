//! Reading and writing files: records, typed text, addresses, rule sets and orders. Blind to genre.

mod address;
pub(crate) mod answer;
mod answer_file;
mod block;
mod book_keys;
mod entry;
mod fields;
pub(crate) mod file;
mod guess;
mod heading;
mod json;
mod json_scan;
mod keys;
mod lines;
mod order_file;
mod passage;
mod prose;
mod reader;
mod record;
mod record_json;
mod record_text;
pub(crate) mod remarks;
mod request;
mod sorter;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
mod text_line;
mod text_scan;

pub use answer::Answer;
pub(crate) use book_keys::BOOK as BOOK_KEYS;
pub(crate) use entry::Entry;
pub(crate) use keys::keep_seed_exact;
pub use order_file::OrderFile;
pub(crate) use order_file::OrderLine;
pub(crate) use reader::Reader;
pub use record::Record;
pub(crate) use record_text::TextStyle;
pub use request::Request;
