//! A puzzle with what is known of it: the unit that every command reads and writes.

use std::str::FromStr;
use std::sync::Arc;

use hapax_kit::Solution;
use hapax_kit::engine::{Count, Grade, Id, Limits, Made, RuleSet, Verdict};
use serde_json::{Map, Value};

use super::Reader;
use super::answer::Answer;
use crate::{Error, ErrorKind, Puzzle, Result};

/// A puzzle, the fields that came with it, and whatever has been worked out since it was read.
///
/// Reading keeps the title, the author and unknown fields, and drops any solution or tier: those are
/// only ever set by working them out.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) id: Id,
    /// The `puzzle` object as it was read, to be written back unchanged.
    pub(super) spelling: Option<Value>,
    pub(super) fields: Map<String, Value>,
    /// The rows that the input claims as its answer, for checking.
    pub(super) claimed: Option<Answer>,
    pub(super) count: Option<Count>,
    pub(super) grade: Option<Grade>,
    pub(super) origin: Option<Origin>,
}

/// Where a generated puzzle stands in which sequence.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub seed: u64,
    pub place: u64,
    /// The options, as a JSON object.
    pub order: Arc<str>,
}

impl Record {
    /// A record of just a puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_id(puzzle.id(), puzzle)
    }

    fn with_id(id: Id, puzzle: Puzzle) -> Self {
        let fields = Map::new();
        Self {
            puzzle,
            id,
            spelling: None,
            fields,
            claimed: None,
            count: None,
            grade: None,
            origin: None,
        }
    }

    pub(crate) fn made(
        made: Made<hapax_kit::erased::Erased>,
        seed: u64,
        place: u64,
        order: Arc<str>,
    ) -> Self {
        let (count, grade) = (Some(Count::unique(made.solution)), Some(made.grade));
        let origin = Some(Origin { seed, place, order });
        Self { count, grade, origin, ..Self::with_id(made.id, Puzzle(made.puzzle)) }
    }

    /// Reads every puzzle in a text: records, puzz.link addresses, Towers ids or the text form.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Self>> + use<> {
        Reader::of_text("text", text).map(|entry| entry.record())
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's id.
    pub fn id(&self) -> Id {
        self.id
    }

    /// The count of solutions, once it is made.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// A solution, once one is found.
    pub fn solution(&self) -> Option<&Solution> {
        self.count.as_ref()?.pictures.first()
    }

    /// The grade, once the puzzle is proved unique and graded.
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    /// A field that is carried along, such as `title` or `author`, if it is text.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.field(key)?.as_str()
    }

    pub(crate) fn field(&self, key: &str) -> Option<&Value> {
        self.fields.get(key)
    }

    pub(crate) fn set_field(&mut self, key: &str, value: impl Into<Value>) {
        self.fields.insert(key.to_owned(), value.into());
    }

    pub(crate) fn remove_field(&mut self, key: &str) {
        self.fields.shift_remove(key);
    }

    /// Counts the solutions, and forgets any grade.
    pub fn solve(&mut self, limits: Limits) -> Verdict {
        self.grade = None;
        self.count.insert(self.puzzle.count(limits)).verdict()
    }

    /// Proves the puzzle unique and grades it. A puzzle that is not proved unique is an error of kind
    /// [`ErrorKind::Unproved`], and keeps its count.
    pub fn prove(&mut self, rules: &RuleSet, budget: u64) -> Result<&Grade> {
        rules.require(self.puzzle.kind().name())?;
        let cause = match self.solve(Limits::default().with_budget(budget)) {
            Verdict::Unique => return Ok(self.grade.insert(self.puzzle.grade(rules)?)),
            Verdict::Several => "the puzzle has more than one solution".to_owned(),
            Verdict::Undecided => return Err(Error::gave_up()),
            Verdict::NoSolution => match self.puzzle.0.obvious_clash() {
                Some(reason) => format!("the puzzle has no solution: {reason}"),
                None => "the puzzle has no solution".to_owned(),
            },
        };
        Err(Error::new(ErrorKind::Unproved, cause))
    }
}

/// Reads one puzzle, in any format.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut records = Self::read_all(text);
        let first = records.next().ok_or_else(|| Error::input("there is no puzzle"))??;
        match records.next() {
            None => Ok(first),
            Some(second) => {
                Err(second.err().unwrap_or(Error::input("there is more than one puzzle")))
            }
        }
    }
}
