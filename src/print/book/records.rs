//! A book as records: each says in its `book` field where it stands, and the first carries the design.

use hapax_kit::engine::Limits;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::design::{Design, Layout, Written};
use super::{Book, Chapter, Item, Pages};
use crate::print::admit::prove;
use crate::{Error, Record, Result};

const FIELD: &str = "book";

/// The value of the `book` field.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Place {
    number: usize,
    page: usize,
    answer_page: usize,
    chapter: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<String>,
    layout: Layout,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    design: Option<Written>,
}

/// One line a puzzle, in the order of their numbers.
pub(super) fn write(book: &Book, pages: &Pages) -> Result<String> {
    let chapters = book.chapters.iter().zip(1..);
    let items = chapters
        .flat_map(|(chapter, at)| chapter.items.iter().map(move |item| (chapter, at, item)));
    let mut text = String::new();
    for (at, (Chapter { heading, .. }, chapter, item)) in items.enumerate() {
        let replaced =
            item.replaced.iter().map(|record| RawValue::from_string(afresh(record).to_json()));
        let place = Place {
            number: at + 1,
            page: pages.puzzles[at],
            answer_page: pages.answers[at],
            chapter,
            heading: heading.clone(),
            layout: item.layout,
            replaced: replaced.collect::<Result<_, _>>().map_err(damaged)?,
            design: (at == 0).then(|| book.design.written.clone()),
        };
        let mut record = afresh(&item.record);
        record.set_field(FIELD, place);
        text += &(record.to_json() + "\n");
    }
    Ok(text)
}

/// A record without its place in any book.
fn afresh(record: &Record) -> Record {
    let mut record = record.clone();
    record.remove_field(FIELD);
    record
}

/// Whether these are the records of one book, and not a selection from several.
pub(super) fn are_a_book(records: &[Record]) -> bool {
    let has =
        |record: &Record, key| record.field(FIELD).is_some_and(|place| place.get(key).is_some());
    let designs = records.iter().filter(|record| has(record, "design")).count();
    designs == 1 && records.iter().all(|record| has(record, "chapter"))
}

/// The book that some records stand for, in the order of their lines.
pub(super) fn read(records: Vec<Record>) -> Result<Book> {
    let (mut book, mut current) = (Book { design: Design::default(), chapters: Vec::new() }, None);
    for record in records {
        let place: Place =
            serde_json::from_str(record.raw_field(FIELD).unwrap_or("null")).map_err(damaged)?;
        if let Some(written) = place.design {
            book.design = Design::revive(written).map_err(|error| error.within(FIELD))?;
        }
        let revive = |json: Box<RawValue>| prove(json.get().parse()?, Limits::BUDGET);
        let replaced = place.replaced.into_iter().map(revive).collect::<Result<_>>()?;
        let item = Item { record, layout: place.layout, replaced };
        match book.chapters.last_mut().filter(|_| current == Some(place.chapter)) {
            Some(chapter) => chapter.items.push(item),
            None => book.chapters.push(Chapter { heading: place.heading, items: vec![item] }),
        }
        current = Some(place.chapter);
    }
    Ok(book)
}

fn damaged(error: serde_json::Error) -> Error {
    Error::input(format!("a record's `{FIELD}` field is damaged: {error}"))
}
