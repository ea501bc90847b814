//! Inks and line weights, and the small file that changes them.

use hapax_kit::codec::toml::Table;
use hapax_kit::{Ink, Pen};

use super::colour::Colour;
use super::length;
use crate::{Error, Kind, Result};

/// The thinnest line that book printers accept, in points.
pub(crate) const THINNEST: f32 = 0.75;
/// The palest tint that they accept.
const PALEST: f32 = 0.1;

/// The colour for each job that is not black's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tints {
    /// The lines between cells, and light rules.
    pub lines: Colour,
    /// Shaded cells.
    pub shade: Colour,
    /// A solver's digits and strokes, which are too thin for a pale tint.
    pub marks: Colour,
    /// Under type.
    pub wash: Colour,
    /// Headings, numbers and tier marks.
    pub accent: Colour,
}

impl Default for Tints {
    fn default() -> Self {
        let [lines, shade, marks, wash, accent] = [0.5, 0.42, 0.66, 0.13, 1.0].map(Colour::black);
        Self { lines, shade, marks, wash, accent }
    }
}

impl Tints {
    const KEYS: [&str; 6] = ["tint", "lines", "shade", "marks", "wash", "accent"];

    /// The tints of drawings, all from one colour.
    pub fn with_tint(self, tint: Colour) -> Self {
        let wash = Colour::WHITE.towards(tint, (PALEST / tint.strongest()).clamp(0.28, 1.0));
        Self { lines: tint, shade: tint, marks: tint, wash, ..self }
    }

    fn changed_by(mut self, table: &Table) -> Result<Self> {
        let printable = |text: &str| match Colour::parse(text)? {
            colour if colour.strongest() >= PALEST => Ok(colour),
            _ => Err(Error::input("too pale to print: give one ink at least 10 per cent")),
        };
        let read = |key| table.get(key).map(|entry| entry.read(printable)).transpose();
        self = read("tint")?.map_or(self, |tint| self.with_tint(tint));
        let Self { lines, shade, marks, wash, accent } = &mut self;
        for (slot, key) in [lines, shade, marks, wash, accent].into_iter().zip(&Self::KEYS[1..]) {
            *slot = read(key)?.unwrap_or(*slot);
        }
        Ok(self)
    }

    /// The colour of an ink, where `tint` is the one that suits the job.
    pub fn colour(self, ink: Ink, tint: Colour) -> Colour {
        match ink {
            Ink::Black => Colour::BLACK,
            Ink::Shade => tint,
            Ink::Wash => self.wash,
            Ink::White => Colour::WHITE,
        }
    }
}

/// What the roles of a drawing stand for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Style {
    /// Light, medium and heavy, in points. One that is not set grows with the cell.
    weights: [Option<f32>; 3],
    pub tints: Tints,
    genres: Vec<(Kind, Tints)>,
}

impl Style {
    const WEIGHTS: [&str; 3] = ["light", "medium", "heavy"];
    const THICKEST: f32 = 12.0;

    /// Reads a style file, which may set no line below `thinnest` points.
    pub fn parse(text: &str, thinnest: f32) -> Result<Self> {
        let table = Table::parse(text)?;
        table.require_format(1)?;
        let genres: Vec<_> = Kind::all().iter().map(|kind| kind.name()).collect();
        table.allow(&[&["format"], &Tints::KEYS[..], &Self::WEIGHTS[..], &genres].concat())?;
        let weight = |text: &str| match length::parse(text, 1.0)? {
            weight if (thinnest..=Self::THICKEST).contains(&weight) => Ok(weight),
            _ => Err(Error::input(format!(
                "a line here is from {thinnest}pt to {}pt",
                Self::THICKEST
            ))),
        };
        let mut style = Self { tints: Tints::default().changed_by(&table)?, ..Self::default() };
        for (slot, key) in style.weights.iter_mut().zip(Self::WEIGHTS) {
            *slot = table.get(key).map(|entry| entry.read(weight)).transpose()?;
        }
        for &kind in Kind::all() {
            if let Some(own) = table.get(kind.name()).map(|entry| entry.table()).transpose()? {
                own.allow(&Tints::KEYS)?;
                style.genres.push((kind, style.tints.changed_by(own)?));
            }
        }
        Ok(style)
    }

    /// The tints of one genre.
    pub fn tints_of(&self, kind: Kind) -> Tints {
        self.genres.iter().find(|(other, _)| *other == kind).map_or(self.tints, |(_, own)| *own)
    }

    /// Whether it needs more than black ink.
    pub fn has_colour(&self) -> bool {
        let all = self.genres.iter().map(|(_, tints)| *tints).chain([self.tints]);
        all.flat_map(|t| [t.lines, t.shade, t.marks, t.wash, t.accent]).any(|c| c.grey().is_none())
    }

    /// The width of a pen's line where a cell is `cell` points wide.
    pub fn width(&self, pen: Pen, cell: f32) -> f32 {
        let (set, usual) = match pen {
            Pen::Light => (self.weights[0], (0.018 * cell).max(THINNEST)),
            Pen::Medium => {
                (self.weights[1], (0.045 * cell).clamp(THINNEST, 1.5f32.max(0.03 * cell)))
            }
            Pen::Heavy => (self.weights[2], (0.09 * cell).clamp(1.5, 3f32.max(0.06 * cell))),
            Pen::Brush(cells) => (None, (cells * cell).max(THINNEST)),
        };
        // A weight that suits the puzzles must not drown their small answers.
        set.map_or(usual, |set| set.min((cell / 5.0).max(THINNEST)))
    }
}
