//! The command line: one file a command, each of which parses, calls the library and prints.

mod answer;
#[cfg(feature = "bank")]
mod bank;
#[cfg(feature = "bank")]
mod bank_filter;
#[cfg(feature = "bank")]
mod batch;
#[cfg(feature = "print")]
mod book;
#[cfg(feature = "print")]
mod book_design;
mod check;
mod explain;
mod generate;
mod genre_options;
mod grade;
mod inputs;
mod manual;
#[cfg(feature = "bank")]
mod meter;
mod output;
#[cfg(feature = "print")]
mod pictures;
mod progress;
mod reduce;
#[cfg(feature = "print")]
mod render;
mod rules;
#[cfg(feature = "print")]
mod site;
mod solve;
#[cfg(feature = "bank")]
mod stats;
mod status;
mod stop;
mod watchdog;

use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use status::Status;

use crate::{Error, Result};

/// Pencil puzzles with exactly one solution, reached without guessing.
#[derive(Debug, Parser)]
#[command(name = "hapax", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Use this many threads; results never depend on it [default: all cores]
    #[arg(long, global = true, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024), display_order = 900)]
    threads: Option<u16>,

    /// Stop after this long, and keep the finished results; it changes no puzzle
    #[arg(long, global = true, value_name = "SECONDS", value_parser = stop::seconds, display_order = 901)]
    time_limit: Option<Duration>,
}

const AFTER_HELP: &str = "\
Examples:
  hapax generate battleships --tier hard --count 20
  hapax grade submission.txt
  hapax book

Exit status: 0 done; 1 a puzzle was not proved unique, or an order was not filled; 2 bad input.";

#[derive(Debug, Subcommand)]
enum Command {
    Generate(generate::Args),
    Solve(solve::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Check(check::Args),
    Rules(rules::Args),
    #[cfg(feature = "print")]
    Render(render::Args),
    #[cfg(feature = "print")]
    Book(book::Args),
    #[cfg(feature = "print")]
    Site(site::Args),
    #[cfg(feature = "bank")]
    Batch(batch::Args),
    #[cfg(feature = "bank")]
    Bank(bank::Args),
    Reduce(reduce::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let outcome = run(Cli::parse());
    progress::hide();
    outcome.unwrap_or_else(|error| status::report(&error)).into()
}

fn run(cli: Cli) -> Result<Status> {
    crate::save::guard_inputs();
    watchdog::start(cli.time_limit)?;
    // Boards of the largest size keep some tens of kilobytes in each frame of the stack.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(16 << 20);
    let pool = pool.num_threads(cli.threads.map_or(0, usize::from)).build_global();
    pool.map_err(|error| Error::input(format!("cannot start threads: {error}")))?;
    match cli.command {
        Command::Generate(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Grade(args) => args.run(),
        Command::Explain(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Rules(args) => args.run(),
        #[cfg(feature = "print")]
        Command::Render(args) => args.run(),
        #[cfg(feature = "print")]
        Command::Book(args) => args.run(),
        #[cfg(feature = "print")]
        Command::Site(args) => args.run(),
        #[cfg(feature = "bank")]
        Command::Batch(args) => args.run(),
        #[cfg(feature = "bank")]
        Command::Bank(args) => args.run(),
        Command::Reduce(args) => args.run(),
        Command::Completions(args) => args.run(),
        Command::Man(args) => args.run(),
    }
}
