//! Which of the bank's puzzles to export or count.

use std::str::FromStr;

use rusqlite::types::Value;

use super::issue::{self, IssueName};
use super::sql::Db;
use crate::{Error, Kind, Result, ScoreRange, Settings, Size, Tier};

/// Which puzzles to look at. Each part that is given must match, so the default passes them all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Only this genre.
    pub genre: Option<Kind>,
    /// Only this size.
    pub size: Option<Size>,
    /// Only this variant.
    pub variant: Option<Variant>,
    /// Only this tier.
    pub tier: Option<Tier>,
    /// Only these scores.
    pub score: Option<ScoreRange>,
    /// Only puzzles that are neither printed nor retired.
    pub unused: bool,
    /// Only puzzles that were printed in this issue.
    pub issue: Option<IssueName>,
}

/// A variant, parsed from what the statistics call it: `parks=1 diagonals`, or `plain`.
#[derive(Clone, Debug)]
pub struct Variant(Settings);

impl Variant {
    pub(super) const PLAIN: &str = "plain";
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let options = Kind::all().iter().flat_map(|kind| kind.options());
        let names: Vec<_> = options.map(|option| option.name).chain([Self::PLAIN]).collect();
        let mut settings = Settings::default();
        for word in text.to_lowercase().split_whitespace().filter(|word| *word != Self::PLAIN) {
            let (name, value) = word.split_once('=').unwrap_or((word, "true"));
            if !names.contains(&name) {
                return Err(Error::unknown("variant", name, names));
            }
            settings = settings.with(name, value);
        }
        Ok(Self(settings))
    }
}

impl Filter {
    /// A condition on `puzzles`, and the values of its parameters.
    pub(super) fn condition(&self, db: &Db) -> Result<(String, Vec<Value>)> {
        let text = |text: &str| Value::from(text.to_owned());
        let issue = self.issue.as_ref().map(|name| issue::find(db, name)).transpose()?;
        let tests = [
            ("genre = ?", self.genre.map(|kind| text(kind.name()))),
            ("width = ?", self.size.map(|size| (size.width() as u8).into())),
            ("height = ?", self.size.map(|size| (size.height() as u8).into())),
            ("variant = ?", self.variant.as_ref().map(|variant| variant.0.to_string().into())),
            ("tier = ?", self.tier.map(|tier| text(tier.name()))),
            ("score >= ?", self.score.map(|scores| scores.low.0.into())),
            ("score <= ?", self.score.map(|scores| scores.high.0.into())),
            ("state = ?", self.unused.then(|| text("unused"))),
            (
                "EXISTS (SELECT 1 FROM prints WHERE id = puzzles.id AND issue = ?)",
                issue.map(Value::from),
            ),
        ];
        let given = tests.into_iter().filter_map(|(test, value)| Some((test, value?)));
        let (mut tests, values): (Vec<_>, Vec<_>) = given.unzip();
        tests.push("TRUE");
        Ok((tests.join(" AND "), values))
    }
}
