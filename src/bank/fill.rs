//! Stocking the bank: each line walks along its sequence until it holds enough unused puzzles.

use std::time::{Duration, Instant};

use hapax_kit::engine::Stop;
use hapax_kit::engine::sequence::{Patience, Yield};
use rusqlite::{Connection, OptionalExtension};

use super::feed::{CHUNK, Feed};
use super::line::{Demand, LineKey};
use super::row::Row;
use super::shelf::{self, Offer, Seat};
use super::store::{Bank, Sql};
use crate::{Error, Result};

/// The first save of a line comes after this long, and each later one after twice the last.
const FIRST_SAVE: Duration = Duration::from_millis(25);
const USUAL_SAVE: Duration = Duration::from_secs(1);
/// A save rewrites much of a large bank's index however few puzzles it has. So slow saves are spaced
/// out, to this many times their length.
const SPACING: u32 = 20;
/// About the most work that a killed process loses.
const LATEST_SAVE: Duration = Duration::from_secs(10);

/// How a job is getting on.
pub(crate) enum Progress<'a> {
    /// A line is begun, with so many of its puzzles there already.
    Begun(&'a Demand, u64),
    /// It has about so many now.
    Reached(u64),
    /// It is left with so many: it is filled, or dry, or the job was stopped.
    Left(u64),
    /// It cannot be filled. The job goes on with the others.
    Dry(Error),
}

/// Hears of a job's progress.
pub(super) type Watch<'a> = &'a mut dyn FnMut(Progress<'_>);

impl Bank {
    /// Makes what is missing of each demand. Once `stop` is set it saves what is finished and returns.
    pub fn fill(&mut self, demands: &[Demand], stop: &Stop, watch: Watch<'_>) -> Result<()> {
        let register = |db: &Connection| demands.iter().map(|d| d.line.register(db)).collect();
        let rivals: Vec<_> = self.write(register)?;
        let mut open: Vec<_> = demands.iter().zip(rivals.iter().copied()).collect();
        // A later line may win a puzzle from an earlier one, so go round until none lacks any.
        for round in 0.. {
            let (mut still_open, mut is_settled) = (Vec::new(), true);
            for (demand, line) in open.into_iter().take_while(|_| !stop.is_set()) {
                let mut walk = self.read(|db| Walk::load(db, line, demand.count, &rivals))?;
                if round == 0 || walk.missing() > 0 {
                    watch(Progress::Begun(demand, walk.stock));
                    while !walk.is_over() && !stop.is_set() {
                        is_settled = false;
                        self.walk(&mut walk, demand, stop, watch)?;
                    }
                    watch(Progress::Left(walk.stock));
                }
                match walk.missing() > 0 && walk.patience.is_spent() {
                    true => watch(Progress::Dry(demand.shortfall(walk.stock))),
                    false => still_open.push((demand, line)),
                }
            }
            if is_settled {
                break;
            }
            open = still_open;
        }
        Ok(())
    }

    /// How many unused puzzles the bank holds from a demand's sequence.
    pub fn stock_of(&mut self, demand: &Demand) -> Result<u64> {
        self.read(|db| {
            let (sql, name) =
                ("SELECT line FROM lines WHERE name = ?", demand.line.sequence.name());
            let line = db.query_row(sql, [name], |row| row.get(0)).optional().sql()?;
            line.map_or(Ok(0), |line| shelf::stock(db, line))
        })
    }

    /// Makes and stores places until the walk is over, or the workers are at the wrong places for it.
    fn walk(&mut self, walk: &mut Walk, demand: &Demand, stop: &Stop, watch: Watch) -> Result<()> {
        let (line, first) = (demand.line.clone(), walk.next);
        let held = self.read(|db| shelf::held(db, walk.line, first, i64::MAX))?;
        let mut feed = Feed::start(u64::MAX, move |offset, stop| {
            let place = first + offset as i64;
            let make = || line.sequence.record(place as u64, stop).map(Row::of);
            match held.binary_search(&place) {
                Ok(_) => (place, Find::Held),
                Err(_) => (place, make().map_or(Find::Nothing, Find::Puzzle)),
            }
        });
        let (mut saved, mut pause) = (Instant::now(), FIRST_SAVE);
        while let Some(ready) = feed.poll().map(|ready| ready as u64) {
            if stop.is_set() {
                let finds = feed.salvage();
                return self
                    .write(|db| walk.advance(db, &finds).and_then(|_| walk.keep(db, &finds)));
            }
            watch(Progress::Reached(walk.stock + ready.min(walk.missing())));
            let is_due = ready > 0 && saved.elapsed() >= pause;
            if is_due || ready >= walk.missing().min(CHUNK as u64) {
                let finds = feed.take();
                saved = Instant::now();
                if !self.write(|db| walk.advance(db, &finds))? || walk.is_over() {
                    break;
                }
                let longest = (SPACING * saved.elapsed()).clamp(USUAL_SAVE, LATEST_SAVE);
                pause = (2 * pause).min(longest);
            }
        }
        Ok(())
    }
}

/// What a worker found at a place.
enum Find {
    Puzzle(Row),
    Nothing,
    /// It did not look, because the bank had this place from a shard or an interrupted run.
    Held,
}

/// How far a line has come.
struct Walk<'a> {
    line: LineKey,
    count: u64,
    rivals: &'a [LineKey],
    /// The first place that has not been tried.
    next: i64,
    patience: Patience,
    stock: u64,
    /// Changes whenever another process writes, which makes the three above stale.
    version: i64,
}

impl<'a> Walk<'a> {
    fn load(db: &Connection, line: LineKey, count: u64, rivals: &'a [LineKey]) -> Result<Self> {
        let sql = "SELECT next, found, failures, repeats FROM lines WHERE line = ?";
        let (next, found, failures, repeats) =
            db.query_row(sql, [line], |row| row.try_into()).sql()?;
        let (patience, stock) = (Patience { found, failures, repeats }, shelf::stock(db, line)?);
        Ok(Self { line, count, rivals, next, patience, stock, version: data_version(db)? })
    }

    fn missing(&self) -> u64 {
        self.count.saturating_sub(self.stock)
    }

    fn is_over(&self) -> bool {
        self.missing() == 0 || self.patience.is_spent()
    }

    /// Takes the finds that are next, and saves how far it came. Gives `false` if the finds that follow
    /// are of no use: another process is ahead, or a place that was held no longer is.
    fn advance(&mut self, db: &Connection, finds: &[(i64, Find)]) -> Result<bool> {
        if data_version(db)? != self.version {
            *self = Self::load(db, self.line, self.count, self.rivals)?;
        }
        for (place, find) in &finds[finds.partition_point(|(place, _)| *place < self.next)..] {
            if *place != self.next || self.is_over() {
                break;
            }
            let outcome = match find {
                Find::Puzzle(row) => self.offer(db, row, *place)?,
                Find::Nothing => Yield::Nothing,
                Find::Held if shelf::held(db, self.line, *place, *place)?.is_empty() => break,
                Find::Held => Yield::New,
            };
            self.patience.note(outcome);
            self.next += 1;
        }
        let Patience { found, failures, repeats } = self.patience;
        let sql = "UPDATE lines SET next = ?, found = ?, failures = ?, repeats = ? WHERE line = ?";
        db.execute(sql, (self.next, found, failures, repeats, self.line)).sql()?;
        Ok(finds.last().is_some_and(|(place, _)| place + 1 == self.next))
    }

    /// Stores puzzles from beyond a gap, as far as the walk is bound to come.
    fn keep(&mut self, db: &Connection, finds: &[(i64, Find)]) -> Result<()> {
        let ahead = self.next..self.next + if self.is_over() { 0 } else { self.missing() as i64 };
        for (place, find) in finds.iter().filter(|(place, _)| ahead.contains(place)) {
            if let Find::Puzzle(row) = find {
                self.offer(db, row, *place)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, db: &Connection, row: &Row, place: i64) -> Result<Yield> {
        let seat = Seat { line: self.line, place };
        let offer = match shelf::add(db, row, Some(seat))? {
            true => Offer { outcome: Yield::New, gained: true },
            false => shelf::contest(db, row, seat, self.rivals)?,
        };
        self.stock += u64::from(offer.gained);
        Ok(offer.outcome)
    }
}

fn data_version(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0)).sql()?)
}

#[cfg(test)]
mod tests {
    use super::super::line::Line;
    use super::*;
    use crate::Request;

    #[test]
    fn an_interrupted_walk_keeps_only_places_that_it_would_have_reached() {
        let folder = tempfile::TempDir::new().unwrap();
        let mut bank = Bank::create(&folder.path().join("db")).unwrap();
        let request = Request::new("battleships".parse().unwrap()).with("tier", "easy").unwrap();
        let (line, stop) = (Line::new(&request, 0).unwrap(), Stop::default());
        let row = |place| Row::of(line.sequence.record(place as u64, &stop).unwrap());
        let finds = [0, 2, 3, 4].map(|place| (place, Find::Puzzle(row(place))));
        let interrupted = |db: &Connection| {
            let mut walk = Walk::load(db, line.register(db)?, 4, &[])?;
            walk.advance(db, &finds).and_then(|_| walk.keep(db, &finds)).map(|()| walk.line)
        };
        let key = bank.write(interrupted).unwrap();
        assert_eq!(bank.read(|db| shelf::held(db, key, 0, 9)), Ok(vec![0, 2, 3]));
        bank.fill(&[Demand::new(line.clone(), 4)], &stop, &mut |_| {}).unwrap();
        assert_eq!(bank.read(|db| shelf::held(db, key, 0, 9)), Ok(vec![0, 1, 2, 3]));
    }
}
