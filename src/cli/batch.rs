//! `hapax batch`.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::HumanCount;

use super::bank::{read_order, start_bank};
use super::meter::{Meter, roughly};
use super::output::{Output, OutputArgs};
use super::status::{self, Status};
use super::stop;
use crate::bank::{self, Bank, Demand, Pace, Shard};
use crate::{Error, Result};

/// How long `--dry-run` samples: in all, and at most for one line.
const SAMPLE: Duration = Duration::from_secs(4);
const LINE_SAMPLE: Duration = Duration::from_millis(500);

/// Fill an order into a bank, or make one machine's share of it
#[derive(Debug, clap::Args)]
#[command(
    group = clap::ArgGroup::new("goal").args(["bank", "shard", "dry_run"]).required(true).multiple(true),
    after_help = "\
Examples:
  hapax batch order.toml --bank stock.db
  hapax batch order.toml --bank stock.db --dry-run
  hapax batch order.toml --shard 3/16 --output shard-3.jsonl

Ctrl-C keeps all finished work, and the same command goes on from there."
)]
pub struct Args {
    /// The order, as TOML; each [[puzzles]] table takes the options of `generate`
    order: PathBuf,

    /// Make what this bank lacks, until it holds each line's count of unused puzzles
    #[arg(long, value_name = "DB", conflicts_with_all = ["shard", "output"])]
    bank: Option<PathBuf>,

    /// Print the Ith of N shares as records, for `hapax bank import`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Check the order and estimate its time from a short sample; write nothing
    #[arg(long, conflicts_with = "output")]
    dry_run: bool,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (demands, refused) = Demand::all(&read_order(&self.order)?);
        let status = refused.iter().map(status::report).max().unwrap_or(Status::Done);
        let rest = if self.dry_run { self.estimate(&demands) } else { self.make(&demands) };
        Ok(status.max(rest?))
    }

    fn make(&self, demands: &[Demand]) -> Result<Status> {
        let mut meter = Meter::default();
        let ending = |meter: &Meter| match stop::check() {
            Ok(()) => meter.status(),
            Err(why) => {
                status::report(&Error::unfilled(format!("{why}; the finished puzzles are kept")))
            }
        };
        if let Some(shard) = self.shard {
            let mut output = self.output.open(&[])?;
            for demand in demands.iter().take_while(|_| !stop::signal().is_set()) {
                let watch = &mut |progress: bank::Progress<'_>| meter.show(progress);
                shard.make(demand, stop::signal(), watch, |json| output.line(json))?;
            }
            return output.finish(ending(&meter));
        }
        if let Some(path) = &self.bank {
            stop::allow_time_to_save();
            start_bank(path)?
                .fill(demands, stop::signal(), &mut |progress| meter.show(progress))?;
        }
        Ok(ending(&meter))
    }

    fn estimate(&self, demands: &[Demand]) -> Result<Status> {
        let path = self.bank.as_deref().filter(|path| path.exists());
        let (mut bank, mut output) = (path.map(Bank::view).transpose()?, Output::stdout()?);
        let sample = (SAMPLE / demands.len().max(1) as u32).min(LINE_SAMPLE);
        let (mut status, mut total, mut bound) = (Status::Done, Duration::ZERO, "about");
        for demand in demands {
            let demand = self.shard.map_or(demand.clone(), |shard| shard.share(demand));
            let stock = bank.as_mut().map_or(Ok(0), |bank| bank.stock_of(&demand))?;
            let missing = demand.count.saturating_sub(stock);
            if missing == 0 {
                output.line(&format!("{demand}: nothing to make"))?;
                continue;
            }
            match Pace::of(&demand, sample) {
                Ok(pace) => {
                    let (time, missing) = (pace.time_for(missing), HumanCount(missing));
                    let word = if pace.made == 0 { "more than" } else { "about" };
                    output
                        .line(&format!("{demand}: {missing} to make, {word} {}", roughly(time)))?;
                    total += time;
                    bound = bound.max(word);
                }
                Err(error) => status = status::report(&error),
            }
        }
        let threads = rayon::current_num_threads();
        output.line(&format!("in all {bound} {} with --threads {threads}", roughly(total)))?;
        output.finish(status)
    }
}
