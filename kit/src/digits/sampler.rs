//! Solved boards for a maker, which keep to all that a setter's sketch pins.

use super::board::Board;
use super::houses::Houses;
use crate::engine::{Counter, Genre, Limits, Random, count, random_solution};
use crate::grid::Solution;
use crate::{Error, Result};

/// A source of solved square boards. `C` is the genre's counter.
pub struct Sampler<C> {
    /// For a sketch: its counter, and some boards that fit it, for when sampling finds none.
    sketch: Option<(C, Vec<Solution>)>,
}

impl<C: Counter<Puzzle: Genre>> Sampler<C> {
    /// Prepares to sample the solutions of a sketch, or without one any board. A sketch that has no
    /// solution is an error.
    pub fn new(sketch: Option<&C::Puzzle>) -> Result<Self> {
        let Some(puzzle) = sketch else { return Ok(Self { sketch: None }) };
        let found = count(puzzle, Limits::up_to(64).with_budget(3_000_000).keeping(64));
        match (found.pictures.is_empty(), found.solutions) {
            (false, _) => Ok(Self { sketch: Some((C::new(puzzle), found.pictures)) }),
            (true, Some(_)) => {
                let cause =
                    puzzle.obvious_clash().unwrap_or("its clues contradict each other".into());
                Err(Error::unfilled(format!("no board fits the sketch: {cause}; pin less")))
            }
            (true, None) => Err(Error::unfilled(
                "the search for a board that fits the sketch gave up; pin fewer clues, or more cells",
            )),
        }
    }

    /// A random solved board, or `None` if this try failed.
    pub fn sample(&self, houses: &Houses, random: &mut Random) -> Option<Board> {
        let Some((counter, reserve)) = &self.sketch else {
            return houses.fill(houses.blank(), random);
        };
        match random_solution(counter, random) {
            Some(node) => Some(houses.solved(&counter.picture(&node))),
            None => random.pick(reserve).map(|solution| houses.solved(solution)),
        }
    }
}
