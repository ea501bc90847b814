//! A raked garden as bit sets, and how far it is from long winding strokes among scattered rocks.

use hapax_kit::{Cells, Side};

use crate::board::{Picture, marked};
use crate::ground::Ground;
use crate::sided::Sided;
use crate::way::Mark;

/// The squares of a picture whose mark is `wanted`.
pub fn holding<const N: usize>(picture: &Picture<N>, wanted: impl Fn(Mark) -> bool) -> Cells<N> {
    let marks = Mark::ALL.into_iter().filter(|&mark| wanted(mark));
    marks.fold(Cells::NONE, |all, mark| all | picture[mark.index()])
}

/// What a garden should show.
#[derive(Clone, Copy, Debug)]
pub struct Style<const N: usize> {
    /// The rocks to aim at.
    pub rocks: usize,
    /// The least share of the sand that holds a turn, in percent.
    pub turns: usize,
    /// How many strokes, and how many touching rocks, are let pass beyond the best gardens'.
    pub leeway: usize,
    /// The setter's own rocks, which may touch as they like.
    pub drawn: Cells<N>,
}

/// What is wrong with a garden's looks.
#[derive(Clone, Copy, Debug)]
pub struct Faults<const N: usize> {
    /// 0 if nothing is.
    pub sum: usize,
    /// The sand to blame, where a fault has a place.
    pub sand: Cells<N>,
}

impl<const N: usize> Style<N> {
    /// Judges a picture. Any sand that it leaves bare gets the benefit of the doubt.
    #[inline(never)]
    pub fn faults(&self, ground: &Ground<N>, picture: &Picture<N>) -> Faults<N> {
        let (frame, rocks) = (&ground.frame, ground.rocks);
        let (area, span) = (frame.size().area(), frame.size().width() + frame.size().height());
        let (turns, bare) = (holding(picture, Mark::is_turn), ground.sand - marked(picture));
        let lines = Sided::from_fn(|side| holding(picture, |mark| mark.exit(side).is_some()));
        let ends = ground.doors & lines;
        // The last squares of the strokes that go straight across, and straight down.
        let mut straight = Cells::NONE;
        for heading in [Side::Right, Side::Bottom] {
            let lanes = picture[Mark::joining(heading, heading.opposite()).index()];
            let mut front = ends[heading.opposite()] & lanes;
            while front.any() {
                straight |= front & ends[heading];
                front = frame.shift(front, heading) & lanes;
            }
        }
        // A stroke that only clips a corner is no pleasure, and nearly always has to be printed.
        let clipped = turns & ends.in_corners();
        let landings = ground.stepped(ends).on_any_side() | frame.beside(bare);
        let (mut islands, mut unvisited) = (0, 0);
        for island in frame.pieces(ground.islands()) {
            islands += 1;
            unvisited += usize::from(!island.meets(landings));
        }
        let touching = (rocks - self.drawn) & frame.beside(rocks);
        let most_strokes = span / 2 + (area / 36).max(1) + self.leeway + islands;
        let least_turns = ground.sand.count() * self.turns / 100;
        let faults = [
            (2 * rocks.count().abs_diff(self.rocks).saturating_sub(1 + area / 128), Cells::NONE),
            (least_turns.saturating_sub(turns.count() + bare.count() / 2), Cells::NONE),
            (2 * straight.count().saturating_sub(span / 10 + islands), straight),
            ((ends.count() / 2).saturating_sub(most_strokes), Cells::NONE),
            (touching.count().saturating_sub(2 + area / 64 + self.leeway), frame.beside(touching)),
            (clipped.count().saturating_sub(self.leeway + islands), frame.around(clipped)),
            (2 * unvisited, Cells::NONE),
        ];

        let sand = faults.iter().fold(Cells::NONE, |all, (sum, cells)| all | cells.when(*sum > 0));
        Faults { sum: faults.iter().map(|fault| fault.0).sum(), sand: sand & ground.sand }
    }
}

/// How likely a square is to need its mark printed, from 1 to 12. Trying the likely ones first
/// leaves fewer marks.
pub fn need<const N: usize>(ground: &Ground<N>, index: usize, mark: Mark) -> usize {
    let doors = ground.doors.at(index);
    let by_rock = ground.frame.beside(ground.rocks).has(index);
    match (doors.count(), doors.filter(|&door| mark.exit(door).is_some()).count()) {
        (_, 2) => 12,
        (1, 0) | (2.., _) => 5,
        _ if by_rock => 1,
        _ if mark.is_turn() => 3,
        (_, 1) => 1,
        _ => 2,
    }
}
