//! The ornament of a cover, which is made from the book's own puzzles.

use hapax_kit::sort;
use hapax_kit::{Path, Point, Rect, View};

use super::wrap::Wrap;
use crate::print::book::manuscript::Item;
use crate::print::colour::Colour;
use crate::print::example::Example;
use crate::print::figure::Figure;
use crate::print::style::{Style, Tints};
use crate::print::{House, Picture};
use crate::{Record, Result};

/// A larger grid is a blur on a card.
const MOST_CELLS: usize = 256;

impl Wrap<'_> {
    /// So many of the book's puzzles, from each genre in turn. None is a competition's, if there are others.
    pub fn exhibits(&self, count: usize) -> Vec<&Record> {
        let mut items: Vec<(usize, &Item)> = Vec::new();
        let mut seen = std::collections::HashMap::<_, usize>::new();
        for item in self.book.items() {
            let nth = seen.entry(item.kind().name()).or_default();
            items.push((*nth, item));
            *nth += 1;
        }
        sort::by_key(&mut items, |(nth, item)| {
            (item.is_withheld, item.record.puzzle().size().area() > MOST_CELLS, *nth)
        });
        items.into_iter().map(|(_, item)| &item.record).cycle().take(count).collect()
    }

    /// A square card with a puzzle on it, bare or with its first steps made.
    pub fn card(
        &self,
        record: &Record,
        side: f32,
        paper: Colour,
        is_begun: bool,
    ) -> Result<Picture> {
        let mut house = House { least: 0.0, style: Style::default(), ..self.house.clone() };
        let [dark, light] = if self.ground.lightness() < self.accent.lightness() {
            [self.ground, self.accent]
        } else {
            [self.accent, self.ground]
        };
        let (lines, wash) = (paper.towards(dark, 0.55), paper.towards(light, 0.3));
        let shade = if paper == Colour::WHITE { light } else { paper.towards(dark, 0.4) };
        house.style.tints = Tints { lines, shade, marks: dark, wash, accent: dark };
        let is_secret =
            self.book.items().any(|item| item.is_withheld && item.record.id() == record.id());
        let begun = (is_begun && !is_secret)
            .then(|| Example::of(record))
            .flatten()
            .map(|example| example.begun);
        let figure = Figure::of(
            record.puzzle(),
            begun.as_ref().map_or(View::Puzzle, View::Progress),
            &house,
        )?;
        let cell = figure.cell_within(0.88 * side, 0.88 * side, &house);
        let mut card = Picture::blank(side, side);
        card.fill(&rounded(side, side, 0.025 * side), paper);
        if cell >= figure.least_cell() {
            let drawing = figure.at(cell, &house)?;
            let (left, top) = ((side - drawing.width) / 2.0, (side - drawing.height) / 2.0);
            card.place(drawing, left, top);
        }
        Ok(card)
    }

    /// Lays a card down with its shadow, tilted about its `middle`.
    pub fn lay(&self, page: &mut Picture, card: Picture, middle: (f32, f32), degrees: f32) {
        let (mut shadow, offset) = (Picture::blank(card.width, card.height), 0.008 * self.unit());
        shadow.fill(
            &rounded(card.width, card.height, 0.025 * card.width),
            self.ground.towards(Colour::BLACK, 0.55),
        );
        centre(page, shadow.tilted(degrees), (middle.0 + offset, middle.1 + 1.4 * offset));
        centre(page, card.tilted(degrees), middle);
    }

    /// A pencil that lies with its point to the left.
    pub fn pencil(&self, length: f32) -> Picture {
        const WOOD: Colour = Colour([0.02, 0.18, 0.42, 0.0]);
        const PAINT: Colour = Colour([0.0, 0.82, 0.84, 0.04]);
        let (thick, lead) = (length / 13.0, Colour::black(0.92));
        let (mut pencil, cone, end) =
            (Picture::blank(length, thick), 1.9 * thick, length - 0.9 * thick);
        let wedge = |long: f32| {
            let reach = thick / 2.0 * long / cone;
            let tip = Point::new(0.0, thick / 2.0);
            Path::new().from(tip).line(tip.by(long, -reach)).line(tip.by(long, reach)).close()
        };
        pencil.fill(&wedge(cone), WOOD);
        pencil.fill(&wedge(0.36 * cone), lead);
        let cap = Rect { from: Point::new(end, 0.0), to: Point::new(length, thick) };
        pencil.fill(&Path::new().rounded(cap, [0.0, 0.3 * thick, 0.3 * thick, 0.0]), lead);
        for (at, facet) in
            [PAINT.towards(Colour::WHITE, 0.2), PAINT, PAINT.towards(Colour::BLACK, 0.22)]
                .into_iter()
                .enumerate()
        {
            let top = at as f32 * thick / 3.0;
            let area = Rect {
                from: Point::new(cone - thick / 6.0, top),
                to: Point::new(end, top + thick / 3.0),
            };
            pencil.fill(&Path::new().rounded(area, [thick / 6.0, 0.0, 0.0, thick / 6.0]), facet);
        }
        pencil.block((end - 0.1 * thick, 0.0), (0.22 * thick, thick), Colour::WHITE);
        pencil
    }
}

pub(super) fn rounded(width: f32, height: f32, radius: f32) -> Path {
    Path::new()
        .rounded(Rect { from: Point::new(0.0, 0.0), to: Point::new(width, height) }, [radius; 4])
}

/// Places a picture by its middle.
pub(super) fn centre(page: &mut Picture, picture: Picture, (x, y): (f32, f32)) {
    let (left, top) = (x - picture.width / 2.0, y - picture.height / 2.0);
    page.place(picture, left, top);
}
