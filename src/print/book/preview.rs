//! Some pages of a book side by side, as a picture for a shop or a proofreader.

use hapax_kit::{Path, Point, Rect};

use super::Pages;
use crate::print::Picture;
use crate::print::style::Colour;
use crate::{Error, Result};

const DPI: u32 = 100;
/// The rim and the gaps between the pages, in points.
const GAP: f32 = 2.0;
const DESK: Colour = Colour([0.0, 0.0, 0.0, 0.25]);

impl Pages {
    /// The pages with these numbers, as a PNG.
    pub fn preview(&self, numbers: &[usize]) -> Result<Vec<u8>> {
        let Picture { width, height, .. } = self.pictures[0];
        let area = |width, height| {
            Path::new().rect(Rect { from: Point::new(0.0, 0.0), to: Point::new(width, height) })
        };
        let mut desk =
            Picture::blank((width + GAP) * numbers.len() as f32 + GAP, height + 2.0 * GAP);
        desk.fill(&area(desk.width, desk.height), DESK);
        for (at, &number) in numbers.iter().enumerate() {
            let missing = || {
                Error::input(format!(
                    "there is no page {number}: the book has 1 to {}",
                    self.pictures.len()
                ))
            };
            let page =
                number.checked_sub(1).and_then(|at| self.pictures.get(at)).ok_or_else(missing)?;
            let mut paper = Picture::blank(width, height);
            paper.fill(&area(width, height), Colour::WHITE);
            paper.place(page.clone(), 0.0, 0.0);
            desk.place(paper, GAP + at as f32 * (width + GAP), GAP);
        }
        desk.to_png(DPI)
    }
}
