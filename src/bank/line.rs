//! A line of an order as the bank sees it: which puzzles it makes, and which others would do as well.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::sql::{Db, damaged};
use crate::{Grade, Kind, Puzzle, Record, Request, Result, RuleSet, Sequence};

/// The number of a line's row in the bank.
pub(super) type LineKey = i64;

/// A line's options, as a record's `order` has them.
pub(super) type Options = Map<String, Value>;

/// The options that say only how hard a line's puzzles are.
pub(super) const DIFFICULTY: [&str; 3] = ["tier", "score", "needs"];

/// A sequence, with what the bank asks of it.
pub(super) struct Line {
    pub sequence: Sequence,
    pub seed: u64,
    pub options: Options,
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

    /// The number of its row, if it has one.
    pub fn find(&self, db: &Db) -> Result<Option<LineKey>> {
        Ok(db.column("SELECT line FROM lines WHERE name = ?", [self.sequence.name()])?.pop())
    }

    /// Finds its row, or adds one.
    pub fn register(&self, db: &Db) -> Result<LineKey> {
        const ADD: &str =
            "INSERT INTO lines (name, genre, options, seed) VALUES (?, ?, ?, ?) RETURNING line";
        let (sequence, seed) = (&self.sequence, self.seed.to_string());
        let values = (sequence.name(), sequence.kind().name(), sequence.options(), seed);
        self.find(db)?.map_or_else(|| db.value(ADD, values), Ok)
    }

    /// The rules that it grades by.
    pub fn rules(&self) -> &RuleSet {
        self.sequence.order().rules.as_ref().unwrap_or(self.sequence.kind().rules())
    }

    /// Whether a grade under its rules has the ordered tier and score, and steps no larger or more
    /// than its own puzzles may have.
    pub fn accepts(&self, grade: &Grade) -> bool {
        let order = self.sequence.order();
        let is_bounded = self.rules().rules().iter().any(|rule| rule.size.is_some());
        grade.rating.is_some_and(|(tier, score)| {
            order.tier.is_none_or(|ordered| ordered == tier)
                && order.score.is_none_or(|scores| scores.contains(score))
                && (!is_bounded || grade.is_within_bounds())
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

/// A line as its row has it. If an earlier release wrote that, it may no longer be a valid order.
#[derive(Clone)]
pub(super) struct StoredLine {
    kind: Kind,
    options: Options,
    seed: u64,
    /// Its own rule set, if it has one.
    pub rules: Option<RuleSet>,
}

impl StoredLine {
    pub fn load(db: &Db, key: LineKey) -> Result<Self> {
        let (genre, options, seed): (String, String, String) =
            db.one("SELECT genre, options, seed FROM lines WHERE line = ?", [key])?;
        let (kind, options) = (genre.parse::<Kind>()?, parse_options(&options)?);
        let rules = options.get("rules-text").and_then(Value::as_str);
        let rules = rules.map(|text| kind.parse_rules(text)).transpose()?;
        Ok(Self { kind, options, seed: seed.parse().map_err(damaged)?, rules })
    }

    /// The line as this release makes it.
    pub fn today(&self) -> Result<Arc<Line>> {
        // A line names no files: it carries their text.
        let options =
            self.options.iter().filter(|(key, _)| !["rules", "from"].contains(&key.as_str()));
        let mut options = options.filter_map(|(key, value)| Some((key, value.as_str()?)));
        let request =
            options.try_fold(Request::new(self.kind), |r, (key, value)| r.with(key, value));
        Line::new(&request?, self.seed)
    }

    /// The line that asks just for a tier, and is otherwise the same.
    pub fn at(&self, tier: crate::Tier) -> Result<Arc<Line>> {
        let mut options = without(&self.options, &DIFFICULTY);
        options.insert("tier".to_owned(), tier.name().into());
        Self { options, ..self.clone() }.today()
    }
}

pub(super) fn parse_options(json: &str) -> Result<Options> {
    serde_json::from_str(json).map_err(damaged)
}

pub(super) fn without(options: &Options, keys: &[&str]) -> Options {
    let mut options = options.clone();
    options.retain(|key, _| !keys.contains(&key.as_str()));
    options
}
