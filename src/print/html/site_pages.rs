//! The pages of a site: one for each puzzle, one for each genre's rules, and the archives.

use hapax_kit::engine::parallel;

use super::archive::{self, Entry, chips, link};
use super::player::Player;
use super::puzzle::{Audience, title};
use super::template;
use crate::print::House;
use crate::print::admit::rules_of;
use crate::print::svg::Escaped;
use crate::{Record, Result};

pub(super) const HEAD: &str = r#"<link rel="stylesheet" href="player.css">"#;
const SCRIPT: &str = r#"<script src="player.js"></script>"#;

pub(super) struct Pages<'a> {
    /// The site's title.
    pub name: &'a str,
    pub house: &'a House,
}

impl Pages<'_> {
    /// Writes all the pages for some proved puzzles.
    pub fn write_all(
        &self,
        records: &[Record],
        write: &(dyn Fn(&str, &str) -> Result<()> + Sync),
    ) -> Result<()> {
        let entries = archive::entries(records, &self.house.words);
        let genres = firsts(&entries, |entry| entry.kind().name());
        let guides = firsts(&entries, |entry| &entry.guide);
        parallel::try_each(entries.len(), &|at| {
            let entry = &entries[at];
            let page = self.puzzle_page(entry, &entries)?;
            let is_in = |list: &[&Entry<'_>]| list.iter().any(|other| other.file == entry.file);
            let today = is_in(&genres).then(|| format!("today-{}.html", entry.kind()));
            let index = is_in(&[&entries[0]]).then_some("index.html");
            [Some(&*entry.file), today.as_deref(), index]
                .into_iter()
                .flatten()
                .try_for_each(|name| write(name, &page))
        })?;
        parallel::try_each(guides.len(), &|at| {
            write(&guides[at].guide, &self.guide(guides[at], &guides)?)
        })?;
        for genre in genres.iter().copied().map(Some).chain([None]) {
            write(&archive_name(genre), &self.archive(genre, &genres, &entries))?;
        }
        Ok(())
    }

    /// A page under the site's banner, in which the link to `section` is marked.
    fn framed(&self, title: &str, section: &str, guide: &str, body: &str) -> String {
        let (name, words) = (self.name, &self.house.words);
        let links = [
            ("index.html", "site.today"),
            ("archive.html", "site.archive"),
            (guide, "player.learn"),
        ];
        let links = String::from_iter(
            links.map(|(file, key)| link(file, Escaped(words.get(key)), section)),
        );
        let banner = format!(
            r#"<header class="banner"><nav><span class="name" dir="auto">{}</span>{links}</nav></header>"#,
            Escaped(name)
        );
        template::frame(&format!("{title} · {name}"), HEAD, &format!("{banner}\n{body}"), words)
    }

    fn puzzle_page(&self, entry: &Entry<'_>, entries: &[Entry<'_>]) -> Result<String> {
        let (Entry { record, date, file, guide, .. }, words) = (entry, &self.house.words);
        let mut player = Player::new(self.house, Audience::Reader);
        player.add(record, &record.puzzle().explain(&rules_of(record))?, None)?;
        let day =
            Vec::from_iter(entries.iter().filter(|other| date.is_some() && other.date == *date));
        let day = (day.len() > 1)
            .then(|| row(words.get("site.day"), &archive::puzzles(day, file, words)));
        let (title, help) =
            (title(record, words), link(guide, Escaped(words.get("chapter.example")), ""));
        let body = day.unwrap_or_default() + &player.body(&title, &help, SCRIPT);
        let section = if *date == entries[0].date && date.is_some() { "index.html" } else { "" };
        let dated =
            date.map_or(title.clone(), |date| format!("{title}, {}", words.short_date(date)));
        Ok(self.framed(&dated, section, guide, &body))
    }

    /// The rules of an entry's puzzle, with a worked example if one can be made.
    fn guide(&self, entry: &Entry<'_>, guides: &[&Entry<'_>]) -> Result<String> {
        let (words, mut player) = (&self.house.words, Player::new(self.house, Audience::Reader));
        let links = chips(
            guides.iter().map(|other| link(&other.guide, Escaped(&other.name), &entry.guide)),
        );
        let (learn, told) = (words.get("player.learn"), words.instructions(entry.record.puzzle()));
        let body = match player.example_for(entry.record.puzzle())? {
            Some(_) => player.body(&entry.name, &format!("<p>{}</p>", Escaped(&told.tip)), SCRIPT),
            None => list(
                &entry.name,
                &String::from_iter(
                    told.rules.iter().map(|rule| format!("<p>{}</p>", Escaped(rule))),
                ),
            ),
        };
        let others = if guides.len() > 1 { row(learn, &links) } else { String::new() };
        Ok(self.framed(
            &format!("{learn}: {}", entry.name),
            &entry.guide,
            &entry.guide,
            &(others + &body),
        ))
    }

    /// The archive of one entry's genre, or of all.
    fn archive(
        &self,
        genre: Option<&Entry<'_>>,
        genres: &[&Entry<'_>],
        entries: &[Entry<'_>],
    ) -> String {
        let words = &self.house.words;
        let name = |genre: Option<&Entry<'_>>| {
            genre.map_or(words.get("site.all").to_owned(), |entry| words.genre(entry.kind()))
        };
        let choices = [None].into_iter().chain(genres.iter().copied().map(Some));
        let choices =
            chips(choices.map(|other| {
                link(&archive_name(other), Escaped(&name(other)), &archive_name(genre))
            }));
        let listed = Vec::from_iter(
            entries.iter().filter(|entry| genre.is_none_or(|genre| genre.kind() == entry.kind())),
        );
        let content = if genres.len() > 1 { choices } else { String::new() }
            + &archive::by_date(&listed, words);
        let heading = words.get("site.archive");
        self.framed(
            &format!("{heading}: {}", name(genre)),
            "archive.html",
            &listed[0].guide,
            &list(heading, &content),
        )
    }
}

/// The first entry with each key.
fn firsts<'a, K: Eq + std::hash::Hash>(
    entries: &'a [Entry<'a>],
    key: impl Fn(&'a Entry<'a>) -> K,
) -> Vec<&'a Entry<'a>> {
    let mut seen = std::collections::HashSet::new();
    entries.iter().filter(|entry| seen.insert(key(entry))).collect()
}

fn archive_name(genre: Option<&Entry<'_>>) -> String {
    genre.map_or("archive.html".to_owned(), |entry| format!("archive-{}.html", entry.kind()))
}

fn row(label: &str, links: &str) -> String {
    format!(r#"<nav class="day" aria-label="{}">{links}</nav>"#, Escaped(label))
}

fn list(heading: &str, content: &str) -> String {
    format!(r#"<main class="list"><h1>{}</h1>{content}</main>"#, Escaped(heading))
}
