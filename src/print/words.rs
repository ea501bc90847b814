//! Every word that is printed, from one file that a publisher can translate.
//!
//! A genre's table holds its `name`, a `tip`, a key to its `marks` and its rules, whose keys start with `rule-`. A table below it
//! that is named for an option, or for an option and its value, changes those for that variant.

use std::sync::{Arc, LazyLock};

use hapax_kit::codec::toml::Table;
use hapax_kit::engine::Grade;

use crate::{Error, Kind, Puzzle, Result};

static BUILT_IN: LazyLock<Words> = LazyLock::new(|| {
    let mut phrases = read(Words::ENGLISH).expect("a tested built-in file");
    for kind in Kind::all() {
        for mut phrase in read(kind.words()).unwrap_or_default() {
            if let Some(key) = phrase.key.strip_prefix("en.") {
                phrase.key = format!("{kind}.{key}");
                phrases.push(phrase);
            }
        }
    }
    Words(phrases.into())
});

#[derive(Clone, Debug)]
pub(crate) struct Words(Arc<[Phrase]>);

#[derive(Clone, Debug)]
struct Phrase {
    /// With its tables: `skyscrapers.parks.rule-lines`.
    key: String,
    text: String,
    line: usize,
}

/// What a reader is told of one genre in one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Instructions {
    pub name: String,
    pub rules: Vec<String>,
    /// How to begin.
    pub tip: String,
    /// What the marks in a worked example mean.
    pub marks: String,
}

impl Default for Words {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Words {
    /// The built-in file.
    pub const ENGLISH: &str = include_str!("../../assets/words.toml");

    /// Reads a publisher's file. What it leaves out stays in English.
    pub fn parse(text: &str) -> Result<Self> {
        let mut phrases = BUILT_IN.0.to_vec();
        for phrase in read(text)? {
            phrase.check().map_err(|error| error.at_line(phrase.line))?;
            match phrases.iter_mut().find(|known| known.key == phrase.key) {
                Some(known) => *known = phrase,
                None => phrases.push(phrase),
            }
        }
        Ok(Self(phrases.into()))
    }

    /// The phrase with this key, which the built-in file has.
    pub fn get(&self, key: &str) -> &str {
        &self.0.iter().find(|phrase| phrase.key == key).expect("a built-in key").text
    }

    /// A phrase with its `{blank}` filled in.
    pub fn with(&self, key: &str, blank: &str, value: impl ToString) -> String {
        self.get(key).replace(&format!("{{{blank}}}"), &value.to_string())
    }

    pub fn tier(&self, grade: Option<&Grade>) -> &str {
        self.get(&format!("tiers.{}", grade.map_or("unrated", Grade::label)))
    }

    /// The name of a genre's plain form.
    pub fn genre(&self, kind: Kind) -> &str {
        let key = format!("{kind}.name");
        self.0.iter().find(|phrase| phrase.key == key).map_or(kind.name(), |phrase| &phrase.text)
    }

    /// The name and the rules that are true of this puzzle.
    pub fn instructions(&self, puzzle: &Puzzle) -> Instructions {
        let (genre, variant) = (puzzle.kind().name(), puzzle.0.variant());
        let of_option =
            |(name, value)| [format!("{genre}.{name}"), format!("{genre}.{name}.{value}")];
        let mut chosen: Vec<(&str, &str)> = Vec::new();
        for table in [genre.to_owned()].into_iter().chain(variant.iter().flat_map(of_option)) {
            for phrase in self.0.iter().filter(|phrase| phrase.split().0 == table) {
                let key = phrase.split().1;
                match chosen.iter_mut().find(|(other, _)| *other == key) {
                    Some((_, text)) => *text = &phrase.text,
                    None => chosen.push((key, &phrase.text)),
                }
            }
        }
        let filled = |text: &str| {
            let blanks = chosen.iter().copied().chain(variant.iter());
            blanks.fold(text.to_owned(), |text, (key, value)| {
                text.replace(&format!("{{{key}}}"), value)
            })
        };
        let named =
            |name| chosen.iter().find(|(key, _)| *key == name).map(|(_, text)| filled(text));
        let rules =
            chosen.iter().filter(|(key, text)| key.starts_with("rule-") && !text.is_empty());
        Instructions {
            name: named("name").unwrap_or(genre.to_owned()),
            rules: rules.map(|(_, text)| filled(text)).collect(),
            tip: named("tip").unwrap_or_default(),
            marks: named("marks").unwrap_or_default(),
        }
    }
}

impl Phrase {
    /// Its table, and its own key.
    fn split(&self) -> (&str, &str) {
        self.key.rsplit_once('.').unwrap_or(("", &self.key))
    }

    fn blanks(&self) -> impl Iterator<Item = &str> {
        self.text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
    }

    /// Refuses a key or a blank that nothing would read, and the loss of a blank that carries a fact.
    fn check(&self) -> Result<()> {
        let (table, name) = self.split();
        let section = table.split('.').next().unwrap_or_default();
        let kin = || BUILT_IN.0.iter().filter(|other| other.key.split('.').next() == Some(section));
        // A language may need its own words for any value of an option: plurals, say.
        let valued = |(option, value): (&str, &str)| {
            value.parse::<u16>().is_ok() && kin().any(|other| other.split().0 == option)
        };
        let has_table = kin().any(|other| other.split().0 == table)
            || table.rsplit_once('.').is_some_and(valued);
        if !has_table || !kin().any(|other| other.split().1 == name) {
            return Err(Error::unknown(
                "key",
                &self.key,
                BUILT_IN.0.iter().map(|other| other.key.as_str()),
            ));
        }
        let known: Vec<_> = kin().flat_map(Self::blanks).collect();
        if let Some(odd) = self.blanks().find(|blank| !known.contains(blank)) {
            return Err(Error::unknown("blank", odd, known).within(&self.key));
        }
        let english = kin().filter(|other| other.key == self.key && !self.text.is_empty());
        match english.flat_map(Self::blanks).find(|blank| !self.blanks().any(|own| own == *blank)) {
            Some(lost) => Err(Error::input(format!("keep {{{lost}}} in it")).within(&self.key)),
            None => Ok(()),
        }
    }
}

fn read(text: &str) -> Result<Vec<Phrase>> {
    let (table, mut phrases) = (Table::parse(text)?, Vec::new());
    table.require_format(1)?;
    flatten(&table, "", &mut phrases)?;
    phrases.retain(|phrase| phrase.key != "format");
    Ok(phrases)
}

fn flatten(table: &Table, path: &str, phrases: &mut Vec<Phrase>) -> Result<()> {
    for entry in &table.entries {
        let key = format!("{path}{}", entry.key);
        match entry.table() {
            Ok(inner) => flatten(inner, &format!("{key}."), phrases)?,
            Err(_) => {
                let text = entry.text()?.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
                phrases.push(Phrase { key, text, line: entry.line });
            }
        }
    }
    Ok(())
}
