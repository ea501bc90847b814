//! The exhaustive search. It fills in what each line forces, walks each clue's skyline, and branches
//! on a lot with few candidates in the lines that have failed most.

mod skyline;

use hapax_kit::{Counter, Size, Solution};

use super::Skyscrapers;
use super::street::{Lot, Street, Streets, edge_and_position, end};
use hapax_kit::digits::{Board, Digits, Lineup, Scale, WIDEST, ones};

/// A puzzle prepared for search.
#[derive(Clone, Debug)]
pub struct Search {
    scale: Scale,
    streets: Streets,
    /// The ends of streets that have a clue, as bits, and the clue at each end.
    clued: u64,
    clues: [u8; 4 * WIDEST],
    /// `None` if a number is out of range.
    start: Option<Board>,
}

/// How often each street has ended a branch.
#[derive(Clone, Debug)]
pub struct Failures([u32; Streets::MOST]);

impl Default for Failures {
    fn default() -> Self {
        Self([0; Streets::MOST])
    }
}

impl Failures {
    fn note(&mut self, street: usize) {
        // Old failures fade, so that the search follows where the trouble is now.
        self.0[street] += 1;
        if self.0[street] == 1 << 10 {
            self.0.iter_mut().for_each(|failures| *failures /= 2);
        }
    }
}

impl Search {
    /// All that follows in a node, or `None` if it has no solution.
    pub(super) fn narrowed(&self, mut node: Board) -> Option<Board> {
        self.propagate(&mut node, self.streets, &mut Failures::default()).then_some(node)
    }

    /// Narrows until nothing changes, starting from the streets that did.
    fn propagate(&self, node: &mut Board, changed: Streets, failures: &mut Failures) -> bool {
        let side = self.scale.side();
        let (mut streets, mut ends) = (changed.0, changed.ends() & self.clued);
        loop {
            let (number, changed) = if let Some(number) = ones(streets).next() {
                let street = Street::numbered(number, side);
                streets &= streets - 1;
                (number, self.fill(node, street))
            } else if let Some(end) = ones(ends).next() {
                let (edge, position) = edge_and_position(end);
                let street = Street::from_edge(edge, position, side);
                let mut lots = street.read(node);
                ends &= ends - 1;
                let alive = skyline::narrow(&mut lots, self.clues[end].into(), self.scale);
                (
                    Streets::number(edge.line(position)),
                    alive.then(|| self.write(node, street, &lots)),
                )
            } else {
                return true;
            };
            let Some(changed) = changed else {
                failures.note(number);
                return false;
            };
            streets |= changed.0;
            ends |= changed.ends() & self.clued;
        }
    }

    /// Keeps each height once in a street. Gives the streets that this changed, or `None` if it cannot.
    #[inline(always)]
    fn fill(&self, node: &mut Board, street: Street) -> Option<Streets> {
        let (scale, none) = (self.scale, Digits::NONE);
        let (mut somewhere, mut twice, mut taken, mut overused) = (none, none, none, none);
        let mut open = none;
        for lot in street.lots().map(|lot| node[lot]) {
            twice |= somewhere & lot;
            somewhere |= lot;
            overused |= taken & lot.placed();
            taken |= lot.placed();
            open |= lot - lot.placed();
        }
        let (mut taken, mut due) = (taken & scale.unrepeated(), somewhere - twice);
        if scale.parks() > 1 {
            let lots = street.read(node);
            let placed = lots.iter().filter(|&&lot| lot == scale.park()).count();
            let possible = lots.places_of(scale.park()).count_ones() as usize;
            (placed..=possible).contains(&scale.parks()).then_some(())?;
            taken |= scale.park().when(placed == scale.parks());
            due |= scale.park().when(possible == scale.parks());
        }
        if somewhere != scale.all() || overused.meets(scale.unrepeated()) {
            return None;
        }
        if !open.meets(taken | due) {
            return Some(Streets::default());
        }
        let mut lots = street.read(node);
        for lot in lots.iter_mut() {
            *lot = if lot.meets(due) { *lot & due } else { *lot - taken.when(lot.is_open()) };
            if lot.is_empty() || (*lot & due).is_open() {
                return None;
            }
        }
        Some(self.write(node, street, &lots))
    }

    /// Stores a street's candidates, and gives the streets in which a lot changed.
    #[inline(always)]
    fn write(&self, node: &mut Board, street: Street, lots: &Lineup) -> Streets {
        let mut changed = 0u16;
        for (at, (lot, &heights)) in street.lots().zip(&lots.places).enumerate() {
            changed |= u16::from(std::mem::replace(&mut node[lot], heights) != heights) << at;
        }
        let through = |at| self.streets.through(street.lot(at), self.scale.side()).0;
        Streets(ones(changed).fold(0, |streets, at| streets | through(at)))
    }
}

impl Counter for Search {
    type Puzzle = Skyscrapers;
    type Node = Board;
    /// Whether a lot has a height.
    type Choice = (Lot, Digits);
    type Memory = Failures;

    fn new(puzzle: &Skyscrapers) -> Self {
        let (scale, mut clued, mut clues) = (puzzle.scale(), 0, [0; 4 * WIDEST]);
        for (edge, position, clue) in puzzle.outside_clues() {
            clued |= 1 << end(edge, position);
            clues[end(edge, position)] = clue as u8;
        }
        let mut start = puzzle.houses().blank();
        puzzle.given_cells().for_each(|(cell, given)| start[cell] = scale.only(given.into()));
        let start = puzzle.number_out_of_range().is_none().then_some(start);
        Self { scale, streets: Streets::all(puzzle.side(), puzzle.diagonals), clued, clues, start }
    }

    fn root(&self, _: &mut Failures) -> Option<Board> {
        self.narrowed(self.start.clone()?)
    }

    fn choose(&self, node: &Board, failures: &mut Failures) -> Option<(Lot, Digits)> {
        let side = self.scale.side();
        let (mut best, mut fewest, mut heaviest) = (None, 1, 0);
        for row in 0..side {
            for column in 0..side {
                let lot = Lot::new(row, column);
                let count = node[lot].count() as u32;
                let weight = 1 + failures.0[row] + failures.0[WIDEST + column];
                if count > 1 && weight * fewest > heaviest * count {
                    (best, fewest, heaviest) = (Some(lot), count, weight);
                }
            }
        }
        best.map(|lot| (lot, node[lot].highest()))
    }

    fn take(
        &self,
        node: &mut Board,
        (lot, height): (Lot, Digits),
        yes: bool,
        failures: &mut Failures,
    ) -> bool {
        node[lot] &= if yes { height } else { !height };
        let changed = self.streets.through(lot, self.scale.side());
        !node[lot].is_empty() && self.propagate(node, changed, failures)
    }

    fn picture(&self, node: &Board) -> Solution {
        let size = Size::square(self.scale.side());
        Solution::from_fn(size, |cell| self.scale.symbol(node[cell]))
    }

    fn step_cost(&self, area: usize) -> u64 {
        1 + area as u64 / 32
    }
}
