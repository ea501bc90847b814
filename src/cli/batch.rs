//! `hapax batch`.

use std::path::PathBuf;
use std::time::Duration;

use hapax_kit::engine::Stop;
use indicatif::HumanCount;

use super::bank::{read_order, start_bank};
use super::meter::{Meter, roughly};
use super::output::{Output, OutputArgs};
use super::status::{self, Status};
use crate::bank::{self, Bank, Demand, Pace, Shard};
use crate::{Error, ErrorKind, Result};

/// How long `--dry-run` samples: in all, and at most for one line.
const SAMPLE: Duration = Duration::from_secs(4);
const LINE_SAMPLE: Duration = Duration::from_millis(500);
/// How long an interrupted run waits for another process: to unlock the bank, or to read its output.
const GRACE: Duration = Duration::from_millis(700);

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
        let (stop, mut meter) = (stop_on_signal(self.shard.is_some())?, Meter::default());
        if let Some(path) = &self.bank {
            start_bank(path)?.fill(demands, &stop, &mut |progress| meter.show(progress))?;
        }
        if let Some(shard) = self.shard {
            let mut output = self.output.open(std::slice::from_ref(&self.order))?;
            for demand in demands.iter().take_while(|_| !stop.is_set()) {
                let watch = &mut |progress: bank::Progress<'_>| meter.show(progress);
                shard.make(demand, &stop, watch, |json| output.line(json))?;
                output.flush()?;
            }
        }
        match stop.is_set() {
            true => Err(Error::unfilled("interrupted; the finished puzzles are kept")),
            false => Ok(meter.status()),
        }
    }

    fn estimate(&self, demands: &[Demand]) -> Result<Status> {
        let path = self.bank.as_deref().filter(|path| path.exists());
        let (mut bank, mut output) = (path.map(Bank::view).transpose()?, Output::stdout());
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
        output.flush().map(|()| status)
    }
}

/// A signal that Ctrl-C and SIGTERM raise.
fn stop_on_signal(prints: bool) -> Result<Stop> {
    let stop = Stop::default();
    let raised = stop.clone();
    let handler = ctrlc::set_handler(move || {
        raised.set();
        bank::stop_waiting(GRACE);
        // A write to a pipe that nobody reads cannot be called off.
        if prints {
            std::thread::sleep(GRACE);
            std::process::exit(Status::Short as i32);
        }
    });
    handler.map_err(|error| Error::new(ErrorKind::Io, format!("cannot catch Ctrl-C: {error}")))?;
    Ok(stop)
}
