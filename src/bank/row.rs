//! A record as the bank stores it, and back. A digest beside each one shows any damage.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::sql::Key;
use crate::{Error, Grade, Kind, Limits, Record, Request, Result, RuleSet, Score, Size};

/// The field that names the issue in which a puzzle was printed.
pub(super) const PRINTED: &str = "printed";
/// The field with the tier and score that a puzzle had in its issue, where today's differ.
pub(super) const PRINTED_AS: &str = "printed_as";
/// The field that is `true` for a puzzle that was rejected for good.
pub(super) const RETIRED: &str = "retired";

/// A stored puzzle was proved once, perhaps under a larger budget than the default.
const BUDGET: u64 = Limits::BUDGET.saturating_mul(100);

/// A proved record, written out on a worker thread so that the one that stores it has least to do.
pub(super) struct Row {
    pub key: Key,
    pub kind: Kind,
    pub size: Size,
    pub variant: String,
    pub tier: &'static str,
    /// In tenths.
    pub score: Option<u16>,
    pub json: String,
    pub digest: i64,
}

impl Row {
    pub fn of(mut record: Record) -> Self {
        // The bank's own tables say what has become of a puzzle.
        [PRINTED, PRINTED_AS, RETIRED].into_iter().for_each(|field| record.remove_field(field));
        let (puzzle, grade) = (record.puzzle(), record.grade());
        let (key, json) = (Key(record.id()), record.to_json());
        Self {
            key,
            kind: puzzle.kind(),
            size: puzzle.size(),
            variant: puzzle.0.variant().to_string(),
            tier: grade.map_or("unrated", Grade::label),
            score: grade.and_then(Grade::score).map(|Score(tenths)| tenths),
            digest: digest(key, json.as_bytes()),
            json,
        }
    }
}

fn digest(key: Key, json: &[u8]) -> i64 {
    xxh3_64_with_seed(json, key.0.0 as u64) as i64
}

/// A record as it was found: the columns `id`, `record` as a blob, and `digest`.
pub(super) struct Stored(pub Key, pub Vec<u8>, pub Option<i64>);

impl Stored {
    /// Its JSON, if that is just what was stored.
    pub fn json(&self) -> Result<&str> {
        let Self(key, json, stored) = self;
        let json = Some(json).filter(|json| *stored == Some(digest(*key, json)));
        json.and_then(|json| str::from_utf8(json).ok()).ok_or_else(|| self.damaged())
    }

    /// The record, without its solution and grade.
    pub fn record(&self) -> Result<Record> {
        self.json()?;
        self.record_by_id()
    }

    /// The same, for a row that may have no digest yet. The id still vouches for the puzzle.
    pub fn record_by_id(&self) -> Result<Record> {
        let record = str::from_utf8(&self.1).ok().and_then(|json| json.parse::<Record>().ok());
        record.filter(|record| Key(record.id()) == self.0).ok_or_else(|| self.damaged())
    }

    fn damaged(&self) -> Error {
        let Key(id) = self.0;
        Error::input(format!(
            "the record of puzzle {id} is damaged; importing a sound copy mends it"
        ))
    }
}

/// A stored record with its solution, and its grade under `rules` or else the genre's default set.
pub(super) fn proved(mut record: Record, rules: Option<&RuleSet>) -> Result<Record> {
    let (id, rules) = (record.id(), rules.unwrap_or(record.puzzle().kind().rules()));
    record.prove(rules, BUDGET).map_err(|error| error.within(id))?;
    Ok(record)
}

/// The same, under the rules that it was made by.
pub(super) fn proved_as_made(record: Record) -> Result<Record> {
    let own = Request::like(&record).ok().and_then(|request| request.order.rules);
    proved(record, own.as_ref())
}
