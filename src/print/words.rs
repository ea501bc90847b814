//! Every word that is printed: in one of the built-in languages, and with a publisher's changes.
//!
//! A genre brings its own words, in the form that [`Notation::WORDS`](hapax_kit::Notation::WORDS) describes.

use std::sync::Arc;

use jiff::civil::Date;

use super::language::Language;
use super::phrases::{self, Phrase, one_line};
use crate::{Kind, Puzzle, Result, Tier};

#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    pub language: Language,
    /// The publisher's.
    own: Arc<[Phrase]>,
}

/// What a reader is told of one genre in one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Instructions {
    pub name: String,
    pub rules: Vec<String>,
    /// The rules in a sentence or two.
    pub short: String,
    /// How to begin.
    pub tip: String,
    /// What the marks in a worked example mean.
    pub marks: String,
}

impl Words {
    /// Reads a publisher's file, whose words stand in for the language's.
    pub fn change(&mut self, text: &str) -> Result<()> {
        self.own = phrases::read_own(text)?.into();
        Ok(())
    }

    /// All the words of a language, as a file for a publisher to change.
    pub fn file(language: Language) -> String {
        let mut text = language.words.to_owned();
        for &kind in Kind::all() {
            for table in
                phrases::built_in(Some(kind), language).chunk_by(|a, b| a.split().0 == b.split().0)
            {
                text += &format!("\n[{}]\n", table[0].split().0);
                for phrase in table {
                    let quoted = serde_json::Value::from(phrase.text.as_str());
                    text += &format!("{} = {quoted}\n", phrase.split().1);
                }
            }
        }
        text
    }

    fn find(&self, kind: Option<Kind>, key: &str) -> Option<&str> {
        let mut all = self.own.iter().chain(phrases::built_in(kind, self.language));
        all.find(|phrase| phrase.key == key).map(|phrase| phrase.text.as_str())
    }

    /// The phrase with this key, which the built-in file has.
    pub fn get(&self, key: &str) -> &str {
        self.find(None, key).expect("a built-in key")
    }

    /// A phrase with its `{blank}` filled in.
    pub fn with(&self, key: &str, blank: &str, value: impl ToString) -> String {
        self.get(key).replace(&format!("{{{blank}}}"), &value.to_string())
    }

    /// The phrases of one table of the built-in file, each with its own key.
    pub fn section<'a>(&'a self, table: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let all = phrases::built_in(None, self.language).iter();
        let inside = all.filter(move |phrase| phrase.section() == table);
        inside.map(|phrase| (phrase.split().1, self.get(&phrase.key)))
    }

    pub fn tier(&self, tier: Option<Tier>) -> &str {
        self.get(&format!("tiers.{}", tier.map_or("unrated", Tier::name)))
    }

    /// A date without its weekday.
    pub fn short_date(&self, date: Date) -> String {
        self.dated(self.get("date.short"), date)
    }

    pub fn long_date(&self, date: Date) -> String {
        self.dated(&self.with("date.long", "short", self.get("date.short")), date)
    }

    pub fn month(&self, date: Date) -> String {
        self.dated(self.get("site.month"), date)
    }

    fn dated(&self, pattern: &str, date: Date) -> String {
        let name = |key, at: i8| self.get(key).split(',').nth(at as usize).unwrap_or("?").trim();
        let day = date.day().to_string();
        pattern
            .replace("{day}", if date.day() == 1 { self.get("date.first") } else { &day })
            .replace("{weekday}", name("date.weekdays", date.weekday().to_monday_zero_offset()))
            .replace("{month}", name("date.months", date.month() - 1))
            .replace("{year}", &date.year().to_string())
    }

    /// The name of a genre's plain form.
    pub fn genre(&self, kind: Kind) -> String {
        let mut letters = kind.name().chars();
        match self.find(Some(kind), &format!("{kind}.name")) {
            Some(name) => name.to_owned(),
            None => {
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }

    /// The name and the rules that are true of this puzzle, and of its variant in any size.
    pub fn instructions(&self, puzzle: &Puzzle) -> Instructions {
        self.instructions_for(puzzle, &[], None)
    }

    /// The same for this size only, and without the `unused` keys, which explain symbols that the reader
    /// will not meet.
    pub fn instructions_without(&self, puzzle: &Puzzle, unused: &[&str]) -> Instructions {
        self.instructions_for(puzzle, unused, Some(puzzle.size().width()))
    }

    /// If all the reader's puzzles have one `width`, that number fills the blank of the same name.
    pub fn instructions_for(
        &self,
        puzzle: &Puzzle,
        unused: &[&str],
        width: Option<usize>,
    ) -> Instructions {
        let width = width.map(|width| width.to_string());
        let (kind, variant) = (puzzle.kind(), puzzle.0.variant());
        let own = self.own.iter().filter(|phrase| phrase.section() == kind.name()).cloned();
        let all = phrases::merged(phrases::built_in(Some(kind), self.language).to_vec(), own);
        let of_option =
            |(name, value)| [format!("{kind}.{name}"), format!("{kind}.{name}.{value}")];
        let mut chosen: Vec<(&str, &str)> = Vec::new();
        for table in [kind.to_string()].into_iter().chain(variant.iter().flat_map(of_option)) {
            for phrase in all.iter().filter(|phrase| phrase.split().0 == table) {
                let key = phrase.split().1;
                let text = if unused.contains(&key) { "" } else { &phrase.text };
                match chosen.iter_mut().find(|(other, _)| *other == key) {
                    Some((_, old)) => *old = text,
                    None => chosen.push((key, text)),
                }
            }
        }
        let filled = |text: &str| {
            // What fills a blank may have blanks of its own.
            let once = width.iter().map(|width| ("width", width.as_str())).chain(chosen.clone());
            let blanks = once.clone().chain(once).chain(variant.iter());
            let fill = |text: String, (key, value)| match text.contains('{') {
                true => text.replace(&format!("{{{key}}}"), value),
                false => text,
            };
            one_line(&blanks.fold(text.to_owned(), fill))
        };
        let named =
            |name| chosen.iter().find(|(key, _)| *key == name).map(|(_, text)| filled(text));
        let rules = chosen.iter().filter(|(key, _)| key.starts_with("rule-"));
        let rules: Vec<_> = rules.map(|(_, text)| filled(text)).filter(|r| !r.is_empty()).collect();
        Instructions {
            name: named("name").unwrap_or_else(|| self.genre(kind)),
            short: named("short").unwrap_or_else(|| rules.join(" ")),
            rules,
            tip: named("tip").unwrap_or_default(),
            marks: named("marks").unwrap_or_default(),
        }
    }
}

/// The keys of the words that none of these puzzles needs.
pub(crate) fn unused_by<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<&'static str> {
    let common = |mut unused: Vec<_>, other: Vec<_>| {
        unused.retain(|key| other.contains(key));
        unused
    };
    puzzles.into_iter().map(|puzzle| puzzle.0.unused_words()).reduce(common).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_word_with_its_blanks() {
        for kind in [None].into_iter().chain(Kind::all().iter().copied().map(Some)) {
            let outline = |language| {
                let entry = |phrase: Phrase| {
                    let mut blanks: Vec<_> = phrase.blanks().map(str::to_owned).collect();
                    blanks.sort();
                    (phrase.key, phrase.text.is_empty(), blanks)
                };
                Vec::from_iter(phrases::written_in(kind, language).into_iter().map(entry))
            };
            for language in Language::ALL {
                let (own, english) = (outline(language), outline(Language::ENGLISH));
                assert!(own.is_empty() || own == english, "{kind:?} in {}", language.code);
            }
        }
    }

    #[test]
    fn the_file_of_each_language_can_be_read_back() {
        for language in Language::ALL {
            let mut words = Words::default();
            words.change(&Words::file(language)).unwrap();
            let built_in = Words { language, ..Words::default() };
            assert_eq!(words.get("book.answers"), built_in.get("book.answers"));
            assert!(Kind::all().iter().all(|&kind| words.genre(kind) == built_in.genre(kind)));
        }
    }

    #[test]
    fn dates_are_written_as_each_language_writes_them() {
        let written = Language::ALL.map(|language| {
            Words { language, ..Words::default() }.long_date(jiff::civil::date(2027, 8, 1))
        });
        let expected = [
            "Sunday 1 August 2027",
            "Sonntag, 1. August 2027",
            "dimanche 1er août 2027",
            "domingo, 1 de agosto de 2027",
            "domenica 1º agosto 2027",
            "zondag 1 augustus 2027",
            "domingo, 1 de agosto de 2027",
        ];
        assert_eq!(written, expected);
    }
}
