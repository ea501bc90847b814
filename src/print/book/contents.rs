//! The contents page, with the key to the tier marks.

use hapax_kit::Tier;

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use crate::Result;
use crate::print::Picture;
use crate::print::caption::tier_mark;
use crate::print::font::Weight;
use crate::print::prose::{self, Align};
use crate::print::style::THINNEST;
use crate::print::text::Lettering;

/// One line of the contents.
#[derive(Debug, Default)]
pub(super) struct Listing {
    pub heading: String,
    /// A chapter's numbers and tiers.
    pub detail: String,
    pub page: usize,
    /// For a chapter that rises through several tiers: each with its puzzles' numbers and its first page.
    pub tiers: Vec<(Option<Tier>, String, usize)>,
}

impl Listing {
    pub fn bare(heading: &str, page: usize) -> Self {
        Self { heading: heading.to_owned(), page, ..Self::default() }
    }
}

/// The contents, over what the book promises. Each tier has a line of its own if all that fits one page.
/// Their length does not depend on the page numbers in them.
pub(super) fn pages(listings: &[Listing], promise: &str, frame: &Frame) -> Result<Vec<Leaf>> {
    let roomy = set(listings, promise, true, frame)?;
    if roomy.len() == 1 {
        return Ok(roomy);
    }
    Ok(std::cmp::min_by_key(roomy, set(listings, promise, false, frame)?, Vec::len))
}

fn set(listings: &[Listing], promise: &str, is_roomy: bool, frame: &Frame) -> Result<Vec<Leaf>> {
    let (words, body) = (&frame.house.words, frame.house.body);
    let (heading, key) = (frame.heading(words.get("book.contents"), 2.4)?, key(promise, frame)?);
    let rows =
        listings.iter().map(|listing| row(listing, is_roomy, frame)).collect::<Result<Vec<_>>>()?;
    let filled =
        heading.height + key.height + 3.0 * body + rows.iter().map(|row| row.height).sum::<f32>();
    let air = ((frame.height - filled) / (2 * rows.len()) as f32).clamp(0.25 * body, body);
    let mut flow = Flow::new(frame);
    flow.add(0.0, heading)?;
    let count = rows.len();
    for (at, mut row) in rows.into_iter().enumerate() {
        if at + 1 < count {
            row.rule(row.height + air - THINNEST, THINNEST, frame.house.style.tints.lines);
        }
        row.height += air;
        flow.add(air, row)?;
    }
    flow.add((flow.room() - key.height).max(2.0 * body), key)?;
    Ok(flow.finish(words.get("book.contents")))
}

fn row(listing: &Listing, is_roomy: bool, frame: &Frame) -> Result<Picture> {
    let (house, words) = (&frame.house, &frame.house.words);
    let (large, small) =
        (house.lettering(Weight::Display, 1.3), house.lettering(Weight::Regular, 0.85));
    let width = frame.width - 3.0 * large.size;
    let flush_right = |line: &mut Picture, page: usize, lettering: Lettering| {
        let page = house.text(&page.to_string(), lettering)?;
        line.write(page.clone(), frame.width - page.width(), lettering.baseline());
        Result::<()>::Ok(())
    };
    let mut row = prose::paragraph(&listing.heading, large, width, Align::Left, house)?;
    flush_right(&mut row, listing.page, large)?;
    let mut lines = vec![row];
    let names = listing.tiers.iter().map(|(tier, ..)| house.text(words.tier(*tier), small));
    let names = names.collect::<Result<Vec<_>>>()?;
    let widest = names.iter().map(|name| name.width()).fold(0.0, f32::max);
    if listing.tiers.is_empty() {
        lines.push(prose::paragraph(&listing.detail, small, width, Align::Left, house)?);
    } else if is_roomy {
        let left = tier_mark(Tier::Easy, house).width + house.body;
        for ((tier, numbers, page), name) in listing.tiers.iter().zip(names) {
            let mut line = Picture::blank(frame.width, 1.1 * small.leading());
            if let Some(mark) = tier.map(|tier| tier_mark(tier, house)) {
                let top = small.baseline() - (name.height() + mark.height) / 2.0;
                line.place(mark, 0.0, top);
            }
            line.write(name, left, small.baseline());
            let (numbers, start) =
                (house.text(numbers, small)?, left + widest.max(4.5 * small.size) + house.body);
            if start + numbers.width() <= width {
                line.write(numbers, start, small.baseline());
            }
            flush_right(&mut line, *page, small)?;
            lines.push(line);
        }
    } else {
        let pointer = |page: usize| {
            house.text(&format!(" {}", words.with("chapter.page", "page", page)), small)
        };
        let across =
            ((frame.width / (widest + pointer(8888)?.width())) as usize).clamp(1, Tier::ALL.len());
        let mut cells = Vec::new();
        for ((.., page), mut name) in listing.tiers.iter().zip(names) {
            let mut cell = Picture::blank(0.0, small.leading());
            name.glyphs.extend(pointer(*page)?.glyphs);
            cell.write(name, 0.0, small.baseline());
            cells.push(cell);
        }
        let line = |cells: &[Picture]| {
            Picture::row(frame.width, frame.width / across as f32, cells.iter().cloned())
        };
        lines.extend(cells.chunks(across).map(line));
    }
    Ok(frame.joined(0.0, lines))
}

/// What the book promises, and each tier's mark over its name.
fn key(promise: &str, frame: &Frame) -> Result<Picture> {
    let (house, body) = (&frame.house, frame.house.body);
    let promise = frame.joined(0.0, frame.lines(promise, Weight::Regular, 0.95)?);
    let mut key =
        frame.joined(0.4 * body, [frame.subheading(house.words.get("book.tiers"))?, promise]);
    let lettering = house.lettering(Weight::Regular, 0.85);
    let names = Tier::ALL.map(|tier| house.text(house.words.tier(Some(tier)), lettering));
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
