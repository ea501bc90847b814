//! A puzzle prepared for deduction, and what the engine asks of it.

use std::fmt;
use std::sync::OnceLock;

use hapax_kit::digits::{self, Board, Digits, HasHouses, Houses, Scale, WIDEST};
use hapax_kit::{Cell, Cells, Grid, Logic, Rooms, Rule, Spot};

use crate::fillings::{self, Filling, MOST, Packed, Survey};
use crate::puzzle::{Calcudoku, Clue, Op};
use crate::rules;

/// Some cells, by their indices on the board.
pub(crate) type Area = Cells<4>;

/// A puzzle prepared for deduction.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub(crate) houses: &'static Houses,
    /// In any order.
    pub(crate) rooms: Vec<Room>,
}

/// A room with all that the rules look up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub area: Area,
    pub count: usize,
    /// The indices of its first cells.
    pub cells: [u8; MOST],
    /// Every digit for each of those.
    pub places: Packed,
    /// What its clue allows a cell at a glance.
    pub digits: Digits,
    pub clue: Option<Clue>,
    /// Empty unless it has a clue and at most [`MOST`] cells.
    pub fillings: &'static [Filling],
}

impl Room {
    pub fn new(side: usize, area: Area, clue: Option<Clue>) -> Self {
        let (mut cells, mut count) = ([0; MOST], 0);
        for index in area {
            cells.get_mut(count).into_iter().for_each(|cell| *cell = index as u8);
            count += 1;
        }
        let listed = clue.zip(cells.get(..count));
        let fillings = listed.map_or(&[][..], |(clue, cells)| fillings::of_room(side, cells, clue));
        let digits = match clue {
            Some(_) if count <= 2 => {
                fillings.iter().fold(Digits::NONE, |all, way| all | way.digits.at(0))
            }
            Some(Clue { target, op: Some(Op::Multiply) }) if count <= WIDEST => (1..=side)
                .fold(Digits::NONE, |all, d| {
                    all | Digits::of(d).when(target.is_multiple_of(d as u64))
                }),
            _ => Digits::range(1, side),
        };
        Self {
            area,
            count,
            cells,
            places: Packed(!0 >> (16 * MOST.saturating_sub(count))),
            digits,
            clue,
            fillings,
        }
    }

    /// The candidates of its first cells.
    #[inline]
    pub fn candidates(&self, board: &Board) -> Packed {
        Packed(
            Packed::of(self.cells.iter().map(|&index| board[usize::from(index)])).0 & self.places.0,
        )
    }

    pub fn first(&self) -> Cell {
        digits::cell(self.cells[0].into())
    }
}

impl Prepared {
    /// A grid without any room yet.
    pub(crate) fn empty(side: usize) -> Self {
        static LATIN: [OnceLock<Houses>; WIDEST] = [const { OnceLock::new() }; WIDEST];
        Self {
            houses: LATIN[side - 1].get_or_init(|| Houses::latin(Scale::new(side, 0))),
            rooms: Vec::new(),
        }
    }

    pub(crate) fn side(&self) -> usize {
        self.houses.scale().side()
    }

    fn set(&mut self, first: Cell, clue: Option<Clue>) {
        let side = self.side();
        for room in self.rooms.iter_mut().filter(|room| room.first() == first) {
            *room = Room::new(side, room.area, clue);
        }
    }
}

impl HasHouses for Prepared {
    #[inline]
    fn houses(&self) -> &Houses {
        self.houses
    }
}

impl Logic for Prepared {
    hapax_kit::digit_logic!();

    type Puzzle = Calcudoku;
    type Clue = RoomClue;
    /// By room, its last survey.
    type Memo = Vec<Survey>;

    const RULES: &'static [Rule<Self>] = rules::RULES;

    fn new(puzzle: &Calcudoku) -> Self {
        let room = |((_, cells), clue): ((_, Vec<Cell>), &Option<Clue>)| {
            Room::new(puzzle.side(), cells.into_iter().map(digits::index).collect(), *clue)
        };
        let rooms = puzzle.rooms.members().into_iter().zip(&puzzle.clues).map(room).collect();
        Self { rooms, ..Self::empty(puzzle.side()) }
    }

    fn puzzle(&self) -> Calcudoku {
        let mut labels = Grid::filled(self.houses.size(), 0);
        for (label, room) in self.rooms.iter().enumerate() {
            room.area.into_iter().for_each(|index| labels[digits::cell(index)] = label);
        }
        let rooms = Rooms::joined(labels.size(), |a, b| labels[a] == labels[b]);
        let clues = rooms.list().iter().map(|room| self.rooms[labels[room.first]].clue).collect();
        Calcudoku { rooms, clues }
    }

    fn start(&self) -> Board {
        self.houses.blank()
    }

    fn clues(&self) -> Vec<RoomClue> {
        self.rooms.iter().filter_map(|room| Some(RoomClue(room.first(), room.clue?))).collect()
    }

    fn show(&mut self, RoomClue(first, clue): RoomClue) {
        self.set(first, Some(clue));
    }

    fn hide(&mut self, RoomClue(first, _): RoomClue) {
        self.set(first, None);
    }
}

/// A clue with the cell that it is printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomClue(Cell, Clue);

impl hapax_kit::Clue for RoomClue {
    fn spot(&self) -> Spot {
        self.0.into()
    }
}

impl fmt::Display for RoomClue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} of the room at {}", self.1, self.0)
    }
}
