//! Taking in shards, guests and back issues. Each puzzle is proved and graded, and a bad one costs only
//! itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::Value;

use super::feed::CHUNK;
use super::holdings::{self, Place};
use super::issue::{self, IssueName};
use super::line::{Line, LineKey};
use super::origin::{Origin, Origins};
use super::row::{PRINTED, RETIRED, Row};
use super::sql::Db;
use super::store::Bank;
use super::watcher::{Event, Watcher};
use crate::formats::{Entry, Reader};
use crate::{Error, Limits, Record, Result};

/// What an import did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Imported {
    /// How many puzzles are new to the bank.
    pub added: u64,
    /// How many were there already, perhaps turned or mirrored.
    pub repeats: u64,
    /// How many of those took the place of a damaged record.
    pub mended: u64,
    /// How many named a line and place that are not theirs, and so count as guests.
    pub refuted: u64,
    /// How many were marked as printed though another issue has them too.
    pub reprinted: u64,
    /// Why each of the others could not be read, or proved unique.
    pub refused: Vec<Error>,
}

struct Arrival {
    row: Row,
    origin: Origin,
    printed: Option<IssueName>,
    is_retired: bool,
}

impl Bank {
    /// Stores every puzzle that is proved unique. They are marked as printed in `issue`, or else in the
    /// issue that their own `printed` field names.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("stock.db");
    /// use hapax::bank::{Bank, Lookup};
    ///
    /// let [sent, mirrored] = ["kurotto 4x1\n1 . 2 .", "kurotto 4x1\n. 2 . 1"].map(str::parse);
    /// let imported = Bank::create(&path)?.import([sent?], Some(&"2025-03".parse()?))?;
    /// assert_eq!(imported.added, 1);
    /// let fate = Lookup::open(&path)?.describe(&mirrored?)?;
    /// assert!(fate.is_some_and(|fate| fate.starts_with("printed in 2025-03, ")));
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn import(
        &mut self,
        records: impl IntoIterator<Item = Record>,
        issue: Option<&IssueName>,
    ) -> Result<Imported> {
        let entry =
            |record: Record| Reader::of_text(&format!("puzzle {}", record.id()), &record.to_json());
        self.import_entries(&mut records.into_iter().flat_map(entry), issue, Limits::BUDGET)
    }

    /// The same for what a reader has found, which is then parsed on all threads.
    pub(crate) fn import_entries(
        &mut self,
        entries: &mut dyn Iterator<Item = Entry>,
        issue: Option<&IssueName>,
        budget: u64,
    ) -> Result<Imported> {
        self.upgrade()?;
        let (origins, watcher, done) =
            (Origins::default(), self.watcher.clone(), AtomicU64::new(0));
        let mut imported = Imported::default();
        let examine = |entry: &Entry| {
            let arrival = Arrival::of(entry, &origins, issue, budget);
            watcher.tell(Event::Reached(done.fetch_add(1, Relaxed) + 1));
            arrival.map_err(|error| entry.place(error))
        };
        watcher.tell(Event::Begun { task: "importing", done: 0, count: None });
        loop {
            let chunk: Vec<_> =
                entries.take(CHUNK).take_while(|_| !watcher.stop.is_set()).collect();
            if chunk.is_empty() {
                watcher.tell(Event::Ended(done.load(Relaxed)));
                return Ok(imported);
            }
            self.work_through(&chunk, examine, |db, arrivals| {
                imported.store(db, arrivals, &watcher)
            })?;
        }
    }
}

impl Arrival {
    fn of(
        entry: &Entry,
        origins: &Origins,
        issue: Option<&IssueName>,
        budget: u64,
    ) -> Result<Self> {
        let mut record = entry.record()?;
        let origin = origins.prove(&mut record, budget)?;
        // Believing these can only keep a puzzle out of print.
        let own = match record.field(PRINTED) {
            None | Some(Value::Null | Value::Bool(false)) => None,
            Some(Value::String(name)) => name.parse().ok(),
            Some(other) => other.to_string().parse().ok(),
        };
        let is_retired = record.field(RETIRED) == Some(&Value::Bool(true));
        Ok(Self { row: Row::of(record), origin, printed: issue.cloned().or(own), is_retired })
    }
}

impl Imported {
    fn store(&mut self, db: &Db, arrivals: Vec<Result<Arrival>>, watcher: &Watcher) -> Result<()> {
        let mut last: Option<(Arc<Line>, LineKey)> = None;
        for arrival in arrivals {
            let Ok(arrival) = arrival.map_err(|error| watcher.fail(&mut self.refused, error))
            else {
                continue;
            };
            let mut place = None;
            if let Origin::Line(line, number) = &arrival.origin {
                let known = last.filter(|(last, _)| Arc::ptr_eq(last, line));
                let key = known.map_or_else(|| line.register(db), |(_, key)| Ok(key))?;
                (last, place) =
                    (Some((line.clone(), key)), Some(Place { line: key, number: *number }));
            }
            self.store_one(db, &arrival, place)?;
        }
        Ok(())
    }

    fn store_one(&mut self, db: &Db, arrival: &Arrival, place: Option<Place>) -> Result<()> {
        let Arrival { row, origin, printed, is_retired } = arrival;
        if holdings::add(db, row, place)? {
            self.added += 1;
        } else {
            self.repeats += 1;
            if holdings::stored(db, row.key)?.json().is_err() {
                holdings::rewrite(db, row)?;
                self.mended += 1;
            }
            match (printed, place) {
                // The form that readers saw is the one to compare submissions with.
                (Some(_), _) => holdings::replace(db, row, place)?,
                (None, Some(place)) => _ = holdings::contest(db, row, place, &[])?,
                (None, None) => {}
            }
        }
        if let Some(name) = printed {
            self.reprinted += u64::from(issue::other_than(db, row.key, name)?.is_some());
            issue::bring_in(db, row.key, name)?;
        }
        if *is_retired {
            issue::retire(db, row.key)?;
        }
        self.refuted += u64::from(matches!(origin, Origin::Refuted));
        Ok(())
    }
}
