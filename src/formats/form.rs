//! One puzzle's share of a file, found but not yet read, and the job of finding it.

use hapax_kit::Credited;

use super::lines::Piece;
use super::typed::Typed;
use crate::{Error, Puzzle};

/// Room for the largest puzzle with all its steps.
pub(super) const LARGEST_RECORD: usize = 16 << 20;
/// The most text that may stand under one heading, or in a file that is read whole.
pub(super) const LARGEST_TEXT: usize = 4 << 20;

#[derive(Clone, Debug)]
pub(super) enum Form {
    Json(String),
    /// Its query, and a title that stood above it.
    Address(String, Option<String>),
    Text(Box<Typed>),
    /// A game id or another program's file, which its genre had to read to know it.
    Foreign(Credited<Puzzle>),
    Broken(Error),
}

impl Form {
    pub fn broken(cause: impl Into<String>) -> Self {
        Self::Broken(Error::input(cause))
    }
}

/// Cuts a stream of lines into forms.
pub(super) trait Splitter: Send {
    fn feed(&mut self, piece: Piece);

    /// Ends the file, which has this many lines.
    fn finish(&mut self, lines: usize);

    /// The next form that is complete, with its line.
    fn pop(&mut self) -> Option<(usize, Form)>;
}
