//! The gate through which a puzzle from a file comes to be printed.

use crate::formats::Entry;
use crate::{Record, Request, Result};

/// Reads an entry and proves it.
pub(crate) fn proved(entry: &Entry, budget: u64) -> Result<Record> {
    prove(entry.record()?, budget).map_err(|error| entry.place(error))
}

/// Proves a record unique and grades it: by the rule set that it was made with, if it carries one.
pub(super) fn prove(mut record: Record, budget: u64) -> Result<Record> {
    let own = Request::like(&record).ok().and_then(|request| request.order.rules);
    record.prove(own.as_ref().unwrap_or(record.puzzle().kind().rules()), budget)?;
    Ok(record)
}
