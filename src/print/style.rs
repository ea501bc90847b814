//! Inks and line weights, and the small file that changes them.

use hapax_kit::codec::toml::Table;
use hapax_kit::{Ink, Pen};

use super::length;
use crate::{Error, Result};

/// The thinnest line that book printers accept, in points.
pub(crate) const THINNEST: f32 = 0.75;
/// The palest tint that they accept.
const PALEST: f32 = 0.1;

/// Cyan, magenta, yellow and black, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub [f32; 4]);

impl Colour {
    pub const BLACK: Self = Self([0.0, 0.0, 0.0, 1.0]);
    pub const WHITE: Self = Self([0.0; 4]);

    /// From 0 for black to 1 for white, if black is its only ink.
    pub fn grey(self) -> Option<f32> {
        (self.0[..3] == [0.0; 3]).then_some(1.0 - self.0[3])
    }

    /// Near enough for a screen.
    pub fn rgb(self) -> [u8; 3] {
        [0, 1, 2].map(|ink| (255.0 * (1.0 - self.0[ink]) * (1.0 - self.0[3])).round() as u8)
    }

    fn strongest(self) -> f32 {
        self.0.into_iter().fold(0.0, f32::max)
    }

    /// Reads four percentages.
    fn parse(text: &str) -> Result<Self> {
        let parts = text.split([',', ';', '/', '%', ' ']).filter(|part| !part.is_empty());
        let share = |part: &str| part.parse::<f32>().ok().filter(|n| (0.0..=100.0).contains(n));
        let inks: Option<Vec<_>> = parts.map(|part| Some(share(part)? / 100.0)).collect();
        match inks.and_then(|inks| inks.try_into().ok()).map(Self) {
            Some(tint) if tint.strongest() >= PALEST => Ok(tint),
            Some(_) => Err(Error::input("too pale to print: give one ink at least 10 per cent")),
            None => Err(Error::input(
                "give cyan, magenta, yellow and black in per cent: [70, 20, 0, 0]",
            )),
        }
    }
}

/// What the roles of a drawing stand for.
#[derive(Clone, Debug)]
pub(crate) struct Style {
    /// Light, medium and heavy, in points. One that is not set grows with the cell.
    weights: [Option<f32>; 3],
    tint: Colour,
}

impl Default for Style {
    fn default() -> Self {
        Self { weights: [None; 3], tint: Colour([0.0, 0.0, 0.0, 0.45]) }
    }
}

impl Style {
    const WEIGHTS: [&str; 3] = ["light", "medium", "heavy"];
    const THICKEST: f32 = 12.0;

    /// Reads a style file, which may set no line below `thinnest` points.
    pub fn parse(text: &str, thinnest: f32) -> Result<Self> {
        let table = Table::parse(text)?;
        table.require_format(1)?;
        table.allow(&[&["format", "tint"], &Self::WEIGHTS[..]].concat())?;
        let weight = |text: &str| match length::parse(text, 1.0)? {
            weight if (thinnest..=Self::THICKEST).contains(&weight) => Ok(weight),
            _ => Err(Error::input(format!(
                "a line here is from {thinnest}pt to {}pt",
                Self::THICKEST
            ))),
        };
        let mut style = Self::default();
        for (slot, key) in style.weights.iter_mut().zip(Self::WEIGHTS) {
            *slot = table.get(key).map(|entry| entry.read(weight)).transpose()?;
        }
        if let Some(entry) = table.get("tint") {
            style.tint = entry.read(Colour::parse)?;
        }
        Ok(style)
    }

    pub fn colour(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Black => Colour::BLACK,
            Ink::Shade => self.tint,
            Ink::Wash => {
                let strength = (PALEST / self.tint.strongest()).max(0.28);
                Colour(self.tint.0.map(|ink| ink * strength))
            }
            Ink::White => Colour::WHITE,
        }
    }

    /// The width of a pen's line where a cell is `cell` points wide.
    pub fn width(&self, pen: Pen, cell: f32) -> f32 {
        let (set, usual) = match pen {
            Pen::Light => (self.weights[0], THINNEST),
            Pen::Medium => (self.weights[1], (0.045 * cell).clamp(THINNEST, 1.5)),
            Pen::Heavy => (self.weights[2], (0.09 * cell).clamp(1.5, 3.0)),
            Pen::Brush(cells) => (None, (cells * cell).max(THINNEST)),
        };
        // A weight that suits the puzzles must not drown their small answers.
        set.map_or(usual, |set| set.min((cell / 5.0).max(THINNEST)))
    }
}
