//! A puzzle as bit sets, and the views through which the rules read a board. It draws no conclusions.

use std::fmt;

use hapax_kit::{Cell, Cells, Frame, Line, RoomNumber, Shading, Why};

use crate::puzzle::DropRule;

/// One room and its number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room<const N: usize> {
    pub cells: Cells<N>,
    pub number: Option<u16>,
    pub first: usize,
    pub area: usize,
    pub is_rectangle: bool,
}

impl<const N: usize> Room<N> {
    #[inline(never)]
    pub fn new(frame: &Frame<N>, cells: Cells<N>, number: Option<u16>) -> Self {
        let (first, area) = (cells.first().unwrap_or(0), cells.count());
        Self { cells, number, first, area, is_rectangle: is_rectangle(frame, cells) }
    }
}

/// Whether connected cells make a rectangle: they have no inner corner.
pub(super) fn is_rectangle<const N: usize>(frame: &Frame<N>, cells: Cells<N>) -> bool {
    (frame.abreast(cells) & frame.stacked(cells)).within(cells)
}

/// The rooms of a puzzle, in no particular order, and how its stones fall.
#[derive(Clone, Debug)]
pub struct Layout<const N: usize> {
    pub(super) frame: Frame<N>,
    pub(super) drop: DropRule,
    pub(super) fill: usize,
    pub(super) rooms: Vec<Room<N>>,
    /// Each cell's place in `rooms`.
    room_of: Vec<u16>,
    /// The cells that have another room on their right.
    pub(super) wall_right: Cells<N>,
    /// The cells that have another room below them.
    pub(super) wall_below: Cells<N>,
    /// The cells of the rooms that were changed last.
    pub(super) edited: Cells<N>,
}

/// What is known of the stone of one room. It displays as the room: "the room at R3C4".
#[derive(Clone, Copy)]
pub(super) struct Stone<'a, const N: usize> {
    frame: &'a Frame<N>,
    pub room: &'a Room<N>,
    pub shaded: Cells<N>,
    pub open: Cells<N>,
}

impl<const N: usize> Stone<'_, N> {
    pub fn undecided(&self) -> Cells<N> {
        self.open - self.shaded
    }

    /// The fewest cells that it may have.
    pub fn least(&self) -> usize {
        self.room.number.map_or(1, |number| number.max(1).into())
    }

    /// The most cells that it may have.
    pub fn most(&self) -> usize {
        self.room.number.unwrap_or(u16::MAX).into()
    }

    /// Some connected cells of `open` that take in its shaded ones and reach its number, if any do.
    pub fn space_in(&self, mut open: Cells<N>) -> Option<Cells<N>> {
        let mut patch = Cells::one(self.shaded.first().or(open.first())?);
        while !self.shaded.within(patch) || patch.count() < self.least() {
            let rim = self.frame.beside(patch) & (open - patch);
            if rim.any() {
                patch |= rim;
            } else {
                open -= patch;
                patch = Cells::one(open.first().filter(|_| self.shaded.is_empty())?);
            }
        }
        Some(patch)
    }

    /// Says why [`Self::space_in`] finds nothing: "the room at R1C1 would have no cell for a stone".
    pub fn lack_of_space(&self, open: Cells<N>) -> String {
        let patches = self.frame.pieces(open).filter(|patch| self.shaded.within(*patch));
        match patches.map(|patch| patch.count()).max() {
            Some(most) => {
                format!("the stone of {self} could reach only {most} of its {} cells", self.least())
            }
            None if self.shaded.any() => format!("the stone of {self} could not join up"),
            None => format!("{self} would have no cell left for a stone"),
        }
    }

    pub fn first(&self) -> Cell {
        self.frame.cell(self.room.first)
    }

    /// A reason that rests on this room and its number.
    pub fn why(&self, text: String) -> Why {
        let clue = self.room.number.map(|_| self.first());
        Why::new(text).clues(clue).cells(self.frame.cells(self.room.cells))
    }
}

impl<const N: usize> fmt::Display for Stone<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the room at {}", self.first())
    }
}

impl<const N: usize> Layout<N> {
    /// A layout of `rooms`, which must be connected and cover the grid once.
    pub(super) fn of(frame: Frame<N>, drop: DropRule, fill: usize, rooms: Vec<Room<N>>) -> Self {
        let room_of = vec![0; frame.size().area()];
        let [wall_right, wall_below, edited] = [Cells::NONE; 3];
        let mut layout = Self { frame, drop, fill, rooms, room_of, wall_right, wall_below, edited };
        (0..layout.rooms.len()).for_each(|room| layout.enter(room, layout.rooms[room].cells));
        layout
    }

    /// Moves cells from one room to another. Both must end up connected.
    pub(super) fn hand_over(&mut self, cells: Cells<N>, from: usize, to: usize) {
        for place in [from, to] {
            let room = &mut self.rooms[place];
            *room = Room::new(&self.frame, room.cells ^ cells, room.number);
        }
        self.edited |= self.rooms[from].cells | self.rooms[to].cells;
        self.enter(to, cells);
    }

    /// Notes the room of some cells, and the walls round it.
    fn enter(&mut self, room: usize, cells: Cells<N>) {
        cells.into_iter().for_each(|index| self.room_of[index] = room as u16);
        let (frame, inside) = (&self.frame, self.rooms[room].cells);
        let outside = frame.all() - inside;
        let (before, over) = (frame.left(inside), frame.up(inside));
        self.wall_right |= (inside & frame.left(outside)) | (outside & before);
        self.wall_right -= inside & before;
        self.wall_below |= (inside & frame.up(outside)) | (outside & over);
        self.wall_below -= inside & over;
    }

    /// The place in `rooms` of the room that holds a cell.
    #[inline]
    pub(super) fn room_of(&self, index: usize) -> usize {
        self.room_of[index].into()
    }

    /// The cells that are shaded or may yet be.
    #[inline]
    pub(super) fn shadeable(&self, board: &Shading<N>) -> Cells<N> {
        self.frame.all() - board.unshaded
    }

    #[inline]
    pub(super) fn undecided(&self, board: &Shading<N>) -> Cells<N> {
        self.frame.all() - board.known()
    }

    /// The stone of the room that holds a cell.
    #[inline]
    pub(super) fn stone(&self, board: &Shading<N>, index: usize) -> Stone<'_, N> {
        let room = &self.rooms[self.room_of(index)];
        let (shaded, open) = (board.shaded & room.cells, room.cells - board.unshaded);
        Stone { frame: &self.frame, room, shaded, open }
    }

    /// The stones of the rooms that hold any of `cells`.
    #[inline]
    pub(super) fn stones<'a>(
        &'a self,
        board: &'a Shading<N>,
        mut cells: Cells<N>,
    ) -> impl Iterator<Item = Stone<'a, N>> {
        std::iter::from_fn(move || {
            let stone = self.stone(board, cells.first()?);
            cells -= stone.room.cells;
            Some(stone)
        })
    }

    /// The cells of the rooms that hold any of `cells`.
    pub(super) fn whole_rooms(&self, cells: Cells<N>) -> Cells<N> {
        let mut whole = Cells::NONE;
        for index in cells {
            if !whole.has(index) {
                whole |= self.rooms[self.room_of(index)].cells;
            }
        }
        whole
    }

    /// The columns that hold any of `cells`, or none if columns mean nothing.
    #[inline]
    pub(super) fn columns(&self, cells: Cells<N>) -> impl Iterator<Item = (Line, Cells<N>)> {
        let tops =
            if self.drop == DropRule::Silt { Cells::NONE } else { cells | self.above(cells) };
        let tops = Cells::<1>::from_word(tops.word_at(0) & self.frame.row(0).word_at(0), 0);
        tops.into_iter().map(|column| (Line::Column(column), self.frame.column(column)))
    }

    /// The cells that face a member across a wall.
    #[inline]
    pub(super) fn across(&self, cells: Cells<N>) -> Cells<N> {
        let (frame, right, below) = (&self.frame, self.wall_right, self.wall_below);
        let abreast = frame.right(cells & right) | (frame.left(cells) & right);
        abreast | frame.down(cells & below) | (frame.up(cells) & below)
    }

    /// The most cells that each column can hold, taken from the top down: all its open ones, but of
    /// those with a wall between them only every other.
    pub(super) fn packed_from_top(&self, board: &Shading<N>) -> Cells<N> {
        packed(self.shadeable(board), |cells| self.frame.down(cells & self.wall_below))
    }

    pub(super) fn packed_from_bottom(&self, board: &Shading<N>) -> Cells<N> {
        packed(self.shadeable(board), |cells| self.frame.up(cells) & self.wall_below)
    }

    /// The cells anywhere above a member.
    #[inline]
    pub(super) fn above(&self, cells: Cells<N>) -> Cells<N> {
        let (mut above, mut stride) = (self.frame.up(cells), self.frame.size().width());
        while stride < self.frame.size().area() {
            (above, stride) = (above | above >> stride, 2 * stride);
        }
        above
    }

    /// The cells anywhere below a member.
    #[inline]
    pub(super) fn below(&self, cells: Cells<N>) -> Cells<N> {
        let (mut below, mut stride) = (cells, self.frame.size().width());
        while stride < self.frame.size().area() {
            (below, stride) = (below | below << stride, 2 * stride);
        }
        self.frame.down(below)
    }

    /// The members and every cell in a column with one.
    #[inline]
    pub(super) fn whole_columns(&self, cells: Cells<N>) -> Cells<N> {
        cells | self.above(cells) | self.below(cells)
    }

    /// Each room's number in a solved board.
    pub(super) fn numbers(&self, shaded: Cells<N>) -> impl Iterator<Item = RoomNumber> {
        self.rooms.iter().enumerate().map(move |(room, Room { cells, first, .. })| RoomNumber {
            room,
            first: self.frame.cell(*first),
            number: (*cells & shaded).count() as u16,
        })
    }
}

/// Every other cell of each chain of open cells that `over_wall` links.
fn packed<const N: usize>(open: Cells<N>, over_wall: impl Fn(Cells<N>) -> Cells<N>) -> Cells<N> {
    let (mut taken, mut next) = (Cells::NONE, open - over_wall(open));
    while next.any() {
        taken |= next;
        next = over_wall(over_wall(next) & open) & open;
    }
    taken
}
