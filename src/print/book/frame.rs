//! What surrounds the matter of a page: mirrored margins, the running head and the page number.

use super::design::Design;
use super::trim::Trim;
use crate::print::font::Weight;
use crate::print::length::INCH;
use crate::print::style::THINNEST;
use crate::print::{House, Picture};
use crate::{Error, Kind, Result};

/// Kept clear inside each margin, for letters that reach beyond their own width.
const OVERHANG: f32 = 1.5;

/// The matter of one page, and what is printed round it.
#[derive(Debug)]
pub(super) struct Leaf {
    pub matter: Picture,
    pub furniture: Furniture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Furniture {
    None,
    /// The page number alone, as on a page that has a heading of its own.
    Folio,
    /// A running head with this text, and the page number.
    Head(String),
}

/// The geometry of a book's pages, with the style that they are set in.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub house: House,
    pub trim: Trim,
    /// The room for a page's matter.
    pub width: f32,
    pub height: f32,
    pub inside: f32,
    margin: f32,
    head: f32,
}

impl Frame {
    /// The frame for a book of about so many pages.
    pub fn new(design: &Design, trim: &Trim, house: &House, pages: usize) -> Result<Self> {
        let house = design.sized(house.clone(), trim);
        let usual = if design.large_print {
            0.5 * INCH
        } else {
            (trim.width / 13.0).clamp(0.5 * INCH, 0.65 * INCH)
        };
        let margin = design.margin.unwrap_or(usual) + OVERHANG;
        // What the spine swallows comes on top of a margin that can be seen.
        let inside = (design.printer.gutter(pages) + OVERHANG)
            .max(margin + design.printer.gutter(pages) - 0.25 * INCH);
        let inside = if design.is_sheet { margin } else { inside };
        let (head, foot) = (house.body + 18.0, house.body + 14.0);
        let (width, height) =
            (trim.width - margin - inside, trim.height - 2.0 * margin - head - foot);
        if width.min(height) < 12.0 * house.body {
            return Err(Error::unfilled("the margins leave too little room for the type"));
        }
        Ok(Self { house, trim: trim.clone(), width, height, inside, margin, head })
    }

    /// The frame for a chapter, in its genre's tints if it has just one.
    pub fn tinted(&self, kind: Option<Kind>) -> Self {
        Self {
            house: kind.map_or(self.house.clone(), |kind| self.house.tinted(kind)),
            ..self.clone()
        }
    }

    /// An empty column as wide as the matter.
    pub fn column(&self) -> Picture {
        Picture::blank(self.width, 0.0)
    }

    pub fn blank(&self) -> Leaf {
        Leaf { matter: self.column(), furniture: Furniture::None }
    }

    /// The finished page with this number. Odd pages are on the right.
    pub fn page(&self, leaf: Leaf, number: usize, title: &str) -> Result<Picture> {
        let (house, is_right) = (&self.house, number % 2 == 1);
        let mut area = Picture::blank(self.width, self.trim.height - 2.0 * self.margin);
        let edge =
            |width: f32, outer: bool| if outer == is_right { self.width - width } else { 0.0 };
        let [regular, bold] =
            [Weight::Regular, Weight::Bold].map(|weight| house.lettering(weight, 0.85));
        if let Furniture::Head(heading) = &leaf.furniture {
            let heading = house.abridged(heading, bold, self.width)?;
            let (title, baseline) = (house.text(title, regular)?, bold.size);
            let (outer, inner) = (edge(heading.width(), true), edge(title.width(), false));
            if title.width() + 2.0 * house.body + heading.width() <= self.width {
                let inner = inner.max(title.overhang());
                area.write(title, inner, baseline);
            }
            let outer = outer.max(heading.overhang());
            area.write(heading, outer, baseline);
            area.rule(baseline + 0.55 * bold.size, THINNEST, house.style.tints.lines);
        }
        area.place(leaf.matter, 0.0, self.head);
        if leaf.furniture != Furniture::None {
            let folio = house.text(&number.to_string(), house.lettering(Weight::Bold, 0.9))?;
            let (left, baseline) = (edge(folio.width(), true), area.height);
            area.write(folio, left, baseline);
        }
        let mut page = Picture::blank(self.trim.width, self.trim.height);
        page.place(area, if is_right { self.inside } else { self.margin }, self.margin);
        Ok(page)
    }
}
