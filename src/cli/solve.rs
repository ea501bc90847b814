//! `hapax solve`.

use super::Status;
use super::inputs::{InputArgs, Report};
use super::output::{Format, OutputArgs};
use crate::engine::Limits;
use crate::formats::TextStyle;
use crate::{Error, ErrorKind, Result};

/// Count each puzzle's solutions, and show one
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let limits = Limits { budget: self.input.budget, ..Limits::up_to(self.limit) };
        self.input.each(self.format, self.output.open(&self.input.files)?, |mut record| {
            record.solve(limits);
            let gave_up = record.count().is_some_and(|count| count.solutions.is_none());
            let cause = "the search gave up at its budget; raise --budget";
            let text = match self.format {
                Format::Jsonl => record.to_json(),
                Format::Text => record.text_in(TextStyle { solution: true, details: true }),
            };
            let note = record.puzzle().0.obvious_clash().map(|why| format!("no solution: {why}"));
            Ok(Report {
                text,
                note,
                fault: gave_up.then(|| Error::new(ErrorKind::Unproved, cause)),
            })
        })
    }
}
