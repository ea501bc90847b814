//! Pages side by side, as a picture for a shop or a proofreader.

use crate::print::colour::Colour;
use crate::print::picture::Picture;
use crate::{Error, Result};

/// The rim and the gaps between the pages, in points.
const GAP: f32 = 2.0;
const DESK: Colour = Colour::black(0.25);

/// The pages with these numbers.
pub(super) fn spread(pages: &[Picture], numbers: &[usize]) -> Result<Picture> {
    let Picture { width, height, .. } = pages[0];
    let mut desk = Picture::blank((width + GAP) * numbers.len() as f32 + GAP, height + 2.0 * GAP);
    desk.block((0.0, 0.0), (desk.width, desk.height), DESK);
    for (at, &number) in numbers.iter().enumerate() {
        let missing = || {
            Error::input(format!("there is no page {number}: the book has 1 to {}", pages.len()))
        };
        let page = number.checked_sub(1).and_then(|at| pages.get(at)).ok_or_else(missing)?;
        let left = GAP + at as f32 * (width + GAP);
        desk.block((left, GAP), (width, height), Colour::WHITE);
        desk.place(page.clone(), left, GAP);
    }
    Ok(desk)
}
