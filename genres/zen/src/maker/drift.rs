//! Moves rocks and marks with no raking in mind.
//!
//! A mark copied from a raking is true of thousands of others. The marks that tell most are those
//! that hardly any raking fits, so it pays to let go of the answer and try any mark anywhere. The
//! hard rules notice nearly every garden that this makes impossible, and the counter the rest.

use hapax_kit::Random;

use super::site::{Site, one_of};
use crate::board::{Board, Picture};
use crate::garden::Garden;
use crate::ground::Ground;
use crate::way::Mark;

/// A garden, of which the rules leave `stuck`, with one rock or one mark moved.
#[inline(never)]
pub fn drifted<const N: usize>(
    site: &Site<N>,
    garden: &Garden<N>,
    stuck: &Board<N>,
    random: &mut Random,
) -> Option<Garden<N>> {
    let Ground { rocks, walkable, sand, .. } = garden.ground;
    let marked = garden.marked();
    if random.chance(2, 5) {
        let rocks = site.with_a_rock_moved(rocks, sand - marked, random)?;
        let ground = Ground::new(site.frame, rocks, walkable);
        return Some(Garden { ground, marks: garden.marks });
    }
    let old = one_of(marked, random)?;
    let mut marks = garden.marks.map(|cells| cells - old);
    let (index, mark) = match stuck.undecided() {
        open if open.any() && random.chance(1, 2) => {
            let index = random.cell(open)?;
            let left = || stuck.at(index).marks();
            (index, left().nth(random.below(left().count()))?)
        }
        _ => {
            let near = site.frame.around(old) & (old | (sand - marked));
            (random.cell(near)?, *random.pick(&Mark::ALL)?)
        }
    };
    marks[mark.index()].insert(index);
    Some(Garden { ground: garden.ground.clone(), marks })
}

/// The marks that a board has settled.
pub fn settled<const N: usize>(board: &Board<N>) -> Picture<N> {
    let open = board.undecided();
    Mark::ALL.map(|mark| board.with(mark.ways()) - open)
}
