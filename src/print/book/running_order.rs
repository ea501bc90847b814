//! The order of the puzzles within a chapter.

use hapax_kit::sort;

use super::manuscript::{Item, Manuscript};
use crate::Grade;
use crate::print::caption::date_of;

impl Manuscript {
    /// Puts each chapter in order from easiest to hardest, unless the editor keeps her own order or its
    /// puzzles have dates.
    pub fn sort(&mut self) {
        for chapter in self.chapters.iter_mut().filter(|_| !self.design.keeps_order) {
            if chapter.items.iter().all(|item| date_of(&item.record).is_none()) {
                chapter.items = rising(std::mem::take(&mut chapter.items));
            }
        }
    }
}

/// By tier, with unrated puzzles last. Scores order only the puzzles of one genre, so within a tier each
/// genre rises by itself and is spread evenly among the others.
fn rising(mut items: Vec<Item>) -> Vec<Item> {
    let mut kinds = Vec::new();
    for kind in items.iter().map(Item::kind) {
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    let group = |item: &Item| (item.rank(), kinds.iter().position(|&kind| kind == item.kind()));
    sort::by(&mut items, |a, b| group(a).cmp(&group(b)).then(score(a).total_cmp(&score(b))));
    let spread = |run: &[Item]| {
        Vec::from_iter((0..run.len()).map(|at| (at as f64 + 0.5) / run.len() as f64))
    };
    let shares: Vec<_> = items.chunk_by(|a, b| group(a) == group(b)).flat_map(spread).collect();
    let mut placed: Vec<_> = items.into_iter().zip(shares).collect();
    sort::by(&mut placed, |a, b| a.0.rank().cmp(&b.0.rank()).then(a.1.total_cmp(&b.1)));
    placed.into_iter().map(|(item, _)| item).collect()
}

/// The score that a puzzle had when its issue was first drawn, or else today's.
fn score(item: &Item) -> f64 {
    let printed = item.record.field("printed_as").and_then(|grade| grade["score"].as_f64());
    let today =
        || item.record.grade().and_then(Grade::score).map(|score| f64::from(score.0) / 10.0);
    printed.or_else(today).unwrap_or_default()
}
