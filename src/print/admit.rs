//! The gate through which a puzzle from outside comes to be printed.

use crate::formats::Entry;
use crate::{Record, Request, Result, RuleSet};

/// Reads an entry and proves it.
pub(crate) fn proved(entry: &Entry, budget: u64) -> Result<Record> {
    prove(entry.record()?, budget).map_err(|error| entry.place(error))
}

/// Proves a record unique and grades it, unless that has been done.
pub(super) fn prove(mut record: Record, budget: u64) -> Result<Record> {
    if record.grade().is_none() {
        record.prove(&rules_of(&record), budget)?;
    }
    Ok(record)
}

/// The rule set that a puzzle was made with, if it carries one, or else its genre's.
pub(super) fn rules_of(record: &Record) -> RuleSet {
    let own = Request::like(record).ok().and_then(|request| request.order.rules);
    own.unwrap_or_else(|| record.puzzle().kind().rules().clone())
}
