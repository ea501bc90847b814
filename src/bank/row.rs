//! A record as the bank stores it, and back.

use crate::{Error, Grade, Id, Kind, Limits, Record, Request, Result, RuleSet, Score, Size};

/// The field that names the issue in which a puzzle was printed.
pub(super) const PRINTED: &str = "printed";
/// The field that is `true` for a puzzle that was rejected for good.
pub(super) const RETIRED: &str = "retired";

/// A proved record, written out on a worker thread so that the one that stores it has least to do.
pub(super) struct Row {
    pub id: Id,
    pub kind: Kind,
    pub size: Size,
    pub variant: String,
    pub tier: &'static str,
    pub score: Option<Score>,
    pub json: String,
}

impl Row {
    pub fn of(mut record: Record) -> Self {
        // The bank's own tables say what has become of a puzzle.
        record.remove_field(PRINTED);
        record.remove_field(RETIRED);
        let (puzzle, grade) = (record.puzzle(), record.grade());
        Self {
            id: record.id(),
            kind: puzzle.kind(),
            size: puzzle.size(),
            variant: puzzle.0.variant().to_string(),
            tier: grade.map_or("unrated", Grade::label),
            score: grade.and_then(Grade::score),
            json: record.to_json(),
        }
    }
}

/// Reads a stored record, without its solution and grade.
pub(super) fn parse(json: &str) -> Result<Record> {
    json.parse().map_err(damaged)
}

/// Reads a stored record and proves it afresh, under the rules that it was made by.
pub(crate) fn revive(json: &str) -> Result<Record> {
    let record = parse(json)?;
    let own = Request::like(&record).ok().and_then(|request| request.order.rules);
    let rules = own.as_ref().unwrap_or(record.puzzle().kind().rules());
    proved(record, rules)
}

/// A stored record with its solution and its grade under `rules`.
pub(super) fn proved(mut record: Record, rules: &RuleSet) -> Result<Record> {
    let id = record.id();
    record.prove(rules, Limits::BUDGET).map_err(|error| error.within(id))?;
    Ok(record)
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("the bank holds a record that cannot be read ({cause})"))
}
