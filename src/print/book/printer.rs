//! What each printer demands of a book.

use std::fmt;
use std::str::FromStr;

use super::trim::Trim;
use crate::print::length::INCH;
use crate::{Error, Result};

/// KDP's inside margin in inches, for books of up to so many pages. Any glued spine swallows as much, so
/// every book gets at least this.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
const KDP_PAGES: std::ops::RangeInclusive<usize> = 24..=828;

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

    pub fn check_length(self, pages: usize) -> Result<()> {
        if self != Self::Kdp || KDP_PAGES.contains(&pages) {
            return Ok(());
        }
        let (least, most) = KDP_PAGES.into_inner();
        let way = if pages < least { "more puzzles, or fewer" } else { "fewer puzzles, or more" };
        Err(Error::unfilled(format!(
            "the book has {pages} pages, and KDP prints from {least} to {most}; try {way} to a page with --per-page"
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
