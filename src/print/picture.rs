//! A finished picture or page: the few kinds of mark that the back ends draw.

use std::sync::Arc;

use hapax_kit::{Path, Point, Rect, Segment};

use super::colour::Colour;
use super::photo::Photo;
use super::style::THINNEST;
use super::text::Text;

/// A drawing at its printed size, ready to be written as SVG, PDF or PNG.
///
/// ```
/// use hapax::kit::{Canvas, Cell, Size};
///
/// let mut canvas = Canvas::new(Size::square(4));
/// canvas.rule_grid();
/// canvas.clue(Cell::new(1, 2), 7);
/// let picture = hapax::Picture::new(&canvas, 8.0)?;
/// assert!(picture.to_svg().contains(">7</text>"));
/// assert!(picture.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), hapax::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// What the file is called in a viewer.
    pub(crate) title: String,
    /// From back to front.
    pub(crate) marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Fill(Vec<Segment>, Colour),
    Stroke(Vec<Segment>, Stroke),
    /// The point is the left end of the baseline.
    Text(Point, Text),
    Photo(Rect, Arc<Photo>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub width: f32,
    /// Round ends and corners, or else square ones.
    pub round: bool,
    pub colour: Colour,
}

impl Picture {
    pub(crate) fn blank(width: f32, height: f32) -> Self {
        Self { width, height, title: String::new(), marks: Vec::new() }
    }

    pub(crate) fn fill(&mut self, path: &Path, colour: Colour) {
        self.marks.push(Mark::Fill(path.segments().to_vec(), colour));
    }

    pub(crate) fn stroke(&mut self, path: &Path, stroke: Stroke) {
        self.marks.push(Mark::Stroke(path.segments().to_vec(), stroke));
    }

    /// Fills an upright box, given its top left corner and its sides.
    pub(crate) fn block(
        &mut self,
        (x, y): (f32, f32),
        (width, height): (f32, f32),
        colour: Colour,
    ) {
        let from = Point::new(x, y);
        self.fill(&Path::new().rect(Rect { from, to: from.by(width, height) }), colour);
    }

    /// Draws a light line round an area.
    pub(crate) fn outline(&mut self, area: Rect, colour: Colour) {
        self.stroke(&Path::new().rect(area), Stroke { width: THINNEST, round: false, colour });
    }

    /// A photo that fills a box.
    pub(crate) fn of_photo(photo: Arc<Photo>, width: f32, height: f32) -> Self {
        let area = Rect { from: Point::new(0.0, 0.0), to: Point::new(width, height) };
        Self { marks: vec![Mark::Photo(area, photo)], ..Self::blank(width, height) }
    }

    /// As ornament: turned clockwise about its middle, with its type as plain shapes, which may be cut
    /// off or covered.
    pub(crate) fn tilted(mut self, degrees: f32) -> Self {
        // Platforms differ in the last bit of a sine, which narrowing it drops.
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let (middle, sin, cos) =
            (Point::new(self.width / 2.0, self.height / 2.0), sin as f32, cos as f32);
        for mark in &mut self.marks {
            if let Mark::Text(at, text) = mark {
                *mark = Mark::Fill(outlines(*at, text), text.colour);
            }
            if let Mark::Fill(path, _) | Mark::Stroke(path, _) = mark {
                transform(path, |p| {
                    let (x, y) = (p.x - middle.x, p.y - middle.y);
                    middle.by(x * cos - y * sin, x * sin + y * cos)
                });
            }
        }
        self
    }

    /// Rules a line across the whole width, with its top edge at `y`.
    pub(crate) fn rule(&mut self, y: f32, weight: f32, colour: Colour) {
        self.block((0.0, y), (self.width, weight), colour);
    }

    pub(crate) fn write(&mut self, text: Text, x: f32, baseline: f32) {
        if !text.glyphs.is_empty() {
            self.marks.push(Mark::Text(Point::new(x, baseline), text));
        }
    }

    /// Lays another picture on this one, with its top left corner at `x` and `y`.
    pub(crate) fn place(&mut self, mut other: Self, x: f32, y: f32) {
        for mark in &mut other.marks {
            match mark {
                Mark::Fill(path, _) | Mark::Stroke(path, _) => transform(path, |p| p.by(x, y)),
                Mark::Text(at, _) => *at = at.by(x, y),
                Mark::Photo(Rect { from, to }, _) => (*from, *to) = (from.by(x, y), to.by(x, y)),
            }
        }
        self.marks.append(&mut other.marks);
    }

    /// Grows downwards by a gap and another picture, which is centred. The first has no gap above it.
    pub(crate) fn stack(&mut self, gap: f32, other: Self) {
        let top = if self.height > 0.0 { self.height + gap } else { 0.0 };
        let left = (self.width - other.width) / 2.0;
        self.height = top + other.height;
        self.place(other, left, top);
    }

    /// Pieces one under another, with a gap between each two.
    pub(crate) fn column(width: f32, gap: f32, pieces: impl IntoIterator<Item = Self>) -> Self {
        let mut column = Self::blank(width, 0.0);
        pieces.into_iter().for_each(|piece| column.stack(gap, Self { width, ..piece }));
        column
    }

    /// Pieces side by side, each `pitch` to the right of the last.
    pub(crate) fn row(width: f32, pitch: f32, pieces: impl IntoIterator<Item = Self>) -> Self {
        let mut row = Self::blank(width, 0.0);
        for (at, piece) in pieces.into_iter().enumerate() {
            row.height = row.height.max(piece.height);
            row.place(piece, at as f32 * pitch, 0.0);
        }
        row
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = (Point, &Text)> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Text(at, text) => Some((*at, text)),
            _ => None,
        })
    }
}

/// Moves every point of a path.
pub(crate) fn transform(path: &mut [Segment], to: impl Fn(Point) -> Point) {
    for segment in path {
        *segment = match *segment {
            Segment::Move(start) => Segment::Move(to(start)),
            Segment::Line(end) => Segment::Line(to(end)),
            Segment::Curve(first, second, end) => Segment::Curve(to(first), to(second), to(end)),
            Segment::Close => Segment::Close,
        };
    }
}

/// The shapes of a text's letters, in their places.
pub(crate) fn outlines(at: Point, text: &Text) -> Vec<Segment> {
    let mut all = Vec::new();
    for (offset, glyph) in text.placed() {
        let mut outline = glyph.font.outline(glyph.id);
        transform(&mut outline, |p| {
            let (x, y) = (offset + p.x * text.size, p.y * text.size);
            if text.runs_down { at.by(-y, x) } else { at.by(x, y) }
        });
        all.append(&mut outline);
    }
    all
}
