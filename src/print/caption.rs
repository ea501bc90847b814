//! What stands above a puzzle: its number, its tier mark, and any title and author.

use hapax_kit::engine::{Grade, Tier};
use hapax_kit::{Path, Point};

use super::font::Weight;
use super::house::House;
use super::picture::{Picture, Stroke};
use super::prose::{Align, paragraph};
use super::style::{Colour, THINNEST};
use crate::{Record, Result};

/// Five dots, of which one is filled for easy and all for fiendish.
pub(crate) fn tier_mark(tier: Tier, house: &House) -> Picture {
    let size = 0.62 * house.body;
    let pitch = 1.3 * size;
    let mut mark = Picture::blank(4.0 * pitch + size, size);
    for level in Tier::ALL {
        let centre = Point::new(level as u8 as f32 * pitch + size / 2.0, size / 2.0);
        let ring = Stroke { width: THINNEST, round: true, colour: Colour::BLACK };
        match level <= tier {
            true => mark.fill(&Path::new().circle(centre, size / 2.0), Colour::BLACK),
            false => mark.stroke(&Path::new().circle(centre, (size - THINNEST) / 2.0), ring),
        }
    }
    mark
}

/// The number on the left and the tier on the right, over the title and the author. `genre` is for a page
/// whose head does not name it.
pub(crate) fn caption(
    record: &Record,
    number: u64,
    genre: Option<&str>,
    width: f32,
    house: &House,
) -> Result<Picture> {
    let (large, small) =
        (house.lettering(Weight::Display, 1.5), house.lettering(Weight::Regular, 0.85));
    let number = house.text(&house.words.with("puzzle.number", "number", number), large)?;
    let mark = record.grade().and_then(Grade::tier).map(|tier| tier_mark(tier, house));
    let (gap, baseline) = (0.5 * house.body, 0.8 * large.size);
    let taken = number.width() + mark.as_ref().map_or(0.0, |mark| gap + mark.width);
    let mut caption = Picture::blank(width.max(taken), large.size);
    let (tier, mut right) = (house.text(house.words.tier(record.grade()), small)?, caption.width);
    if let Some(mark) = mark {
        let (left, top) = (right - mark.width, baseline - (tier.height() + mark.height) / 2.0);
        caption.place(mark, left, top);
        right = left - gap;
    }
    // Where there is no room for the word, the dots say the same.
    if number.width() + gap + tier.width() <= right {
        let left = right - tier.width();
        caption.write(tier, left, baseline);
    }
    caption.write(number, 0.0, baseline);
    let author = credit(record, "author").map(|name| house.words.with("puzzle.by", "author", name));
    let title = credit(record, "title");
    let bold = house.lettering(Weight::Bold, 0.9);
    for (text, lettering) in [(genre, small), (title.as_deref(), bold), (author.as_deref(), small)]
    {
        if let Some(text) = text {
            caption.stack(0.0, paragraph(text, lettering, caption.width, Align::Left, house)?);
        }
    }
    caption.height += 0.3 * house.body;
    Ok(caption)
}

/// A record's title or author, on one line. A title such as 1984 may have been written as a number.
pub(crate) fn credit(record: &Record, key: &str) -> Option<String> {
    let number = || Some(record.field(key)?.as_number()?.to_string());
    let text = record.text(key).map(str::to_owned).or_else(number)?;
    Some(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|text| !text.is_empty())
}
