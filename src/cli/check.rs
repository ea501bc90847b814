//! `hapax check`.

use hapax_kit::Marks;
use hapax_kit::engine::{Breach, Why};
use serde_json::json;

use super::Status;
use super::answer::Answers;
use super::inputs::{InputArgs, Report};
use super::output::{Format, OutputArgs};
use crate::{Error, Puzzle, Result};

/// Judge a reader's answer, and name the rule that it breaks and where
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("files", |arg| arg.help("A puzzle and then its answer; or one file of puzzles, each with an `answer` or `solution`")),
    mut_arg("budget", |arg| arg.hide(true)),
    after_help = "\
Examples:
  hapax check puzzle.txt answer.txt
  hapax check entries.jsonl --format jsonl

Exit status: 0 every answer is right; 1 one is wrong; 2 bad input."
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
        self.input.each(self.format, self.output.open(&sources)?, |mut record| {
            let missing = || Error::input("there is no answer; name its file after the puzzle's");
            let breach =
                judge(record.puzzle(), &answers.marks(&record)?.ok_or_else(missing)?).err();
            let text = match (self.format, &breach) {
                (Format::Text, None) => "correct".to_owned(),
                (Format::Text, Some(breach)) => format!("wrong: {breach}"),
                (Format::Jsonl, _) => {
                    record.set_field("correct", breach.is_none());
                    if let Some(Breach { rule, text, spots, .. }) = &breach {
                        let at: Vec<_> = spots
                            .iter()
                            .map(|spot| spot.position(record.puzzle().size()))
                            .collect();
                        record.set_field("breach", json!({ "rule": rule, "text": text, "at": at }));
                    }
                    record.to_json()
                }
            };
            let status = if breach.is_some() { Status::Short } else { Status::Done };
            Ok(Report { status, ..Report::new(text, None) })
        })
    }
}

fn judge(puzzle: &Puzzle, marks: &Marks) -> Result<(), Breach> {
    let open: Vec<_> = marks.size().cells().filter(|&cell| marks[cell].is_none()).collect();
    match open.len() {
        0 => puzzle.check(&marks.map(|mark| mark.unwrap_or_default())),
        1..=6 => Err(Breach::new("unfinished", Why::are(&open, "not filled in"), open)),
        cells => Err(Breach::new("unfinished", format!("{cells} cells are not filled in"), open)),
    }
}
