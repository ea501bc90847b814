//! Themed puzzles. The setter's rooms come first here, so their stones are found by search. The
//! search leans to a board that was laid freely, and the open ground then gets a room for each stone.

use hapax_kit::{Cells, Counter, Error, Frame, Logic, Random, Result, Sketch};

use super::variant::{Draft, Variant};
use super::{looks, stones, walls};
use crate::counter::Search;
use crate::layout::Layout;
use crate::puzzle::{SHADED, StoStone};

/// The wrong turns after which a search for stones is given up.
const PATIENCE: usize = 200;
/// A sample takes the liveliest of this many boards.
const BOARDS: usize = 4;

/// What a sketch pins.
pub(super) struct Theme<const N: usize> {
    rooms: Vec<Cells<N>>,
    /// The cells of those rooms.
    pub pinned: Cells<N>,
    /// The cells of those that the setter numbered.
    pub numbered: Cells<N>,
    search: Search,
}

impl<const N: usize> Theme<N> {
    /// Reads a sketch for the drop and the fill of an order.
    pub fn new(variant: &Variant<N>, sketch: &Sketch<StoStone>) -> Result<Self> {
        let puzzle = StoStone { drop: variant.drop, fill: variant.fill, ..sketch.puzzle.clone() };
        if let Some(misfit) = puzzle.misfit_number() {
            return Err(Error::unfilled(format!("in the sketch, {misfit}")));
        }
        let Layout { frame, mut rooms, .. } = Layout::<N>::new(&puzzle);
        let open: Cells<N> = sketch.open.iter().map(|&cell| frame.size().index(cell)).collect();
        rooms.retain(|room| !room.cells.meets(open));
        let numbered = rooms.iter().filter(|room| room.number.is_some());
        let numbered = numbered.fold(Cells::NONE, |cells, room| cells | room.cells);
        if variant.numberless && numbered.any() {
            return Err(Error::input("the sketch has numbers, so the puzzle cannot be numberless"));
        }
        let search = Search::with_ground(&puzzle, |cell| open.has(frame.size().index(cell)));
        let rooms = rooms.iter().map(|room| room.cells).collect();
        Ok(Self { rooms, pinned: frame.all() - open, numbered, search })
    }

    pub fn sample(
        &self,
        variant: &Variant<N>,
        mean_size: usize,
        random: &mut Random,
    ) -> Option<Draft<N>> {
        let wishes = (0..BOARDS).map(|_| stones::lay(variant, mean_size, random));
        let boards = wishes.filter_map(|wish| self.board_like(&variant.frame, wish, None));
        let shaded = boards.min_by_key(|&shaded| looks::of_stones(variant, shaded, mean_size))?;
        Some(self.with_rooms(variant, shaded, |stone| stone, random))
    }

    /// Turns a doubtful cell over, and changes little else. The stones must stay lively.
    pub fn move_stones(
        &self,
        variant: &Variant<N>,
        draft: &mut Draft<N>,
        doubtful: Cells<N>,
        mean_size: usize,
        random: &mut Random,
    ) -> Option<()> {
        let (layout, frame, index) = (&draft.logic, &variant.frame, random.cell(doubtful)?);
        let shaded = self.board_like(frame, draft.answer ^ Cells::one(index), Some(index))?;
        let dullness = |shaded| looks::of_stones(variant, shaded, mean_size);
        (dullness(shaded) <= dullness(draft.answer).max(3)).then_some(())?;
        let old_room = |stone: Cells<N>| {
            stone.first().map_or(stone, |index| layout.rooms[layout.room_of(index)].cells)
        };
        *draft = self.with_rooms(variant, shaded, old_room, random);
        Some(())
    }

    /// The setter's rooms, and one for each other stone, which starts with what it can of `claim`.
    fn with_rooms(
        &self,
        variant: &Variant<N>,
        shaded: Cells<N>,
        claim: impl Fn(Cells<N>) -> Cells<N>,
        random: &mut Random,
    ) -> Draft<N> {
        let frame = &variant.frame;
        let (mut rooms, mut free) = (Vec::new(), frame.all() - self.pinned - shaded);
        for stone in frame.pieces(shaded - self.pinned) {
            let room = frame.flood(stone, stone | (claim(stone) & free));
            free -= room;
            rooms.push(room);
        }
        walls::grow(frame, &mut rooms, free, random);
        rooms.extend(&self.rooms);
        variant.numbered(rooms, shaded)
    }

    /// The shaded cells of a board that fits the sketch, if one is soon found. It follows `wish`
    /// where it can, and without fail at `insisted`.
    fn board_like(
        &self,
        frame: &Frame<N>,
        wish: Cells<N>,
        insisted: Option<usize>,
    ) -> Option<Cells<N>> {
        let (search, mut memory) = (&self.search, Default::default());
        let mut node = search.root(&mut memory)?;
        if let Some(index) = insisted {
            search.take(&mut node, frame.cell(index), wish.has(index), &mut memory).then_some(())?;
        }
        let (mut untried, mut patience) = (Vec::new(), PATIENCE);
        while let Some(mut cell) = search.choose(&node, &mut memory) {
            let mut shaded = wish.meets(frame.one(cell));
            untried.push((node.clone(), cell, !shaded));
            while !search.take(&mut node, cell, shaded, &mut memory) {
                patience = patience.checked_sub(1)?;
                (node, cell, shaded) = untried.pop()?;
            }
        }
        Some(frame.select(&search.picture(&node), |&symbol| symbol == SHADED))
    }
}
