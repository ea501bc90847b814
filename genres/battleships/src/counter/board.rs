//! One node of the search: how it starts, which question it asks, and how an answer is entered.

use hapax_kit::{Cell, Random, Side, Size};

use super::sea::{Large, Lines, Medium, Small, places};
use crate::puzzle::{Battleships, Given};

/// A board in the smallest sea that holds its longer side.
#[derive(Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "the usual boards are copied without allocating")]
pub(crate) enum Node {
    Small(Board<Small>),
    Medium(Box<Board<Medium>>),
    Large(Box<Board<Large>>),
}

/// Evaluates `$body` on the board of a node, whatever its sea.
macro_rules! with_board {
    ($node:expr, $board:ident => $body:expr) => {
        match $node {
            Node::Small($board) => $body,
            Node::Medium($board) => $body,
            Node::Large($board) => $body,
        }
    };
}
pub(super) use with_board;

/// Stands in for a hidden tally. It stays far above any real one as ships are taken off it.
pub const HIDDEN: usize = 1 << 8;

/// What is fixed so far. Each pair is the board by rows and by columns, so that one piece of code,
/// written for ships that lie along a line, serves both ways.
#[derive(Clone, Copy, PartialEq)]
pub struct Board<S> {
    /// The segments of ships that are not closed in yet.
    pub runs: [S; 2],
    pub unknown: [S; 2],
    /// Each line's tally, less the ships that are closed in.
    pub tallies: [S; 2],
    /// Where the longest missing ship may still start.
    pub berths: [S; 2],
    /// By rows, the ships that water closes in, and the printed middle segments.
    pub done: S,
    pub middles: S,
    pub missing: Missing,
    pub hides_tallies: bool,
}

/// The ships that are not closed in yet.
#[derive(Clone, Copy, PartialEq)]
pub struct Missing {
    /// By length.
    pub ships: [u16; Size::LIMIT + 1],
    pub longest: usize,
    pub segments: usize,
}

/// A question with a yes and a no.
#[derive(Clone, Copy)]
pub enum Choice {
    /// Does the longest missing ship start here? `way` is 0 along a row and 1 along a column.
    Berth { way: usize, line: usize, place: usize },
    /// Is this row and column a segment?
    Segment(usize, usize),
}

impl<S: Copy> Board<S> {
    /// The same board in another kind of sea.
    #[inline(always)]
    pub fn map<T>(&self, sea: impl Fn(S) -> T) -> Board<T> {
        Board {
            runs: [sea(self.runs[0]), sea(self.runs[1])],
            unknown: [sea(self.unknown[0]), sea(self.unknown[1])],
            tallies: [sea(self.tallies[0]), sea(self.tallies[1])],
            berths: [sea(self.berths[0]), sea(self.berths[1])],
            done: sea(self.done),
            middles: sea(self.middles),
            missing: self.missing,
            hides_tallies: self.hides_tallies,
        }
    }
}

impl<S: Lines> Board<S> {
    /// The board by rows as it is printed, or `None` if that alone shows a clash.
    pub fn new(puzzle: &Battleships) -> Option<Self> {
        let (size, fleet, none) = (puzzle.givens.size(), &puzzle.fleet, S::from_fn(|_| 0));
        (fleet.longest() <= S::SIDE && fleet.segments() <= size.area()).then_some(())?;
        let mut ships = [0; Size::LIMIT + 1];
        fleet.classes().for_each(|(length, count)| ships[length] = count as u16);
        let tallies = [&puzzle.rows, &puzzle.columns].map(|tallies| {
            let number = |tally: &Option<u16>| match *tally {
                Some(count) => usize::from(count).min(S::SIDE + 1) as u64,
                None => HIDDEN as u64,
            };
            S::from_fn(|line| tallies.get(line).map_or(0, number))
        });
        let (mut ship, mut water, mut middles) = (none, none, none);
        let put = |sea: &mut S, cell: Cell| {
            sea.edit(cell.row, |word| word | 1 << cell.column);
        };
        for (cell, given) in puzzle.printed() {
            put(if given == Given::Water { &mut water } else { &mut ship }, cell);
            if let Some(bow) = given.bow() {
                put(&mut ship, size.beside(cell, bow.opposite())?);
                size.beside(cell, bow).into_iter().for_each(|next| put(&mut water, next));
            } else if given == Given::Single {
                let beside = Side::ALL.map(|side| size.beside(cell, side));
                beside.into_iter().flatten().for_each(|next| put(&mut water, next));
            } else if given == Given::Middle {
                put(&mut middles, cell);
            }
        }
        let grid =
            S::from_fn(|row| if row < size.height() { !0 >> (64 - size.width()) } else { 0 });
        (!(ship & water).any()).then(|| Self {
            runs: [ship, none],
            unknown: [grid - ship - water, none],
            tallies,
            berths: [none.all(!0); 2],
            done: none,
            middles,
            missing: Missing { ships, longest: fleet.longest(), segments: fleet.segments() },
            hides_tallies: puzzle.rows.iter().chain(&puzzle.columns).any(Option::is_none),
        })
    }

    /// Enters an answer in one of the two views, and gives that view.
    #[inline(always)]
    pub fn enter(&mut self, choice: Choice, yes: bool) -> usize {
        match choice {
            Choice::Berth { way, line, place } if yes => {
                let ship = !0 >> (64 - self.missing.longest) << place;
                self.runs[way].edit(line, |word| word | ship);
                self.unknown[way].edit(line, |word| word & !(ship << 1 | ship | ship >> 1));
                way
            }
            Choice::Berth { way, line, place } => {
                self.berths[way].edit(line, |word| word & !(1 << place));
                way
            }
            Choice::Segment(row, column) => {
                self.runs[0].edit(row, |word| word | u64::from(yes) << column);
                self.unknown[0].edit(row, |word| word & !(1 << column));
                0
            }
        }
    }

    /// The likeliest berth of the longest ship, or once all are of one cell, a cell of the tightest row.
    #[inline(always)]
    pub fn choose(&self) -> Option<Choice> {
        if self.missing.longest > 1 {
            return self.likeliest();
        }
        let open = (0..S::SIDE).map(|row| (row, self.unknown[0].line(row)));
        let (row, cells) = open.filter(|row| row.1 != 0).min_by_key(|row| row.1.count_ones())?;
        Some(Choice::Segment(row, cells.trailing_zeros() as usize))
    }

    /// The berth whose cells lie in the lines that are hungriest for segments.
    #[inline(always)]
    fn likeliest(&self) -> Option<Choice> {
        /// What a segment that is there already adds to a berth's weight.
        const ANCHOR: i32 = 40;
        let length = self.missing.longest;
        // By view, the running sum of the logarithms of the odds that a line's free cell is ship.
        let mut hunger = [[0; Size::LIMIT + 1]; 2];
        for (way, hunger) in hunger.iter_mut().enumerate() {
            for line in 0..S::SIDE {
                let free = u64::from(self.unknown[way].line(line).count_ones());
                let wanted = match self.tallies[way].line(line) {
                    tally if tally > S::SIDE as u64 => free / 4,
                    tally => tally - u64::from(self.runs[way].line(line).count_ones()),
                };
                let odds = LOGARITHMS[wanted as usize] - LOGARITHMS[(free - wanted) as usize];
                hunger[line + 1] = hunger[line] + odds;
            }
        }
        let (mut best, mut most) = (None, i32::MIN);
        for way in 0..2 {
            for line in 0..S::SIDE {
                let along = length as i32 * (hunger[way][line + 1] - hunger[way][line]);
                for place in places(self.berths[way].line(line)) {
                    let held = self.runs[way].line(line) >> place << (64 - length);
                    let across = hunger[1 - way][place + length] - hunger[1 - way][place];
                    let weight = along + across + ANCHOR * held.count_ones() as i32;
                    if weight > most {
                        (best, most) = (Some(Choice::Berth { way, line, place }), weight);
                    }
                }
            }
        }
        best
    }

    /// A random question with a likely answer: on from a segment if there is one, or else a berth.
    pub fn wander(&self, random: &mut Random) -> Option<(Choice, bool)> {
        let frontier = self.runs[0].around() & self.unknown[0];
        if let Some(&(row, column)) = random.pick(&Vec::from_iter(frontier.cells())) {
            return Some((Choice::Segment(row, column), random.chance(1, 2)));
        }
        let berths = |way: usize| {
            self.berths[way].cells().map(move |(line, place)| Choice::Berth { way, line, place })
        };
        random.pick(&Vec::from_iter(berths(0).chain(berths(1)))).map(|&berth| (berth, true))
    }
}

/// By `n`, about sixteen times the binary logarithm of `4n + 1`.
const LOGARITHMS: [i32; Size::LIMIT + 1] = {
    let (mut table, mut n) = ([0; Size::LIMIT + 1], 0);
    while n <= Size::LIMIT {
        let (number, whole) = (4 * n + 1, (4 * n + 1).ilog2());
        table[n] = (16 * whole as usize + ((16 * number) >> whole)) as i32;
        n += 1;
    }
    table
};
