//! Asking whether the bank knows a puzzle, from any thread and without changing anything.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use hapax_kit::Symmetry;

use super::issue;
use super::row::Stored;
use super::sql::Key;
use super::store::Bank;
use crate::{Record, Result};

/// A bank that is only asked about single puzzles. That needs no grades, and so no upgrade.
pub struct Lookup(Mutex<Bank>);

impl Lookup {
    /// Opens a bank that must exist.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Bank::view(path).map(|bank| Self(Mutex::new(bank)))
    }

    /// What has become of a puzzle, and how it lies against the bank's copy: `printed in 2025-03,
    /// mirrored`, `in stock`, `retired, turned`. Gives `None` for one that the bank has never seen.
    pub fn describe(&self, record: &Record) -> Result<Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).read(|db| {
            let (sql, key) =
                ("SELECT state, CAST(record AS BLOB) FROM puzzles WHERE id = ?", Key(record.id()));
            let Some((state, json)) = db.first::<(String, _)>(sql, [key])? else { return Ok(None) };
            let fate = match &issue::having(db, key)?[..] {
                [] if state == "retired" => state,
                [] => "in stock".to_owned(),
                issues => format!("printed in {}", issues.join(" and ")),
            };
            let stored = Stored(key, json, None).record_by_id()?;
            Ok(Some(match stored.puzzle().symmetry_to(record.puzzle()) {
                None | Some(Symmetry::NONE) => fate,
                Some(symmetry) => format!("{fate}, {}", symmetry.name()),
            }))
        })
    }
}
