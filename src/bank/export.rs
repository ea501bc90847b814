//! Giving out the bank's records. A damaged one is named, and never passed on.

use hapax_kit::Object;
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::filter::Filter;
use super::row::{self, PRINTED, RETIRED, Stored};
use super::sql::{Db, Key, damaged};
use super::store::Bank;
use crate::{Error, Record, Result};

/// How many records are read at a time: few, since writers wait meanwhile.
const PAGE: usize = 256;

impl Bank {
    /// Gives each record that passes the filter as one line of JSON, sorted by id. It says where the puzzle
    /// was first printed and whether it is retired, which [`Self::import`] reads back.
    ///
    /// Returns an error for each damaged record, which is left out.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let mut bank = hapax::bank::Bank::create(folder.path().join("stock.db"))?;
    /// # bank.fill(&"[[puzzles]]\ngenre = 'battleships'\nsize = 6\ncount = 2".parse()?)?;
    /// let (mut filter, mut lines) = (hapax::bank::Filter::default(), Vec::new());
    /// filter.tier = Some(hapax::Tier::Medium);
    /// let damaged = bank.export(&filter, |json| {
    ///     lines.push(json.to_owned());
    ///     Ok(())
    /// })?;
    /// assert_eq!((lines.len(), damaged.len()), (2, 0));
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn export(
        &mut self,
        filter: &Filter,
        mut deliver: impl FnMut(&str) -> Result<()>,
    ) -> Result<Vec<Error>> {
        self.upgrade()?;
        let (condition, values) = self.read(|db| filter.condition(db))?;
        let sql = format!(
            "SELECT id, CAST(record AS BLOB), digest, state FROM puzzles \
             WHERE {condition} AND id > ? ORDER BY id LIMIT {PAGE}"
        );
        let (mut last, mut failures) = (Value::Blob(Vec::new()), Vec::new());
        loop {
            self.watcher.check()?;
            let page = self.read(|db| {
                let rows = db.all::<(Key, _, _, String)>(
                    &sql,
                    params_from_iter(values.iter().chain([&last])),
                )?;
                if let Some((Key(id), ..)) = rows.last() {
                    last = Value::Blob(id.0.to_be_bytes().to_vec());
                }
                let written =
                    |(key, json, digest, state): (_, _, _, String)| match Stored(key, json, digest)
                        .json()
                    {
                        Ok(json) => with_fate(db, key, &state, json).map(Ok),
                        Err(damage) => Ok(Err(damage)),
                    };
                rows.into_iter().map(written).collect::<Result<Vec<_>>>()
            })?;
            if page.is_empty() {
                return Ok(failures);
            }
            for json in page {
                match json {
                    Ok(json) => deliver(&json)?,
                    Err(damage) => self.watcher.fail(&mut failures, self.blame(damage)),
                }
            }
        }
    }

    /// The same, with each record read and proved afresh.
    pub fn export_records(
        &mut self,
        filter: &Filter,
        mut deliver: impl FnMut(Record) -> Result<()>,
    ) -> Result<Vec<Error>> {
        self.export(filter, |json| deliver(row::proved_as_made(json.parse()?)?))
    }
}

fn with_fate(db: &Db, key: Key, state: &str, json: &str) -> Result<String> {
    const SQL: &str =
        "SELECT name, date FROM prints JOIN issues USING (issue) WHERE id = ? ORDER BY issue";
    if state == "unused" {
        return Ok(json.to_owned());
    }
    let mut fields = Object::parse(json).map_err(damaged)?;
    if let Some((name, date)) = db.first::<(String, Option<String>)>(SQL, [key])? {
        date.iter().for_each(|date| fields.set("date", date));
        fields.set(PRINTED, name);
    }
    if state == "retired" {
        fields.set(RETIRED, true);
    }
    Ok(fields.to_string())
}
