//! The measures, colours and type that the parts of a cover share.

use crate::print::book::manuscript::Manuscript;
use crate::print::book::part::tier_range;
use crate::print::colour::Colour;
use crate::print::font::Weight;
use crate::print::house::SMALLEST_TYPE;
use crate::print::length::INCH;
use crate::print::prose::{self, Align};
use crate::print::text::Lettering;
use crate::print::{House, Picture};
use crate::{Error, Result};

/// How far the cover reaches beyond its trim.
pub(crate) const BLEED: f32 = 0.125 * INCH;
/// Type stays this far inside the trim.
pub(super) const SAFE: f32 = 0.25 * INCH;

pub(super) struct Wrap<'a> {
    pub book: &'a Manuscript,
    pub house: House,
    pub pages: usize,
    /// The trim of the front, and of the back.
    pub width: f32,
    pub height: f32,
    pub spine: f32,
    pub ground: Colour,
    pub accent: Colour,
}

/// How a text is set, at the largest size that its box allows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    pub weight: Weight,
    pub colour: Colour,
    pub most: f32,
    pub align: Align,
}

impl<'a> Wrap<'a> {
    pub fn new(book: &'a Manuscript, pages: usize, house: &House) -> Self {
        let design = &book.design;
        let volume = design.credit("volume").and_then(|volume| volume.parse().ok());
        let (ground, accent) = design.jacket.colours(volume.unwrap_or(1));
        let (width, height, spine) =
            (design.trim.width, design.trim.height, design.jacket.spine(pages));
        let house = House { least: SMALLEST_TYPE, ..house.clone() };
        Self { book, house, pages, width, height, spine, ground, accent }
    }

    /// The whole page.
    pub fn blank(&self) -> Picture {
        Picture::blank(2.0 * (self.width + BLEED) + self.spine, self.height + 2.0 * BLEED)
    }

    pub fn front_left(&self) -> f32 {
        BLEED + self.width + self.spine
    }

    /// The width of an upright page that fits the trim. All sizes of type are shares of it.
    pub fn unit(&self) -> f32 {
        self.width.min(self.height / 1.25)
    }

    pub fn margin(&self) -> f32 {
        (0.08 * self.unit()).max(1.5 * SAFE)
    }

    /// The width of the type.
    pub fn measure(&self) -> f32 {
        self.width - 2.0 * self.margin()
    }

    /// The top left corner and the sides of the room for the bar code, on the whole page.
    pub fn bar_code(&self) -> ((f32, f32), (f32, f32)) {
        let sides = (2.0 * INCH, 1.2 * INCH);
        ((BLEED + self.width - SAFE - sides.0, BLEED + self.height - SAFE - sides.1), sides)
    }

    /// The colour of type on the ground.
    pub fn ink(&self) -> Colour {
        self.ground.contrast()
    }

    /// The accent, if type in it can be read on the ground.
    pub fn highlight(&self) -> Colour {
        if (self.accent.lightness() - self.ground.lightness()).abs() > 0.3 {
            self.accent
        } else {
            self.ink()
        }
    }

    /// The colour of type on the accent: the ground, if that can be read there.
    pub fn on_accent(&self) -> Colour {
        if self.highlight() == self.accent { self.ground } else { self.accent.contrast() }
    }

    /// The names of the book's genres.
    pub fn genres(&self) -> Vec<String> {
        let mut names = Vec::new();
        for name in self.book.items().map(|item| self.house.words.genre(item.kind())) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// `Easy – Hard`.
    pub fn tiers(&self) -> String {
        tier_range(self.book.items(), &self.house.words)
    }

    /// A text as large as fits a box, with no word split. Large type is set close.
    pub fn fitted(&self, text: &str, voice: Voice, (width, height): (f32, f32)) -> Result<Picture> {
        let Voice { weight, colour, most, align } = voice;
        let first = Lettering { weight, colour, size: most.max(SMALLEST_TYPE) };
        let mut lettering = prose::unsplit(text, first, width, &self.house)?;
        loop {
            let gap = if lettering.size > 24.0 { -0.2 * lettering.size } else { 0.0 };
            let block = Picture::column(
                width,
                gap,
                prose::lines(text, lettering, width, align, &self.house)?,
            );
            if block.height <= height {
                return Ok(block);
            }
            if lettering.size <= SMALLEST_TYPE {
                return Err(Error::unfilled(format!(
                    "the cover has no room for \"{text:.40}…\"; shorten it"
                )));
            }
            lettering.size = (0.96 * lettering.size).max(SMALLEST_TYPE);
        }
    }
}
