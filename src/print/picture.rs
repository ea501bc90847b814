//! A finished picture or page: the three kinds of mark that every back end draws.

use hapax_kit::{Canvas, Path, Point, Rect, Segment};

use super::figure::Figure;
use super::house::House;
use super::length::MM;
use super::style::Colour;
use super::text::Text;
use super::{pdf, png, svg};
use crate::Result;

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub width: f32,
    /// Round ends and corners, or else square ones.
    pub round: bool,
    pub colour: Colour,
}

impl Picture {
    /// A canvas with cells of `cell` millimetres, cropped, in grey and the built-in font. It is an error if
    /// its type would be under 7 pt at that size.
    pub fn new(canvas: &Canvas, cell: f32) -> Result<Self> {
        let house = House::default();
        Figure::new(canvas.clone(), &house)?.at(cell * MM, &house)
    }

    /// As SVG. Type is drawn as outlines, over which the same text lies unseen, to be found and copied.
    pub fn to_svg(&self) -> String {
        svg::write(self)
    }

    /// As a PDF of one page, with its fonts embedded.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        let about = pdf::About { title: &self.title, ..pdf::About::default() };
        pdf::write(std::slice::from_ref(self), &about)
    }

    /// As PNG, at `dpi` pixels to the inch.
    pub fn to_png(&self, dpi: u32) -> Result<Vec<u8>> {
        png::write(self, dpi)
    }

    pub(crate) fn blank(width: f32, height: f32) -> Self {
        Self { width, height, title: String::new(), marks: Vec::new() }
    }

    pub(crate) fn fill(&mut self, path: &Path, colour: Colour) {
        self.marks.push(Mark::Fill(path.segments().to_vec(), colour));
    }

    pub(crate) fn stroke(&mut self, path: &Path, stroke: Stroke) {
        self.marks.push(Mark::Stroke(path.segments().to_vec(), stroke));
    }

    /// Rules a line across the whole width, with its top edge at `y`.
    pub(crate) fn rule(&mut self, y: f32, weight: f32, colour: Colour) {
        let line = Rect { from: Point::new(0.0, y), to: Point::new(self.width, y + weight) };
        self.fill(&Path::new().rect(line), colour);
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
