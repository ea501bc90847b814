//! `hapax explain`.

use super::Status;
use super::inputs::{InputArgs, Report, RuleArgs, unproved};
use super::output::{Format, OutputArgs};
use crate::Result;
use crate::formats::{TextStyle, steps};

/// Solve each puzzle step by step, easiest rule first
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
            let rules = rules.of(record.puzzle().kind())?;
            let fault = unproved(record.prove(rules, self.input.budget))?;
            let solve = record.puzzle().explain(rules)?.steps;
            let text = match self.format {
                Format::Jsonl => {
                    record.set_field("steps", steps::to_json(&solve, record.puzzle().size()));
                    record.to_json()
                }
                Format::Text => {
                    let puzzle = record.text_in(TextStyle { solution: false, details: true });
                    format!("{puzzle}\n{}", steps::to_text(&solve))
                }
            };
            Ok(Report::new(text, fault))
        })
    }
}
