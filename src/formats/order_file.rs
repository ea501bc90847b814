//! An order of many lines, as TOML. It is checked whole before any work starts.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use hapax_kit::codec::plain;
use hapax_kit::codec::toml::{Entry, Table};
use hapax_kit::sort;

use super::book_keys::{BOOK, CHAPTER};
use super::file;
use super::request::Request;
use crate::{Error, Kind, Result};

/// The most puzzles that one line may order.
const MOST: u64 = 1_000_000_000;

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// An order of many lines, checked whole. [Read](Self::read) it from a file, or parse it from TOML.
#[derive(Clone, Debug)]
pub struct OrderFile {
    /// What to call it in messages.
    pub(crate) name: String,
    /// Where its relative paths start.
    pub(crate) folder: PathBuf,
    /// The top-level keys, for those that only a book reads.
    pub(crate) top: Table,
    pub(crate) lines: Vec<OrderLine>,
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
    /// The days that it fills in a dated draw, rising from Monday as 0; empty for any day.
    pub weekdays: Vec<u8>,
    /// All its keys, and its line in the file.
    pub table: Table,
}

impl OrderFile {
    /// Reads an order. The files that it names are looked for beside it.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::parse(&file::name(path), folder, &file::read_text(path)?)
    }

    pub(crate) fn parse(name: &str, folder: &Path, text: &str) -> Result<Self> {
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
    pub(crate) fn place(&self, line: &OrderLine, error: Error) -> Error {
        error.at_line(line.table.line).in_file(&self.name)
    }
}

impl FromStr for OrderFile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse("the order", Path::new(""), text)
    }
}

impl OrderLine {
    fn read(table: &Table, seed: u64, folder: &Path) -> Result<Self> {
        let own = [&["genre", "count", "seed", "file", "weekday"], CHAPTER].concat();
        let seed = table.get("seed").map_or(Ok(seed), Entry::number)?;
        let count = table.get("count").map_or(Ok(1), |entry| match entry.number()? {
            count @ 1..=MOST => Ok(count),
            count => Err(entry.error(format!("{count} is not from 1 to {MOST}"))),
        })?;
        let weekdays = table.get("weekday").map_or(Ok(Vec::new()), |entry| entry.read(weekdays))?;
        let mut line = Self { request: None, seed, count, weekdays, table: table.clone() };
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

/// Reads days and runs of days: `saturday`, `Sat, Sun`, `monday-friday`.
fn weekdays(text: &str) -> Result<Vec<u8>> {
    let day = |name: &str| {
        let name = name.trim().trim_end_matches('.');
        let is_meant = |day: &&str| name.len() >= 3 && day.starts_with(name);
        let found = WEEKDAYS.iter().position(is_meant).map(|day| day as u8);
        found.ok_or_else(|| Error::unknown("weekday", name, WEEKDAYS))
    };
    let mut days = Vec::new();
    for run in plain(text).to_lowercase().replace("..", "-").split(',') {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        let (first, last) = (day(first)?, day(last)?);
        days.extend((0..=(last + 7 - first) % 7).map(|later| (first + later) % 7));
    }
    sort::rising(&mut days);
    days.dedup();
    Ok(days)
}
