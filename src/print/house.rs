//! A publisher's house style: the fonts, inks and words that every picture of one job shares.

use super::colour::Colour;
use super::font::{Fonts, Weight};
use super::style::Style;
use super::text::{Lettering, Text};
use super::words::Words;
use crate::{Kind, Result};

/// The smallest type that printers accept, in points.
pub(crate) const SMALLEST_TYPE: f32 = 7.0;

#[derive(Clone, Debug)]
pub(crate) struct House {
    pub fonts: Fonts,
    pub style: Style,
    pub words: Words,
    /// The size of running text, in points.
    pub body: f32,
    /// No type is smaller than this.
    pub least: f32,
}

impl Default for House {
    fn default() -> Self {
        let (fonts, style, words) = Default::default();
        Self { fonts, style, words, body: 10.0, least: SMALLEST_TYPE }
    }
}

impl House {
    /// Black type at `scale` times the size of running text.
    pub fn lettering(&self, weight: Weight, scale: f32) -> Lettering {
        Lettering { weight, size: (self.body * scale).max(self.least), colour: Colour::BLACK }
    }

    /// The same in the colour of headings.
    pub fn accented(&self, weight: Weight, scale: f32) -> Lettering {
        Lettering { colour: self.style.tints.accent, ..self.lettering(weight, scale) }
    }

    /// The house style for the pages of one genre.
    pub fn tinted(&self, kind: Kind) -> Self {
        let mut house = self.clone();
        house.style.tints = self.style.tints_of(kind);
        house
    }

    pub fn text(&self, text: &str, lettering: Lettering) -> Result<Text> {
        Text::new(text, lettering, &self.fonts)
    }

    /// A line no wider than `width`, which ends in dots if it had to be cut. For text that also stands
    /// whole somewhere else, as a running head does.
    pub fn abridged(&self, text: &str, lettering: Lettering, width: f32) -> Result<Text> {
        let mut line = self.text(text, lettering)?;
        if line.width() > width {
            let dots = self.text("…", lettering)?;
            let fitting = line.placed().take_while(|(x, _)| x + dots.width() <= width).count();
            line.glyphs.truncate(fitting.saturating_sub(1));
            line.glyphs.extend(dots.glyphs);
        }
        Ok(line)
    }
}
