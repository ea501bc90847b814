//! `hapax bank`.

use std::path::{Path, PathBuf};

use indicatif::HumanCount;
use jiff::civil::Date;

use super::inputs::InputArgs;
use super::output::{Format, OutputArgs};
use super::stats;
use super::status::{self, Status, say};
use crate::bank::{self, Bank, Calendar, Filter, IssueName, Variant};
use crate::formats::{OrderFile, TextStyle};
use crate::{Error, Kind, Record, Result, ScoreRange, Size, Tier};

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
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let done = |()| Status::Done;
        match self.command {
            Command::Import(args) => args.run(),
            Command::Take(args) => args.run().map(done),
            Command::Release(args) => args.run().map(done),
            Command::Export(args) => args.run().map(done),
            Command::Stats(args) => args.run().map(done),
        }
    }
}

/// Opens a bank for writing, and says so if it had to be started.
pub fn start_bank(path: &Path) -> Result<Bank> {
    let bank = Bank::create(path)?;
    if bank.is_new() {
        say(format_args!("{}: started a new bank", path.display()));
    }
    Ok(bank)
}

/// Reads an order, and says which of its lines are for `book` alone.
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

/// Prove, grade and store shards, guest puzzles or a back issue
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
        let (mut bank, mut worst, mut refused) = (start_bank(&self.db)?, Status::Done, 0);
        let refuse = |error: Error| {
            worst = worst.max(status::report(&error));
            refused += 1;
        };
        let (entries, budget) = (self.input.entries(), self.input.budget);
        let intake = bank.import(entries, self.issue.as_ref(), budget, refuse)?;
        let remarks = [
            (intake.repeats, "there already"),
            (refused, "refused"),
            (intake.refuted, "not from the line and place claimed, so counted as guests"),
            (intake.reprinted, "printed in another issue too"),
        ];
        let remarks = remarks.iter().filter(|(count, _)| *count > 0);
        let remarks = remarks.map(|(count, what)| format!(", {} {what}", HumanCount(*count)));
        say(format_args!("{} added{}", HumanCount(intake.added), remarks.collect::<String>()));
        Ok(worst)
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
    #[arg(long, value_name = "YYYY-MM-DD", requires = "days", value_parser = date)]
    start: Option<Date>,

    /// Take one puzzle for each of so many days, from each line in turn whatever its count
    #[arg(long, value_name = "N", requires = "start", value_parser = clap::value_parser!(u16).range(1..))]
    days: Option<u16>,

    /// What to print
    #[arg(long, value_enum, default_value = "jsonl", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Take {
    fn run(self) -> Result<()> {
        let order = read_order(&self.order)?;
        let calendar = self.start.zip(self.days).map(|(start, days)| Calendar::new(start, days));
        let calendar = calendar.transpose()?;
        let mut output = self.output.open_whole(std::slice::from_ref(&self.db))?;
        let mut bank = start_bank(&self.db)?;
        bank.begin()?;
        bank.reserve(&order, &self.issue, calendar.as_ref(), &[])?;
        bank.each_drawn(&self.issue, |_, record| match self.format {
            Format::Jsonl => output.line(&record.to_json()),
            Format::Text => output.line(&picture(&record)),
        })?;
        output.commit(|| bank.commit())
    }
}

fn date(text: &str) -> Result<Date> {
    text.trim().parse().map_err(|_| Error::input("write a day of the calendar, such as 2026-01-31"))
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
        let freed = Bank::open(&self.db)?.release(&self.issue)?;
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
    fn run(self) -> Result<()> {
        let mut bank = Bank::view(&self.db)?;
        let mut output = self.output.open_whole(&[self.db])?;
        bank.export(&self.filter.into(), |json| match self.format {
            Format::Jsonl => output.line(json),
            Format::Text => output.line(&picture(&bank::revive(json)?)),
        })?;
        output.commit(|| Ok(()))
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
    fn run(self) -> Result<()> {
        let stats = Bank::view(&self.db)?.stats(&self.filter.into())?;
        let mut output = self.output.open_whole(&[self.db])?;
        let lines = match self.format {
            Format::Jsonl => stats::json(&stats),
            Format::Text => stats::text(&stats),
        };
        lines.iter().try_for_each(|line| output.line(line))?;
        output.commit(|| Ok(()))
    }
}

#[derive(Debug, clap::Args)]
struct FilterArgs {
    /// Only this genre
    #[arg(long)]
    genre: Option<Kind>,

    /// Only this size; N means NxN
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Only this variant, as `bank stats` spells it: plain, parks=1, "diagonals parks=1"
    #[arg(long)]
    variant: Option<Variant>,

    /// Only easy, medium, hard, expert or fiendish ones
    #[arg(long)]
    tier: Option<Tier>,

    /// Only scores in this range
    #[arg(long, value_name = "LOW..HIGH")]
    score: Option<ScoreRange>,

    /// Only puzzles that are neither printed nor retired
    #[arg(long, conflicts_with = "issue")]
    unused: bool,

    /// Only puzzles printed in this issue
    #[arg(long, value_name = "NAME")]
    issue: Option<IssueName>,
}

impl From<FilterArgs> for Filter {
    fn from(args: FilterArgs) -> Self {
        let FilterArgs { genre, size, variant, tier, score, unused, issue } = args;
        Self { genre, size, variant, tier, score, unused, issue }
    }
}
