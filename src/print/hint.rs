//! The help that a page gives with one puzzle: where to start, and the key step.

use super::admit::rules_of;
use super::words::Words;
use crate::{Cell, Deduction, Record, Result};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    start: Option<Cell>,
    /// The first use of the hardest rule, and how much of the grid is done by then, in per cent.
    key: Option<(usize, String)>,
}

impl Hint {
    pub fn of(record: &Record) -> Result<Self> {
        let rules = rules_of(record);
        let solve = record.puzzle().explain(&rules)?;
        let start = solve.steps.iter().find_map(|step| Some(step.sets.first()?.0));
        let is_used = |name| solve.steps.iter().position(|step: &Deduction| step.rule == name);
        let hardest = rules
            .rules()
            .iter()
            .filter_map(|rule| Some((rule.tier, rule.effort, is_used(rule.name)?)))
            .max();
        let open = solve.start.values().iter().filter(|mark| mark.is_none()).count();
        let key = hardest.map(|(.., at)| {
            let done: usize = solve.steps[..at].iter().map(|step| step.sets.len()).sum();
            (100 * done / open.max(1) / 5 * 5, solve.steps[at].text.clone())
        });
        Ok(Self { start, key })
    }

    pub fn text(&self, words: &Words) -> String {
        let start = self.start.map(|cell| words.with("hints.start", "cell", cell));
        let key = self.key.as_ref().map(|(done, text)| match done {
            0 => format!("{} {text}", words.get("hints.key-step-first")),
            _ => format!("{} {text}", words.with("hints.key-step", "percent", done)),
        });
        start.into_iter().chain(key).collect::<Vec<_>>().join(" ")
    }
}
