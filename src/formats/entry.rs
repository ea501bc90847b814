//! One puzzle's share of a file, found but not yet parsed, so that parsing can run on any thread.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::text_scan::Block;
use super::{Record, address, record_json, record_text};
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
    Address(String),
    Text(Block),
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
            _ => self.with_source(Kind::read).map(Record::new),
        };
        record.map_err(|error| self.place(error))
    }

    /// What a record that cannot be read still says, for the line that reports it.
    pub fn salvage(&self) -> Map<String, Value> {
        let Form::Json(text) = &self.form else { return Map::new() };
        let mut object = self.object(text).unwrap_or_default();
        object.retain(|key, _| !record_json::is_worked_out(key));
        object
    }

    /// Lends the genre and the unparsed puzzle to `read`.
    pub fn with_source<T>(&self, read: impl FnOnce(Kind, Source<'_>) -> Result<T>) -> Result<T> {
        match &self.form {
            Form::Json(text) => {
                let object = Value::Object(self.object(text)?);
                let (kind, size, puzzle) = record_json::head(&object)?;
                read(kind, Source::Json(size, puzzle))
            }
            Form::Address(query) => {
                let (kind, size, body) = address::parse(query)?;
                read(kind, Source::Address(size, body))
            }
            Form::Text(block) => read(block.kind, Source::Text(&block.sheet)),
            Form::Broken(error) => Err(error.clone()),
        }
    }

    fn object(&self, text: &str) -> Result<Map<String, Value>> {
        serde_json::from_str(text).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let cause = match error.is_eof() {
                true => "the record is cut off".to_owned(),
                false => format!("{cause} at column {}", error.column()),
            };
            Error::input(format!("broken JSON: {cause}"))
                .at_line(self.line + error.line().max(1) - 1)
        })
    }
}
