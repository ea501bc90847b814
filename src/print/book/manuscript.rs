//! All that a book is before it is set: its design, and which puzzle stands in which chapter.

use std::collections::HashSet;
use std::sync::Arc;

use super::design::Design;
use super::layout::Layout;
use super::memo::Memo;
use super::own_page::OwnPage;
use crate::{Error, Grade, Id, Kind, Record, Result, Tier};

#[derive(Clone, Debug, Default)]
pub(super) struct Manuscript {
    pub design: Design,
    /// None is empty.
    pub chapters: Vec<Chapter>,
    /// The puzzles of the last issue whose answers this one prints, each with the number that it had.
    pub last_issue: Vec<(usize, Record)>,
    pub memo: Arc<Memo>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Chapter {
    /// By default the name of its genre.
    pub heading: Option<String>,
    /// The editor's words under the heading.
    pub intro: Option<String>,
    /// The publisher's pages in front of it.
    pub before: Vec<OwnPage>,
    pub items: Vec<Item>,
}

/// One proved puzzle in its place.
#[derive(Clone, Debug)]
pub(super) struct Item {
    pub record: Record,
    /// The tier that is printed with it: its grade's when the book was first made.
    pub tier: Option<Tier>,
    pub layout: Layout,
    /// Its answer is kept back, for a competition.
    pub is_withheld: bool,
    /// The puzzles that had this place before, oldest first.
    pub replaced: Vec<Record>,
}

impl Item {
    pub fn new(record: Record) -> Self {
        // A bank says how an issue was marked when it was first drawn.
        let printed = record.field("printed_as").and_then(|grade| grade["tier"].as_str());
        let tier = printed.map_or(record.grade().and_then(Grade::tier), |name| name.parse().ok());
        Self { record, tier, layout: Layout::default(), is_withheld: false, replaced: Vec::new() }
    }

    /// The puzzle for which the place was laid out. Pages are always broken for it, so that no
    /// replacement can move them.
    pub fn original(&self) -> &Record {
        self.replaced.first().unwrap_or(&self.record)
    }

    pub fn kind(&self) -> Kind {
        self.record.puzzle().kind()
    }

    /// Its place among the tiers, where unrated comes last.
    pub fn rank(&self) -> usize {
        self.tier.map_or(Tier::ALL.len(), |tier| tier as usize)
    }
}

impl Chapter {
    /// Its genre, unless it has several.
    pub fn kind(&self) -> Option<Kind> {
        Some(self.items[0].kind()).filter(|&kind| self.items.iter().all(|item| item.kind() == kind))
    }

    pub fn is_rising(&self) -> bool {
        self.items.is_sorted_by_key(Item::rank)
    }
}

impl Manuscript {
    /// In the order of their numbers.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.chapters.iter().flat_map(|chapter| &chapter.items)
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.chapters.iter_mut().flat_map(|chapter| &mut chapter.items)
    }

    /// The puzzle with this number, counted from 1.
    pub fn item_mut(&mut self, number: usize) -> Result<&mut Item> {
        let count = self.count();
        let item = number.checked_sub(1).and_then(|at| self.items_mut().nth(at));
        item.ok_or_else(|| {
            Error::input(format!("there is no puzzle {number}: the book has 1 to {count}"))
        })
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.items().map(|item| &item.record)
    }

    pub fn count(&self) -> usize {
        self.items().count()
    }

    /// Whether every puzzle can be solved without a guess.
    pub fn is_rated(&self) -> bool {
        self.items().all(|item| item.tier.is_some())
    }

    /// Every puzzle that is in the book or has been.
    pub fn ids(&self) -> HashSet<Id> {
        let own = self.items().flat_map(|item| item.replaced.iter().chain([&item.record]));
        own.chain(self.last_issue.iter().map(|(_, record)| record)).map(Record::id).collect()
    }
}
