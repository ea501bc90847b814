//! The keys of an order that only `book` reads. Other commands let them be.

/// At the top of the file.
pub(crate) const BOOK: &[&str] = &["title", "author", "page"];

/// In a `[[puzzles]]` table.
pub(crate) const CHAPTER: &[&str] = &["heading"];
