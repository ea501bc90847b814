//! Which new puzzles a book can use: none that it has or must avoid, and if possible no answer twice.

use std::collections::{HashMap, HashSet};

use hapax_kit::{Solution, Symmetry};

use crate::{Id, Kind, Record};

#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// The book's own puzzles, and those that it must avoid.
    pub ids: HashSet<Id>,
    /// How many of its puzzles have each answer.
    answers: HashMap<AnswerKey, usize>,
}

impl Choice {
    pub fn avoiding(ids: HashSet<Id>) -> Self {
        Self { ids, ..Self::default() }
    }

    /// How many of the book's puzzles have this one's answer, or `None` if it cannot be used at all.
    pub fn repeats(&self, record: &Record) -> Option<usize> {
        let count = || self.answers.get(&AnswerKey::of(record)).copied().unwrap_or(0);
        (!self.ids.contains(&record.id())).then(count)
    }

    /// Counts a puzzle as the book's, and says whether its answer is new.
    pub fn take(&mut self, record: &Record) -> bool {
        self.ids.insert(record.id());
        let count = self.answers.entry(AnswerKey::of(record)).or_default();
        *count += 1;
        *count == 1
    }
}

/// The same for answers that are turned or mirrored forms of each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct AnswerKey(&'static str, Option<(usize, String)>);

impl AnswerKey {
    fn of(record: &Record) -> Self {
        let forms = |answer: &Solution| {
            Symmetry::ALL.iter().map(|&symmetry| spelt(&answer.turned(symmetry))).min()
        };
        Self(Kind::name(record.puzzle().kind()), record.solution().and_then(forms))
    }
}

/// A board's width and its cells. Bars and bends change their look as they turn, so they are named by
/// the order in which they first appear.
fn spelt(answer: &Solution) -> (usize, String) {
    let mut strokes = Vec::new();
    let name = |&symbol: &char| {
        if symbol.is_alphanumeric() || "#.=".contains(symbol) {
            return symbol;
        }
        strokes.extend((!strokes.contains(&symbol)).then_some(symbol));
        char::from(strokes.iter().take_while(|&&other| other != symbol).count() as u8)
    };
    (answer.size().width(), answer.values().iter().map(name).collect())
}
