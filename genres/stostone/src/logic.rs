//! A puzzle as bit sets, what a solver knows of it, and the views through which the rules read both.

use std::fmt;

use hapax_kit::{
    Cell, Cells, Frame, Learned, Line, Logic, RoomNumber, Rooms, Rule, Size, Solution, Why,
};

use super::rules::{self, ShapeLists};
use super::{DropRule, SHADED, StoStone, UNSHADED};

/// One room and its number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room<const N: usize> {
    pub cells: Cells<N>,
    pub number: Option<u16>,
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
}

/// What a solver knows.
#[derive(Clone, Copy, Debug)]
pub struct Board<const N: usize> {
    pub(super) shaded: Cells<N>,
    /// The cells that are not known to be unshaded: the shaded and the undecided.
    pub(super) open: Cells<N>,
}

impl<const N: usize> Board<N> {
    pub(super) fn undecided(&self) -> Cells<N> {
        self.open - self.shaded
    }
}

/// What can be found out about some cells.
#[derive(Clone, Copy, Debug)]
pub enum Fact<const N: usize> {
    /// They are all shaded.
    Shaded(Cells<N>),
    /// They are all unshaded.
    Unshaded(Cells<N>),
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

    pub fn first(&self) -> Cell {
        self.frame.cell(self.room.cells.first().unwrap_or(0))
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
        let (room_of, none) = (vec![0; frame.size().area()], Cells::NONE);
        let mut layout =
            Self { frame, drop, fill, rooms, room_of, wall_right: none, wall_below: none };
        (0..layout.rooms.len()).for_each(|room| layout.enter(room, layout.rooms[room].cells));
        layout
    }

    /// Moves cells from one room to another. Both must end up connected.
    pub(super) fn hand_over(&mut self, cells: Cells<N>, from: usize, to: usize) {
        self.rooms[from].cells -= cells;
        self.rooms[to].cells |= cells;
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

    /// The stones of the rooms that hold any of `cells`.
    #[inline]
    pub(super) fn stones<'a>(
        &'a self,
        board: &'a Board<N>,
        mut cells: Cells<N>,
    ) -> impl Iterator<Item = Stone<'a, N>> {
        std::iter::from_fn(move || {
            let room = &self.rooms[self.room_of(cells.first()?)];
            cells -= room.cells;
            let (shaded, open) = (board.shaded & room.cells, board.open & room.cells);
            Some(Stone { frame: &self.frame, room, shaded, open })
        })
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
    pub(super) fn plumb(&self, cells: Cells<N>) -> Cells<N> {
        cells | self.above(cells) | self.below(cells)
    }

    /// Each room's number in a solved board.
    pub(super) fn numbers(&self, shaded: Cells<N>) -> impl Iterator<Item = RoomNumber> {
        self.rooms.iter().enumerate().filter_map(move |(room, Room { cells, .. })| {
            let number = (*cells & shaded).count() as u16;
            Some(RoomNumber { room, first: self.frame.cell(cells.first()?), number })
        })
    }
}

impl<const N: usize> Logic for Layout<N> {
    type Puzzle = StoStone;
    type State = Board<N>;
    type Fact = Fact<N>;
    type Clue = RoomNumber;
    type Memo = ShapeLists<N>;

    const RULES: &'static [Rule<Self>] = &rules::table();
    const WIDTH: usize = N;
    const TRACKS_CHANGES: bool = true;

    fn new(puzzle: &StoStone) -> Self {
        let rooms = puzzle.rooms.sets().into_iter().map(|(cells, number)| Room { cells, number });
        Self::of(Frame::new(puzzle.rooms.size()), puzzle.drop, puzzle.fill, rooms.collect())
    }

    fn puzzle(&self) -> StoStone {
        let sets = self.rooms.iter().map(|room| (room.cells, room.number));
        let rooms = Rooms::from_sets(self.frame.size(), sets);
        StoStone { rooms, drop: self.drop, fill: self.fill }
    }

    fn start(&self) -> Board<N> {
        Board { shaded: Cells::NONE, open: self.frame.all() }
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board<N>, fact: Fact<N>) -> Learned {
        let undecided = board.undecided();
        match fact {
            Fact::Shaded(cells) => board.shaded |= cells,
            Fact::Unshaded(cells) => board.open -= cells,
        }
        Learned::of(board.undecided() != undecided, !board.shaded.within(board.open))
    }

    fn open(&self, board: &Board<N>) -> u32 {
        board.undecided().count() as u32
    }

    fn decided(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        let index = self.frame.size().index(cell);
        board.shaded.has(index).then_some(SHADED).or((!board.open.has(index)).then_some(UNSHADED))
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact<N> {
        let cell = self.frame.one(cell);
        if symbol == SHADED { Fact::Shaded(cell) } else { Fact::Unshaded(cell) }
    }

    fn assumptions(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        for cell in board.undecided().into_iter().map(Cells::one) {
            let (shaded, unshaded) = (Fact::Shaded(cell), Fact::Unshaded(cell));
            list.extend([(shaded, unshaded), (unshaded, shaded)]);
        }
    }

    fn phrase(&self, fact: Fact<N>) -> String {
        match fact {
            Fact::Shaded(cells) => Why::are(self.frame.cells(cells), "shaded"),
            Fact::Unshaded(cells) => Why::are(self.frame.cells(cells), "unshaded"),
        }
    }

    fn clues(&self) -> Vec<RoomNumber> {
        let shown = |clue: RoomNumber| {
            self.rooms[clue.room].number.map(|number| RoomNumber { number, ..clue })
        };
        self.numbers(Cells::NONE).filter_map(shown).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<RoomNumber> {
        let shaded = self.frame.select(solution, |&symbol| symbol == SHADED);
        self.numbers(shaded).filter(|clue| self.rooms[clue.room].number.is_none()).collect()
    }

    fn show(&mut self, clue: RoomNumber) {
        self.rooms[clue.room].number = Some(clue.number);
    }

    fn hide(&mut self, clue: RoomNumber) {
        self.rooms[clue.room].number = None;
    }

    fn has_come_back(&self, board: &Board<N>, clue: RoomNumber) -> bool {
        !board.undecided().meets(self.rooms[clue.room].cells)
    }

    fn picture(&self, board: &Board<N>, _: Size) -> Solution {
        self.frame.paint(board.shaded, SHADED, UNSHADED)
    }
}
