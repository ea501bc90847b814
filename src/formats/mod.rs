//! Reading and writing files: records, typed text, addresses, rule sets and orders. Blind to genre.

mod address;
mod book_keys;
mod entry;
pub(crate) mod file;
mod json_scan;
mod order_file;
mod reader;
mod record;
mod record_json;
mod record_text;
mod request;
pub(crate) mod steps;
mod text_scan;

pub(crate) use entry::Entry;
pub(crate) use order_file::{OrderFile, OrderLine};
pub(crate) use reader::Reader;
pub use record::Record;
pub(crate) use record_text::TextStyle;
pub use request::Request;
