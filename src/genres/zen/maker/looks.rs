//! A raked garden as bit sets, and how far it is from long winding strokes among scattered rocks.

use super::super::ground::{Ground, on_any_side, sided};
use super::super::way::Mark;
use crate::grid::{Cells, Side};

/// The squares that hold each of [`Mark::ALL`].
pub type Picture<const N: usize> = [Cells<N>; 6];

/// The squares of a picture whose mark is `wanted`.
#[inline(always)]
pub fn holding<const N: usize>(picture: &Picture<N>, wanted: impl Fn(Mark) -> bool) -> Cells<N> {
    let mut cells = Cells::NONE;
    for mark in Mark::ALL {
        cells |= picture[mark.index()].when(wanted(mark));
    }
    cells
}

/// What a garden should show.
#[derive(Clone, Copy, Debug)]
pub struct Taste<const N: usize> {
    /// The rocks to aim at.
    pub rocks: usize,
    /// The least share of the sand that holds a turn, in percent.
    pub turns: usize,
    /// How many strokes, and how many touching rocks, are let pass beyond the best gardens'.
    pub leeway: usize,
    /// The setter's own rocks, which may touch as they like.
    pub drawn: Cells<N>,
}

impl<const N: usize> Taste<N> {
    /// The sum of a garden's faults; 0 if it has none.
    pub fn faults(&self, ground: &Ground<N>, picture: &Picture<N>) -> usize {
        let (frame, rocks) = (&ground.frame, ground.rocks);
        let (area, span) = (frame.size().area(), frame.size().width() + frame.size().height());
        let turns = holding(picture, Mark::is_turn);
        let ends = sided!(|side| {
            ground.doors[side as usize] & holding(picture, |mark| mark.exit(side).is_some())
        });
        let strokes = ends.iter().map(Cells::count).sum::<usize>() / 2;
        let straight = [Side::Right, Side::Bottom].map(|heading| {
            let lanes = picture[Mark::joining(heading, heading.opposite()).index()];
            let (mut front, mut through) = (ends[heading.opposite() as usize] & lanes, 0);
            while front.any() {
                through += (front & ends[heading as usize]).count();
                front = frame.shift(front, heading) & lanes;
            }
            through
        });
        // A stroke that only clips a corner is no pleasure, and nearly always has to be printed.
        let clipped = turns & (ends[0] | ends[1]) & (ends[2] | ends[3]);
        let landings = on_any_side(ground.stepped(&ends));
        let (islands, unvisited) = ground.islands().fold((0, 0), |(all, unvisited), island| {
            (all + 1, unvisited + usize::from(!island.meets(landings)))
        });
        let touching = (rocks - self.drawn) & frame.beside(rocks);
        let faults = [
            2 * rocks.count().abs_diff(self.rocks).saturating_sub(1 + area / 128),
            (ground.sand.count() * self.turns / 100).saturating_sub(turns.count()),
            2 * (straight[0] + straight[1]).saturating_sub(span / 10 + islands),
            strokes.saturating_sub(span / 2 + (area / 36).max(1) + self.leeway + islands),
            touching.count().saturating_sub(2 + area / 64 + self.leeway),
            clipped.count().saturating_sub(self.leeway + islands),
            2 * unvisited,
        ];
        faults.iter().sum()
    }
}

/// How likely a square is to need its mark printed, from 1 to 12. Trying the likely ones first
/// leaves fewer marks.
pub fn need<const N: usize>(ground: &Ground<N>, index: usize, mark: Mark) -> usize {
    let doors =
        |sides: &[Side]| sides.iter().filter(|&&s| ground.doors[s as usize].has(index)).count();
    let by_rock = ground.frame.beside(ground.rocks).has(index);
    match (doors(&Side::ALL), doors(&mark.sides())) {
        (_, 2) => 12,
        (1, 0) | (2.., _) => 5,
        _ if by_rock => 1,
        _ if mark.is_turn() => 3,
        (_, 1) => 1,
        _ => 2,
    }
}
