//! The rule set to use for each genre.

use std::sync::OnceLock;

use crate::{Kind, Result, RuleSet};

/// The `given` rule sets, or the default ones if none is given, each `without` some rules.
pub(crate) struct RuleBook {
    given: Vec<RuleSet>,
    without: Vec<String>,
    /// By genre, once it is met: its rule set, or why the ones that were asked for do not suit it.
    chosen: Vec<OnceLock<Result<RuleSet>>>,
}

impl RuleBook {
    pub fn new(given: &[RuleSet], without: &[String]) -> Self {
        let chosen = vec![OnceLock::new(); Kind::all().len()];
        Self { given: given.to_vec(), without: without.to_vec(), chosen }
    }

    pub fn of(&self, kind: Kind) -> Result<&RuleSet> {
        let choose = || {
            let own = self.given.iter().rfind(|set| set.genre() == kind.name());
            // Grading by other rules than those asked for would mislead.
            let rules = own.or(self.given.first()).unwrap_or(kind.rules());
            rules.require(kind.name())?;
            self.without.iter().try_fold(rules.clone(), |rules, name| rules.without(name))
        };
        let at = Kind::all().iter().position(|other| *other == kind).unwrap_or_default();
        self.chosen[at].get_or_init(choose).as_ref().map_err(Clone::clone)
    }
}
