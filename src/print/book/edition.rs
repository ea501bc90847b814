//! A book on disk: the PDF, and its records beside it.

use std::path::{Path, PathBuf};

use super::{Book, Pages, records};
use crate::formats::Reader;
use crate::print::pdf::{self, About};
use crate::print::save::Staged;
use crate::{Error, Record, Result};

/// By this a book's PDF is known from any other.
const CREATOR: &str = "hapax book";

/// Where a book goes, and what is there now.
#[derive(Debug)]
pub(crate) struct Edition {
    pub pdf: PathBuf,
    pub records: PathBuf,
    /// The book that was written here last. Its puzzles are not proved again.
    pub earlier: Option<Book>,
    force: bool,
}

impl Edition {
    /// Refuses a place where anything but an earlier book would be lost, unless `force` is set. An input
    /// is never given up.
    pub fn open(pdf: &Path, force: bool, inputs: &[PathBuf]) -> Result<Self> {
        let refusal = |path: &Path, cause: &str| Err(Error::input(cause).in_file(path.display()));
        let records = pdf.with_extension("jsonl");
        if pdf == Path::new("-")
            || pdf == records
            || pdf.metadata().is_ok_and(|found| !found.is_file())
        {
            return refusal(pdf, "name a file for the PDF, such as output/book.pdf");
        }
        let earlier = read_book(&records);
        for (path, is_own) in [(pdf, is_book(pdf)), (&records, earlier.is_some())] {
            let Some(found) = path.canonicalize().ok().filter(|_| !is_own) else { continue };
            if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == found)) {
                return refusal(
                    path,
                    "the book would overwrite this input; choose another --output",
                );
            }
            if !force && found.metadata().is_ok_and(|found| found.len() > 0) {
                return refusal(
                    path,
                    "the file exists, and `book` did not write it; --force overwrites it",
                );
            }
        }
        Ok(Self { pdf: pdf.to_owned(), records, earlier, force })
    }

    /// Refuses a book that would undo a replacement in the earlier one.
    pub fn check(&self, book: &Book) -> Result<()> {
        let (ids, earlier) = (book.ids(), self.earlier.iter().flat_map(Book::items));
        let mut lost = earlier
            .zip(1..)
            .filter(|(item, _)| !item.replaced.is_empty() && !ids.contains(&item.record.id()));
        match lost.next().filter(|_| !self.force) {
            None => Ok(()),
            Some((_, number)) => {
                let records = self.records.display();
                Err(Error::input(format!(
                    "puzzle {number} was replaced, and this would discard it; `hapax book {records}` keeps it, and --force discards it"
                ))
                .in_file(self.pdf.display()))
            }
        }
    }

    /// Refuses a book that is not the earlier one as it was proofread, for a replacement that promises to
    /// leave the other pages alone.
    pub fn require_same(&self, book: &Book) -> Result<()> {
        let outline = |book: &Book| {
            let headings: Vec<_> =
                book.chapters.iter().map(|chapter| chapter.heading.clone()).collect();
            let items: Vec<_> = book.items().map(|item| (item.record.id(), item.layout)).collect();
            (book.design.written.clone(), headings, items)
        };
        if self.force
            || self.earlier.as_ref().is_none_or(|earlier| outline(earlier) == outline(book))
        {
            return Ok(());
        }
        let cause = "the book here has other puzzles or another design, so more than two pages would change; \
            give --replace without the order and its flags, or add --force";
        Err(Error::input(cause).in_file(self.pdf.display()))
    }

    /// Where the picture of these pages goes, if any are wanted.
    pub fn preview(&self, numbers: &[usize]) -> Option<PathBuf> {
        let numbers: String = numbers.iter().map(|number| format!("-{number}")).collect();
        (!numbers.is_empty()).then(|| self.pdf.with_extension(format!("pages{numbers}.png")))
    }

    /// Writes the records, the PDF and any preview. None changes until all are safely on the disk.
    pub fn save(&self, book: &Book, pages: &Pages, previewed: &[usize]) -> Result<()> {
        let design = &book.design;
        let (title, author) = (design.title(), design.credit("author").unwrap_or_default());
        let about = About { title, author, creator: CREATOR, pdf_x: design.printer.wants_pdf_x() };
        let preview = |path: PathBuf| Staged::new(&path, &pages.preview(previewed)?);
        let preview = self.preview(previewed).map(preview).transpose()?;
        let files = [
            Staged::new(&self.records, records::write(book, pages)?.as_bytes())?.synced()?,
            Staged::new(&self.pdf, &pdf::write(&pages.pictures, &about)?)?.synced()?,
        ];
        files.into_iter().chain(preview).try_for_each(Staged::commit)
    }
}

fn is_book(path: &Path) -> bool {
    use std::io::Read;
    let (mut head, mark) = (Vec::new(), format!("/Creator ({CREATOR})"));
    let read = std::fs::File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut head));
    read.is_ok() && String::from_utf8_lossy(&head).contains(&mark)
}

fn read_book(path: &Path) -> Option<Book> {
    let entries = Reader::open(path).ok().filter(|_| path.is_file())?;
    let records: Vec<Record> = entries.map(|entry| entry.record().ok()).collect::<Option<_>>()?;
    records::are_a_book(&records).then(|| records::read(records).ok())?
}
