//! A line of an order as the bank sees it: which puzzles it makes, and which others would do as well.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use rusqlite::Connection;
use serde_json::{Map, Value};

use super::store::Sql;
use crate::formats::{OrderFile, OrderLine};
use crate::{Error, Grade, Puzzle, Record, Request, Result, RuleSet, Sequence};

/// The number of a line's row in the bank.
pub(super) type LineKey = i64;

/// A sequence, with what the bank asks of it.
pub(super) struct Line {
    pub sequence: Sequence,
    pub seed: u64,
    /// As a record's `order` has them.
    pub options: Map<String, Value>,
}

impl Line {
    pub fn new(request: &Request, seed: u64) -> Result<Arc<Self>> {
        let sequence = Sequence::new(request, seed)?;
        let options = request.to_json(sequence.order());
        Ok(Arc::new(Self { sequence, seed, options }))
    }

    /// The line that makes more puzzles like this one.
    pub fn like(record: &Record, seed: u64) -> Result<Arc<Self>> {
        Self::new(&Request::like(record)?, seed)
    }

    /// The line of a row in the bank, given one of the puzzles that it drew.
    pub fn load(db: &Connection, key: LineKey, drawn: &Puzzle) -> Result<Arc<Self>> {
        let sql = "SELECT options, seed FROM lines WHERE line = ?";
        let (options, seed): (String, String) =
            db.query_row(sql, [key], |row| row.try_into()).sql()?;
        let mut model = Record::new(drawn.clone());
        model.set_field("order", options.parse::<Value>().map_err(super::row::damaged)?);
        Self::like(&model, seed.parse().map_err(super::row::damaged)?)
    }

    /// Finds its row, or adds one.
    pub fn register(&self, db: &Connection) -> Result<LineKey> {
        let (sequence, name) = (&self.sequence, self.sequence.name());
        let sql = "INSERT OR IGNORE INTO lines (name, genre, options, seed) VALUES (?, ?, ?, ?)";
        let values = (&name, sequence.kind().name(), sequence.options(), self.seed.to_string());
        db.prepare_cached(sql).sql()?.execute(values).sql()?;
        let mut find = db.prepare_cached("SELECT line FROM lines WHERE name = ?").sql()?;
        Ok(find.query_row([name], |row| row.get(0)).sql()?)
    }

    /// The rules that it grades by.
    pub fn rules(&self) -> &RuleSet {
        self.sequence.order().rules.as_ref().unwrap_or(self.sequence.kind().rules())
    }

    /// Whether a grade under its rules has the ordered tier and score.
    pub fn accepts(&self, grade: &Grade) -> bool {
        let order = self.sequence.order();
        grade.rating.is_some_and(|(tier, score)| {
            order.tier.is_none_or(|ordered| ordered == tier)
                && order.score.is_none_or(|scores| scores.contains(score))
        })
    }

    /// Whether a puzzle has the size and the genre's options, defaults included. No puzzle can show
    /// that it keeps to a sketch, so none looks right to a line that has one.
    pub fn looks_right(&self, puzzle: &Puzzle) -> bool {
        let order = self.sequence.order();
        !self.options.contains_key("from-text")
            && puzzle.kind() == self.sequence.kind()
            && Some(puzzle.size()) == order.size
            && puzzle.0.fits(&order.settings)
    }

    /// Whether a puzzle of this grade needs the rule that the line asks for, if it asks for one.
    pub fn needs_are_met(&self, puzzle: &Puzzle, grade: &Grade) -> Result<bool> {
        let Some(rule) = &self.sequence.order().needs else { return Ok(true) };
        let without = puzzle.grade(&self.rules().clone().without(rule)?)?;
        Ok(without.tier().is_none_or(|tier| Some(tier) > grade.tier()))
    }
}

/// So many puzzles of one line.
#[derive(Clone)]
pub(crate) struct Demand {
    pub(super) line: Arc<Line>,
    pub count: u64,
    /// The order's name and the line of its text, if it comes from one.
    source: Option<(String, usize)>,
}

impl Demand {
    #[cfg(any(feature = "print", test))]
    pub(super) fn new(line: Arc<Line>, count: u64) -> Self {
        Self { line, count, source: None }
    }

    /// One for each of the order's lines that generates, or the reason why it cannot be filled.
    pub(super) fn each(order: &OrderFile) -> impl Iterator<Item = Result<Self>> {
        let demand = |of: &OrderLine, line| {
            let source = Some((order.name.clone(), of.table.line));
            Self { line, count: of.count, source }
        };
        order.lines.iter().filter_map(move |of| {
            let line = Line::new(of.request.as_ref()?, of.seed);
            Some(line.map(|line| demand(of, line)).map_err(|error| order.place(of, error)))
        })
    }

    /// What an order asks for, and the errors of the lines that can be seen to have no puzzles.
    pub fn all(order: &OrderFile) -> (Vec<Self>, Vec<Error>) {
        let mut refused = Vec::new();
        let demands = Self::each(order).filter_map(|d| d.map_err(|e| refused.push(e)).ok());
        (Self::merged(demands), refused)
    }

    /// Equal lines are one sequence, so their counts add up.
    pub(super) fn merged(demands: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let (mut merged, mut seats) = (Vec::<Self>::new(), HashMap::new());
        for demand in demands {
            let at = *seats.entry(demand.line.sequence.name()).or_insert(merged.len());
            match merged.get_mut(at) {
                Some(first) => first.count += demand.count,
                None => merged.push(demand),
            }
        }
        merged
    }

    /// The same line with another count.
    pub(super) fn of(&self, count: u64) -> Self {
        Self { count, ..self.clone() }
    }

    /// The error for a sequence that ran dry after `made` puzzles.
    pub(super) fn shortfall(&self, made: u64) -> Error {
        let error = self.line.sequence.shortfall(made, self.count);
        match &self.source {
            Some((file, line)) => error.at_line(*line).in_file(file),
            None => error,
        }
    }
}

impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.sequence.fmt(f)
    }
}
