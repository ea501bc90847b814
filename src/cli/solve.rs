//! `hapax solve`.

use hapax_kit::engine::{Limits, Verdict};

use super::Status;
use super::findings::Findings;
use super::inputs::{InputArgs, Report};
use super::output::{Format, OutputArgs};
use crate::{Error, Result};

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
        let limits = Limits::up_to(self.limit).with_budget(self.input.budget);
        self.input.each(self.format, self.output.open(&self.input.files)?, |record| {
            let mut findings = Findings::new(record);
            let verdict = findings.record.solve(limits);
            if findings.record.count().is_some_and(|count| count.solutions.is_none()) {
                findings.fault = Some(Error::gave_up());
            }
            // A program that asks for counts should not pay for advice; `grade` gives it in any format.
            if self.format == Format::Text {
                findings.diagnose(limits.budget);
            }
            let clash = findings.record.puzzle().0.obvious_clash();
            let note = clash.map(|why| format!("no solution: {why}"));
            Ok(Report { note, ..findings.report(self.format, verdict != Verdict::Several) })
        })
    }
}
