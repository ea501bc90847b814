//! What keeps a layout looking set by hand. Left alone, repair would shatter the grid into single
//! cells and uniform pairs, since those are the easiest to make unique.

use std::array::from_fn;

use hapax_kit::{Cells, Frame, Tier};

use crate::board::Room;

/// What counts against a layout: its rooms, its single cells, and as negative numbers its rich rooms
/// and its halls (rich rooms of six cells or more).
pub(super) type Counts = [isize; 4];

/// What a draft keeps in hand of each until its last few cells.
const MARGIN: Counts = [2, 1, 1, 0];

/// Bounds on the generator's own rooms.
pub(super) struct Look<const N: usize> {
    pub ground: Cells<N>,
    /// At the easy tier, and at the others.
    pub bounds: [Counts; 2],
}

impl<const N: usize> Look<N> {
    /// The look of the rooms on `ground`. Beside a setter's own rooms they have to be smaller.
    pub fn new(frame: &Frame<N>, ground: Cells<N>) -> Self {
        let hemmed = (ground & frame.beside(frame.all() - ground)).count() as isize;
        let stranded = (ground - frame.beside(ground)).count() as isize;
        let free = ground.count() as isize - hemmed;
        let rooms = 1 + (35 * free + 50 * hemmed) / 100 + stranded;
        let singles = 1 + free / 33 + hemmed / 8 + stranded;
        let bounds = [[rooms, singles, -free / 33, 0], [rooms, singles, -free / 20, -free / 100]];
        Self { ground, bounds }
    }

    /// Counts those of the rooms that are the generator's own.
    pub fn count<'a>(&self, among: impl IntoIterator<Item = &'a Room<N>>) -> Counts {
        let [mut rooms, mut singles, mut rich, mut halls] = [0; 4];
        for room in among.into_iter().filter(|room| self.ground.has(room.first)) {
            rooms += 1;
            singles += isize::from(room.size == 1);
            rich -= isize::from(is_rich(room));
            halls -= isize::from(room.size >= 6 && room.number < room.size);
        }
        [rooms, singles, rich, halls]
    }

    /// By how much each count may still rise.
    pub fn slack(&self, counts: Counts, tier: Tier) -> Counts {
        from_fn(|at| self.bounds[usize::from(tier > Tier::Easy)][at] - counts[at])
    }

    /// By how many rooms the counts are out of bounds, or if it `is_early`, out of tighter ones.
    pub fn excess(&self, counts: Counts, tier: Tier, is_early: bool) -> usize {
        let kept = if is_early { MARGIN } else { [0; 4] };
        let lacking = kept.into_iter().zip(self.slack(counts, tier));
        lacking.map(|(kept, slack)| (kept - slack).max(0) as usize).sum()
    }
}

/// Whether a room is large and mixed enough to give a solver something to think about.
pub(super) fn is_rich<const N: usize>(room: &Room<N>) -> bool {
    room.size >= 4 && room.number < room.size
}
