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
    "volume",
    "pages",
    "paper",
    "cover",
    "language",
    "answers",
    "withhold",
    "last-issue",
    "avoid",
    "keep-order",
    "hints",
    "techniques",
    "sheet",
];

/// In a `[[puzzles]]` table.
pub(crate) const CHAPTER: &[&str] =
    &["heading", "chapter", "intro", "before", "per-page", "cell", "withhold"];
