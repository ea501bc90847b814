//! A book that is asked for, and the making of it.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use hapax_kit::Limits;
use hapax_kit::codec::Token;

use super::choice::Choice;
use super::design::Design;
use super::finished::{Book, Draft};
use super::gather::{Gatherer, check_count};
use super::manuscript::Manuscript;

use super::records;
use super::source::Source;
use super::supply::{Generator, Supply, Watch};
use crate::formats::OrderFile;
use crate::print::House;
use crate::print::assets::Assets;
use crate::{Error, Id, Kind, Record, Result};

/// What a [`Book`] is to be made from, and how: an order in TOML, loose puzzles of any genre, or the
/// records of an earlier book.
///
/// ```
/// use hapax::BookOrder;
///
/// let order = "title = 'Winter'\n[[puzzles]]\ngenre = 'kurotto'\nsize = 6\ntier = 'easy'\ncount = 4";
/// let first = order.parse::<BookOrder>()?.with("page", "6x9in")?.make()?;
/// assert!(first.to_pdf()?.starts_with(b"%PDF"));
///
/// let used = first.puzzles().map(|record| record.id());
/// let second = order.parse::<BookOrder>()?.with("volume", "2")?.avoiding(used).make()?;
/// assert!(second.puzzles().all(|new| first.puzzles().all(|old| old.id() != new.id())));
/// # Ok::<(), hapax::Error>(())
/// ```
pub struct BookOrder {
    source: Source,
    /// The keys of the design that override the source's.
    changes: Vec<(String, String)>,
    fonts: Vec<PathBuf>,
    assets: Assets,
    seed: Option<u64>,
    budget: u64,
    avoided: HashSet<Id>,
    last_issue: Option<PathBuf>,
    withheld: Vec<usize>,
    regrades: bool,
}

/// The built-in order, which has a chapter of each built-in genre.
impl Default for BookOrder {
    fn default() -> Self {
        Self::open(&[], None).expect("a tested built-in file")
    }
}

/// Reads an order, or puzzles in any format. Paths in it start from the current folder.
impl FromStr for BookOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Source::parse("text", text, None).map(Self::new)
    }
}

impl BookOrder {
    /// Reads an order, or a file of puzzles.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Self::open(&[path.as_ref().to_owned()], None)
    }

    /// A book of these puzzles. Each is proved first, unless it has been.
    pub fn of(records: impl IntoIterator<Item = Record>) -> Self {
        Self::new(Source::Records(records.into_iter().collect()))
    }

    /// Reads what a command line names. Text without a heading is of `genre`.
    pub(crate) fn open(inputs: &[PathBuf], genre: Option<Kind>) -> Result<Self> {
        Source::read(inputs, genre).map(Self::new)
    }

    /// The same for one file that is at hand.
    pub(crate) fn parse(name: &str, text: &str, genre: Option<Kind>) -> Result<Self> {
        Source::parse(name, text, genre).map(Self::new)
    }

    fn new(source: Source) -> Self {
        let (changes, fonts, assets, seed, avoided, last_issue, withheld, regrades) =
            Default::default();
        Self {
            source,
            changes,
            fonts,
            assets,
            seed,
            budget: Limits::BUDGET,
            avoided,
            last_issue,
            withheld,
            regrades,
        }
    }

    /// Takes over an order's [`Self::OWN_KEYS`].
    fn adopt(&mut self, order: &OrderFile) -> Result<()> {
        let last_issue = self.last_issue.take();
        for entry in
            order.top.entries.iter().filter(|entry| Self::OWN_KEYS.contains(&entry.key.as_str()))
        {
            for value in entry.texts()? {
                self.set(&entry.key, value, &order.folder).map_err(|error| entry.place(error))?;
            }
        }
        self.last_issue = last_issue.or(self.last_issue.take());
        Ok(())
    }

    /// The keys at the top of an order that are no part of its design.
    const OWN_KEYS: [&str; 3] = ["avoid", "last-issue", "withhold"];

    /// Sets a key of the book in place of the order's, as the manual spells it: `page`, `pages`,
    /// `language`, `cover.design` and so on. Each `font`, `avoid` and `withhold` adds to those before it.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self> {
        self.set(key, value, Path::new(""))?;
        Ok(self)
    }

    /// Hands over a file in memory: a picture, a font, a text, or the records of an earlier volume. The
    /// order and any later key that names it then read no disk.
    pub fn attach(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.assets.attach(name, bytes.into());
        self
    }

    /// Leaves out these puzzles, and makes others in their place.
    pub fn avoiding(mut self, ids: impl IntoIterator<Item = Id>) -> Self {
        self.avoided.extend(ids);
        self
    }

    fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        let number = || {
            value
                .trim()
                .parse::<u64>()
                .map_err(|_| Error::input(format!("expected a whole number, found `{value:.40}`")))
        };
        match key {
            "seed" => self.seed = Some(number()?),
            "budget" => self.budget = number()?,
            "withhold" => self.withheld.push(number()? as usize),
            "regrade" => self.regrades = Token::unplaced(value).flag()?,
            "font" => self.fonts.push(self.assets.locate(folder, value)?),
            "last-issue" => self.last_issue = Some(self.assets.locate(folder, value)?),
            "avoid" => {
                for entry in self.assets.puzzles(&self.assets.path(folder, value))? {
                    self.avoided.extend(records::ids(&entry.record()?));
                }
            }
            _ => {
                Design::new(self.assets.clone()).set(key, value, folder)?;
                self.changes.push((key.to_owned(), value.to_owned()));
            }
        }
        Ok(())
    }

    /// Makes the puzzles and sets the book. It writes no file.
    pub fn make(self) -> Result<Book> {
        self.make_watched(|_, _, _| {})
    }

    /// The same, but `watch` hears what is being done, how much of it is done, and how much there is if
    /// that is known.
    pub fn make_watched(
        self,
        watch: impl Fn(&'static str, u64, Option<u64>) + Sync,
    ) -> Result<Book> {
        self.draft(&mut Generator::default(), &watch)?.set(&watch)
    }

    /// Gathers the puzzles.
    pub(super) fn draft(mut self, supply: &mut dyn Supply, watch: Watch) -> Result<Draft> {
        let (source, budget) =
            (std::mem::replace(&mut self.source, Source::Records(Vec::new())), self.budget);
        if let Source::Order(order) = &source {
            self.adopt(order).map_err(|error| error.in_file(&order.name))?;
        }
        let last_issue = self
            .last_issue
            .as_deref()
            .map(|path| records::unanswered(self.assets.puzzles(path)?, budget, &mut self.avoided))
            .transpose()?;
        let choice = Choice::avoiding(self.avoided.clone());
        let mut gatherer = Gatherer {
            budget,
            assets: &self.assets,
            avoided: &self.avoided,
            watch,
            choice,
            notes: Vec::new(),
        };
        let mut book = Manuscript {
            design: Design::new(self.assets.clone()),
            last_issue: last_issue.unwrap_or_default(),
            ..Manuscript::default()
        };
        let records = match source {
            Source::Order(mut order) => {
                let keys = order
                    .top
                    .entries
                    .iter()
                    .filter(|entry| !Self::OWN_KEYS.contains(&entry.key.as_str()));
                for entry in keys
                    .filter(|entry| !["format", "seed", "puzzles"].contains(&entry.key.as_str()))
                {
                    book.design
                        .read(entry, &order.folder)
                        .map_err(|error| error.in_file(&order.name))?;
                }
                let (house, mut is_seedless) = (self.change(&mut book.design)?, false);
                for line in &mut order.lines {
                    line.table.entries.retain(|entry| !self.overrides(&entry.key));
                    if line.request.is_some() && line.table.get("seed").is_none() {
                        line.seed = self.seed.unwrap_or(line.seed);
                        is_seedless = self.seed.is_none() && order.top.get("seed").is_none();
                    }
                }
                if is_seedless && self.avoided.is_empty() && supply.can_add() {
                    gatherer.notes.push("the order has no seed, so it will make this same book again; for new puzzles give it a `seed`, or name this book's records with --avoid".to_owned());
                }
                let book = gatherer.order(&order, book, &house, supply)?;
                book.check_length(&house)?;
                return self.finish(book, house, gatherer.notes);
            }
            _ if self.seed.is_some() => {
                return Err(Error::input(
                    "--seed is for an order; these files hold their puzzles already",
                ));
            }
            Source::Files(readers) => gatherer.entries(readers.into_iter().flatten())?,
            Source::Records(records) => gatherer.records(&records)?,
        };
        let mut notes = gatherer.notes;
        let (book, house) = self.arrange(records, book, &mut notes)?;
        supply.register(&Vec::from_iter(book.records().cloned()))?;
        self.finish(book, house, notes)
    }

    /// The book of some proved puzzles. The records of a book give that book again.
    fn arrange(
        &self,
        records: Vec<Record>,
        mut book: Manuscript,
        notes: &mut Vec<String>,
    ) -> Result<(Manuscript, House)> {
        let is_again =
            records::are_a_book(&records) && !self.changes.iter().any(|(key, _)| key == "sheet");
        let (count, house) = (
            records.len(),
            if is_again {
                let last_issue =
                    std::mem::replace(&mut book, records::read(records, self.budget)?).last_issue;
                book.last_issue =
                    if self.last_issue.is_some() { last_issue } else { book.last_issue };
                self.change(&mut book.design)?
            } else {
                let house = self.change(&mut book.design)?;
                book.arrange(records);
                house
            },
        );
        book.chapters.iter_mut().for_each(|chapter| {
            chapter.items.retain(|item| !self.avoided.contains(&item.record.id()))
        });
        book.chapters.retain(|chapter| !chapter.items.is_empty());
        match count - book.count() {
            0 => {}
            all if all == count => {
                return Err(Error::input("there is no new puzzle to print: all are to be avoided"));
            }
            some => notes
                .push(format!("left out {some} of the {count} puzzles, which were to be avoided")),
        }
        for item in book.items_mut() {
            item.layout.per_page.take_if(|_| self.overrides("per-page"));
            item.layout.cell.take_if(|_| self.overrides("cell"));
        }
        // The same puzzles in another design take another number of pages.
        let keeps_length = self.changes.iter().any(|(key, _)| key == "pages");
        if let Some(pages) = book.design.pages.filter(|_| !keeps_length)
            && book.check_length(&house).is_err()
        {
            notes.push(format!(
                "these puzzles no longer fill exactly {pages} pages, so the book needs a new cover"
            ));
            book.design.free_length();
        }
        book.check_length(&house).map(|()| (book, house))
    }

    /// Whether a key of the chapters gives way to the book's.
    fn overrides(&self, key: &str) -> bool {
        ["per-page", "cell"].contains(&key)
            && self.changes.iter().any(|(changed, _)| changed == key)
    }

    /// Changes a design by the keys that were set, and checks it.
    fn change(&self, design: &mut Design) -> Result<House> {
        design.assets = self.assets.clone();
        self.changes.iter().try_for_each(|(key, value)| design.set(key, value, Path::new("")))?;
        if !self.fonts.is_empty() {
            design.written.fonts.clone_from(&self.fonts);
        }
        design.house()
    }

    fn finish(&self, mut book: Manuscript, house: House, mut notes: Vec<String>) -> Result<Draft> {
        check_count(book.count())?;
        for &number in &self.withheld {
            book.item_mut(number)?.is_withheld = true;
        }
        let mut changed = BTreeMap::<_, Vec<_>>::new();
        for (item, number) in book.items_mut().zip(1..) {
            let today = item.record.grade().and_then(|grade| grade.tier());
            if self.regrades {
                item.tier = today;
            } else if item.tier != today {
                changed.entry([item.tier, today]).or_default().push(number);
            }
        }
        for (tiers, numbers) in changed {
            let [mark, today] = tiers.map(|tier| tier.map_or("unrated", |tier| tier.name()));
            let numbers = super::part::numbered(&numbers, &Default::default()).to_lowercase();
            notes.push(format!("{numbers}: marked {mark} as before, but {today} by today's grade; --regrade prints today's"));
        }
        Ok(Draft {
            manuscript: book,
            house,
            notes,
            avoided: self.avoided.clone(),
            budget: self.budget,
        })
    }
}
