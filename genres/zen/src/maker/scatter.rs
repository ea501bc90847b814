//! Finds rocks that all but settle a garden by themselves.
//!
//! A monk who sets down his own rocks favours gardens that can be raked in thousands of ways. Rocks
//! that are simply scattered mostly leave no way at all, but the counter sees that at once, and now
//! and then they leave only a few. Moving one rock at a time then brings the few down further.

use hapax_kit::{Cells, Limits, Logic, Random, count};

use super::looks::Picture;
use super::site::Site;
use crate::garden::Garden;
use crate::ground::Ground;
use crate::way::Mark;

/// The most pictures that scattered rocks may leave and still be worth moving.
const MOST_PICTURES: u64 = 40;
/// Rocks that take longer than this to count are passed over.
const BUDGET: u64 = 6_000;

/// Rocks that leave few pictures, with one of those.
#[derive(Clone, Debug)]
pub struct Scatter<const N: usize> {
    pub rocks: Cells<N>,
    pub walkable: Cells<N>,
    pub picture: Picture<N>,
    pub pictures: u64,
}

impl<const N: usize> Scatter<N> {
    /// Throws rocks, no two side by side, on a site that has these walkable squares.
    pub fn new(site: &Site<N>, walkable: Cells<N>, random: &mut Random) -> Option<Self> {
        let mut rocks = site.rocks;
        for _ in rocks.count()..site.rock_count + random.below(2) {
            let taken = rocks | site.frame.beside(rocks - site.rocks) | walkable | site.pinned;
            rocks.insert(random.cell(site.frame.all() - taken)?);
        }
        Self::counted(site, rocks, walkable, MOST_PICTURES)
    }

    /// The same with one rock moved, unless that leaves no picture or many more.
    pub fn shifted(&self, site: &Site<N>, random: &mut Random) -> Option<Self> {
        let sand = site.frame.all() - self.rocks - self.walkable;
        let rocks = site.with_a_rock_moved(self.rocks, sand, random)?;
        Self::counted(site, rocks, self.walkable, self.pictures + 2)
    }

    fn counted(site: &Site<N>, rocks: Cells<N>, walkable: Cells<N>, most: u64) -> Option<Self> {
        let garden = Garden { ground: Ground::new(site.frame, rocks, walkable), marks: site.marks };
        let limits = Limits::up_to(most + 1).with_budget(BUDGET).keeping(1);
        let counted = count(&garden.puzzle(), limits);
        let pictures = counted.solutions.filter(|&pictures| pictures <= most)?;
        let first = counted.pictures.first()?;
        let picture = Mark::ALL.map(|mark| site.frame.select(first, |&held| held == mark.symbol()));
        Some(Self { rocks, walkable, picture, pictures })
    }
}
