//! The solution of a board of any size, as another solver wrote it.

use hapax_kit::{Error, Object, Result};
use serde_json::Value;

use crate::board::{Board, Clues, Table};

/// The entries of a finished board.
#[derive(Clone, Debug)]
pub struct Solved(Table<String>);

impl Solved {
    /// From rows with a character for each cell, or with spaces between their entries.
    pub fn from_rows(rows: &[String]) -> Self {
        let entries = |row: &String| match row.trim() {
            row if row.contains(char::is_whitespace) => {
                row.split_whitespace().map(String::from).collect()
            }
            row => row.chars().map(String::from).collect(),
        };
        Self(rows.iter().map(entries).collect())
    }

    /// Reads the `solution` of a record or of the text form. A record's row may be a list of heights.
    pub fn parse(text: &str) -> Result<Self> {
        let rows: Vec<String> = if text.trim_start().starts_with('{') {
            let record = Object::parse(text).map_err(|error| Error::input(error.to_string()))?;
            let row = |row: &Value| match row {
                Value::String(row) => row.clone(),
                other => other.to_string().replace(['[', ']', ',', '"'], " "),
            };
            let rows = record.get("solution").and_then(Value::as_array);
            rows.into_iter().flatten().map(row).collect()
        } else {
            let after = text.lines().skip_while(|line| line.trim() != "solution:").skip(1);
            let rows = after.take_while(|line| !line.trim().is_empty() && !line.contains(':'));
            rows.map(String::from).collect()
        };
        if rows.is_empty() {
            return Err(Error::input("there is no `solution` here to decode"));
        }
        Ok(Self::from_rows(&rows))
    }

    /// Of Skyscrapers, the first row alone will do.
    pub(crate) fn require_size_of(&self, board: &Board) -> Result<()> {
        let (width, height) = board.size();
        let is_line = self.0.len() == 1 && matches!(board.clues, Clues::Skyscrapers(_));
        if (is_line || self.0.len() == height) && self.0.iter().all(|row| row.len() == width) {
            return Ok(());
        }
        Err(Error::input(format!("the solution must have {height} rows of {width} cells")))
    }

    pub(crate) fn entry(&self, (row, column): (usize, usize)) -> &str {
        &self.0[row][column]
    }

    /// A height in the first row: one digit of base 36, or a longer decimal number.
    pub(crate) fn height(&self, column: usize) -> Option<usize> {
        let entry = self.entry((0, column));
        usize::from_str_radix(entry, if entry.len() == 1 { 36 } else { 10 }).ok()
    }
}
