//! All that a book is besides its puzzles, set key by key. Orders, flags and records spell it alike.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hapax_kit::codec::Token;
use hapax_kit::codec::toml::{Entry, Table};
use serde::{Deserialize, Serialize};

use super::printer::Printer;
use super::trim::Trim;
use crate::formats::{OrderFile, file};
use crate::print::font::Weight;
use crate::print::length::{self, MM};
use crate::print::style::THINNEST;
use crate::print::{Fonts, House, Style, Words};
use crate::{Error, Result};

/// The keys whose values are printed as they are.
const CREDITS: [&str; 5] = ["title", "subtitle", "author", "publisher", "copyright"];
/// The smallest type of a book that may be sold as large print, in points.
const LARGE_PRINT: f32 = 16.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Design {
    pub(super) written: Written,
    pub(super) trim: Trim,
    pub(super) printer: Printer,
    pub(super) large_print: bool,
    pub(super) margin: Option<f32>,
    pub(super) answer_cell: Option<f32>,
    /// For chapters that have none of their own.
    pub(super) layout: Layout,
    style: Style,
    words: Words,
}

/// A design as the book's records keep it: with the text of every file that it named, but for fonts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Written {
    keys: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fonts: Vec<PathBuf>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub front: Vec<TextPage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub back: Vec<TextPage>,
}

/// A page of the publisher's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TextPage {
    pub heading: Option<String>,
    pub text: String,
}

/// How puzzles share a page. What is not set falls to the book's design, and then to as many as fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Layout {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_page: Option<PerPage>,
    /// The smallest cell, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) enum PerPage {
    Fit,
    Count(usize),
}

impl TryFrom<String> for PerPage {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        match (text.trim().to_lowercase().as_str(), text.trim().parse()) {
            ("fit" | "auto", _) => Ok(Self::Fit),
            (_, Ok(count @ (1 | 2 | 4 | 6))) => Ok(Self::Count(count)),
            _ => Err(Error::input(format!("expected 1, 2, 4, 6 or fit, found `{text}`"))),
        }
    }
}

impl From<PerPage> for String {
    fn from(per_page: PerPage) -> Self {
        match per_page {
            PerPage::Fit => "fit".to_owned(),
            PerPage::Count(count) => count.to_string(),
        }
    }
}

impl Layout {
    /// Reads a chapter's keys.
    pub fn of(table: &Table) -> Result<Self> {
        let mut layout = Self::default();
        for entry in ["per-page", "cell"].into_iter().filter_map(|key| table.get(key)) {
            entry.read(|value| layout.set(&entry.key, value))?;
        }
        Ok(layout)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "cell" => self.cell = Some(length::parse(value, MM)?),
            _ => self.per_page = Some(value.to_owned().try_into()?),
        }
        Ok(())
    }

    pub fn or(self, other: Self) -> Self {
        Self { per_page: self.per_page.or(other.per_page), cell: self.cell.or(other.cell) }
    }
}

impl Design {
    /// Reads the top of an order.
    pub fn of(order: &OrderFile) -> Result<Self> {
        let (mut design, folder) = (Self::default(), &order.folder);
        let mut read = |entry: &Entry| {
            match entry.key.as_str() {
                "format" | "seed" | "puzzles" => {}
                "front" => design.written.front = TextPage::all(entry, folder)?,
                "back" => design.written.back = TextPage::all(entry, folder)?,
                "font" => {
                    design.set_fonts(entry.texts()?.into_iter().map(|path| folder.join(path)))?
                }
                key => entry.read(|value| design.set(key, value, folder))?,
            }
            Ok(())
        };
        order
            .top
            .entries
            .iter()
            .try_for_each(&mut read)
            .map_err(|error: Error| error.in_file(&order.name))?;
        Ok(design)
    }

    /// Reads a design back from a book's records.
    pub(super) fn revive(written: Written) -> Result<Self> {
        let mut design = Self { written: written.clone(), ..Self::default() };
        for (key, value) in &written.keys {
            design.store(key, value).map_err(|error| error.within(key))?;
        }
        Ok(design)
    }

    /// Sets one key. Paths start from `folder`.
    pub fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        if !["words", "style"].contains(&key) {
            return self.store(key, value);
        }
        let path = folder.join(value);
        self.store(&format!("{key}-text"), &file::read_text(&path)?)
            .map_err(|error| error.in_file(file::name(&path)))
    }

    fn store(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "page" => self.trim = value.parse()?,
            "preset" => self.printer = value.parse()?,
            "large-print" => self.large_print = Token::unplaced(value).flag()?,
            "margin" => self.margin = Some(length::parse(value, MM)?),
            "answer-cell" => self.answer_cell = Some(length::parse(value, MM)?),
            "per-page" | "cell" => self.layout.set(key, value)?,
            "words-text" => self.words = Words::parse(value)?,
            "style-text" => self.style = Style::parse(value, THINNEST)?,
            _ if CREDITS.contains(&key) => {}
            _ => return Err(Error::unknown("key", key, CREDITS)),
        }
        self.written.keys.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    /// The paths are kept whole, so that the book can be set again from any folder.
    pub fn set_fonts(&mut self, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        let whole =
            |path: PathBuf| std::path::absolute(&path).map_err(|error| Error::io(path, error));
        self.written.fonts = paths.into_iter().map(whole).collect::<Result<_>>()?;
        Ok(())
    }

    /// The title, the author or another of [`CREDITS`].
    pub(super) fn credit(&self, key: &str) -> Option<&str> {
        self.written.keys.get(key).map(|text| text.trim())
    }

    pub(super) fn title(&self) -> &str {
        self.credit("title")
            .filter(|title| !title.is_empty())
            .unwrap_or(self.words.get("book.title"))
    }

    /// Loads the fonts, and checks all that can be checked before there are puzzles.
    pub fn house(&self) -> Result<House> {
        self.printer.check_trim(&self.trim)?;
        let least = self.printer.least_margin();
        if self.margin.is_some_and(|margin| margin < least - 0.01) {
            let cause = format!("{} needs at least {}", self.printer, length::at_least(least));
            return Err(Error::input(cause).within("margin"));
        }
        let (fonts, style, words) =
            (Fonts::read(&self.written.fonts)?, self.style.clone(), self.words.clone());
        let house = self.sized(House { fonts, style, words, ..House::default() }, &self.trim);
        for (key, text) in CREDITS.into_iter().filter_map(|key| Some((key, self.credit(key)?))) {
            house
                .text(text, house.lettering(Weight::Regular, 1.0))
                .map_err(|error| error.within(key))?;
        }
        Ok(house)
    }

    /// The house style with the type sizes that suit a page.
    pub(super) fn sized(&self, house: House, trim: &Trim) -> House {
        match self.large_print {
            true => House { body: LARGE_PRINT, least: LARGE_PRINT, ..house },
            false => House {
                body: (trim.width.min(trim.height) / 60.0).floor().clamp(7.0, 9.0) + 2.0,
                ..house
            },
        }
    }
}

impl TextPage {
    fn all(entry: &Entry, folder: &Path) -> Result<Vec<Self>> {
        let read = |table: &Table| {
            table.allow(&["heading", "text", "file"])?;
            let text = match (table.get("text"), table.get("file")) {
                (Some(text), None) => text.texts()?.join("\n"),
                (None, Some(path)) => path.read(|path| file::read_text(&folder.join(path)))?,
                _ => return Err(Error::input("give either `text` or `file`").at_line(table.line)),
            };
            Ok(Self { heading: heading(table)?, text })
        };
        entry.tables()?.into_iter().map(read).collect()
    }
}

/// A table's heading, unless it is blank.
pub(super) fn heading(table: &Table) -> Result<Option<String>> {
    let heading = table.get("heading").map(Entry::text).transpose()?;
    Ok(heading.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()))
}
