//! All that `solve`, `grade`, `explain` and `check` say of one puzzle, as a record and as text.

mod remarks;
mod rule_book;
mod steps;

use hapax_kit::Why;
pub(crate) use rule_book::RuleBook;
use serde::Serialize;

use self::remarks::Remarks;
use crate::formats::TextStyle;
use crate::{
    Answer, Deduction, Error, ErrorKind, Grid, Hint, Judgement, Limits, Record, Result, RuleSet,
    Verdict,
};

const STUCK: &str = "note: here the rules give no more\n";

/// A puzzle with what was found out about it, ready to print as the command does.
///
/// ```
/// use hapax::{Findings, Limits, Record};
///
/// let record: Record = "kurotto 3x1\n. 1 .".parse()?;
/// let rules = record.puzzle().kind().rules();
/// let findings = Findings::graded(record, rules, Limits::BUDGET)?;
/// assert!(findings.fault().is_some());
/// assert!(findings.to_text().contains("to make it unique, add"));
/// # Ok::<(), hapax::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Findings {
    record: Record,
    /// What goes under the puzzle in text.
    notes: String,
    shows_solution: bool,
    fault: Option<Error>,
}

impl Findings {
    fn new(record: Record) -> Self {
        Self { record, notes: String::new(), shows_solution: false, fault: None }
    }

    /// Counts the solutions, and shows the first.
    pub fn solved(record: Record, limits: Limits) -> Self {
        let mut findings = Self::new(record);
        findings.record.solve(limits);
        let gave_up = findings.record.count().is_some_and(|count| count.solutions.is_none());
        Self { shows_solution: true, fault: gave_up.then(Error::gave_up), ..findings }
    }

    /// Proves and grades the puzzle, or says what is wrong with it.
    pub fn graded(record: Record, rules: &RuleSet, budget: u64) -> Result<Self> {
        let mut findings = Self::new(record);
        match findings.record.prove(rules, budget) {
            Err(error) if error.kind() == ErrorKind::Unproved => findings.fault = Some(error),
            proof => _ = proof?,
        }
        findings.add_diagnosis(budget);
        Ok(findings)
    }

    /// Puts the verdict on a reader's answer into the record.
    pub fn judged(mut record: Record, judgement: &Judgement) -> Self {
        match judgement {
            Judgement::Correct => record.set_field("correct", true),
            Judgement::Wrong(breach) => {
                record.set_field("correct", false);
                record.set_field("breach", remarks::breach_json(breach, record.puzzle().size()));
            }
            Judgement::Undecided(_) => {
                record.set_field("correct", ());
                record.set_field("undecided", true);
            }
        }
        Self { notes: format!("note: {judgement}\n"), ..Self::new(record) }
    }

    /// Says why the puzzle is not unique, if its count shows that.
    pub fn add_diagnosis(&mut self, budget: u64) {
        if let Some(Remarks { json, text }) = remarks::diagnosis(&self.record, budget) {
            self.add("diagnosis", json, &text);
        }
    }

    /// Lists the clues that the puzzle could each do without, if it is unique.
    pub fn add_spare_clues(&mut self, rules: &RuleSet, budget: u64) -> Result<()> {
        if self.verdict() == Some(Verdict::Unique) {
            let puzzle = self.record.puzzle();
            let found = remarks::redundancy(&puzzle.spare_clues(rules, budget)?, puzzle.size());
            self.add("redundant", found.json, &found.text);
        }
        Ok(())
    }

    /// Adds the solve, as far as the rules get.
    pub fn add_steps(&mut self, rules: &RuleSet) -> Result<()> {
        let puzzle = self.record.puzzle();
        let explanation = match self.verdict() {
            Some(Verdict::Unique) => puzzle.explain(rules)?,
            // What-ifs could nibble at a loose puzzle for a long time, and still not finish it.
            Some(Verdict::Several) => puzzle.explain(&rules.clone().without("what-if")?)?,
            _ => {
                self.tell(&[], "");
                return Ok(());
            }
        };
        let end = if explanation.grade.rating.is_some() { "" } else { STUCK };
        self.tell(&explanation.steps, &format!("{explanation}{end}"));
        Ok(())
    }

    /// Adds the way from a reader's grid to one more cell, or else her marks that are wrong. A puzzle
    /// that is not unique gets its steps instead.
    pub fn add_hint(&mut self, rules: &RuleSet, so_far: Option<&Answer>) -> Result<()> {
        if self.verdict() != Some(Verdict::Unique) {
            return self.add_steps(rules);
        }
        let blank = || Ok(Grid::filled(self.record.puzzle().size(), String::new()));
        let hint = self.record.hint(rules, &so_far.map_or_else(blank, Answer::candidates)?)?;
        match &hint {
            Hint::Next { cell, steps } => {
                self.record.set_field("hint", [cell.row, cell.column]);
                self.tell(steps, &format!("note: {hint}"));
            }
            Hint::Mistakes(cells) => {
                let text = format!("{}. An open cell is written ?.", Why::are(cells, "wrong"));
                let mut step = Deduction::default();
                (step.rule, step.size, step.cells) = ("mistake", 1, cells.clone());
                step.text.clone_from(&text);
                self.tell(&[step], &format!("   1. {text} [mistake]\n"));
            }
            Hint::Solved => self.tell(&[], "note: the puzzle is solved\n"),
            _ => self.tell(&[], STUCK),
        }
        Ok(())
    }

    fn tell(&mut self, steps: &[Deduction], text: &str) {
        self.add("steps", steps::to_json(steps, self.record.puzzle().size()), text);
    }

    /// Adds a field to the record, and its twin to the text.
    pub(crate) fn add(&mut self, key: &str, json: impl Serialize, text: &str) {
        self.record.set_field(key, json);
        self.notes += text;
    }

    fn verdict(&self) -> Option<Verdict> {
        self.record.count().map(|count| count.verdict())
    }

    /// The record, with all the findings among its fields.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Why the search fell short, or why a puzzle that had to be unique is not.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }

    /// The puzzle as text, with the findings as notes under it. It reads back as the same puzzle.
    pub fn to_text(&self) -> String {
        let gap = if self.notes.is_empty() { "" } else { "\n" };
        let style = TextStyle { solution: self.shows_solution, details: true };
        self.record.text_in(style) + gap + &self.notes
    }
}
