//! One puzzle in the text form, cut into fields and entries however it was typed or pasted.

use super::token::{Token, plain};
use super::{spreadsheet, table_aligned, table_pasted, table_typed};
use crate::grid::{Grid, Side, Size};
use crate::{Error, Result};

/// The `key: value` fields and the grid rows under one heading.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The line of the heading.
    pub line: usize,
    /// The size, if the heading gives it.
    pub size: Option<Size>,
    /// The empty cells before the heading, in a spreadsheet. No grid starts further left.
    pub margin: usize,
    pub fields: Vec<(String, Token)>,
    /// Each with its line. A spreadsheet's empty rows are among them: they may be rows of the grid.
    pub rows: Vec<(usize, String)>,
}

/// A grid of entries, and the clues along its sides.
#[derive(Clone, Debug)]
pub struct Framed {
    /// The entries inside the grid.
    pub cells: Grid<Token>,
    edges: [Vec<Token>; 4],
}

impl Framed {
    /// Reads each entry inside the grid.
    pub fn read<T>(&self, read: impl FnMut(&Token) -> Result<T>) -> Result<Grid<T>> {
        let values = self.cells.values().iter().map(read).collect::<Result<_>>()?;
        Ok(Grid::new(self.cells.size(), values))
    }

    /// Reads the numbers and blanks along one side.
    pub fn clues(&self, side: Side) -> Result<Vec<Option<u16>>> {
        self.edge(side).iter().map(Token::clue).collect()
    }

    pub(super) fn edge(&self, side: Side) -> &[Token] {
        &self.edges[side as usize]
    }
}

impl Sheet {
    /// Reads one puzzle as hapax writes it: a heading, `key: value` fields, and then rows.
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
        let (line, heading) = lines.next().ok_or_else(|| Error::input("there is no puzzle"))?;
        let size = heading.split_whitespace().nth(1).map(str::parse).transpose()?;
        let mut sheet = Self { line, size, ..Self::default() };
        let is_key = |key: &str| key.trim().starts_with(|first: char| first.is_ascii_alphabetic());
        for (line, text) in lines {
            match text.split_once(": ").filter(|(key, _)| is_key(key)) {
                Some((key, value)) => {
                    sheet.fields.push((key.trim().to_owned(), Token::new(value, line, None)));
                }
                None => sheet.rows.push((line, text.to_owned())),
            }
        }
        Ok(sheet)
    }

    /// The value of a field.
    pub fn field(&self, key: &str) -> Option<&Token> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value)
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

    /// Cuts the rows into a grid with a line of clues along each of `sides`.
    pub fn framed(&self, sides: &[Side]) -> Result<Framed> {
        let [top, bottom, left, right] = Side::ALL.map(|side| usize::from(sides.contains(&side)));
        let frame = Frame { top, bottom, left, right };
        let rows: Vec<_> = self.rows.iter().map(|(line, text)| (*line, plain(text))).collect();
        let rows = spreadsheet::from_markdown(&rows).unwrap_or(rows);
        let cut = match spreadsheet::delimiter(rows.iter().map(|(_, text)| text.as_str())) {
            Some(delimiter) => table_pasted::read(&rows, delimiter, frame, self.size, self.margin),
            None => table_typed::read(&rows, frame, self.size)
                .or_else(|error| table_aligned::read(&rows, frame, self.size).ok_or(error)),
        };
        cut.and_then(|rows| frame.part(rows)).map_err(|error| error.at_line(self.line))
    }
}

/// How many lines of clues lie along each side: none or one.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

impl Frame {
    /// The entries that clues add to a row.
    pub fn across(self) -> usize {
        self.left + self.right
    }

    /// The rows that clues add.
    pub fn down(self) -> usize {
        self.top + self.bottom
    }

    /// Whether this row, of so many, holds only clues.
    pub fn is_outside(self, row: usize, rows: usize) -> bool {
        row < self.top || row + self.bottom >= rows
    }

    /// The error for a wrong number of rows.
    pub fn wrong_height(self, size: Size, found: usize) -> Error {
        let clues = if self.down() > 0 { ", clue rows included" } else { "" };
        let height = size.height() + self.down();
        Error::input(format!("a {size} puzzle needs {height} rows{clues}; found {found}"))
    }

    /// The size of the grid in a picture of so many columns and rows.
    pub fn inside(self, columns: usize, rows: usize) -> Result<Size> {
        match (columns.saturating_sub(self.across()), rows.saturating_sub(self.down())) {
            (0, _) | (_, 0) => Err(Error::input("there is no grid under the heading")),
            (width, height) => Size::new(width, height),
        }
    }

    /// Parts the clues from the cells. The rows of clues come without their corners.
    pub fn part(self, rows: Vec<Vec<Token>>) -> Result<Framed> {
        let count = rows.len();
        let size = self.inside(rows.get(self.top).map_or(0, Vec::len), count)?;
        let (mut cells, mut edges) = (Vec::new(), [const { Vec::new() }; 4]);
        for (i, row) in rows.into_iter().enumerate() {
            let mut tokens = row.into_iter();
            if self.is_outside(i, count) {
                let side = if i < self.top { Side::Top } else { Side::Bottom };
                edges[side as usize].extend(tokens);
            } else {
                edges[Side::Left as usize].extend(tokens.by_ref().take(self.left));
                cells.extend(tokens.by_ref().take(size.width()));
                edges[Side::Right as usize].extend(tokens);
            }
        }
        Ok(Framed { cells: Grid::new(size, cells), edges })
    }
}
