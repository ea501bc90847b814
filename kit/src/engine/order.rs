//! What to generate, whatever the genre.

use super::{RuleSet, ScoreRange, Settings, Tier};
use crate::grid::Size;
use crate::{Error, Result};

/// The options of `generate` that settle which puzzles are made. Anything left out has its default.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// The grid; by default the sketch's, or the genre's usual one.
    pub size: Option<Size>,
    /// The tier; by default what `score` or `needs` imply, or else `medium`.
    pub tier: Option<Tier>,
    /// The scores to accept.
    pub score: Option<ScoreRange>,
    /// The rules to carve and grade by.
    pub rules: Option<RuleSet>,
    /// A rule without which the tier's other rules cannot finish the puzzle.
    pub needs: Option<String>,
    /// The genre's own options.
    pub settings: Settings,
}

impl Order {
    /// Puzzles of one tier, with every other option at its default.
    pub fn at(tier: Tier) -> Self {
        Self { tier: Some(tier), ..Self::default() }
    }

    /// The tiers that can fill the order under `rules`, rising.
    pub(super) fn tiers(&self, rules: &RuleSet) -> Result<Vec<Tier>> {
        let off = |name| Error::input(format!("the rule `{name}` is off in this rule set"));
        let needed = self.needs.as_deref().map(|name| rules.rule(name)?.ok_or_else(|| off(name)));
        let needed = needed.transpose()?;
        let mut tiers = match (self.tier, self.score) {
            (Some(tier), _) => vec![tier],
            (None, Some(_)) => Tier::ALL.to_vec(),
            (None, None) => vec![needed.map_or(Tier::Medium, |rule| rule.tier)],
        };
        if let Some(scores) = self.score {
            let tier = tiers[0];
            tiers.retain(|tier| tier.scores().overlap(scores) > 0);
            if tiers.is_empty() {
                let band = tier.scores();
                return Err(Error::unfilled(format!(
                    "{tier} puzzles score {band}, never {scores}"
                )));
            }
        }
        if let Some(rule) = needed {
            tiers.retain(|&tier| tier >= rule.tier);
            if tiers.is_empty() {
                let (name, tier) = (rule.name, rule.tier);
                return Err(Error::unfilled(format!("`{name}` is {tier}; order {tier} or above")));
            }
        }
        let wanted = tiers[0];
        tiers.retain(|&tier| rules.rules().iter().any(|rule| rule.tier == tier));
        if tiers.is_empty() {
            let mut offered: Vec<_> = rules.rules().iter().map(|rule| rule.tier.name()).collect();
            offered.dedup();
            let offered = if offered.is_empty() { "none".to_owned() } else { offered.join(", ") };
            let cause =
                format!("the rule set has no {wanted} rule; the tiers that it has: {offered}");
            return Err(Error::unfilled(cause));
        }
        Ok(tiers)
    }
}
