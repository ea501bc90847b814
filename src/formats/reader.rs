//! Cuts a file into entries as it streams by, whichever formats it holds.

use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::entry::Entry;
use super::lines::Lines;
use super::record::Record;
use super::sorter::{Sorter, game_id};
use super::{address, file};
use crate::{Error, Kind, Result};

/// The entries of one file, in order. A bad one is an entry too, whose record is an error, and so is
/// a file without any puzzle.
pub(crate) struct Reader {
    file: Arc<str>,
    /// `None` once the file has ended.
    lines: Option<Lines<'static>>,
    sorter: Sorter,
}

impl Reader {
    /// Reads what a command line names: a file, `-`, or an address or game id itself. A file that cannot
    /// be opened is one bad entry.
    pub fn of_argument(path: &Path) -> Self {
        let text = path.to_string_lossy();
        if !path.exists() && (game_id(&text).is_some() || !address::queries(&text).is_empty()) {
            return Self::of_text("the command line", &text);
        }
        Self::open(path).unwrap_or_else(|error| {
            let mut reader = Self { lines: None, ..Self::of_text(&file::name(path), "") };
            reader.sorter.fail(1, error);
            reader
        })
    }

    /// Opens a file; `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::of_bytes(&file::name(path), file::open(path)?))
    }

    /// Reads a stream in any usual encoding. `name` stands for the file in errors.
    pub fn of_bytes(name: &str, input: impl Read + Send + 'static) -> Self {
        Self::new(name, input)
    }

    /// Reads text that is at hand. `name` stands for the file in errors.
    pub fn of_text(name: &str, text: &str) -> Self {
        Self::new(name, Cursor::new(text.to_owned()))
    }

    fn new(name: &str, input: impl Read + Send + 'static) -> Self {
        Self { file: name.into(), lines: Some(Lines::new(input)), sorter: Sorter::default() }
    }

    /// Reads text without a heading as this genre.
    pub fn assuming(mut self, kind: impl Into<Option<Kind>>) -> Self {
        self.sorter.assumed = kind.into();
        self
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            if let Some((line, form)) = self.sorter.pop() {
                return Some(Entry { file: self.file.clone(), line, form });
            }
            let lines = self.lines.as_mut()?;
            match lines.read() {
                Ok(Some(piece)) => {
                    self.sorter.feed(piece);
                    continue;
                }
                Ok(None) => self.sorter.finish(lines.line()),
                Err(error) => self.sorter.fail(lines.line() + 1, error),
            }
            self.lines = None;
        }
    }
}

impl Record {
    /// Reads every puzzle in a text: records, puzz.link addresses, Towers ids or the text form.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Self>> + use<> {
        Reader::of_text("text", text).map(|entry| entry.record())
    }
}

/// Reads one puzzle, in any format.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut records = Self::read_all(text);
        let first = records.next().ok_or_else(|| Error::input("there is no puzzle"))??;
        match records.next() {
            None => Ok(first),
            Some(second) => {
                Err(second.err().unwrap_or(Error::input("there is more than one puzzle")))
            }
        }
    }
}
