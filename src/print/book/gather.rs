//! Filling a book's chapters, from an order or from files, with no puzzle twice.

use std::collections::HashSet;

use hapax_kit::engine::Stop;
use rayon::prelude::*;

use super::design::{self, Design, Layout};
use super::{Book, Chapter, Item, records};
use crate::formats::{Entry, OrderFile, OrderLine, Reader};
use crate::print::proved;
use crate::{Error, Id, Record, Result, Sequence};

/// More would not go between two covers.
const MOST_PUZZLES: usize = 10_000;

/// Collects the puzzles of one book.
#[derive(Debug)]
pub(crate) struct Gatherer {
    budget: u64,
    seen: HashSet<Id>,
    /// What the editor should be told.
    pub notes: Vec<String>,
}

impl Gatherer {
    /// `budget` bounds the proof of each puzzle that comes from a file.
    pub fn new(budget: u64) -> Self {
        Self { budget, seen: HashSet::new(), notes: Vec::new() }
    }

    /// The book that an order describes. `supply` is given the guests, and gives the puzzles of each line,
    /// with none for a line that names a file.
    pub fn order(
        &mut self,
        order: &OrderFile,
        design: Design,
        supply: impl FnOnce(&[Record]) -> Result<Vec<Vec<Record>>>,
    ) -> Result<Book> {
        let ordered: u64 = order.lines.iter().map(|line| line.count).sum();
        check_count(ordered as usize).map_err(|error| error.in_file(&order.name))?;
        let mut parts = Vec::new();
        for line in &order.lines {
            let mut read = || {
                Ok((
                    design::heading(&line.table)?,
                    Layout::of(&line.table)?,
                    self.guests(order, line)?,
                ))
            };
            parts.push(read().map_err(|error| order.place(line, error))?);
        }
        let guests: Vec<_> = parts.iter().flat_map(|(.., guests)| guests.clone()).collect();
        let mut chapters: Vec<Chapter> = Vec::new();
        for (at, ((heading, layout, guests), made)) in
            parts.into_iter().zip(supply(&guests)?).enumerate()
        {
            let item = |record| Item { record, layout, replaced: Vec::new() };
            let items = guests.into_iter().chain(made).map(item).collect();
            match chapters.last_mut() {
                Some(last)
                    if heading.is_none() && goes_on(&order.lines[at - 1], &order.lines[at]) =>
                {
                    last.items.extend(items)
                }
                _ => chapters.push(Chapter { heading, items }),
            }
        }
        Ok(sorted(Book { design, chapters }))
    }

    /// A book of the puzzles in some files, with a chapter for each genre. The records of a book give that
    /// book again.
    pub fn files(&mut self, entries: impl Iterator<Item = Entry>) -> Result<Book> {
        let records = self.admit(entries)?;
        if records::are_a_book(&records) {
            return records::read(records);
        }
        let mut chapters: Vec<Chapter> = Vec::new();
        for record in records {
            let kind = record.puzzle().kind();
            let item = Item { record, layout: Layout::default(), replaced: Vec::new() };
            match chapters
                .iter_mut()
                .find(|chapter| chapter.items[0].record.puzzle().kind() == kind)
            {
                Some(chapter) => chapter.items.push(item),
                None => chapters.push(Chapter { heading: None, items: vec![item] }),
            }
        }
        Ok(sorted(Book { design: Design::default(), chapters }))
    }

    /// The puzzles of a line's `file`: all of them, or the first `count`.
    fn guests(&mut self, order: &OrderFile, line: &OrderLine) -> Result<Vec<Record>> {
        let Some(path) = line.table.get("file") else { return Ok(Vec::new()) };
        let reader = Reader::open(&order.folder.join(path.text()?))?
            .assuming(line.table.read::<crate::Kind>("genre")?);
        let Some(count) = line.table.get("count") else { return self.admit(reader) };
        match self.admit(reader.take(line.count as usize))? {
            guests if guests.len() as u64 == line.count => Ok(guests),
            guests => Err(count.error(format!("the file gives only {} puzzles", guests.len()))),
        }
    }

    /// Proves each entry, and leaves out those that the book has already.
    fn admit(&mut self, entries: impl Iterator<Item = Entry>) -> Result<Vec<Record>> {
        let entries: Vec<_> = entries.take(MOST_PUZZLES + 1).collect();
        check_count(self.seen.len() + entries.len())?;
        let records: Vec<_> = entries.par_iter().map(|entry| proved(entry, self.budget)).collect();
        let mut admitted = Vec::new();
        for (entry, record) in entries.iter().zip(records) {
            let record = record?;
            if self.seen.insert(record.id()) {
                admitted.push(record);
            } else {
                let note = "left out: the book has this puzzle already, perhaps turned or mirrored";
                self.notes.push(entry.place(Error::input(note)).to_string());
            }
        }
        if admitted.is_empty() {
            Err(Error::input("there is no new puzzle to print"))
        } else {
            Ok(admitted)
        }
    }
}

/// Generates each line of an order, passing over the guests and the puzzles of earlier lines. `progress`
/// hears of each puzzle.
pub(crate) fn generate(
    order: &OrderFile,
    guests: &[Record],
    progress: impl Fn() + Sync,
) -> Result<Vec<Vec<Record>>> {
    let mut seen: HashSet<_> = guests.iter().map(Record::id).collect();
    let mut fill = |line: &OrderLine| {
        let Some(request) = &line.request else { return Ok(Vec::new()) };
        let (sequence, stop, mut records) =
            (Sequence::new(request, line.seed)?, Stop::default(), Vec::new());
        let enough = line.count + seen.len() as u64;
        let run = sequence.run(
            0,
            enough,
            &stop,
            |record| record,
            |record| {
                if (records.len() as u64) < line.count && seen.insert(record.id()) {
                    records.push(record);
                    progress();
                }
                if records.len() as u64 == line.count {
                    stop.set();
                }
                Ok(())
            },
        );
        run.map_err(|_| sequence.shortfall(records.len() as u64, line.count))?;
        Ok(records)
    };
    order.lines.iter().map(|line| fill(line).map_err(|error| order.place(line, error))).collect()
}

fn check_count(count: usize) -> Result<()> {
    match count <= MOST_PUZZLES {
        true => Ok(()),
        false => Err(Error::input(format!("a book holds at most {MOST_PUZZLES} puzzles"))),
    }
}

/// Whether a line carries on the chapter of the line before it: the same genre, at a higher tier.
fn goes_on(before: &OrderLine, line: &OrderLine) -> bool {
    before.request.as_ref().zip(line.request.as_ref()).is_some_and(|(before, line)| {
        before.kind == line.kind
            && before.order.tier.zip(line.order.tier).is_some_and(|(low, high)| low < high)
    })
}

/// Each chapter from easiest to hardest, with unrated puzzles last.
fn sorted(mut book: Book) -> Book {
    for chapter in &mut book.chapters {
        chapter.items.sort_by_key(|item| {
            let score = item.record.grade().and_then(|grade| grade.score());
            (score.is_none(), score)
        });
    }
    book
}
