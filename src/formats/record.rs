//! A puzzle with what is known of it: the unit that every command reads and writes.

use std::sync::Arc;

use hapax_kit::engine::{Count, Grade, Id, Limits, Made, RuleSet, Verdict};
use hapax_kit::{Object, Solution};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::answer::{Answer, Sent};
use super::keys;
use crate::{Error, ErrorKind, Puzzle, Result};

/// A puzzle, the fields that came with it, and whatever has been worked out since it was read.
///
/// Reading keeps the title, the author and unknown fields, and drops any solution or tier: those are
/// only ever set by working them out.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) id: Id,
    /// The `puzzle` object as it was read, where hapax would spell it otherwise.
    pub(super) spelling: Option<Box<RawValue>>,
    pub(super) fields: Object,
    /// A reader's grid that came with the puzzle.
    pub(super) answer: Option<Sent>,
    /// The solution that came with it, which is never believed.
    pub(super) supplied: Option<Sent>,
    /// The tier that came with it, which is never written back.
    pub(super) stated_tier: Option<Box<str>>,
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
        Self {
            puzzle,
            id,
            spelling: None,
            fields: Object::new(),
            answer: None,
            supplied: None,
            stated_tier: None,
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

    /// The tier that the input claimed.
    pub(crate) fn stated_tier(&self) -> Option<&str> {
        self.stated_tier.as_deref()
    }

    /// Where a puzzle that was just made stands in its sequence.
    pub(crate) fn place(&self) -> Option<u64> {
        self.origin.as_ref().map(|origin| origin.place)
    }

    pub(crate) fn field(&self, key: &str) -> Option<&Value> {
        self.fields.get(key)
    }

    /// A field as JSON, with its keys in their order.
    pub(crate) fn raw_field(&self, key: &str) -> Option<&str> {
        self.fields.raw(key).map(RawValue::get)
    }

    /// A field such as `seed`, which stands in quotes if it is large.
    pub(crate) fn whole_number(&self, key: &str) -> Option<u64> {
        keys::whole_number(self.raw_field(key)?)
    }

    pub(crate) fn set_field(&mut self, key: &str, value: impl Serialize) {
        self.fields.set(key, value);
    }

    pub(crate) fn remove_field(&mut self, key: &str) {
        self.fields.remove(key);
    }

    /// The reader's `answer` that came with the puzzle, or else the `solution` that did.
    pub fn answer(&self) -> Option<Result<Answer>> {
        Some(self.answer.as_ref().or(self.supplied.as_ref())?.read(&self.puzzle))
    }

    /// The setter's own solution: a whole grid that came as the `solution`, right or wrong, or else as
    /// an `answer` that keeps the rules.
    pub fn supplied_solution(&self) -> Option<Solution> {
        let whole = |sent: &Option<Sent>| {
            let marks = sent.as_ref()?.read(&self.puzzle).ok()?.marks_with_blanks(&self.puzzle);
            let symbols = marks.values().iter().copied().collect::<Option<_>>()?;
            Some(Solution::new(marks.size(), symbols))
        };
        whole(&self.supplied)
            .or_else(|| whole(&self.answer).filter(|s| self.puzzle.check(s).is_ok()))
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
