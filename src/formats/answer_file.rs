//! Finds a reader's grid in a text of its own.

use hapax_kit::codec::Sheet;
use serde_json::value::RawValue;

use super::answer::{Answer, Sent};
use super::form::Form;
use super::reader::Reader;
use super::typed::ANSWER_LABELS;
use super::{guess, json};
use crate::{Error, Puzzle, Result};

impl Puzzle {
    /// Reads a reader's grid: typed or pasted, as a JSON list of rows, or as the `answer` or `solution`
    /// of a puzzle. A `?` is an open cell, and several digits in one cell are pencil marks.
    ///
    /// ```
    /// let record: hapax::Record = "3://///////2//".parse()?;
    /// let answer = record.puzzle().read_answer("1 23 23\n? ? ?\n? ? ?")?;
    /// assert_eq!(answer.candidates()?.values()[..4], ["1", "23", "23", ""]);
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn read_answer(&self, text: &str) -> Result<Answer> {
        let start = text.trim_start();
        let line = 1 + text[..text.len() - start.len()].matches('\n').count();
        let read = |sent: Sent, line| sent.read(self).map_err(|error| error.at_line(line));
        let inside = start.strip_prefix('[').unwrap_or_default().trim_start();
        if inside.starts_with(['"', '[']) {
            let rows = json::value(start, line)?.to_string();
            return read(Sent::Listed("answer", RawValue::from_string(rows).expect("JSON")), line);
        }
        if !start.is_empty() && !start.trim_end().contains(['\n', '{', '/']) {
            // One line holds a grid of one row, or all the rows of a larger one, as for Sudoku.
            let (cells, size) = (Vec::from_iter(start.trim_end().chars()), self.size());
            let rows = match cells.len() == size.area() && size.height() > 1 {
                true => {
                    cells.chunks(size.width()).map(|row| (line, String::from_iter(row))).collect()
                }
                false => vec![(line, text.trim_matches('\n').to_owned())],
            };
            let sheet = Sheet { line, rows, cutter: Some(guess::table::cut), ..Sheet::default() };
            return read(Sent::Typed(sheet.into()), line);
        }
        let mut entries = Reader::of_text("", text).assuming(self.kind());
        let entry = entries.next().ok_or_else(|| Error::input("there is no answer"))?;
        if let Some(second) = entries.next() {
            return Err(Error::input("there is more than one grid").at_line(second.line));
        }
        let sent = match &entry.form {
            Form::Text(typed) => {
                let labelled = ANSWER_LABELS.iter().find_map(|label| typed.sheet.section(label));
                Ok(Sent::Typed(labelled.unwrap_or(&typed.sheet).clone().into()))
            }
            Form::Json(text) => {
                let record = entry.object(text)?;
                let sent = ANSWER_LABELS.into_iter().find_map(|key| Sent::under(key, &record));
                sent.ok_or_else(|| Error::input("the record has no `answer`"))
            }
            Form::Address(..) | Form::Foreign(_) => {
                Err(Error::input("this is a puzzle, not an answer"))
            }
            Form::Broken(error) if error.line().is_some() => Err(error.clone()),
            Form::Broken(_) => Err(Error::input(format!("there is no grid of {}", self.size()))),
        };
        read(sent.map_err(|error| error.at_line(entry.line))?, entry.line)
    }
}
