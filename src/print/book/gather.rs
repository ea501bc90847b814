//! Filling a book's chapters, from an order or from files, with no puzzle twice.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hapax_kit::codec::toml::Entry as Key;
use hapax_kit::engine::parallel;

use super::choice::Choice;
use super::fit::{self, Fit};
use super::layout::Layout;
use super::manuscript::{Chapter, Item, Manuscript};
use super::own_page::{OwnPage, text_of};
use super::records;
use super::supply::{Supply, Watch};
use crate::formats::{Entry, OrderFile, OrderLine};
use crate::print::House;
use crate::print::admit::{prove, proved};
use crate::print::assets::Assets;
use crate::print::caption::date_of;
use crate::{Error, Id, Kind, Record, Result};

/// More would not go between two covers.
pub(crate) const MOST_PUZZLES: usize = 10_000;
/// How many puzzles of a line stand in for a bank's, while the length of the book is worked out.
const STAND_INS: u64 = 4;

/// Collects the puzzles of one book.
pub(super) struct Gatherer<'a> {
    /// It bounds the proof of each puzzle that comes from a file.
    pub budget: u64,
    pub assets: &'a Assets,
    pub avoided: &'a HashSet<Id>,
    pub watch: Watch<'a>,
    pub choice: Choice,
    /// What the editor should be told.
    pub notes: Vec<String>,
}

/// What one line of an order adds to the book, but for its new puzzles.
struct Share {
    /// The chapter that it opens, unless it joins an earlier one.
    opening: Chapter,
    chapter: usize,
    layout: Layout,
    is_withheld: bool,
    guests: Vec<Record>,
}

impl Gatherer<'_> {
    /// Fills the chapters of a book that has its design.
    pub fn order(
        &mut self,
        order: &OrderFile,
        book: Manuscript,
        house: &House,
        supply: &mut dyn Supply,
    ) -> Result<Manuscript> {
        let mut shares = Vec::new();
        for (at, line) in order.lines.iter().enumerate() {
            let share = self.share(order, at, &shares);
            shares.push(share.map_err(|error| order.place(line, error))?);
        }
        let guests: Vec<_> = shares.iter().flat_map(|share| share.guests.clone()).collect();
        let weights: Vec<_> = order
            .lines
            .iter()
            .map(|line| line.request.as_ref().map_or(0, |_| line.count))
            .collect();
        // A competition keeps its count, whatever the length.
        let item = |(&count, share): (&u64, &Share)| fit::Item {
            count,
            is_elastic: count > 0 && !share.is_withheld,
            chapter: share.chapter,
        };
        let items: Vec<_> = weights.iter().zip(&shares).map(item).collect();
        let (watch, can_add) = (self.watch, supply.can_add());
        let check = |counts: &[u64]| {
            check_count(guests.len() + counts.iter().sum::<u64>() as usize)
                .map_err(|error| error.in_file(&order.name))
        };
        let Some(pages) = book.design.pages.filter(|_| items.iter().any(|item| item.is_elastic))
        else {
            check(&weights)?;
            let made = supply.fill(order, &guests, &mut self.choice, watch)?;
            return Ok(assemble(&book, &shares, &made, &weights));
        };
        let fit = Fit { pages, items, most: MOST_PUZZLES.saturating_sub(guests.len()) as u64 };
        check(&fit.counts(0))?;
        let length = |counts: &[u64], made: &[Vec<Record>]| {
            watch("finding the length", 0, None);
            assemble(&book, &shares, made, counts).length(house)
        };
        let mut fill = |counts: &[u64], choice: &mut Choice| {
            let mut order = order.clone();
            order.lines.iter_mut().zip(counts).for_each(|(line, &count)| line.count = count);
            supply.fill(&order, &guests, choice, watch)
        };
        if can_add {
            let mut made = Vec::new();
            let counts = fit.best(None, |counts| {
                made = fill(counts, &mut self.choice)?;
                length(counts, &made)
            })?;
            return Ok(assemble(&book, &shares, &made, &counts));
        }
        // A bank is asked once, so it is asked for more than stand-ins suggest, and gets the rest back.
        let stand_ins = |line: &OrderLine| {
            let samples = |request| book.memo.samples.of(request, STAND_INS, self.avoided);
            Vec::from_iter(line.request.iter().flat_map(samples))
        };
        let stand_ins = parallel::map(&order.lines, stand_ins);
        let guess = fit.in_proportion(None, |counts| length(counts, &stand_ins))?;
        let ample = fit.with_spares(&guess);
        let (asked, made) = match fill(&ample, &mut self.choice.clone()) {
            Ok(made) => (ample, made),
            // A small grid may have no puzzles to spare.
            Err(_) => (guess.clone(), fill(&guess, &mut self.choice)?),
        };
        let given: Vec<_> = made.iter().map(|records| records.len() as u64).collect();
        // An issue that was made before has given its spares back already.
        let counts = match given == asked {
            true => fit.best(Some(&given), |counts| length(counts, &made))?,
            false => given,
        };
        let spares = made.iter().zip(&counts).flat_map(|(made, &count)| &made[count as usize..]);
        supply.give_back(&Vec::from_iter(spares.map(Record::id)))?;
        Ok(assemble(&book, &shares, &made, &counts))
    }

    /// Reads the line at this place of an order, which follows the `earlier` ones.
    fn share(&mut self, order: &OrderFile, at: usize, earlier: &[Share]) -> Result<Share> {
        let (line, table) = (&order.lines[at], &order.lines[at].table);
        let (name, heading) = (text_of(table, "chapter")?, text_of(table, "heading")?);
        if name.is_some() && heading.is_some() {
            return Err(Error::input("`chapter` is the heading too; give only one of them"));
        }
        let before = table
            .get("before")
            .map(|pages| OwnPage::all(pages, &order.folder, self.assets))
            .transpose()?;
        let opening = Chapter {
            heading: name.clone().or(heading),
            intro: text_of(table, "intro")?,
            before: before.unwrap_or_default(),
            items: Vec::new(),
        };
        let is_bare =
            opening.heading.is_none() && opening.intro.is_none() && opening.before.is_empty();
        let is_joined = |&other: &usize| match &name {
            Some(_) => {
                text_of(&order.lines[other].table, "chapter").is_ok_and(|other| other == name)
            }
            None => is_bare && other + 1 == at && goes_on(&order.lines[other], line),
        };
        let next = earlier.iter().map(|share| share.chapter + 1).max().unwrap_or(0);
        Ok(Share {
            chapter: (0..at).find(is_joined).map_or(next, |other| earlier[other].chapter),
            opening,
            layout: Layout::of(table)?,
            is_withheld: table.get("withhold").map_or(Ok(false), Key::flag)?,
            guests: self.guests(order, line)?,
        })
    }

    /// The puzzles of a line's `file`: all of them, or the first `count`.
    fn guests(&mut self, order: &OrderFile, line: &OrderLine) -> Result<Vec<Record>> {
        let Some(path) = line.table.get("file") else { return Ok(Vec::new()) };
        let reader = self
            .assets
            .puzzles(&self.assets.path(&order.folder, &path.text()?))?
            .assuming(line.table.read::<Kind>("genre")?);
        let avoided = self.avoided;
        let is_new = |entry: &Entry| {
            avoided.is_empty() || !entry.record().is_ok_and(|record| avoided.contains(&record.id()))
        };
        let count = line.table.get("count");
        let guests = self.entries(
            reader.filter(is_new).take(count.map_or(usize::MAX, |_| line.count as usize)),
        )?;
        match count {
            Some(count) if guests.len() as u64 != line.count => {
                Err(count.error(format!("the file gives only {} puzzles", guests.len())))
            }
            _ => Ok(guests),
        }
    }

    /// Proves each entry, and leaves out those that the book has already.
    pub fn entries(&mut self, entries: impl Iterator<Item = Entry>) -> Result<Vec<Record>> {
        let entries: Vec<_> = entries.take(MOST_PUZZLES + 1).collect();
        let budget = self.budget;
        self.admit(entries.len(), &|at| proved(&entries[at], budget), &|at, error| {
            entries[at].place(error)
        })
    }

    /// The same for records that are at hand.
    pub fn records(&mut self, records: &[Record]) -> Result<Vec<Record>> {
        let (budget, place) = (self.budget, |at: usize, error: Error| {
            error.within(format_args!("puzzle {}", at + 1))
        });
        self.admit(
            records.len(),
            &|at| prove(records[at].clone(), budget).map_err(|error| place(at, error)),
            &place,
        )
    }

    fn admit(
        &mut self,
        count: usize,
        prove: &(dyn Fn(usize) -> Result<Record> + Sync),
        place: &dyn Fn(usize, Error) -> Error,
    ) -> Result<Vec<Record>> {
        check_count(count)?;
        let (done, watch) = (AtomicU64::new(0), self.watch);
        let records = parallel::map(0..count, |at| {
            let record = prove(at);
            watch("proofs", done.fetch_add(1, Relaxed) + 1, Some(count as u64));
            record
        });
        let mut admitted = Vec::new();
        for (at, record) in records.into_iter().enumerate() {
            let record = record?;
            if self.choice.ids.contains(&record.id()) && !self.avoided.contains(&record.id()) {
                let note = "left out: the book has this puzzle already, perhaps turned or mirrored";
                self.notes.push(place(at, Error::input(note)).to_string());
            } else {
                self.choice.take(&record);
                admitted.push(record);
            }
        }
        if admitted.is_empty() {
            Err(Error::input("there is no new puzzle to print"))
        } else {
            Ok(admitted)
        }
    }
}

/// The chapters of an order's lines, with so many of the puzzles that were `made` for each. Stand-ins,
/// which are too few, go round again.
fn assemble(
    book: &Manuscript,
    shares: &[Share],
    made: &[Vec<Record>],
    counts: &[u64],
) -> Manuscript {
    let mut book = book.clone();
    for ((share, made), &count) in shares.iter().zip(made).zip(counts) {
        if share.chapter == book.chapters.len() {
            book.chapters.push(share.opening.clone());
        } else {
            let chapter = &mut book.chapters[share.chapter];
            chapter.intro = chapter.intro.take().or(share.opening.intro.clone());
            chapter.before.extend(share.opening.before.clone());
        }
        let item = |record: &Record| Item {
            layout: share.layout,
            is_withheld: share.is_withheld,
            ..Item::new(record.clone())
        };
        book.chapters[share.chapter]
            .items
            .extend(share.guests.iter().chain(made.iter().cycle().take(count as usize)).map(item));
    }
    book.chapters.retain(|chapter| !chapter.items.is_empty());
    book.sort();
    book
}

impl Manuscript {
    /// Gives loose puzzles a chapter for each genre, or one for all where their order is to be kept.
    pub fn arrange(&mut self, records: Vec<Record>) {
        let keeps_order =
            self.design.keeps_order || records.iter().any(|record| date_of(record).is_some());
        for record in records {
            // A sheet is a part of the book that it was taken from, and keeps that book's secrets.
            let is_withheld = self.design.is_sheet && records::is_withheld(&record);
            let item = Item { is_withheld, ..Item::new(records::afresh(record)) };
            match self
                .chapters
                .iter_mut()
                .find(|chapter| keeps_order || chapter.items[0].kind() == item.kind())
            {
                Some(chapter) => chapter.items.push(item),
                None => self.chapters.push(Chapter { items: vec![item], ..Chapter::default() }),
            }
        }
        self.sort();
    }
}

pub(super) fn check_count(count: usize) -> Result<()> {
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
