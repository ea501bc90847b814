//! The reason that a rule gives, and the small pieces of grammar that reasons share.

use crate::grid::{Cell, Spot};

/// The reason for a conclusion, in words and in places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Why {
    pub(crate) text: String,
    pub(crate) clues: Vec<Spot>,
    pub(crate) cells: Vec<Cell>,
}

impl Why {
    /// A sentence that a reader can follow with the grid in hand, conclusion included.
    /// The engine adds the capital and the full stop.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds to the sentence.
    pub fn then(mut self, text: impl AsRef<str>) -> Self {
        self.text += text.as_ref();
        self
    }

    /// Adds a clue on which it rests.
    pub fn clue(self, spot: impl Into<Spot>) -> Self {
        self.clues([spot])
    }

    /// Adds clues on which it rests.
    pub fn clues<S: Into<Spot>>(mut self, spots: impl IntoIterator<Item = S>) -> Self {
        self.clues.extend(spots.into_iter().map(Into::into));
        self
    }

    /// Adds the cells that the reader should look at.
    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Joins things for a sentence: "R1C1, R1C2 and R1C4". More than six are cut short, as
    /// "R1C1, R1C2, R1C3, R1C4 and 5 more".
    pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
        join(&Vec::from_iter(items.into_iter().map(|item| item.to_string())))
    }

    /// Says something of one or several things: "R1C1 is water", "R1C1 and R1C2 are water".
    pub fn are(items: impl IntoIterator<Item = impl ToString>, what: &str) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        format!("{} {} {what}", join(&items), if items.len() == 1 { "is" } else { "are" })
    }

    /// Counts things for a sentence: "1 segment", "3 segments".
    pub fn count(number: impl Into<usize>, noun: &str) -> String {
        let number = number.into();
        format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
    }
}

fn join(items: &[String]) -> String {
    match items {
        [] | [_] => items.concat(),
        _ if items.len() > 6 => format!("{} and {} more", items[..4].join(", "), items.len() - 4),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}
