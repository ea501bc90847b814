//! The steps that all the searches of one diagnosis share.

use crate::engine::{Count, Limits};
use crate::grid::Size;

/// The steps that one diagnosis may take, unless the budget is less.
const MOST: u64 = 4_000_000;

pub(super) struct Allowance {
    /// The steps that it takes to go over the board once.
    pass: u64,
    total: u64,
    spent: u64,
}

impl Allowance {
    pub fn new(size: Size, budget: u64) -> Self {
        Self { pass: 1 + size.area() as u64 / 16, total: budget.min(MOST), spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.total.saturating_sub(self.spent)
    }

    /// Pays for going over the board so many times.
    pub fn spend(&mut self, passes: usize) {
        self.spent += passes as u64 * self.pass;
    }

    /// Runs a count of up to so many `solutions`, and pays for it. No one count may take all that is left.
    pub fn count(&mut self, solutions: usize, count: impl FnOnce(Limits) -> Count) -> Count {
        let limits = Limits::up_to(solutions as u64).keeping(solutions);
        let count = count(limits.with_budget(self.left() / 4));
        self.spent += count.steps;
        self.spend(4);
        count
    }
}
