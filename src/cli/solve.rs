//! `hapax solve`.

use super::Status;
use super::inputs::{Format, InputArgs, Report};
use super::output::OutputArgs;
use crate::formats::LARGEST_EXACT;
use crate::{Findings, Limits, Result};

/// Count each puzzle's solutions, and show one
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax solve submission.txt
  hapax solve 'https://puzz.link/p?kurotto/3/2/2g.h0'
  hapax solve drafts.jsonl --limit 1000 --format jsonl")]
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
        let limits = Limits::up_to(self.limit.min(LARGEST_EXACT)).with_budget(self.input.budget);
        self.input.each(self.format, self.output.open(&self.input.files)?, |record| {
            let mut findings = Findings::solved(record, limits);
            // A program that asks for counts should not pay for advice; `grade` gives it in any format.
            if self.format == Format::Text {
                findings.add_diagnosis(limits.budget);
            }
            let clash = findings.record().puzzle().0.obvious_clash();
            let note = clash.map(|why| format!("no solution: {why}"));
            Ok(Report { note, ..Report::of(&findings, self.format) })
        })
    }
}
