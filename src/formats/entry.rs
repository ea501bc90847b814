//! One puzzle's share of a file, found but not yet parsed, so that parsing can run on any thread.

use std::sync::Arc;

use hapax_kit::Object;

use super::block::Block;
use super::{Record, address, json, record_json, record_text};
use crate::catalog::Source;
use crate::{Error, Kind, Result};

/// One input, with where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub file: Arc<str>,
    pub line: usize,
    pub(super) form: Form,
}

#[derive(Clone, Debug)]
pub(super) enum Form {
    Json(String),
    /// Its query, and a title that stood above it.
    Address(String, Option<String>),
    Text(Box<Block>),
    Broken(Error),
}

impl Entry {
    /// Points an error at this entry.
    pub fn place(&self, error: Error) -> Error {
        error.at_line(self.line).in_file(&self.file)
    }

    /// Reads the puzzle.
    pub fn record(&self) -> Result<Record> {
        let record = match &self.form {
            Form::Json(text) => self.object(text).and_then(record_json::read),
            Form::Text(block) => record_text::read(block),
            Form::Address(query, title) => address::read(query, Kind::read).map(|puzzle| {
                let mut record = Record::new(puzzle);
                title.iter().for_each(|title| record.set_field("title", title.as_str()));
                record
            }),
            Form::Broken(error) => Err(error.clone()),
        };
        record.map_err(|error| self.place(error))
    }

    /// The line of JSON that reports an error in this entry.
    pub fn failure(&self, error: &Error) -> String {
        let fields = if let Form::Json(text) = &self.form { self.object(text).ok() } else { None };
        record_json::failure(fields.unwrap_or_default(), error)
    }

    /// Lends the genre and the unparsed puzzle to `read`.
    pub fn with_source<T>(&self, read: impl FnOnce(Kind, Source<'_>) -> Result<T>) -> Result<T> {
        match &self.form {
            Form::Json(text) => record_json::with_source(&self.object(text)?, read),
            Form::Address(query, _) => address::read(query, read),
            Form::Text(block) => {
                let (kind, sheet) = block.open()?;
                read(kind, Source::Text(&sheet))
            }
            Form::Broken(error) => Err(error.clone()),
        }
    }

    fn object(&self, text: &str) -> Result<Object> {
        let plain = || text.lines().map(hapax_kit::codec::plain).collect::<Vec<_>>().join("\n");
        json::object(text, self.line).or_else(|e| json::object(&plain(), self.line).map_err(|_| e))
    }
}
