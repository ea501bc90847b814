//! The constraint that the cells whose literals are true, its members, form one piece.

use super::domains::{Blame, Domains};
use super::literal::Literal;
use crate::grid::Size;

/// By place in the scope, the places of the cells that share an edge with it.
pub(super) struct Neighbours(Vec<[Option<u16>; 4]>);

/// A depth-first walk over the cells that may be members, which finds the cut vertices.
struct Walk<'a> {
    neighbours: &'a Neighbours,
    scope: &'a [Literal],
    domains: &'a Domains,
    /// By place, when it was reached, from 1.
    order: Vec<u16>,
    reached: u16,
    /// The places without which some member would be cut off.
    bridges: Vec<usize>,
}

impl Walk<'_> {
    /// Gives the earliest cell that the subtree touches, and whether the subtree holds a member.
    fn visit(&mut self, at: usize) -> (u16, bool) {
        self.reached += 1;
        self.order[at] = self.reached;
        let (mut earliest, mut has_member) = (self.reached, self.domains.holds(self.scope[at]));
        for next in self.neighbours.of(at) {
            if self.order[next] != 0 {
                earliest = earliest.min(self.order[next]);
            } else if self.domains.allows(self.scope[next]) {
                let (touched, found) = self.visit(next);
                if found && touched >= self.order[at] {
                    self.bridges.push(at);
                }
                (earliest, has_member) = (earliest.min(touched), has_member || found);
            }
        }
        (earliest, has_member)
    }
}

impl Neighbours {
    /// The scope's variables are cells of the grid, each once, in rising order.
    pub fn new(size: Size, scope: &[Literal]) -> Self {
        let place = |cell| scope.binary_search_by_key(&size.index(cell), |at| at.variable).ok();
        let around = |literal: &Literal| {
            let mut beside = size.neighbours(size.cell(literal.variable)).filter_map(place);
            std::array::from_fn(|_| beside.next().map(|place| place as u16))
        };
        Self(scope.iter().map(around).collect())
    }

    fn of(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.0[at].into_iter().flatten().map(usize::from)
    }

    /// What no member can reach stays out, and a cell that alone joins two members is one.
    pub fn propagate(&self, scope: &[Literal], domains: &mut Domains) -> Option<()> {
        domains.settled();
        let Some(first) = scope.iter().position(|&cell| domains.holds(cell)) else {
            return Some(());
        };
        let order = vec![0; scope.len()];
        let mut walk =
            Walk { neighbours: self, scope, domains, order, reached: 0, bridges: Vec::new() };
        walk.visit(first);
        let Walk { order, bridges, .. } = walk;
        let mut unreached = scope.iter().zip(order).filter(|&(_, order)| order == 0);
        unreached.try_for_each(|(&cell, _)| domains.require(!cell))?;
        bridges.into_iter().try_for_each(|at| domains.require(scope[at]))
    }

    /// Blames a member and the wall round it, and for a bridge also a member beyond that.
    pub fn explain(&self, scope: &[Literal], removed: Literal, blame: &mut Blame<'_>) {
        let changed = scope.partition_point(|cell| cell.variable < removed.variable);
        let members = (0..scope.len()).filter(|&at| at != changed && !blame.allows(!scope[at]));
        let members: Vec<_> = members.collect();
        let mut seen = vec![false; scope.len()];
        (seen[changed], seen[members[0]]) = (true, true);
        blame.loss(!scope[members[0]]);
        let mut pending = vec![members[0]];
        while let Some(at) = pending.pop() {
            for next in self.of(at).filter(|&next| !std::mem::replace(&mut seen[next], true)) {
                match blame.allows(scope[next]) {
                    true => pending.push(next),
                    false => blame.loss(scope[next]),
                }
            }
        }
        if removed.values & scope[changed].values == 0 {
            members.iter().filter(|&&at| !seen[at]).take(1).for_each(|&at| blame.loss(!scope[at]));
        }
    }
}
