//! The numbers as one propagator of the kit's search, which learns from its dead ends.

use std::sync::{Arc, Mutex};

use hapax_kit::search::{Domains, Model, is};
use hapax_kit::{Cells, SecondSearch, Shading};

use super::propagate::{Cache, Node, Notes, Search};
use crate::puzzle::{SHADED, UNSHADED};

impl<const N: usize> Notes<N> for Domains {
    fn forced(&mut self, cells: Cells<N>, shaded: bool, causes: impl FnOnce() -> Cells<N>) {
        if cells.any() {
            self.because(causes);
            let set = cells.into_iter().try_for_each(|cell| self.require(is(cell, shaded.into())));
            set.expect("only unknown cells are forced");
        }
    }

    fn impossible(&mut self, causes: impl FnOnce() -> Cells<N>) {
        self.because(causes);
    }
}

pub(super) fn learner<const N: usize>(search: Search<N>) -> Box<dyn SecondSearch> {
    let (size, mut cache) = (search.layout.frame.size(), Cache::default());
    let mut model = Model::new(size, &String::from_iter([UNSHADED, SHADED]));
    search.layout.circles.into_iter().for_each(|circle| model.require(is(circle, 0)));
    let start = Node { board: Shading::default(), ..search.start(&mut cache) };
    // The boards that were settled on the way to the present one, from which it can go on.
    let memory = Arc::new(Mutex::new((search, vec![start], cache)));
    let shared = memory.clone();
    model.propagator(0..size.area(), move |domains| {
        let (search, settled, cache) = &mut *memory.lock().expect("one search owns it");
        let board = domains.shading();
        let last = latest(settled, board);
        let mut node = Node { board, ..last };
        search.propagate(&mut node, last.board, cache, domains)?;
        settled.push(node);
        domains.settled();
        Some(())
    });
    model.learner(move |domains| {
        let (search, settled, cache) = &mut *shared.lock().expect("one search owns it");
        search.next_cell(&latest(settled, domains.shading()), cache)
    })
}

/// The last settled board that led to this one. Those after it are of guesses since taken back.
fn latest<const N: usize>(settled: &mut Vec<Node<N>>, board: Shading<N>) -> Node<N> {
    let led_here = |node: &Node<N>| {
        node.board.shaded.within(board.shaded) && node.board.unshaded.within(board.unshaded)
    };
    while settled.pop_if(|node| !led_here(node)).is_some() {}
    settled[settled.len() - 1]
}
