//! The small changes from which a draft is made: other walls, and other bars. After each, the answer
//! is still free of triples and every number is true of it.

use hapax_kit::{Cells, Draft, Frame, Random};

use super::tiling::tile;
use crate::Mark;
use crate::board::{Bars, Layout, Room};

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
    /// Where no bar may be turned.
    pub frozen: Cells<N>,
}

/// A change that is not yet made. Most never are.
#[derive(Default)]
pub(super) struct Change<const N: usize> {
    pub answer: Bars<N>,
    /// The cells of the rooms that it touches.
    pub ground: Cells<N>,
    /// The rooms that would stand there.
    pub rooms: Vec<Room<N>>,
}

impl<const N: usize> Moves<N> {
    /// Whether these are for a part that was cut out of a larger grid.
    pub fn is_part(&self) -> bool {
        self.frozen.any()
    }

    /// Random rooms on the ground and a random answer, with every number.
    pub fn shuffled(&self, random: &mut Random) -> Work<N> {
        let (frame, mut answer) = (&self.pinned.logic.frame, self.pinned.answer);
        let mut rooms = Vec::from_iter(tile(frame, self.ground, random).map(Room::new));
        rooms.extend(&self.pinned.logic.rooms);
        let mut owners = vec![0; frame.size().area()];
        for (place, room) in rooms.iter().enumerate() {
            room.cells.into_iter().for_each(|cell| owners[cell] = place);
        }
        for _ in 0..2 * owners.len() {
            let cell = random.below(owners.len());
            answer =
                self.repaint(answer, rooms[owners[cell]].cells, cell, random).unwrap_or(answer);
        }
        let mut logic = Layout::bare(frame.size());
        rooms.iter().for_each(|room| self.build(&mut logic, room, &answer));
        Draft { logic, answer }
    }

    /// Walls in a room with its true number. A single cell's would say nothing, so only a setter gives one.
    fn build(&self, layout: &mut Layout<N>, room: &Room<N>, answer: &Bars<N>) {
        let is_shown = room.size > 1 || self.pinned.logic.uniform.has(room.first);
        layout.build(room.cells, is_shown.then(|| room.majority(answer) as u16));
    }

    pub fn make(&self, change: &Change<N>, draft: &mut Work<N>) {
        let mut left = change.ground;
        while let Some(cell) = left.first() {
            left -= draft.logic.raze(cell);
        }
        change.rooms.iter().for_each(|room| self.build(&mut draft.logic, room, &change.answer));
        (draft.answer, draft.logic.edited) = (change.answer, change.ground);
    }

    /// Thinks up other bars round a cell, and perhaps other walls. Says whether anything would change.
    pub fn propose(
        &self,
        draft: &Work<N>,
        cell: usize,
        change: &mut Change<N>,
        random: &mut Random,
    ) -> bool {
        let (layout, rooms) = (&draft.logic, &mut change.rooms);
        let mut ground = Cells::NONE;
        rooms.clear();
        if self.ground.has(cell) && random.chance(1, 2) {
            ground = self.clearing(layout, cell, random);
            rooms.extend(tile(&layout.frame, ground, random).map(Room::new));
        }
        let room = rooms.iter().find(|room| room.cells.has(cell)).unwrap_or(layout.room(cell));
        let answer = self.repaint(draft.answer, room.cells, cell, random).unwrap_or(draft.answer);
        for room in layout.rooms_at((answer[0] ^ draft.answer[0]) - ground) {
            ground |= room.cells;
            rooms.push(*room);
        }
        rooms.iter_mut().for_each(|room| room.number = room.majority(&answer));
        (change.answer, change.ground) = (answer, ground);
        !rooms.is_empty()
    }

    /// The ground of the room at a cell and of a few beside it.
    fn clearing(&self, layout: &Layout<N>, cell: usize, random: &mut Random) -> Cells<N> {
        let mut cleared = layout.room(cell).cells;
        for _ in 0..=random.below(3) {
            if let Some(next) = random.cell((layout.frame.beside(cleared) & self.ground) - cleared)
            {
                cleared |= layout.room(next).cells;
            }
        }
        cleared
    }

    /// Gives the room at a cell other bars: all alike, all turned, or one or two turned. It fails if
    /// that cannot be done or would break a pinned number.
    fn repaint(
        &self,
        answer: Bars<N>,
        mut room: Cells<N>,
        cell: usize,
        random: &mut Random,
    ) -> Option<Bars<N>> {
        let (frame, pinned) = (&self.pinned.logic.frame, &self.pinned.logic);
        if room.count() > LARGEST_WHOLE {
            room &= frame.around(Cells::one(cell));
        }
        let turned = match random.below(8) {
            0 | 1 => room & answer[Mark::Horizontal],
            2 | 3 => room & answer[Mark::Vertical],
            4 => room,
            5 => random.cell(room).into_iter().chain([cell]).collect(),
            _ => Cells::one(cell),
        };
        let bars = turn(frame, answer, turned, room | self.frozen, random)?;
        let changed = Some(bars[0] ^ answer[0]).filter(|changed| !changed.meets(self.frozen))?;
        let mut touched = pinned.rooms_at(changed & pinned.numbered());
        touched.all(|room| room.majority(&bars) == room.number).then_some(bars)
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
