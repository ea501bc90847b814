//! Stocking the bank: each line walks along its sequence until it holds enough unused puzzles.

use std::time::{Duration, Instant};

use hapax_kit::engine::sequence::{Patience, Yield};

use super::demand::Demand;
use super::feed::{CHUNK, Feed};
use super::holdings::{self, Offer, Place};
use super::line::LineKey;
use super::row::Row;
use super::sql::Db;
use super::store::Bank;
use super::watcher::Event;
use crate::formats::OrderFile;
use crate::{Error, Result};

/// The first save of a line comes after this long, and each later one after twice the last.
const FIRST_SAVE: Duration = Duration::from_millis(25);
const USUAL_SAVE: Duration = Duration::from_secs(1);
/// A save rewrites much of a large bank's index however few puzzles it has. So slow saves are spaced
/// out, to this many times their length.
const SPACING: u32 = 20;
/// About the most work that a killed process loses.
const LATEST_SAVE: Duration = Duration::from_secs(10);

impl Bank {
    /// Makes what is missing of an order, until the bank holds each line's count of unused puzzles. It
    /// saves every few seconds, and a second call goes on from there.
    ///
    /// Returns an error for each line that cannot be filled. The others are filled all the same.
    pub fn fill(&mut self, order: &OrderFile) -> Result<Vec<Error>> {
        self.upgrade()?;
        let watcher = self.watcher.clone();
        let (demands, mut failures) = Demand::all(order, &watcher);
        self.fill_demands(&demands, &mut |demand, made| {
            watcher.fail(&mut failures, demand.shortfall(made))
        })?;
        Ok(failures)
    }

    /// Tells `ran_dry` of each demand that it has to leave short, with the stock that it has.
    pub(super) fn fill_demands(
        &mut self,
        demands: &[Demand],
        ran_dry: &mut dyn FnMut(&Demand, u64),
    ) -> Result<()> {
        let stop = self.watcher.stop.clone();
        let register = |db: &Db| demands.iter().map(|d| d.line.register(db)).collect();
        let job: Vec<_> = self.write(register)?;
        let mut open: Vec<_> = demands.iter().zip(job.iter().copied()).collect();
        // A later line may win a puzzle from an earlier one, so go round until none lacks any.
        for round in 0.. {
            let (mut still_open, mut is_settled) = (Vec::new(), true);
            for (demand, line) in open.into_iter().take_while(|_| !stop.is_set()) {
                let mut walk = self.read(|db| Walk::load(db, line, demand.count, &job))?;
                if round == 0 || walk.missing() > 0 {
                    demand.announce(&self.watcher, walk.stock);
                    while !walk.is_over() && !stop.is_set() {
                        is_settled = false;
                        self.walk(&mut walk, demand)?;
                    }
                    self.watcher.tell(Event::Ended(walk.stock));
                }
                match walk.missing() > 0 && walk.patience.is_spent() {
                    true => ran_dry(demand, walk.stock),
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

    /// Makes and stores places until the walk is over, or the workers are at the wrong places for it.
    fn walk(&mut self, walk: &mut Walk, demand: &Demand) -> Result<()> {
        let (line, first) = (demand.line.clone(), walk.next);
        let held = self.read(|db| holdings::held(db, walk.line, first, i64::MAX))?;
        let mut feed = Feed::start(u64::MAX, move |offset, stop| {
            let place = first + offset as i64;
            let found = |record: Option<_>| record.map(Row::of).map_or(Find::Nothing, Find::Puzzle);
            let make = || line.sequence.try_record(place as u64, stop);
            match held.binary_search(&place) {
                Ok(_) => (place, Find::Held),
                Err(_) => (place, make().map_or_else(Find::Fault, found)),
            }
        });
        let (mut saved, mut pause) = (Instant::now(), FIRST_SAVE);
        while let Some(ready) = feed.poll().map(|ready| ready as u64) {
            if self.watcher.stop.is_set() {
                let finds = feed.salvage();
                return self
                    .write(|db| walk.advance(db, &finds).and_then(|_| walk.keep(db, &finds)));
            }
            self.watcher.tell(Event::Reached(walk.stock + ready.min(walk.missing())));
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
    /// The genre's rules, counter and check disagree.
    Fault(Error),
    /// It did not look, because the bank had this place from a shard or an interrupted run.
    Held,
}

/// How far a line has come.
struct Walk<'a> {
    line: LineKey,
    count: u64,
    /// All the lines that are being filled.
    job: &'a [LineKey],
    /// The first place that has not been tried.
    next: i64,
    patience: Patience,
    stock: u64,
    /// Changes whenever another process writes, which makes the three above stale.
    version: i64,
}

impl<'a> Walk<'a> {
    fn load(db: &Db, line: LineKey, count: u64, job: &'a [LineKey]) -> Result<Self> {
        let sql = "SELECT next, found, failures, repeats FROM lines WHERE line = ?";
        let (next, found, failures, repeats) = db.one(sql, [line])?;
        let (patience, stock) = (Patience { found, failures, repeats }, holdings::stock(db, line)?);
        Ok(Self { line, count, job, next, patience, stock, version: data_version(db)? })
    }

    fn missing(&self) -> u64 {
        self.count.saturating_sub(self.stock)
    }

    fn is_over(&self) -> bool {
        self.missing() == 0 || self.patience.is_spent()
    }

    /// Takes the finds that are next, and saves how far it came. Gives `false` if the finds that follow
    /// are of no use: another process is ahead, or a place that was held no longer is.
    fn advance(&mut self, db: &Db, finds: &[(i64, Find)]) -> Result<bool> {
        if data_version(db)? != self.version {
            *self = Self::load(db, self.line, self.count, self.job)?;
        }
        for (place, find) in &finds[finds.partition_point(|(place, _)| *place < self.next)..] {
            if *place != self.next || self.is_over() {
                break;
            }
            let outcome = match find {
                Find::Puzzle(row) => self.offer(db, row, *place)?,
                Find::Nothing => Yield::Nothing,
                Find::Fault(error) => return Err(error.clone()),
                Find::Held if holdings::held(db, self.line, *place, *place)?.is_empty() => break,
                Find::Held => Yield::New,
            };
            self.patience.note(outcome);
            self.next += 1;
        }
        let Patience { found, failures, repeats } = self.patience;
        let sql = "UPDATE lines SET next = ?, found = ?, failures = ?, repeats = ? WHERE line = ?";
        db.run(sql, (self.next, found, failures, repeats, self.line))?;
        Ok(finds.last().is_some_and(|(place, _)| place + 1 == self.next))
    }

    /// Stores puzzles from beyond a gap, as far as the walk is bound to come.
    fn keep(&mut self, db: &Db, finds: &[(i64, Find)]) -> Result<()> {
        let ahead = self.next..self.next + if self.is_over() { 0 } else { self.missing() as i64 };
        for (place, find) in finds.iter().filter(|(place, _)| ahead.contains(place)) {
            if let Find::Puzzle(row) = find {
                self.offer(db, row, *place)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, db: &Db, row: &Row, number: i64) -> Result<Yield> {
        let place = Place { line: self.line, number };
        let offer = match holdings::add(db, row, Some(place))? {
            true => Offer { outcome: Yield::New, gained: true },
            false => holdings::contest(db, row, place, self.job)?,
        };
        self.stock += u64::from(offer.gained);
        Ok(offer.outcome)
    }
}

fn data_version(db: &Db) -> Result<i64> {
    db.value("PRAGMA data_version", ())
}

#[cfg(test)]
mod tests {
    use super::super::line::Line;
    use super::*;
    use crate::{Request, Stop};

    #[test]
    fn an_interrupted_walk_keeps_only_places_that_it_would_have_reached() {
        let folder = tempfile::TempDir::new().unwrap();
        let mut bank = Bank::create(folder.path().join("db")).unwrap();
        let request = Request::new("battleships".parse().unwrap()).with("tier", "easy").unwrap();
        let (line, stop) = (Line::new(&request, 0).unwrap(), Stop::default());
        let row = |place| Row::of(line.sequence.record(place as u64, &stop).unwrap());
        let finds = [0, 2, 3, 4].map(|place| (place, Find::Puzzle(row(place))));
        let interrupted = |db: &Db| {
            let mut walk = Walk::load(db, line.register(db)?, 4, &[])?;
            walk.advance(db, &finds).and_then(|_| walk.keep(db, &finds)).map(|()| walk.line)
        };
        let key = bank.write(interrupted).unwrap();
        assert_eq!(bank.read(|db| holdings::held(db, key, 0, 9)), Ok(vec![0, 2, 3]));
        bank.fill_demands(&[Demand::new(line.clone(), 4)], &mut |_, _| {}).unwrap();
        assert_eq!(bank.read(|db| holdings::held(db, key, 0, 9)), Ok(vec![0, 1, 2, 3]));
    }
}
