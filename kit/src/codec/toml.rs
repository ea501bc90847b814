//! TOML as people save it, read into tables whose every key knows its line.

use std::collections::HashSet;
use std::str::FromStr;

use toml::de::{DeTable, DeValue};

use super::token::{Token, plain, without_zero_fraction};
use super::toml_slips;
use crate::{Error, Result};

/// The keys of one table, in the order written.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub line: usize,
    pub entries: Vec<Entry>,
}

/// A key in lower case with `-` for `_`, its value and its line.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub line: usize,
    value: Value,
}

/// Scalars are kept as text, so that `10` and `"10"` read alike.
#[derive(Clone, Debug)]
enum Value {
    Text(String),
    List(Vec<Value>),
    Table(Table),
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let text = toml_slips::with_paths_escaped(text);
        Self::parse_as_typed(&text)
            .or_else(|_| Self::parse_as_typed(&toml_slips::straightened(&text)))
    }

    fn parse_as_typed(text: &str) -> Result<Self> {
        let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_of = |offset: usize| 1 + breaks.partition_point(|&at| at < offset);
        match DeTable::parse(text) {
            Ok(table) => Self::convert(table.get_ref(), 1, &line_of),
            Err(error) => {
                let line = error.span().map_or(1, |span| line_of(span.start));
                let hint = text.lines().nth(line - 1).and_then(toml_slips::hint);
                let cause = hint.unwrap_or_else(|| error.message().to_owned());
                Err(Error::input(format!("not valid TOML: {cause}")).at_line(line))
            }
        }
    }

    fn convert(table: &DeTable, line: usize, line_of: &dyn Fn(usize) -> usize) -> Result<Self> {
        let mut converted = Self { line, entries: Vec::new() };
        let mut seen = HashSet::new();
        let mut written: Vec<_> = table.iter().collect();
        crate::sort::by_key(&mut written, |(key, _)| key.span().start);
        for (key, value) in written {
            let line = line_of(key.span().start);
            let key = key.get_ref().trim().to_lowercase().replace('_', "-");
            if !seen.insert(key.clone()) {
                return Err(Error::input(format!("`{key}` is given twice")).at_line(line));
            }
            let value = Value::convert(value.get_ref(), line, line_of)?;
            converted.entries.push(Entry { key, line, value });
        }
        Ok(converted)
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// Parses a key's value, if the key is there.
    pub fn read<T: FromStr<Err = Error>>(&self, key: &str) -> Result<Option<T>> {
        self.get(key).map(|entry| entry.read(|text| plain(text).parse())).transpose()
    }

    /// Refuses any key but these, with a suggestion.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        match self.entries.iter().find(|entry| !keys.contains(&entry.key.as_str())) {
            Some(odd) => {
                Err(Error::unknown("key", &odd.key, keys.iter().copied()).at_line(odd.line))
            }
            None => Ok(()),
        }
    }

    /// Refuses a file whose `format` is newer than this release reads.
    pub fn require_format(&self, newest: u64) -> Result<()> {
        match self.get("format") {
            Some(entry) if !(1..=newest).contains(&entry.number()?) => {
                Err(entry.error(format!("this hapax reads format {newest}; try a newer release")))
            }
            _ => Ok(()),
        }
    }
}

impl Value {
    fn convert(value: &DeValue, line: usize, line_of: &dyn Fn(usize) -> usize) -> Result<Self> {
        Ok(match value {
            DeValue::String(text) => Self::Text(text.to_string()),
            DeValue::Integer(number) => {
                let decimal = i128::from_str_radix(number.as_str(), number.radix());
                Self::Text(decimal.map_or_else(|_| number.to_string(), |whole| whole.to_string()))
            }
            DeValue::Float(number) => Self::Text(number.to_string()),
            DeValue::Boolean(flag) => Self::Text(flag.to_string()),
            DeValue::Datetime(date) => Self::Text(date.to_string()),
            DeValue::Table(table) => Self::Table(Table::convert(table, line, line_of)?),
            DeValue::Array(items) => {
                let items = items.iter();
                let items =
                    items.map(|v| Self::convert(v.get_ref(), line_of(v.span().start), line_of));
                Self::List(items.collect::<Result<_>>()?)
            }
        })
    }
}

impl Entry {
    /// Points an error at this key.
    pub fn place(&self, error: Error) -> Error {
        error.within(&self.key).at_line(self.line)
    }

    pub fn error(&self, cause: impl Into<String>) -> Error {
        self.place(Error::input(cause))
    }

    /// A scalar, or the scalars of a list.
    pub fn texts(&self) -> Result<Vec<&str>> {
        let texts = self.items().iter().map(|value| match value {
            Value::Text(text) => Ok(text.as_str()),
            _ => Err(self.error("expected a value, found a table or a nested list")),
        });
        texts.collect()
    }

    /// Reads a scalar, or a list as its items joined by commas.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(&self.texts()?.join(",")).map_err(|error| self.place(error))
    }

    pub fn text(&self) -> Result<String> {
        self.read(|text| Ok(text.to_owned()))
    }

    pub fn number(&self) -> Result<u64> {
        let text = self.text()?;
        let fault = || self.error(format!("expected a whole number, found `{text:.40}`"));
        let digits = plain(&text).replace('_', "");
        let whole = without_zero_fraction(digits.trim());
        // A list reads as its items joined by commas, and `[1, 0]` is not 1.
        whole.parse().ok().filter(|_| self.items().len() == 1).ok_or_else(fault)
    }

    pub fn flag(&self) -> Result<bool> {
        self.read(|text| Token::unplaced(text).flag())
    }

    pub fn table(&self) -> Result<&Table> {
        match &self.value {
            Value::Table(table) => Ok(table),
            _ => Err(self.error("expected a table")),
        }
    }

    /// A table, or the tables of a `[[list]]`.
    pub fn tables(&self) -> Result<Vec<&Table>> {
        let tables = self.items().iter().map(|value| match value {
            Value::Table(table) => Ok(table),
            _ => Err(self.error(format!("expected [[{}]] tables", self.key))),
        });
        tables.collect()
    }

    fn items(&self) -> &[Value] {
        match &self.value {
            Value::List(items) => items,
            value => std::slice::from_ref(value),
        }
    }
}
