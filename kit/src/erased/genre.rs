//! A genre as a table of functions.

use std::sync::OnceLock;

use super::puzzle::{Erased, erase};
use crate::codec::{AddressReader, Json, Sheet, VariantName};
use crate::engine::{
    Credited, Generator, Made, Notation, OptionSpec, Order, RuleSet, Sketch, Stop,
};
use crate::grid::Size;
use crate::{Error, Result};

/// One puzzle as it was written down.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Json(Size, Json<'a>),
    Text(&'a Sheet),
    Address(Size, &'a str),
}

type Start = fn(&Order, u64, Option<Source<'_>>) -> Result<Box<dyn AnyGenerator>>;

/// A genre as a value. Making one compiles the engine for that genre, so each genre's crate makes its own.
pub struct Descriptor {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub aliases: &'static [&'static str],
    #[doc(hidden)]
    pub address_names: &'static [&'static str],
    #[doc(hidden)]
    pub fields: &'static [&'static str],
    #[doc(hidden)]
    pub sections: &'static [&'static str],
    #[doc(hidden)]
    pub variants: &'static [VariantName],
    #[doc(hidden)]
    pub has_precedence: bool,
    #[doc(hidden)]
    pub remark: Option<&'static str>,
    #[doc(hidden)]
    pub from_pictures: bool,
    #[doc(hidden)]
    pub options: &'static [OptionSpec],
    #[doc(hidden)]
    pub rule_text: &'static str,
    #[doc(hidden)]
    pub words: &'static str,
    #[doc(hidden)]
    pub rules: OnceLock<RuleSet>,
    #[doc(hidden)]
    pub parse_rules: fn(&str) -> Result<RuleSet>,
    #[doc(hidden)]
    pub read: fn(Source<'_>) -> Result<Erased>,
    #[doc(hidden)]
    pub read_foreign: fn(&str) -> Option<Result<Erased>>,
    #[doc(hidden)]
    pub read_file: fn(&str) -> Option<Result<Credited<Erased>>>,
    #[doc(hidden)]
    pub respell: fn(char) -> char,
    #[doc(hidden)]
    pub start: Start,
}

impl Descriptor {
    /// Describes the genre `G`.
    pub const fn of<G: Notation>() -> Self {
        Self {
            name: G::NAME,
            aliases: G::ALIASES,
            address_names: G::ADDRESS_NAMES,
            fields: G::FIELDS,
            sections: G::SECTIONS,
            variants: G::VARIANTS,
            has_precedence: G::HAS_PRECEDENCE,
            remark: G::REMARK,
            from_pictures: G::FROM_PICTURES,
            options: G::OPTIONS,
            rule_text: G::RULE_SET,
            words: G::WORDS,
            rules: OnceLock::new(),
            parse_rules: RuleSet::parse::<G>,
            read: |source| source.read::<G>().map(erase),
            read_foreign: |line| Some(G::from_foreign(line)?.map(erase)),
            read_file: |text| Some(G::from_file(text)?.map(|(read, fields)| (erase(read), fields))),
            respell: G::respell,
            start: |order, seed, sketch| {
                let sketch = sketch.map(Source::sketch::<G>).transpose()?;
                Ok(Box::new(Generator::new(order, seed, sketch.as_ref())?))
            },
        }
    }
}

impl Source<'_> {
    pub(crate) fn read<G: Notation>(self) -> Result<G> {
        match self {
            Self::Json(size, json) => {
                G::from_json(size, json).map_err(|error| error.within("puzzle"))
            }
            Self::Text(sheet) => G::from_text(sheet),
            Self::Address(size, body) => {
                let size =
                    Size::new(size.width() + G::ADDRESS_MARGIN, size.height() + G::ADDRESS_MARGIN)?;
                let mut body = AddressReader::new(body);
                let puzzle = G::from_address(size, &mut body)?;
                match body.rest().trim_end_matches('/') {
                    "" => Ok(puzzle),
                    rest => {
                        Err(Error::input(format!("the address goes on after its end: {rest:.40}")))
                    }
                }
            }
        }
    }

    pub(crate) fn sketch<G: Notation>(self) -> Result<Sketch<G>> {
        match self {
            Self::Json(size, json) => {
                G::sketch_from_json(size, json).map_err(|e| e.within("puzzle"))
            }
            Self::Text(sheet) => G::sketch_from_text(sheet),
            Self::Address(..) => self.read().map(Sketch::of),
        }
    }
}

/// A [`Generator`] of any genre.
pub trait AnyGenerator: Send + Sync {
    fn order(&self) -> &Order;
    fn key(&self) -> u128;
    fn is_easily_filled(&self) -> bool;
    fn make(&self, place: u64, stop: &Stop) -> Result<Option<Made<Erased>>>;
}

impl<G: Notation> AnyGenerator for Generator<G> {
    fn order(&self) -> &Order {
        self.order()
    }

    fn key(&self) -> u128 {
        self.key()
    }

    fn is_easily_filled(&self) -> bool {
        self.is_easily_filled()
    }

    fn make(&self, place: u64, stop: &Stop) -> Result<Option<Made<Erased>>> {
        let erased = |Made { puzzle, id, solution, grade }| Made {
            puzzle: erase(puzzle),
            id,
            solution,
            grade,
        };
        Ok(self.try_make(place, stop)?.map(erased))
    }
}
