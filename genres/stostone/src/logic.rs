//! What the engine asks of a Sto-Stone in order to deduce: its state, its rules and its clues.

use hapax_kit::{Cells, Frame, Logic, RoomNumber, Rooms, Rule, Shading, Solution};

use crate::layout::{Layout, Room};
use crate::puzzle::{SHADED, StoStone};
use crate::rules::{self, ShapeLists};

impl<const N: usize> Logic for Layout<N> {
    type Puzzle = StoStone;
    type Clue = RoomNumber;
    type Memo = ShapeLists<N>;

    const RULES: &'static [Rule<Self>] = &rules::table();
    const TRACKS_CHANGES: bool = true;

    hapax_kit::shading_state!(N, frame);

    fn new(puzzle: &StoStone) -> Self {
        let (frame, sets) = (Frame::new(puzzle.rooms.size()), puzzle.rooms.sets().into_iter());
        let rooms = sets.map(|(cells, number)| Room::new(&frame, cells, number)).collect();
        Self::of(frame, puzzle.drop, puzzle.fill, rooms)
    }

    fn puzzle(&self) -> StoStone {
        let sets = self.rooms.iter().map(|room| (room.cells, room.number));
        let rooms = Rooms::from_sets(self.frame.size(), sets);
        StoStone { rooms, drop: self.drop, fill: self.fill }
    }

    fn start(&self) -> Shading<N> {
        Shading::default()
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
        self.edited = self.rooms[clue.room].cells;
    }

    fn hide(&mut self, clue: RoomNumber) {
        self.rooms[clue.room].number = None;
        self.edited = self.rooms[clue.room].cells;
    }

    fn focus_on_change(&self, board: &Shading<N>, margin: usize) -> Option<Shading<N>> {
        Some(board.differing_in(self.frame.widen(self.edited, margin)))
    }

    fn forget_near_change(&self, board: &mut Shading<N>, margin: usize) {
        *board = board.without(self.frame.widen(self.edited, margin));
    }

    fn has_come_back(&self, board: &Shading<N>, clue: RoomNumber) -> bool {
        self.rooms[clue.room].cells.within(board.known())
    }
}
