//! What an order says of its cover.

use std::path::PathBuf;

use crate::print::colour::Colour;
use crate::print::length::{self, INCH, MM};
use crate::{Error, Result};

/// The ground and the accent, in per cent of each ink. The volumes of a series take them in turn.
const PALETTES: [[[u8; 4]; 2]; 6] = [
    [[100, 72, 14, 38], [0, 22, 95, 0]],
    [[18, 100, 72, 22], [0, 18, 62, 0]],
    [[92, 28, 56, 36], [2, 12, 80, 0]],
    [[74, 96, 14, 22], [0, 40, 72, 0]],
    [[0, 20, 95, 0], [100, 72, 14, 38]],
    [[62, 48, 40, 78], [58, 0, 26, 0]],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Look {
    /// A fan of the book's puzzles.
    #[default]
    Cards,
    /// One puzzle, very large and partly solved.
    CloseUp,
    /// A wall of puzzles behind a panel.
    Mosaic,
    /// Guides alone.
    Template,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Jacket {
    pub(super) look: Look,
    colour: Option<Colour>,
    accent: Option<Colour>,
    pub(super) picture: Option<PathBuf>,
    /// The picture has its own title, and gets none.
    pub is_bare: bool,
    is_cream: bool,
    spine: Option<f32>,
}

impl Jacket {
    /// The keys of an order's `[cover]`.
    pub const KEYS: [&str; 7] =
        ["design", "colour", "accent", "picture", "lettering", "text", "spine"];

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let word = value.trim().to_lowercase();
        match (key, word.as_str()) {
            ("design", "cards") => self.look = Look::Cards,
            ("design", "close-up" | "closeup") => self.look = Look::CloseUp,
            ("design", "mosaic") => self.look = Look::Mosaic,
            ("design", "template") => self.look = Look::Template,
            ("design", _) => {
                return Err(Error::input(format!(
                    "expected cards, close-up, mosaic or template, found `{value:.40}`"
                )));
            }
            ("paper", "white" | "cream") => self.is_cream = word == "cream",
            ("paper", _) => {
                return Err(Error::input(format!("expected white or cream, found `{value:.40}`")));
            }
            ("colour", _) => self.colour = Some(Colour::parse(value)?),
            ("accent", _) => self.accent = Some(Colour::parse(value)?),
            ("picture", _) => self.picture = Some(value.into()),
            ("lettering", _) => self.is_bare = !hapax_kit::codec::Token::unplaced(value).flag()?,
            ("spine", _) => match length::parse(value, MM)? {
                width if (0.5 * MM..=5.0 * INCH).contains(&width) => self.spine = Some(width),
                _ => {
                    return Err(Error::input(
                        "a spine is from 0.5mm to 5in wide; write its unit, as in 0.27in",
                    ));
                }
            },
            _ => return Err(Error::unknown("key", key, Self::KEYS)),
        }
        Ok(())
    }

    /// The width of the spine of a book of this length, in points.
    pub fn spine(&self, pages: usize) -> f32 {
        self.spine.unwrap_or(pages as f32 * INCH * if self.is_cream { 0.0025 } else { 0.002_252 })
    }

    /// The ground and the accent for this volume of a series.
    pub fn colours(&self, volume: usize) -> (Colour, Colour) {
        let mixed = |palette: [[u8; 4]; 2]| {
            palette.map(|inks| Colour(inks.map(|ink| f32::from(ink) / 100.0)))
        };
        let [ground, accent] = mixed(PALETTES[volume.saturating_sub(1) % PALETTES.len()]);
        let [dark, light] = mixed(PALETTES[0]);
        match self.colour {
            Some(own) => (
                own,
                self.accent.unwrap_or(if own.contrast() == Colour::WHITE { light } else { dark }),
            ),
            None => (ground, self.accent.unwrap_or(accent)),
        }
    }
}
