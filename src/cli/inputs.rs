//! The loop that `solve`, `grade`, `explain` and `check` share: every puzzle of every file, worked on
//! all threads and reported in input order, with a bad one costing only itself.

use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use hapax_kit::engine::parallel::in_order;
use hapax_kit::engine::{Limits, Stop};

use super::output::Output;
use super::progress::Progress;
use super::status::{self, Status};
use super::stop;
use crate::findings::RuleBook;
use crate::formats::{Entry, Reader, file};
use crate::{Error, Findings, InputFormat, Kind, Record, Result};

/// Entries are read so many, or so many bytes of them, at a time. That bounds the memory in use.
const BATCH: usize = 4096;
const BATCH_BYTES: usize = 8 << 20;

#[derive(Debug, clap::Args)]
pub struct InputArgs {
    /// Records, puzz.link addresses, game ids or typed text; `-` is standard input. An address may
    /// stand in place of a file
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Read typed text that has no heading as this genre
    #[arg(long)]
    pub genre: Option<Kind>,

    /// Read only this format, and guess nothing: jsonl, text, url, line (game ids and Sudoku lines)
    /// or saved (a .non file or a saved game)
    #[arg(long, value_name = "FORMAT")]
    pub input_format: Option<InputFormat>,

    /// Give up on a puzzle after about this many steps of search
    #[arg(long, value_name = "STEPS", default_value_t = Limits::BUDGET, value_parser = clap::value_parser!(u64).range(1..))]
    pub budget: u64,
}

/// The forms in which findings are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Pictures in text, which the other commands read back
    #[default]
    Text,
    /// One JSON record a line
    #[value(alias = "json")]
    Jsonl,
    /// One line a puzzle: 81 characters of Sudoku or an address, and then the result
    Line,
}

/// What a command has to say of one puzzle.
pub struct Report {
    pub text: String,
    /// For standard error. Its kind settles the exit status.
    pub fault: Option<Error>,
    /// For standard error, with no effect on the status.
    pub note: Option<String>,
    /// The least exit status, for a verdict that the text itself gives.
    pub status: Status,
}

impl Report {
    pub fn new(text: String, fault: Option<Error>) -> Self {
        Self { text, fault, note: None, status: Status::Done }
    }

    pub fn of(findings: &Findings, format: Format) -> Self {
        let text = match format {
            Format::Text => findings.to_text(),
            Format::Jsonl => findings.record().to_json(),
            Format::Line => findings.record().to_line(),
        };
        Self::new(text, findings.fault().cloned())
    }
}

impl InputArgs {
    /// Every entry of every file. A file that cannot be opened, or holds nothing, is one bad entry.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        self.readers().flatten()
    }

    fn readers(&self) -> impl Iterator<Item = Reader> + '_ {
        let reader =
            |path| Reader::of_argument(path).assuming(self.genre).strictly(self.input_format);
        self.files.iter().map(PathBuf::as_path).map(reader)
    }

    /// The entries, some at a time. What has come down a pipe does not wait for what has yet to come.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Entry>> + '_ {
        let mut readers = self.readers().peekable();
        std::iter::from_fn(move || {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while batch.len() < BATCH
                && bytes < BATCH_BYTES
                && let Some(reader) = readers.peek_mut()
                && (batch.is_empty() || !reader.would_wait())
            {
                match reader.next() {
                    Some(entry) => {
                        bytes += entry.weight();
                        batch.push(entry);
                    }
                    None => _ = readers.next(),
                }
            }
            (!batch.is_empty()).then_some(batch)
        })
    }

    /// Reports on each puzzle.
    pub fn each(
        &self,
        format: Format,
        mut output: Output,
        work: impl Fn(Record) -> Result<Report> + Sync,
    ) -> Result<Status> {
        let mut worst = Status::Done;
        let progress = Progress::start("puzzles", None);
        for batch in self.batches() {
            let job = |at: u64, _: &Stop| {
                let entry = &batch[at as usize];
                let report = entry.record().and_then(&work);
                (entry, report.unwrap_or_else(|error| failure(entry, entry.place(error), format)))
            };
            let broken = in_order(batch.len() as u64, stop::signal(), job, |(entry, report)| {
                progress.step();
                worst = worst.max(report.status);
                if let Some(note) = report.note {
                    status::say(entry.place(Error::input(note)));
                }
                if let Some(fault) = report.fault {
                    worst = worst.max(status::report(&entry.place(fault)));
                }
                let written =
                    if report.text.is_empty() { Ok(()) } else { output.line(&report.text) };
                written.map_or_else(Break, Continue)
            });
            broken.map_or(Ok(()), Err)?;
            if let Err(stopped) = stop::check() {
                return output.finish(worst.max(status::report(&stopped)));
            }
        }
        output.finish(worst)
    }
}

fn failure(entry: &Entry, error: Error, format: Format) -> Report {
    let text = if format == Format::Jsonl { entry.failure(&error) } else { String::new() };
    Report::new(text, Some(error))
}

#[derive(Debug, clap::Args)]
pub struct RuleArgs {
    /// Use this rule set in place of its genre's default; once for each genre
    #[arg(long, value_name = "FILE")]
    rules: Vec<PathBuf>,

    /// Leave this rule out
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    without: Vec<String>,
}

impl RuleArgs {
    pub fn files(&self) -> &[PathBuf] {
        &self.rules
    }

    pub fn load(&self, assumed: Option<Kind>) -> Result<RuleBook> {
        let read = |path: &PathBuf| file::read_rules(path, assumed);
        let given = self.rules.iter().map(read).collect::<Result<Vec<_>>>()?;
        Ok(RuleBook::new(&given, &self.without))
    }
}
