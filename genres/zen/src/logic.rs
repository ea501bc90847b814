//! Zen gardens as the engine sees them. The solver knows which ways through each square are still open:
//! that holds the lines drawn, the edges crossed off and the arrows all at once.

use std::ops::RangeInclusive;

use hapax_kit::{Cell, Cells, Grid, Learned, Logic, Rule, Side, Sign, Solution};

use crate::board::Board;
use crate::garden::{Fact, Garden, Printed};
use crate::ground::{Ground, Sided, on_any_side, sided};
use crate::puzzle::{Square, Zen};
use crate::rules::{self, Memo};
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
        let near_an_end = on_any_side(sided!(|side| {
            drawn[side as usize] & (ground.doors[side as usize] | ground.facing(undecided, side))
        }));
        for index in undecided | near_an_end {
            let ways = board.at(index);
            if counts.contains(&ways.count()) {
                list.extend(ways.singly().map(|way| (Fact::At(index, !way), Fact::At(index, way))));
            }
        }
    }

    /// Apart from `learn`, which is copied into every conclusion and so weighs on the build.
    #[inline(never)]
    fn strike_steps(&self, board: &mut Board<N>, from: &Sided<N>) -> Cells<N> {
        board.strike(&LEAVING, from) | board.strike(&ENTERING, &self.ground.across(from))
    }
}

#[inline(never)]
fn learn_at<const N: usize>(board: &mut Board<N>, index: usize, ways: Ways) -> Learned {
    let new = board.strike_at(index, ways);
    Learned::of(new, new && !board.with(Ways::ALL).has(index))
}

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
        let mut garden = Self { ground: Ground::of(zen), marks: [Cells::NONE; 6] };
        zen.marks().for_each(|(cell, mark)| garden.show(Printed { cell, mark }));
        garden
    }

    fn puzzle(&self) -> Zen {
        let square = |index| self.printed(index).map_or(self.ground.square(index), Square::Marked);
        Zen::new(Grid::from_fn(self.ground.frame.size(), |cell| square(self.index(cell))))
    }

    fn start(&self) -> Board<N> {
        Board::new(self.ground.sand, &self.marks)
    }

    #[inline(always)]
    fn learn(&self, board: &mut Board<N>, fact: Fact<N>) -> Learned {
        let changed = match fact {
            Fact::At(index, ways) => return learn_at(board, index, ways),
            Fact::Sides(table, cells) => board.strike(table, &cells),
            Fact::Steps(from) => self.strike_steps(board, &from),
        };
        Learned::of(changed.any(), !changed.within(board.with(Ways::ALL)))
    }

    #[inline]
    fn open(&self, board: &Board<N>) -> u32 {
        board.marks_left().saturating_sub(self.ground.sand.count()) as u32
    }

    fn decided(&self, board: &Board<N>, cell: Cell) -> Option<char> {
        board.symbol(&self.ground, self.index(cell))
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact<N> {
        Fact::At(self.index(cell), Mark::of(symbol).map_or(Ways::ALL, |mark| !mark.ways()))
    }

    fn signs(&self, board: &Board<N>, cell: Cell) -> Vec<Sign> {
        let ways = board.at(self.index(cell));
        let of_side = |side: Side| {
            let signs = [Sign::Line(side), Sign::Gap(side), Sign::Enters(side), Sign::Leaves(side)];
            let tables = [USING, AVOIDING, ENTERING, LEAVING].into_iter().zip(signs);
            tables
                .filter(move |(table, _)| !ways.meets(!table[side as usize]))
                .map(|(_, sign)| sign)
        };
        Side::ALL.into_iter().flat_map(of_side).collect()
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
        format!("he {verb} {}", rules::going(&self.ground, (index, entry, exit)))
    }

    fn clues(&self) -> Vec<Printed> {
        let clue = |at| Some(Printed { cell: self.ground.cell(at), mark: self.printed(at)? });
        self.marked().into_iter().filter_map(clue).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<Printed> {
        let bare = self.ground.frame.cells(self.ground.sand - self.marked());
        bare.filter_map(|cell| Some(Printed { cell, mark: Mark::of(solution[cell])? })).collect()
    }

    fn show(&mut self, clue: Printed) {
        let index = self.index(clue.cell);
        self.marks[clue.mark.index()].insert(index);
    }

    fn hide(&mut self, clue: Printed) {
        let index = self.index(clue.cell);
        self.marks[clue.mark.index()].remove(index);
    }

    fn given(&self, clue: Printed) -> Option<Fact<N>> {
        Some(Fact::At(self.index(clue.cell), !clue.mark.ways()))
    }

    #[inline]
    fn has_come_back(&self, board: &Board<N>, clue: Printed) -> bool {
        !board.undecided().has(self.index(clue.cell))
    }
}
