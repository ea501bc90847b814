//! Work that needs no bank: one machine's share of an order, and a sample to time it by.

use std::collections::HashSet;
use std::str::FromStr;
use std::time::{Duration, Instant};

use hapax_kit::engine::Stop;
use hapax_kit::engine::sequence::{Patience, Yield};

use super::feed::Feed;
use super::fill::{Progress, Watch};
use super::line::Demand;
use crate::{Error, Id, Result};

/// The `I`th of `N` shares: of a line's first `count` places, every `N`th.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    /// From 0.
    index: u64,
    of: u64,
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |digits: &str| digits.trim().parse::<u32>().ok().map(u64::from);
        match text.split_once('/').and_then(|(index, of)| number(index).zip(number(of))) {
            Some((index, of)) if (1..=of).contains(&index) => Ok(Self { index: index - 1, of }),
            _ => Err(Error::input("write I/N with I from 1 to N, such as 3/16")),
        }
    }
}

impl Shard {
    const WHOLE: Self = Self { index: 0, of: 1 };

    /// The demand with this shard's number of places as its count.
    pub fn share(self, demand: &Demand) -> Demand {
        demand.of(demand.count.saturating_sub(self.index).div_ceil(self.of))
    }

    /// Gives `deliver` each record of its share of a demand, as JSON and in order. Repeats are among
    /// them, since only the bank can tell which place came first.
    pub fn make(
        self,
        demand: &Demand,
        stop: &Stop,
        watch: Watch<'_>,
        mut deliver: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let share = self.share(demand);
        let (mut feed, mut tally, mut made) = (self.feed(&share), Tally::default(), 0);
        watch(Progress::Begun(&share, 0));
        while !tally.is_dry() && feed.poll().is_some() {
            let is_stopped = stop.is_set();
            for find in feed.take() {
                if let Some((_, json)) = &find {
                    deliver(json)?;
                    made += 1;
                }
                if !tally.note(find.map(|(id, _)| id)) {
                    break;
                }
            }
            watch(Progress::Reached(made));
            if is_stopped {
                break;
            }
        }
        watch(Progress::Left(made));
        if tally.is_dry() {
            watch(Progress::Dry(share.shortfall(tally.seen.len() as u64)));
        }
        Ok(())
    }

    fn feed(self, share: &Demand) -> Feed<Option<(Id, String)>> {
        let line = share.line.clone();
        Feed::start(share.count, move |number, stop| {
            let record = line.sequence.record(self.index + number * self.of, stop)?;
            Some((record.id(), record.to_json()))
        })
    }
}

/// Tells when a run without a bank has dried up.
#[derive(Default)]
struct Tally {
    seen: HashSet<Id>,
    patience: Patience,
}

impl Tally {
    /// A sequence with this many distinct puzzles is not a small one, and no more are remembered.
    const MEMORY: usize = 1 << 20;

    /// Notes a place, and says whether to go on.
    fn note(&mut self, id: Option<Id>) -> bool {
        self.patience.note(match id {
            None => Yield::Nothing,
            Some(id) if self.seen.contains(&id) => Yield::Repeat,
            Some(id) => {
                self.seen.extend(Some(id).filter(|_| self.seen.len() < Self::MEMORY));
                Yield::New
            }
        })
    }

    fn is_dry(&self) -> bool {
        self.patience.is_spent()
    }
}

/// How fast a line's puzzles came in a sample, on all threads.
pub(crate) struct Pace {
    pub made: u64,
    pub took: Duration,
}

impl Pace {
    /// How long to wait for a first puzzle.
    const LONGEST: Duration = Duration::from_secs(5);

    /// Makes up to a demand's count for about `time`. It is an error if the line dries up in that time.
    pub fn of(demand: &Demand, time: Duration) -> Result<Self> {
        let (start, mut tally) = (Instant::now(), Tally::default());
        let mut feed = Shard::WHOLE.feed(&demand.of(u64::MAX));
        loop {
            feed.poll();
            for find in feed.take() {
                if !tally.note(find.map(|(id, _)| id)) {
                    break;
                }
            }
            let pace = Self { made: tally.seen.len() as u64, took: start.elapsed() };
            if tally.is_dry() && pace.made < demand.count {
                return Err(demand.shortfall(pace.made));
            }
            let limit = if pace.made == 0 { Self::LONGEST } else { time };
            if pace.made >= demand.count || pace.took >= limit {
                return Ok(pace);
            }
        }
    }

    /// The time for `count` puzzles. If the sample gave none, it is the least that they would take.
    pub fn time_for(&self, count: u64) -> Duration {
        self.took.mul_f64(count as f64 / self.made.max(1) as f64)
    }
}
