//! Reading a genre's part of a record, with errors that name the key and the index.

use serde::ser::{Serialize, SerializeSeq, Serializer};
use serde_json::Value;

use crate::grid::{Grid, Size};
use crate::{Error, Result};

/// One JSON value. Readers nest: `json.field("rows", |rows| rows.list(height, Json::number))`.
#[derive(Clone, Copy, Debug)]
pub struct Json<'a>(pub &'a Value);

impl<'a> Json<'a> {
    fn expected(self, what: &str) -> Error {
        Error::input(format!("expected {what}, found {:.40}", self.0.to_string()))
    }

    /// Reads a key that must be there.
    pub fn field<T>(self, key: &str, read: impl FnOnce(Self) -> Result<T>) -> Result<T> {
        self.optional(key, read)?.ok_or_else(|| Error::input(format!("`{key}` is missing")))
    }

    /// Reads a key that may be left out or `null`.
    pub fn optional<T>(self, key: &str, read: impl FnOnce(Self) -> Result<T>) -> Result<Option<T>> {
        let value = self.member(key)?;
        value.map(|value| read(Self(value)).map_err(|error| error.within(key))).transpose()
    }

    fn member(self, key: &str) -> Result<Option<&'a Value>> {
        let object = self.0.as_object().ok_or_else(|| self.expected("an object"))?;
        Ok(object.get(key).filter(|value| !value.is_null()))
    }

    /// Refuses a key that looks like a slip for one of `known`, which would change the puzzle
    /// silently. Other keys are let be.
    pub fn no_slips(self, known: &[&'static str]) -> Result<()> {
        for key in self.0.as_object().into_iter().flat_map(|object| object.keys()) {
            let near = |name: &&str| strsim::damerau_levenshtein(&key.to_lowercase(), name) <= 1;
            if key.len() < 40 && !known.contains(&key.as_str()) && known.iter().any(near) {
                return Err(Error::unknown("key", key, known.iter().copied()));
            }
        }
        Ok(())
    }

    /// Reads a list of at most `most` items.
    pub fn items<T>(self, most: usize, mut read: impl FnMut(Self) -> Result<T>) -> Result<Vec<T>> {
        let items = self.array(most)?;
        let mut values = Vec::with_capacity(items.len());
        for (at, item) in items.iter().enumerate() {
            values.push(read(Self(item)).map_err(|error| error.within(format_args!("[{at}]")))?);
        }
        Ok(values)
    }

    fn array(self, most: usize) -> Result<&'a [Value]> {
        let items = self.0.as_array().ok_or_else(|| self.expected("a list"))?;
        match items.len() {
            found if found > most => {
                Err(Error::input(format!("{found} entries, but at most {most} fit")))
            }
            _ => Ok(items),
        }
    }

    /// Reads a list of exactly `length` items.
    pub fn list<T>(self, length: usize, read: impl FnMut(Self) -> Result<T>) -> Result<Vec<T>> {
        match self.0.as_array().map(Vec::len) {
            Some(found) if found != length => {
                Err(Error::input(format!("expected {length} entries, found {found}")))
            }
            _ => self.items(length, read),
        }
    }

    /// Reads a list of rows, each a list of values.
    pub fn grid<T>(self, size: Size, mut read: impl FnMut(Self) -> Result<T>) -> Result<Grid<T>> {
        let rows = self.list(size.height(), |row| row.list(size.width(), &mut read))?;
        Ok(Grid::new(size, rows.into_iter().flatten().collect()))
    }

    /// Reads a list of rows, each a string of one character a cell, all from `alphabet`.
    pub fn picture(self, size: Size, alphabet: &str) -> Result<Grid<char>> {
        let rows = self.list(size.height(), |row| {
            let (row, width) = (row.text()?, size.width());
            if let Some(odd) = row.chars().find(|&symbol| !alphabet.contains(symbol)) {
                return Err(Error::input(format!("unknown character {odd:?}; use {alphabet}")));
            }
            match row.chars().count() {
                found if found == width => Ok(row),
                found => Err(Error::input(format!("the row has {found} cells, not {width}"))),
            }
        })?;
        Ok(Grid::new(size, rows.into_iter().flat_map(str::chars).collect()))
    }

    /// Reads a whole number from 0 to 65,535.
    pub fn number(self) -> Result<u16> {
        let whole = |number: &f64| number.fract() == 0.0 && (0.0..=65_535.0).contains(number);
        let number = self.0.as_f64().filter(whole);
        number.map(|n| n as u16).ok_or_else(|| self.expected("a whole number from 0 to 65535"))
    }

    /// Reads a number or `null`.
    pub fn clue(self) -> Result<Option<u16>> {
        (!self.0.is_null()).then(|| self.number()).transpose()
    }

    /// Reads a string.
    pub fn text(self) -> Result<&'a str> {
        self.0.as_str().ok_or_else(|| self.expected("a string"))
    }

    /// Reads `true` or `false`.
    pub fn flag(self) -> Result<bool> {
        self.0.as_bool().ok_or_else(|| self.expected("true or false"))
    }
}

/// A list of rows, each a string: the twin of `Json::picture`.
impl Serialize for Grid<char> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows = serializer.serialize_seq(Some(self.size().height()))?;
        let mut text = String::with_capacity(self.size().width());
        for row in self.rows() {
            text.clear();
            text.extend(row);
            rows.serialize_element(&text)?;
        }
        rows.end()
    }
}
