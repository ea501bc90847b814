//! Counting what the bank holds.

use std::collections::BTreeMap;

use rusqlite::params_from_iter;

use super::filter::{Filter, Variant};
use super::store::Bank;
use crate::{Result, Size, Tier};

/// The numbers of the puzzles that pass a filter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// The counts of each group that has any.
    pub groups: BTreeMap<Group, Counts>,
    /// Each issue that has any of them, the earliest first, with how many.
    pub issues: Vec<(String, u32)>,
}

/// Puzzles that an editor would call alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Group {
    /// The genre's name. A bank may hold one that this program has not registered.
    pub genre: String,
    /// The grid.
    pub size: Size,
    /// Such as `parks=1`, or `plain`.
    pub variant: String,
    /// `None` for the unrated.
    pub tier: Option<Tier>,
}

/// How many puzzles there are of a group.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Counts {
    /// In stock.
    pub unused: u64,
    /// In an issue.
    pub printed: u64,
    /// Rejected for good.
    pub retired: u64,
    /// How many of all these score 0 to 4.9, 5 to 9.9, and so on.
    pub scores: [u64; Stats::BINS],
}

impl Stats {
    /// The number of steps in a histogram of scores.
    pub const BINS: usize = 20;

    /// All groups together.
    pub fn total(&self) -> Counts {
        self.groups.values().fold(Counts::default(), |sum, counts| Counts {
            unused: sum.unused + counts.unused,
            printed: sum.printed + counts.printed,
            retired: sum.retired + counts.retired,
            scores: std::array::from_fn(|bin| sum.scores[bin] + counts.scores[bin]),
        })
    }

    fn note(&mut self, row: (String, u8, u8, String, String, String, Option<u16>)) -> Result<()> {
        let (genre, width, height, variant, tier, state, score) = row;
        let size = Size::new(width.into(), height.into())?;
        let variant = if variant.is_empty() { Variant::PLAIN.to_owned() } else { variant };
        let tier = Tier::ALL.into_iter().find(|known| known.name() == tier);
        let counts = self.groups.entry(Group { genre, size, variant, tier }).or_default();
        match state.as_str() {
            "unused" => counts.unused += 1,
            "printed" => counts.printed += 1,
            _ => counts.retired += 1,
        }
        let bin = score.map(|tenths| usize::from(tenths) * Self::BINS / 1000);
        if let Some(count) = bin.and_then(|bin| counts.scores.get_mut(bin)) {
            *count += 1;
        }
        Ok(())
    }
}

impl Bank {
    /// Counts the puzzles that pass the filter.
    pub fn stats(&mut self, filter: &Filter) -> Result<Stats> {
        self.upgrade()?;
        self.read(|db| {
            let (condition, values) = filter.condition(db)?;
            let puzzles = format!(
                "SELECT genre, width, height, variant, tier, state, score FROM puzzles WHERE {condition}"
            );
            let issues = format!(
                "SELECT name, count(*) FROM prints JOIN issues USING (issue) \
                 WHERE EXISTS (SELECT 1 FROM puzzles WHERE id = prints.id AND {condition}) \
                 GROUP BY issue ORDER BY issue"
            );
            let mut stats = Stats { issues: db.all(&issues, params_from_iter(&values))?, ..Stats::default() };
            db.rows(&puzzles, params_from_iter(&values), |mut rows| (&mut rows).try_for_each(|row| stats.note(row?)))?;
            Ok(stats)
        })
    }
}
