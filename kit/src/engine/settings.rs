//! A genre's own options, as text: the same names serve flags, orders and records.

use std::fmt;

use crate::codec::Token;
use crate::{Error, Result};

/// One option that a genre offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its name, without dashes in front.
    pub name: &'static str,
    /// What its value is called in help, or `None` for a switch.
    pub value: Option<&'static str>,
    /// One line of help, with the default.
    pub help: &'static str,
}

impl OptionSpec {
    /// An option that is on or off.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, help }
    }

    /// An option that takes a value.
    pub const fn value(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value: Some(value), help }
    }
}

/// Values for some of a genre's options. One that is left out has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    /// These settings and one more.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value.to_string());
        self
    }

    /// Keeps the names in order, so that equal settings compare equal.
    fn set(&mut self, name: &str, value: String) {
        match self.0.binary_search_by_key(&name, |(name, _)| name) {
            Ok(at) => self.0[at].1 = value,
            Err(at) => self.0.insert(at, (name.to_owned(), value)),
        }
    }

    /// These settings and one more, unless it is the default.
    pub fn unless<T: ToString + PartialEq>(self, name: &str, value: T, default: T) -> Self {
        if value == default { self } else { self.with(name, value) }
    }

    /// An option's value as given.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find_map(|(other, value)| (other == name).then_some(value))
    }

    /// Each name with its value, in the order of names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Reads an option, if it is given. An error names it.
    pub fn read<T>(&self, name: &str, read: impl FnOnce(&Token) -> Result<T>) -> Result<Option<T>> {
        let read = |text| read(&Token::unplaced(text)).map_err(|error| error.within(name));
        self.get(name).map(read).transpose()
    }

    /// Reads a switch, which is off by default.
    pub fn switch(&self, name: &str) -> Result<bool> {
        Ok(self.read(name, Token::flag)? == Some(true))
    }

    /// Reads one of several named values, of which the first is the default.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T> {
        let read = |token: &Token| {
            let text = token.text().replace([' ', '_'], "-");
            let unknown = || Error::unknown("value", &text, choices.iter().map(|choice| choice.0));
            choices
                .iter()
                .find(|choice| choice.0 == text)
                .map(|choice| choice.1)
                .ok_or_else(unknown)
        };
        Ok(self.read(name, read)?.unwrap_or(choices[0].1))
    }
}

/// As `parks=1 diagonals`, or nothing.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |(name, value): (&str, &str)| match value {
            "true" => name.to_owned(),
            _ => format!("{name}={value}"),
        };
        f.write_str(&self.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}
