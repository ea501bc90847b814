//! What stands with a puzzle: its number, its tier mark, and any date, title and author.

use hapax_kit::{Path, Point, Tier};
use jiff::civil::Date;

use super::font::Weight;
use super::house::House;
use super::phrases::one_line;
use super::picture::{Picture, Stroke};
use super::prose::{Align, paragraph};
use super::style::THINNEST;
use crate::{Record, Result};

/// Five dots, of which one is filled for easy and all for fiendish.
pub(crate) fn tier_mark(tier: Tier, house: &House) -> Picture {
    let (size, colour) = (0.62 * house.body, house.style.tints.accent);
    let pitch = 1.3 * size;
    let mut mark = Picture::blank(4.0 * pitch + size, size);
    for level in Tier::ALL {
        let centre = Point::new(level as u8 as f32 * pitch + size / 2.0, size / 2.0);
        let ring = Stroke { width: THINNEST, round: true, colour };
        match level <= tier {
            true => mark.fill(&Path::new().circle(centre, size / 2.0), colour),
            false => mark.stroke(&Path::new().circle(centre, (size - THINNEST) / 2.0), ring),
        }
    }
    mark
}

/// A tier's name and then its mark, on one baseline at the foot of the picture. Where there is no
/// `room` for the name, the dots say the same.
pub(crate) fn tier_label(tier: Option<Tier>, room: f32, house: &House) -> Result<Picture> {
    let name = house.text(house.words.tier(tier), house.lettering(Weight::Regular, 0.85))?;
    let mark = tier.map_or(Picture::blank(0.0, 0.0), |tier| tier_mark(tier, house));
    let named = name.width() + if tier.is_some() { 0.5 * house.body } else { 0.0 };
    let left = if named + mark.width <= room { named } else { 0.0 };
    let mut label = Picture::blank(left + mark.width, name.height());
    let top = (label.height - mark.height) / 2.0;
    label.place(mark, left, top);
    if left > 0.0 {
        label.write(name, 0.0, label.height);
    }
    Ok(label)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Caption<'a> {
    pub record: &'a Record,
    pub number: u64,
    pub tier: Option<Tier>,
    /// For a page whose head does not name it.
    pub genre: Option<&'a str>,
}

impl Caption<'_> {
    /// The number on the left and the tier on the right, over the rest.
    pub fn draw(&self, width: f32, house: &House) -> Result<Picture> {
        let house = &house.tinted(self.record.puzzle().kind());
        let (words, gap) = (&house.words, 0.5 * house.body);
        let (large, small) =
            (house.accented(Weight::Display, 1.5), house.lettering(Weight::Regular, 0.85));
        let number = house.text(&words.with("puzzle.number", "number", self.number), large)?;
        let tier = tier_label(self.tier, width - number.width() - gap, house)?;
        let mut caption = Picture::blank(width.max(number.width() + gap + tier.width), large.size);
        let (baseline, start, end) =
            (0.8 * large.size, number.width() + gap, caption.width - tier.width);
        caption.write(number, 0.0, baseline);
        let (bold, mut genre) = (house.lettering(Weight::Bold, 0.9), self.genre);
        let name = house.text(genre.unwrap_or_default(), bold)?;
        if start + name.width() + gap <= end {
            caption.write(name, start, baseline);
            genre = None;
        }
        let top = baseline - tier.height;
        caption.place(tier, end, top);
        let date = date_of(self.record).map(|date| words.long_date(date));
        let author =
            credit(self.record, "author").map(|name| words.with("puzzle.by", "author", name));
        let title = credit(self.record, "title");
        let lines = [
            (genre, bold),
            (date.as_deref(), small),
            (title.as_deref(), bold),
            (author.as_deref(), small),
        ];
        for (text, lettering) in lines {
            if let Some(text) = text {
                caption.stack(0.0, paragraph(text, lettering, caption.width, Align::Left, house)?);
            }
        }
        caption.height += 0.3 * house.body;
        Ok(caption)
    }
}

/// A record's title or author, on one line.
pub(crate) fn credit(record: &Record, key: &str) -> Option<String> {
    Some(one_line(record.text(key)?)).filter(|text| !text.is_empty())
}

/// The day for which a puzzle was drawn.
pub(crate) fn date_of(record: &Record) -> Option<Date> {
    record.text("date")?.trim().parse().ok()
}
