//! One puzzle's share of a file, found but not yet parsed, so that parsing can run on any thread.

use std::sync::Arc;

use hapax_kit::codec::Json;
use serde_json::{Map, Value};

use super::block::Block;
use super::{Record, address, json_parse, record_json, record_text};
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
            Form::Address(query, _) => address::read(query, read),
            Form::Text(block) => {
                let (kind, sheet) = block.open()?;
                read(kind, Source::Text(&sheet))
            }
            Form::Broken(error) => Err(error.clone()),
        }
    }

    fn object(&self, text: &str) -> Result<Map<String, Value>> {
        let Value::Object(object) = json_parse::parse(text, self.line)? else {
            return Err(Error::input("a record is a JSON object"));
        };
        for wanted in ["genre", "width", "height", "puzzle"] {
            if !object.contains_key(wanted) {
                Json(&Value::Object(object.clone())).no_slips(&[wanted])?;
            }
        }
        let holds_records = |value: &Value| value[0].get("genre").is_some();
        match object.iter().find(|(_, value)| holds_records(value)) {
            Some((key, _)) if !object.contains_key("genre") => Err(Error::input(format!(
                "the records are wrapped in an object; give just the array under `{key:.60}`"
            ))),
            _ => Ok(object),
        }
    }
}
