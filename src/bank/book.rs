//! What a book asks of the bank: its chapters' puzzles, and another in place of a rejected one.

use rusqlite::{Connection, OptionalExtension};

use super::draw::Print;
use super::issue::{self, IssueName};
use super::line::{Demand, Line, LineKey};
use super::pick::Picked;
use super::row;
use super::store::{Bank, Key, Sql};
use crate::formats::OrderFile;
use crate::{Error, Id, Record, Result};

impl Bank {
    /// Draws an order for an issue, as [`Self::reserve`] does, and gives the puzzles of each of its
    /// lines. A line that names a `file` gets none: pass its proved puzzles as `guests`.
    pub fn draw(
        &mut self,
        order: &OrderFile,
        name: &IssueName,
        guests: &[Record],
    ) -> Result<Vec<Vec<Record>>> {
        self.reserve(order, name, None, guests)?;
        let mut parts = vec![Vec::new(); order.lines.len()];
        let generating = order.lines.iter().enumerate().filter(|(_, line)| line.request.is_some());
        let lines: Vec<_> = generating.map(|(at, _)| at).collect();
        self.each_drawn(name, |part, record| {
            parts[*lines.get(part).ok_or_else(|| row::damaged("no such line"))?].push(record);
            Ok(())
        })?;
        Ok(parts)
    }

    /// Retires one puzzle of an issue for good, and draws a like one in its place.
    pub fn replace(&mut self, name: &IssueName, id: Id) -> Result<Record> {
        const FIND: &str = "SELECT prints.line, date, record FROM prints JOIN puzzles USING (id) \
            WHERE id = ? AND issue = ?";
        let find = |db: &Connection| {
            let issue = issue::find(db, name)?;
            let found =
                db.query_row(FIND, (Key(id), issue), |row| row.try_into()).optional().sql()?;
            found.ok_or_else(|| Error::input(format!("issue {name} has no puzzle {id}")))
        };
        let (line, date) = self.read(|db| {
            let (key, date, json): (Option<LineKey>, Option<String>, String) = find(db)?;
            let line = match key {
                Some(key) => Line::load(db, key, row::parse(&json)?.puzzle())?,
                None => Line::like(&row::revive(&json)?, 0)?,
            };
            Ok((line, date))
        })?;
        let json = std::cell::Cell::new(String::new());
        let swap = |db: &Connection, picks: &[Picked]| {
            let (new, issue) = (picks[0].ids[0], issue::find(db, name)?);
            db.execute(
                "UPDATE prints SET id = ? WHERE id = ? AND issue = ?",
                (Key(new), Key(id), issue),
            )
            .sql()?;
            let sql = "SELECT record FROM puzzles WHERE id = ?";
            json.set(db.query_row(sql, [Key(new)], |row| row.get(0)).sql()?);
            issue::retire(db, id)
        };
        self.pick(&[Demand::new(line.clone(), 1)], |db| find(db).map(|_| true), swap)?;
        Print { part: 0, line, date, record: row::parse(&json.take())? }.proved(name)
    }
}
