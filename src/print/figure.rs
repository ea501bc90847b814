//! A genre's drawing on its way to paper: cells become points, and roles become weights and type sizes.

use hapax_kit::{Anchor, Canvas, Path, Pen, Point, Rect, Segment, Shape, Type, View};

use super::colour::Colour;
use super::font::Weight;
use super::house::House;
use super::length::{self, LONGEST, MM};
use super::picture::{Mark, Picture, Stroke, transform};
use super::style::Tints;
use super::text::{Lettering, Text};
use crate::{Error, Puzzle, Result};

/// Below this the printers' thinnest lines clog a cell.
const SMALLEST_CELL: f32 = 2.5 * MM;

/// A canvas whose type has been measured, so that it knows how small it can be printed.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    canvas: Canvas,
    pub tints: Tints,
    /// One for each text of the canvas, in order.
    labels: Vec<Label>,
    least_cell: f32,
    /// How far left and right its paths reach, in cells.
    lines: (f32, f32),
}

/// A text with its type sizes, in cells.
#[derive(Clone, Debug)]
struct Label {
    text: Text,
    usual: f32,
    /// The largest that fits, to which it may grow to stay legible.
    largest: f32,
}

impl Label {
    /// `room` is the width that the edge of the drawing leaves.
    fn new(mut text: Text, role: Type, room: f32) -> Self {
        // Digits are spaced for columns of figures. In a cell they read better close together.
        if text.glyphs.iter().all(|glyph| glyph.letter.is_ascii_digit()) {
            text.glyphs.iter_mut().rev().skip(1).for_each(|glyph| glyph.advance -= 0.05);
        }
        // Each pair is a type size and a width: first as designed, then at a pinch.
        let (usual, largest) = match role {
            Type::Clue | Type::Entry => ((0.56, 0.64), (0.8, 0.76)),
            Type::Corner => ((0.38, 0.7), (0.7, 0.8)),
            Type::Caption => ((0.42, room), (0.8, room)),
        };
        let fitted = |(size, width): (f32, f32)| size.min(width.min(room) / text.width());
        Self { usual: fitted(usual), largest: fitted(largest), text }
    }
}

impl Figure {
    /// A view of a puzzle, in its genre's tints.
    pub fn of(puzzle: &Puzzle, view: View<'_>, house: &House) -> Result<Self> {
        let tints = house.style.tints_of(puzzle.kind());
        Ok(Self { tints, ..Self::new(puzzle.draw(view), house)? })
    }

    pub fn new(canvas: Canvas, house: &House) -> Result<Self> {
        let Rect { from, to } = canvas.bounds();
        let mut labels = Vec::new();
        for shape in canvas.shapes() {
            let Shape::Text { text, at, anchor, role, .. } = shape else { continue };
            let weight = match role {
                Type::Clue | Type::Corner => Weight::Bold,
                Type::Entry | Type::Caption => Weight::Regular,
            };
            let room = match anchor {
                Anchor::Centre => 2.0 * (at.x - from.x).min(to.x - at.x),
                Anchor::TopLeft => to.x - at.x,
            };
            let lettering = Lettering { weight, size: 1.0, colour: Colour::BLACK };
            // Text that a genre has put outside its own bounds is cropped, not shrunk to nothing.
            labels.push(Label::new(house.text(text, lettering)?, *role, room.max(0.5)));
        }
        let needs = labels.iter().map(|label| house.least / label.largest);
        Ok(Self {
            least_cell: needs.fold(SMALLEST_CELL, f32::max),
            lines: reach(&canvas),
            canvas,
            tints: house.style.tints,
            labels,
        })
    }

    /// The smallest cell at which it is legible.
    pub fn least_cell(&self) -> f32 {
        self.least_cell
    }

    /// Its width and height with cells of this size.
    pub fn extent(&self, cell: f32, house: &House) -> (f32, f32) {
        let (bounds, rim) = (self.canvas.bounds(), house.style.width(Pen::Heavy, cell));
        (bounds.width() * cell + rim, bounds.height() * cell + rim)
    }

    /// The largest cell at which it fits in a box, legible or not.
    pub fn cell_within(&self, width: f32, height: f32, house: &House) -> f32 {
        let bounds = self.canvas.bounds();
        let cell =
            |rim: f32| ((width - rim) / bounds.width()).min((height - rim) / bounds.height());
        // The frame's weight depends on the cell. An odd number of rounds errs on the small side.
        (0..3).fold(cell(0.0), |guess, _| cell(house.style.width(Pen::Heavy, guess)))
    }

    /// Where its lines start from the left, and their width: clues that stand outside do not count.
    pub fn span(&self, cell: f32, house: &House) -> (f32, f32) {
        let ((left, right), rim) = (self.lines, house.style.width(Pen::Heavy, cell));
        ((left - self.canvas.bounds().from.x) * cell, (right - left) * cell + rim)
    }

    /// Draws it between two captions of one width, which line up with its [`Self::span`] if they can.
    pub fn between(
        &self,
        above: Picture,
        below: Picture,
        cell: f32,
        house: &House,
    ) -> Result<Picture> {
        let (picture, (start, span)) = (self.at(cell, house)?, self.span(cell, house));
        let width = picture.width.max(above.width);
        let inset = (width - picture.width) / 2.0;
        let left = (inset + start + (span - above.width) / 2.0).clamp(0.0, width - above.width);
        let (top, bottom) = (above.height, above.height + picture.height);
        let mut whole = Picture::blank(width, bottom + below.height);
        whole.place(above, left, 0.0);
        whole.place(picture, inset, top);
        whole.place(below, left, bottom);
        Ok(whole)
    }

    /// Turns a point of the canvas into one of the picture with cells of this size.
    pub fn locator(&self, cell: f32, house: &House) -> impl Fn(Point) -> Point + use<> {
        let (corner, rim) = (self.canvas.bounds().from, house.style.width(Pen::Heavy, cell) / 2.0);
        move |p| Point::new((p.x - corner.x) * cell + rim, (p.y - corner.y) * cell + rim)
    }

    /// Draws it with cells of this size.
    pub fn at(&self, cell: f32, house: &House) -> Result<Picture> {
        let (width, height) = self.extent(cell, house);
        if cell.is_nan() || cell < self.least_cell - 0.001 {
            let [cell, width] =
                [self.least_cell, self.extent(self.least_cell, house).0].map(length::at_least);
            let cause = format!("too small to read: it needs cells of {cell}, a width of {width}");
            return Err(Error::input(cause));
        }
        if width.max(height) > LONGEST {
            return Err(Error::input("too large: a picture may be at most 200in across"));
        }
        let (locate, tints) = (self.locator(cell, house), self.tints);
        let trace = |path: &Path| {
            let mut segments = path.segments().to_vec();
            transform(&mut segments, &locate);
            segments
        };
        let (mut picture, mut labels) = (Picture::blank(width, height), self.labels.iter());
        for shape in self.canvas.shapes() {
            picture.marks.push(match shape {
                Shape::Fill(path, ink) => Mark::Fill(trace(path), tints.colour(*ink, tints.shade)),
                Shape::Stroke(path, pen, ink) => {
                    let tint = if *pen == Pen::Light { tints.lines } else { tints.marks };
                    let (width, colour) = (house.style.width(*pen, cell), tints.colour(*ink, tint));
                    let round = matches!(pen, Pen::Medium | Pen::Brush(_));
                    Mark::Stroke(trace(path), Stroke { width, round, colour })
                }
                Shape::Text { at, anchor, ink, role, .. } => {
                    let label = labels.next().expect("a label for each text");
                    // In a large cell a corner's clue grows more slowly, and leaves room to write.
                    let most =
                        if matches!(role, Type::Corner) { (0.27 * cell).max(12.5) } else { cell };
                    let size = (label.usual * cell).min(most).max(house.least);
                    let colour = tints.colour(*ink, tints.marks);
                    let text = Text { size, colour, ..label.text.clone() };
                    let start = match anchor {
                        Anchor::Centre => locate(*at).by(-text.width() / 2.0, text.height() / 2.0),
                        Anchor::TopLeft => locate(*at).by(0.0, text.height()),
                    };
                    Mark::Text(start, text)
                }
            });
        }
        Ok(picture)
    }
}

fn reach(canvas: &Canvas) -> (f32, f32) {
    let segments = canvas.shapes().iter().flat_map(|shape| match shape {
        Shape::Fill(path, _) | Shape::Stroke(path, ..) => path.segments(),
        Shape::Text { .. } => &[],
    });
    let ends = segments.filter_map(|segment| match *segment {
        Segment::Move(end) | Segment::Line(end) | Segment::Curve(.., end) => Some(end.x),
        Segment::Close => None,
    });
    let (left, right) =
        ends.fold((0.0, canvas.grid().width()), |(left, right), x| (x.min(left), x.max(right)));
    (left.max(canvas.bounds().from.x), right.min(canvas.bounds().to.x))
}
