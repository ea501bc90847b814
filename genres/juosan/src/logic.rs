//! What the engine asks of a Juosan in order to deduce.

use hapax_kit::{Cell, Cells, DeadEnds, Learned, Logic, RoomNumber, Rooms, Rule, Sign, Solution};

use super::board::{Board, Fact, Layout};
use super::{Juosan, Mark, rules};

impl<const N: usize> Logic for Layout<N> {
    type Puzzle = Juosan;
    type State = Board<N>;
    type Fact = Fact<N>;
    type Clue = RoomNumber;
    type Memo = DeadEnds;

    const RULES: &'static [Rule<Self>] = rules::table();
    const WIDTH: usize = N;
    const TRACKS_CHANGES: bool = true;

    fn new(puzzle: &Juosan) -> Self {
        let mut layout = Self::bare(puzzle.rooms().size());
        puzzle.rooms().sets().into_iter().for_each(|(cells, number)| layout.build(cells, number));
        layout
    }

    fn puzzle(&self) -> Juosan {
        let sets = self.rooms.iter().map(|room| (room.cells, self.shown(room)));
        Juosan::new(Rooms::from_sets(self.frame.size(), sets))
    }

    fn start(&self) -> Board<N> {
        Board { bars: self.given, ..Board::default() }
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board<N>, fact: Fact<N>) -> Learned {
        match fact {
            Fact::Bars(bars) => {
                let new = ((bars[0] - board.bars[0]) | (bars[1] - board.bars[1])).any();
                board.bars = [board.bars[0] | bars[0], board.bars[1] | bars[1]];
                Learned::of(new, board.bars[0].meets(board.bars[1]))
            }
            Fact::Lead(mark, cells) => {
                let new = !board.leads[mark].meets(cells);
                board.leads[mark] |= cells;
                Learned::of(new, board.leads[mark.other()].meets(cells))
            }
        }
    }

    #[inline(always)]
    fn open(&self, board: &Board<N>) -> u32 {
        (self.wanted - board.known()).count() as u32
    }

    fn decided(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        let index = self.frame.size().index(cell);
        Mark::BOTH.into_iter().find(|&mark| board.bars[mark].has(index)).map(Mark::symbol)
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact<N> {
        Fact::all(Mark::of(symbol).unwrap_or(Mark::Horizontal), self.frame.one(cell))
    }

    fn signs(&self, board: &Board<N>, cell: Cell) -> Vec<Sign> {
        let index = self.frame.size().index(cell);
        let leads = Mark::BOTH.into_iter().filter(|&mark| board.leads[mark].has(index));
        leads.map(|mark| Sign::Majority(mark.symbol())).collect()
    }

    fn assumptions(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        let open = self.frame.all() - board.known();
        let mut either = |[one, other]: [Fact<N>; 2]| list.extend([(one, other), (other, one)]);
        for cell in open {
            either(Mark::BOTH.map(|mark| Fact::all(mark, Cells::one(cell))));
        }
        for room in self.rooms_at(open & self.mixed) {
            if !room.is_tied() && board.lead(room).is_none() {
                either(Mark::BOTH.map(|mark| Fact::Lead(mark, room.cells)));
            }
        }
    }

    fn phrase(&self, fact: Fact<N>) -> String {
        match fact {
            Fact::Bars(bars) => self.filled(bars),
            Fact::Lead(mark, cells) => {
                format!("{mark}s are the majority in the room at {}", self.first(cells))
            }
        }
    }

    fn clues(&self) -> Vec<RoomNumber> {
        let shown = self.rooms.iter().enumerate().filter(|(_, room)| self.shown(room).is_some());
        shown.map(|(place, room)| self.clue(place, room.number)).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<RoomNumber> {
        let (bars, rooms) = (self.bars(solution), self.rooms.iter().enumerate());
        let blank = rooms.filter(|(_, room)| room.size > 1 && self.shown(room).is_none());
        blank.map(|(place, room)| self.clue(place, room.majority(&bars))).collect()
    }

    fn show(&mut self, clue: RoomNumber) {
        self.number(clue.room, clue.number.into());
        self.edited = self.rooms[clue.room].cells;
    }

    fn hide(&mut self, clue: RoomNumber) {
        self.unnumber(clue.room);
        self.edited = self.rooms[clue.room].cells;
    }

    fn focus_on_change(&self, board: &Board<N>, margin: usize) -> Option<Board<N>> {
        let known = board.known() ^ self.frame.widen(self.edited, margin);
        Some(Board { bars: [known, Cells::NONE], ..*board })
    }

    fn forget_near_change(&self, board: &mut Board<N>, margin: usize) {
        let near = self.frame.widen(self.edited, margin);
        board.bars.iter_mut().chain(&mut board.leads).for_each(|cells| *cells -= near);
    }

    #[inline(always)]
    fn has_come_back(&self, board: &Board<N>, clue: RoomNumber) -> bool {
        self.rooms[clue.room].cells.within(board.known())
    }
}
