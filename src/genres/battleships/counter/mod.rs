//! Counts fleets. It places the longest missing ship or bans that berth, so ships of one length are
//! never told apart, and it lets the tallies settle the rest.

mod propagate;

use arrayvec::ArrayVec;

use super::Battleships;
use super::berths::{Axis, Berth, Berths};
use super::puzzle::Given;
use crate::engine::{Counter, Random};
use crate::grid::{Cells, Frame, Side, Size, Solution};

pub(crate) struct Search<const N: usize> {
    frame: Frame<N>,
    /// By axis, the cells of each tallied line and its tally. All the lines without one count as a line.
    lines: [Vec<(Cells<N>, usize)>; 2],
    /// By axis, each row's or column's place in `lines`.
    places: [ArrayVec<u8, { Size::LIMIT }>; 2],
    /// By length, the number of ships.
    fleet: [u16; Size::LIMIT + 1],
    longest: usize,
    segments: usize,
    givens: [Cells<N>; 8],
}

#[derive(Clone, Copy)]
pub(crate) struct Node<const N: usize> {
    ship: Cells<N>,
    unknown: Cells<N>,
    /// The ships that water closes in.
    done: Cells<N>,
    /// The longest ship not done, or 0, and its berths that are still allowed.
    length: usize,
    berths: [Cells<N>; 2],
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Berth(Berth),
    Segment(usize),
}

impl<const N: usize> Counter for Search<N> {
    type Puzzle = Battleships;
    type Node = Node<N>;
    type Choice = Choice;
    type Memory = ();

    const PROBES: bool = true;

    fn new(puzzle: &Battleships) -> Self {
        let (frame, size) = (Frame::new(puzzle.givens.size()), puzzle.givens.size());
        let lines =
            [(Axis::Across, &puzzle.rows), (Axis::Down, &puzzle.columns)].map(|(axis, tallies)| {
                let (mut lines, mut rest) =
                    (Vec::with_capacity(tallies.len()), (frame.all(), puzzle.fleet.segments()));
                for (at, tally) in tallies.iter().enumerate() {
                    if let Some(count) = tally.map(usize::from) {
                        let cells =
                            if axis == Axis::Across { frame.row(at) } else { frame.column(at) };
                        lines.push((cells, count));
                        rest = (rest.0 - cells, rest.1.saturating_sub(count));
                    }
                }
                lines.extend(Some(rest).filter(|rest| rest.0.any()));
                lines
            });
        let (mut fleet, mut givens) = ([0; Size::LIMIT + 1], [Cells::NONE; 8]);
        let longest = puzzle.fleet.longest().min(Size::LIMIT);
        puzzle
            .fleet
            .lengths()
            .iter()
            .for_each(|&length| fleet[usize::from(length).min(longest)] += 1);
        for index in 0..size.area() {
            if let Some(given) = puzzle.givens.values()[index] {
                givens[given as usize].insert(index);
            }
        }
        let places = [&puzzle.rows, &puzzle.columns].map(|tallies| {
            let (shown, mut places) = (tallies.iter().flatten().count() as u8, 0..);
            tallies.iter().map(|tally| tally.and_then(|_| places.next()).unwrap_or(shown)).collect()
        });
        Self { frame, lines, places, fleet, longest, segments: puzzle.fleet.segments(), givens }
    }

    fn root(&self, (): &mut ()) -> Option<Node<N>> {
        let (frame, given) = (&self.frame, |given: Given| self.givens[given as usize]);
        let mut ship = given(Given::Single) | given(Given::Middle) | given(Given::Segment);
        let mut water = given(Given::Water) | frame.beside(given(Given::Single));
        for bow in Side::ALL {
            let ends = given(Given::end(bow));
            let next = frame.shift(ends, bow.opposite());
            (next.count() == ends.count()).then_some(())?;
            ship |= ends | next;
            water |= frame.shift(ends, bow);
        }
        let unknown = frame.all() - ship - water;
        let mut node =
            Node { ship, unknown, done: Cells::NONE, length: 0, berths: [frame.all(); 2] };
        (!ship.meets(water) && self.propagate(&mut node)).then_some(node)
    }

    fn choose(&self, node: &Node<N>, (): &mut ()) -> Option<Choice> {
        let first = node.unknown.first()?;
        if node.length > 1 {
            return self.likeliest(node).map(Choice::Berth);
        }
        let open = self.lines.iter().flatten().map(|line| line.0 & node.unknown);
        let tightest = open.filter(Cells::any).min_by_key(Cells::count);
        Some(Choice::Segment(tightest.and_then(|cells| cells.first()).unwrap_or(first)))
    }

    fn take(&self, node: &mut Node<N>, choice: Choice, yes: bool, (): &mut ()) -> bool {
        match choice {
            Choice::Berth(berth) if yes => {
                let cells = berth.cells(&self.frame);
                node.ship |= cells;
                node.unknown -= self.frame.around(cells);
            }
            Choice::Berth(berth) => node.berths[berth.axis as usize].remove(berth.start),
            Choice::Segment(index) => {
                node.ship |= Cells::one(index).when(yes);
                node.unknown.remove(index);
            }
        }
        self.propagate(node)
    }

    fn picture(&self, node: &Node<N>) -> Solution {
        self.frame.paint(node.ship, '#', '.')
    }

    fn probes(&self, node: &Node<N>, list: &mut Vec<Choice>) {
        list.extend(node.unknown.into_iter().map(Choice::Segment));
    }

    fn is_open(&self, node: &Node<N>, choice: Choice) -> bool {
        matches!(choice, Choice::Segment(index) if node.unknown.has(index))
    }

    fn open(&self, node: &Node<N>) -> u32 {
        node.unknown.count() as u32
    }

    fn step_cost(&self, _: usize) -> u64 {
        1 + N as u64 / 2
    }
}

impl<const N: usize> Search<N> {
    /// One random way down the search, for a sampler that must honour a sketch.
    pub(super) fn dive(&self, random: &mut Random) -> Option<Cells<N>> {
        let mut node = self.root(&mut ())?;
        while node.unknown.any() {
            let berths = Berths { length: node.length, starts: node.berths };
            let (choice, yes) = match random.cell(self.frame.beside(node.ship) & node.unknown) {
                Some(index) => (Choice::Segment(index), random.chance(1, 2)),
                None => (Choice::Berth(berths.nth(random.below(berths.count()))?), true),
            };
            let mut first = node;
            match self.take(&mut first, choice, yes, &mut ()) {
                true => node = first,
                false => self.take(&mut node, choice, !yes, &mut ()).then_some(())?,
            }
        }
        Some(node.ship)
    }

    /// The berth whose cells lie in the lines that are hungriest for segments.
    fn likeliest(&self, node: &Node<N>) -> Option<Berth> {
        let size = self.frame.size();
        let mut hunger = [[0; Size::LIMIT]; 2];
        for ((lines, places), hunger) in self.lines.iter().zip(&self.places).zip(&mut hunger) {
            for (&place, hunger) in places.iter().zip(hunger) {
                let (cells, count) = lines[usize::from(place)];
                let (wanted, free) =
                    (count - (cells & node.ship).count(), (cells & node.unknown).count());
                // Four times the logarithm of the odds that a free cell there is ship.
                let odds = (256 * (4 * wanted + 1) / (4 * (free - wanted) + 1)) as u128;
                *hunger = (odds.pow(4) + 1).ilog2();
            }
        }
        let weight = |berth: &Berth| -> u32 {
            let first = size.cell(berth.start);
            let cell = |step| {
                if berth.axis == Axis::Across {
                    (first.row, first.column + step)
                } else {
                    (first.row + step, first.column)
                }
            };
            let weight =
                |(row, column): (usize, usize)| match node.ship.has(row * size.width() + column) {
                    true => 72,
                    false => hunger[0][row] + hunger[1][column],
                };
            (0..berth.length).map(cell).map(weight).sum()
        };
        Berths { length: node.length, starts: node.berths }.iter().max_by_key(weight)
    }
}
