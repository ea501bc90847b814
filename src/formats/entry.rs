//! One input with its place in a file. It is read apart from being found, so on any thread.

use std::sync::Arc;

use hapax_kit::{Json, Object};

use super::form::Form;
use super::guess::json_mend;
use super::record::Record;
use super::{address, json, record_json};
use crate::catalog::Source;
use crate::{Error, Kind, Result};

/// One input, with where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub file: Arc<str>,
    pub line: usize,
    pub(super) form: Form,
    /// Whether a record must be JSON just as it stands.
    pub(super) is_strict: bool,
}

impl Entry {
    /// Points an error at this entry.
    pub fn place(&self, error: Error) -> Error {
        error.at_line(self.line).in_file(&self.file)
    }

    /// Reads the puzzle.
    pub fn record(&self) -> Result<Record> {
        let credited = |puzzle, fields: &[(&str, String)]| {
            let mut record = Record::new(puzzle);
            fields.iter().for_each(|(key, value)| record.set_field(key, value));
            record
        };
        let record = match &self.form {
            Form::Json(text) => self.object(text).and_then(|object| {
                record_json::read(object).or_else(|error| match self.is_strict {
                    true => Err(error),
                    false => {
                        record_json::read(json_mend::retyped(self.object(text)?)).or(Err(error))
                    }
                })
            }),
            Form::Text(typed) => typed.record(),
            Form::Address(query, title) => address::read(query, Kind::read).map(|puzzle| {
                credited(puzzle, title.clone().map(|title| ("title", title)).as_slice())
            }),
            Form::Foreign((puzzle, fields)) => Ok(credited(puzzle.clone(), fields)),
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
            Form::Text(typed) => read(typed.kind, Source::Text(&typed.genre_sheet()?)),
            Form::Foreign((puzzle, _)) => {
                let clues = json::value(&puzzle.clues_json(), self.line)?;
                read(puzzle.kind(), Source::Json(puzzle.size(), Json(&clues)))
            }
            Form::Broken(error) => Err(error.clone()),
        }
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        let rows = |sheet: &hapax_kit::Sheet| sheet.rows.iter().map(|row| row.1.len() + 32).sum();
        match &self.form {
            Form::Json(text) | Form::Address(text, _) => text.len(),
            Form::Text(typed) => {
                let grids = typed.sheet.sections.iter().map(|(_, grid)| grid).chain([&typed.sheet]);
                grids.map(rows).chain(typed.fields.iter().map(|field| field.value.len())).sum()
            }
            Form::Foreign(_) | Form::Broken(_) => 0,
        }
    }

    pub(super) fn object(&self, text: &str) -> Result<Object> {
        json::object(text, self.line).or_else(|error| match self.is_strict {
            true => Err(error),
            false => json::object(&json_mend::straightened(text), self.line).or(Err(error)),
        })
    }
}
