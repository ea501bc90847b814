//! One puzzle's result in the making: its record, and what a command adds to it in either format.

use hapax_kit::engine::RuleSet;

use super::inputs::{Report, unproved};
use super::output::Format;
use crate::formats::TextStyle;
use crate::formats::remarks::{Remarks, diagnosis};
use crate::{Error, Record, Result};

pub struct Findings {
    pub record: Record,
    /// What goes under the puzzle in text.
    notes: String,
    pub fault: Option<Error>,
}

impl Findings {
    pub fn new(record: Record) -> Self {
        Self { record, notes: String::new(), fault: None }
    }

    /// Proves and grades the puzzle, or says what is wrong with it.
    pub fn graded(record: Record, rules: &RuleSet, budget: u64) -> Result<Self> {
        let mut findings = Self::new(record);
        findings.fault = unproved(findings.record.prove(rules, budget))?;
        findings.diagnose(budget);
        Ok(findings)
    }

    /// Says why the puzzle is not unique, if its count shows that.
    pub fn diagnose(&mut self, budget: u64) {
        if let Some(remarks) = diagnosis(&self.record, budget) {
            self.add("diagnosis", remarks);
        }
    }

    /// Adds a field to the record, and its twin to the text.
    pub fn add(&mut self, key: &str, remarks: Remarks) {
        self.record.set_field(key, remarks.json);
        self.notes += &remarks.text;
    }

    pub fn report(self, format: Format, solution: bool) -> Report {
        let text = match format {
            Format::Jsonl => self.record.to_json(),
            Format::Text => {
                let gap = if self.notes.is_empty() { "" } else { "\n" };
                self.record.text_in(TextStyle { solution, details: true }) + gap + &self.notes
            }
        };
        Report::new(text, self.fault)
    }
}
