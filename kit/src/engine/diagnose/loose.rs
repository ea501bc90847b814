//! A puzzle with several solutions, and the clues that could be added to it. Its genre stays behind a
//! trait, so that the search for a repair is compiled just once.

use super::NamedClue;
use crate::engine::{Clue, Count, Counter, Genre, Limits, Logic, Random, count, random_solution};
use crate::grid::{Size, Solution, Spot};

/// Stands for a clue with its value. It is the same whichever solution offers that clue.
pub(super) type ClueId = usize;

pub(super) trait Loose {
    fn size(&self) -> Size;

    /// The clues that are true of a solution and could be added, the most usual kinds first.
    fn offers(&mut self, solution: &Solution) -> Vec<ClueId>;

    /// Counts the solutions that are left with these clues added.
    fn count(&self, clues: &[ClueId], limits: Limits) -> Count;

    fn is_solution(&self, board: &Solution) -> bool;

    /// Some solution, if random guesses soon lead to one.
    fn random_solution(&self, random: &mut Random) -> Option<Solution>;
}

/// A puzzle of a genre, with the clues that its solutions have offered so far.
pub(super) struct Offered<'a, G: Genre, const N: usize> {
    puzzle: &'a G,
    logic: G::Logic<N>,
    clues: Vec<<G::Logic<N> as Logic>::Clue>,
    /// The clues by their cell or their position along an edge, so that one is quick to look up.
    by_place: Vec<Vec<ClueId>>,
}

impl<'a, G: Genre, const N: usize> Offered<'a, G, N> {
    pub fn new(puzzle: &'a G) -> Self {
        let by_place = vec![Vec::new(); puzzle.size().area()];
        Self { puzzle, logic: Logic::new(puzzle), clues: Vec::new(), by_place }
    }

    /// The puzzle with these clues added.
    pub fn with(&self, clues: &[ClueId]) -> G {
        let mut logic = self.logic.clone();
        clues.iter().for_each(|&id| logic.show(self.clues[id]));
        logic.puzzle()
    }

    pub fn names(&self, clues: &[ClueId]) -> Vec<NamedClue> {
        clues.iter().map(|&id| NamedClue::of(self.clues[id])).collect()
    }

    fn id(&mut self, clue: <G::Logic<N> as Logic>::Clue) -> ClueId {
        let place = match clue.spot() {
            Spot::Cell(cell) => self.puzzle.size().index(cell),
            Spot::Edge(_, position) => position,
        };
        let ids = &mut self.by_place[place];
        ids.iter().copied().find(|&id| self.clues[id] == clue).unwrap_or_else(|| {
            let id = self.clues.len();
            self.clues.push(clue);
            ids.push(id);
            id
        })
    }
}

impl<G: Genre, const N: usize> Loose for Offered<'_, G, N> {
    fn size(&self) -> Size {
        self.puzzle.size()
    }

    fn offers(&mut self, solution: &Solution) -> Vec<ClueId> {
        self.logic.offers(solution).into_iter().map(|clue| self.id(clue)).collect()
    }

    fn count(&self, clues: &[ClueId], limits: Limits) -> Count {
        count(&self.with(clues), limits)
    }

    fn is_solution(&self, board: &Solution) -> bool {
        self.puzzle.check(board).is_ok()
    }

    fn random_solution(&self, random: &mut Random) -> Option<Solution> {
        let counter = G::Counter::<N>::new(self.puzzle);
        random_solution(&counter, random).map(|node| counter.picture(&node))
    }
}
