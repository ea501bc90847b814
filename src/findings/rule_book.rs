//! The rule set to use for each genre.

use crate::{Kind, Result, RuleSet};

/// For each genre its rule set, or why the ones that were asked for do not suit it.
pub(crate) struct RuleBook(Vec<Result<RuleSet>>);

impl RuleBook {
    /// The `given` sets, or the default ones if none is given, each without some rules.
    pub fn new(given: &[RuleSet], without: &[String]) -> Self {
        let set = |kind: &Kind| {
            let own = given.iter().rfind(|set| set.genre() == kind.name());
            // Grading by other rules than those asked for would mislead.
            let rules = own.or(given.first()).unwrap_or(kind.rules());
            rules.require(kind.name())?;
            without.iter().try_fold(rules.clone(), |rules, name| rules.without(name))
        };
        Self(Kind::all().iter().map(set).collect())
    }

    pub fn of(&self, kind: Kind) -> Result<&RuleSet> {
        let at = Kind::all().iter().position(|other| *other == kind).unwrap_or_default();
        self.0[at].as_ref().map_err(Clone::clone)
    }
}
