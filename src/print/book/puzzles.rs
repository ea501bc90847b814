//! The pages of puzzles: how many share each one, and where they stand on it.

use std::ops::Range;

use super::frame::Frame;
use super::layout::PerPage;
use super::ornament;
use super::tile::{Room, Tile};
use crate::Result;
use crate::print::Picture;

/// The most columns and rows of puzzles on a page.
const DENSEST: (usize, usize) = (4, 5);

/// The plan of one page.
#[derive(Debug)]
pub(super) struct Plan {
    /// Which of the book's puzzles it has.
    pub tiles: Range<usize>,
    /// The smallest cell on it.
    pub cell: f32,
    /// A chapter's heading, over the puzzles.
    banner: Option<Picture>,
    columns: usize,
    slot: Room,
}

/// Breaks a chapter, which is a range of the book's tiles, into pages.
pub(super) fn plan(
    tiles: &[Tile],
    chapter: Range<usize>,
    banner: Option<Picture>,
    frame: &Frame,
) -> Result<Vec<Plan>> {
    plan_at_most(DENSEST.0 * DENSEST.1, tiles, chapter, banner, frame)
}

/// The same with the puzzles as large as they can be on as few pages, as suits a plain sheet.
pub(super) fn plan_evenly(
    tiles: &[Tile],
    chapter: Range<usize>,
    banner: Option<Picture>,
    frame: &Frame,
) -> Result<Vec<Plan>> {
    let fullest = plan(tiles, chapter.clone(), banner.clone(), frame)?;
    for most in chapter.len().div_ceil(fullest.len())..DENSEST.0 * DENSEST.1 {
        let plans = plan_at_most(most, tiles, chapter.clone(), banner.clone(), frame)?;
        if plans.len() <= fullest.len() {
            return Ok(plans);
        }
    }
    Ok(fullest)
}

/// No page has more than `most` puzzles, unless that was ordered.
fn plan_at_most(
    most: usize,
    tiles: &[Tile],
    mut chapter: Range<usize>,
    mut banner: Option<Picture>,
    frame: &Frame,
) -> Result<Vec<Plan>> {
    let mut plans = Vec::new();
    while !chapter.is_empty() {
        let height =
            frame.height - banner.as_ref().map_or(0.0, |banner| banner.height + gap(frame));
        let plan = match (best(tiles, chapter.clone(), most, height, frame)?, banner.take()) {
            (Some(plan), banner) => Plan { banner, ..plan },
            // The heading has a page to itself if the puzzles cannot share it.
            (None, Some(banner)) if banner.height <= frame.height => {
                let tiles = chapter.start..chapter.start;
                Plan { tiles, cell: f32::MAX, banner: Some(banner), columns: 1, slot: (0.0, 0.0) }
            }
            (None, _) => return Err(misfit(&tiles[chapter.start..chapter.end], frame)),
        };
        chapter.start = plan.tiles.end;
        plans.push(plan);
    }
    Ok(plans)
}

/// The error for the first tiles of these, which found no page.
fn misfit(tiles: &[Tile], frame: &Frame) -> crate::Error {
    let Some(PerPage::Count(count @ 2..)) = tiles[0].layout.per_page else {
        return tiles[0].misfit();
    };
    let room = |tile: &&Tile| {
        tile.cell((frame.width, frame.height), 0.0, &frame.house).ok().flatten().unwrap_or(0.0)
            / tile.least
    };
    let tightest =
        tiles.iter().take(count).min_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(&tiles[0]);
    crate::Error::unfilled(format!("at {count} to a page, {}", tightest.misfit()))
}

fn gap(frame: &Frame) -> f32 {
    (frame.width / 17.0).clamp(18.0, 30.0)
}

/// The grid for the next page: the one that was ordered, or the fullest whose cells are usable. The last
/// puzzles of a chapter get the same grid as if more followed, and so keep their size.
fn best(
    tiles: &[Tile],
    rest: Range<usize>,
    most: usize,
    height: f32,
    frame: &Frame,
) -> Result<Option<Plan>> {
    let per_page = tiles[rest.start].layout.per_page.unwrap_or(PerPage::Fit);
    let alike = tiles[rest.clone()]
        .iter()
        .take_while(|tile| tile.layout.per_page.unwrap_or(PerPage::Fit) == per_page);
    let alike = alike.take(DENSEST.0 * DENSEST.1).count();
    let counts = match per_page {
        PerPage::Count(count) => count..=count,
        PerPage::Fit => 1..=most,
    };
    for count in counts.rev() {
        let mut plans = Vec::new();
        for columns in
            (1..=DENSEST.0).filter(|columns| count % columns == 0 && count / columns <= DENSEST.1)
        {
            let share =
                |length: f32, parts: usize| (length + gap(frame)) / parts as f32 - gap(frame);
            let slot = (share(frame.width, columns), share(height, count / columns));
            let range = rest.start..rest.start + count.min(alike);
            let mut smallest = Some(f32::MAX);
            for tile in tiles[range.clone()].iter().map(Tile::model) {
                let Some(so_far) = smallest else { break };
                let wanted =
                    if per_page == PerPage::Fit && count > 1 { tile.usable } else { tile.least };
                smallest = tile.cell(slot, wanted, &frame.house)?.map(|cell| cell.min(so_far));
            }
            plans.extend(smallest.map(|cell| Plan {
                tiles: range,
                cell,
                banner: None,
                columns,
                slot,
            }));
        }
        if let Some(plan) = plans.into_iter().reduce(|a, b| if b.cell > a.cell { b } else { a }) {
            return Ok(Some(plan));
        }
    }
    Ok(None)
}

impl Plan {
    pub fn has_banner(&self) -> bool {
        self.banner.is_some()
    }

    /// Draws the page's matter. `answers` holds the page of each of the book's answers.
    pub fn draw(
        &self,
        tiles: &[Tile],
        answers: &[Option<usize>],
        frame: &Frame,
    ) -> Result<Picture> {
        let mut matter = self.banner.clone().unwrap_or(frame.column());
        // A puzzle that has half the height of a page and all its width leaves room at its side.
        let is_wide = self.columns == 1 && self.slot.1 < frame.height / 2.0;
        let places: Vec<_> = self.tiles.clone().collect();
        for places in places.chunks(self.columns) {
            let draw = |&at: &usize| tiles[at].draw(self.slot, is_wide, answers[at], &frame.house);
            let pictures = places.iter().map(draw).collect::<Result<Vec<_>>>()?;
            // A little above the middle looks like the middle.
            let top = 0.4
                * (self.slot.1 - pictures.iter().map(|picture| picture.height).fold(0.0, f32::max));
            let pitch = self.slot.0 + gap(frame);
            let mut row = Picture::blank(pictures.len() as f32 * pitch - gap(frame), self.slot.1);
            for (at, picture) in pictures.into_iter().enumerate() {
                let left = at as f32 * pitch + (self.slot.0 - picture.width) / 2.0;
                row.place(picture, left, top);
            }
            matter.stack(gap(frame), row);
        }
        // The last page of a chapter may have room for notes.
        let spare = frame.height - matter.height - gap(frame);
        if spare > frame.height / 4.0 && !self.tiles.is_empty() {
            matter.stack(gap(frame), ornament::dots(frame.width, spare, &frame.house));
        }
        Ok(matter)
    }
}
