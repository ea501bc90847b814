//! The runs of a board: its stretches of drawn line, each taken in both directions.
//!
//! A solve looks at many boards that differ in a few squares. So runs are kept from one board to the
//! next, and only those that have changed are traced again.

use hapax_kit::Side::{self, Bottom, Left, Right, Top};
use hapax_kit::{Cells, Size};

use super::report::Step;
use crate::board::Board;
use crate::ground::Ground;
use crate::sided::{BySide, Sided};

/// A run taken in one direction.
#[derive(Clone, Copy, Default)]
pub struct Course<const N: usize> {
    pub first: usize,
    pub last: usize,
    /// By heading, the squares from which he steps on along the run.
    pub steps: Sided<N>,
    /// Whether every square of the run allows this direction.
    pub is_open: bool,
    /// The sand that he surely turns against, on this run or off it.
    pub blockers: Cells<N>,
}

/// Two or more squares that are surely joined.
#[derive(Clone, Copy, Default)]
pub struct Run<const N: usize> {
    pub cells: Cells<N>,
    /// From the end that comes first in reading order, and back.
    pub courses: [Course<N>; 2],
}

/// Runs that are known to hold on one board. Each goes by the name of its first end.
pub struct Runs<const N: usize> {
    size: Size,
    sand: Cells<N>,
    board: Board<N>,
    links: Sided<N>,
    names: Cells<N>,
    /// The squares of all the named runs.
    traced: Cells<N>,
    by_name: Vec<Run<N>>,
    name_at: Vec<u16>,
    /// The squares of the closed loops that the last tracing met.
    pub loops: Cells<N>,
}

/// What the rules keep from one use to the next.
#[derive(Default)]
pub struct Memo<const N: usize> {
    /// Boxed, so that it is cheap to lend.
    runs: Option<Box<Runs<N>>>,
    /// Room for the rules about waiting: by run, the sand that is surely raked before it.
    pub earlier: Vec<Cells<N>>,
}

/// Lends a rule the runs of a board: at least those that touch `near`.
#[inline(never)]
pub fn with_runs<const N: usize>(
    (ground, board): (&Ground<N>, &Board<N>),
    near: Cells<N>,
    step: &mut Step<'_, N>,
    rule: &dyn Fn(&Runs<N>, &mut Step<'_, N>),
) {
    if near.any() {
        let fitting = step.memo.runs.take().filter(|runs| runs.size == ground.frame.size());
        let mut runs = fitting.unwrap_or_else(|| Runs::new(ground.frame.size()));
        runs.trace(ground, board, near);
        rule(&runs, step);
        step.memo.runs = Some(runs);
    }
}

impl<const N: usize> Runs<N> {
    #[cold]
    fn new(size: Size) -> Box<Self> {
        Box::new(Self {
            size,
            sand: Cells::NONE,
            board: Board::new(Cells::NONE, &[Cells::NONE; 6]),
            links: Sided::NONE,
            names: Cells::NONE,
            traced: Cells::NONE,
            by_name: vec![Run::default(); size.area()],
            name_at: vec![0; size.area()],
            loops: Cells::NONE,
        })
    }

    /// Every run that has been traced, in the order of their names.
    pub fn all(&self) -> impl Iterator<Item = &Run<N>> {
        self.names.into_iter().map(|name| &self.by_name[name])
    }

    /// Each run that holds any of `cells`, once.
    pub fn touching(&self, cells: Cells<N>) -> impl Iterator<Item = &Run<N>> {
        let mut left = cells & self.traced;
        std::iter::from_fn(move || {
            let run = &self.by_name[usize::from(self.name_at[left.first()?])];
            left -= run.cells;
            Some(run)
        })
    }

    fn trace(&mut self, ground: &Ground<N>, board: &Board<N>, near: Cells<N>) {
        let changed = board.changes(&self.board);
        if changed.any() {
            let links = links(ground, board);
            let relinked = (links ^ self.links).on_any_side();
            let stale = if ground.sand == self.sand { changed | relinked } else { self.traced };
            let dropped = self.touching(stale).fold(Cells::NONE, |all, run| all | run.cells);
            (self.names, self.traced) = (self.names - dropped, self.traced - dropped);
            (self.sand, self.links) = (ground.sand, links);
            self.board.clone_from(board);
        }
        self.loops = Cells::NONE;
        let mut left = (near & self.links.on_any_side()) - self.traced;
        if left.is_empty() {
            return;
        }
        let ends = self.links.on_one_side();
        let passable = board.exits() & ground.across(board.entries());
        while let Some(first) = (left & ends).first().or_else(|| left.first()) {
            let (steps, last) = self.walk(ground, first);
            let cells = steps.on_any_side() | Cells::one(last);
            if last == first {
                (left, self.loops) = (left - cells, self.loops | cells);
                continue;
            }
            if !ends.has(first) {
                // It began in the middle of the run, and has found an end to begin at.
                left.insert(last);
                continue;
            }
            let name = first.min(last);
            let run = &mut self.by_name[name];
            run.cells = cells;
            for (tips, steps) in [([first, last], steps), ([last, first], ground.across(steps))] {
                run.courses[usize::from(tips[0] != name)] =
                    Course::new(ground, board, tips, steps, passable);
            }
            cells.into_iter().for_each(|index| self.name_at[index] = name as u16);
            self.names.insert(name);
            (left, self.traced) = (left - cells, self.traced | cells);
        }
    }

    /// Follows the line from a square to an end, or round a loop. Gives its steps, and where it stops.
    fn walk(&self, ground: &Ground<N>, start: usize) -> (Sided<N>, usize) {
        let (mut steps, mut index, mut sides) = (Sided::NONE, start, self.links.at(start));
        while let Some(heading) = sides.next() {
            steps[heading].insert(index);
            index = ground.next(index, heading);
            if index == start {
                break;
            }
            sides = self.links.at(index).without(heading.opposite());
        }
        (steps, index)
    }
}

impl<const N: usize> Run<N> {
    pub fn name(&self) -> usize {
        self.courses[0].first
    }

    /// The sand of other lines that he turns against along one of its courses, if that is open.
    pub fn waits_for(&self, course: &Course<N>) -> Cells<N> {
        (course.blockers - self.cells).when(course.is_open)
    }
}

impl<const N: usize> Course<N> {
    /// `passable` has, by heading, the squares from which he could step on into sand.
    fn new(
        ground: &Ground<N>,
        board: &Board<N>,
        [first, last]: [usize; 2],
        steps: Sided<N>,
        passable: Sided<N>,
    ) -> Self {
        let is_open = (steps - passable).on_any_side().is_empty();
        // In the first square his heading is known only if one way alone leads on into the run.
        let bent = (steps & Cells::one(first)) - board.straight();
        let turns = |heading, exit| bent[exit] - board.crossing(heading, exit);
        let at_first = BySide([
            turns(Top, Left) | turns(Top, Right),
            turns(Bottom, Left) | turns(Bottom, Right),
            turns(Left, Top) | turns(Left, Bottom),
            turns(Right, Top) | turns(Right, Bottom),
        ]);
        let turning = at_first | (ground.stepped(steps) - board.straight());
        let blockers = ground.stepped(turning).on_any_side() & ground.sand;
        Self { first, last, steps, is_open, blockers }
    }

    /// Each square but the last, with the side by which he leaves it.
    pub fn departures(&self, ground: &Ground<N>) -> impl Iterator<Item = (usize, Side)> {
        let leaving = |index| Some((index, self.steps.at(index).next()?));
        let onward = move |&(index, side): &(usize, Side)| leaving(ground.next(index, side));
        std::iter::successors(leaving(self.first), onward)
    }

    /// Those of `cells` into which he could go on from the last square, each with his heading.
    pub fn exits_into(
        &self,
        ground: &Ground<N>,
        board: &Board<N>,
        cells: Cells<N>,
    ) -> impl Iterator<Item = (usize, Side)> {
        let exits = board.exits() & ground.facing(cells);
        exits.at(self.last).map(|side| (ground.next(self.last, side), side))
    }
}

/// By side, the squares that are surely joined to the sand there.
pub fn links<const N: usize>(ground: &Ground<N>, board: &Board<N>) -> Sided<N> {
    let drawn = board.drawn(ground.sand);
    drawn & ground.across(drawn)
}
