//! Issues: which puzzles were printed where, and freeing them again.

use std::fmt;
use std::str::FromStr;

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, OptionalExtension, ToSql};

use super::store::{Bank, Key, Sql};
use crate::{Error, Id, Result};

/// What an editor calls an issue: any line of text.
#[derive(Clone, Debug)]
pub(crate) struct IssueName(String);

impl FromStr for IssueName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim() {
            "" => Err(Error::input("an issue needs a name")),
            name => Ok(Self(name.replace(char::is_control, " "))),
        }
    }
}

impl fmt::Display for IssueName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl ToSql for IssueName {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl Bank {
    /// Forgets an issue, and gives the number of puzzles that are unused again. Retired ones stay
    /// retired, and one that another issue has too stays printed.
    pub fn release(&mut self, name: &IssueName) -> Result<usize> {
        const FREE: &str = "UPDATE puzzles SET state = 'unused' WHERE state = 'printed' \
            AND id IN (SELECT id FROM prints WHERE issue = ?1) \
            AND NOT EXISTS (SELECT 1 FROM prints WHERE id = puzzles.id AND issue != ?1)";
        self.write(|db| {
            let issue = find(db, name)?;
            let freed = db.execute(FREE, [issue]).sql()?;
            db.execute("DELETE FROM prints WHERE issue = ?", [issue]).sql()?;
            db.execute("DELETE FROM issues WHERE issue = ?", [issue]).sql()?;
            Ok(freed)
        })
    }
}

/// The number of an issue's row. An unknown name is an error with a suggestion.
pub(super) fn find(db: &Connection, name: &IssueName) -> Result<i64> {
    let sql = "SELECT issue FROM issues WHERE name = ?";
    if let Some(issue) = db.query_row(sql, [name], |row| row.get(0)).optional().sql()? {
        return Ok(issue);
    }
    let mut select = db.prepare("SELECT name FROM issues ORDER BY issue DESC LIMIT 50").sql()?;
    let names =
        select.query_map([], |row| row.get(0)).sql()?.collect::<Result<Vec<String>, _>>().sql()?;
    Err(Error::unknown("issue", &name.0, names.iter().map(String::as_str)))
}

/// The issues that have a puzzle, the earliest first.
pub(super) fn having(db: &Connection, id: Id) -> Result<Vec<String>> {
    let sql = "SELECT name FROM prints JOIN issues USING (issue) WHERE id = ? ORDER BY issue";
    let mut select = db.prepare_cached(sql).sql()?;
    let names = select.query_map([Key(id)], |row| row.get(0)).sql()?;
    Ok(names.collect::<Result<_, _>>().sql()?)
}

/// Another issue that has a puzzle.
pub(super) fn other_than(db: &Connection, id: Id, name: &IssueName) -> Result<Option<String>> {
    Ok(having(db, id)?.into_iter().find(|other| *other != name.0))
}

/// Marks a stored puzzle as printed in an issue that did not draw it.
pub(super) fn bring_in(db: &Connection, id: Id, name: &IssueName) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO issues (name) VALUES (?)")
        .sql()?
        .execute([name])
        .sql()?;
    let sql = "INSERT OR IGNORE INTO prints (id, issue) SELECT ?, issue FROM issues WHERE name = ?";
    db.prepare_cached(sql).sql()?.execute((Key(id), name)).sql()?;
    let sql = "UPDATE puzzles SET state = 'printed' WHERE id = ? AND state = 'unused'";
    Ok(db.prepare_cached(sql).sql()?.execute([Key(id)]).map(drop).sql()?)
}

/// Keeps a puzzle out of every later draw.
pub(super) fn retire(db: &Connection, id: Id) -> Result<()> {
    Ok(db
        .execute("UPDATE puzzles SET state = 'retired' WHERE id = ?", [Key(id)])
        .map(drop)
        .sql()?)
}
