//! Gathers the lines of the text form into one block for each puzzle.

use crate::codec::{Sheet, Token};
use crate::grid::Size;
use crate::{Kind, Result};

/// The lines under one heading.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub kind: Kind,
    pub sheet: Sheet,
    /// Every `key: value` line that is not the genre's, as typed.
    pub fields: Vec<(usize, String, String)>,
    /// The rows under `solution:` or `answer:`.
    pub answer: Option<Sheet>,
}

/// Reads a line such as `kurotto 10x10`.
pub(super) fn heading(line: &str, number: usize) -> Option<Result<Block>> {
    let token = Token::unplaced(&line.replace(['\t', ',', ';', ':', '"'], " "));
    let text = token.text();
    let (name, size) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    let kind = Kind::find(name)?;
    let size = Some(size).filter(|size| !size.is_empty()).map(str::parse::<Size>).transpose();
    let sheet = |size| Sheet { line: number, size, ..Sheet::default() };
    Some(size.map(|size| Block { kind, sheet: sheet(size), fields: Vec::new(), answer: None }))
}

impl Block {
    /// Takes one more line.
    pub fn feed(&mut self, line: &str, number: usize) {
        let is_key =
            |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || c == ' ');
        match line.split_once(':').filter(|(key, _)| is_key(key.trim())) {
            Some((key, value)) => match key.trim().to_lowercase() {
                key if key == "solution" || key == "answer" => {
                    self.answer = Some(Sheet { line: number, ..Sheet::default() });
                }
                key if self.kind.fields().contains(&key.as_str()) => {
                    self.sheet.fields.push((key, Token::new(value, number, None)));
                }
                key => self.fields.push((number, key, value.trim().to_owned())),
            },
            None if line.trim().is_empty() => {}
            None => {
                self.answer.as_mut().unwrap_or(&mut self.sheet).rows.push((number, line.to_owned()))
            }
        }
    }
}
