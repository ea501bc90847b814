//! One puzzle or answer with its caption, and how large it can be in a given room.

use hapax_kit::View;

use super::Item;
use super::design::{Design, Layout};
use crate::print::caption::caption;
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
    pub number: usize,
    pub layout: Layout,
    record: &'a Record,
    figure: Figure,
    /// Its genre, where the page does not say. Answers have only their number.
    genre: Option<&'a str>,
    is_answer: bool,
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
    pub fn puzzle(
        item: &'a Item,
        number: usize,
        genre: Option<&'a str>,
        design: &Design,
        house: &House,
    ) -> Result<Self> {
        let layout = item.layout.or(design.layout);
        Self::of(item, |record| {
            let figure = Figure::new(record.puzzle().draw(View::Puzzle), house)?;
            // Where digits are written, so are the notes of which ones are still possible.
            let takes_notes = record.puzzle().0.symbols().iter().any(char::is_ascii_digit);
            let scale =
                if takes_notes { 1.4 } else { 1.0 } * if design.large_print { 1.6 } else { 1.0 };
            let least = figure.least_cell().max(layout.cell.unwrap_or(4.0 * MM));
            let usable = least.max(layout.cell.unwrap_or(PENCIL * scale));
            let most = usable.max(13.0 * MM * scale);
            Ok(Self {
                number,
                layout,
                record,
                figure,
                genre,
                is_answer: false,
                least,
                usable,
                most,
                original: None,
            })
        })
    }

    pub fn answer(item: &'a Item, number: usize, design: &Design, house: &House) -> Result<Self> {
        Self::of(item, |record| {
            let view = record.solution().map_or(View::Puzzle, View::Answer);
            let figure = Figure::new(record.puzzle().draw(view), house)?;
            let least = figure.least_cell();
            let usable = least
                .max(design.answer_cell.unwrap_or(if design.large_print { 6.0 } else { 3.4 } * MM));
            let (layout, most) = (Layout::default(), 2.0 * usable);
            Ok(Self {
                number,
                layout,
                record,
                figure,
                genre: None,
                is_answer: true,
                least,
                usable,
                most,
                original: None,
            })
        })
    }

    fn of(item: &'a Item, make: impl Fn(&'a Record) -> Result<Self>) -> Result<Self> {
        let original = item.replaced.first().map(&make).transpose()?.map(Box::new);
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
            let (above, below) = self.captions(cell, width, ANY_PAGE, house)?;
            let fitting =
                self.figure.cell_within(width, height - above.height - below.height, house);
            if fitting >= cell - 0.001 {
                return Ok((above.width <= width + 0.01).then_some(cell));
            }
            cell = fitting;
        }
        Ok(None)
    }

    /// Its height at its usable size.
    pub fn usable_height(&self, room: f32, house: &House) -> Result<f32> {
        let (above, below) = self.captions(self.usable, room, ANY_PAGE, house)?;
        Ok(above.height + self.figure.extent(self.usable, house).1 + below.height)
    }

    /// Draws it as large as the room allows, with the number of its answer's page.
    pub fn draw(&self, room: Room, answer_page: usize, house: &House) -> Result<Picture> {
        if let Some(original) = &self.original {
            let place = original.draw(room, answer_page, house)?;
            let cell = self.cell((room.0, place.height + 0.01), self.least, house)?;
            let picture =
                self.draw_at(cell.ok_or_else(|| self.misfit())?, room.0, answer_page, house)?;
            return Ok(Picture { height: place.height, ..picture });
        }
        let cell = self.cell(room, self.least, house)?.ok_or_else(|| self.misfit())?;
        self.draw_at(cell, room.0, answer_page, house)
    }

    fn draw_at(&self, cell: f32, room: f32, answer_page: usize, house: &House) -> Result<Picture> {
        let (above, below) = self.captions(cell, room, answer_page, house)?;
        self.figure.between(above, below, cell, house)
    }

    /// What stands above the picture and what below, gaps included.
    fn captions(
        &self,
        cell: f32,
        room: f32,
        answer_page: usize,
        house: &House,
    ) -> Result<(Picture, Picture)> {
        let span = self.figure.span(cell, house).1;
        if self.is_answer {
            let lettering = house.lettering(Weight::Display, 1.0);
            let number =
                house.text(&house.words.with("puzzle.number", "number", self.number), lettering)?;
            let mut above = Picture::blank(span.max(number.width()), 1.25 * lettering.size);
            above.write(number, 0.0, 0.85 * lettering.size);
            return Ok((above, Picture::blank(span, 0.0)));
        }
        let width = span.max(room.min(10.0 * house.body));
        let above = caption(self.record, self.number as u64, self.genre, width, house);
        let above = above.map_err(|error| error.within(format_args!("puzzle {}", self.number)))?;
        let (pointer, mut below) = (
            house.words.with("puzzle.answer-on", "page", answer_page),
            Picture::blank(above.width, 0.0),
        );
        let pointer = prose::paragraph(
            &pointer,
            house.lettering(Weight::Regular, 0.75),
            above.width,
            Align::Centre,
            house,
        )?;
        below.height = 0.4 * house.body;
        below.stack(0.0, pointer);
        Ok((above, below))
    }

    pub fn misfit(&self) -> Error {
        let (puzzle, what) =
            (self.record.puzzle(), if self.is_answer { "the answer to puzzle" } else { "puzzle" });
        Error::unfilled(format!(
            "{what} {}, a {} {}, needs cells of {}",
            self.number,
            puzzle.size(),
            puzzle.kind(),
            length::at_least(self.least)
        ))
    }
}
