//! Statements about one variable. A set of values is a word, in which bit `k` stands for the value `k`.

use std::ops::Not;

/// The statement that a variable takes one of some values. `!literal` states the opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub(super) variable: usize,
    pub(super) values: u64,
}

/// The variable has this value. It never has one of 64 or more.
#[inline]
pub fn is(variable: usize, value: usize) -> Literal {
    among(variable, if value < 64 { 1 << value } else { 0 })
}

/// The variable has one of these values, where bit `k` stands for the value `k`.
#[inline]
pub fn among(variable: usize, values: u64) -> Literal {
    Literal { variable, values }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        among(self.variable, !self.values)
    }
}

/// The values from `least` to `most`, as far as a word has them.
#[inline]
pub(super) fn span(least: i64, most: i64) -> u64 {
    if most < 0 || least > 63 {
        return 0;
    }
    (!0 << least.max(0)) & (!0 >> (63 - most.min(63)))
}

/// The least and the greatest of some values.
#[inline]
pub(super) fn bounds(values: u64) -> (i64, i64) {
    (values.trailing_zeros().into(), 63 - i64::from(values.leading_zeros()))
}

/// Whether a set that is not empty has just one value.
#[inline]
pub(super) fn is_single(values: u64) -> bool {
    values & values.wrapping_sub(1) == 0
}
