//! Where `check` and `explain --hint` find a reader's grid: with its puzzle, or in a second file.

use super::inputs::InputArgs;
use crate::formats::file;
use crate::{Answer, Error, Record, Result};

/// The name and text of the second file, if there is one.
pub struct Answers(Option<(String, String)>);

impl Answers {
    /// Takes the reader's file off the inputs, and leaves the puzzle's.
    pub fn split_off(input: &mut InputArgs) -> Result<Self> {
        match &input.files[..] {
            [_] => Ok(Self(None)),
            [_, grid] => {
                let answer = (file::name(grid), file::read_text(grid)?);
                input.files.pop();
                Ok(Self(Some(answer)))
            }
            _ => Err(Error::input(
                "name one file of puzzles with their answers, or a puzzle and an answer",
            )),
        }
    }

    /// The reader's grid for this puzzle, if there is one.
    pub fn of(&self, record: &Record) -> Result<Option<Answer>> {
        let Some((name, text)) = &self.0 else { return record.answer().transpose() };
        record.puzzle().read_answer(text).map(Some).map_err(|error| error.in_file(name))
    }
}
