//! The contents page, with the key to the tier marks.

use hapax_kit::Ink;
use hapax_kit::engine::Tier;

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use crate::Result;
use crate::print::Picture;
use crate::print::caption::tier_mark;
use crate::print::font::Weight;
use crate::print::prose::{self, Align};
use crate::print::style::THINNEST;

/// One line of the contents.
#[derive(Debug)]
pub(super) struct Listing {
    pub heading: String,
    /// A chapter's numbers and tiers.
    pub detail: String,
    /// Its first page, counted from 0 at the page that follows the contents.
    pub offset: usize,
}

impl Listing {
    pub fn bare(heading: &str, offset: usize) -> Self {
        Self { heading: heading.to_owned(), detail: String::new(), offset }
    }
}

/// The contents, where `next` is the number of the page that follows them.
pub(super) fn pages(
    listings: &[Listing],
    next: usize,
    all_rated: bool,
    frame: &Frame,
) -> Result<Vec<Leaf>> {
    let (words, body) = (&frame.house.words, frame.house.body);
    let (heading, key) = (frame.heading(words.get("book.contents"), 2.4)?, key(all_rated, frame)?);
    let rows = listings
        .iter()
        .map(|listing| row(listing, next + listing.offset, frame))
        .collect::<Result<Vec<_>>>()?;
    let spare = frame.height
        - heading.height
        - key.height
        - 3.0 * body
        - rows.iter().map(|row| row.height).sum::<f32>();
    let air = (spare / (2 * rows.len()) as f32).clamp(0.3 * body, body);
    let mut flow = Flow::new(frame);
    flow.add(0.0, heading)?;
    let count = rows.len();
    for (at, mut row) in rows.into_iter().enumerate() {
        if at + 1 < count {
            row.rule(row.height + air - THINNEST, THINNEST, frame.house.style.colour(Ink::Shade));
        }
        row.height += air;
        flow.add(air, row)?;
    }
    flow.add((flow.room() - key.height).max(2.0 * body), key)?;
    Ok(flow.finish(words.get("book.contents")))
}

fn row(listing: &Listing, page: usize, frame: &Frame) -> Result<Picture> {
    let house = &frame.house;
    let (large, small) =
        (house.lettering(Weight::Display, 1.3), house.lettering(Weight::Regular, 0.85));
    let width = frame.width - 3.0 * large.size;
    let mut row = prose::paragraph(&listing.heading, large, width, Align::Left, house)?;
    row.stack(0.0, prose::paragraph(&listing.detail, small, width, Align::Left, house)?);
    let page = house.text(&page.to_string(), large)?;
    let left = frame.width - page.width();
    row.write(page, left, large.baseline());
    Ok(Picture { width: frame.width, ..row })
}

/// What the book promises, and each tier's mark over its name.
fn key(all_rated: bool, frame: &Frame) -> Result<Picture> {
    let (house, body) = (&frame.house, frame.house.body);
    let promise = house.words.get(if all_rated { "book.promise" } else { "book.promise-unrated" });
    let promise = frame.joined(0.0, frame.lines(promise, Weight::Regular, 0.95)?);
    let mut key =
        frame.joined(0.4 * body, [frame.subheading(house.words.get("book.tiers"))?, promise]);
    let lettering = house.lettering(Weight::Regular, 0.85);
    let names =
        Tier::ALL.map(|tier| house.text(house.words.get(&format!("tiers.{tier}")), lettering));
    let names = names.into_iter().collect::<Result<Vec<_>>>()?;
    let widest =
        names.iter().map(|name| name.width()).fold(tier_mark(Tier::Easy, house).width, f32::max);
    let across = (((frame.width + body) / (widest + body)) as usize).clamp(1, names.len());
    let pitch = (frame.measure() - widest) / (across - 1).max(1) as f32;
    for (tiers, names) in Tier::ALL.chunks(across).zip(names.chunks(across)) {
        let mut row = Picture::blank(frame.width, body + 1.2 * lettering.size);
        for (at, (tier, name)) in tiers.iter().zip(names).enumerate() {
            row.place(tier_mark(*tier, house), at as f32 * pitch, 0.0);
            row.write(name.clone(), at as f32 * pitch, body + 0.9 * lettering.size);
        }
        key.stack(1.1 * body, row);
    }
    Ok(key)
}
