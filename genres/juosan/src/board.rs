//! The rooms as bit sets, and what a solver knows of them.
//!
//! A room's *lead* is the mark that its number counts. A room is *uniform* if its number is its
//! size, and *mixed* if it has a smaller one.

use hapax_kit::{Cell, Cells, Frame, Knowledge, RoomNumber, Size, Solution};

use super::Mark;

/// The cells that hold each mark.
pub(super) type Bars<const N: usize> = [Cells<N>; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Room<const N: usize> {
    pub cells: Cells<N>,
    pub first: usize,
    pub size: usize,
    /// Means something only while the layout shows it.
    pub number: usize,
}

impl<const N: usize> Room<N> {
    pub fn new(cells: Cells<N>) -> Self {
        Self { cells, first: cells.first().unwrap_or(0), size: cells.count(), number: 0 }
    }

    /// How many cells the mark that does not lead has.
    #[inline(always)]
    pub fn minority(&self) -> usize {
        self.size.saturating_sub(self.number)
    }

    /// Whether both marks have the number, so that neither leads.
    #[inline(always)]
    pub fn is_tied(&self) -> bool {
        self.number == self.minority()
    }

    /// How many of each mark it holds.
    #[inline(always)]
    pub fn tally(&self, bars: &Bars<N>) -> [usize; 2] {
        [(bars[0] & self.cells).count(), (bars[1] & self.cells).count()]
    }

    /// The number that is true of it in a finished board.
    #[inline(always)]
    pub fn majority(&self, bars: &Bars<N>) -> usize {
        let held = (bars[0] & self.cells).count();
        held.max(self.size - held)
    }
}

/// What a solver knows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Board<const N: usize> {
    pub(super) bars: Bars<N>,
    /// The cells of the rooms in which each mark was found to lead.
    pub(super) leads: Bars<N>,
}

impl<const N: usize> Board<N> {
    #[inline(always)]
    pub(super) fn known(&self) -> Cells<N> {
        self.bars[0] | self.bars[1]
    }

    /// The lead of a numbered room, if it was found or a mark has more cells than the minority.
    #[inline]
    pub(super) fn lead(&self, room: &Room<N>) -> Option<Mark> {
        let found = Mark::BOTH.into_iter().find(|&mark| self.leads[mark].meets(room.cells));
        let tally = room.tally(&self.bars);
        found.or_else(|| Mark::BOTH.into_iter().find(|&mark| tally[mark] > room.minority()))
    }
}

/// Ways differ only in their bars.
impl<const N: usize> Knowledge for Board<N> {
    type Fact = Fact<N>;

    #[inline]
    fn keep_common(&mut self, other: &Self) {
        self.bars = [self.bars[0] & other.bars[0], self.bars[1] & other.bars[1]];
    }

    fn gains(&self, before: &Self, each: &mut dyn FnMut(Fact<N>)) {
        if self.exceeds(before) {
            each(Fact::Bars([self.bars[0] - before.bars[0], self.bars[1] - before.bars[1]]));
        }
    }

    #[inline]
    fn exceeds(&self, before: &Self) -> bool {
        ((self.bars[0] - before.bars[0]) | (self.bars[1] - before.bars[1])).any()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fact<const N: usize> {
    /// These cells hold these marks.
    Bars(Bars<N>),
    /// The mark leads in the room of these cells.
    Lead(Mark, Cells<N>),
}

impl<const N: usize> Fact<N> {
    /// All of `cells` hold one mark.
    #[inline(always)]
    pub(super) fn all(mark: Mark, cells: Cells<N>) -> Self {
        Self::Bars(match mark {
            Mark::Horizontal => [cells, Cells::NONE],
            Mark::Vertical => [Cells::NONE, cells],
        })
    }
}

/// The rooms, in any order, and which of their numbers are shown.
#[derive(Debug)]
pub struct Layout<const N: usize> {
    pub(super) frame: Frame<N>,
    pub(super) rooms: Vec<Room<N>>,
    /// Each cell's place in `rooms`, 64 cells to a row.
    places: [[u16; 64]; N],
    /// The cells of the rooms whose number is shown, by kind.
    pub(super) uniform: Cells<N>,
    pub(super) mixed: Cells<N>,
    /// The cells of the latest change.
    pub(super) edited: Cells<N>,
    /// In a part of a larger grid, the bars that the rest of it tells.
    pub(super) given: Bars<N>,
    /// The cells to decide. Only in a part are they not all.
    pub(super) wanted: Cells<N>,
}

/// Repair copies a layout for every move, so a copy reuses its list of rooms.
impl<const N: usize> Clone for Layout<N> {
    fn clone(&self) -> Self {
        Self { rooms: self.rooms.clone(), ..*self }
    }

    fn clone_from(&mut self, other: &Self) {
        self.rooms.clone_from(&other.rooms);
        *self = Self { rooms: std::mem::take(&mut self.rooms), ..*other };
    }
}

impl<const N: usize> Layout<N> {
    /// A grid that has no rooms yet.
    pub(super) fn bare(size: Size) -> Self {
        let (frame, rooms, places) = (Frame::new(size), Vec::new(), [[0; 64]; N]);
        let ([uniform, mixed, edited], given) = ([Cells::NONE; 3], [Cells::NONE; 2]);
        Self { frame, rooms, places, uniform, mixed, edited, given, wanted: frame.all() }
    }

    /// Walls in a room on free ground.
    pub(super) fn build(&mut self, cells: Cells<N>, number: Option<u16>) {
        self.rooms.push(Room::new(cells));
        self.register(self.rooms.len() - 1);
        if let Some(number) = number {
            self.number(self.rooms.len() - 1, number.into());
        }
    }

    /// Takes away the room that holds a cell, and gives its ground. The last room takes its place.
    pub(super) fn raze(&mut self, cell: usize) -> Cells<N> {
        let place = self.place(cell);
        self.unnumber(place);
        let ground = self.rooms.swap_remove(place).cells;
        if place < self.rooms.len() {
            self.register(place);
        }
        ground
    }

    fn register(&mut self, place: usize) {
        for cell in self.rooms[place].cells {
            self.places[cell / 64][cell % 64] = place as u16;
        }
    }

    /// Shows a number in a room.
    pub(super) fn number(&mut self, place: usize, number: usize) {
        self.unnumber(place);
        let room = &mut self.rooms[place];
        room.number = number;
        *if number == room.size { &mut self.uniform } else { &mut self.mixed } |= room.cells;
    }

    pub(super) fn unnumber(&mut self, place: usize) {
        self.uniform -= self.rooms[place].cells;
        self.mixed -= self.rooms[place].cells;
    }

    /// The place in `rooms` of the room that holds a cell.
    #[inline(always)]
    pub(super) fn place(&self, cell: usize) -> usize {
        self.places[cell / 64][cell % 64].into()
    }

    /// The room that holds a cell.
    #[inline(always)]
    pub(super) fn room(&self, cell: usize) -> &Room<N> {
        &self.rooms[self.place(cell)]
    }

    /// Each room that holds one of `cells`.
    #[inline(always)]
    pub(super) fn rooms_at(&self, mut cells: Cells<N>) -> impl Iterator<Item = &Room<N>> {
        std::iter::from_fn(move || {
            let room = self.room(cells.first()?);
            cells -= room.cells;
            Some(room)
        })
    }

    /// The cells of the rooms whose number is shown.
    #[inline(always)]
    pub(super) fn numbered(&self) -> Cells<N> {
        self.uniform | self.mixed
    }

    /// The first of some cells: for a room, where its number stands.
    pub(super) fn first(&self, cells: Cells<N>) -> Cell {
        self.frame.cell(cells.first().unwrap_or(0))
    }

    /// A number for the room at `place`, as a clue.
    pub(super) fn clue(&self, place: usize, number: usize) -> RoomNumber {
        let first = self.first(self.rooms[place].cells);
        RoomNumber { room: place, first, number: number as u16 }
    }

    /// The bars of a finished board.
    pub(super) fn bars(&self, solution: &Solution) -> Bars<N> {
        Mark::BOTH.map(|mark| self.frame.select(solution, |&symbol| symbol == mark.symbol()))
    }

    pub(super) fn shown(&self, room: &Room<N>) -> Option<u16> {
        self.numbered().meets(room.cells).then_some(room.number as u16)
    }
}
