//! A registered genre as a value.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::Puzzle;
use crate::codec::{AddressReader, Json, Sheet};
use crate::engine::{Generator, Made, Notation, OptionSpec, Order, RuleSet, Sketch, Stop};
use crate::grid::Size;
use crate::{Error, Result};

macro_rules! kinds {
    ($($folder:ident :: $genre:ident,)*) => {
        static KINDS: &[Kind] = &[$({
            static ENTRY: Entry = Entry::of::<crate::genres::$folder::$genre>();
            Kind(&ENTRY)
        }),*];
    };
}
crate::genres::registry!(kinds);

/// One of the built-in genres. Get one by name: `"kurotto".parse::<Kind>()`.
#[derive(Clone, Copy)]
pub struct Kind(&'static Entry);

/// One puzzle as it was written down.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Json(Size, Json<'a>),
    Text(&'a Sheet),
    Address(Size, &'a str),
}

type Start = fn(&Order, u64, Option<Source<'_>>) -> Result<Box<dyn AnyGenerator>>;

struct Entry {
    name: &'static str,
    aliases: &'static [&'static str],
    address_names: &'static [&'static str],
    fields: &'static [&'static str],
    remark: Option<&'static str>,
    options: &'static [OptionSpec],
    rule_text: &'static str,
    rules: OnceLock<RuleSet>,
    parse_rules: fn(&str) -> Result<RuleSet>,
    read: fn(Source<'_>) -> Result<Puzzle>,
    read_foreign: fn(&str) -> Option<Result<Puzzle>>,
    respell: fn(char) -> char,
    start: Start,
}

impl Entry {
    const fn of<G: Notation>() -> Self {
        Self {
            name: G::NAME,
            aliases: G::ALIASES,
            address_names: G::ADDRESS_NAMES,
            fields: G::FIELDS,
            remark: G::REMARK,
            options: G::OPTIONS,
            rule_text: G::RULE_SET,
            rules: OnceLock::new(),
            parse_rules: RuleSet::parse::<G>,
            read: |source| read::<G>(source).map(Puzzle::new),
            read_foreign: |line| Some(G::from_foreign(line)?.map(Puzzle::new)),
            respell: G::respell,
            start: |order, seed, sketch| {
                let sketch = sketch.map(read_sketch::<G>).transpose()?;
                Ok(Box::new(Generator::new(order, seed, sketch.as_ref())?))
            },
        }
    }
}

fn read<G: Notation>(source: Source<'_>) -> Result<G> {
    match source {
        Source::Json(size, json) => {
            G::from_json(size, json).map_err(|error| error.within("puzzle"))
        }
        Source::Text(sheet) => G::from_text(sheet),
        Source::Address(size, body) => {
            let mut body = AddressReader::new(body);
            let puzzle = G::from_address(size, &mut body)?;
            match body.rest().trim_end_matches('/') {
                "" => Ok(puzzle),
                rest => Err(Error::input(format!("the address goes on after its end: {rest:.40}"))),
            }
        }
    }
}

fn read_sketch<G: Notation>(source: Source<'_>) -> Result<Sketch<G>> {
    match source {
        Source::Json(size, json) => G::sketch_from_json(size, json).map_err(|e| e.within("puzzle")),
        Source::Text(sheet) => G::sketch_from_text(sheet),
        Source::Address(..) => read(source).map(Sketch::of),
    }
}

impl Kind {
    /// Every built-in genre.
    pub fn all() -> &'static [Self] {
        KINDS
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
        let known = |kind: &Self| {
            let mut others = kind.0.aliases.iter().chain(kind.0.address_names);
            kind.0.name == plain || others.any(|other| *other == plain)
        };
        KINDS.iter().copied().find(known)
    }

    pub(crate) fn rule_text(self) -> &'static str {
        self.0.rule_text
    }

    pub(crate) fn options(self) -> &'static [OptionSpec] {
        self.0.options
    }

    pub(crate) fn fields(self) -> &'static [&'static str] {
        self.0.fields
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
        (self.0.read)(source)
    }

    pub(crate) fn read_foreign(self, line: &str) -> Option<Result<Puzzle>> {
        (self.0.read_foreign)(line)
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

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let unknown = || Error::unknown("genre", name, KINDS.iter().map(|kind| kind.name()));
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

/// A [`Generator`] of any genre.
pub(crate) trait AnyGenerator: Send + Sync {
    fn order(&self) -> &Order;
    fn key(&self) -> u128;
    fn make(&self, place: u64, stop: &Stop) -> Option<Made<Puzzle>>;
}

impl<G: Notation> AnyGenerator for Generator<G> {
    fn order(&self) -> &Order {
        self.order()
    }

    fn key(&self) -> u128 {
        self.key()
    }

    fn make(&self, place: u64, stop: &Stop) -> Option<Made<Puzzle>> {
        let Made { puzzle, id, solution, grade } = self.make(place, stop)?;
        Some(Made { puzzle: Puzzle::new(puzzle), id, solution, grade })
    }
}
