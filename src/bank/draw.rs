//! Drawing an order's puzzles for an issue, and reading them back.

use std::collections::hash_map::{Entry, HashMap};
use std::fmt;
use std::sync::Arc;

use jiff::civil::Date;
use rayon::prelude::*;
use rusqlite::Connection;

use super::issue::{self, IssueName};
use super::line::{Demand, Line, LineKey};
use super::pick::Picked;
use super::row::{self, PRINTED, Row};
use super::shelf;
use super::store::{Bank, Key, Sql};
use crate::formats::OrderFile;
use crate::{Error, Record, Result};

/// How many of an issue's puzzles are read at a time.
const PAGE: i64 = 1024;

/// One puzzle a day, from each line of an order in turn.
#[derive(Clone, Debug)]
pub(crate) struct Calendar(Vec<Date>);

impl Calendar {
    pub fn new(start: Date, days: u16) -> Result<Self> {
        let dates = std::iter::successors(Some(start), |date| date.tomorrow().ok());
        let dates: Vec<_> = dates.take(days.into()).collect();
        match days > 0 && dates.len() == usize::from(days) {
            true => Ok(Self(dates)),
            false => Err(Error::input(format!("the calendar has no {days} days from {start}"))),
        }
    }
}

impl fmt::Display for Calendar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} days from {}", self.0.len(), self.0[0])
    }
}

impl Bank {
    /// Marks unused puzzles as printed in an issue, enough for an order, and generates a shortfall. An
    /// issue that was drawn before keeps its puzzles. `guests` are marked too; it is an error if one
    /// was printed in another issue.
    pub fn reserve(
        &mut self,
        order: &OrderFile,
        name: &IssueName,
        calendar: Option<&Calendar>,
        guests: &[Record],
    ) -> Result<()> {
        let mut demands = Demand::each(order).collect::<Result<Vec<_>>>()?;
        let ordered: String = demands.iter().map(describe).collect();
        let parts = demands.len();
        if let Some(Calendar(dates)) = calendar {
            for (part, demand) in demands.iter_mut().enumerate() {
                demand.count = dates.iter().skip(part).step_by(parts).len() as u64;
            }
        }
        let prepare = |db: &Connection| {
            let is_new = open(db, name, &ordered, calendar)?;
            guests.iter().try_for_each(|guest| welcome(db, guest, name)).map(|()| is_new)
        };
        self.pick(&demands, prepare, |db, picks| note(db, issue::find(db, name)?, picks, calendar))
    }

    /// Gives each puzzle that an issue drew, in order, with the number of the line that drew it. Each is
    /// proved and graded afresh, and carries the issue's name and its date.
    pub fn each_drawn(
        &mut self,
        name: &IssueName,
        mut deliver: impl FnMut(usize, Record) -> Result<()>,
    ) -> Result<()> {
        let (issue, mut lines) = (self.read(|db| issue::find(db, name))?, HashMap::new());
        for first in (0..).step_by(PAGE as usize) {
            let page = self.read(|db| Print::page(db, issue, first, &mut lines))?;
            if page.is_empty() {
                break;
            }
            let prove = |print: Print| Ok((print.part, print.proved(name)?));
            let records: Result<Vec<_>> = page.into_par_iter().map(prove).collect();
            for (part, record) in records.map_err(|error| self.blame(error))? {
                deliver(part, record)?;
            }
        }
        Ok(())
    }
}

/// What a line asks for. Its seed is left out, since any seed's puzzles fill it.
fn describe(demand: &Demand) -> String {
    let sequence = &demand.line.sequence;
    format!("{} {} {}\n", demand.count, sequence.kind(), sequence.options())
}

/// Starts an issue and gives `true`, or finds that it was drawn for the same order before.
fn open(db: &Connection, name: &IssueName, order: &str, days: Option<&Calendar>) -> Result<bool> {
    let days = days.map(Calendar::to_string);
    let sql = "INSERT OR IGNORE INTO issues (name, ordered, calendar) VALUES (?, ?, ?)";
    if db.execute(sql, (name, order, &days)).sql()? == 1 {
        return Ok(true);
    }
    let sql = "SELECT ordered, calendar FROM issues WHERE name = ?";
    let (ordered, calendar): (Option<String>, Option<String>) =
        db.query_row(sql, [name], |row| row.try_into()).sql()?;
    let how = match (ordered, calendar) {
        (None, _) => "imported".to_owned(),
        (Some(ordered), _) if ordered != order => "drawn for other lines or counts".to_owned(),
        (_, calendar) if days.is_none() || days == calendar => return Ok(false),
        (_, None) => "drawn without dates".to_owned(),
        (_, Some(calendar)) => format!("drawn for {calendar}"),
    };
    Err(Error::input(format!(
        "issue {name} was {how}; choose another name, or if it was never printed, free it with \
         `hapax bank release`"
    )))
}

/// Marks a puzzle from the editor's own file as printed, unless readers have seen it.
fn welcome(db: &Connection, guest: &Record, name: &IssueName) -> Result<()> {
    let id = guest.id();
    let title = guest.text("title").map_or(id.to_string(), |title| format!("`{title}`"));
    if let Some(other) = issue::other_than(db, id, name)? {
        return Err(Error::input(format!("the guest puzzle {title} was printed in {other}")));
    }
    let sql = "SELECT 1 FROM puzzles WHERE id = ? AND state = 'retired'";
    if db.prepare_cached(sql).sql()?.exists([Key(id)]).sql()? {
        return Err(Error::input(format!("the guest puzzle {title} was retired")));
    }
    shelf::replace(db, &Row::of(guest.clone()), None)?;
    issue::bring_in(db, id, name)
}

/// Writes down a draw: line after line, or by the calendar one from each in turn.
fn note(db: &Connection, issue: i64, picks: &[Picked], calendar: Option<&Calendar>) -> Result<()> {
    let mut insert = db.prepare("INSERT INTO prints VALUES (?, ?, ?, ?, ?, ?)").sql()?;
    let mut first = 0;
    for (part, picked) in picks.iter().enumerate() {
        for (nth, id) in picked.ids.iter().enumerate() {
            let position = if calendar.is_some() { nth * picks.len() + part } else { first + nth };
            let date = calendar.map(|Calendar(dates)| dates[position].to_string());
            insert
                .execute((Key(*id), issue, position as i64, part as i64, picked.line, date))
                .sql()?;
        }
        first += picked.ids.len();
    }
    Ok(())
}

/// One puzzle of a draw.
pub(super) struct Print {
    pub part: usize,
    pub line: Arc<Line>,
    pub date: Option<String>,
    pub record: Record,
}

impl Print {
    fn page(
        db: &Connection,
        issue: i64,
        first: i64,
        lines: &mut HashMap<LineKey, Arc<Line>>,
    ) -> Result<Vec<Self>> {
        const SQL: &str = "SELECT part, prints.line, date, record FROM prints \
            JOIN puzzles USING (id) WHERE issue = ? AND position >= ? ORDER BY position LIMIT ?";
        let (mut select, mut page) = (db.prepare_cached(SQL).sql()?, Vec::new());
        for found in select.query_map((issue, first, PAGE), |row| row.try_into()).sql()? {
            let (part, key, date, json): (u32, LineKey, _, String) = found.sql()?;
            let record = row::parse(&json)?;
            let line = match lines.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Line::load(db, key, record.puzzle())?),
            };
            page.push(Self { part: part as usize, line: line.clone(), date, record });
        }
        Ok(page)
    }

    pub fn proved(self, name: &IssueName) -> Result<Record> {
        let mut record = row::proved(self.record, self.line.rules())?;
        if let Some(date) = self.date {
            record.set_field("date", date);
        }
        record.set_field(PRINTED, name.to_string());
        Ok(record)
    }
}
