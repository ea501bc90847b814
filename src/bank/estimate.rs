//! How long an order will take, judged by a few seconds' sample that is thrown away.

use std::time::{Duration, Instant};

use super::demand::Demand;
use super::holdings;
use super::shard::{Shard, Tally};
use super::store::Bank;
use super::watcher::Watcher;
use crate::formats::OrderFile;
use crate::{Error, Result};

/// How long to sample: in all, and at most for one line.
const SAMPLE: Duration = Duration::from_secs(4);
const LINE_SAMPLE: Duration = Duration::from_millis(500);
/// How long to wait for a line's first puzzle.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// What one line of an order has left to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The line in words: `hard 6x6 skyscrapers`.
    pub line: String,
    /// How many puzzles.
    pub missing: u64,
    /// Their time on all threads, without that for storing them.
    pub time: Duration,
    /// Whether the sample gave no puzzle, so that they will take longer than that.
    pub is_lower_bound: bool,
}

impl Bank {
    /// Estimates [`Self::fill`]: for each line, its time or why it cannot be filled.
    pub fn estimate(&mut self, order: &OrderFile) -> Result<Vec<Result<Estimate>>> {
        self.upgrade()?;
        let (demands, failures) = Demand::all(order, &Watcher::default());
        let stock = |demand: Demand| {
            let stock = self
                .read(|db| demand.line.find(db)?.map_or(Ok(0), |line| holdings::stock(db, line)))?;
            Ok((demand, stock))
        };
        Ok(estimate(demands.into_iter().map(stock).collect::<Result<_>>()?, failures))
    }
}

impl Shard {
    /// Estimates [`Self::make`]: for each line, its time or why it cannot be filled.
    pub fn estimate(self, order: &OrderFile) -> Vec<Result<Estimate>> {
        let (demands, failures) = Demand::all(order, &Watcher::default());
        estimate(demands.iter().map(|demand| (self.share(demand), 0)).collect(), failures)
    }
}

/// Each demand comes with its stock.
fn estimate(demands: Vec<(Demand, u64)>, failures: Vec<Error>) -> Vec<Result<Estimate>> {
    let time = (SAMPLE / demands.len().max(1) as u32).min(LINE_SAMPLE);
    let estimates = demands.iter().map(|(demand, stock)| {
        let (line, missing) =
            (demand.line.sequence.to_string(), demand.count.saturating_sub(*stock));
        let (made, took) = if missing == 0 { (1, Duration::ZERO) } else { sample(demand, time)? };
        let time = took.mul_f64(missing as f64 / made.max(1) as f64);
        Ok(Estimate { line, missing, time, is_lower_bound: made == 0 })
    });
    failures.into_iter().map(Err).chain(estimates).collect()
}

/// Makes up to a demand's count for about `time`, and gives how many it made in how long.
fn sample(demand: &Demand, time: Duration) -> Result<(u64, Duration)> {
    let (start, mut tally) = (Instant::now(), Tally::default());
    let mut feed = Shard::WHOLE.feed(&demand.of(u64::MAX));
    loop {
        feed.poll();
        tally.take(&mut feed, &mut |_| Ok(()))?;
        let (made, took) = (tally.distinct(), start.elapsed());
        if tally.is_dry() && made < demand.count {
            drop(feed);
            return Err(demand.shortfall(made));
        }
        if made >= demand.count || took >= if made == 0 { LONGEST_WAIT } else { time } {
            return Ok((made, took));
        }
    }
}
