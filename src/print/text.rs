//! One line of type: characters turned into kerned glyphs.

use ttf_parser::GlyphId;
use unicode_normalization::UnicodeNormalization;

use super::colour::Colour;
use super::font::{Font, Fonts, Weight};
use crate::{Error, Result};

/// How to set a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lettering {
    pub weight: Weight,
    /// In points.
    pub size: f32,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glyph {
    pub font: &'static Font,
    pub id: GlyphId,
    pub letter: char,
    /// To the next glyph, in ems, with kerning.
    pub advance: f32,
}

/// A line that is ready to place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub glyphs: Vec<Glyph>,
    pub size: f32,
    pub colour: Colour,
    /// Turned to read from top to bottom, as on a spine.
    pub runs_down: bool,
}

impl Text {
    /// Sets a line. A character that cannot be printed as it should be is an error.
    pub fn new(text: &str, lettering: Lettering, fonts: &Fonts) -> Result<Self> {
        let mut glyphs: Vec<Glyph> = Vec::with_capacity(text.len());
        for letter in text.nfc().filter(|&letter| !is_invisible(letter)) {
            let letter = if letter.is_whitespace() { ' ' } else { letter };
            let refusal = |cause| {
                let (shown, code) = (letter.escape_debug(), u32::from(letter));
                Error::input(format!("`{shown}` (U+{code:04X}) in \"{text:.60}\" {cause}"))
            };
            if needs_shaping(letter) {
                return Err(refusal(
                    "is of a script that joins or reorders its letters, which hapax cannot set",
                ));
            }
            let (font, id) = fonts
                .find(letter, lettering.weight)
                .ok_or_else(|| refusal("is not in the font; name one that has it with --font"))?;
            if let Some(last) = glyphs.last_mut().filter(|last| last.font == font) {
                last.advance += font.kern(last.id, id);
            }
            glyphs.push(Glyph { font, id, letter, advance: font.advance(id) });
        }
        Ok(Self { glyphs, size: lettering.size, colour: lettering.colour, runs_down: false })
    }

    pub fn width(&self) -> f32 {
        self.size * self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>()
    }

    /// How far its first letter reaches back beyond its start, as the tail of a J does.
    pub fn overhang(&self) -> f32 {
        let reach = |first: &Glyph| {
            Some(first.font.ems(first.font.face.glyph_bounding_box(first.id)?.x_min))
        };
        self.size * self.glyphs.first().and_then(reach).map_or(0.0, |left| (-left).max(0.0))
    }

    /// From the baseline to the top of its digits.
    pub fn height(&self) -> f32 {
        self.size * self.glyphs.first().map_or(0.0, |glyph| glyph.font.digit_height())
    }

    /// Each glyph with its distance from the start of the line.
    pub fn placed(&self) -> impl Iterator<Item = (f32, &Glyph)> {
        self.glyphs.iter().scan(0.0, |x, glyph| {
            Some((std::mem::replace(x, *x + glyph.advance * self.size), glyph))
        })
    }

    pub fn letters(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.letter).collect()
    }
}

/// Soft hyphens, joiners, direction marks and variation selectors, which word processors leave behind.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Hebrew, Arabic and the scripts of South Asia would come out misspelt from one glyph a character.
fn needs_shaping(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}
