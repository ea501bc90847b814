//! One puzzle in the text form, as its genre sees it: fields, rows, and perhaps further grids.

use super::frame::{Frame, Framed};
use super::token::{Token, plain};
use super::{spreadsheet, table};
use crate::grid::{Side, Size};
use crate::{Error, Result};

/// A way to cut a sheet's rows into entries.
pub type Cutter = fn(&Sheet, Frame) -> Result<Vec<Vec<Token>>>;

/// The `key: value` fields and the grid rows under one heading.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The line of the heading.
    pub line: usize,
    /// The size, if the heading gives it.
    pub size: Option<Size>,
    /// Each key, in lower case, with its value.
    pub fields: Vec<(String, Token)>,
    /// Each with its line. A spreadsheet's empty rows are among them: they may be rows of the grid.
    pub rows: Vec<(usize, String)>,
    /// The further grids, each under its label.
    pub sections: Vec<(String, Sheet)>,
    /// The empty cells before the heading, in a spreadsheet. No grid starts further left.
    #[doc(hidden)]
    pub margin: usize,
    /// What stands in for the strict reading of rows, where they may have been pasted.
    #[doc(hidden)]
    pub cutter: Option<Cutter>,
}

impl Sheet {
    /// Reads one puzzle as hapax writes it: a heading, `key: value` fields, rows, and then any
    /// further grids, each under a `label:`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
        let (line, heading) = lines.next().ok_or_else(|| Error::input("there is no puzzle"))?;
        let size = heading.split_whitespace().nth(1).map(str::parse).transpose()?;
        let mut sheet = Self { line, size, ..Self::default() };
        for (line, text) in lines {
            match Self::split_field(text) {
                Some((label, "")) => {
                    sheet.sections.push((label.to_owned(), Self { line, size, ..Self::default() }));
                }
                Some((key, value)) => {
                    sheet.fields.push((key.to_owned(), Token::new(value, line, None)));
                }
                None => match sheet.sections.last_mut() {
                    Some((_, section)) => section.rows.push((line, text.to_owned())),
                    None => sheet.rows.push((line, text.to_owned())),
                },
            }
        }
        Ok(sheet)
    }

    /// The key and the value of a line, if it is a field or a label.
    #[doc(hidden)]
    pub fn split_field(line: &str) -> Option<(&str, &str)> {
        let (key, value) = line.trim_start().split_once(':')?;
        let is_key = key.starts_with(|first: char| first.is_ascii_alphabetic())
            && key.chars().all(|symbol| symbol.is_ascii_alphabetic() || "-_".contains(symbol));
        (is_key && (value.is_empty() || value.starts_with(' '))).then(|| (key, value.trim()))
    }

    /// The value of a field.
    pub fn field(&self, key: &str) -> Option<&Token> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The grid under a label that the genre lists in [`SECTIONS`](crate::Notation::SECTIONS).
    pub fn section(&self, label: &str) -> Option<&Self> {
        self.sections.iter().find(|(name, _)| name == label).map(|(_, section)| section)
    }

    /// The size, if the heading gives it.
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// The rows as typed, each with its line, for a picture that is not a table.
    pub fn rows(&self) -> &[(usize, String)] {
        let is_filled = |(_, text): &(usize, String)| !spreadsheet::is_empty(text);
        let end = self.rows.iter().rposition(is_filled).map_or(0, |last| last + 1);
        &self.rows[self.rows.iter().position(is_filled).unwrap_or(0)..end]
    }

    /// The rows with ASCII in place of its look-alikes.
    #[doc(hidden)]
    pub fn plain_rows(&self) -> Vec<(usize, String)> {
        self.rows.iter().map(|(line, text)| (*line, plain(text))).collect()
    }

    /// Every cell of every row, empty ones too, if the rows come from a spreadsheet. It serves a
    /// layout that [`Self::framed`] cannot cut.
    pub fn pasted(&self) -> Option<Vec<Vec<Token>>> {
        let rows = self.plain_rows();
        let delimiter = spreadsheet::delimiter(rows.iter().map(|(_, text)| text.as_str()))?;
        let cut = |(line, text): &(usize, String)| {
            let cells = spreadsheet::cells(text, delimiter).into_iter().enumerate();
            cells.skip(self.margin).map(|(at, cell)| Token::new(&cell, *line, Some(at))).collect()
        };
        Some(rows.iter().map(cut).collect())
    }

    /// Cuts the rows into a grid with a line of clues along each of `sides`.
    pub fn framed(&self, sides: &[Side]) -> Result<Framed> {
        let frame = Frame::new(sides);
        let cut = match self.cutter {
            Some(cutter) => cutter(self, frame),
            None => table::read(&self.plain_rows(), frame, self.size),
        };
        cut.and_then(|rows| frame.part(rows)).map_err(|error| error.at_line(self.line))
    }
}
