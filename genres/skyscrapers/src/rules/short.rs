//! The orders of a short line, listed once and for all. There are so few for each clue that trying them
//! is quicker than a sweep.

use std::ops::Range;
use std::sync::OnceLock;

use hapax_kit::digits::{Digits, Lineup, Scale};

use super::line::{Clues, Line};
use crate::check::towers_seen;

/// The most lots in a short line.
pub(super) const LONGEST: usize = 6;

/// The candidates that are in some order.
pub(super) fn kept(Line { lots, clues }: &Line) -> Lineup {
    let candidates = pack(lots.iter().copied());
    let fitting = |&order: &u64| if order & !candidates == 0 { order } else { 0 };
    let kept = List::of(clues.scale).meeting(*clues).iter().map(fitting).fold(0, |a, b| a | b);
    Lineup::from_fn(lots.len(), |at| Digits((kept >> (8 * at)) as u16 & 0xff))
}

/// A byte for each lot, the first lowest.
fn pack(lots: impl Iterator<Item = Digits>) -> u64 {
    lots.enumerate().fold(0, |word, (at, lot)| word | (u64::from(lot.0) << (8 * at)))
}

/// Every order of one scale.
struct List {
    /// Packed, and sorted by the towers seen from the first end and then from the other.
    orders: Vec<u64>,
    /// Where each pair of those counts starts, at its [`Self::key`].
    starts: Vec<usize>,
}

impl List {
    fn of(scale: Scale) -> &'static Self {
        type ByParks = [OnceLock<List>; LONGEST + 1];
        static LISTS: [ByParks; LONGEST + 1] =
            [const { [const { OnceLock::new() }; LONGEST + 1] }; LONGEST + 1];
        LISTS[scale.side()][scale.parks()].get_or_init(|| Self::new(scale))
    }

    fn new(scale: Scale) -> Self {
        let mut orders = vec![vec![scale.park(); scale.parks()]];
        for tower in scale.digits().each() {
            let with_tower = |order: &Vec<_>, at| [&order[..at], &[tower], &order[at..]].concat();
            let longer = orders.iter().flat_map(|o| (0..=o.len()).map(move |at| with_tower(o, at)));
            orders = longer.collect();
        }
        let key = |order: &Vec<Digits>| {
            let heights = order.iter().map(|&height| scale.number(height));
            Self::key(towers_seen(heights.clone()), towers_seen(heights.rev()))
        };
        orders.sort_by_cached_key(key);
        let start = |wanted| orders.partition_point(|order| key(order) < wanted);
        let starts = (0..=Self::key(LONGEST + 1, 0)).map(start).collect();
        Self { orders: orders.into_iter().map(|order| pack(order.into_iter())).collect(), starts }
    }

    fn key(near: usize, far: usize) -> usize {
        near * (LONGEST + 1) + far
    }

    fn meeting(&self, Clues { near, far, .. }: Clues) -> &[u64] {
        let Range { start, end } = match (usize::from(near), far.map(usize::from)) {
            (near @ ..=LONGEST, None) => Self::key(near, 0)..Self::key(near + 1, 0),
            (near @ ..=LONGEST, Some(far @ ..=LONGEST)) => {
                Self::key(near, far)..Self::key(near, far) + 1
            }
            _ => 0..0,
        };
        &self.orders[self.starts[start]..self.starts[end]]
    }
}
