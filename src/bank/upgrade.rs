//! Bringing a bank of an earlier release up to date.
//!
//! One short transaction changes the tables. Then each puzzle that has no digest is proved and graded
//! anew, and gets one. So that part can be killed at any time, goes on from where it was, and can run in
//! two processes at once. Nothing else reads a grade until it is finished.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::holdings;
use super::line::{Line, LineKey, StoredLine};
use super::row::{self, Row, Stored};
use super::sql::{Db, Key, explain};
use super::store::{Bank, FORMAT, configure};
use super::watcher::Event;
use crate::{Error, ErrorKind, Record, Result, Tier};

/// How many puzzles are read at a time.
const PAGE: i64 = 8192;
/// The place of a puzzle in a line whose sequence it is not from. It is drawn before that line's own.
const ADOPTED: i64 = -1;

impl Bank {
    /// Grades a bank of an earlier release anew. Every other call does this first, so it is needed only to
    /// choose the time. A [view](Self::view) does it in a temporary copy.
    ///
    /// A puzzle whose tier has changed moves to the stock of its new tier. What was printed stays printed.
    /// Returns an error for each damaged record that it met.
    pub fn upgrade(&mut self) -> Result<Vec<Error>> {
        let is_current = |db: &Db| Ok(format(db)? == FORMAT && ungraded(db)? == 0);
        if self.read(is_current)? {
            return Ok(Vec::new());
        }
        let note = match self.is_view {
            true => "grading a temporary copy anew; `hapax bank upgrade` does it once and for all",
            false => "grading it anew",
        };
        self.watcher
            .tell(Event::Note(&format!("{} is from an earlier release: {note}", self.name)));
        if self.is_view {
            self.db = temporary_copy(&self.db).map_err(|error| self.blame(error))?;
        }
        let outcome = self.write(change_tables).and_then(|()| self.regrade());
        if self.is_view {
            self.db.script("PRAGMA query_only = ON")?;
        }
        outcome
    }

    fn regrade(&mut self) -> Result<Vec<Error>> {
        const SQL: &str =
            "SELECT id, CAST(record AS BLOB), line, tier FROM puzzles WHERE digest IS NULL LIMIT ?";
        let (watcher, done, mut summary) =
            (self.watcher.clone(), AtomicU64::new(0), Summary::default());
        let (count, lines) = self.read(|db| Ok((Some(ungraded(db)?), FormerLine::all(db)?)))?;
        let judge = |(key, json, line, tier): &(Key, Vec<u8>, Option<LineKey>, String)| {
            let line = line.and_then(|key| lines.get(&key));
            let verdict = Verdict::on(&Stored(*key, json.clone(), None), line, tier);
            watcher.tell(Event::Reached(done.fetch_add(1, Relaxed) + 1));
            (*key, verdict)
        };
        watcher.tell(Event::Begun { task: "grading anew", done: 0, count });
        loop {
            watcher.check().map_err(|error| self.blame(error))?;
            let page = self.read(|db| db.all(SQL, [PAGE]))?;
            if page.is_empty() {
                break;
            }
            self.work_through(&page, judge, |db, verdicts| {
                verdicts.into_iter().try_for_each(|(key, verdict)| summary.store(db, key, verdict))
            })?;
        }
        watcher.tell(Event::Ended(done.load(Relaxed)));
        let Summary { graded, changed, undrawable, damaged } = summary;
        watcher.tell(Event::Note(&format!(
            "{}: {graded} puzzles graded anew, {changed} to another tier; {undrawable} are unrated or \
             harder than a generated puzzle may be, and will not be drawn; {} are damaged",
            self.name,
            damaged.len()
        )));
        Ok(damaged.into_iter().map(|error| self.blame(error)).collect())
    }
}

fn format(db: &Db) -> Result<i32> {
    db.value("PRAGMA user_version", ())
}

fn ungraded(db: &Db) -> Result<u64> {
    db.value("SELECT count(*) FROM puzzles WHERE digest IS NULL", ()).map(i64::unsigned_abs)
}

/// SQLite keeps a database without a name in a file that it removes itself.
fn temporary_copy(db: &Db) -> Result<Db> {
    let mut copy = configure(Connection::open(""))?;
    let step = Backup::new(&db.0, &mut copy.0).and_then(|backup| backup.step(-1));
    match step.map_err(explain)? {
        StepResult::Done => Ok(copy),
        _ => Err(Error::new(ErrorKind::Io, "another program keeps the bank locked")),
    }
}

fn change_tables(db: &Db) -> Result<()> {
    if format(db)? == FORMAT {
        return Ok(());
    }
    db.script(include_str!("upgrade.sql"))?;
    // A line keeps its `next` place, so a job goes on from there with the puzzles that it has.
    for key in db.column::<LineKey>("SELECT line FROM lines", ())? {
        if let Ok(line) = StoredLine::load(db, key).and_then(|line| line.today()) {
            let sql = "UPDATE OR IGNORE lines SET name = ?, options = ? WHERE line = ?";
            db.run(sql, (line.sequence.name(), line.sequence.options(), key))?;
        }
    }
    Ok(())
}

/// A line that held puzzles before the upgrade.
struct FormerLine {
    stored: StoredLine,
    /// `None` if it can no longer be ordered.
    today: Option<Arc<Line>>,
    /// By tier, the line that takes the puzzles which no longer suit this one.
    heirs: [OnceLock<Option<Arc<Line>>>; Tier::ALL.len()],
}

impl FormerLine {
    /// The puzzles of a line that cannot be read become guests.
    fn all(db: &Db) -> Result<HashMap<LineKey, Self>> {
        let load = |key| {
            let stored = StoredLine::load(db, key).ok()?;
            Some((key, Self { today: stored.today().ok(), stored, heirs: Default::default() }))
        };
        Ok(db.column("SELECT line FROM lines", ())?.into_iter().filter_map(load).collect())
    }

    fn home_of(&self, record: &Record) -> Result<Home> {
        let Some((grade, tier)) = record.grade().and_then(|grade| Some((grade, grade.tier()?)))
        else {
            return Ok(Home::Guest);
        };
        if let Some(line) = &self.today
            && line.accepts(grade)
            && line.needs_are_met(record.puzzle(), grade)?
        {
            return Ok(Home::Same);
        }
        let heir = self.heirs[tier as usize].get_or_init(|| self.stored.at(tier).ok());
        Ok(heir.clone().filter(|heir| heir.accepts(grade)).map_or(Home::Guest, Home::Other))
    }
}

/// Which line a puzzle belongs to now.
enum Home {
    Same,
    Other(Arc<Line>),
    Guest,
}

/// What grading one puzzle anew has shown.
struct Verdict {
    row: Row,
    home: Home,
    has_changed: bool,
    is_drawable: bool,
}

impl Verdict {
    fn on(stored: &Stored, line: Option<&FormerLine>, old_tier: &str) -> Result<Self> {
        let rules = line.and_then(|line| line.stored.rules.as_ref());
        let record = row::proved(stored.record_by_id()?, rules)?;
        let home = line.map_or(Ok(Home::Guest), |line| line.home_of(&record))?;
        let is_drawable = !matches!(home, Home::Guest)
            || record.grade().is_some_and(|grade| grade.is_within_bounds());
        let row = Row::of(record);
        Ok(Self { has_changed: row.tier != old_tier, row, home, is_drawable })
    }
}

#[derive(Default)]
struct Summary {
    graded: u64,
    changed: u64,
    undrawable: u64,
    damaged: Vec<Error>,
}

impl Summary {
    fn store(&mut self, db: &Db, key: Key, verdict: Result<Verdict>) -> Result<()> {
        // Another process may have been quicker. A damaged record keeps this digest, which does not match.
        if db.run("UPDATE puzzles SET digest = 0 WHERE id = ? AND digest IS NULL", [key])? == 0 {
            return Ok(());
        }
        let Ok(verdict) = verdict.map_err(|error| self.damaged.push(error)) else { return Ok(()) };
        holdings::rewrite(db, &verdict.row)?;
        let sql = "UPDATE puzzles SET line = ?, place = ? WHERE id = ?";
        match verdict.home {
            Home::Same => 0,
            Home::Other(line) => db.run(sql, (line.register(db)?, ADOPTED, key))?,
            Home::Guest => db.run(sql, (None::<LineKey>, None::<i64>, key))?,
        };
        self.graded += 1;
        self.changed += u64::from(verdict.has_changed);
        self.undrawable += u64::from(!verdict.is_drawable);
        Ok(())
    }
}
