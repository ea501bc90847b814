//! How few marks make a garden sparse, and how many a fiendish one may keep.

use std::sync::LazyLock;

use hapax_kit::{Genre, RuleSet, Size, Tier, grade};

use crate::puzzle::Zen;

/// Beyond this side, scattered rocks hardly ever leave a picture.
pub const LONGEST_SMALL: usize = 8;

/// The marks that a sparse garden aims at. A large garden is harder to thin out.
pub fn sparse_marks(size: Size, tier: Tier) -> usize {
    let in_64_squares = if is_small(size) { [13, 9, 6, 5, 3] } else { [13, 10, 8, 7, 6] };
    (in_64_squares[tier as usize] * size.area()).div_ceil(64)
}

/// The marks that a plain fiendish garden aims at.
pub fn fiendish_marks(size: Size) -> usize {
    size.area() / 8
}

pub fn is_small(size: Size) -> bool {
    size.width().max(size.height()) <= LONGEST_SMALL
}

/// Whether a garden has no more marks than a sparse one of its tier under the default rules.
pub fn is_sparse(zen: &Zen) -> bool {
    static RULES: LazyLock<RuleSet> = LazyLock::new(RuleSet::standard::<Zen>);
    let tier = grade(zen, &RULES).ok().and_then(|grade| grade.tier());
    zen.marks().count() <= sparse_marks(zen.size(), tier.unwrap_or(Tier::Fiendish))
}
