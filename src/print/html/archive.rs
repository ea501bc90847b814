//! A site's list of its puzzles, and the links between its pages.

use std::collections::HashMap;
use std::fmt::Write;

use jiff::civil::Date;

use hapax_kit::sort;

use crate::print::Words;
use crate::print::caption::{credit, date_of};
use crate::print::svg::Escaped;
use crate::{Kind, Record};

/// A puzzle with its page.
pub(super) struct Entry<'a> {
    pub record: &'a Record,
    pub date: Option<Date>,
    pub file: String,
    /// Its genre and variant, as the reader calls them.
    pub name: String,
    /// The page that teaches its rules.
    pub guide: String,
}

impl Entry<'_> {
    pub fn kind(&self) -> Kind {
        self.record.puzzle().kind()
    }
}

/// The puzzles, the latest day first and those without a date last. A page keeps its name as days are added.
pub(super) fn entries<'a>(records: &'a [Record], words: &Words) -> Vec<Entry<'a>> {
    let mut used = HashMap::<String, usize>::new();
    let mut file =
        |stem: String| match *used.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1)
        {
            1 => format!("{stem}.html"),
            nth => format!("{stem}-{nth}.html"),
        };
    let mut guides = HashMap::new();
    let entry = |record: &'a Record| {
        let (kind, date, told) =
            (record.puzzle().kind(), date_of(record), words.instructions(record.puzzle()));
        let guide = guides
            .entry((kind.name(), told.rules))
            .or_insert_with(|| file(format!("how-to-{kind}")))
            .clone();
        let stem =
            date.map_or_else(|| format!("{kind}-{}", record.id()), |date| format!("{date}-{kind}"));
        Entry { record, date, file: file(stem), name: told.name, guide }
    };
    let mut entries = Vec::from_iter(records.iter().map(entry));
    sort::by_key(&mut entries, |entry| std::cmp::Reverse(entry.date));
    entries
}

/// A link, marked if it leads to the `current` page. `text` is markup.
pub(super) fn link(file: &str, text: impl std::fmt::Display, current: &str) -> String {
    let mark = if file == current { r#" aria-current="page""# } else { "" };
    format!(r#"<a href="{file}"{mark}>{text}</a>"#)
}

/// A row of links.
pub(super) fn chips(links: impl IntoIterator<Item = String>) -> String {
    let items = String::from_iter(links.into_iter().map(|link| format!("<li>{link}</li>")));
    format!(r#"<ul class="chips">{items}</ul>"#)
}

/// A link to each puzzle, with its size and tier.
pub(super) fn puzzles<'a>(
    entries: impl IntoIterator<Item = &'a Entry<'a>>,
    current: &str,
    words: &Words,
) -> String {
    chips(entries.into_iter().map(|Entry { record, file, name, .. }| {
        let (size, tier) =
            (record.puzzle().size(), words.tier(record.grade().and_then(|grade| grade.tier())));
        let name = credit(record, "title").unwrap_or_else(|| name.clone());
        let text = format!(
            "{} <small>{}×{} · {}</small>",
            Escaped(&name),
            size.width(),
            size.height(),
            Escaped(tier)
        );
        link(file, text, current)
    }))
}

/// The puzzles by month and day.
pub(super) fn by_date(entries: &[&Entry<'_>], words: &Words) -> String {
    let month = |entry: &Entry<'_>| entry.date.map(Date::first_of_month);
    let mut list = String::new();
    for entries in entries.chunk_by(|a, b| month(a) == month(b)) {
        let heading = month(entries[0])
            .map_or_else(|| words.get("site.undated").to_owned(), |first| words.month(first));
        _ = write!(list, "<h2>{}</h2>", Escaped(&heading));
        for day in entries.chunk_by(|a, b| a.date == b.date) {
            let date =
                day[0].date.map(|date| format!("<h3>{}</h3>", Escaped(&words.long_date(date))));
            let links = puzzles(day.iter().copied(), "", words);
            _ = writeln!(list, r#"<div class="row">{}{links}</div>"#, date.unwrap_or_default());
        }
    }
    list
}
