//! A registered genre as a value.

use std::fmt;
use std::str::FromStr;
use std::sync::{PoisonError, RwLock};

use hapax_kit::erased::{AnyGenerator, Source};
use hapax_kit::{Credited, Descriptor, Notation, OptionSpec, Order, RuleSet, VariantName};

use super::Puzzle;
use crate::{Error, Result};

static BUILT_IN: &[Kind] = &[
    Kind(&hapax_battleships::GENRE),
    Kind(&hapax_skyscrapers::GENRE),
    Kind(&hapax_kurotto::GENRE),
    Kind(&hapax_juosan::GENRE),
    Kind(&hapax_stostone::GENRE),
    Kind(&hapax_zen::GENRE),
    Kind(&hapax_sudoku::GENRE),
    Kind(&hapax_futoshiki::GENRE),
    Kind(&hapax_calcudoku::GENRE),
    Kind(&hapax_kakuro::GENRE),
    Kind(&hapax_nonogram::GENRE),
];

/// The built-in genres, and then those that the program has registered.
static KINDS: RwLock<&[Kind]> = RwLock::new(BUILT_IN);

/// A genre. Get one by name: `"kurotto".parse::<Kind>()`.
#[derive(Clone, Copy)]
pub struct Kind(&'static Descriptor);

impl Kind {
    /// Every genre: the built-in ones, and then those that were registered.
    pub fn all() -> &'static [Self] {
        *KINDS.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a genre of your own, for the rest of the program's run. It is then read, solved, printed
    /// and banked like any other. A name that is taken, or a default rule set or words that cannot be read, is
    /// an error.
    pub fn register<G: Notation>() -> Result<Self> {
        let mut kinds = KINDS.write().unwrap_or_else(PoisonError::into_inner);
        let mut names = [&[G::NAME], G::ALIASES, G::ADDRESS_NAMES].concat().into_iter();
        if let Some(name) = names.find(|name| kinds.iter().any(|kind| kind.is_called(name))) {
            return Err(Error::input(format!("there is already a genre called `{name}`")));
        }
        RuleSet::parse::<G>(G::RULE_SET).map_err(|e| e.in_file(format!("{} rules", G::NAME)))?;
        hapax_kit::codec::toml::Table::parse(G::WORDS)
            .map_err(|e| e.in_file(format!("{} words", G::NAME)))?;
        let kind = Self(Box::leak(Box::new(Descriptor::of::<G>())));
        *kinds = [*kinds, &[kind]].concat().leak();
        Ok(kind)
    }

    /// Its name in records and commands.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Its default rule set.
    pub fn rules(self) -> &'static RuleSet {
        self.0
            .rules
            .get_or_init(|| self.parse_rules(self.0.rule_text).expect("a tested built-in file"))
    }

    /// Reads a rule set for this genre from TOML.
    pub fn parse_rules(self, text: &str) -> Result<RuleSet> {
        (self.0.parse_rules)(text)
    }

    /// Finds a genre however its name is spelt: `Sto-Stone`, `battleship`.
    pub(crate) fn find(name: &str) -> Option<Self> {
        let plain: String = name.to_lowercase().chars().filter(|c| !"-_ ".contains(*c)).collect();
        Self::all().iter().copied().find(|kind| kind.is_called(&plain))
    }

    fn is_called(self, name: &str) -> bool {
        self.0.name == name
            || self.0.aliases.contains(&name)
            || self.0.address_names.contains(&name)
    }

    pub(crate) fn is_made_from_pictures(self) -> bool {
        self.0.from_pictures
    }

    pub(crate) fn rule_text(self) -> &'static str {
        self.0.rule_text
    }

    pub(crate) fn words(self) -> &'static str {
        self.0.words
    }

    pub(crate) fn options(self) -> &'static [OptionSpec] {
        self.0.options
    }

    pub(crate) fn fields(self) -> &'static [&'static str] {
        self.0.fields
    }

    pub(crate) fn sections(self) -> &'static [&'static str] {
        self.0.sections
    }

    pub(crate) fn variants(self) -> &'static [VariantName] {
        self.0.variants
    }

    pub(crate) fn has_precedence(self) -> bool {
        self.0.has_precedence
    }

    pub(crate) fn remark(self) -> Option<&'static str> {
        self.0.remark
    }

    pub(crate) fn address_names(self) -> &'static [&'static str] {
        self.0.address_names
    }

    pub(crate) fn respell(self, symbol: char) -> char {
        (self.0.respell)(symbol)
    }

    pub(crate) fn read(self, source: Source<'_>) -> Result<Puzzle> {
        (self.0.read)(source).map(Puzzle)
    }

    pub(crate) fn read_foreign(self, line: &str) -> Option<Result<Puzzle>> {
        Some((self.0.read_foreign)(line)?.map(Puzzle))
    }

    pub(crate) fn read_file(self, text: &str) -> Option<Result<Credited<Puzzle>>> {
        Some((self.0.read_file)(text)?.map(|(puzzle, fields)| (Puzzle(puzzle), fields)))
    }

    pub(crate) fn generator(
        self,
        order: &Order,
        seed: u64,
        sketch: Option<Source<'_>>,
    ) -> Result<Box<dyn AnyGenerator>> {
        (self.0.start)(order, seed, sketch)
    }
}

impl Puzzle {
    /// Its genre.
    pub fn kind(&self) -> Kind {
        let kind = Kind::all().iter().find(|kind| kind.name() == self.0.name());
        *kind.expect("only registered genres are wrapped")
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let unknown = || Error::unknown("genre", name, Self::all().iter().map(|kind| kind.name()));
        Self::find(name).ok_or_else(unknown)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kind {}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
