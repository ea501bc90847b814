//! Asking whether the bank knows a puzzle, from any thread and without changing anything.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use hapax_kit::Symmetry;
use rusqlite::OptionalExtension;

use super::store::{Bank, Key, Sql};
use super::{issue, row};
use crate::{Record, Result};

/// A bank that is only asked.
pub(crate) struct Lookup(Mutex<Bank>);

impl Lookup {
    /// Opens a bank that must exist.
    pub fn open(path: &Path) -> Result<Self> {
        Bank::view(path).map(|bank| Self(Mutex::new(bank)))
    }

    /// What has become of a puzzle, and how it lies against the bank's copy: `printed in 2025-03,
    /// mirrored`, `in stock`, `retired, turned`. Gives `None` for one that the bank has never seen.
    pub fn describe(&self, record: &Record) -> Result<Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).read(|db| {
            let mut select =
                db.prepare_cached("SELECT state, record FROM puzzles WHERE id = ?").sql()?;
            let found =
                select.query_row([Key(record.id())], |row| <(String, String)>::try_from(row));
            let Some((state, json)) = found.optional().sql()? else { return Ok(None) };
            let fate = match &issue::having(db, record.id())?[..] {
                [] if state == "retired" => state,
                [] => "in stock".to_owned(),
                issues => format!("printed in {}", issues.join(" and ")),
            };
            Ok(Some(match row::parse(&json)?.puzzle().symmetry_to(record.puzzle()) {
                None | Some(Symmetry::NONE) => fate,
                Some(symmetry) => format!("{fate}, {}", symmetry.name()),
            }))
        })
    }
}
