//! What a puzzle type must say of itself, and how it is written down.

use std::fmt::{self, Debug};

use serde::Serialize;

use super::{Counter, Logic, Maker, OptionSpec, Restriction, Settings, Sketch};
use crate::Result;
use crate::codec::{AddressReader, AddressWriter, Json, Object, Sheet, TextWriter, VariantName};
use crate::draw::{Canvas, View};
use crate::grid::{Size, Solution, Spot, Symmetry};

/// A puzzle of one genre, as plain data. Equal puzzles must compare equal, however they were spelt.
pub trait Genre: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The genre's name in records and commands.
    const NAME: &'static str;
    /// The default rule set, as TOML.
    const RULE_SET: &'static str;
    /// The size that is generated when none is ordered.
    const SIZE: Size;
    /// The turns and mirrors under which a puzzle is still the same puzzle.
    const SYMMETRIES: &'static [Symmetry] = Symmetry::ALL;
    /// The genre's own options for generating.
    const OPTIONS: &'static [OptionSpec] = &[];
    /// Whether grids of up to 64 cells get bit sets of one word. They are quicker, but the genre is
    /// compiled once more.
    const ONE_WORD: bool = false;
    /// The widths of bit set that the genre is compiled for, in words of 64 cells: a rising choice from
    /// 1, 2, 5, 16, 22 and 64. The last must hold any puzzle that can be read. A genre whose code does not
    /// depend on the width lists just 64.
    const WIDTHS: &'static [usize] =
        if Self::ONE_WORD { &[1, 2, 5, 16, 64] } else { &[2, 5, 16, 64] };
    /// The cells of the largest grid that [`Maker::new`] accepts. No wider generator is compiled.
    const MOST_GENERATED: usize = Size::LIMIT * Size::LIMIT;

    /// Its rules, on bit sets of `N` words.
    type Logic<const N: usize>: Logic<Puzzle = Self>;
    /// Its exhaustive search.
    type Counter<const N: usize>: Counter<Puzzle = Self>;
    /// Its sampler.
    type Maker<const N: usize>: Maker<Logic = Self::Logic<N>>;

    /// The grid, outside clues not counted.
    fn size(&self) -> Size;

    /// The characters that a solver may write in a cell, the commonest mark first.
    fn symbols(&self) -> Vec<char> {
        vec!['#', '.']
    }

    /// Tests a finished board of the right size. This is the genre's definition: keep it obvious.
    fn check(&self, solution: &Solution) -> Result<(), Breach>;

    /// The turns and mirrors that leave this puzzle the same, where a variant has more than its genre.
    fn symmetries(&self) -> &'static [Symmetry] {
        Self::SYMMETRIES
    }

    /// The puzzle under one of its [`Self::symmetries`].
    fn turned(&self, symmetry: Symmetry) -> Self;

    /// Appends bytes that differ for any two puzzles of one size that differ. Ids are made from
    /// them and banks store ids, so they never change once released.
    fn key(&self, bytes: &mut Vec<u8>);

    /// For a puzzle that has other disguises than its symmetries, such as renamed digits: the one puzzle
    /// that stands for them all, turns and mirrors included. Its key then gives the id.
    fn canonical_form(&self) -> Option<Self> {
        None
    }

    /// Draws the puzzle, its answer, or a state between.
    fn draw(&self, view: View<'_>, canvas: &mut Canvas);

    /// A reason for having no solution that can be seen without solving, such as tallies that do
    /// not add up to the fleet.
    fn obvious_clash(&self) -> Option<String> {
        None
    }

    /// The options that make this puzzle differ from the genre's plain form, as a reader would see.
    fn variant(&self) -> Settings {
        Settings::default()
    }

    /// Whether the puzzle could fill an order with these options, as [`Maker::settings`] spells
    /// them. Every option counts, defaults too.
    fn fits(&self, settings: &Settings) -> bool {
        self.variant() == *settings
    }

    /// The printed rules that a few marks can be seen to break.
    fn restrictions(&self) -> Vec<Restriction> {
        Vec::new()
    }

    /// The size and options of a small easy puzzle that shows this one's rules.
    fn example(&self) -> (Size, Settings) {
        (Size::square(6), self.variant())
    }
}

/// A puzzle with fields for its record, such as `title` and `author`.
pub type Credited<P> = (P, Vec<(&'static str, String)>);

/// How a genre is read and written. Its `Serialize` writes the record's `puzzle`.
pub trait Notation: Genre + Serialize {
    /// Other spellings of the name: lower case, letters only.
    const ALIASES: &'static [&'static str] = &[];
    /// The keys of the fields that its text form has.
    const FIELDS: &'static [&'static str] = &[];
    /// The labels of the further grids that its text form may have.
    const SECTIONS: &'static [&'static str] = &[];
    /// The words by which a heading names its variants.
    const VARIANTS: &'static [VariantName] = &[];
    /// Whether a grid without a heading is taken for this genre although others can read it too,
    /// provided that only this reading has exactly one solution.
    const HAS_PRECEDENCE: bool = false;
    /// Its names at puzz.link, the one to write first.
    const ADDRESS_NAMES: &'static [&'static str] = &[];
    /// Whether a sketch may be a PNG or a drawing in text. It is scaled to the ordered size, and
    /// reaches [`Self::sketch_from_text`] as rows of `#` and `.`.
    const FROM_PICTURES: bool = false;
    /// By how much the width and the height in an address are less than the grid's.
    const ADDRESS_MARGIN: usize = 0;
    /// The record field in which [`Self::remark`] is written.
    const REMARK: Option<&'static str> = None;
    /// What a page says of it, as TOML with a table for each language, `[en]` first.
    ///
    /// A table holds the genre's `name`, a `tip` on where to start, a key to the `marks` in its worked
    /// example, its rules, whose keys start with `rule-`, and a `short` form of them for a newspaper.
    /// Any other key fills the `{blank}` of that name. Where the puzzles share a width, that fills `{width}`.
    ///
    /// A table such as `[en.parks]` changes or adds to these for puzzles whose [`Genre::variant`]
    /// has that option, and `[en.parks.1]` for one value of it. `""` prints nothing.
    const WORDS: &'static str = "";

    /// Reads a record's `puzzle`.
    fn from_json(size: Size, json: Json<'_>) -> Result<Self>;

    /// Reads the text form.
    fn from_text(sheet: &Sheet) -> Result<Self>;

    /// Writes the text form.
    fn to_text(&self, text: &mut TextWriter);

    /// Reads a setter's sketch from a record's `puzzle`.
    fn sketch_from_json(size: Size, json: Json<'_>) -> Result<Sketch<Self>> {
        Self::from_json(size, json).map(Sketch::of)
    }

    /// Reads a setter's sketch from the text form, in which `?` leaves a cell to the generator.
    fn sketch_from_text(sheet: &Sheet) -> Result<Sketch<Self>> {
        Self::from_text(sheet).map(Sketch::of)
    }

    /// Reads the body of a puzz.link address. An empty body is an empty board.
    fn from_address(_size: Size, _body: &mut AddressReader<'_>) -> Result<Self> {
        Err(crate::Error::input(format!("puzz.link has no {}", Self::NAME)))
    }

    /// Writes the body of a puzz.link address, or gives `None` if that would lose anything.
    fn to_address(&self, _body: &mut AddressWriter) -> Option<()> {
        None
    }

    /// Reads one word in another program's format, such as a game id, or gives `None` if it does not
    /// look like one.
    fn from_foreign(_word: &str) -> Option<Result<Self>> {
        None
    }

    /// Writes the one word in which the genre usually travels, where that is no address.
    fn to_foreign(&self) -> Option<String> {
        None
    }

    /// Reads a whole file in another program's format, or gives `None` if it does not look like one.
    fn from_file(_text: &str) -> Option<Result<Credited<Self>>> {
        None
    }

    /// What a record says of a solution beyond its picture, such as an order of strokes:
    /// as JSON, and as lines for a person.
    fn remark(&self, _solution: &Solution) -> Option<(Vec<Object>, Vec<String>)> {
        None
    }

    /// The keys of [`Self::WORDS`] that explain symbols which this puzzle does not have. A chapter
    /// leaves out those that none of its puzzles needs.
    fn unused_words(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Reads one cell of a typed answer, for genres with a second spelling of their symbols.
    fn respell(symbol: char) -> char {
        symbol
    }
}

/// The rule that a finished board breaks, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// A short name for the rule, such as `tally`.
    pub rule: &'static str,
    /// What is wrong, as a reader would be told: "row 4 has 2 segments, not 3".
    pub text: String,
    /// The cells and clues at fault.
    pub spots: Vec<Spot>,
}

impl Breach {
    /// A breach of `rule` at `spots`.
    pub fn new<S: Into<Spot>>(
        rule: &'static str,
        text: impl Into<String>,
        spots: impl IntoIterator<Item = S>,
    ) -> Self {
        Self { rule, text: text.into(), spots: spots.into_iter().map(Into::into).collect() }
    }

    /// What a check gives if it needs a search, and that search gave up. It is no verdict.
    pub fn undecided(text: impl Into<String>) -> Self {
        Self::new::<Spot>("undecided", text, [])
    }

    /// Whether the check gave up, so that the board may yet be right.
    pub fn is_undecided(&self) -> bool {
        self.rule == "undecided"
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.text, self.rule)
    }
}
