//! How far to believe a record that says which line and place it comes from.
//!
//! Only making that place again proves it, and doing so for every record would undo the point of
//! shards. So two things are kept apart. That the puzzle is right for the line is checked every time,
//! and a false claim can never put a wrong puzzle into a draw. That it stands at that very place is
//! checked by sample, which catches shards from a release with other sequences.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use hapax_kit::engine::Stop;

use super::line::Line;
use crate::{Record, Result};

/// Every claim on a line is made again until that has taken this long; then one in [`SAMPLE`].
const THOROUGH_MICROS: u64 = 1_000_000;
const SAMPLE: u128 = 64;
const MOST_LINES: usize = 1024;
/// Past this, JSON readers lose digits and `generate` does not go.
const LAST_PLACE: u64 = 1 << 53;

/// Where a record turned out to be from.
pub(super) enum Origin {
    /// It names no line.
    Guest,
    Line(Arc<Line>, i64),
    /// It names a line and place that are not its own, and is now a guest.
    Refuted,
}

/// The lines that the records of one import have named, by genre, seed and options.
#[derive(Default)]
pub(super) struct Origins(Mutex<HashMap<String, Option<Arc<Audit>>>>);

impl Origins {
    /// Proves and grades a record, by its line's rules if it has a line.
    pub fn prove(&self, record: &mut Record, budget: u64) -> Result<Origin> {
        let standard = record.puzzle().kind().rules();
        let number = |key| record.whole_number(key);
        let options = record.field("order").filter(|options| options.is_object());
        let (Some(options), Some(seed), Some(place)) = (options, number("seed"), number("place"))
        else {
            return record.prove(standard, budget).map(|_| Origin::Guest);
        };
        let audit = self.audit(record, format!("{} {seed} {options}", standard.genre()), seed);
        if let Some(audit) = audit.filter(|_| place < LAST_PLACE) {
            record.prove(audit.line.rules(), budget)?;
            if audit.passes(record, place)? {
                let options = hapax_kit::Object::parse(audit.line.sequence.options());
                record.set_field("order", options.map_err(super::sql::damaged)?);
                return Ok(Origin::Line(audit.line.clone(), place as i64));
            }
        }
        for key in ["seed", "place", "order"] {
            record.remove_field(key);
        }
        record.prove(standard, budget).map(|_| Origin::Refuted)
    }

    /// `None` if the options name no line that this release can make.
    fn audit(&self, record: &Record, key: String, seed: u64) -> Option<Arc<Audit>> {
        let mut audits = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if audits.len() >= MOST_LINES {
            audits.clear();
        }
        let start = |line| Arc::new(Audit { line, micros: 0.into(), is_suspect: false.into() });
        audits.entry(key).or_insert_with(|| Line::like(record, seed).ok().map(start)).clone()
    }
}

/// The checking of one line's claims.
struct Audit {
    line: Arc<Line>,
    /// The time spent on making places again.
    micros: AtomicU64,
    /// After one false claim, no other is taken on trust.
    is_suspect: AtomicBool,
}

impl Audit {
    fn passes(&self, record: &Record, place: u64) -> Result<bool> {
        let (line, puzzle) = (&self.line, record.puzzle());
        let has_size = line.sequence.order().size == Some(puzzle.size());
        let Some(grade) = record.grade().filter(|grade| has_size && line.accepts(grade)) else {
            return Ok(false);
        };
        let is_sampled = self.micros.load(Relaxed) < THOROUGH_MICROS
            || self.is_suspect.load(Relaxed)
            || record.id().0.is_multiple_of(SAMPLE);
        if !is_sampled && line.looks_right(puzzle) && line.needs_are_met(puzzle, grade)? {
            return Ok(true);
        }
        let start = Instant::now();
        let again = line.sequence.record(place, &Stop::default());
        self.micros.fetch_add(start.elapsed().as_micros() as u64, Relaxed);
        let is_true = again.is_some_and(|again| again.puzzle() == puzzle);
        self.is_suspect.fetch_or(!is_true, Relaxed);
        Ok(is_true)
    }
}
