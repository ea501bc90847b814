//! Where `check` and `explain --hint` find a reader's grid: with its puzzle, or in a second file.

use hapax_kit::Marks;

use super::inputs::InputArgs;
use crate::formats::{file, read_marks};
use crate::{Error, Record, Result};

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

    /// The reader's marks for this puzzle, with its givens filled in, if there are any.
    pub fn marks(&self, record: &Record) -> Result<Option<Marks>> {
        let marks = match &self.0 {
            Some((name, text)) => {
                Some(read_marks(text, record.puzzle()).map_err(|e| e.in_file(name)))
            }
            None => record.claimed_marks(),
        };
        let givens = record.puzzle().0.givens();
        let filled =
            |marks: Marks| Marks::from_fn(marks.size(), |cell| marks[cell].or(givens[cell]));
        Ok(marks.transpose()?.map(filled))
    }
}
