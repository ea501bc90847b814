//! Finds a reader's grid in a text of its own.

use hapax_kit::codec::Sheet;
use serde_json::value::RawValue;

use super::answer::{Answer, Sent};
use super::entry::Form;
use super::reader::Reader;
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
        if self.size().height() == 1 && !start.trim_end().contains(['\n', '{']) {
            let rows = vec![(line, text.trim_matches('\n').to_owned())];
            let sheet = Sheet { line, rows, cutter: Some(guess::table::cut), ..Sheet::default() };
            return read(Sent::Typed(sheet.into()), line);
        }
        let mut entries = Reader::of_text("", text).assuming(self.kind());
        let entry = entries.next().ok_or_else(|| Error::input("there is no answer"))?;
        if let Some(second) = entries.next() {
            return Err(Error::input("there is more than one grid").at_line(second.line));
        }
        let sent = match entry.form {
            Form::Text(block) => Ok(Sent::Typed(block.answer.unwrap_or(block.sheet).into())),
            Form::Json(text) => {
                let record = json::object(&text, entry.line)?;
                let sent =
                    ["answer", "solution"].into_iter().find_map(|key| Sent::under(key, &record));
                sent.ok_or_else(|| Error::input("the record has no `answer`"))
            }
            Form::Address(..) => Err(Error::input("an address holds no answer")),
            Form::Broken(_) => Err(Error::input(format!("there is no grid of {}", self.size()))),
        };
        read(sent.map_err(|error| error.at_line(entry.line))?, entry.line)
    }
}
