//! Cuts a file into entries as it streams by: strictly in a stated format, or else by guessing.

use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::entry::Entry;
use super::file;
use super::form::{Form, Splitter};
use super::guess::links;
use super::guess::stream::Guesser;
use super::lines::Lines;
use super::record::Record;
use super::strict::{InputFormat, Strict};
use crate::{Error, Kind, Result};

/// The bytes that are asked of a file at a time.
const BUFFER: usize = 1 << 18;

/// The entries of one file, in order. A bad one is an entry too, whose record is an error, and so is
/// a file without any puzzle.
pub(crate) struct Reader {
    file: Arc<str>,
    /// `None` once the file has ended.
    lines: Option<Lines<'static>>,
    splitter: Box<dyn Splitter>,
    is_strict: bool,
    /// Whether the file is a pipe or a terminal, whose next line may be long in coming.
    is_live: bool,
    /// An entry that was taken from the splitter ahead of its turn.
    ahead: Option<(usize, Form)>,
    /// What to report when the splitter has no more.
    last: Option<(usize, Form)>,
}

impl Reader {
    /// Reads what a command line names: a file, `-`, or an address or game id itself. A file that cannot
    /// be opened is one bad entry.
    pub fn of_argument(path: &Path) -> Self {
        let text = path.to_string_lossy();
        if !path.exists() && links::stands_for_file(&text) {
            return Self::of_text("the command line", &text);
        }
        Self::open(path).unwrap_or_else(|error| {
            let last = Some((1, Form::Broken(error)));
            Self { lines: None, last, ..Self::of_text(&file::name(path), "") }
        })
    }

    /// Opens a file; `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let is_live = path == Path::new("-") || !path.is_file();
        Ok(Self { is_live, ..Self::of_bytes(&file::name(path), file::open(path)?) })
    }

    /// Reads a stream in any usual encoding. `name` stands for the file in errors.
    pub fn of_bytes(name: &str, input: impl Read + Send + 'static) -> Self {
        Self::new(name, Lines::new(input, BUFFER))
    }

    /// Reads text that is at hand. `name` stands for the file in errors.
    pub fn of_text(name: &str, text: &str) -> Self {
        Self::new(name, Lines::new(Cursor::new(text.to_owned()), BUFFER.min(text.len() + 4)))
    }

    fn new(name: &str, lines: Lines<'static>) -> Self {
        Self {
            file: name.into(),
            lines: Some(lines),
            splitter: Box::new(Guesser::new(None)),
            is_strict: false,
            is_live: false,
            ahead: None,
            last: Some((1, Form::broken("there is no puzzle"))),
        }
    }

    /// Reads text without a heading as this genre. A strict reader takes no such text.
    pub fn assuming(mut self, kind: impl Into<Option<Kind>>) -> Self {
        if !self.is_strict {
            self.splitter = Box::new(Guesser::new(kind.into()));
        }
        self
    }

    /// Reads only this format, if one is given.
    pub fn strictly(mut self, format: Option<InputFormat>) -> Self {
        if let Some(format) = format {
            (self.splitter, self.is_strict) = (Box::new(Strict::new(format)), true);
        }
        self
    }

    /// Whether the next entry has yet to arrive, so that asking for it would wait.
    pub fn would_wait(&mut self) -> bool {
        self.is_live && !self.advance(false)
    }

    /// Reads on until an entry is at hand or the file ends, and says whether it got that far.
    fn advance(&mut self, may_wait: bool) -> bool {
        loop {
            self.ahead = self.ahead.take().or_else(|| self.splitter.pop());
            let Some(lines) = self.lines.as_mut().filter(|_| self.ahead.is_none()) else {
                return true;
            };
            if !may_wait && !lines.has_line() {
                return false;
            }
            match lines.read() {
                Ok(Some(piece)) => self.splitter.feed(piece),
                end => {
                    let line = lines.line();
                    if let Err(error) = end {
                        self.last = Some((line + 1, Form::Broken(error)));
                    }
                    if line > 0 {
                        self.splitter.finish(line);
                    }
                    self.lines = None;
                }
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.advance(true);
        // The report of an empty file is for line 1, and a later one tells of a failure to read on.
        self.last.take_if(|(line, _)| *line == 1 && self.ahead.is_some());
        let (line, form) = self.ahead.take().or_else(|| self.last.take())?;
        Some(Entry { file: self.file.clone(), line, form, is_strict: self.is_strict })
    }
}

impl Record {
    /// Reads every puzzle in a text, as people send them: records, puzz.link addresses, game ids and
    /// typed or pasted grids, in any mix and perhaps in a letter.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Self>> + use<> {
        Reader::of_text("text", text).map(|entry| entry.record())
    }

    /// Reads every puzzle in a text of just one format, and guesses nothing.
    ///
    /// ```
    /// use hapax::{InputFormat, Record};
    ///
    /// let text = "https://puzz.link/p?kurotto/2/1/1g\nBest wishes, Bob";
    /// let read: Vec<_> = Record::read_as(text, InputFormat::Url).collect();
    /// assert!(read[0].is_ok());
    /// assert_eq!(read[1].as_ref().unwrap_err().line(), Some(2));
    /// ```
    pub fn read_as(text: &str, format: InputFormat) -> impl Iterator<Item = Result<Self>> + use<> {
        Reader::of_text("text", text).strictly(Some(format)).map(|entry| entry.record())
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
