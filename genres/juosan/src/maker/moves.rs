//! The small changes from which a draft is made: other walls, and other bars. After each, the answer
//! is still free of triples and every number is true of it.

use hapax_kit::{Cells, Draft, Frame, Random};

use super::tiling::tile;
use crate::Mark;
use crate::board::{Bars, Layout};

/// A layout with its answer.
pub(super) type Work<const N: usize> = Draft<Layout<N>, Bars<N>>;

/// How many bars outside a room may be turned to make way for its new ones.
const MOST_MENDS: usize = 4;

/// A drawn room of more cells than this is repainted a patch at a time.
const LARGEST_WHOLE: usize = 12;

/// The moves that a sketch allows.
pub(super) struct Moves<const N: usize> {
    /// The setter's rooms with the setter's numbers, and an answer that bears them.
    pub pinned: Work<N>,
    /// Where the generator may put rooms of its own.
    pub ground: Cells<N>,
}

impl<const N: usize> Moves<N> {
    /// Random rooms on the ground and a random answer, with every number.
    pub fn shuffled(&self, random: &mut Random) -> Work<N> {
        let mut draft = self.pinned.clone();
        tile(&mut draft.logic, self.ground, random);
        let all = draft.logic.frame.all();
        for _ in 0..2 * all.count() {
            self.repaint(&mut draft, random.below(all.count()), random);
        }
        renumber(&mut draft, all);
        draft
    }

    /// Changes the bars round one of `among`, and perhaps the walls. Gives the cells that changed.
    pub fn alter(&self, draft: &mut Work<N>, among: Cells<N>, random: &mut Random) -> Cells<N> {
        let Some(cell) = random.cell(among) else { return Cells::NONE };
        let mut changed = Cells::NONE;
        if self.ground.has(cell) && random.chance(1, 2) {
            changed = self.retile(&mut draft.logic, cell, random);
        }
        changed |= self.repaint(draft, cell, random);
        draft.logic.edited = renumber(draft, changed);
        changed
    }

    /// Razes the room at a cell and a few beside it, and parts their ground anew.
    fn retile(&self, layout: &mut Layout<N>, cell: usize, random: &mut Random) -> Cells<N> {
        let mut cleared = layout.raze(cell);
        for _ in 0..=random.below(3) {
            let beside = (layout.frame.beside(cleared) & self.ground) - cleared;
            cleared |= random.cell(beside).map_or(Cells::NONE, |cell| layout.raze(cell));
        }
        tile(layout, cleared, random);
        cleared
    }

    /// Gives the room at a cell other bars: all alike, all turned, or one or two turned. Changes
    /// nothing if that cannot be done or would break a pinned number.
    fn repaint(&self, draft: &mut Work<N>, cell: usize, random: &mut Random) -> Cells<N> {
        let (frame, pinned) = (&draft.logic.frame, &self.pinned.logic);
        let mut room = draft.logic.room(cell).cells;
        if room.count() > LARGEST_WHOLE {
            room &= frame.around(Cells::one(cell));
        }
        let turned = match random.below(8) {
            0 | 1 => room & draft.answer[Mark::Horizontal],
            2 | 3 => room & draft.answer[Mark::Vertical],
            4 => room,
            5 => random.cell(room).into_iter().chain([cell]).collect(),
            _ => Cells::one(cell),
        };
        let Some(bars) = turn(frame, draft.answer, turned, room, random) else {
            return Cells::NONE;
        };
        let changed = bars[0] ^ draft.answer[0];
        let mut touched = pinned.rooms_at(changed & pinned.numbered());
        if touched.any(|room| room.majority(&bars) != room.number) {
            return Cells::NONE;
        }
        draft.answer = bars;
        changed
    }
}

/// Turns the bars of some cells, and then others outside `kept` to break the triples that arise.
fn turn<const N: usize>(
    frame: &Frame<N>,
    mut bars: Bars<N>,
    mut turned: Cells<N>,
    mut kept: Cells<N>,
    random: &mut Random,
) -> Option<Bars<N>> {
    for _ in 0..=MOST_MENDS {
        bars = [bars[0] ^ turned, bars[1] ^ turned];
        let triples = |mark: Mark| mark.widened(frame, mark.middles(frame, bars[mark]));
        let faults = triples(Mark::Horizontal) | triples(Mark::Vertical);
        if faults.is_empty() {
            return Some(bars);
        }
        turned = Cells::one(random.cell(faults - kept)?);
        kept |= turned;
    }
    None
}

/// Gives each room that holds one of `cells` its true number, and returns the cells of those rooms. A
/// single cell's number would say nothing.
fn renumber<const N: usize>(draft: &mut Work<N>, cells: Cells<N>) -> Cells<N> {
    let mut done = Cells::NONE;
    while let Some(cell) = (cells - done).first() {
        let room = *draft.logic.room(cell);
        if room.size > 1 {
            draft.logic.number(draft.logic.place(cell), room.majority(&draft.answer));
        }
        done |= room.cells;
    }
    done
}
