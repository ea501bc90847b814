//! Themed puzzles. The setter's rooms come first here, so their stones are found by search.

use super::{Board, Layout, Mason, Room, StoStone, Work, walls};
use crate::engine::{Counter, Logic, Random, Sketch};
use crate::genres::stostone::SHADED;
use crate::genres::stostone::counter::Search;
use crate::grid::{Cells, Frame};
use crate::{Error, Result};

/// The usual size of a room that is cut from open ground.
const ROOM_AREA: usize = 6;
/// The wrong turns after which a search for stones is given up.
const PATIENCE: usize = 60;

/// What a sketch pins.
pub(super) struct Theme<const N: usize> {
    rooms: Vec<Room<N>>,
    /// The cells of those rooms.
    pub pinned: Cells<N>,
    /// The cells of those that the setter numbered.
    pub numbered: Cells<N>,
}

impl<const N: usize> Theme<N> {
    pub fn new(sketch: &Sketch<StoStone>, numberless: bool) -> Result<Self> {
        if let Some(misfit) = sketch.puzzle.misfit_number() {
            return Err(Error::unfilled(format!("in the sketch, {misfit}")));
        }
        let Layout { frame, mut rooms, .. } = Layout::<N>::new(&sketch.puzzle);
        let open: Cells<N> = sketch.open.iter().map(|&cell| frame.size().index(cell)).collect();
        rooms.retain(|room| !room.cells.meets(open));
        let numbered = rooms.iter().filter(|room| room.number.is_some());
        let numbered = numbered.fold(Cells::NONE, |cells, room| cells | room.cells);
        if numberless && numbered.any() {
            return Err(Error::input("the sketch has numbers, so the puzzle cannot be numberless"));
        }
        Ok(Self { rooms, pinned: frame.all() - open, numbered })
    }

    /// Cuts the open ground into rooms, and finds any stones that fit them and the setter's.
    pub fn sample(&self, mason: &Mason<N>, random: &mut Random) -> Option<Work<N>> {
        let mut rooms: Vec<_> = self.rooms.iter().map(|room| room.cells).collect();
        for ground in mason.frame.pieces(mason.frame.all() - self.pinned) {
            let (first, mut free) = (rooms.len(), ground);
            for _ in 0..(ground.count() + random.below(ROOM_AREA)).max(ROOM_AREA) / ROOM_AREA {
                rooms.extend(random.cell(free).map(Cells::one));
                free -= rooms[rooms.len() - 1];
            }
            walls::grow(&mason.frame, &mut rooms[first..], free, random);
        }
        self.with_stones(
            mason,
            rooms,
            Board { shaded: Cells::NONE, open: mason.frame.all() },
            random,
        )
    }

    /// Turns a doubtful cell over, and finds new stones for the rooms round it.
    pub fn move_stones(
        &self,
        mason: &Mason<N>,
        draft: &mut Work<N>,
        doubtful: Cells<N>,
        random: &mut Random,
    ) -> Option<()> {
        let (layout, frame, cell) =
            (&draft.logic, &mason.frame, Cells::one(random.cell(doubtful)?));
        let loose = (0..=random.below(2)).fold(layout.plumb(cell), |cells, _| frame.around(cells));
        let shaded = (draft.answer - loose) | (cell - draft.answer);
        let kept = Board { shaded, open: shaded | (loose - cell) };
        let rooms = layout.rooms.iter().map(|room| room.cells).collect();
        *draft = self.with_stones(mason, rooms, kept, random)?;
        Some(())
    }

    /// A draft of `rooms`, the setter's first, with random stones that agree with `known`.
    fn with_stones(
        &self,
        mason: &Mason<N>,
        rooms: Vec<Cells<N>>,
        known: Board<N>,
        random: &mut Random,
    ) -> Option<Work<N>> {
        let number = |at: usize| self.rooms.get(at).and_then(|room| room.number);
        let bare = rooms.iter().enumerate().map(|(at, &cells)| Room { cells, number: number(at) });
        let puzzle = Layout::of(mason.frame, mason.drop, mason.fill, bare.collect()).puzzle();
        let shaded = any_solution(&Search::new(&puzzle), &mason.frame, known, random)?;
        Some(mason.numbered(rooms, shaded))
    }
}

/// The shaded cells of a random solution that agrees with `known`, if one is soon found.
fn any_solution<const N: usize>(
    search: &Search,
    frame: &Frame<N>,
    known: Board<N>,
    random: &mut Random,
) -> Option<Cells<N>> {
    let mut memory = Default::default();
    let mut node = search.root(&mut memory)?;
    for index in frame.all() - known.undecided() {
        search
            .take(&mut node, frame.cell(index), known.shaded.has(index), &mut memory)
            .then_some(())?;
    }
    let (mut untried, mut patience) = (Vec::new(), PATIENCE);
    while let Some(mut cell) = search.choose(&node, &mut memory) {
        let mut shaded = random.chance(1, 2);
        untried.push((node.clone(), cell, !shaded));
        while !search.take(&mut node, cell, shaded, &mut memory) {
            patience = patience.checked_sub(1)?;
            (node, cell, shaded) = untried.pop()?;
        }
    }
    Some(frame.select(&search.picture(&node), |&symbol| symbol == SHADED))
}
