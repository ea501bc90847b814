//! Where `check` and `explain --hint` find a reader's grid: with its puzzle, or in a second file.

use std::path::Path;

use super::inputs::InputArgs;
use crate::formats::file;
use crate::{Answer, Error, Record, Result};

/// The name and text of the second file, if there is one.
pub struct Answers(Option<(String, String)>);

impl Answers {
    /// Takes the reader's file off the inputs, and leaves the puzzle's.
    pub fn split_off(input: &mut InputArgs) -> Result<Self> {
        let is_puzzle = |path: &Path| {
            path.is_file() && file::read_text(path).is_ok_and(|text| text.parse::<Record>().is_ok())
        };
        let is_bare_grid = |path: &Path| {
            let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 2;
            file::read_text(path)
                .is_ok_and(|text| text.contains('?') && !text.split(' ').any(is_word))
        };
        let grid = match &input.files[..] {
            [_] => return Ok(Self(None)),
            // `--hint GRID` may stand before the puzzle, as any option may.
            [first, last] if first.is_file() && is_puzzle(last) && is_bare_grid(first) => 0,
            [_, _] => 1,
            _ => {
                return Err(Error::input(
                    "name one file of puzzles with their answers, or a puzzle and an answer",
                ));
            }
        };
        let grid = input.files.remove(grid);
        Ok(Self(Some((file::name(&grid), file::read_text(&grid)?))))
    }

    /// The reader's grid for this puzzle, if there is one.
    pub fn of(&self, record: &Record) -> Result<Option<Answer>> {
        let Some((name, text)) = &self.0 else { return record.answer().transpose() };
        record.puzzle().read_answer(text).map(Some).map_err(|error| error.in_file(name))
    }
}
