//! JSON text to an [`Object`], in memory that is bounded by the text's length. No key may come twice.

use std::borrow::Cow;

use hapax_kit::Object;
use hapax_kit::codec::require_distinct_keys;
use memchr::memchr;
use serde_json::Value;

use crate::{Error, Result};

/// The longest text that is built into a `Value`, which may take a hundred times the room. The clues
/// of the largest puzzle fill a third of it.
const LARGEST_VALUE: usize = 512 << 10;

/// Reads an object that starts on `line`. Its values stay as they were spelt, but for their spaces.
pub(super) fn object(text: &str, line: usize) -> Result<Object> {
    require_distinct_keys(text).map_err(|error| broken(&error, text, line))?;
    if !text.trim_start().starts_with('{') {
        return Err(Error::input("a record is a JSON object"));
    }
    Object::parse(&compact(text)).map_err(|error| broken(&error, text, line))
}

/// JSON without the spaces between its parts.
fn compact(text: &str) -> Cow<'_, str> {
    // Most records are hapax's own, and have none.
    if !b" \t\r\n".iter().any(|&space| memchr(space, text.as_bytes()).is_some()) {
        return text.into();
    }
    let mut compact = String::with_capacity(text.len());
    for (is_string, part) in parts(text) {
        match is_string {
            true => compact.push_str(part),
            false => compact.extend(part.split_ascii_whitespace()),
        }
    }
    compact.into()
}

/// Reads a small value that starts on `line`.
pub(super) fn value(text: &str, line: usize) -> Result<Value> {
    if text.len() > LARGEST_VALUE {
        return Err(Error::input("the value may have at most 512 kB"));
    }
    text.parse().map_err(|error| broken(&error, text, line))
}

/// Cuts JSON into its strings, with their quotes, and what stands between them.
pub(super) fn parts(mut text: &str) -> impl Iterator<Item = (bool, &str)> {
    std::iter::from_fn(move || {
        let (is_string, mut escaped) = (*text.as_bytes().first()? == b'"', false);
        let quote = text.bytes().skip(1).position(|byte| {
            let is_quote = byte == b'"' && !escaped;
            escaped = is_string && byte == b'\\' && !escaped;
            is_quote
        });
        let (part, rest) =
            text.split_at(quote.map_or(text.len(), |at| at + 1 + usize::from(is_string)));
        text = rest;
        Some((is_string, part))
    })
}

fn broken(error: &serde_json::Error, text: &str, line: usize) -> Error {
    let message = error.to_string();
    let cause = match message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause) {
        cause if error.is_data() => cause.to_owned(),
        _ if error.is_eof() => "broken JSON: the record is cut off".to_owned(),
        "key must be a string" if text.contains("':") => {
            "broken JSON: JSON needs double quotes".to_owned()
        }
        cause => format!("broken JSON: {cause} at column {}", error.column()),
    };
    Error::input(cause).at_line(line + error.line().max(1) - 1)
}
