//! The lines that were gathered for one typed puzzle, and the genre that they are read as.

use hapax_kit::codec::{Sheet, Token};

use super::heading::{self, Heading};
use crate::formats::typed::{self, Field, Typed};
use crate::{Error, Kind, Limits, Puzzle, Result, Size, Verdict};

/// The steps of search that may go into telling which genre a grid is.
const BUDGET: u64 = 20_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub heading: Option<Heading>,
    /// The genre to read it as, if it names none.
    pub assumed: Option<Kind>,
    pub fields: Vec<Field>,
    /// Its rows, and the labelled grids under them.
    pub sheet: Sheet,
    /// The sentences close to its grid, each with its line. One of them may name a variant.
    pub prose: Vec<(usize, String)>,
    /// The first line in or near it that cannot be placed.
    pub stray: Option<Error>,
}

impl Draft {
    pub fn typed(&self) -> Result<Typed> {
        let named = self.field("genre").map(|field| Heading::of_genre(&field.value, field.line));
        let kinds = self.heading.iter().chain(&named).filter_map(|heading| heading.kind.clone());
        let kind = match kinds.collect::<Result<Vec<_>>>()?[..] {
            [one, other] if one != other => {
                return Err(Error::input(format!("the heading says {one}, not {other}")));
            }
            ref kinds => kinds.first().copied().or(self.assumed),
        };
        self.stray.clone().map_or(Ok(()), Err)?;
        let mut typed = self.read_as(kind.map_or_else(|| self.detect(), Ok)?)?;
        typed.mentions.extend(self.heading.iter().chain(&named).flat_map(|h| &h.mentions));
        Ok(typed)
    }

    fn read_as(&self, kind: Kind) -> Result<Typed> {
        let mut mentions = typed::mentions_in(&self.fields, kind);
        for (line, text) in &self.prose {
            mentions.extend(heading::mentions_in(text, *line, kind));
        }
        let sheet = Sheet { size: self.size()?, ..self.sheet.clone() };
        Ok(Typed { kind, sheet, fields: self.fields.clone(), mentions })
    }

    /// Its size as each genre that can read it sees it.
    pub fn sizes(&self) -> Vec<Size> {
        match self.is_headed() {
            true => {
                self.typed().and_then(|typed| typed.puzzle()).iter().map(Puzzle::size).collect()
            }
            false => self.readings().iter().map(Puzzle::size).collect(),
        }
    }

    fn readings(&self) -> Vec<Puzzle> {
        Kind::all().iter().filter_map(|&kind| self.read_as(kind).ok()?.puzzle().ok()).collect()
    }

    /// Whether it says what it is, so that it is meant as a puzzle even if it cannot be read.
    pub fn is_headed(&self) -> bool {
        self.heading.is_some() || self.assumed.is_some() || self.field("genre").is_some()
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// The size that the heading or the fields give.
    pub fn size(&self) -> Result<Option<Size>> {
        let headed = self.heading.as_ref().and_then(|heading| heading.size.clone()).transpose()?;
        let (field, text) = match ["size", "width", "height"].map(|key| self.field(key)) {
            [Some(size), ..] => (size, size.value.clone()),
            [_, Some(width), Some(height)] => (width, format!("{}x{}", width.value, height.value)),
            _ => return Ok(headed),
        };
        let size =
            Token::unplaced(&text).text().parse().map_err(|e: Error| e.at_line(field.line))?;
        match headed.filter(|&other| other != size) {
            Some(other) => Err(field.error(format!("the heading says {other}, not {size}"))),
            None => Ok(Some(size)),
        }
    }

    /// The one genre that a grid without a heading can be.
    fn detect(&self) -> Result<Kind> {
        let readings = self.readings();
        let kinds: Vec<_> = readings.iter().map(Puzzle::kind).collect();
        let limits = Limits::default().with_budget(BUDGET);
        let first: Vec<_> = kinds.iter().filter(|kind| kind.has_precedence()).collect();
        // Unique beats loose, and loose beats insoluble.
        let merit = |puzzle: &Puzzle| match puzzle.count(limits).verdict() {
            Verdict::Unique => 2,
            Verdict::NoSolution => 0,
            _ => 1,
        };
        let fits_best = |kind| {
            let (own, others): (Vec<_>, _) = readings.iter().partition(|p| p.kind() == kind);
            let own = merit(own[0]);
            others.into_iter().all(|other| merit(other) < own)
        };
        match (&kinds[..], &first[..]) {
            ([kind], _) => Ok(*kind),
            (_, &[&kind]) if fits_best(kind) => Ok(kind),
            ([], _) => Err(Error::input(
                "no genre can read this grid; put a heading with its genre and size above it, or give --genre",
            )),
            _ => {
                let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
                let rank = |puzzle: &&Puzzle| (merit(puzzle), puzzle.kind().has_precedence());
                let likeliest = readings.iter().max_by_key(rank).unwrap_or(&readings[0]);
                Err(Error::input(format!(
                    "this grid could be {}; put a heading such as `{} {}` above it, or give --genre",
                    names.join(" or "),
                    likeliest.kind(),
                    likeliest.size()
                )))
            }
        }
    }
}
