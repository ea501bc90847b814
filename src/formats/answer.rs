//! A reader's answer or partly filled grid, read against its puzzle.

use hapax_kit::codec::{Json, Sheet, Token, plain};
use hapax_kit::{Grid, Marks, Side};
use serde_json::Value;

use super::entry::Form;
use super::{Reader, Record, json_parse};
use crate::{Error, Puzzle, Result};

/// An answer as it was sent. Only its puzzle can tell what its characters mean.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    Typed(Sheet),
    /// A JSON list of rows, and the key that it stood under.
    Listed(&'static str, Value),
}

/// Reads the marks in a text: a grid, a JSON list of rows, or a puzzle with its `answer` or `solution`.
/// A `?` or an empty cell is unknown.
pub(crate) fn read_marks(text: &str, puzzle: &Puzzle) -> Result<Marks> {
    let start = text.trim_start();
    let line = 1 + text[..text.len() - start.len()].matches('\n').count();
    if start.starts_with('[') && !start.contains('{') {
        let rows = json_parse::parse(start, line)?;
        return Answer::Listed("answer", rows).marks(puzzle).map_err(|error| error.at_line(line));
    }
    if puzzle.size().height() == 1 && !start.trim_end().contains(['\n', '{']) {
        let rows = vec![(line, text.trim_matches('\n').to_owned())];
        return Answer::Typed(Sheet { line, rows, ..Sheet::default() }).marks(puzzle);
    }
    let mut entries = Reader::of_text("", text).assuming(puzzle.kind());
    let entry = entries.next().ok_or_else(|| Error::input("there is no answer"))?;
    if let Some(second) = entries.next() {
        return Err(Error::input("there is more than one grid").at_line(second.line));
    }
    let read = || match entry.form {
        Form::Text(block) => Answer::Typed(block.answer.unwrap_or(block.sheet)).marks(puzzle),
        Form::Json(text) => {
            let record = json_parse::parse(&text, entry.line)?;
            let key = ["answer", "solution"].into_iter().find(|&key| !record[key].is_null());
            let key = key.ok_or_else(|| Error::input("the record has no `answer`"))?;
            Answer::Listed(key, record[key].clone()).marks(puzzle)
        }
        Form::Address(..) => Err(Error::input("an address holds no answer")),
        Form::Broken(_) => Err(Error::input(format!("there is no grid of {}", puzzle.size()))),
    };
    read().map_err(|error| error.at_line(entry.line))
}

impl Record {
    /// The `answer` or else the `solution` that came with the puzzle, if one did.
    pub(crate) fn claimed_marks(&self) -> Option<Result<Marks>> {
        Some(self.claimed.as_ref()?.marks(&self.puzzle))
    }
}

impl Answer {
    fn marks(&self, puzzle: &Puzzle) -> Result<Marks> {
        let (size, mut symbols) = (puzzle.size(), puzzle.0.symbols());
        // A solution also shows what no solver writes, such as rocks.
        for &given in puzzle.0.givens().values().iter().flatten() {
            if !symbols.contains(&given) {
                symbols.push(given);
            }
        }
        let mark = |token: &Token| mark(token, puzzle, &symbols);
        match self {
            Self::Typed(sheet) => {
                let sheet = Sheet { size: Some(size), ..sheet.clone() };
                // The reader may have filled in a copy of the puzzle, with the clues round it.
                let frames =
                    [&[Side::Bottom, Side::Right][..], &[Side::Top, Side::Left], &Side::ALL];
                let with_clues = || {
                    frames.iter().find_map(|sides| {
                        let framed = sheet.framed(sides).ok()?;
                        sides.iter().all(|&side| framed.clues(side).is_ok()).then_some(framed)
                    })
                };
                sheet.framed(&[]).or_else(|error| with_clues().ok_or(error))?.read(mark)
            }
            Self::Listed(key, rows) => {
                let row = |row: Json| {
                    let entries = listed_row(row, size.width())?;
                    let token = |(at, text): (usize, &String)| Token::new(text, 0, Some(at));
                    entries.iter().enumerate().map(|entry| mark(&token(entry))).collect()
                };
                let rows: Vec<Vec<_>> =
                    Json(rows).list(size.height(), row).map_err(|e| e.within(key))?;
                Ok(Grid::new(size, rows.concat()))
            }
        }
    }
}

/// The entries of a row that is a string, or a list of strings, numbers and nulls.
fn listed_row(row: Json, width: usize) -> Result<Vec<String>> {
    if row.0.is_array() {
        return row.list(width, |cell| match cell.0 {
            Value::Null => Ok(String::new()),
            Value::Number(number) => Ok(number.to_string()),
            _ => cell.text().map(str::to_owned),
        });
    }
    let text = plain(row.text()?);
    let words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
    match text.chars().count() {
        found if found == width => Ok(text.chars().map(String::from).collect()),
        _ if words.len() == width => Ok(words),
        found => Err(Error::input(format!("the row has {found} cells, not {width}"))),
    }
}

fn mark(token: &Token, puzzle: &Puzzle, symbols: &[char]) -> Result<Option<char>> {
    if matches!(token.text(), "" | "?") {
        return Ok(None);
    }
    // A height of 10 is written `a` in a solution.
    let digit = || char::from_digit(token.number().ok()?.into(), 36);
    let typed = token.text().parse().ok().or_else(digit);
    let spellings = typed.into_iter().flat_map(|typed| [typed, puzzle.kind().respell(typed)]);
    match spellings.into_iter().find(|symbol| symbols.contains(symbol)) {
        Some(symbol) => Ok(Some(symbol)),
        None if token.is_blank() => Ok(None),
        None => Err(token.error(format!(
            "unknown mark `{:.20}`; use {}, or ? for an open cell",
            token.text(),
            String::from_iter(symbols)
        ))),
    }
}
