//! A puzzle stated as variables and constraints.

use std::ops::{Bound, Range, RangeBounds};

use super::connected::Neighbours;
use super::domains::Domains;
use super::literal::{Literal, among, bounds, span};
use super::stock::Constraint;
use crate::grid::{Size, Solution};

/// The most steps spent on listing the ways to make a sum. Past that, its bounds alone are used.
const MOST_LISTING: usize = 20_000;

/// A puzzle stated as variables and constraints.
///
/// Variable `size.index(cell)` is that cell. Values run from 0 to at most 63. A constraint must not
/// name a variable twice, except in literals.
pub struct Model {
    pub(super) size: Size,
    symbols: Vec<char>,
    /// By variable, the values that it starts with.
    pub(super) values: Vec<u64>,
    /// Each constraint, with its part of `scopes`.
    pub(super) constraints: Vec<(Constraint, Range<usize>)>,
    pub(super) scopes: Vec<Literal>,
}

impl Model {
    /// A grid whose cells each hold one of `symbols`. The value `k` stands for the `k`th, from 0, and
    /// the search tries the last one first.
    pub fn new(size: Size, symbols: &str) -> Self {
        let symbols: Vec<_> = symbols.chars().collect();
        let values = vec![span(0, symbols.len() as i64 - 1); size.area()];
        let (constraints, scopes) = (Vec::with_capacity(64), Vec::with_capacity(4 * size.area()));
        Self { size, symbols, values, constraints, scopes }
    }

    /// A grid whose cells each hold a digit from 1 to `most`, written in base 36.
    pub fn digits(size: Size, most: usize) -> Self {
        let mut model = Self::new(size, "0123456789abcdefghijklmnopqrstuvwxyz");
        model.values.fill(span(1, most.min(35) as i64));
        model
    }

    /// Adds a variable that is no cell, with the values from 0 to `most`. The cells must decide it: a
    /// picture that leaves it two values is counted twice.
    pub fn variable(&mut self, most: usize) -> usize {
        self.values.push(span(0, most as i64));
        self.values.len() - 1
    }

    /// The statement is true, as a given digit is.
    #[inline]
    pub fn require(&mut self, literal: Literal) {
        self.values[literal.variable] &= literal.values;
    }

    /// At least one of the statements is true.
    pub fn clause(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let scope = self.scope(literals);
        self.constraints.push((Constraint::Clause, scope));
    }

    /// The number of true statements lies in `range`.
    pub fn count(
        &mut self,
        literals: impl IntoIterator<Item = Literal>,
        range: impl RangeBounds<i64>,
    ) {
        let (scope, (least, most)) = (self.scope(literals), ends(range));
        match least.max(0) <= most {
            true => {
                let count = Constraint::Count { least: least.max(0) as usize, most: most as usize };
                self.constraints.push((count, scope));
            }
            false => self.clause([]),
        }
    }

    /// No two of the variables have the same value.
    pub fn all_different(&mut self, variables: impl IntoIterator<Item = usize>) {
        let scope = self.whole(variables);
        self.constraints.push((Constraint::AllDifferent, scope));
    }

    /// The first variable is less than the second.
    pub fn less(&mut self, smaller: usize, larger: usize) {
        self.weighted_sum([(1, larger), (-1, smaller)], 1..);
    }

    /// The values add up to `total`.
    pub fn sum(&mut self, variables: impl IntoIterator<Item = usize>, total: i64) {
        self.weighted_sum(variables.into_iter().map(|variable| (1, variable)), total..=total);
    }

    /// The sum of the terms, each a weight and a variable, lies in `range`.
    pub fn weighted_sum(
        &mut self,
        terms: impl IntoIterator<Item = (i32, usize)>,
        range: impl RangeBounds<i64>,
    ) {
        let (mut weights, (least, most)) = (Vec::new(), ends(range));
        let terms = terms.into_iter().inspect(|&(weight, _)| weights.push(weight));
        let scope = self.whole(terms.map(|(_, variable)| variable));
        self.constraints.push((Constraint::Linear { weights, least, most }, scope));
    }

    /// The values all differ and add up to `total`, as in a Kakuro run or a killer cage.
    pub fn distinct_sum(&mut self, variables: impl IntoIterator<Item = usize>, total: i64) {
        let scope = self.whole(variables);
        let cells = &self.scopes[scope.clone()];
        let offered = cells.iter().fold(0, |all, cell| all | self.values[cell.variable]);
        let (mut sets, mut steps, length) = (Vec::new(), 0..MOST_LISTING, cells.len());
        let listed = list_sets(0, offered, length as i64, total, &mut sets, &mut steps);
        let (least, most) = ends(total..=total);
        let sum = match listed.filter(|()| length > 0) {
            Some(()) => Constraint::Sets(sets),
            None => Constraint::Linear { weights: vec![1; length], least, most },
        };
        self.constraints.extend([(sum, scope.clone()), (Constraint::AllDifferent, scope)]);
    }

    /// The variables, of which there must be some, have the values of one of the rows. `rows` holds them
    /// one after another.
    pub fn table(&mut self, variables: impl IntoIterator<Item = usize>, rows: Vec<u8>) {
        let scope = self.whole(variables);
        assert!(!scope.is_empty() && rows.len().is_multiple_of(scope.len()), "a row is cut short");
        assert!(rows.iter().all(|&value| value < 64), "values run from 0 to 63");
        self.constraints.push((Constraint::Table(rows), scope));
    }

    /// The cells whose statements are true, if there are any, hang together by their edges. Each
    /// statement is about another cell.
    pub fn connected(&mut self, cells: impl IntoIterator<Item = Literal>) {
        let scope = self.scope(cells);
        self.scopes[scope.clone()].sort_unstable_by_key(|cell| cell.variable);
        let neighbours = Neighbours::new(self.size, &self.scopes[scope.clone()]);
        self.constraints.push((Constraint::Connected(neighbours), scope));
    }

    /// A constraint of the genre's own. `propagate` runs at the start and whenever one of `variables` has
    /// changed, and reads no others. It may narrow them, and gives `None` at a dead end. It may conclude
    /// as little as it likes, but once they each have one value it must judge them exactly.
    pub fn propagator(
        &mut self,
        variables: impl IntoIterator<Item = usize>,
        propagate: impl Fn(&mut Domains) -> Option<()> + Send + Sync + 'static,
    ) {
        let scope = self.whole(variables);
        self.constraints.push((Constraint::Own(Box::new(propagate)), scope));
    }

    fn scope(&mut self, literals: impl IntoIterator<Item = Literal>) -> Range<usize> {
        let start = self.scopes.len();
        self.scopes.extend(literals);
        start..self.scopes.len()
    }

    fn whole(&mut self, variables: impl IntoIterator<Item = usize>) -> Range<usize> {
        self.scope(variables.into_iter().map(|variable| among(variable, !0)))
    }

    /// The solution in which each variable has its one value.
    pub(super) fn picture(&self, values: &[u64]) -> Solution {
        let symbol = |values: &u64| self.symbols[values.trailing_zeros() as usize];
        Solution::new(self.size, values[..self.size.area()].iter().map(symbol).collect())
    }
}

/// The least and the most of a range, kept far from overflow.
fn ends(range: impl RangeBounds<i64>) -> (i64, i64) {
    const FAR: i64 = 1 << 60;
    let end = |bound: Bound<&i64>, inward: i64| match bound {
        Bound::Included(&end) => end.clamp(-FAR, FAR),
        Bound::Excluded(&end) => end.clamp(-FAR, FAR) + inward,
        Bound::Unbounded => -inward * FAR,
    };
    (end(range.start_bound(), 1), end(range.end_bound(), -1))
}

/// Lists each way to add to `chosen` so many of the `offered` values that they make `total`. Gives
/// `None` if the steps run out.
fn list_sets(
    chosen: u64,
    mut offered: u64,
    length: i64,
    total: i64,
    sets: &mut Vec<u64>,
    steps: &mut Range<usize>,
) -> Option<()> {
    if length == 0 {
        sets.extend((total == 0).then_some(chosen));
        return Some(());
    }
    let stairs = length * (length - 1) / 2;
    while offered != 0 {
        steps.next()?;
        let (low, high) = bounds(offered);
        if total < length * low + stairs || total > length * high - stairs {
            break;
        }
        offered ^= 1 << high;
        list_sets(chosen | 1 << high, offered, length - 1, total - high, sets, steps)?;
    }
    Some(())
}
