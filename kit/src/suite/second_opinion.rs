//! A counter that a genre wrote for itself, against a model of stock constraints.

use super::{Specimen, generate, random, show};
use crate::engine::{Count, Limits, Tier, count};
use crate::search::Constraints;

/// Asserts that the genre's counter and its model find the same solutions: of tiny puzzles, and of a
/// few that are generated at `size`.
pub fn second_opinion<G: Specimen + Constraints>(size: &str) {
    let (mut random, limits) = (random(), Limits::up_to(u64::MAX).keeping(usize::MAX));
    let generated = generate::<G>(size, "", Tier::Hard, 4).into_iter().map(|made| made.puzzle);
    let sorted = |mut count: Count| {
        assert!(count.is_complete());
        count.pictures.sort();
        count.pictures
    };
    for puzzle in (0..150).map(|_| G::tiny(&mut random)).chain(generated) {
        let (own, stock) = (count(&puzzle, limits), puzzle.model().solutions(limits));
        assert_eq!(sorted(own), sorted(stock), "{}", show(&puzzle));
    }
}
