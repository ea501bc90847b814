//! What a drawing is made of: filled paths, stroked paths and text.

use crate::grid::Cell;

/// A position, with `y` running down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The middle of a cell.
    pub const fn centre(cell: Cell) -> Self {
        Self::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
    }

    /// This point, moved.
    pub const fn by(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub from: Point,
    /// The bottom right corner.
    pub to: Point,
}

impl Rect {
    /// The square that reaches `reach` from `centre` each way.
    pub const fn about(centre: Point, reach: f32) -> Self {
        Self { from: centre.by(-reach, -reach), to: centre.by(reach, reach) }
    }

    /// The square of a cell.
    pub const fn of(cell: Cell) -> Self {
        Self::about(Point::centre(cell), 0.5)
    }

    /// From left to right.
    pub const fn width(self) -> f32 {
        self.to.x - self.from.x
    }

    /// From top to bottom.
    pub const fn height(self) -> f32 {
        self.to.y - self.from.y
    }
}

/// One piece of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Lift the pen and start again here.
    Move(Point),
    /// A straight line to here.
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
    /// A straight line back to the last start.
    Close,
}

/// An outline, built by chaining: `Path::new().from(a).line(b).close()`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    segments: Vec<Segment>,
}

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its pieces, in order.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    fn with(mut self, segment: Segment) -> Self {
        self.segments.push(segment);
        self
    }

    /// Starts a new piece.
    pub fn from(self, start: Point) -> Self {
        self.with(Segment::Move(start))
    }

    /// Adds a straight line.
    pub fn line(self, end: Point) -> Self {
        self.with(Segment::Line(end))
    }

    /// Adds a cubic Bézier curve.
    pub fn curve(self, first: Point, second: Point, end: Point) -> Self {
        self.with(Segment::Curve(first, second, end))
    }

    /// Adds the quarter circle or ellipse from `start`, where the pen is, that rounds off `corner`.
    pub fn round(self, start: Point, corner: Point, end: Point) -> Self {
        const PULL: f32 = 0.552_285;
        let pulled = |p: Point| p.by((corner.x - p.x) * PULL, (corner.y - p.y) * PULL);
        self.curve(pulled(start), pulled(end), end)
    }

    /// Closes the piece.
    pub fn close(self) -> Self {
        self.with(Segment::Close)
    }

    /// Adds a rectangle.
    pub fn rect(self, rect: Rect) -> Self {
        self.rounded(rect, [0.0; 4])
    }

    /// Adds a circle.
    pub fn circle(self, centre: Point, radius: f32) -> Self {
        self.rounded(Rect::about(centre, radius), [radius; 4])
    }

    /// Adds a rectangle with rounded corners, whose radii run clockwise from the top left.
    pub fn rounded(mut self, Rect { from, to }: Rect, radii: [f32; 4]) -> Self {
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        let headings = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
        for (i, (corner, radius)) in corners.into_iter().zip(radii).enumerate() {
            let start = corner.by(-headings[i].0 * radius, -headings[i].1 * radius);
            let end = corner.by(headings[i + 1].0 * radius, headings[i + 1].1 * radius);
            self = if i == 0 { self.from(start) } else { self.line(start) };
            if radius > 0.0 {
                self = self.round(start, corner, end);
            }
        }
        self.close()
    }
}

/// What to paint with. Nothing is transparent: later shapes cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Clues, walls and type.
    Black,
    /// A strong tint: the solver's marks, shaded cells, light grid lines.
    Shade,
    /// A pale tint, under type or pencil marks.
    Wash,
    /// The paper.
    White,
}

/// What to draw a line with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    /// The lines between cells. Square ends.
    Light,
    /// The outline of a clue, such as a circle. Round ends.
    Medium,
    /// Frames and walls. Square ends, so that they meet in clean corners.
    Heavy,
    /// A mark that grows with the cell: this many cells wide. Round ends.
    Brush(f32),
}

/// The role of a piece of text, which settles its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A clue with a cell, or a circle in one, to itself. Bold; two digits fit.
    Clue,
    /// A solver's entry in a cell: the size of a clue, but lighter.
    Entry,
    /// A small number in a cell's corner.
    Corner,
    /// A small label outside the grid.
    Caption,
}

/// Which point of a text its position names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The middle of its width and of its digits' height.
    Centre,
    /// Its left end, at the top of its digits.
    TopLeft,
}

/// One thing on the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// The inside of a path, by the non-zero rule.
    Fill(Path, Ink),
    /// The line along a path.
    Stroke(Path, Pen, Ink),
    /// Digits and signs, never words: those belong to the page, which can be translated.
    Text {
        /// What it says.
        text: String,
        /// Where its anchor stands.
        at: Point,
        /// Which point of it stands there.
        anchor: Anchor,
        /// Its role.
        role: Type,
        /// Its colour.
        ink: Ink,
    },
}
