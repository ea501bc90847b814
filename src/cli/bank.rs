//! `hapax bank`.

use std::path::{Path, PathBuf};

use indicatif::HumanCount;

use super::bank_filter::FilterArgs;
use super::inputs::InputArgs;
use super::output::{Format, OutputArgs};
use super::status::{self, Status, say};
use super::{meter, stats, stop};
use crate::bank::{Bank, Calendar, IssueName, Watcher};
use crate::formats::TextStyle;
use crate::{Error, ErrorKind, OrderFile, Record, Result};

/// Keep a stock of puzzles in one file, and never print one twice
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank import stock.db march.txt --issue 2025-03
  hapax bank take stock.db page.toml --issue 2025-04
  hapax bank stats stock.db --unused

`hapax batch` stocks a bank, and `hapax grade --bank` asks whether it knows a puzzle.")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Import(Import),
    Take(Take),
    Release(Release),
    Export(Export),
    Stats(Stats),
    Upgrade(Upgrade),
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let done = |()| Status::Done;
        let outcome = match self.command {
            Command::Import(args) => args.run(),
            Command::Take(args) => args.run(),
            Command::Release(args) => args.run().map(done),
            Command::Export(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::Upgrade(args) => args.run(),
        };
        outcome.or_else(|error| stop::check().and(Err(error)))
    }
}

/// The status for failures that the watcher has reported already.
pub fn status_of(failures: &[Error]) -> Status {
    failures.iter().map(Status::of).max().unwrap_or(Status::Done)
}

/// Lends a bank for writing, and says so if it had to be started. If the work fails and has stored
/// nothing, a bank that was started for it is not left behind.
pub fn with_bank(
    path: &Path,
    watcher: Watcher,
    work: impl FnOnce(&mut Bank) -> Result<Status>,
) -> Result<Status> {
    let was_there = path.symlink_metadata().is_ok();
    let mut bank = Bank::create(path)?.with_watcher(watcher);
    if bank.is_new() {
        say(format_args!("{}: started a new bank", path.display()));
    }
    let outcome = work(&mut bank);
    let is_needless = !was_there && bank.is_new() && !matches!(outcome, Ok(Status::Done));
    if is_needless && bank.remove_if_empty(path).unwrap_or(false) {
        say(format_args!("{}: removed again, since nothing was stored", path.display()));
    }
    outcome
}

/// Reads an order, and says which of its items are for `book` alone.
pub fn read_order(path: &Path) -> Result<OrderFile> {
    let order = OrderFile::read(path)?;
    for line in order.lines.iter().filter(|line| line.request.is_none()) {
        if let Some(Ok(guests)) = line.table.get("file").map(|entry| entry.text()) {
            crate::save::note_input(&order.folder.join(guests));
        }
        say(order.place(line, Error::input("skipped: only `book` takes puzzles from a `file`")));
    }
    Ok(order)
}

/// Prove, grade and store shards, setters' puzzles or a back issue
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank import stock.db shards/*.jsonl
  hapax bank import stock.db march.txt --issue 2025-03

A puzzle that is there already, even turned or mirrored, is no error.")]
struct Import {
    /// The bank; it is started if there is none
    db: PathBuf,

    #[command(flatten)]
    input: InputArgs,

    /// Mark them all as printed in this issue
    #[arg(long, value_name = "NAME")]
    issue: Option<IssueName>,
}

impl Import {
    fn run(mut self) -> Result<Status> {
        // A shard is empty when there are more shards than puzzles.
        self.input.files.retain(|path| !path.metadata().is_ok_and(|m| m.is_file() && m.len() == 0));
        with_bank(&self.db, meter::watcher(), |bank| self.import(bank))
    }

    fn import(&self, bank: &mut Bank) -> Result<Status> {
        let (mut entries, budget) = (self.input.entries(), self.input.budget);
        let imported = bank.import_entries(&mut entries, self.issue.as_ref(), budget)?;
        let remarks = [
            (imported.repeats, "there already"),
            (imported.mended, "mended"),
            (imported.refused.len() as u64, "refused"),
            (imported.refuted, "not made by the seed that they name, so stored without it"),
            (imported.reprinted, "printed in another issue too"),
        ];
        let remarks = remarks.iter().filter(|(count, _)| *count > 0);
        let remarks = remarks.map(|(count, what)| format!(", {} {what}", HumanCount(*count)));
        say(format_args!("{} added{}", HumanCount(imported.added), remarks.collect::<String>()));
        stop::check().map(|()| status_of(&imported.refused))
    }
}

/// Mark unused puzzles as printed in an issue, and print their records
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank take stock.db page.toml --issue 2025-04 | hapax render - --format pdf --output april
  hapax bank take stock.db week.toml --issue daily-2026 --start 2026-01-01 --days 365

The same name gives the same puzzles again. A shortfall is generated.")]
struct Take {
    /// The bank; it is started if there is none
    db: PathBuf,

    /// The order, as TOML
    order: PathBuf,

    /// What to call the issue
    #[arg(long, value_name = "NAME")]
    issue: IssueName,

    /// Date the first puzzle with this day
    #[arg(long, value_name = "YYYY-MM-DD", requires = "days")]
    start: Option<String>,

    /// Take one puzzle for each of so many days, whatever the counts: from an item of the order
    /// that names that `weekday`, or else from the other items in turn
    #[arg(long, value_name = "N", requires = "start", value_parser = clap::value_parser!(u16).range(1..))]
    days: Option<u16>,

    /// What to print
    #[arg(long, value_enum, default_value = "jsonl", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Take {
    fn run(self) -> Result<Status> {
        let order = read_order(&self.order)?;
        let calendar = self.start.zip(self.days).map(|(start, days)| Calendar::new(&start, days));
        let calendar = calendar.transpose()?;
        let mut output = self.output.open_whole(std::slice::from_ref(&self.db))?;
        let taken = with_bank(&self.db, meter::watcher(), |bank| {
            bank.begin()?;
            bank.take(&order, &self.issue, calendar.as_ref(), |record| match self.format {
                Format::Jsonl => output.line(&record.to_json()),
                Format::Text => output.line(&picture(&record)),
            })?;
            output.commit(|| bank.commit()).map(|()| Status::Done)
        });
        taken.map_err(|error| match error.kind() {
            ErrorKind::Closed => {
                Error::new(ErrorKind::Io, "the output was closed early, so the bank is unchanged")
            }
            _ => error,
        })
    }
}

fn picture(record: &Record) -> String {
    record.text_in(TextStyle { solution: false, details: false })
}

/// Forget an abandoned issue, and make its puzzles unused again
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank release stock.db --issue 2025-04

Puzzles that `book --replace` retired stay retired.")]
struct Release {
    /// The bank
    db: PathBuf,

    /// The issue
    #[arg(long, value_name = "NAME")]
    issue: IssueName,
}

impl Release {
    fn run(self) -> Result<()> {
        let freed = Bank::open(&self.db)?.with_watcher(meter::watcher()).release(&self.issue)?;
        say(format_args!("{} unused again", HumanCount(freed as u64)));
        Ok(())
    }
}

/// Print the bank's records, sorted by id
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank export stock.db --output all.jsonl
  hapax bank export stock.db --genre skyscrapers --variant parks=1 --score 40..50 --unused
  hapax bank export stock.db --issue 2025-03 --format text")]
struct Export {
    /// The bank
    db: PathBuf,

    #[command(flatten)]
    filter: FilterArgs,

    /// What to print
    #[arg(long, value_enum, default_value = "jsonl", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Export {
    fn run(self) -> Result<Status> {
        let mut bank = Bank::view(&self.db)?.with_watcher(meter::watcher());
        let (filter, mut output) = (self.filter.into(), self.output.open_whole(&[])?);
        let damaged = match self.format {
            Format::Jsonl => bank.export(&filter, |json| output.line(json))?,
            Format::Text => {
                bank.export_records(&filter, |record| output.line(&picture(&record)))?
            }
        };
        output.finish(status_of(&damaged))
    }
}

/// Count the stock by genre, size, variant and tier, with a histogram of scores
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank stats stock.db
  hapax bank stats stock.db --genre battleships --unused --format jsonl")]
struct Stats {
    /// The bank
    db: PathBuf,

    #[command(flatten)]
    filter: FilterArgs,

    /// What to print: tables, or one JSON object for each row of the first table
    #[arg(
        long,
        value_enum,
        default_value_t,
        ignore_case = true,
        hide_possible_values = true,
        value_name = "text|jsonl"
    )]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Stats {
    fn run(self) -> Result<Status> {
        let mut bank = Bank::view(&self.db)?.with_watcher(meter::watcher());
        let mut output = self.output.open_whole(&[])?;
        let stats = bank.stats(&self.filter.into())?;
        let lines = match self.format {
            Format::Jsonl => stats::json(&stats),
            Format::Text => stats::text(&stats),
        };
        lines.iter().try_for_each(|line| output.line(line))?;
        output.finish(Status::Done)
    }
}

/// Grade a bank of an earlier release anew, as any command that writes to it would
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax bank upgrade stock.db

What was printed stays printed. If it is stopped, the same command goes on from there.")]
struct Upgrade {
    /// The bank
    db: PathBuf,
}

impl Upgrade {
    fn run(self) -> Result<Status> {
        stop::allow_time_to_save();
        let damaged = Bank::open(&self.db)?.with_watcher(meter::watcher()).upgrade()?;
        say(format_args!("{} is up to date", self.db.display()));
        Ok(damaged.iter().map(status::report).max().unwrap_or(Status::Done))
    }
}
