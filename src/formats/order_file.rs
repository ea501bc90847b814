//! An order of many lines, as TOML. It is checked whole before any work starts.

use std::path::{Path, PathBuf};

use hapax_kit::codec::toml::{Entry, Table};

use super::book_keys::{BOOK, CHAPTER};
use super::{Request, file};
use crate::{Error, Kind, Result};

/// The most puzzles that one line may order.
const MOST: u64 = 1_000_000_000;

/// A checked order.
#[derive(Clone, Debug)]
pub(crate) struct OrderFile {
    /// What to call it in messages.
    pub name: String,
    /// Where its relative paths start.
    pub folder: PathBuf,
    /// The top-level keys, for those that only a book reads.
    pub top: Table,
    pub lines: Vec<OrderLine>,
}

/// One `[[puzzles]]` table.
#[derive(Clone, Debug)]
pub(crate) struct OrderLine {
    /// What to generate, or `None` for a chapter that is taken from a `file`.
    pub request: Option<Request>,
    /// Its own seed, or the order's, or 0: an order names the same puzzles on every run.
    pub seed: u64,
    /// How many; 1 if it does not say.
    pub count: u64,
    /// All its keys, and its line in the file.
    pub table: Table,
}

impl OrderFile {
    pub fn read(path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::parse(&file::name(path), folder, &file::read_text(path)?)
    }

    pub fn parse(name: &str, folder: &Path, text: &str) -> Result<Self> {
        let read = || {
            let top = Table::parse(text)?;
            top.require_format(1)?;
            top.allow(&[&["format", "seed", "puzzles"], BOOK].concat())?;
            let seed = top.get("seed").map_or(Ok(0), Entry::number)?;
            let tables = top.get("puzzles").map_or(Ok(Vec::new()), Entry::tables)?;
            if tables.is_empty() {
                return Err(Error::input("the order has no [[puzzles]] table"));
            }
            let line = |table: &Table| {
                OrderLine::read(table, seed, folder).map_err(|e| e.at_line(table.line))
            };
            let lines = tables.into_iter().map(line).collect::<Result<_>>()?;
            Ok(Self { name: name.to_owned(), folder: folder.to_owned(), top, lines })
        };
        read().map_err(|error| error.in_file(name))
    }

    /// Points an error at one of the lines.
    pub fn place(&self, line: &OrderLine, error: Error) -> Error {
        error.at_line(line.table.line).in_file(&self.name)
    }
}

impl OrderLine {
    fn read(table: &Table, seed: u64, folder: &Path) -> Result<Self> {
        let own = [&["genre", "count", "seed", "file"], CHAPTER].concat();
        let seed = table.get("seed").map_or(Ok(seed), Entry::number)?;
        let count = table.get("count").map_or(Ok(1), |entry| match entry.number()? {
            count @ 1..=MOST => Ok(count),
            count => Err(entry.error(format!("{count} is not from 1 to {MOST}"))),
        })?;
        let mut line = Self { request: None, seed, count, table: table.clone() };
        if table.get("file").is_some() {
            table.allow(&own)?;
            return Ok(line);
        }
        let Some(kind) = table.read::<Kind>("genre")? else {
            let options =
                Kind::all().iter().flat_map(|kind| kind.options()).map(|option| option.name);
            table.allow(&[own, Request::KEYS.to_vec(), options.collect()].concat())?;
            return Err(Error::input("`genre` is missing"));
        };
        let mut request = Request::new(kind);
        for entry in table.entries.iter().filter(|entry| !own.contains(&entry.key.as_str())) {
            let key = entry.key.as_str();
            let is_option = kind.options().iter().any(|option| option.name == key);
            if !is_option && !Request::KEYS.contains(&key) {
                return Err(request.unknown(key, &own).at_line(entry.line));
            }
            entry.read(|value| request.set(key, value, folder))?;
        }
        // A line that is well formed but cannot be filled must not stop the others.
        match request.generator(seed) {
            Err(error) if error.kind() != crate::ErrorKind::Unfilled => return Err(error),
            _ => line.request = Some(request),
        }
        Ok(line)
    }
}
