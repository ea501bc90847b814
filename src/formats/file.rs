//! Small files that are read whole: rule sets, orders, sketches and styles.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use hapax_kit::codec::toml::Table;
use hapax_kit::engine::RuleSet;

use super::lines::Lines;
use crate::{Error, Kind, Result};

/// In megabytes.
const LARGEST: u64 = 4;

/// Reads a text file in any usual encoding; `-` is standard input.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    read_text_up_to(path, LARGEST)
}

/// The same, for a kind of file that has a limit of its own.
pub(crate) fn read_text_up_to(path: &Path, megabytes: u64) -> Result<String> {
    decode(&read_up_to(path, megabytes)?).map_err(|error| error.in_file(name(path)))
}

/// Reads a small file; `-` is standard input.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_up_to(path, LARGEST)
}

fn read_up_to(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let (largest, mut bytes) = (megabytes << 20, Vec::new());
    open(path)?
        .take(largest + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::io(path, error))?;
    if bytes.len() as u64 > largest {
        let cause = format!("a file of this kind may have at most {megabytes} MB");
        return Err(Error::input(cause).in_file(name(path)));
    }
    Ok(bytes)
}

/// Turns a whole file into text, and ends every line with `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (mut lines, mut text) = (Lines::new(bytes, 1 << 13), String::with_capacity(bytes.len()));
    while let Some(piece) = lines.read()? {
        text += &piece.text.map_err(|error| error.at_line(piece.line))?;
        text.extend(piece.ends_line.then_some('\n'));
    }
    Ok(text)
}

/// Opens a file; `-` is standard input.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    crate::save::note_input(path);
    if path == Path::new("-") {
        return Ok(Box::new(std::io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Error::io(path, error))?))
}

/// What to call a file in messages.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads a rule set for the genre that it names, or else for `kind`.
pub(crate) fn read_rules(path: &Path, kind: Option<Kind>) -> Result<RuleSet> {
    parse_rules(&read_text(path)?, kind).map_err(|error| error.in_file(name(path)))
}

pub(crate) fn parse_rules(text: &str, kind: Option<Kind>) -> Result<RuleSet> {
    let named: Option<Kind> = Table::parse(text)?.read("genre")?;
    let missing = || Error::input("say which genre the rules are for: genre = \"battleships\"");
    let rules = named.or(kind).ok_or_else(missing)?.parse_rules(text)?;
    kind.map_or(Ok(()), |kind| rules.require(kind.name()))?;
    Ok(rules)
}
