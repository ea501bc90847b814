//! `hapax explain`.

use super::Status;
use super::answer::Answers;
use super::inputs::{self, InputArgs, Report, RuleArgs};
use super::output::OutputArgs;
use crate::findings::RuleBook;
use crate::{Error, Findings, Result};

/// Solve each puzzle step by step, easiest rule first
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax explain submission.txt
  hapax explain submission.txt --hint so-far.txt
  hapax explain submission.txt --format html --output proof.html

Rows and columns count from 1 in sentences: R3C4 is row 3, column 4.")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    rules: RuleArgs,

    /// Give only the way to the next cell from a partly filled grid: the file named last, or else
    /// the puzzle's `answer`. Write ? for an open cell, and 24 for the pencil marks 2 and 4
    #[arg(long)]
    hint: bool,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Numbered sentences
    #[default]
    Text,
    /// One JSON record a line
    #[value(alias = "json")]
    Jsonl,
    /// One page on which to play, check, take hints and step through the solve
    #[cfg(feature = "print")]
    Html,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let rules = self.rules.load(self.input.genre)?;
        let sources = [&self.input.files[..], self.rules.files()].concat();
        let answers = self.hint.then(|| Answers::split_off(&mut self.input)).transpose()?;
        let format = match self.format {
            Format::Text => inputs::Format::Text,
            Format::Jsonl => inputs::Format::Jsonl,
            #[cfg(feature = "print")]
            Format::Html if self.hint => {
                return Err(Error::input("the page has its own hints; leave out --hint"));
            }
            #[cfg(feature = "print")]
            Format::Html => return self.page(&rules, &sources),
        };
        self.input.each(format, self.output.open(&sources)?, |record| {
            let rules = rules.of(record.puzzle().kind())?;
            let so_far = answers.as_ref().map(|answers| answers.of(&record)).transpose()?;
            let mut findings = Findings::graded(record, rules, self.input.budget)?;
            match so_far {
                Some(so_far) => findings.add_hint(rules, so_far.as_ref())?,
                None => findings.add_steps(rules)?,
            }
            Ok(Report::of(&findings, format))
        })
    }

    /// One page of all the puzzles.
    #[cfg(feature = "print")]
    fn page(&self, rules: &RuleBook, sources: &[std::path::PathBuf]) -> Result<Status> {
        use hapax_kit::engine::parallel;

        use super::progress::Progress;

        let mut output = self.output.open_whole(sources)?;
        let entries: Vec<_> = self.input.entries().collect();
        let progress = Progress::start("puzzles", Some(entries.len() as u64));
        let explained = |entry: &crate::formats::Entry| {
            let mut record = entry.record()?;
            let rules = rules.of(record.puzzle().kind())?;
            let fault = record.prove(rules, self.input.budget).err();
            let explanation = record.puzzle().explain(rules)?;
            progress.step();
            Ok(((record, explanation), fault.map(|fault| entry.place(fault))))
        };
        let results = parallel::map(&entries, |e| explained(e).map_err(|error| e.place(error)));
        let faults = results.iter().filter_map(|result| match result {
            Ok((_, fault)) => fault.as_ref(),
            Err(error) => Some(error),
        });
        let status = faults.map(super::status::report).max().unwrap_or(Status::Done);
        let puzzles: Vec<_> = results.into_iter().flatten().map(|(puzzle, _)| puzzle).collect();
        if !puzzles.is_empty() {
            output.line(&crate::proof_page(&puzzles)?)?;
        }
        output.finish(status)
    }
}
