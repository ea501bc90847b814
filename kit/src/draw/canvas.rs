//! The list of shapes that a genre draws into, with the furniture that most grids share.

use super::{Anchor, Ink, Path, Pen, Point, Rect, Shape, Type};
use crate::grid::{Size, Spot};

/// A drawing in cell units.
#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    size: Size,
    bounds: Rect,
    shapes: Vec<Shape>,
    items: Vec<(Rect, String)>,
}

impl Canvas {
    /// An empty drawing that just covers a grid.
    pub fn new(size: Size) -> Self {
        let to = Point::new(size.width() as f32, size.height() as f32);
        let bounds = Rect { from: Point::new(0.0, 0.0), to };
        Self { size, bounds, shapes: Vec::new(), items: Vec::new() }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The area of the grid itself.
    pub fn grid(&self) -> Rect {
        Self::new(self.size).bounds
    }

    /// The area that the drawing claims. Half a heavy line may stand out beyond it.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The shapes, from back to front.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Names a clue that is no text, such as a ship of the fleet, so that a player can tick it off.
    pub fn item(&mut self, area: Rect, name: impl ToString) {
        self.items.push((area, name.to_string()));
    }

    /// All that [`Self::item`] has named.
    pub fn items(&self) -> &[(Rect, String)] {
        &self.items
    }

    /// Widens the bounds to take in `area`. Anything drawn outside the grid needs this.
    pub fn claim(&mut self, area: Rect) {
        let Rect { from, to } = &mut self.bounds;
        *from = Point::new(from.x.min(area.from.x), from.y.min(area.from.y));
        *to = Point::new(to.x.max(area.to.x), to.y.max(area.to.y));
    }

    /// Fills a path.
    pub fn fill(&mut self, path: Path, ink: Ink) {
        if !path.segments().is_empty() {
            self.shapes.push(Shape::Fill(path, ink));
        }
    }

    /// Draws along a path.
    pub fn stroke(&mut self, path: Path, pen: Pen, ink: Ink) {
        if !path.segments().is_empty() {
            self.shapes.push(Shape::Stroke(path, pen, ink));
        }
    }

    /// Sets text.
    pub fn text(&mut self, text: impl ToString, at: Point, anchor: Anchor, role: Type, ink: Ink) {
        self.shapes.push(Shape::Text { text: text.to_string(), at, anchor, role, ink });
    }

    /// The middle of a cell, or of the cell-sized place beside the grid.
    pub fn centre(&self, spot: impl Into<Spot>) -> Point {
        let (row, column) = spot.into().position(self.size);
        Point::new(column as f32 + 0.5, row as f32 + 0.5)
    }

    /// Prints a clue in black in the middle of its spot, and claims that spot.
    pub fn clue(&mut self, spot: impl Into<Spot>, text: impl ToString) {
        let at = self.centre(spot);
        self.claim(Rect::about(at, 0.5));
        self.text(text, at, Anchor::Centre, Type::Clue, Ink::Black);
    }

    /// Rules the light lines between the cells and the heavy frame round them.
    pub fn rule_grid(&mut self) {
        let grid = self.grid();
        let mut lines = Path::new();
        for x in (1..self.size.width()).map(|column| column as f32) {
            lines = lines.from(Point::new(x, 0.0)).line(Point::new(x, grid.to.y));
        }
        for y in (1..self.size.height()).map(|row| row as f32) {
            lines = lines.from(Point::new(0.0, y)).line(Point::new(grid.to.x, y));
        }
        self.stroke(lines, Pen::Light, Ink::Shade);
        self.stroke(Path::new().rect(grid), Pen::Heavy, Ink::Black);
    }
}
