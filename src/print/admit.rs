//! The gate through which a puzzle from a file comes to be printed.

use crate::formats::Entry;
use crate::{Record, Request, Result};

/// Reads an entry, proves it unique and grades it: by the rule set that it was made with, if it carries one.
pub(crate) fn proved(entry: &Entry, budget: u64) -> Result<Record> {
    let mut record = entry.record()?;
    let own = Request::like(&record).ok().and_then(|request| request.order.rules);
    let rules = own.as_ref().unwrap_or(record.puzzle().kind().rules());
    record.prove(rules, budget).map_err(|error| entry.place(error))?;
    Ok(record)
}
