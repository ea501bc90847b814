//! Cuts a file that is in one stated format. Nothing is guessed, and any other line is an error.

use std::collections::VecDeque;
use std::str::FromStr;

use hapax_kit::Sheet;

use super::form::{Form, LARGEST_RECORD, LARGEST_TEXT, Splitter};
use super::lines::Piece;
use super::notes::Notes;
use super::typed::{self, Field, Typed};
use super::{address, foreign};
use crate::{Error, Kind, Result, Size};

/// A format that can be read strictly, with [`Record::read_as`](crate::Record::read_as).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// One JSON record a line.
    Jsonl,
    /// The text form as hapax writes it: each puzzle under a heading such as `kurotto 10x8`.
    Text,
    /// One puzz.link address a line.
    Url,
    /// One of Tatham's game ids a line, or 81 characters of Sudoku. A comment may follow a space.
    Line,
    /// One puzzle as another program saves it, such as a `.non` file or one of Tatham's saved games.
    Saved,
}

impl InputFormat {
    const NAMES: [(&str, Self); 5] = [
        ("jsonl", Self::Jsonl),
        ("text", Self::Text),
        ("url", Self::Url),
        ("line", Self::Line),
        ("saved", Self::Saved),
    ];
}

/// Reads `jsonl`, `text`, `url`, `line` or `saved`.
impl FromStr for InputFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let unknown = || Error::unknown("input format", text, Self::NAMES.map(|(name, _)| name));
        found.map(|(_, format)| format).ok_or_else(unknown)
    }
}

pub(super) struct Strict {
    format: InputFormat,
    ready: VecDeque<(usize, Form)>,
    /// The line that is being read in pieces, or the saved file so far. An error spoils all of it.
    text: Result<String>,
    /// The typed puzzle that is being read, with the line of its heading.
    puzzle: Option<(usize, Result<Typed>)>,
    /// The length of the text under that heading.
    bytes: usize,
    notes: Notes,
}

impl Strict {
    pub fn new(format: InputFormat) -> Self {
        let (ready, text, notes) = (VecDeque::new(), Ok(String::new()), Notes::default());
        Self { format, ready, text, puzzle: None, bytes: 0, notes }
    }

    fn take_line(&mut self, text: Result<String>, line: usize) {
        if self.format == InputFormat::Text {
            return self.take_typed(text, line);
        }
        let read = |text: String| match (self.format, text.split_whitespace().next()) {
            (_, None) => Ok(None),
            (InputFormat::Url, _) => {
                Ok(Some(Form::Address(address::query(text.trim())?.into(), None)))
            }
            (InputFormat::Line, Some(word)) => {
                let unknown = || Error::input(format!("`{word:.40}` is no game id or Sudoku line"));
                Ok(Some(Form::Foreign((foreign::word(word).ok_or_else(unknown)??, Vec::new()))))
            }
            _ => Ok(Some(Form::Json(text))),
        };
        let form = text.and_then(read).unwrap_or_else(|error| Some(Form::Broken(error)));
        self.ready.extend(form.map(|form| (line, form)));
    }

    fn take_typed(&mut self, text: Result<String>, line: usize) {
        let has_rows = matches!(&self.puzzle, Some((_, Ok(typed))) if !typed.sheet.rows.is_empty());
        if text.as_ref().is_ok_and(|t| self.notes.passes_over(t, has_rows) || t.trim().is_empty()) {
            return;
        }
        if let Some(typed) = text.as_ref().ok().and_then(|text| heading(text, line)) {
            self.end_typed();
            (self.puzzle, self.bytes) = (Some((line, typed)), 0);
            return;
        }
        let unheaded = || (line, Err(Error::input("expected a heading such as `kurotto 10x8`")));
        let (_, puzzle) = self.puzzle.get_or_insert_with(unheaded);
        self.bytes += text.as_ref().map_or(0, String::len) + 16;
        match (&mut *puzzle, text) {
            (Err(_), _) => {}
            (_, Err(error)) => *puzzle = Err(error.at_line(line)),
            _ if self.bytes > LARGEST_TEXT => {
                *puzzle = Err(too_long("the text under a heading", 4))
            }
            (Ok(typed), Ok(text)) => add_line(typed, text, line),
        }
    }

    fn end_typed(&mut self) {
        let Some((line, puzzle)) = self.puzzle.take() else { return };
        let form = |mut typed: Typed| {
            typed.mentions = typed::mentions_in(&typed.fields, typed.kind);
            Form::Text(typed.into())
        };
        self.ready.push_back((line, puzzle.map_or_else(Form::Broken, form)));
    }
}

impl Splitter for Strict {
    fn feed(&mut self, piece: Piece) {
        let is_whole_file = self.format == InputFormat::Saved;
        let most = if self.format == InputFormat::Jsonl { LARGEST_RECORD } else { LARGEST_TEXT };
        match (&mut self.text, piece.text) {
            (Err(_), _) => {}
            (_, Err(error)) => self.text = Err(error),
            (Ok(text), Ok(more)) if text.len() + more.len() > most => {
                self.text =
                    Err(too_long(if is_whole_file { "the file" } else { "a line" }, most >> 20));
            }
            (Ok(text), Ok(more)) => {
                text.push_str(&more);
                text.extend((is_whole_file && piece.ends_line).then_some('\n'));
            }
        }
        if piece.ends_line && !is_whole_file {
            let text = std::mem::replace(&mut self.text, Ok(String::new()));
            self.take_line(text, piece.line);
        }
    }

    fn finish(&mut self, _lines: usize) {
        self.end_typed();
        if self.format == InputFormat::Saved {
            let unknown = || Error::input("this is no saved game or `.non` file");
            let read =
                self.text.clone().and_then(|text| foreign::file(&text).ok_or_else(unknown)?);
            self.ready.push_back((1, read.map_or_else(Form::Broken, Form::Foreign)));
        }
    }

    fn pop(&mut self) -> Option<(usize, Form)> {
        self.ready.pop_front()
    }
}

fn too_long(what: &str, megabytes: usize) -> Error {
    Error::input(format!("{what} may have at most {megabytes} MB"))
}

/// Starts a puzzle, if the line is a name and a size.
fn heading(text: &str, line: usize) -> Option<Result<Typed>> {
    let (name, size) = text.trim().split_once(' ')?;
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_size = size.split_once('x').is_some_and(|(a, b)| is_number(a) && is_number(b));
    let start = || {
        let (kind, size): (Kind, Size) = (name.parse()?, size.parse()?);
        let sheet = Sheet { line, size: Some(size), ..Sheet::default() };
        Ok(Typed { kind, sheet, fields: Vec::new(), mentions: Vec::new() })
    };
    (is_size && name.starts_with(char::is_alphabetic) && !name.ends_with(':')).then(start)
}

fn add_line(typed: &mut Typed, text: String, line: usize) {
    let sheet = &mut typed.sheet;
    match Sheet::split_field(&text) {
        Some((label, "")) if !["title", "author", "date", "rules"].contains(&label) => {
            sheet.sections.push((label.to_lowercase(), Sheet { line, ..Sheet::default() }));
        }
        Some((key, value)) => {
            typed.fields.push(Field { line, key: key.to_lowercase(), value: value.to_owned() });
        }
        None => match sheet.sections.last_mut() {
            Some((_, section)) => section.rows.push((line, text)),
            None => sheet.rows.push((line, text)),
        },
    }
}
