//! How many puzzles are wanted of each line of an order.

use std::collections::HashMap;
use std::sync::Arc;

use super::line::Line;
use super::watcher::{Event, Watcher};
use crate::formats::{OrderFile, OrderLine};
use crate::{Error, Result};

/// So many puzzles of one line.
#[derive(Clone)]
pub(super) struct Demand {
    pub line: Arc<Line>,
    pub count: u64,
    /// The order's name and the line of its text, if it comes from one.
    source: Option<(String, usize)>,
}

/// The lines of an order that generate, as opposed to those that name a file.
pub(super) fn generating(order: &OrderFile) -> impl Iterator<Item = &OrderLine> {
    order.lines.iter().filter(|line| line.request.is_some())
}

impl Demand {
    pub fn new(line: Arc<Line>, count: u64) -> Self {
        Self { line, count, source: None }
    }

    /// One for each of the order's lines that generates, or the reason why it cannot be filled.
    pub fn each(order: &OrderFile) -> impl Iterator<Item = Result<Self>> {
        order.lines.iter().filter_map(move |of| {
            let source = Some((order.name.clone(), of.table.line));
            let line = Line::new(of.request.as_ref()?, of.seed).map_err(|e| order.place(of, e));
            Some(line.map(|line| Self { line, count: of.count, source }))
        })
    }

    /// What an order asks for, and the errors of the lines that can be seen to have no puzzles. Equal
    /// lines are one sequence, so their counts add up.
    pub fn all(order: &OrderFile, watcher: &Watcher) -> (Vec<Self>, Vec<Error>) {
        let (mut merged, mut indices, mut failures) =
            (Vec::<Self>::new(), HashMap::new(), Vec::new());
        for demand in Self::each(order) {
            let Ok(demand) = demand.map_err(|error| watcher.fail(&mut failures, error)) else {
                continue;
            };
            let at = *indices.entry(demand.line.sequence.name()).or_insert(merged.len());
            match merged.get_mut(at) {
                Some(first) => first.count += demand.count,
                None => merged.push(demand),
            }
        }
        (merged, failures)
    }

    /// The same line with another count.
    pub fn of(&self, count: u64) -> Self {
        Self { count, ..self.clone() }
    }

    /// Tells that work on it begins, with so many puzzles there already.
    pub fn announce(&self, watcher: &Watcher, done: u64) {
        let task = &self.line.sequence.to_string();
        watcher.tell(Event::Begun { task, done, count: Some(self.count) });
    }

    /// The error for a sequence that ran dry after `made` puzzles.
    pub fn shortfall(&self, made: u64) -> Error {
        let error = self.line.sequence.shortfall(made, self.count);
        match &self.source {
            Some((file, line)) => error.at_line(*line).in_file(file),
            None => error,
        }
    }
}
