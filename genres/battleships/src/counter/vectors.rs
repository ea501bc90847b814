//! Runs the propagation on the vector instructions that the processor has. Each set of instructions
//! costs a copy of that code, so only the small sea has them. It holds the sizes that people print.

use fearless_simd::{Level, Simd};

use super::board::{Board, Node};
use super::sea::{Sea, Small, Vector};

/// Draws all that follows from a change to one view. Gives `None` if there is no solution.
pub fn propagate(level: Level, node: &mut Node, changed: usize) -> Option<()> {
    match node {
        Node::Small(board) => small(level, board, changed),
        Node::Medium(board) => wide(board, changed),
        Node::Large(board) => wide(board, changed),
    }
}

/// Inlined, it would make every small board pay for its great stack frame.
#[inline(never)]
fn wide(board: &mut Board<impl Sea>, changed: usize) -> Option<()> {
    board.propagate(changed)
}

/// Unlike `dispatch!`, this makes no copy for SSE4.2 or AVX-512.
#[cfg(target_arch = "x86_64")]
fn small(level: Level, board: &mut Board<Small>, changed: usize) -> Option<()> {
    match level.as_avx2() {
        Some(simd) => in_vectors(simd, board, changed),
        None => in_vectors(level.as_sse2().expect("x86-64 has SSE2"), board, changed),
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn small(level: Level, board: &mut Board<Small>, changed: usize) -> Option<()> {
    fearless_simd::dispatch!(level, simd => in_vectors(simd, board, changed))
}

fn in_vectors(simd: impl Simd, board: &mut Board<Small>, changed: usize) -> Option<()> {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut fast = board.map(
                #[inline(always)]
                |sea| Vector::load(simd, sea),
            );
            fast.propagate(changed)?;
            *board = fast.map(Vector::store);
            Some(())
        },
    )
}

#[cfg(test)]
mod tests {
    use hapax_kit::{Cell, Counter, Grid, Random, Size};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::counter::Search;
    use crate::counter::board::with_board;
    use crate::fleet::Fleet;
    use crate::puzzle::{Battleships, Given};

    /// Each level that has code of its own, as far as this processor can run it.
    fn levels() -> Vec<Level> {
        let mut levels = vec![Level::baseline(), Level::new()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(Level::new().as_avx2().map(Simd::level));
        levels
    }

    /// Ships strewn on a grid, with some of their cells given and perhaps some tallies hidden.
    fn strewn(size: Size, hides: bool, random: &mut Random) -> Battleships {
        let (mut board, mut lengths) = (Grid::filled(size, '.'), Vec::new());
        for _ in 0..size.area() / 6 {
            let (first, length) = (size.cell(random.below(size.area())), 1 + random.below(5));
            let (down, right) = if random.chance(1, 2) { (length, 1) } else { (1, length) };
            let within = |at: Cell, margin| {
                (first.row..first.row + down + 2 * margin).contains(&(at.row + margin))
                    && (first.column..first.column + right + 2 * margin)
                        .contains(&(at.column + margin))
            };
            let ship = Vec::from_iter(size.cells().filter(|&cell| within(cell, 0)));
            if board.iter().all(|(cell, &mark)| mark == '.' || !within(cell, 1)) {
                ship.iter().for_each(|&cell| board[cell] = '#');
                lengths.push(ship.len() as u16);
            }
        }
        let givens = Grid::from_fn(size, |at| random.chance(1, 5).then(|| Given::of(&board, at)));
        let mut tallies = size.lines().map(|line| {
            let segments = size.along(line).filter(|&cell| board[cell] == '#').count();
            Some(segments as u16).filter(|_| !hides || random.chance(3, 4))
        });
        let rows = tallies.by_ref().take(size.height()).collect();
        Battleships {
            rows,
            columns: tallies.collect(),
            fleet: Fleet::new(lengths).unwrap(),
            givens,
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 60,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_vector_path_agrees_with_the_plain_one(
            long in prop_oneof![8..=16_usize, 17..=32_usize, 33..=64_usize, Just(16), Just(32), Just(64)],
            short in 6..=16_usize,
            (is_tall, hides, seed) in any::<(bool, bool, u64)>(),
        ) {
            let (size, mut random) = (Size::new(long, short).unwrap(), Random::new(seed, 0, 0));
            let puzzle = strewn(if is_tall { size.transposed() } else { size }, hides, &mut random);
            let mut pending = vec![(Search::new(&puzzle).printed.unwrap(), 0)];
            for step in 0..60 {
                let Some((before, changed)) = pending.pop() else { break };
                let mut node = before.clone();
                let expected = with_board!(&mut node, board => board.propagate(changed)).map(|()| node);
                prop_assert!(step > 0 || expected.is_some(), "the strewn ships are a solution");
                for level in levels() {
                    let mut node = before.clone();
                    let found = propagate(level, &mut node, changed).map(|()| node);
                    prop_assert!(found == expected, "{level:?} at step {step} of {puzzle:?}");
                }
                let Some(node) = expected else { continue };
                let Some(choice) = with_board!(&node, board => board.choose()) else { continue };
                for (mut next, yes) in [(node.clone(), false), (node, true)] {
                    let changed = with_board!(&mut next, board => board.enter(choice, yes));
                    pending.push((next, changed));
                }
            }
        }
    }
}
