//! `hapax check`.

use super::Status;
use super::answer::Answers;
use super::inputs::{self, InputArgs, Report};
use super::output::{Format, OutputArgs};
use crate::{Error, Findings, Judgement, Result};

/// Judge a reader's answer, and name the rule that it breaks and where
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("files", |arg| arg.help("A puzzle and then its answer; or one file of puzzles, each with an `answer` or `solution`")),
    mut_arg("budget", |arg| arg.hide(true)),
    after_help = "\
Examples:
  hapax check puzzle.txt answer.txt
  hapax check entries.jsonl --format jsonl

Exit status: 0 every answer is right; 1 one is wrong; 2 bad input; 3 one could not be judged."
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let sources = self.input.files.clone();
        let answers = Answers::split_off(&mut self.input)?;
        let format = match self.format {
            Format::Text => inputs::Format::Text,
            Format::Jsonl => inputs::Format::Jsonl,
        };
        self.input.each(format, self.output.open(&sources)?, |record| {
            let missing = || Error::input("there is no answer; name its file after the puzzle's");
            let judgement = record.puzzle().judge(&answers.of(&record)?.ok_or_else(missing)?);
            let status = match judgement {
                Judgement::Correct => Status::Done,
                Judgement::Wrong(_) => Status::Short,
                Judgement::Undecided(_) => Status::Undecided,
            };
            let text = match self.format {
                Format::Text => judgement.to_string(),
                Format::Jsonl => Findings::judged(record, &judgement).record().to_json(),
            };
            Ok(Report { status, ..Report::new(text, None) })
        })
    }
}
