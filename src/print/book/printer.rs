//! What each printer demands of a book.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::trim::Trim;
use crate::print::length::INCH;
use crate::print::photo::Inks;
use crate::{Error, Result};

/// KDP's inside margin in inches, for books of up to so many pages. Any glued spine swallows as much, so
/// every book gets at least this.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
const INGRAM_LEAST: usize = 18;
/// The trims, in inches, of which KDP binds fewer than 828 pages.
const THIN_TRIMS: [(f32, f32, usize); 5] =
    [(8.25, 6.0, 800), (8.25, 8.25, 800), (8.27, 11.69, 780), (8.5, 8.5, 590), (8.5, 11.0, 590)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Printer {
    #[default]
    Any,
    Kdp,
    IngramSpark,
}

impl Printer {
    /// The narrowest margin on any side.
    pub fn least_margin(self) -> f32 {
        INCH * if self == Self::IngramSpark { 0.5 } else { 0.25 }
    }

    /// The narrowest inside margin for a book of this length.
    pub fn gutter(self, pages: usize) -> f32 {
        let step = GUTTERS.iter().find(|(most, _)| pages <= *most).unwrap_or(&GUTTERS[4]);
        (step.1 * INCH).max(self.least_margin())
    }

    pub fn wants_pdf_x(self) -> bool {
        self == Self::IngramSpark
    }

    /// The inks for a photo in colour. PDF/X-1a allows no RGB.
    pub fn inks(self) -> Inks {
        if self.wants_pdf_x() { Inks::Cmyk } else { Inks::Rgb }
    }

    pub fn wants_blank_last_page(self) -> bool {
        self == Self::IngramSpark
    }

    pub fn check_trim(self, trim: &Trim) -> Result<()> {
        let within =
            |side: f32, least: f32, most: f32| (least - 0.01..most + 0.01).contains(&(side / INCH));
        match self != Self::Kdp || (within(trim.width, 4.0, 8.5) && within(trim.height, 6.0, 11.69))
        {
            true => Ok(()),
            false => {
                Err(Error::input(format!("KDP prints pages from 4x6in to 8.5x11.69in, not {trim}")))
            }
        }
    }

    /// The page counts that it binds at this trim.
    pub fn lengths(self, trim: &Trim) -> RangeInclusive<usize> {
        let near = |side: f32, inches: f32| (side / INCH - inches).abs() < 0.015;
        let listed =
            THIN_TRIMS.iter().find(|thin| near(trim.width, thin.0) && near(trim.height, thin.1));
        match self {
            Self::Any => 1..=usize::MAX,
            Self::Kdp => 24..=listed.map_or(828, |thin| thin.2),
            Self::IngramSpark => INGRAM_LEAST..=usize::MAX,
        }
    }

    pub fn describe_lengths(self, trim: &Trim) -> String {
        match self.lengths(trim).into_inner() {
            (least, usize::MAX) => format!("{least} pages or more"),
            (least, most) => format!("from {least} to {most} pages of {trim}"),
        }
    }

    /// The length to which a short book is made up. One that is too short for KDP is refused instead.
    pub fn padded_length(self) -> usize {
        if self == Self::IngramSpark { INGRAM_LEAST } else { 0 }
    }

    pub fn check_length(self, pages: usize, trim: &Trim) -> Result<()> {
        let (least, most) = self.lengths(trim).into_inner();
        let limit = self.describe_lengths(trim);
        let way = match pages {
            _ if pages < least => "more puzzles, or fewer",
            _ if pages > most => "fewer puzzles, or more",
            _ => return Ok(()),
        };
        Err(Error::unfilled(format!(
            "the book has {pages} pages, and {self} prints {limit}; try {way} to a page with --per-page"
        )))
    }
}

impl FromStr for Printer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "none" => Ok(Self::Any),
            "kdp" | "amazon" | "amazonkdp" => Ok(Self::Kdp),
            "ingramspark" | "ingram" => Ok(Self::IngramSpark),
            _ => Err(Error::unknown("preset", text, ["kdp", "ingramspark", "none"])),
        }
    }
}

impl fmt::Display for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Any => "a printer",
            Self::Kdp => "KDP",
            Self::IngramSpark => "IngramSpark",
        })
    }
}
