//! The size of a page.

use std::fmt;
use std::str::FromStr;

use crate::print::length::{self, INCH, LONGEST, MM};
use crate::{Error, Result};

/// The sizes that have names, in millimetres.
const NAMED: &[(&str, f32, f32)] = &[
    ("a3", 297.0, 420.0),
    ("a4", 210.0, 297.0),
    ("a5", 148.0, 210.0),
    ("a6", 105.0, 148.0),
    ("b4", 250.0, 353.0),
    ("b6", 125.0, 176.0),
    ("legal", 215.9, 355.6),
    ("us legal", 215.9, 355.6),
    ("tabloid", 279.4, 431.8),
    ("half letter", 139.7, 215.9),
    ("b5", 176.0, 250.0),
    ("letter", 215.9, 279.4),
    ("us letter", 215.9, 279.4),
];

/// The common trims, by rising area.
const COMMON: [&str; 7] = ["A5", "6x9in", "7x10in", "8x10in", "letter", "A4", "A3"];

/// A page's width and height in points, and what its owner calls it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Trim {
    pub width: f32,
    pub height: f32,
    name: String,
}

impl Trim {
    /// Ever larger pages, for a book that does not fit this one.
    pub fn larger(&self) -> impl Iterator<Item = Self> {
        let area = self.width * self.height;
        let common = COMMON.into_iter().map(str::to_owned);
        let posters = (4..=20).map(|step| format!("{}x{}mm", 100 * step, 140 * step));
        let sizes = common.chain(posters).filter_map(|name| name.parse::<Self>().ok());
        sizes.filter(move |other| other.width * other.height > area)
    }
}

impl Default for Trim {
    fn default() -> Self {
        "A4".parse().expect("a named size")
    }
}

/// Reads `A5`, `letter`, `6x9in` or `170 × 240 mm`.
impl FromStr for Trim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, lower) = (text.trim().to_owned(), text.trim().to_lowercase());
        if let Some(&(_, width, height)) =
            NAMED.iter().find(|named| named.0 == lower.replace('-', " "))
        {
            return Ok(Self { width: width * MM, height: height * MM, name });
        }
        let Some(sides) = length::sides(&lower) else {
            return Err(Error::input(format!(
                "`{text}` is no page size; write A4, A5, letter, legal, or a size with its unit: 6x9in, 170x240mm"
            )));
        };
        let (width, height) = sides?;
        match width.min(height) >= 3.0 * INCH && width.max(height) <= LONGEST / 4.0 {
            true => Ok(Self { width, height, name }),
            false => Err(Error::input(format!("`{text}`: a side of a page is from 3in to 50in"))),
        }
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
