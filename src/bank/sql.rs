//! SQLite as the rest of the bank uses it: cached statements, rows as tuples, and errors in plain words.

use std::fmt;

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, Params, Row, ToSql};

use crate::{Error, ErrorKind, Id, Result};

pub(super) struct Db(pub Connection);

/// A tuple with one member for each column of a query.
pub(super) trait Columns: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}

impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> Columns for T {}

impl Db {
    /// Runs statements that have no parameters.
    pub fn script(&self, sql: &str) -> Result<()> {
        self.0.execute_batch(sql).map_err(explain)
    }

    /// Runs one statement, and gives the number of rows that it changed.
    pub fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.0
            .prepare_cached(sql)
            .and_then(|mut statement| statement.execute(values))
            .map_err(explain)
    }

    /// Lends the rows of a query to `read`, which may take as few as it likes.
    pub fn rows<T: Columns, R>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&mut dyn Iterator<Item = Result<T>>) -> Result<R>,
    ) -> Result<R> {
        let mut query = self.0.prepare_cached(sql).map_err(explain)?;
        let rows = query.query_map(values, |row| T::try_from(row)).map_err(explain)?;
        read(&mut rows.map(|row| row.map_err(explain)))
    }

    pub fn all<T: Columns>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |rows| rows.collect())
    }

    pub fn first<T: Columns>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        self.rows(sql, values, |rows| rows.next().transpose())
    }

    /// The first row of a query that has one, unless the bank is damaged.
    pub fn one<T: Columns>(&self, sql: &str, values: impl Params) -> Result<T> {
        self.first(sql, values)?.ok_or_else(|| damaged("a row is missing"))
    }

    /// The same, for a single column.
    pub fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        self.one(sql, values).map(|(value,)| value)
    }

    /// The values of a query with a single column.
    pub fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |rows| rows.map(|row| row.map(|(value,)| value)).collect())
    }

    pub fn is_in_transaction(&self) -> bool {
        !self.0.is_autocommit()
    }
}

/// Puts one of SQLite's errors in the user's words.
pub(super) fn explain(error: rusqlite::Error) -> Error {
    const SAFE: &str = "what the bank held before is safe";
    let cause = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => format!("the disk is full; {SAFE}"),
        Some(ErrorCode::SystemIoFailure) => {
            format!("cannot read or write: the disk may be full, or a quota reached; {SAFE}")
        }
        Some(ErrorCode::ReadOnly) => "the bank or its folder is read-only".to_owned(),
        Some(ErrorCode::CannotOpen) => {
            "cannot open the bank; its folder must exist and be writable".to_owned()
        }
        Some(ErrorCode::DatabaseBusy) => "another program keeps the bank locked".to_owned(),
        _ => return damaged(error),
    };
    Error::new(ErrorKind::Io, cause)
}

/// Damage to the tables themselves, as opposed to one puzzle's record.
pub(super) fn damaged(cause: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("the bank is damaged ({cause}); restore it from a copy"))
}

/// A puzzle's id as the tables hold it: big-endian, so that keys sort as their hex digits do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(pub Id);

impl ToSql for Key {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.0.to_be_bytes().to_vec().into())
    }
}

impl FromSql for Key {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(|bytes| Self(Id(u128::from_be_bytes(bytes))))
    }
}
