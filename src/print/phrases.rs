//! Files of words, read into phrases, and the checks on a publisher's own.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use hapax_kit::codec::toml::Table;

use super::language::Language;
use crate::{Error, Kind, Result};

#[derive(Clone, Debug)]
pub(super) struct Phrase {
    /// With its tables: `skyscrapers.parks.rule-lines`.
    pub key: String,
    pub text: String,
    line: usize,
}

/// The words of a genre, or with `None` those that belong to no genre. What the language lacks is English.
pub(super) fn built_in(kind: Option<Kind>, language: Language) -> &'static [Phrase] {
    type Cache = BTreeMap<(Option<&'static str>, &'static str), &'static [Phrase]>;
    static CACHE: Mutex<Cache> = Mutex::new(BTreeMap::new());
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    cache.entry((kind.map(Kind::name), language.code)).or_insert_with(|| {
        merged(written_in(kind, Language::ENGLISH), written_in(kind, language)).leak()
    })
}

/// Just the phrases that are written in this language.
pub(super) fn written_in(kind: Option<Kind>, language: Language) -> Vec<Phrase> {
    let Some(kind) = kind else { return read(language.words).expect("a tested built-in file") };
    let rename = |phrase: Phrase| {
        let key = phrase.key.strip_prefix(language.code)?.strip_prefix('.')?;
        Some(Phrase { key: format!("{kind}.{key}"), ..phrase })
    };
    read(kind.words()).unwrap_or_default().into_iter().filter_map(rename).collect()
}

/// Each of the changes takes the place of the phrase with its key, or else follows the rest.
pub(super) fn merged(
    mut all: Vec<Phrase>,
    changes: impl IntoIterator<Item = Phrase>,
) -> Vec<Phrase> {
    for phrase in changes {
        match all.iter_mut().find(|known| known.key == phrase.key) {
            Some(known) => *known = phrase,
            None => all.push(phrase),
        }
    }
    all
}

/// Reads a publisher's file.
pub(super) fn read_own(text: &str) -> Result<Vec<Phrase>> {
    let sources = [None].into_iter().chain(Kind::all().iter().copied().map(Some));
    let english: Vec<_> = sources.flat_map(|kind| built_in(kind, Language::ENGLISH)).collect();
    let phrases = read(text)?;
    for phrase in &phrases {
        phrase.check(&english).map_err(|error| error.at_line(phrase.line))?;
    }
    Ok(phrases)
}

impl Phrase {
    /// Its table, and its own key.
    pub fn split(&self) -> (&str, &str) {
        self.key.rsplit_once('.').unwrap_or(("", &self.key))
    }

    /// Its outermost table.
    pub fn section(&self) -> &str {
        self.key.split('.').next().unwrap_or_default()
    }

    pub fn blanks(&self) -> impl Iterator<Item = &str> {
        self.text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
    }

    /// Refuses a key or a blank that nothing would read, and the loss of a blank that carries a fact.
    pub fn check(&self, english: &[&Self]) -> Result<()> {
        let (table, name) = self.split();
        let kin = || english.iter().copied().filter(|other| other.section() == self.section());
        // A language may need its own words for any value of an option: plurals, say.
        let valued = |(option, value): (&str, &str)| {
            value.parse::<u16>().is_ok() && kin().any(|other| other.split().0 == option)
        };
        let has_table = kin().any(|other| other.split().0 == table)
            || table.rsplit_once('.').is_some_and(valued);
        if !has_table || !kin().any(|other| other.split().1 == name) {
            let keys = english.iter().map(|other| other.key.as_str());
            return Err(Error::unknown("key", &self.key, keys));
        }
        let known: Vec<_> = kin().flat_map(Self::blanks).collect();
        if let Some(odd) = self.blanks().find(|blank| !known.contains(blank)) {
            return Err(Error::unknown("blank", odd, known).within(&self.key));
        }
        // The key to a symbol can be written out in place of its blank, and a date can be shortened.
        let is_needed = |blank: &&str| !blank.starts_with("key-") && table != "date";
        let same = kin().filter(|other| other.key == self.key && !self.text.is_empty());
        let mut needed = same.flat_map(Self::blanks).filter(is_needed);
        match needed.find(|blank| !self.blanks().any(|own| own == *blank)) {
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
                phrases.push(Phrase { key, text: one_line(&entry.text()?), line: entry.line })
            }
        }
    }
    Ok(())
}

/// A text with single spaces for its line breaks and tabs.
pub(super) fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
