//! Cuts a file into entries as it streams by, whichever formats it holds.

use std::io::{BufRead, BufReader, Cursor};
use std::path::Path;
use std::sync::Arc;

use hapax_kit::codec::narrowed;

use super::entry::Entry;
use super::lines::Lines;
use super::sorter::{Sorter, game_id};
use super::{address, file};
use crate::{Error, Kind, Result};

/// The entries of one file, in order. A bad one is an entry too, whose record is an error, and so is
/// a file without any puzzle.
pub(crate) struct Reader {
    file: Arc<str>,
    /// `None` once the file has ended.
    lines: Option<Lines>,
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
        Self::of_bytes(&file::name(path), BufReader::with_capacity(1 << 16, file::open(path)?))
    }

    /// Reads a stream in any usual encoding. `name` stands for the file in errors.
    pub(super) fn of_bytes(name: &str, input: impl BufRead + Send + 'static) -> Result<Self> {
        Ok(Self::new(name, narrowed(input).map_err(|error| error.in_file(name))?))
    }

    /// Reads text that is at hand. `name` stands for the file in errors.
    pub fn of_text(name: &str, text: &str) -> Self {
        Self::new(name, Box::new(Cursor::new(text.to_owned())))
    }

    fn new(name: &str, input: Box<dyn BufRead + Send>) -> Self {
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
                Err(error) => self.sorter.fail(lines.line() + 1, Error::from(error)),
            }
            self.lines = None;
        }
    }
}
