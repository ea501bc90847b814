//! One entry of the text form, with the place where it was typed.

use std::num::{IntErrorKind, ParseIntError};

use crate::{Error, Result};

/// A cell, an outside clue or a field's value: trimmed, in lower case, and without full-width forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    text: String,
    line: usize,
    entry: Option<usize>,
}

impl Token {
    /// What was typed on a line, perhaps as one entry of a row, counted from 0.
    pub fn new(text: &str, line: usize, entry: Option<usize>) -> Self {
        // A spreadsheet needs an apostrophe before a `+` or `=` that starts no formula.
        let text = plain(text).trim_matches([' ', '\t', '"', '\'']).to_lowercase();
        Self { text, line, entry }
    }

    /// A value that comes from no line of a file.
    pub fn unplaced(text: &str) -> Self {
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
        is_blank(&self.text)
    }

    /// Reads a whole number from 0 to 65,535.
    pub fn number(&self) -> Result<u16> {
        let digits = without_zero_fraction(&self.text);
        digits.parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => self.error(format!("{digits:.20} is more than 65535")),
            _ => self.error(format!("expected a number, found {}", self.quoted())),
        })
    }

    /// Reads a number or a blank.
    pub fn clue(&self) -> Result<Option<u16>> {
        (!self.is_blank()).then(|| self.number()).transpose()
    }

    /// Reads one character of `alphabet`. A blank that is not in it reads as its first character.
    pub fn symbol(&self, alphabet: &str) -> Result<char> {
        let typed = self.text.parse().ok().filter(|&symbol: &char| alphabet.contains(symbol));
        typed.or_else(|| alphabet.chars().next().filter(|_| self.is_blank())).ok_or_else(|| {
            self.error(format!("unknown character {}; use {alphabet}", self.quoted()))
        })
    }

    /// Reads yes or no.
    pub fn flag(&self) -> Result<bool> {
        match self.text() {
            "yes" | "y" | "true" | "on" | "1" => Ok(true),
            "no" | "n" | "false" | "off" | "0" => Ok(false),
            _ => Err(self.error(format!("expected yes or no, found {}", self.quoted()))),
        }
    }

    /// The parts of a list such as `4, 3, 3`.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let parts = self.text.split([' ', '\t', ',', ';']).filter(|part| !part.is_empty());
        parts.map(|part| Self::new(part, self.line, None))
    }

    fn quoted(&self) -> String {
        format!("{:?}", format!("{:.40}", self.text))
    }
}

/// Whether plain text is empty, or a sign for "nothing here".
pub fn is_blank(text: &str) -> bool {
    matches!(text, "" | "." | "-" | "_" | "·")
}

/// A spreadsheet may show 3 as `3.0` or `3,00`. With three zeros it could be thousands.
pub(super) fn without_zero_fraction(text: &str) -> &str {
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text,
    }
}

/// Text as it would be without an input method or a word processor: full-width forms, odd spaces,
/// curled quotes, dashes and the ellipsis all turn into their ASCII twins.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\t' | ' '..='~' => plain.push(symbol),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((symbol as u32 - 0xfee0) as u8)),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '‐'..='—' | '−' => plain.push('-'),
            '…' => plain.push_str("..."),
            '。' => plain.push('.'),
            '、' => plain.push(','),
            '・' => plain.push('·'),
            '〜' => plain.push('~'),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if symbol.is_whitespace() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}
