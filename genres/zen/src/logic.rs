//! Zen gardens as the engine sees them. The solver knows which ways through each square are still open:
//! that holds the lines drawn, the edges crossed off and the arrows all at once.

use std::ops::RangeInclusive;

use hapax_kit::{Cell, Learned, Logic, Rule, Side, Sign, Solution};

use crate::board::{Board, mark_at, printed};
use crate::garden::{Fact, Garden, Printed};
use crate::ground::Ground;
use crate::puzzle::{Square, Zen};
use crate::rules::{self, Memo};
use crate::sided::Sided;
use crate::way::{AVOIDING, ENTERING, LEAVING, Mark, USING, Ways, either};

/// A what-if first tries the squares with at most this many ways left, as at the end of an arrow.
const FEW_WAYS: u32 = 3;

impl<const N: usize> Garden<N> {
    /// Lists each way through the squares that have so many left, with its denial.
    fn list_ways(
        &self,
        board: &Board<N>,
        counts: RangeInclusive<u32>,
        list: &mut Vec<(Fact<N>, Fact<N>)>,
    ) {
        let ground = &self.ground;
        let (drawn, undecided) = (board.drawn(ground.sand), board.undecided());
        // An arrow is the same assumption all along a line, so it is tried only near the ends.
        let near_an_end = drawn & (ground.doors | ground.facing(undecided));
        for index in undecided | near_an_end.on_any_side() {
            let ways = board.at(index);
            if counts.contains(&ways.count()) {
                for way in ways.numbers().map(|way| Ways(1 << way)) {
                    list.push((Fact::At(index, !way), Fact::At(index, way)));
                }
            }
        }
    }
}

// The engine calls some of these in many places, and a copy in each would weigh on the build.
impl<const N: usize> Logic for Garden<N> {
    type Puzzle = Zen;
    type State = Board<N>;
    type Fact = Fact<N>;
    type Clue = Printed;
    type Memo = Memo<N>;

    const RULES: &'static [Rule<Self>] = &rules::table();
    const WIDTH: usize = N;
    const TRACKS_CHANGES: bool = true;

    fn new(zen: &Zen) -> Self {
        Self { ground: Ground::of(zen), marks: printed(zen) }
    }

    #[inline(never)]
    fn puzzle(&self) -> Zen {
        let mut squares = self.ground.frame.paint(self.ground.rocks, Square::Rock, Square::Sand);
        self.ground.frame.cells(self.ground.walkable).for_each(|at| squares[at] = Square::Walkable);
        self.clues().into_iter().for_each(|clue| squares[clue.cell] = Square::Marked(clue.mark));
        Zen::new(squares)
    }

    fn start(&self) -> Board<N> {
        Board::new(self.ground.sand, &self.marks)
    }

    #[inline(never)]
    fn learn(&self, board: &mut Board<N>, fact: Fact<N>) -> Learned {
        let changed = match fact {
            Fact::At(index, ways) => {
                let before = board.strike_at(index, ways);
                return Learned::of(before.meets(ways), before.meets(ways) && !before.meets(!ways));
            }
            Fact::Lines(sides) => board.draw(sides),
            Fact::Gaps(sides) => board.bar(sides, sides),
            Fact::NoEntry(sides) => board.bar(sides, Sided::NONE),
            Fact::NoExit(sides) => board.bar(Sided::NONE, sides),
            Fact::NoStep(sides) => board.bar(self.ground.across(sides), sides),
            Fact::NoTurn(sides) => board.bar_turns(sides),
        };
        Learned::of(changed.any(), !changed.within(board.crossable()))
    }

    #[inline(never)]
    fn open(&self, board: &Board<N>) -> u32 {
        board.marks_left().saturating_sub(self.ground.sand.count()) as u32
    }

    fn decided(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        board.symbol(&self.ground, self.ground.index(cell))
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact<N> {
        Fact::At(self.ground.index(cell), Mark::of(symbol).map_or(Ways::ALL, |mark| !mark.ways()))
    }

    fn signs(&self, board: &Board<N>, cell: Cell) -> Vec<Sign> {
        let ways = board.at(self.ground.index(cell));
        let mut signs = Vec::new();
        for side in Side::ALL {
            let tables = [USING, AVOIDING, ENTERING, LEAVING];
            let all = [Sign::Line(side), Sign::Gap(side), Sign::Enters(side), Sign::Leaves(side)];
            signs.extend((0..4).filter(|&at| !ways.meets(!tables[at][side])).map(|at| all[at]));
        }
        signs
    }

    fn assumptions(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        self.list_ways(board, 2..=FEW_WAYS, list);
    }

    fn long_shots(&self, board: &Board<N>, list: &mut Vec<(Fact<N>, Fact<N>)>) {
        self.list_ways(board, FEW_WAYS + 1..=Ways::ALL.count(), list);
    }

    fn phrase(&self, fact: Fact<N>) -> String {
        let Fact::At(index, struck) = fact else { return "those ways are ruled out".to_owned() };
        let cell = self.ground.cell(index);
        let (verb, (entry, exit)) = match (struck.only(), (!struck).only()) {
            (Some(way), _) => ("does not go", way),
            (_, Some(way)) => ("goes", way),
            _ => return format!("{cell} is {}", either((!struck).marks())),
        };
        format!("he {verb} {}", rules::going(cell, entry, exit))
    }

    #[inline(never)]
    fn clues(&self) -> Vec<Printed> {
        let clue =
            |at| Some(Printed { cell: self.ground.cell(at), mark: mark_at(&self.marks, at)? });
        self.marked().into_iter().filter_map(clue).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Printed> {
        let bare = self.ground.frame.cells(self.ground.sand - self.marked());
        bare.filter_map(|cell| Some(Printed { cell, mark: Mark::of(solution[cell])? })).collect()
    }

    fn show(&mut self, clue: Printed) {
        self.marks[clue.mark.index()].insert(self.ground.index(clue.cell));
    }

    fn hide(&mut self, clue: Printed) {
        self.marks[clue.mark.index()].remove(self.ground.index(clue.cell));
    }

    fn given(&self, clue: Printed) -> Option<Fact<N>> {
        Some(Fact::At(self.ground.index(clue.cell), !clue.mark.ways()))
    }

    fn has_come_back(&self, board: &Board<N>, clue: Printed) -> bool {
        !board.undecided().has(self.ground.index(clue.cell))
    }
}
