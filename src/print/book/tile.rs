//! One puzzle with its caption, and how large it can be in a given room.

use hapax_kit::View;

use super::design::{Answers, Design};
use super::layout::{Layout, PerPage};
use super::manuscript::Item;
use super::ornament;
use crate::print::caption::Caption;
use crate::print::figure::Figure;
use crate::print::font::Weight;
use crate::print::length::{self, MM};
use crate::print::prose::{self, Align};
use crate::print::{House, Picture};
use crate::{Error, Record, Result};

/// The cell that a pencil needs.
pub(super) const PENCIL: f32 = 6.0 * MM;
/// The widest page number, which stands in for the answer's until that is known.
const ANY_PAGE: usize = 8888;

/// A width and a height.
pub(super) type Room = (f32, f32);

#[derive(Debug)]
pub(super) struct Tile<'a> {
    pub layout: Layout,
    caption: Caption<'a>,
    figure: Figure,
    /// What it says of its answer, with a blank for the page.
    pointer: &'a str,
    /// Below this cell it is not printed.
    pub least: f32,
    /// It shares a page only with cells of this size.
    pub usable: f32,
    /// A larger cell would look clumsy.
    most: f32,
    /// The tile that this one replaced, by which its room is measured.
    original: Option<Box<Self>>,
}

impl<'a> Tile<'a> {
    /// `genre` is for a page whose head does not name it.
    pub fn new(
        item: &'a Item,
        number: usize,
        genre: Option<&'a str>,
        design: &Design,
        house: &'a House,
    ) -> Result<Self> {
        let layout = item.layout.or(design.layout);
        let pointer = match design.answers {
            _ if item.is_withheld => house.words.get("puzzle.withheld"),
            Answers::Back if !design.is_sheet => house.words.get("puzzle.answer-on"),
            _ => "",
        };
        let make = |record: &'a Record| -> Result<Self> {
            let figure = Figure::of(record.puzzle(), View::Puzzle, house)?;
            // Where digits are written, so are the notes of which ones are still possible.
            let takes_notes = record.puzzle().0.symbols().iter().any(char::is_ascii_digit);
            let scale = match takes_notes {
                true if design.is_sheet => 1.2,
                true => 1.4,
                false => 1.0,
            } * if design.large_print { 1.6 } else { 1.0 };
            let least = figure.least_cell().max(layout.cell.unwrap_or(4.0 * MM));
            let usable = least.max(layout.cell.unwrap_or(PENCIL * scale));
            let is_roomy = matches!(layout.per_page, Some(PerPage::Count(1 | 2)));
            let most = usable.max(if is_roomy { 20.0 } else { 13.0 } * MM * scale);
            let caption = Caption { record, number: number as u64, tier: item.tier, genre };
            Ok(Self { layout, caption, figure, pointer, least, usable, most, original: None })
        };
        let original = item.replaced.first().map(make).transpose()?.map(Box::new);
        Ok(Self { original, ..make(&item.record)? })
    }

    /// The tile by which pages are broken.
    pub fn model(&self) -> &Self {
        self.original.as_deref().unwrap_or(self)
    }

    /// The largest cell at which it fits, if that is at least `wanted`.
    pub fn cell(&self, (width, height): Room, wanted: f32, house: &House) -> Result<Option<f32>> {
        let mut cell = self.figure.cell_within(width, height, house).min(self.most);
        // Captions wrap to the picture's width, which depends on the room that they leave.
        while cell >= wanted - 0.001 {
            let (above, below) =
                self.captions(self.measure(cell, width, house), ANY_PAGE, Align::Centre, house)?;
            let fitting =
                self.figure.cell_within(width, height - above.height - below.height, house);
            if fitting >= cell - 0.001 {
                return Ok((above.width <= width + 0.01).then_some(cell));
            }
            cell = fitting;
        }
        Ok(None)
    }

    /// Draws it as large as the room allows, with the number of its answer's page. In a room that
    /// `is_wide`, its captions stand at its side if that costs it nothing.
    pub fn draw(
        &self,
        room: Room,
        is_wide: bool,
        answer: Option<usize>,
        house: &House,
    ) -> Result<Picture> {
        let page = answer.unwrap_or_default();
        let cell = self.cell(room, self.least, house)?.ok_or_else(|| self.misfit())?;
        if is_wide && let Some(picture) = self.with_side_column(room, cell, page, house)? {
            return Ok(picture);
        }
        let (above, below) =
            self.captions(self.measure(cell, room.0, house), page, Align::Centre, house)?;
        self.figure.between(above, below, cell, house)
    }

    /// The puzzle with cells of `least` or more, and beside it the captions and dots to make notes on.
    fn with_side_column(
        &self,
        (width, height): Room,
        least: f32,
        page: usize,
        house: &House,
    ) -> Result<Option<Picture>> {
        let gap = 1.6 * house.body;
        let cell =
            self.figure.cell_within(width - gap - 8.0 * house.body, height, house).min(self.most);
        if cell < least - 0.001 {
            return Ok(None);
        }
        let figure = self.figure.at(cell, house)?;
        let left = figure.width + gap;
        let (above, below) = self.captions(width - left, page, Align::Left, house)?;
        let (top, foot) = (above.height + 0.5 * house.body, figure.height - below.height);
        if foot < top || above.width > width - left + 0.01 {
            return Ok(None);
        }
        let mut whole = Picture::blank(width, figure.height);
        whole.place(above, left, 0.0);
        whole.place(figure, 0.0, 0.0);
        whole.place(ornament::dots(width - left, foot - top, house), left, top);
        whole.place(below, left, foot);
        Ok(Some(whole))
    }

    /// The width of the captions over and under it.
    fn measure(&self, cell: f32, room: f32, house: &House) -> f32 {
        self.figure.span(cell, house).1.max(room.min(10.0 * house.body))
    }

    /// What stands above the picture and what below, gaps included.
    fn captions(
        &self,
        width: f32,
        page: usize,
        align: Align,
        house: &House,
    ) -> Result<(Picture, Picture)> {
        let above = self.caption.draw(width, house);
        let above =
            above.map_err(|error| error.within(format_args!("puzzle {}", self.caption.number)))?;
        let mut below = Picture::blank(above.width, 0.0);
        if !self.pointer.is_empty() {
            let (pointer, small) = (
                self.pointer.replace("{page}", &page.to_string()),
                house.lettering(Weight::Regular, 0.75),
            );
            below.height = 0.4 * house.body;
            below.stack(0.0, prose::paragraph(&pointer, small, above.width, align, house)?);
        }
        Ok((above, below))
    }

    pub fn misfit(&self) -> Error {
        misfit("puzzle", self.caption.number as usize, self.caption.record, self.least)
    }
}

/// The error for a picture that needs more room than it has.
pub(super) fn misfit(what: &str, number: usize, record: &Record, least: f32) -> Error {
    let (size, kind, least) =
        (record.puzzle().size(), record.puzzle().kind(), length::at_least(least));
    Error::unfilled(format!("{what} {number}, a {size} {kind}, needs cells of {least}"))
}
