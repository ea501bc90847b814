//! One puzzle in the text form, cut into fields and entries however it was typed or pasted.

use super::token::{Token, plain};
use crate::grid::{Grid, Side, Size};
use crate::{Error, Result};

/// The `key: value` fields and the grid rows under one heading.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The line of the heading.
    pub(crate) line: usize,
    /// The size, if the heading gives it.
    pub(crate) size: Option<Size>,
    pub(crate) fields: Vec<(String, Token)>,
    /// Each with its line.
    pub(crate) rows: Vec<(usize, String)>,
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
        self.edges[side as usize].iter().map(Token::clue).collect()
    }
}

impl Sheet {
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
        &self.rows
    }

    /// Cuts the rows into a grid with a line of clues along each of `sides`.
    pub fn framed(&self, sides: &[Side]) -> Result<Framed> {
        let [top, bottom, left, right] = Side::ALL.map(|side| usize::from(sides.contains(&side)));
        let rows: Vec<_> = self.rows.iter().map(|(line, text)| (*line, plain(text))).collect();
        let used = |mark: &char| rows.iter().any(|(_, text)| text.trim().contains(*mark));
        let delimiter = ['\t', ';', ','].into_iter().find(used);
        let size = match self.size {
            Some(size) => size,
            None => {
                let middle = rows.get(top).map_or("", |(_, text)| text);
                let width = entries(middle, delimiter, None).len().saturating_sub(left + right);
                Size::new(width, rows.len().saturating_sub(top + bottom))?
            }
        };
        let (height, full) = (size.height() + top + bottom, size.width() + left + right);
        if rows.len() != height {
            let clues = if top + bottom > 0 { ", clue rows included" } else { "" };
            let cause = format!("a {size} puzzle needs {height} rows{clues}; found {}", rows.len());
            return Err(Error::input(cause).at_line(self.line));
        }
        let (mut cells, mut edges) = (Vec::new(), [const { Vec::new() }; 4]);
        for (i, (line, text)) in rows.iter().enumerate() {
            let outside = i < top || i >= top + size.height();
            let wanted = if outside && delimiter.is_none() { size.width() } else { full };
            let mut row = entries(text, delimiter, Some(wanted));
            if row.len() != wanted {
                let cause = format!("the row has {} entries, not {wanted}", row.len());
                return Err(Error::input(cause).at_line(*line));
            }
            let tokens =
                row.drain(..).enumerate().map(|(i, text)| Token::new(text, *line, Some(i)));
            let mut tokens = tokens.skip(if outside && wanted == full { left } else { 0 });
            if outside {
                edges[usize::from(i >= top)].extend(tokens.take(size.width()));
            } else {
                edges[Side::Left as usize].extend(tokens.by_ref().take(left));
                cells.extend(tokens.by_ref().take(size.width()));
                edges[Side::Right as usize].extend(tokens);
            }
        }
        Ok(Framed { cells: Grid::new(size, cells), edges })
    }
}

/// The entries of a row: between delimiters, between spaces, or one a character.
fn entries(text: &str, delimiter: Option<char>, wanted: Option<usize>) -> Vec<&str> {
    if let Some(delimiter) = delimiter {
        return text.split(delimiter).collect();
    }
    let words: Vec<_> = text.split_whitespace().collect();
    if wanted.map_or(words.len() > 1, |wanted| words.len() == wanted) {
        return words;
    }
    let whole = |word: &str| words.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit());
    let split = |word| -> Vec<&str> {
        if whole(word) { vec![word] } else { str::split_inclusive(word, |_| true).collect() }
    };
    words.iter().copied().flat_map(split).collect()
}
