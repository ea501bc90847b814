//! A puzzle's tier and score.

use super::{Score, Tier};

/// The most fiendish steps that a generated puzzle may have.
pub(super) const MOST_FIENDISH: u32 = 4;

/// By how much a solve passes the bounds of a generated puzzle.
pub(super) fn excess(fiendish_steps: u32, largest: usize) -> u32 {
    let too_large = largest.saturating_sub(Tier::Fiendish.largest_step());
    fiendish_steps.saturating_sub(MOST_FIENDISH) + too_large as u32
}

/// How hard a puzzle is, and which rules it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The tier and the score, or `None` where the rule set cannot finish the puzzle.
    pub rating: Option<(Tier, Score)>,
    /// Each rule that the solve used, easiest first, with the number of its steps.
    pub rules: Vec<(&'static str, u32)>,
    /// The size of the largest step: its cases, the cells of its pattern, or the links of its chain.
    pub largest: usize,
    /// How many steps are by fiendish rules.
    pub(crate) fiendish_steps: u32,
    /// Whether the first move is an easy one.
    pub(crate) opens_easily: bool,
    /// How often the solver had to reach for a rule of the puzzle's own tier.
    pub(crate) peaks: u32,
}

impl Grade {
    /// The lowest tier whose rules finish the puzzle.
    pub fn tier(&self) -> Option<Tier> {
        self.rating.map(|(tier, _)| tier)
    }

    /// The score, where there is a tier.
    pub fn score(&self) -> Option<Score> {
        self.rating.map(|(_, score)| score)
    }

    /// Whether a generated puzzle could have this solve: at most four fiendish steps, and none larger than 12.
    pub fn is_within_bounds(&self) -> bool {
        self.rating.is_some() && excess(self.fiendish_steps, self.largest) == 0
    }

    /// The tier's name, or `unrated`.
    pub fn label(&self) -> &'static str {
        self.tier().map_or("unrated", Tier::name)
    }
}
