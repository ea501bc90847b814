//! One entry of the text form, with the place where it was typed.

use crate::{Error, Result};

/// A cell, an outside clue or a field's value: trimmed, in lower case, and without full-width forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    text: String,
    line: usize,
    entry: Option<usize>,
}

impl Token {
    pub(crate) fn new(text: &str, line: usize, entry: Option<usize>) -> Self {
        Self { text: plain(text).trim().trim_matches('"').trim().to_lowercase(), line, entry }
    }

    /// A value that comes from no line of a file.
    pub(crate) fn unplaced(text: &str) -> Self {
        Self::new(text, 0, None)
    }

    /// What was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error that points at this token.
    pub fn error(&self, cause: impl Into<String>) -> Error {
        let error = Error::input(cause);
        let error = if self.line > 0 { error.at_line(self.line) } else { error };
        match self.entry {
            Some(entry) => error.within(format_args!("entry {}", entry + 1)),
            None => error,
        }
    }

    /// Whether it is empty, or one of the signs that people type for "nothing here".
    pub fn is_blank(&self) -> bool {
        matches!(self.text(), "" | "." | "-" | "_" | "·" | "–" | "—")
    }

    /// Reads a whole number from 0 to 65,535.
    pub fn number(&self) -> Result<u16> {
        let digits = self.text.strip_suffix(".0").unwrap_or(&self.text);
        digits.parse().map_err(|_| self.error(format!("expected a number, found {:?}", self.text)))
    }

    /// Reads a number or a blank.
    pub fn clue(&self) -> Result<Option<u16>> {
        (!self.is_blank()).then(|| self.number()).transpose()
    }

    /// Reads one character of `alphabet`. A blank that is not in it reads as its first character.
    pub fn symbol(&self, alphabet: &str) -> Result<char> {
        let typed = self.text.parse().ok().filter(|&symbol: &char| alphabet.contains(symbol));
        typed
            .or_else(|| alphabet.chars().next().filter(|_| self.is_blank()))
            .ok_or_else(|| self.error(format!("unknown character {:?}; use {alphabet}", self.text)))
    }

    /// Reads yes or no.
    pub fn flag(&self) -> Result<bool> {
        match self.text() {
            "yes" | "true" | "on" | "1" => Ok(true),
            "no" | "false" | "off" | "0" => Ok(false),
            other => Err(self.error(format!("expected yes or no, found {other:?}"))),
        }
    }

    /// The parts of a list such as `4, 3, 3`.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let parts = self.text.split([' ', '\t', ',', ';']).filter(|part| !part.is_empty());
        parts.map(|part| Self::new(part, self.line, None))
    }
}

/// Text with full-width forms and odd spaces as their ASCII twins.
pub(crate) fn plain(text: &str) -> String {
    let plain = |symbol: char| match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from((symbol as u32 - 0xfee0) as u8),
        '\t' => symbol,
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    };
    text.chars().filter(|&symbol| symbol != '\u{200b}').map(plain).collect()
}
