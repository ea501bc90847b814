//! Gardens that rocks settle by themselves.
//!
//! Among a tenth of rocks, no line can be drawn without a long search. Among many more, narrow passages give
//! the rules a start. So these gardens begin as a raking among many rocks, which then move one at a time
//! wherever the counter still finds a picture.

use hapax_kit::{Cells, Draft, Limits, Logic, Random, count};

use super::order::{Answer, Sample};
use super::site::{Site, one_of};
use crate::garden::Garden;
use crate::ground::Ground;
use crate::way::Mark;

/// The share of rocks to aim at, in percent.
pub const ROCKS: usize = 29;
/// Rocks that take longer than this to count are passed over.
const BUDGET: u64 = 3_000;

/// The garden of these rocks, unless it has no picture.
pub fn counted<const N: usize>(
    site: &Site<N>,
    rocks: Cells<N>,
    walkable: Cells<N>,
) -> Option<Sample<N>> {
    let logic = Garden { ground: Ground::new(site.frame, rocks, walkable), marks: site.marks };
    let counted = count(&logic.puzzle(), Limits::up_to(2).with_budget(BUDGET).keeping(1));
    let (first, is_unique) = (counted.pictures.first()?, counted.solutions? == 1);
    let picture = Mark::ALL.map(|mark| site.frame.select(first, |&held| held == mark.symbol()));
    Some(Draft { logic, answer: Answer::Counted { picture, is_unique } })
}

/// The rocks with one moved, or one more or fewer on the way to the site's number.
pub fn changed<const N: usize>(
    site: &Site<N>,
    ground: &Ground<N>,
    random: &mut Random,
) -> Option<Cells<N>> {
    let Ground { rocks, sand, .. } = *ground;
    match (random.chance(1, 3), rocks.count() < site.rock_count) {
        (true, true) => Some(rocks | one_of(sand, random)?),
        (true, false) => Some(rocks - one_of(rocks - site.rocks, random)?),
        _ => site.with_a_rock_moved(rocks, sand, random),
    }
}
