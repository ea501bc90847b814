//! A finished book, and the files that it gives.

use std::collections::HashSet;

use xxhash_rust::xxh3::xxh3_64;

use super::choice::Choice;
use super::manuscript::Manuscript;
use super::pages::Pages;
use super::part::numbered;
use super::supply::{Generator, Supply, Watch};
use super::{cover, preview, records};
use crate::print::pdf::{self, About};
use crate::print::phrases::one_line;
use crate::print::{House, Picture, Words};
use crate::{Id, Record, Result};

/// By these a book's files are known from any others, and from each other.
pub(super) const INTERIOR: &str = "hapax book";
pub(super) const ANSWERS: &str = "hapax answers";
pub(super) const COVER: &str = "hapax cover";

/// A book that has its puzzles, but no pages yet.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub manuscript: Manuscript,
    pub house: House,
    pub notes: Vec<String>,
    pub avoided: HashSet<Id>,
    pub budget: u64,
}

impl Draft {
    pub fn set(self, watch: Watch) -> Result<Book> {
        watch("setting the pages", 0, None);
        Ok(Book { pages: self.manuscript.typeset(&self.house)?, draft: self })
    }
}

/// A book that has been set in pages. A [`BookOrder`](crate::BookOrder) makes one.
///
/// ```
/// use hapax::{BookOrder, Request, Sequence};
///
/// let request = Request::new("skyscrapers".parse()?).with("size", "5")?.with("tier", "easy")?;
/// let puzzles = Sequence::new(&request, 7)?.take(6)?;
/// let mut book = BookOrder::of(puzzles).with("title", "Towers")?.with("page", "A5")?.make()?;
///
/// let changed = book.replace(3)?;
/// assert_eq!(changed.len(), 2, "the puzzle's page, and its answer's");
///
/// let (inside, cover) = (book.to_pdf()?, book.cover()?);
/// let again = book.to_records().parse::<BookOrder>()?.make()?;
/// assert!(again.to_pdf()? == inside && again.cover()? == cover);
/// # Ok::<(), hapax::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    pub(super) draft: Draft,
    pub(super) pages: Pages,
}

impl Book {
    /// Its puzzles, in the order of their numbers.
    pub fn puzzles(&self) -> impl Iterator<Item = &Record> {
        self.draft.manuscript.records()
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.pages.pictures.len()
    }

    /// The size of its pages, as it was written.
    pub(crate) fn page_size(&self) -> String {
        self.draft.manuscript.design.trim.to_string()
    }

    /// What its editor should be told, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let mut choice = Choice::default();
        let repeats: Vec<_> = self
            .puzzles()
            .zip(1..)
            .filter(|(record, _)| !choice.take(record))
            .map(|(_, number)| number)
            .collect();
        let repeats = (!repeats.is_empty()).then(|| {
            let numbers = numbered(&repeats, &Words::default()).to_lowercase();
            format!("{numbers}: the answer is that of an earlier puzzle, perhaps turned; a larger grid has more answers")
        });
        self.draft.notes.iter().chain(&self.pages.notes).cloned().chain(repeats).collect()
    }

    /// Puts a new puzzle of the same kind at this number, counted from 1. Nothing moves. Gives the pages
    /// that change: as a rule, just the puzzle's and its answer's.
    pub fn replace(&mut self, number: usize) -> Result<Vec<usize>> {
        self.replace_from(number, &mut Generator::default())
    }

    pub(super) fn replace_from(
        &mut self,
        number: usize,
        supply: &mut dyn Supply,
    ) -> Result<Vec<usize>> {
        let Draft { manuscript, house, avoided, .. } = &mut self.draft;
        manuscript.replace(number, &mut self.pages, house, avoided, supply)
    }

    /// The inside of the book, as a PDF for the printer.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        self.pdf(&self.pages.pictures, INTERIOR, 0.0)
    }

    /// The PDF of the answers, if `answers` is `apart`.
    pub fn answers(&self) -> Result<Option<Vec<u8>>> {
        (!self.pages.apart.is_empty())
            .then(|| self.pdf(&self.pages.apart, ANSWERS, 0.0))
            .transpose()
    }

    /// The PDF of the wrap-around cover, for this book's length, trim and paper.
    pub fn cover(&self) -> Result<Vec<u8>> {
        self.cover_with_notes().map(|(pdf, _)| pdf)
    }

    pub(super) fn cover_with_notes(&self) -> Result<(Vec<u8>, Vec<String>)> {
        let (picture, notes) =
            cover::draw(&self.draft.manuscript, self.page_count(), &self.draft.house)?;
        Ok((self.pdf(&[picture], COVER, cover::BLEED)?, notes))
    }

    /// The pages with these numbers side by side, as a PNG of `dpi` pixels to the inch.
    pub fn preview(&self, numbers: &[usize], dpi: u32) -> Result<Vec<u8>> {
        preview::spread(&self.pages.pictures, numbers)?.to_png(dpi)
    }

    /// The whole cover, as a PNG.
    pub fn cover_preview(&self, dpi: u32) -> Result<Vec<u8>> {
        cover::draw(&self.draft.manuscript, self.page_count(), &self.draft.house)?.0.to_png(dpi)
    }

    /// The page of the puzzle with this number. Both count from 1.
    pub fn page_of(&self, number: usize) -> Option<usize> {
        self.pages.puzzles.get(number.checked_sub(1)?).copied()
    }

    /// One JSON record a line. They hold the whole book, so that it can be made again from them.
    pub fn to_records(&self) -> String {
        records::write(&self.draft.manuscript, &self.pages)
    }

    fn pdf(&self, pages: &[Picture], creator: &str, bleed: f32) -> Result<Vec<u8>> {
        let design = &self.draft.manuscript.design;
        let (title, author) =
            (&one_line(design.title()), &one_line(design.credit("author").unwrap_or_default()));
        let edition = &fingerprint(&self.draft.manuscript);
        pdf::write(
            pages,
            &About { title, author, creator, edition, bleed, pdf_x: design.printer.wants_pdf_x() },
        )
    }
}

/// What a PDF says of its puzzles, so that it can be told from one that does not match the records.
pub(super) fn fingerprint(book: &Manuscript) -> String {
    let ids: Vec<_> = book.records().flat_map(|record| record.id().0.to_le_bytes()).collect();
    format!("{:016x}", xxh3_64(&ids))
}
