//! Counts fleets. It places the longest missing ship or bans that berth, so ships of one length are
//! never told apart, and it lets the tallies settle the rest.

use super::Battleships;
use super::berths::{Axis, Berth, Berths, sort_by_length};
use super::puzzle::Given;
use crate::engine::{Counter, Random};
use crate::grid::{Cells, Frame, Side, Size, Solution};

pub(crate) struct Search<const N: usize> {
    frame: Frame<N>,
    /// By axis, the cells of each tallied line and its tally. All the lines without one count as a line.
    lines: [Vec<(Cells<N>, usize)>; 2],
    /// By length, the number of ships.
    fleet: [u16; Size::LIMIT + 1],
    longest: usize,
    givens: [Cells<N>; 8],
}

#[derive(Clone, Copy)]
pub(crate) struct Node<const N: usize> {
    ship: Cells<N>,
    unknown: Cells<N>,
    /// The ships that water closes in.
    done: Cells<N>,
    /// The longest ship not done, or 0; how many of those are left; and their berths that are still allowed.
    length: usize,
    left: usize,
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
        Self { frame, lines, fleet, longest, givens }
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
            Node { ship, unknown, done: Cells::NONE, length: 0, left: 0, berths: [frame.all(); 2] };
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

    /// The berth whose lines are hungriest for segments.
    fn likeliest(&self, node: &Node<N>) -> Option<Berth> {
        let berths = Berths { length: node.length, starts: node.berths };
        let hunger = |berth: &Berth| {
            let line = self.lines[berth.axis as usize].iter().find(|line| line.0.has(berth.start));
            line.map_or(0, |&(cells, count)| {
                64 * count / (cells & (node.ship | node.unknown)).count()
            })
        };
        berths.iter().max_by_key(hunger)
    }

    fn propagate(&self, node: &mut Node<N>) -> bool {
        loop {
            if !self.count_lines(node) || !self.count_ships(node) {
                return false;
            }
            let before = node.unknown;
            if !self.fit_ships(node) {
                return false;
            }
            if node.unknown == before {
                return true;
            }
        }
    }

    /// The tallies, the corners and the middle segments, until they give no more.
    #[inline]
    fn count_lines(&self, node: &mut Node<N>) -> bool {
        let (frame, middles) = (&self.frame, self.givens[Given::Middle as usize]);
        loop {
            let mut water = frame.corners(node.ship);
            let mut broken = water.meets(node.ship);
            node.unknown -= water;
            let (mut ship, dry) = (Cells::NONE, node.ship | node.unknown);
            for lines in &self.lines {
                for &(cells, count) in lines {
                    let (least, most) = ((cells & node.ship).count(), (cells & dry).count());
                    broken |= (least > count) | (most < count);
                    water |= cells.when(least == count);
                    ship |= cells.when(most == count);
                }
            }
            if middles.any() {
                let [across, down] =
                    Axis::BOTH.map(|axis| middles & axis.on(frame, dry) & axis.back(frame, dry));
                broken |= !middles.within(across | down);
                ship |= frame.abreast(across - down) | frame.stacked(down - across);
            }
            let (ship, water) = (ship & node.unknown, water & node.unknown);
            if broken || ship.meets(water) {
                return false;
            }
            if (ship | water).is_empty() {
                return true;
            }
            node.ship |= ship;
            node.unknown -= ship | water;
        }
    }

    /// Ticks the closed-in ships off the fleet.
    #[inline]
    fn count_ships(&self, node: &mut Node<N>) -> bool {
        let frame = &self.frame;
        let done = node.ship - frame.flood(frame.beside(node.unknown), node.ship);
        if done == node.done && node.length > 0 {
            return true;
        }
        let fresh = done - std::mem::replace(&mut node.done, done);
        let (mut left, mut sound) = (self.fleet, true);
        sort_by_length(frame, done, |found| {
            let (rest, overdrawn) = left[found.length].overflowing_sub(found.count() as u16);
            let banned = (found.starts[0] - node.berths[0]) | (found.starts[1] - node.berths[1]);
            sound &= !overdrawn && (found.length != node.length || !banned.meets(fresh));
            left[found.length] = rest;
        });
        let length = left[..=self.longest].iter().rposition(|&count| count > 0).unwrap_or(0);
        if std::mem::replace(&mut node.length, length) != length {
            node.berths = [frame.all(); 2];
        }
        node.left = left[length].into();
        sound
    }

    /// No run outgrows the longest ship left, and those ships need berths.
    #[inline]
    fn fit_ships(&self, node: &mut Node<N>) -> bool {
        let (frame, length, runs) = (&self.frame, node.length, node.ship - node.done);
        if length == 0 {
            node.unknown = Cells::NONE;
            return runs.is_empty();
        }
        let overlong = Axis::Across.joining(frame, length + 1, runs)
            | Axis::Down.joining(frame, length + 1, runs);
        node.unknown -= overlong;
        let berths = Berths::new(length, |axis| {
            let usable = (runs | node.unknown) - axis.other().beside(frame, runs);
            let ends = [usable - axis.on(frame, runs), usable, usable - axis.back(frame, runs)];
            let bare = axis.starts(frame, length, [node.unknown; 3]);
            let mut starts = node.berths[axis as usize] & axis.starts(frame, length, ends);
            for &(cells, count) in &self.lines[axis as usize] {
                starts -= (cells & bare).when((cells & node.ship).count() + length > count)
                    | cells.when(length > count);
            }
            starts
        });
        node.berths = berths.starts;
        if berths.count() == node.left {
            let cover = berths.cover(frame);
            node.ship |= cover;
            node.unknown -= frame.around(cover);
        }
        !overlong.meets(runs) && berths.count() >= node.left
    }
}
