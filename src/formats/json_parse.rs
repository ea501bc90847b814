//! Parses JSON more strictly than `serde_json` in one way and less in another: a key may not come twice,
//! and what a word processor did to the quotes and spaces is undone.

use hapax_kit::codec::plain;
use serde_json::Value;

use crate::{Error, Result};

/// Parses text that starts on `line`.
pub(super) fn parse(text: &str, line: usize) -> Result<Value> {
    let value = match text.parse() {
        Ok(value) => value,
        Err(_) if !text.is_ascii() && plain_lines(text).parse::<Value>().is_ok() => {
            return parse(&plain_lines(text), line);
        }
        Err(error) => return Err(broken(&error, text, line)),
    };
    match repeated_key(text) {
        None => Ok(value),
        Some((at, key)) => Err(Error::input(format!("the key `{key:.60}` is given twice"))
            .at_line(line + text[..at].matches('\n').count())),
    }
}

fn plain_lines(text: &str) -> String {
    text.lines().map(plain).collect::<Vec<_>>().join("\n")
}

fn broken(error: &serde_json::Error, text: &str, line: usize) -> Error {
    let message = error.to_string();
    let cause = match message.split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => "the record is cut off".to_owned(),
        "key must be a string" if text.contains("':") => "JSON needs double quotes".to_owned(),
        cause => format!("{cause} at column {}", error.column()),
    };
    Error::input(format!("broken JSON: {cause}")).at_line(line + error.line().max(1) - 1)
}

/// The first key that stands twice in one object of valid JSON, with its offset.
fn repeated_key(text: &str) -> Option<(usize, &str)> {
    let (mut open, mut keys) = (Vec::new(), Vec::new());
    let (mut string, mut bytes) = (0..0, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => {
                let mut escaped = false;
                let (end, _) = bytes.find(|&(_, byte)| {
                    let ends = byte == b'"' && !escaped;
                    escaped = byte == b'\\' && !escaped;
                    ends
                })?;
                string = at + 1..end;
            }
            b':' => keys.push((&text[string.clone()], string.start)),
            b'{' => open.push(keys.len()),
            b'}' => {
                let first = open.pop()?;
                let own = &mut keys[first..];
                own.sort_unstable();
                if let Some(pair) = own.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                    return Some((pair[1].1, pair[1].0));
                }
                keys.truncate(first);
            }
            _ => {}
        }
    }
    None
}
