//! A book as records: each says in its `book` field where it stands, and the first carries the design.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::design::{Design, Written};
use super::layout::Layout;
use super::manuscript::{Chapter, Item, Manuscript};
use super::own_page::OwnPage;
use super::pages::Pages;
use crate::formats::Reader;
use crate::print::admit::prove;
use crate::{Error, Id, Record, Result, Tier};

const FIELD: &str = "book";

/// The value of the `book` field.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", default)]
struct Place {
    number: usize,
    page: usize,
    /// `None` where the answer is not printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer_page: Option<usize>,
    chapter: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<String>,
    layout: Layout,
    /// The tier that is printed, which may not be today's. The first books did not write it.
    tier: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    withheld: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Box<RawValue>>,
    /// These two stand with a chapter's first puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    intro: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    before: Vec<OwnPage>,
    /// And these with the book's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    design: Option<Written>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    last_issue: Vec<(usize, Box<RawValue>)>,
}

impl Place {
    fn of(record: &Record) -> Result<Self> {
        let damaged =
            |error| Error::input(format!("a record's `{FIELD}` field is damaged: {error}"));
        serde_json::from_str(record.raw_field(FIELD).unwrap_or("null")).map_err(damaged)
    }
}

/// One line a puzzle, in the order of their numbers.
pub(super) fn write(book: &Manuscript, pages: &Pages) -> String {
    let raw = |record: &Record| {
        RawValue::from_string(afresh(record.clone()).to_json()).expect("a record is JSON")
    };
    let (mut text, mut at) = (String::new(), 0);
    for (chapter, number) in book.chapters.iter().zip(1..) {
        for (nth, item) in chapter.items.iter().enumerate() {
            let mut place = Place {
                number: at + 1,
                page: pages.puzzles[at],
                answer_page: pages.answers[at],
                chapter: number,
                heading: chapter.heading.clone(),
                layout: item.layout,
                tier: Some(item.tier.map_or("unrated", Tier::name).to_owned()),
                withheld: item.is_withheld,
                replaced: item.replaced.iter().map(raw).collect(),
                ..Place::default()
            };
            if nth == 0 {
                (place.intro, place.before) = (chapter.intro.clone(), chapter.before.clone());
            }
            if at == 0 {
                place.design = Some(book.design.written.clone());
                place.last_issue =
                    book.last_issue.iter().map(|(number, record)| (*number, raw(record))).collect();
            }
            let mut record = afresh(item.record.clone());
            record.set_field(FIELD, place);
            text += &(record.to_json() + "\n");
            at += 1;
        }
    }
    text
}

/// A record without its place in any book.
pub(crate) fn afresh(mut record: Record) -> Record {
    record.remove_field(FIELD);
    record
}

/// Whether the book that a record comes from keeps its answer back.
pub(crate) fn is_withheld(record: &Record) -> bool {
    record.field(FIELD).is_some_and(|place| place["withheld"] == true)
}

/// Whether these are the records of one book, and not a selection from several.
pub(super) fn are_a_book(records: &[Record]) -> bool {
    let has =
        |record: &Record, key| record.field(FIELD).is_some_and(|place| place.get(key).is_some());
    let designs = records.iter().filter(|record| has(record, "design")).count();
    designs == 1 && records.iter().all(|record| has(record, "chapter"))
}

/// The book that some proved records stand for, in the order of their lines.
pub(super) fn read(records: Vec<Record>, budget: u64) -> Result<Manuscript> {
    read_with(records, &|record| prove(record, budget))
}

/// The same with nothing proved, for a book that is only to be compared with another.
pub(super) fn read_unproved(records: Vec<Record>) -> Result<Manuscript> {
    read_with(records, &Ok)
}

fn read_with(records: Vec<Record>, admit: &dyn Fn(Record) -> Result<Record>) -> Result<Manuscript> {
    let (mut book, mut current) = (Manuscript::default(), None);
    let revive = |json: &RawValue| admit(json.get().parse()?);
    for record in records {
        let place = Place::of(&record)?;
        if let Some(written) = place.design {
            book.design = Design::revive(written).map_err(|error| error.within(FIELD))?;
        }
        for (number, json) in &place.last_issue {
            book.last_issue.push((*number, revive(json)?));
        }
        let mark = place.tier.as_deref().or(record.stated_tier()).map(|name| name.parse().ok());
        let mut item =
            Item { layout: place.layout, is_withheld: place.withheld, ..Item::new(record) };
        item.tier = mark.unwrap_or(item.tier);
        item.replaced = place.replaced.iter().map(|json| revive(json)).collect::<Result<_>>()?;
        match book.chapters.last_mut().filter(|_| current == Some(place.chapter)) {
            Some(chapter) => chapter.items.push(item),
            None => book.chapters.push(Chapter {
                heading: place.heading,
                intro: place.intro,
                before: place.before,
                items: vec![item],
            }),
        }
        current = Some(place.chapter);
    }
    Ok(book)
}

/// A record's id, and those of any puzzles that were rejected from its place.
pub(super) fn ids(record: &Record) -> Vec<Id> {
    let rejected = Place::of(record).unwrap_or_default().replaced;
    let rejected = rejected.iter().filter_map(|json| Some(json.get().parse::<Record>().ok()?.id()));
    rejected.chain([record.id()]).collect()
}

/// The puzzles of an issue whose answers it kept back, or else all of them, each with its number there.
/// One that has no title gets the issue's `volume`, since this issue has a puzzle of that number too.
/// All its puzzles are added to `avoided`.
pub(super) fn unanswered(
    issue: Reader,
    budget: u64,
    avoided: &mut HashSet<Id>,
) -> Result<Vec<(usize, Record)>> {
    let (mut kept_back, mut answered, mut volume) = (Vec::new(), Vec::new(), None);
    for (entry, at) in issue.zip(1..) {
        let record = entry.record()?;
        avoided.extend(ids(&record));
        let place = Place::of(&record).unwrap_or(Place { number: at, ..Place::default() });
        volume = volume.or(place.design.and_then(|written| Design::revive(written).ok()?.volume()));
        if place.answer_page.is_some() { &mut answered } else { &mut kept_back }
            .push((place.number, entry));
    }
    let wanted = if kept_back.is_empty() { answered } else { kept_back };
    let mut records = Vec::new();
    for (number, entry) in wanted {
        let mut record = crate::print::proved(&entry, budget)?;
        if let Some(volume) = volume.as_ref().filter(|_| record.text("title").is_none()) {
            record.set_field("title", volume);
        }
        records.push((number, record));
    }
    Ok(records)
}
