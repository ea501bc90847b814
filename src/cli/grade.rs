//! `hapax grade`.

use super::Status;
use super::inputs::{Format, InputArgs, Report, RuleArgs};
use super::output::OutputArgs;
use crate::{Findings, Result};

/// Prove each puzzle unique and give its tier and score, or say what is wrong with it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax grade submission.txt --redundant
  hapax grade submission.txt --bank stock.db
  hapax grade lesson.jsonl --without line-crowding --format jsonl")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    rules: RuleArgs,

    /// List the clues that the puzzle could each do without
    #[arg(long)]
    redundant: bool,

    /// Say whether this bank holds the puzzle, and where it was printed
    #[cfg(feature = "bank")]
    #[arg(long, value_name = "DB")]
    bank: Option<std::path::PathBuf>,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (rules, budget) = (self.rules.load(self.input.genre)?, self.input.budget);
        let sources = [&self.input.files[..], self.rules.files()].concat();
        #[cfg(feature = "bank")]
        let bank = self.bank.as_deref().map(crate::bank::Lookup::open).transpose()?;
        #[cfg(feature = "bank")]
        let sources = [&sources[..], self.bank.as_slice()].concat();
        self.input.each(self.format, self.output.open(&sources)?, |record| {
            let rules = rules.of(record.puzzle().kind())?;
            let mut findings = Findings::graded(record, rules, budget)?;
            if self.redundant {
                findings.add_spare_clues(rules, budget)?;
            }
            #[cfg(feature = "bank")]
            if let Some(bank) = &bank {
                let found = bank.describe(findings.record())?;
                let text = format!("note: {}\n", found.as_deref().unwrap_or("not in the bank"));
                findings.add("in_bank", found, &text);
            }
            Ok(Report::of(&findings, self.format))
        })
    }
}
