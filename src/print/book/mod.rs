//! A book: which puzzles stand in which chapter, and the pages that they make.
//!
//! `gather` fills a [`Book`], `typeset` turns it into pages, and `edition` keeps the PDF and its records on
//! disk. The pages depend on nothing but what the records hold, so a book can always be set again.

mod answers;
mod contents;
mod design;
mod edition;
mod flow;
mod frame;
mod gather;
mod opener;
mod ornament;
mod pages;
mod preview;
mod printer;
mod publisher;
mod puzzles;
mod records;
mod replace;
#[cfg(test)]
mod tests;
mod tile;
mod trim;
mod typeset;

use std::collections::HashSet;

pub(crate) use design::Design;
use design::Layout;
pub(crate) use edition::Edition;
pub(crate) use gather::{Gatherer, generate};
pub(crate) use pages::Pages;

use crate::{Id, Record};

/// The order that `book` fills when it is given none.
pub(crate) const BUILT_IN_ORDER: &str = include_str!("../../../assets/book.toml");

#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub design: Design,
    /// None is empty.
    chapters: Vec<Chapter>,
}

#[derive(Clone, Debug)]
struct Chapter {
    /// By default the name of its genre.
    heading: Option<String>,
    items: Vec<Item>,
}

/// One proved puzzle in its place.
#[derive(Clone, Debug)]
struct Item {
    record: Record,
    layout: Layout,
    /// The puzzles that had this place before, oldest first.
    replaced: Vec<Record>,
}

impl Item {
    /// The puzzle for which the place was laid out. Pages are always broken for it, so that no
    /// replacement can move them.
    fn original(&self) -> &Record {
        self.replaced.first().unwrap_or(&self.record)
    }
}

impl Book {
    /// In the order of their numbers.
    fn items(&self) -> impl Iterator<Item = &Item> {
        self.chapters.iter().flat_map(|chapter| &chapter.items)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.items().map(|item| &item.record)
    }

    pub fn count(&self) -> usize {
        self.items().count()
    }

    /// Takes `per-page` or `cell` away from the chapters, so that the design's holds for them all.
    pub fn override_layout(&mut self, per_page: bool, cell: bool) {
        for item in self.chapters.iter_mut().flat_map(|chapter| &mut chapter.items) {
            item.layout.per_page.take_if(|_| per_page);
            item.layout.cell.take_if(|_| cell);
        }
    }

    /// Every puzzle that is in the book or has been.
    fn ids(&self) -> HashSet<Id> {
        self.items()
            .flat_map(|item| item.replaced.iter().chain([&item.record]))
            .map(Record::id)
            .collect()
    }
}
