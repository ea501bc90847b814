//! The keys of an order that only `book` reads. Other commands let them be.

/// At the top of the file.
pub(crate) const BOOK: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "publisher",
    "copyright",
    "front",
    "back",
    "page",
    "preset",
    "large-print",
    "margin",
    "per-page",
    "cell",
    "answer-cell",
    "words",
    "style",
    "font",
];

/// In a `[[puzzles]]` table.
pub(crate) const CHAPTER: &[&str] = &["heading", "per-page", "cell"];
