//! `hapax grade`.

use super::Status;
use super::inputs::{InputArgs, Report, RuleArgs, unproved};
use super::output::{Format, OutputArgs};
use crate::Result;
use crate::formats::TextStyle;

/// Prove each puzzle unique, and give its tier and score
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    rules: RuleArgs,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let rules = self.rules.load(self.input.genre)?;
        self.input.each(self.format, self.output.open(&self.input.files)?, |mut record| {
            let fault =
                unproved(record.prove(rules.of(record.puzzle().kind())?, self.input.budget))?;
            let text = match self.format {
                Format::Jsonl => record.to_json(),
                Format::Text => record.text_in(TextStyle { solution: false, details: true }),
            };
            Ok(Report::new(text, fault))
        })
    }
}
