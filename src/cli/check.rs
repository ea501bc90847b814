//! `hapax check`.

use super::Status;
use super::answer::Answers;
use super::inputs::{InputArgs, Report};
use super::output::{Format, OutputArgs};
use crate::formats::remarks::breach_json;
use crate::{Error, Judgement, Record, Result};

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
        self.input.each(self.format, self.output.open(&sources)?, |record| {
            let missing = || Error::input("there is no answer; name its file after the puzzle's");
            let judgement = record.puzzle().judge(&answers.of(&record)?.ok_or_else(missing)?);
            let (status, text) = match &judgement {
                Judgement::Correct => (Status::Done, "correct".to_owned()),
                Judgement::Wrong(breach) => (Status::Short, format!("wrong: {breach}")),
                Judgement::Undecided(why) => (Status::Undecided, format!("undecided: {why}")),
            };
            let text = if self.format == Format::Jsonl { judged(record, &judgement) } else { text };
            Ok(Report { status, ..Report::new(text, None) })
        })
    }
}

fn judged(mut record: Record, judgement: &Judgement) -> String {
    match judgement {
        Judgement::Correct => record.set_field("correct", true),
        Judgement::Wrong(breach) => {
            record.set_field("correct", false);
            record.set_field("breach", breach_json(breach, record.puzzle().size()));
        }
        Judgement::Undecided(_) => {
            record.set_field("correct", ());
            record.set_field("undecided", true);
        }
    }
    record.to_json()
}
