//! A garden prepared for deduction. The solver knows which ways through each square are still open:
//! that holds the lines drawn, the edges crossed off and the arrows all at once.

use std::fmt;
use std::ops::RangeInclusive;

use hapax_kit::{Cell, Cells, Clue, Grid, Learned, Logic, Rule, Solution, Spot};

use super::Zen;
use super::board::Board;
use super::ground::{Ground, Sided, on_any_side, sided};
use super::puzzle::Square;
use super::rules::{self, Memo};
use super::way::{ENTERING, LEAVING, Mark, Ways, heading_name};

/// A what-if first tries the squares with at most this many ways left, as at the end of an arrow.
const FEW_WAYS: u32 = 3;

#[derive(Clone, Debug)]
pub struct Garden<const N: usize> {
    pub ground: Ground<N>,
    /// The squares that print each of [`Mark::ALL`].
    pub marks: [Cells<N>; 6],
}

/// Ways that the monk does not take, in any raking that solves the garden.
#[derive(Clone, Copy, Debug)]
pub enum Fact<const N: usize> {
    /// These ways through one square.
    At(usize, Ways),
    /// For each side, the table's ways through that side's squares.
    Sides(&'static [Ways; 4], Sided<N>),
    /// For each side, the step from that side's squares into the sand there.
    Steps(Sided<N>),
}

/// A printed rake mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printed {
    pub cell: Cell,
    pub mark: Mark,
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the mark {} at {}", self.mark, self.cell)
    }
}

impl Clue for Printed {
    fn spot(&self) -> Spot {
        self.cell.into()
    }
}

impl<const N: usize> Garden<N> {
    /// The squares that print a mark.
    pub fn marked(&self) -> Cells<N> {
        self.marks.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    fn index(&self, cell: Cell) -> usize {
        self.ground.frame.size().index(cell)
    }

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
    #[inline]
    fn strike_steps(&self, board: &mut Board<N>, from: &Sided<N>) -> Cells<N> {
        board.strike(&LEAVING, from) | board.strike(&ENTERING, &self.ground.across(from))
    }

    fn printed(&self, index: usize) -> Option<Mark> {
        Mark::ALL.into_iter().find(|mark| self.marks[mark.index()].has(index))
    }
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
            Fact::At(index, ways) => {
                let new = board.strike_at(index, ways);
                return Learned::of(new, new && !board.with(Ways::ALL).has(index));
            }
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
            (Some(way), _) => ("does not cross", way),
            (_, Some(way)) => ("crosses", way),
            _ => return format!("{cell} is {}", rules::either((!struck).marks())),
        };
        let heading = heading_name(entry.opposite());
        match exit == entry.opposite() {
            true => format!("he {verb} {cell} going straight {heading}"),
            false => format!("he {verb} {cell} going {heading} and then {}", heading_name(exit)),
        }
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
