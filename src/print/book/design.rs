//! All that a book is besides its puzzles, set key by key. Orders, flags and records spell it alike.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hapax_kit::codec::Token;
use hapax_kit::codec::toml::Entry;
use serde::{Deserialize, Serialize};

use super::cover::Jacket;
use super::layout::Layout;
use super::own_page::OwnPage;
use super::printer::Printer;
use super::trim::Trim;
use crate::formats::{BOOK_KEYS, file};
use crate::print::assets::Assets;
use crate::print::font::Weight;
use crate::print::length::{self, MM};
use crate::print::phrases::one_line;
use crate::print::style::THINNEST;
use crate::print::{Fonts, House, Style, Words};
use crate::{Error, Result};

/// The keys whose values are printed as they are.
const CREDITS: [&str; 7] =
    ["title", "subtitle", "volume", "author", "publisher", "copyright", "cover.text"];
/// The smallest type of a book that may be sold as large print, in points.
const LARGE_PRINT: f32 = 16.0;
const MOST_PAGES: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(super) struct Design {
    pub written: Written,
    pub assets: Assets,
    pub trim: Trim,
    pub printer: Printer,
    /// The exact length, if one is ordered.
    pub pages: Option<usize>,
    pub large_print: bool,
    pub margin: Option<f32>,
    pub answers: Answers,
    pub answer_cell: Option<f32>,
    /// For chapters that have none of their own.
    pub layout: Layout,
    pub keeps_order: bool,
    pub hints: bool,
    pub techniques: bool,
    pub jacket: Jacket,
    /// Loose pages, with no front matter.
    pub is_sheet: bool,
    /// A sheet of answers alone.
    pub omits_puzzles: bool,
    style: Style,
    words: Words,
}

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Answers {
    #[default]
    Back,
    Apart,
    None,
}

/// A design as the book's records keep it: with the text of every file that it named, but for fonts and
/// pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Written {
    pub keys: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fonts: Vec<PathBuf>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub front: Vec<OwnPage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub back: Vec<OwnPage>,
}

impl Design {
    /// The usual design, whose keys may name these files.
    pub fn new(assets: Assets) -> Self {
        Self { assets, ..Self::default() }
    }

    /// Reads one key at the top of an order, whose paths start from `folder`.
    pub fn read(&mut self, entry: &Entry, folder: &Path) -> Result<()> {
        match entry.key.as_str() {
            "front" => self.written.front = OwnPage::all(entry, folder, &self.assets)?,
            "back" => self.written.back = OwnPage::all(entry, folder, &self.assets)?,
            "font" => {
                let paths = entry.texts()?.into_iter().map(|name| self.assets.locate(folder, name));
                self.written.fonts = paths.collect::<Result<_>>()?;
            }
            "cover" => {
                let table = entry.table()?;
                table.allow(&Jacket::KEYS)?;
                for inner in &table.entries {
                    let text = inner.texts()?.join(if inner.key == "text" { "\n" } else { "," });
                    let set = self.set(&format!("cover.{}", inner.key), &text, folder);
                    set.map_err(|error| entry.place(inner.place(error)))?;
                }
            }
            key => entry.read(|value| self.set(key, value, folder))?,
        }
        Ok(())
    }

    /// Reads a design back from a book's records.
    pub fn revive(written: Written) -> Result<Self> {
        let mut design = Self { written: written.clone(), ..Self::default() };
        for (key, value) in &written.keys {
            design.store(key, value).map_err(|error| error.within(key))?;
        }
        Ok(design)
    }

    /// Sets one key. Paths start from `folder`.
    pub fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        match key {
            "words" | "style" => {
                let path = self.assets.path(folder, value);
                let text = self.assets.text(&path)?;
                self.store(&format!("{key}-text"), &text)
                    .map_err(|error| error.in_file(file::name(&path)))
            }
            "cover.picture" => {
                self.store(key, &self.assets.locate(folder, value)?.to_string_lossy())
            }
            _ => self.store(key, value),
        }
    }

    fn store(&mut self, key: &str, value: &str) -> Result<()> {
        let flag = || Token::unplaced(value).flag();
        match key {
            "page" => self.trim = value.parse()?,
            "pages" => self.pages = Some(page_count(value)?),
            "preset" => self.printer = value.parse()?,
            "large-print" => self.large_print = flag()?,
            "margin" => self.margin = Some(length::parse(value, MM)?),
            "answers" => {
                self.answers = match value.trim().to_lowercase().as_str() {
                    "back" => Answers::Back,
                    "apart" => Answers::Apart,
                    "none" => Answers::None,
                    _ => {
                        return Err(Error::input(format!(
                            "expected back, apart or none, found `{value:.40}`"
                        )));
                    }
                }
            }
            "answer-cell" => self.answer_cell = Some(length::parse(value, MM)?),
            "per-page" | "cell" => self.layout.set(key, value)?,
            "keep-order" => self.keeps_order = flag()?,
            "sheet" => {
                self.omits_puzzles = value == "answers";
                self.is_sheet = self.omits_puzzles || flag()?;
            }
            "hints" => self.hints = flag()?,
            "techniques" => self.techniques = flag()?,
            "language" => self.words.language = value.parse()?,
            "words-text" => self.words.change(value)?,
            "style-text" => self.style = Style::parse(value, THINNEST)?,
            _ if CREDITS.contains(&key) => {}
            _ if key == "paper" || key.starts_with("cover.") => {
                self.jacket.set(key.trim_start_matches("cover."), value)?
            }
            _ => return Err(Error::unknown("key", key, BOOK_KEYS.iter().copied())),
        }
        self.written.keys.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    /// Gives up the length that was ordered.
    pub fn free_length(&mut self) {
        self.pages = None;
        self.written.keys.remove("pages");
    }

    /// The title, the author or another of [`CREDITS`].
    pub fn credit(&self, key: &str) -> Option<&str> {
        self.written.keys.get(key).map(|text| text.trim())
    }

    pub fn title(&self) -> &str {
        self.credit("title")
            .filter(|title| !title.is_empty())
            .unwrap_or(self.words.get("book.title"))
    }

    /// The title on one line.
    pub fn running_title(&self) -> String {
        if self.is_sheet && self.credit("title").is_none() {
            String::new()
        } else {
            one_line(self.title())
        }
    }

    /// The publisher's subtitle, or else one that says how many puzzles there are.
    pub fn subtitle(&self, count: usize) -> String {
        match self.credit("subtitle") {
            Some(subtitle) => subtitle.to_owned(),
            None if count > 1 => self.words.with("book.subtitle", "count", count),
            None => String::new(),
        }
    }

    /// `Volume 2`, or the volume's name as it was given.
    pub fn volume(&self) -> Option<String> {
        let volume = self.credit("volume").filter(|volume| !volume.is_empty())?;
        let is_number =
            volume.chars().all(|letter| letter.is_ascii_digit() || "IVXL".contains(letter));
        Some(if is_number {
            self.words.with("book.volume", "volume", volume)
        } else {
            volume.to_owned()
        })
    }

    /// Loads the fonts, and checks all that can be checked before there are puzzles.
    pub fn house(&self) -> Result<House> {
        self.printer.check_trim(&self.trim)?;
        let lengths = self.printer.lengths(&self.trim);
        if self.pages.is_some_and(|pages| !lengths.contains(&pages)) {
            let cause =
                format!("{} prints {}", self.printer, self.printer.describe_lengths(&self.trim));
            return Err(Error::input(cause).within("pages"));
        }
        let least = self.printer.least_margin();
        if self.margin.is_some_and(|margin| margin < least - 0.01) {
            let cause = format!("{} needs at least {}", self.printer, length::at_least(least));
            return Err(Error::input(cause).within("margin"));
        }
        let (fonts, style, words) = (
            Fonts::read(&self.written.fonts, &self.assets)?,
            self.style.clone(),
            self.words.clone(),
        );
        let house = self.sized(House { fonts, style, words, ..House::default() }, &self.trim);
        for (key, text) in CREDITS.into_iter().filter_map(|key| Some((key, self.credit(key)?))) {
            house
                .text(text, house.lettering(Weight::Regular, 1.0))
                .map_err(|error| error.within(key))?;
        }
        Ok(house)
    }

    /// The house style with the type sizes that suit a page.
    pub fn sized(&self, house: House, trim: &Trim) -> House {
        match self.large_print {
            true => House { body: LARGE_PRINT, least: LARGE_PRINT, ..house },
            false => House {
                body: (trim.width.min(trim.height) / 60.0).floor().clamp(7.0, 9.0) + 2.0,
                ..house
            },
        }
    }
}

fn page_count(text: &str) -> Result<usize> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_PAGES).contains(count));
    count.ok_or_else(|| {
        Error::input(format!("expected a count of pages up to {MOST_PAGES}, found `{text:.40}`"))
    })
}
