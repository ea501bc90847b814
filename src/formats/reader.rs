//! Cuts a file into entries as it streams by, and tells each one's format from its first line.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use super::entry::{Entry, Form};
use super::json_scan::OpenObject;
use super::text_scan::{Block, heading};
use super::{Record, address, file};
use crate::codec::decode;
use crate::{Error, Kind, Result};

/// The longest line, which is room for a whole array of records on one.
const LONGEST_LINE: u64 = 256 << 20;

/// The entries of one file, in order. A bad one is an entry too, whose record is an error.
pub(crate) struct Reader {
    file: Arc<str>,
    input: Option<Box<dyn BufRead + Send>>,
    line: usize,
    assumed: Option<Kind>,
    object: Option<OpenObject>,
    block: Option<Block>,
    ready: VecDeque<Entry>,
}

impl Reader {
    /// Reads what a command line names: a file, `-`, or an address or game id itself. A file that cannot
    /// be opened is one bad entry.
    pub fn of_argument(path: &Path) -> Self {
        let text = path.to_string_lossy();
        let is_foreign = Kind::all().iter().any(|kind| kind.read_foreign(&text).is_some());
        if !path.exists() && (is_foreign || address::query(&text).is_some()) {
            return Self::of_text("the command line", &text);
        }
        Self::open(path).unwrap_or_else(|error| {
            let mut reader = Self::of_text(&file::name(path), "");
            reader.push(1, Form::Broken(error));
            reader
        })
    }

    /// Opens a file; `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let mut input = BufReader::with_capacity(1 << 16, file::open(path)?);
        let start = input.fill_buf().map_err(|error| Error::io(path, error))?;
        if start.iter().take(4).any(|byte| matches!(byte, 0 | 0xfe | 0xff)) {
            let mut bytes = Vec::new();
            input.take(LONGEST_LINE).read_to_end(&mut bytes).map_err(|e| Error::io(path, e))?;
            let text = decode(&bytes).map_err(|error| error.in_file(file::name(path)))?;
            return Ok(Self::of_text(&file::name(path), &text));
        }
        Ok(Self::new(&file::name(path), Box::new(input)))
    }

    /// Reads text that is at hand. `name` stands for the file in errors.
    pub fn of_text(name: &str, text: &str) -> Self {
        Self::new(name, Box::new(Cursor::new(text.to_owned())))
    }

    fn new(name: &str, input: Box<dyn BufRead + Send>) -> Self {
        let (file, input) = (name.into(), Some(input));
        Self {
            file,
            input,
            line: 0,
            assumed: None,
            object: None,
            block: None,
            ready: VecDeque::new(),
        }
    }

    /// Reads text without a heading as this genre.
    pub fn assuming(mut self, kind: impl Into<Option<Kind>>) -> Self {
        self.assumed = kind.into();
        self
    }

    fn push(&mut self, line: usize, form: Form) {
        self.ready.push_back(Entry { file: self.file.clone(), line, form });
    }

    fn close(&mut self) {
        if let Some(object) = self.object.take() {
            self.push(object.line, Form::Json(object.text.trim_end().to_owned()));
        }
        if let Some(block) = self.block.take() {
            self.push(block.sheet.line, Form::Text(block));
        }
    }

    fn feed(&mut self, mut line: &str) {
        self.line += 1;
        if self.object.as_ref().is_some_and(|object| object.is_cut_off_by(line)) {
            self.close();
        }
        loop {
            if let Some(object) = &mut self.object {
                let Some(rest) = object.feed(line) else { return };
                line = rest;
                self.close();
            }
            let start = line.trim_start_matches(|c: char| "[],".contains(c) || c.is_whitespace());
            if start.is_empty() && self.block.is_none() {
                return;
            }
            if !start.starts_with('{') {
                return self.feed_text(line);
            }
            self.close();
            (self.object, line) = (Some(OpenObject::new(self.line)), start);
        }
    }

    fn feed_text(&mut self, line: &str) {
        let is_field = self.block.is_some() && line.trim_start().starts_with("url:");
        let form = if let Some(query) = address::query(line).filter(|_| !is_field) {
            Form::Address(query.to_owned())
        } else if let Some(puzzle) =
            Kind::all().iter().find_map(|kind| kind.read_foreign(line.trim()))
        {
            puzzle.map_or_else(Form::Broken, |puzzle| Form::Json(Record::new(puzzle).to_json()))
        } else if let Some(block) = heading(line, self.line) {
            self.close();
            match block {
                Ok(block) => return self.block = Some(block),
                Err(error) => Form::Broken(error),
            }
        } else if let Some(block) = &mut self.block {
            return block.feed(line, self.line);
        } else if let Some(Ok(block)) = self.assumed.and_then(|k| heading(k.name(), self.line)) {
            return self.block.insert(block).feed(line, self.line);
        } else {
            Form::Broken(Error::input(
                "this is no record, address or heading such as `kurotto 10x10`",
            ))
        };
        self.close();
        self.push(self.line, form);
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut bytes = Vec::new();
        while self.ready.is_empty() {
            bytes.clear();
            let read = self.input.as_mut()?.take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            match read.map_err(Error::from).and_then(|_| decode(&bytes)) {
                Ok(text) if !bytes.is_empty() => text.lines().for_each(|line| self.feed(line)),
                end => {
                    self.input = None;
                    self.close();
                    if let Err(error) = end {
                        self.push(self.line + 1, Form::Broken(error));
                    }
                }
            }
        }
        self.ready.pop_front()
    }
}
