//! `hapax explain`.

use hapax_kit::{Deduction, Grid, Hint, RuleSet, Verdict, Why};

use super::Status;
use super::answer::Answers;
use super::findings::Findings;
use super::inputs::{InputArgs, RuleArgs, RuleBook, unproved};
use super::output::{self, OutputArgs};
use crate::formats::remarks::Remarks;
use crate::formats::steps;
use crate::{Error, Record, Result};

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

    /// Give only the next step from a partly filled grid, with ? for an open cell: the puzzle's
    /// `answer`, or a second file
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
            Format::Text => output::Format::Text,
            Format::Jsonl => output::Format::Jsonl,
            #[cfg(feature = "print")]
            Format::Html if self.hint => {
                return Err(Error::input("the page has its own hints; leave out --hint"));
            }
            #[cfg(feature = "print")]
            Format::Html => return self.page(&rules, &sources),
        };
        self.input.each(format, self.output.open(&sources)?, |record| {
            let rules = rules.of(record.puzzle().kind())?;
            let marks = answers.as_ref().map(|answers| answers.of(&record)).transpose()?;
            let marks = marks.map(|answer| answer.map(|answer| answer.candidates()));
            let mut findings = Findings::graded(record, rules, self.input.budget)?;
            let remarks = match marks {
                Some(marks) if findings.fault.is_none() => {
                    let blank = || Grid::filled(findings.record.puzzle().size(), String::new());
                    let marks = marks.transpose()?.unwrap_or_else(blank);
                    hint(&mut findings.record, rules, &marks)?
                }
                _ => solve(&findings.record, rules)?,
            };
            findings.add("steps", remarks);
            Ok(findings.report(format, false))
        })
    }

    /// One page of all the puzzles that are proved unique.
    #[cfg(feature = "print")]
    fn page(&self, rules: &RuleBook, sources: &[std::path::PathBuf]) -> Result<Status> {
        use rayon::prelude::*;

        let mut output = self.output.open_whole(sources)?;
        let explained = |entry: &crate::formats::Entry| {
            let mut record = entry.record()?;
            let rules = rules.of(record.puzzle().kind())?;
            let fault = unproved(record.prove(rules, self.input.budget))?;
            let explanation = record.puzzle().explain(rules)?;
            Ok(((record, explanation), fault.map(|fault| entry.place(fault))))
        };
        let entries: Vec<_> = self.input.entries().collect();
        let results: Vec<_> =
            entries.par_iter().map(|e| explained(e).map_err(|error| e.place(error))).collect();
        let faults = results.iter().filter_map(|result| match result {
            Ok((_, fault)) => fault.as_ref(),
            Err(error) => Some(error),
        });
        let status = faults.map(super::status::report).max().unwrap_or(Status::Done);
        let puzzles: Vec<_> = results.into_iter().flatten().map(|(puzzle, _)| puzzle).collect();
        if !puzzles.is_empty() {
            output.line(&crate::print::html::page(&puzzles)?)?;
        }
        output.finish(status)
    }
}

fn told(record: &Record, steps: &[Deduction], text: String) -> Remarks {
    Remarks::new(steps::to_json(steps, record.puzzle().size()), text)
}

/// The solve, as far as the rules get.
fn solve(record: &Record, rules: &RuleSet) -> Result<Remarks> {
    let explanation = match record.count().map(|count| count.verdict()) {
        Some(Verdict::Unique) => record.puzzle().explain(rules)?,
        // What-ifs could nibble at a loose puzzle for a long time, and still not finish it.
        Some(Verdict::Several) => record.puzzle().explain(&rules.clone().without("what-if")?)?,
        _ => return Ok(told(record, &[], String::new())),
    };
    let end = if explanation.grade.rating.is_some() {
        ""
    } else {
        "note: here the rules give no more
"
    };
    Ok(told(record, &explanation.steps, format!("{explanation}{end}")))
}

/// The way to the next cell, or else the marks that are wrong.
fn hint(record: &mut Record, rules: &RuleSet, marks: &Grid<String>) -> Result<Remarks> {
    let hint = record.hint(rules, marks)?;
    let text = format!("note: {hint}");
    Ok(match hint {
        Hint::Next { cell, steps } => {
            record.set_field("hint", [cell.row, cell.column]);
            told(record, &steps, text)
        }
        Hint::Mistakes(cells) => {
            let mut step = Deduction::default();
            let text = format!("{}. An open cell is written ?.", Why::are(&cells, "wrong"));
            (step.rule, step.text, step.size, step.cells) = ("mistake", text.clone(), 1, cells);
            told(
                record,
                &[step],
                format!(
                    "   1. {text} [mistake]
"
                ),
            )
        }
        Hint::Solved => told(
            record,
            &[],
            "note: the puzzle is solved
"
            .to_owned(),
        ),
        _ => told(
            record,
            &[],
            "note: here the rules give no more
"
            .to_owned(),
        ),
    })
}
