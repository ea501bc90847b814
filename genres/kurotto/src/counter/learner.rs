//! A search that learns, as SAT solvers do. At a dead end it traces the causes back to a nogood, takes
//! back every guess that had no part in it, and turns to the cells that have lately caused trouble.

use hapax_kit::{Cells, Counter, Progress, SecondSearch, Shading};

use super::nogoods::Nogoods;
use super::propagate::Notes;
use super::{Node, Rooms, Search};

/// How much more a dead end weighs than the one before it.
const RECENCY: f32 = 1.1;
/// After so many dead ends it takes back every guess, and keeps just what it has learned.
const RESTART_AFTER: usize = 30;
/// The most nogoods that are kept, besides those that bar solutions already met.
const MOST_NOGOODS: usize = 4_000;

/// The decided cells in order, and why each is as it is.
struct Trail<const N: usize> {
    cells: Vec<usize>,
    /// By cell, the cells that forced it.
    causes: Vec<Cells<N>>,
    /// The cells that caused the last dead end.
    culprits: Cells<N>,
}

impl<const N: usize> Notes<N> for Trail<N> {
    fn forced(&mut self, cells: Cells<N>, causes: impl FnOnce() -> Cells<N>) {
        let causes = causes();
        for cell in cells {
            self.cells.push(cell);
            self.causes[cell] = causes;
        }
    }

    fn impossible(&mut self, causes: impl FnOnce() -> Cells<N>) {
        self.culprits = causes();
    }
}

/// A guess, and the state of the search just before it.
struct Guess<const N: usize> {
    cell: usize,
    before: Node<N>,
    trail: usize,
}

pub(super) struct Learner<'a, const N: usize> {
    search: &'a Search<N>,
    node: Node<N>,
    /// The board when the numbers were last propagated.
    settled: Shading<N>,
    rooms: Rooms<N>,
    trail: Trail<N>,
    /// How much of the trail the nogoods have seen.
    seen: usize,
    guesses: Vec<Guess<N>>,
    nogoods: Nogoods<N>,
    /// By cell, its part in dead ends. The latest one weighs `blame`, and earlier ones less.
    trouble: Vec<f32>,
    blame: f32,
    /// The cells that were shaded when last decided. Guessing the same again keeps what was solved.
    favoured: Cells<N>,
    /// Since the last restart.
    dead_ends: usize,
    exhausted: bool,
}

impl<'a, const N: usize> Learner<'a, N> {
    pub fn new(search: &'a Search<N>) -> Self {
        let area = search.layout.frame.size().area();
        let mut rooms = Rooms::default();
        Self {
            search,
            node: search.start(&mut rooms),
            rooms,
            settled: Shading::default(),
            trail: Trail {
                cells: Vec::new(),
                causes: vec![Cells::NONE; area],
                culprits: Cells::NONE,
            },
            seen: 0,
            guesses: Vec::new(),
            nogoods: Nogoods::new(area),
            trouble: vec![0.0; area],
            blame: 1.0,
            favoured: search.layout.frame.all(),
            dead_ends: 0,
            exhausted: false,
        }
    }

    /// Draws all that the numbers and the nogoods force. Gives `false` at a dead end.
    fn propagate(&mut self) -> bool {
        loop {
            while let Some(&cell) = self.trail.cells.get(self.seen) {
                self.seen += 1;
                if !self.nogoods.avoid(&mut self.node.board, cell, &mut self.trail) {
                    return false;
                }
            }
            if self.node.board == self.settled {
                return true;
            }
            if self
                .search
                .propagate(&mut self.node, self.settled, &mut self.rooms, &mut self.trail)
                .is_none()
            {
                return false;
            }
            self.settled = self.node.board;
        }
    }

    /// Guesses a cell, or gives `None` if the board is full.
    fn guess(&mut self) -> Option<()> {
        let unknown = self.search.layout.unknown(&self.node.board);
        let worst = unknown.into_iter().max_by_key(|&cell| self.trouble[cell].to_bits());
        let troubled = worst.filter(|&cell| self.trouble[cell] > 0.0);
        let cell = troubled.or_else(|| self.search.choose(&self.node, &mut self.rooms))?;
        self.guesses.push(Guess { cell, before: self.node, trail: self.trail.cells.len() });
        self.trail.cells.push(cell);
        self.node.board.set(cell, self.favoured.has(cell));
        Some(())
    }

    /// Takes back all but the first `kept` guesses.
    fn retreat(&mut self, kept: usize) {
        let Some(first) = self.guesses.drain(kept..).next() else { return };
        self.favoured = (self.favoured - self.node.board.unshaded) | self.node.board.shaded;
        (self.node, self.settled) = (first.before, first.before.board);
        self.trail.cells.truncate(first.trail);
        self.seen = first.trail;
    }

    /// The cells that were known before the guess at `depth`.
    fn known_before(&self, depth: usize) -> Cells<N> {
        self.guesses.get(depth).map_or(self.node.board, |guess| guess.before.board).known()
    }

    /// How many guesses it took to decide these cells.
    fn depth(&self, cells: Cells<N>) -> usize {
        self.guesses.partition_point(|guess| !cells.within(guess.before.board.known()))
    }

    /// Learns from a dead end: replaces cells by their causes until just one is due to the last guess.
    fn learn(&mut self) {
        let certain = self.known_before(0);
        let mut culprits = self.trail.culprits - certain;
        let Some(last) = self.depth(culprits).checked_sub(1) else {
            return self.forbid(culprits, 0);
        };
        let (earlier, mut involved) = (self.known_before(last), culprits);
        for &cell in self.trail.cells.iter().rev() {
            if culprits.has(cell) {
                if (culprits - earlier).count() == 1 {
                    break;
                }
                culprits = (culprits | self.trail.causes[cell]) - certain - Cells::one(cell);
                involved |= culprits;
            }
        }
        self.accuse(involved);
        let culprits = self.without_implied(culprits, last);
        let due_to = |depth| self.known_before(depth + 1) - self.known_before(depth);
        self.forbid(culprits, (0..=last).filter(|&depth| culprits.meets(due_to(depth))).count());
    }

    /// The cells, less those that the others forced before the guess at `depth`.
    fn without_implied(&self, mut cells: Cells<N>, depth: usize) -> Cells<N> {
        let mut implied = cells | self.known_before(0);
        for pair in self.guesses[..=depth].windows(2) {
            for &cell in &self.trail.cells[pair[0].trail + 1..pair[1].trail] {
                if self.trail.causes[cell].within(implied) {
                    implied.insert(cell);
                    cells.remove(cell);
                }
            }
        }
        cells
    }

    fn accuse(&mut self, cells: Cells<N>) {
        cells.into_iter().for_each(|cell| self.trouble[cell] += self.blame);
        self.blame *= RECENCY;
        if self.blame > 1e20 {
            self.trouble.iter_mut().for_each(|trouble| *trouble /= self.blame);
            self.blame = 1.0;
        }
    }

    /// Rules out that these cells are all as they are now. It goes back to where all but the last were
    /// decided, and decides that one the other way.
    fn forbid(&mut self, cells: Cells<N>, span: usize) {
        let Shading { shaded, unshaded } = self.node.board;
        let mut latest = self.trail.cells.iter().rev().copied().filter(|&cell| cells.has(cell));
        let Some(last) = latest.next() else { return self.exhausted = true };
        if let Some(second) = latest.next() {
            let pattern = Shading { shaded: shaded & cells, unshaded: unshaded & cells };
            self.nogoods.add(pattern, [last, second], span);
        }
        let others = cells - Cells::one(last);
        self.retreat(self.depth(others));
        self.trail.forced(Cells::one(last), || others);
        self.node.board.set(last, !shaded.has(last));
    }
}

impl<const N: usize> SecondSearch for Learner<'_, N> {
    fn step(&mut self) -> Progress {
        if self.exhausted {
            return Progress::Exhausted;
        }
        if !self.propagate() {
            self.dead_ends += 1;
            self.learn();
            return Progress::Working;
        }
        if self.dead_ends >= RESTART_AFTER {
            self.dead_ends = 0;
            self.retreat(0);
            self.nogoods.prune(MOST_NOGOODS);
        }
        if self.guess().is_some() {
            return Progress::Working;
        }
        let solution = self.search.picture(&self.node);
        self.forbid(self.guesses.iter().map(|guess| guess.cell).collect(), 0);
        Progress::Found(solution)
    }
}
