//! Taking in shards, guests and back issues. Each puzzle is proved and graded, and a bad one costs only
//! itself.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hapax_kit::engine::Stop;
use hapax_kit::engine::parallel::in_order;
use rusqlite::Connection;
use serde_json::Value;

use super::feed::CHUNK;
use super::issue::{self, IssueName};
use super::line::{Line, LineKey};
use super::origin::{Origin, Origins};
use super::row::{PRINTED, RETIRED, Row};
use super::shelf::{self, Seat};
use super::store::Bank;
use crate::formats::Entry;
use crate::{Error, Result};

/// Puzzles that are slow to prove are saved this often.
const LATEST_SAVE: Duration = Duration::from_secs(5);

/// What an import did with the puzzles that it could prove.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Intake {
    pub added: u64,
    /// Were there already, perhaps turned or mirrored.
    pub repeats: u64,
    /// Named a line and place that are not theirs.
    pub refuted: u64,
    /// Were marked as printed, but another issue has them too.
    pub reprinted: u64,
}

struct Arrival {
    row: Row,
    origin: Origin,
    printed: Option<IssueName>,
    is_retired: bool,
}

impl Bank {
    /// Stores every entry that is proved unique, and tells `refuse` of the others. They are marked as
    /// printed in `issue`, or else in the issue that their own `printed` field names.
    pub fn import(
        &mut self,
        mut entries: impl Iterator<Item = Entry>,
        issue: Option<&IssueName>,
        budget: u64,
        mut refuse: impl FnMut(Error) + Send,
    ) -> Result<Intake> {
        let (origins, mut intake) = (Origins::default(), Intake::default());
        loop {
            let chunk: Vec<_> = entries.by_ref().take(CHUNK).collect();
            if chunk.is_empty() {
                return Ok(intake);
            }
            let examine = |at: u64, _: &Stop| {
                let entry = &chunk[at as usize];
                Arrival::of(entry, &origins, issue, budget).map_err(|error| entry.place(error))
            };
            let (mut arrivals, mut saved) = (Vec::new(), Instant::now());
            let failure = in_order(chunk.len() as u64, &Stop::default(), examine, |arrival| {
                arrivals.extend(arrival.map_err(&mut refuse));
                if saved.elapsed() < LATEST_SAVE {
                    return Continue(());
                }
                let stored = self.write(|db| intake.store(db, &std::mem::take(&mut arrivals)));
                saved = Instant::now();
                stored.map_or_else(Break, Continue)
            });
            failure.map_or(Ok(()), Err)?;
            self.write(|db| intake.store(db, &arrivals))?;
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

impl Intake {
    fn store(&mut self, db: &Connection, arrivals: &[Arrival]) -> Result<()> {
        let mut last: Option<(&Arc<Line>, LineKey)> = None;
        for Arrival { row, origin, printed, is_retired } in arrivals {
            let mut seat = None;
            if let Origin::Line(line, place) = origin {
                let known = last.filter(|(last, _)| Arc::ptr_eq(last, line));
                let key = known.map_or_else(|| line.register(db), |(_, key)| Ok(key))?;
                (last, seat) = (Some((line, key)), Some(Seat { line: key, place: *place }));
            }
            let is_new = shelf::add(db, row, seat)?;
            match (printed, seat) {
                _ if is_new => {}
                // The form that readers saw is the one to compare submissions with.
                (Some(_), _) => shelf::replace(db, row, seat)?,
                (None, Some(seat)) => _ = shelf::contest(db, row, seat, &[])?,
                (None, None) => {}
            }
            if let Some(name) = printed {
                self.reprinted += u64::from(issue::other_than(db, row.id, name)?.is_some());
                issue::bring_in(db, row.id, name)?;
            }
            if *is_retired {
                issue::retire(db, row.id)?;
            }
            *if is_new { &mut self.added } else { &mut self.repeats } += 1;
            self.refuted += u64::from(matches!(origin, Origin::Refuted));
        }
        Ok(())
    }
}
