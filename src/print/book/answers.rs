//! The answers: small, in rows, under the headings of their chapters.

use rayon::prelude::*;

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use super::tile::{Room, Tile};
use crate::Result;
use crate::print::Picture;

const MOST_COLUMNS: usize = 6;

/// The pages of answers, and for each answer which of them it is on.
pub(super) fn pages(
    chapters: &[(&str, &[Tile])],
    frame: &Frame,
) -> Result<(Vec<Leaf>, Vec<usize>)> {
    let (title, body) = (frame.house.words.get("book.answers"), frame.house.body);
    let (mut flow, mut places) = (Flow::stretching(2.0 * body, frame), Vec::new());
    flow.add(0.0, frame.heading(title, 2.4)?)?;
    for &(heading, tiles) in chapters {
        let mut heading = (chapters.len() > 1).then(|| frame.subheading(heading)).transpose()?;
        let height =
            frame.height - heading.as_ref().map_or(0.0, |heading| heading.height + 0.6 * body);
        // The title should not be left alone on its page.
        let first = if places.is_empty() {
            height + flow.room() - frame.height - 1.4 * body
        } else {
            height
        };
        for (count, row) in rows(tiles, [first, height], frame)? {
            let page = match heading.take() {
                Some(heading) => flow.add(1.4 * body, frame.joined(0.6 * body, [heading, row]))?,
                None => flow.add(gap(frame), row)?,
            };
            places.extend(std::iter::repeat_n(page, count));
        }
    }
    Ok((flow.finish(title), places))
}

fn gap(frame: &Frame) -> f32 {
    0.4 * frame.house.body + 7.0
}

fn slot(columns: usize, height: f32, frame: &Frame) -> Room {
    ((frame.width + gap(frame)) / columns as f32 - gap(frame), height)
}

/// A chapter's rows, each with the count of its answers. They keep to the columns that suit most of the
/// chapter, and have fewer only where a large answer needs it. The first row keeps to a height
/// of its own if it can.
fn rows(
    tiles: &[Tile],
    [opening, height]: [f32; 2],
    frame: &Frame,
) -> Result<Vec<(usize, Picture)>> {
    let most_columns = |tile: &Tile| {
        for columns in (2..=MOST_COLUMNS).rev() {
            if tile.cell(slot(columns, height, frame), tile.usable, &frame.house)?.is_some() {
                return Ok(columns);
            }
        }
        Ok(1)
    };
    let most = tiles.iter().map(Tile::model).map(most_columns).collect::<Result<Vec<_>>>()?;
    let mut sorted = most.clone();
    sorted.sort_unstable();
    let widest = sorted[sorted.len() / 3];
    // Twelve answers stand better as three fours than as five, five and two.
    let usual =
        tiles.len().div_ceil(tiles.len().div_ceil(widest)).max(widest - 1).max(widest.min(2));
    let (mut plans, mut first) = (Vec::new(), 0);
    while first < tiles.len() {
        let suits =
            |columns: &usize| most[first..].iter().take(*columns).all(|most| most >= columns);
        let columns = (1..=usual).rfind(suits).unwrap_or(1);
        let row = &tiles[first..tiles.len().min(first + columns)];
        let needed = usable_height(row, frame)?;
        let height = if first == 0 && needed <= opening { opening } else { height };
        let height = if columns <= 2 { shared(needed, height, frame) } else { height };
        plans.push((row, slot(columns, height, frame)));
        first += columns;
    }
    let draw = |(tiles, slot): (&[Tile], Room)| {
        let mut row = frame.column();
        for (at, tile) in tiles.iter().enumerate() {
            let picture = tile.draw(slot, 0, &frame.house)?;
            let left = at as f32 * (slot.0 + gap(frame)) + (slot.0 - picture.width) / 2.0;
            row.height = row.height.max(picture.height);
            row.place(picture, left, 0.0);
        }
        Ok((tiles.len(), row))
    };
    plans.into_par_iter().map(draw).collect::<Vec<_>>().into_iter().collect()
}

fn usable_height(row: &[Tile], frame: &Frame) -> Result<f32> {
    let taller =
        |tallest: f32, tile: &Tile| Ok(tallest.max(tile.usable_height(frame.width, &frame.house)?));
    row.iter().map(Tile::model).try_fold(0.0, taller)
}

/// The height for a row of large answers, at which as many such rows as possible share the room.
fn shared(needed: f32, room: f32, frame: &Frame) -> f32 {
    let rows = ((room + gap(frame)) / (needed + gap(frame))).floor().max(1.0);
    (room + gap(frame)) / rows - gap(frame)
}
