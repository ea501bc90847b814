//! `hapax batch`.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::HumanCount;

use super::bank::{read_order, status_of, with_bank};
use super::meter::{self, roughly};
use super::output::{Output, OutputArgs};
use super::status::{self, Status};
use super::stop;
use crate::bank::{Bank, Shard};
use crate::{Error, OrderFile, Result};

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
    /// The order, as TOML; each [[puzzles]] item takes the options of `generate`
    order: PathBuf,

    /// Make what this bank lacks, until it holds each item's count of unused puzzles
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
        let order = read_order(&self.order)?;
        match &self.bank {
            _ if self.dry_run => self.estimate(&order),
            Some(path) => {
                stop::allow_time_to_save();
                with_bank(path, meter::summing_watcher(), |bank| ending(bank.fill(&order)))
            }
            None => {
                let (shard, mut output) =
                    (self.shard.unwrap_or(Shard::WHOLE), self.output.open(&[])?);
                let status = ending(
                    shard.make(&order, &meter::summing_watcher(), |json| output.line(json)),
                )?;
                output.finish(status)
            }
        }
    }

    fn estimate(&self, order: &OrderFile) -> Result<Status> {
        let estimates = match self.bank.as_deref().filter(|path| path.exists()) {
            Some(path) => Bank::view(path)?.with_watcher(meter::watcher()).estimate(order)?,
            None => self.shard.unwrap_or(Shard::WHOLE).estimate(order),
        };
        let (mut output, mut status) = (Output::stdout()?, Status::Done);
        let (mut total, mut is_lower_bound) = (Duration::ZERO, false);
        let time = |time, is_lower_bound| {
            format!("{} {}", if is_lower_bound { "more than" } else { "about" }, roughly(time))
        };
        for estimate in estimates {
            let Ok(estimate) =
                estimate.map_err(|error| status = status.max(status::report(&error)))
            else {
                continue;
            };
            let work = match estimate.missing {
                0 => "nothing to make".to_owned(),
                count => format!(
                    "{} to make, {}",
                    HumanCount(count),
                    time(estimate.time, estimate.is_lower_bound)
                ),
            };
            output.line(&format!("{}: {work}", estimate.line))?;
            total += estimate.time;
            is_lower_bound |= estimate.is_lower_bound;
        }
        let threads = rayon::current_num_threads();
        output.line(&format!("in all {} with --threads {threads}", time(total, is_lower_bound)))?;
        output.finish(status)
    }
}

fn ending(failures: Result<Vec<Error>>) -> Result<Status> {
    let status = status_of(&failures?);
    let kept =
        |why| status::report(&Error::unfilled(format!("{why}; the finished puzzles are kept")));
    Ok(status.max(stop::check().map_or_else(kept, |()| Status::Done)))
}
