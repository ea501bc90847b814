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
        spots.into_iter().for_each(|spot| self.add_clue(spot.into()));
        self
    }

    /// Adds the cells that the reader should look at.
    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().for_each(|cell| self.add_cell(cell));
        self
    }

    // These two are apart, and not inlined, because their callers are compiled for each of hundreds of reasons.
    #[inline(never)]
    fn add_clue(&mut self, spot: Spot) {
        self.clues.push(spot);
    }

    #[inline(never)]
    fn add_cell(&mut self, cell: Cell) {
        self.cells.push(cell);
    }

    /// Joins things for a sentence: "R1C1, R1C2 and R1C4". More than six are cut short, as
    /// "R1C1, R1C2, R1C3, R1C4 and 5 more".
    pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
        Words::of(items).joined()
    }

    /// Says something of one or several things: "R1C1 is water", "R1C1 and R1C2 are water".
    pub fn are(items: impl IntoIterator<Item = impl ToString>, what: &str) -> String {
        Words::of(items).are(what)
    }

    /// Counts things for a sentence: "1 segment", "3 segments".
    pub fn count(number: impl Into<usize>, noun: &str) -> String {
        counted(number.into(), noun)
    }
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The names of some things.
struct Words(Vec<String>);

impl Words {
    fn of(items: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut words = Self(Vec::new());
        items.into_iter().for_each(|item| words.add(&item));
        words
    }

    #[inline(never)]
    fn add(&mut self, item: &dyn ToString) {
        self.0.push(item.to_string());
    }

    fn joined(self) -> String {
        match &self.0[..] {
            few @ ([] | [_]) => few.concat(),
            many if many.len() > 6 => {
                format!("{} and {} more", many[..4].join(", "), many.len() - 4)
            }
            [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
        }
    }

    fn are(self, what: &str) -> String {
        let verb = if self.0.len() == 1 { "is" } else { "are" };
        format!("{} {verb} {what}", self.joined())
    }
}
