//! A book on disk: the PDF, its records beside it, and any cover, answers and preview. They change
//! together, with the bank that gave the puzzles, or not at all.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::finished::{ANSWERS, Book, COVER, INTERIOR, fingerprint};
use super::manuscript::Manuscript;
use super::order::BookOrder;
use super::records;
use super::supply::{Supply, Watch};
use crate::formats::Reader;
use crate::save::{self, Existing, Staged};
use crate::{Error, Record, Result};

const PREVIEW_DPI: u32 = 100;

/// Where a book goes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Files {
    pub pdf: PathBuf,
    pub cover: Option<PathBuf>,
    /// The pages to draw side by side.
    pub preview: Vec<usize>,
    /// Whether to overwrite what `book` did not write, and to discard replacements.
    pub force: bool,
}

impl Files {
    pub fn records(&self) -> PathBuf {
        self.pdf.with_extension("jsonl")
    }

    fn answers(&self) -> PathBuf {
        self.pdf.with_extension("answers.pdf")
    }

    fn preview(&self) -> PathBuf {
        let numbers: String = self.preview.iter().map(|number| format!("-{number}")).collect();
        self.pdf.with_extension(format!("pages{numbers}.png"))
    }

    /// Claims the place of a PDF. Only one that this `creator` wrote is overwritten unasked.
    fn claim(&self, path: &Path, creator: &str) -> Result<Staged> {
        if path == Path::new("-") || path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Error::input("name a file for the PDF, such as output/book.pdf")
                .in_file(path.display()));
        }
        let staged = Staged::open_making_folder(path, Existing::Replace)?;
        self.check(path, head(path).contains(&format!("/Creator ({creator})")))?;
        Ok(staged)
    }

    fn check(&self, path: &Path, is_own: bool) -> Result<()> {
        match is_own || self.force || !path.metadata().is_ok_and(|found| found.len() > 0) {
            true => Ok(()),
            false => Err(Error::input(
                "the file exists, and `book` did not write it; --force overwrites it",
            )
            .in_file(path.display())),
        }
    }
}

/// The files of one book, claimed so that no other run can write them.
#[derive(Debug)]
pub(crate) struct Edition {
    files: Files,
    /// The book that was written here last.
    earlier: Option<Manuscript>,
    cover: Option<Staged>,
    records: Staged,
    pdf: Staged,
}

/// A book that is on the disk.
#[derive(Debug)]
pub(crate) struct Published {
    pub book: Book,
    pub notes: Vec<String>,
    /// For each replacement, the pages that it changed.
    pub changed: Vec<Vec<usize>>,
    /// The files besides the PDF and the records.
    pub others: Vec<PathBuf>,
}

impl Edition {
    /// Refuses a place where anything but an earlier book would be lost. The earlier book's records may be
    /// among the `sources`, and no other input is ever given up. Open it before reading those.
    pub fn open(files: Files, sources: &[PathBuf]) -> Result<Self> {
        let path = files.records();
        if files.pdf == path {
            return Err(Error::input("name a file for the PDF, such as output/book.pdf")
                .in_file(path.display()));
        }
        let pdf = files.claim(&files.pdf, INTERIOR)?;
        let mut records = Staged::open(&path, Existing::Update)?;
        let earlier = read_book(&path);
        let is_source = |source: &PathBuf| {
            source
                .canonicalize()
                .is_ok_and(|source| path.canonicalize().is_ok_and(|path| path == source))
        };
        if earlier.is_none() || !sources.iter().any(is_source) {
            records.allow(Existing::Replace)?;
        }
        files.check(&path, earlier.is_some())?;
        let cover = files.cover.as_ref().map(|path| files.claim(path, COVER)).transpose()?;
        Ok(Self { files, earlier, cover, records, pdf })
    }

    /// Makes the book, gives the places with these numbers new puzzles, and writes it.
    pub fn publish(
        self,
        order: BookOrder,
        replace: &[usize],
        supply: &mut dyn Supply,
        watch: Watch,
    ) -> Result<Published> {
        let mut draft = order.draft(supply, watch)?;
        replace.iter().try_for_each(|&number| draft.manuscript.item_mut(number).map(drop))?;
        if let Some(earlier) = &self.earlier {
            draft.manuscript.keep_places_of(earlier, draft.budget)?;
            if !replace.is_empty() {
                draft.manuscript.repeat_replacements(earlier, draft.budget)?;
                self.require_same(earlier, &draft.manuscript)?;
            }
            self.keep_replacements(earlier, &draft.manuscript)?;
            draft.notes.extend(self.mismatch(earlier));
        }
        let mut book = draft.set(watch)?;
        let changed = replace
            .iter()
            .map(|&number| book.replace_from(number, supply))
            .collect::<Result<_>>()?;
        watch("writing", 0, None);
        let (files, mut notes) = (&self.files, book.notes());
        let mut staged =
            vec![self.records.with(book.to_records().as_bytes())?, self.pdf.with(&book.to_pdf()?)?];
        if let Some(cover) = self.cover {
            let (pdf, own) = book.cover_with_notes()?;
            staged.push(cover.with(&pdf)?);
            notes.extend(own);
        }
        if let Some(pdf) = book.answers()? {
            staged.push(files.claim(&files.answers(), ANSWERS)?.with(&pdf)?);
        }
        if !files.preview.is_empty() {
            staged.push(
                Staged::open(&files.preview(), Existing::Replace)?
                    .with(&book.preview(&files.preview, PREVIEW_DPI)?)?,
            );
        }
        let others = staged[2..].iter().map(|file| file.path().to_owned()).collect();
        save::commit(staged, || supply.commit())?;
        Ok(Published { book, notes, changed, others })
    }

    /// A word for the editor, if the PDF that is here was not made from the records that are.
    fn mismatch(&self, earlier: &Manuscript) -> Option<String> {
        let head = head(&self.files.pdf);
        let stated = head.split_once("/Edition (")?.1;
        (!stated.starts_with(&fingerprint(earlier))).then(|| {
            format!(
                "{} had other puzzles than its records; they agree again, but proofread all of it",
                self.files.pdf.display()
            )
        })
    }

    /// Refuses a book that would undo a replacement in the earlier one.
    fn keep_replacements(&self, earlier: &Manuscript, book: &Manuscript) -> Result<()> {
        let ids = book.ids();
        let mut lost = earlier
            .items()
            .zip(1..)
            .filter(|(item, _)| !item.replaced.is_empty() && !ids.contains(&item.record.id()));
        let Some((_, number)) = lost.next().filter(|_| !self.files.force) else { return Ok(()) };
        let records = self.files.records();
        let cause = format!(
            "puzzle {number} was replaced, and this would discard it; `hapax book {}` keeps it, and --force discards it",
            records.display()
        );
        Err(Error::input(cause).in_file(self.files.pdf.display()))
    }

    /// Refuses a book that is not the earlier one as it was proofread, for a replacement that promises to
    /// leave the other pages alone.
    fn require_same(&self, earlier: &Manuscript, book: &Manuscript) -> Result<()> {
        let outline = |book: &Manuscript| {
            let chapters: Vec<_> = book
                .chapters
                .iter()
                .map(|c| (c.heading.clone(), c.intro.clone(), c.before.clone()))
                .collect();
            let items: Vec<_> = book
                .items()
                .map(|item| (item.record.id(), item.layout, item.is_withheld))
                .collect();
            let mut design = book.design.written.clone();
            design.keys.retain(|key, _| key != "paper" && !key.starts_with("cover."));
            (design, chapters, items)
        };
        if self.files.force || outline(earlier) == outline(book) {
            return Ok(());
        }
        let cause = "the book here has other puzzles or another design, so more than two pages would change; \
            give --replace without the order and its flags, or add --force";
        Err(Error::input(cause).in_file(self.files.pdf.display()))
    }
}

/// The start of a PDF, where it says what made it.
fn head(path: &Path) -> String {
    let mut head = Vec::new();
    _ = std::fs::File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut head));
    String::from_utf8_lossy(&head).into_owned()
}

/// The file is read here, and not as an input, which could not be overwritten.
fn read_book(path: &Path) -> Option<Manuscript> {
    let entries = Reader::of_bytes("", std::fs::File::open(path).ok()?);
    let is_placed = |record: &Record| record.field("book").is_some();
    let records: Vec<_> =
        entries.map(|entry| entry.record().ok().filter(is_placed)).collect::<Option<_>>()?;
    records::are_a_book(&records).then(|| records::read_unproved(records).ok())?
}
