//! Puzzles that are made only to teach with.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

use crate::{Id, Puzzle, Record, Request, Sequence, Stop, Tier};

/// A seed that no order is likely to use, so that samples seldom meet real puzzles.
const SEED: u64 = 0x6578_616d_706c;

/// The samples made so far, by sequence and place. A book is set many times to find its length.
#[derive(Debug, Default)]
pub(crate) struct Samples(Mutex<HashMap<(String, u64), Option<Record>>>);

impl Samples {
    /// The puzzles at the first `places` of a request's sequence, but for those that are `taken`.
    pub fn of<'a>(
        &'a self,
        request: &Request,
        places: u64,
        taken: &'a HashSet<Id>,
    ) -> impl Iterator<Item = Record> + use<'a> {
        let made = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let sequence = Sequence::new(request, SEED).ok();
        let sample = move |place| {
            let sequence = sequence.as_ref()?;
            let key = (sequence.name(), place);
            let known = made().get(&key).cloned();
            let record = known.unwrap_or_else(|| sequence.record(place, &Stop::default()));
            made().insert(key, record.clone());
            record
        };
        (0..places).filter_map(sample).filter(|record| !taken.contains(&record.id()))
    }
}

/// The request for small puzzles of a tier that have the rules of `model`.
pub(crate) fn small(model: &Puzzle, tier: Tier) -> Request {
    let ((size, settings), mut request) = (model.0.example(), Request::new(model.kind()));
    (request.order.size, request.order.settings, request.order.tier) =
        (Some(size), settings, Some(tier));
    request
}
