//! Tiers and scores.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// How hard a puzzle is: the lowest tier whose rules, with all below, finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// The genre's rules, applied directly.
    Easy,
    /// One step beyond the rule sheet, or a choice of two.
    Medium,
    /// Arguments of up to four cases.
    Hard,
    /// Arguments of up to eight cases.
    Expert,
    /// Bounded what-if chains.
    Fiendish,
}

impl Tier {
    /// All five, rising.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Fiendish];

    /// Its name in records and commands.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "fiendish"][self as usize]
    }

    /// The size of the largest step that a rule of this tier may take, unless its rule set says otherwise.
    pub const fn largest_step(self) -> usize {
        [1, 2, 4, 8, 12][self as usize]
    }

    /// The next easier tier.
    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|tier| Self::ALL[tier])
    }

    /// The scores that puzzles of this tier have.
    pub const fn scores(self) -> ScoreRange {
        let low = self as u16 * Score::BAND;
        ScoreRange { low: Score(low), high: Score(low + Score::BAND - 1) }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Tier {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let tier = Self::ALL.into_iter().find(|tier| tier.name().eq_ignore_ascii_case(text.trim()));
        tier.ok_or_else(|| Error::unknown("tier", text, Self::ALL.map(Self::name)))
    }
}

/// Difficulty from 0 to 99.9, in tenths. Each tier has a band of 20, so scores sort across tiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(#[doc(hidden)] pub u16);

impl Score {
    const BAND: u16 = 200;

    /// The score of `work` within a tier's band, whose middle stands for `par`.
    pub(crate) fn of(tier: Tier, work: u64, par: u64) -> Self {
        let [work, par] = [work, par].map(|value| u128::from(value).pow(2));
        Self(tier.scores().low.0 + (u128::from(Self::BAND) * work / (work + par)) as u16)
    }

    /// As a number.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// The scores from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreRange {
    /// The least score.
    pub low: Score,
    /// The greatest score.
    pub high: Score,
}

impl ScoreRange {
    /// Whether the score is in the range.
    pub fn contains(self, score: Score) -> bool {
        self.distance(score) == 0
    }

    /// By how many tenths the score misses the range.
    pub(crate) fn distance(self, score: Score) -> u16 {
        score.0.abs_diff(score.0.clamp(self.low.0, self.high.0))
    }

    /// How many scores the two ranges share.
    pub(crate) fn overlap(self, other: Self) -> usize {
        usize::from((self.high.min(other.high).0 + 1).saturating_sub(self.low.max(other.low).0))
    }
}

impl fmt::Display for ScoreRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}

/// Reads `LOW..HIGH`. Either end may be left out.
impl FromStr for ScoreRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let fault =
            || Error::input(format!("`{text}` is no range of scores; write it like 42..47.5"));
        let parts = ["..=", "..", "…", "–", "-", ","].iter().find_map(|mark| text.split_once(mark));
        let (low, high) = parts.ok_or_else(fault)?;
        let tenths = |end: &str, open: f64| match end.trim() {
            "" => Ok(open),
            end => {
                end.parse::<f64>().ok().filter(|n| *n >= 0.0).map(|n| n * 10.0).ok_or_else(fault)
            }
        };
        let low = (tenths(low, 0.0)? - 1e-6).ceil();
        let high = (tenths(high, 999.0)? + 1e-6).floor().min(999.0);
        if low > high {
            return Err(Error::input(format!(
                "no score lies in {text}; scores run from 0 to 99.9"
            )));
        }
        Ok(Self { low: Score(low as u16), high: Score(high as u16) })
    }
}
