//! The front of a cover, in each of its designs. Ornament may reach beyond the trim; type never does.

use hapax_kit::{Path, Point};

use super::art::{centre, rounded};
use super::jacket::Look;
use super::wrap::{BLEED, Voice, Wrap};
use crate::Result;
use crate::print::Picture;
use crate::print::colour::Colour;
use crate::print::font::Weight;
use crate::print::prose::Align;
use crate::print::text::Lettering;

pub(super) fn draw(wrap: &Wrap) -> Result<Picture> {
    let (jacket, mut front) = (&wrap.book.design.jacket, Picture::blank(wrap.width, wrap.height));
    match jacket.look {
        _ if jacket.picture.is_some() => wrap.over_photo(&mut front),
        Look::CloseUp => wrap.close_up(&mut front),
        Look::Mosaic => wrap.mosaic(&mut front),
        Look::Cards | Look::Template => wrap.cards(&mut front),
    }?;
    Ok(front)
}

impl Wrap<'_> {
    /// The title over a fan of three puzzles.
    fn cards(&self, front: &mut Picture) -> Result<()> {
        let (width, height, margin) = (self.width, self.height, self.margin());
        let (titles, foot) = (
            self.titles(0.27 * height, Align::Centre)?,
            self.foot(self.on_accent(), Align::Centre)?,
        );
        let (top, bottom) = (margin + titles.height, height - 0.8 * margin - foot.height);
        let side = (0.56 * width).min(0.8 * (bottom - top));
        let (x, y) = (width / 2.0, (top + bottom) / 2.0);
        self.slope(front, y + 0.12 * side, y - 0.08 * side, self.accent);
        let puzzles = self.exhibits(3);
        for (record, way) in [(puzzles[1], -1.0), (puzzles[2], 1.0)] {
            let middle = (x + way * 0.45 * side, y + 0.02 * side);
            self.lay(
                front,
                self.card(record, 0.72 * side, Colour::WHITE, false)?,
                middle,
                11.0 * way,
            );
        }
        self.lay(front, self.card(puzzles[0], side, Colour::WHITE, true)?, (x, y), -2.5);
        centre(front, self.pencil(0.72 * side).tilted(-24.0), (x - 0.44 * side, y + 0.44 * side));
        let radius = 0.115 * self.unit();
        let across = (x + 0.58 * side).min(width - margin / 2.0 - 1.2 * radius);
        centre(
            front,
            self.badge(radius, self.ground, self.ink())?,
            (across, (y + 0.42 * side).min(bottom - 1.1 * radius)),
        );
        front.place(titles, margin, margin);
        front.place(foot, margin, bottom);
        Ok(())
    }

    /// The title over one puzzle, which is too large for the page.
    fn close_up(&self, front: &mut Picture) -> Result<()> {
        let (width, height, margin, unit) = (self.width, self.height, self.margin(), self.unit());
        let mut titles = self.titles(0.28 * height, Align::Even)?;
        titles.stack(0.025 * unit, self.foot(self.ink(), Align::Even)?);
        let top = margin + titles.height + 0.08 * unit;
        self.slope(front, top + 0.2 * unit, top + 0.2 * unit - 0.123 * width, self.accent);
        let side = (0.98 * unit).max(1.05 * (height - top));
        let middle = (0.13 * width + side / 2.0, top + 0.52 * side);
        self.lay(front, self.card(self.exhibits(1)[0], side, Colour::WHITE, true)?, middle, -7.0);
        centre(front, self.pencil(0.6 * unit).tilted(32.0), (0.86 * width, height - 0.13 * unit));
        let radius = 0.125 * unit;
        centre(
            front,
            self.badge(radius, self.ground, self.ink())?,
            (0.6 * margin + radius, height - 0.7 * margin - radius),
        );
        front.place(titles, margin, margin);
        Ok(())
    }

    /// The title on a panel, in front of a tilted wall of puzzles.
    fn mosaic(&self, front: &mut Picture) -> Result<()> {
        let (width, height, margin, unit) = (self.width, self.height, self.margin(), self.unit());
        let pitch = 0.37 * unit;
        let [columns, rows] = [width, height].map(|side| (side / pitch) as usize + 3);
        let papers = [
            Colour::WHITE,
            self.accent.towards(Colour::WHITE, 0.25),
            Colour::WHITE,
            self.ground.towards(Colour::WHITE, 0.74),
        ];
        let papers = papers.map(|paper| {
            if paper.lightness() < 0.6 { paper.towards(Colour::WHITE, 0.65) } else { paper }
        });
        let mut wall = Picture::blank(columns as f32 * pitch, rows as f32 * pitch);
        for (at, record) in self.exhibits(columns * rows).into_iter().enumerate() {
            let (column, row) = (at % columns, at / columns);
            let card = self.card(
                record,
                0.95 * pitch,
                papers[(column + row + row / 2 * 2) % papers.len()],
                false,
            )?;
            centre(&mut wall, card, ((column as f32 + 0.5) * pitch, (row as f32 + 0.5) * pitch));
        }
        centre(front, wall.tilted(-10.0), (width / 2.0, height / 2.0));
        let mut titles = self.titles(0.22 * height, Align::Centre)?;
        titles.stack(0.03 * unit, self.foot(self.ink(), Align::Centre)?);
        let (tall, edge) = (titles.height + 2.0 * margin, 0.012 * unit);
        let top = 0.36 * (height - tall);
        front.block((0.0, top - edge), (width + BLEED, tall + 2.0 * edge), self.accent);
        front.block((0.0, top), (width + BLEED, tall), self.ground);
        front.place(titles, margin, top + 0.9 * margin);
        let radius = 0.125 * unit;
        centre(
            front,
            self.badge(radius, self.accent, self.on_accent())?,
            (width - margin - radius, height - margin - radius),
        );
        Ok(())
    }

    /// The title and the author on two bands, over the publisher's picture.
    fn over_photo(&self, front: &mut Picture) -> Result<()> {
        let (width, margin, edge) = (self.width + BLEED, self.margin(), 0.01 * self.unit());
        let (titles, foot) = (
            self.titles(0.18 * self.height, Align::Centre)?,
            self.foot(self.ink(), Align::Centre)?,
        );
        let (head, bottom) =
            (1.4 * margin + titles.height, self.height - 1.3 * margin - foot.height);
        for (colour, more) in [(self.accent, edge), (self.ground, 0.0)] {
            front.block((0.0, -BLEED), (width, BLEED + head + more), colour);
            front.block((0.0, bottom - more), (width, self.height + BLEED - bottom + more), colour);
        }
        front.place(titles, margin, 0.9 * margin);
        front.place(foot, margin, bottom + 0.45 * margin);
        Ok(())
    }

    /// Fills all below a line from the height `left` on the fold to `right` on the edge.
    fn slope(&self, front: &mut Picture, left: f32, right: f32, colour: Colour) {
        let (edge, foot) = (self.width + BLEED, self.height + BLEED);
        let corners = [(edge, right), (edge, foot), (0.0, foot)].map(|(x, y)| Point::new(x, y));
        front.fill(
            &corners.into_iter().fold(Path::new().from(Point::new(0.0, left)), Path::line).close(),
            colour,
        );
    }

    /// The tags for large print and the volume, the title, which is at most `tall`, and the subtitle.
    fn titles(&self, tall: f32, align: Align) -> Result<Picture> {
        let (design, unit, measure) = (&self.book.design, self.unit(), self.measure());
        let tags = [
            design.large_print.then(|| self.house.words.get("cover.large-print").to_owned()),
            design.volume(),
        ];
        let tags = tags
            .into_iter()
            .flatten()
            .filter(|tag| !tag.is_empty())
            .collect::<Vec<_>>()
            .join("  ·  ");
        let mut titles = Picture::blank(measure, 0.0);
        if !tags.is_empty() {
            let tag = self.tag(&tags.to_uppercase())?;
            let left = if align == Align::Centre { (measure - tag.width) / 2.0 } else { 0.0 };
            titles.height = tag.height;
            titles.place(tag, left, 0.0);
        }
        let voice = Voice { weight: Weight::Display, colour: self.ink(), most: 0.19 * unit, align };
        titles.stack(0.005 * unit, self.fitted(design.title(), voice, (measure, tall))?);
        let voice =
            Voice { weight: Weight::Bold, colour: self.highlight(), most: 0.044 * unit, align };
        let subtitle = design.credit("subtitle").map_or_else(|| self.contents(), str::to_owned);
        titles.stack(0.006 * unit, self.fitted(&subtitle, voice, (measure, 0.13 * unit))?);
        Ok(titles)
    }

    /// The genres on one or two lines.
    fn contents(&self) -> String {
        let genres = self.genres();
        let names = genres
            .iter()
            .filter(|&name| !self.book.design.title().contains(name.as_str()) || genres.len() > 1);
        names.map(|name| name.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(", ")
    }

    /// A few spaced capitals on a strip of the accent.
    fn tag(&self, words: &str) -> Result<Picture> {
        let lettering = Lettering {
            weight: Weight::Bold,
            colour: self.on_accent(),
            size: (0.032 * self.unit()).max(self.house.least),
        };
        let mut text = self.house.abridged(words, lettering, 0.75 * self.measure())?;
        text.glyphs.iter_mut().rev().skip(1).for_each(|glyph| glyph.advance += 0.09);
        let mut tag = Picture::blank(text.width() + 2.0 * text.size, 1.8 * text.size);
        tag.fill(&rounded(tag.width, tag.height, tag.height / 2.0), self.accent);
        let (left, baseline) = (text.size, (tag.height + text.height()) / 2.0);
        tag.write(text, left, baseline);
        Ok(tag)
    }

    /// The tiers, over the author.
    fn foot(&self, colour: Colour, align: Align) -> Result<Picture> {
        let (unit, measure) = (self.unit(), self.measure());
        let voice = Voice { weight: Weight::Regular, colour, most: 0.036 * unit, align };
        let mut foot = self.fitted(&self.tiers(), voice, (measure, 0.11 * unit))?;
        let voice = Voice { weight: Weight::Display, most: 0.056 * unit, ..voice };
        foot.stack(
            0.0,
            self.fitted(
                self.book.design.credit("author").unwrap_or_default(),
                voice,
                (measure, 0.13 * unit),
            )?,
        );
        Ok(foot)
    }

    /// A disc with the count of puzzles.
    fn badge(&self, radius: f32, colour: Colour, ink: Colour) -> Result<Picture> {
        let (mut badge, middle) =
            (Picture::blank(2.0 * radius, 2.0 * radius), Point::new(radius, radius));
        if self.book.count() == 1 {
            return Ok(badge);
        }
        badge.fill(&Path::new().circle(middle, radius), Colour::WHITE);
        badge.fill(&Path::new().circle(middle, 0.94 * radius), colour);
        let lines = [
            (self.book.count().to_string(), Weight::Display, 0.82, 1.14),
            (self.house.words.get("cover.puzzles").to_uppercase(), Weight::Bold, 0.24, 1.48),
        ];
        for (words, weight, size, baseline) in lines {
            let mut text =
                self.house.text(&words, Lettering { weight, colour: ink, size: size * radius })?;
            text.size = (text.size * (1.36 * radius / text.width()).min(1.0)).max(self.house.least);
            let left = radius - text.width() / 2.0;
            badge.write(text, left, baseline * radius);
        }
        Ok(badge)
    }
}
