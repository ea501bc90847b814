//! Looking at what the bank holds: the records themselves, and their numbers.

use std::collections::BTreeMap;
use std::str::FromStr;

use rusqlite::types::Value as Parameter;
use rusqlite::{Connection, params_from_iter};

use super::issue::{self, IssueName};
use super::row::{self, PRINTED, RETIRED};
use super::store::{Bank, Key, Sql};
use crate::{Error, Id, Kind, Result, ScoreRange, Settings, Size, Tier};

/// How many records an export reads at a time: few, since writers wait while it does.
const PAGE: usize = 256;

/// Which puzzles to look at. Each part that is given must match.
#[derive(Debug, Default)]
pub(crate) struct Filter {
    pub genre: Option<Kind>,
    pub size: Option<Size>,
    pub variant: Option<Variant>,
    pub tier: Option<Tier>,
    pub score: Option<ScoreRange>,
    pub unused: bool,
    pub issue: Option<IssueName>,
}

/// A variant as `stats` shows it: `parks=1 diagonals`, or `plain`.
#[derive(Clone, Debug)]
pub(crate) struct Variant(Settings);

impl Variant {
    const PLAIN: &str = "plain";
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
    fn condition(&self, db: &Connection) -> Result<(String, Vec<Parameter>)> {
        let text = |text: &str| Parameter::from(text.to_owned());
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
                issue.map(Parameter::from),
            ),
        ];
        let given = tests.into_iter().filter_map(|(test, value)| Some((test, value?)));
        let (mut tests, values): (Vec<_>, Vec<_>) = given.unzip();
        tests.push("TRUE");
        Ok((tests.join(" AND "), values))
    }
}

/// The numbers of the puzzles that pass a filter.
#[derive(Debug, Default)]
pub(crate) struct Stats {
    pub groups: BTreeMap<Group, Counts>,
    /// Each issue that has any of them, the earliest first, with how many.
    pub issues: Vec<(String, i64)>,
}

/// Puzzles that an editor would call alike.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Group {
    pub genre: String,
    pub size: Size,
    pub variant: String,
    /// `None` for the unrated.
    pub tier: Option<Tier>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub unused: u64,
    pub printed: u64,
    pub retired: u64,
    /// How many score 0 to 4.9, 5 to 9.9, and so on.
    pub scores: [u64; Stats::BINS],
}

impl Stats {
    /// The number of steps in a histogram of scores.
    pub const BINS: usize = 20;
}

impl Bank {
    /// Gives each record that passes the filter as JSON, sorted by id.
    pub fn export(
        &mut self,
        filter: &Filter,
        mut deliver: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let (condition, values) = self.read(|db| filter.condition(db))?;
        let sql = format!(
            "SELECT id, state, record FROM puzzles WHERE {condition} AND id > ? ORDER BY id LIMIT {PAGE}"
        );
        let mut after = Vec::new();
        loop {
            let page = self.read(|db| {
                let (mut select, mut page) = (db.prepare_cached(&sql).sql()?, Vec::new());
                let last = Parameter::Blob(after.clone());
                let mut found =
                    select.query(params_from_iter(values.iter().chain([&last]))).sql()?;
                while let Some(row) = found.next().sql()? {
                    let (Key(id), state, json): (Key, String, String) = row.try_into().sql()?;
                    page.push(if state == "unused" {
                        json
                    } else {
                        with_fate(db, id, &state, &json)?
                    });
                    after = row.get(0).sql()?;
                }
                Ok(page)
            })?;
            page.iter().try_for_each(|json| deliver(json))?;
            if page.len() < PAGE {
                return Ok(());
            }
        }
    }

    /// Counts the puzzles that pass the filter.
    pub fn stats(&mut self, filter: &Filter) -> Result<Stats> {
        self.read(|db| {
            let (condition, values) = filter.condition(db)?;
            let mut stats = Stats::default();
            let mut select = db.prepare(&format!(
                "SELECT genre, width, height, variant, tier, state, score FROM puzzles WHERE {condition}"
            )).sql()?;
            let mut found = select.query(params_from_iter(&values)).sql()?;
            while let Some(row) = found.next().sql()? {
                stats.note(row)?;
            }
            let mut select = db.prepare(&format!(
                "SELECT name, count(*) FROM prints JOIN issues USING (issue) \
                 WHERE EXISTS (SELECT 1 FROM puzzles WHERE id = prints.id AND {condition}) \
                 GROUP BY issue ORDER BY issue"
            )).sql()?;
            let issues = select.query_map(params_from_iter(&values), |row| row.try_into()).sql()?;
            stats.issues = issues.collect::<Result<_, _>>().sql()?;
            Ok(stats)
        })
    }
}

impl Stats {
    fn note(&mut self, row: &rusqlite::Row<'_>) -> Result<()> {
        let (genre, width, height, variant, tier, state, score) = row.try_into().sql()?;
        let (variant, tier, state, score): (String, String, String, Option<u16>) =
            (variant, tier, state, score);
        let size = Size::new(u8::into(width), u8::into(height))?;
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

/// A record with where it was first printed and whether it is retired, which an import reads back.
fn with_fate(db: &Connection, id: Id, state: &str, json: &str) -> Result<String> {
    const SQL: &str = "SELECT name, date FROM prints JOIN issues USING (issue) \
        WHERE id = ? ORDER BY issue LIMIT 1";
    let mut fields = hapax_kit::Object::parse(json).map_err(row::damaged)?;
    crate::formats::keep_seed_exact(&mut fields);
    for print in db.prepare_cached(SQL).sql()?.query_map([Key(id)], |row| row.try_into()).sql()? {
        let (name, date): (String, Option<String>) = print.sql()?;
        date.iter().for_each(|date| fields.set("date", date));
        fields.set(PRINTED, name);
    }
    if state == "retired" {
        fields.set(RETIRED, true);
    }
    Ok(fields.to_string())
}
