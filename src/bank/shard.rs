//! Work that needs no bank: one machine's share of an order.

use std::collections::HashSet;
use std::str::FromStr;

use hapax_kit::engine::sequence::{Patience, Yield};

use super::demand::Demand;
use super::feed::Feed;
use super::watcher::{Event, Watcher};
use crate::formats::OrderFile;
use crate::{Error, Id, Result};

/// The `I`th of `N` shares of an order, parsed from `I/N`: of each line's first `count` places, every `N`th.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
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
    /// The whole order.
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    /// Gives `deliver` each record of this share as one line of JSON, in order. Repeats are among them,
    /// since only a bank can tell which came first. Returns an error for each line that ran dry.
    pub fn make(
        self,
        order: &OrderFile,
        watcher: &Watcher,
        mut deliver: impl FnMut(&str) -> Result<()>,
    ) -> Result<Vec<Error>> {
        let (demands, mut failures) = Demand::all(order, watcher);
        for demand in demands.iter().take_while(|_| !watcher.stop.is_set()) {
            let share = self.share(demand);
            let (mut feed, mut tally, mut made) = (self.feed(&share), Tally::default(), 0);
            share.announce(watcher, 0);
            while !tally.is_dry() && feed.poll().is_some() {
                let is_stopped = watcher.stop.is_set();
                tally.take(&mut feed, &mut |json| deliver(json).map(|()| made += 1))?;
                watcher.tell(Event::Reached(made));
                if is_stopped {
                    break;
                }
            }
            drop(feed);
            watcher.tell(Event::Ended(made));
            if tally.is_dry() {
                watcher.fail(&mut failures, share.shortfall(tally.distinct()));
            }
        }
        Ok(failures)
    }

    /// The demand with this shard's number of places as its count.
    pub(super) fn share(self, demand: &Demand) -> Demand {
        demand.of(demand.count.saturating_sub(self.index).div_ceil(self.of))
    }

    pub(super) fn feed(self, share: &Demand) -> Feed<Found> {
        let line = share.line.clone();
        Feed::start(share.count, move |number, stop| {
            let record = line.sequence.try_record(self.index + number * self.of, stop)?;
            Ok(record.map(|record| (record.id(), record.to_json())))
        })
    }
}

/// What a place gave.
type Found = Result<Option<(Id, String)>>;

/// Tells when a run without a bank has dried up.
#[derive(Default)]
pub(super) struct Tally {
    seen: HashSet<Id>,
    patience: Patience,
}

impl Tally {
    /// A sequence with this many distinct puzzles is not a small one, and no more are remembered.
    const MEMORY: usize = 1 << 20;

    /// Hands on the records that are ready, until the run is dry.
    pub fn take(
        &mut self,
        feed: &mut Feed<Found>,
        deliver: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        for found in feed.take() {
            let found = found?;
            found.iter().try_for_each(|(_, json)| deliver(json))?;
            let outcome = match found {
                None => Yield::Nothing,
                Some((id, _)) if self.seen.contains(&id) => Yield::Repeat,
                Some((id, _)) => {
                    self.seen.extend(Some(id).filter(|_| self.seen.len() < Self::MEMORY));
                    Yield::New
                }
            };
            if !self.patience.note(outcome) {
                break;
            }
        }
        Ok(())
    }

    pub fn distinct(&self) -> u64 {
        self.seen.len() as u64
    }

    pub fn is_dry(&self) -> bool {
        self.patience.is_spent()
    }
}
