//! Matter that runs on from page to page.

use super::frame::{Frame, Furniture, Leaf};
use crate::print::Picture;
use crate::print::font::Weight;
use crate::print::prose::{self, Align};
use crate::print::style::THINNEST;
use crate::{Error, Result};

/// A section of the book, as far as it has been filled.
pub(super) struct Flow<'a> {
    frame: &'a Frame,
    full: Vec<Picture>,
    /// The pieces of the last page, each with the gap above it.
    last: Vec<(f32, Picture)>,
    /// How much each gap may grow, so that a full page reaches its foot.
    stretch: f32,
}

impl<'a> Flow<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        Self::stretching(0.0, frame)
    }

    pub fn stretching(stretch: f32, frame: &'a Frame) -> Self {
        Self { frame, full: Vec::new(), last: Vec::new(), stretch }
    }

    /// Adds a piece below a gap, or at the top of a new page. Gives its page, counted from 0.
    pub fn add(&mut self, gap: f32, piece: Picture) -> Result<usize> {
        if piece.height > self.frame.height + 0.01 {
            return Err(Error::unfilled("a heading or an example is taller than the page"));
        }
        self.require(gap + piece.height);
        if piece.height > 0.0 {
            self.last.push((if self.last.is_empty() { 0.0 } else { gap }, piece));
        }
        Ok(self.full.len())
    }

    /// Starts a new page, unless this one has so much room left.
    pub fn require(&mut self, height: f32) {
        if !self.last.is_empty() && height > self.room() + 0.01 {
            self.turn(self.stretch);
        }
    }

    /// Closes the last page.
    fn turn(&mut self, stretch: f32) {
        let gaps = self.last.len().saturating_sub(1).max(1);
        let (extra, mut page) =
            ((self.room() / gaps as f32).clamp(0.0, stretch), self.frame.column());
        self.last.drain(..).for_each(|(gap, piece)| page.stack(gap + extra, piece));
        self.full.push(page);
    }

    /// Adds a paragraph's lines. Its first two stay together, and so do its last two.
    pub fn add_lines(&mut self, mut gap: f32, lines: Vec<Picture>) -> Result<()> {
        let (count, mut piece) = (lines.len(), self.frame.column());
        for (at, line) in lines.into_iter().enumerate() {
            piece.stack(0.0, line);
            if at + 1 == count || (at >= 1 && at + 2 < count) {
                self.add(
                    std::mem::take(&mut gap),
                    std::mem::replace(&mut piece, self.frame.column()),
                )?;
            }
        }
        Ok(())
    }

    /// The height that is left on the last page.
    pub fn room(&self) -> f32 {
        self.frame.height - self.last.iter().map(|(gap, piece)| gap + piece.height).sum::<f32>()
    }

    /// Its pages. All but the first, which shows the heading itself, have a running head.
    pub fn finish(mut self, heading: &str) -> Vec<Leaf> {
        self.turn(self.stretch / 2.0);
        let leaf = |(at, matter)| Leaf {
            matter,
            furniture: if at == 0 { Furniture::Folio } else { Furniture::Head(heading.to_owned()) },
        };
        self.full.into_iter().enumerate().map(leaf).collect()
    }
}

impl Frame {
    /// The heading with which a section opens, over a heavy rule. `scale` is its size in lines of text.
    pub fn heading(&self, text: &str, scale: f32) -> Result<Picture> {
        let house = &self.house;
        let mut lettering = house.accented(Weight::Display, scale);
        // Large print is large already, and a long heading should not fill its page.
        lettering.size = lettering
            .size
            .min(self.width / 11.0)
            .min(3.0 * self.width / text.chars().count() as f32);
        lettering.size = lettering.size.max(1.2 * house.body);
        let lettering = prose::unsplit(text, lettering, self.width, house)?;
        let mut heading = prose::paragraph(text, lettering, self.width, Align::Left, house)?;
        heading.rule(heading.height + 0.15 * lettering.size, 2.0, house.style.tints.accent);
        heading.height += 0.15 * lettering.size + 2.0;
        Ok(heading)
    }

    /// A lesser heading, with a light rule that runs on to the edge.
    pub fn subheading(&self, text: &str) -> Result<Picture> {
        let (house, lettering) = (&self.house, self.house.accented(Weight::Display, 1.2));
        let mut heading = prose::paragraph(text, lettering, self.width, Align::Left, house)?;
        let (start, line) =
            heading.texts().last().map_or((0.0, 0.0), |(at, text)| (text.width(), at.y));
        let mut rule = Picture::blank(self.width - start - 0.8 * house.body, 0.0);
        if rule.width > house.body {
            rule.rule(0.0, THINNEST, house.style.tints.lines);
            let left = self.width - rule.width;
            heading.place(rule, left, line - 0.3 * lettering.size);
        }
        Ok(heading)
    }

    /// A line of running text is hard to follow if it is longer than this.
    pub fn measure(&self) -> f32 {
        self.width.min(44.0 * self.house.body)
    }

    /// Lines of running text, flush left in the column.
    pub fn lines(&self, text: &str, weight: Weight, scale: f32) -> Result<Vec<Picture>> {
        let lines = prose::lines(
            text,
            self.house.lettering(weight, scale),
            self.measure(),
            Align::Left,
            &self.house,
        )?;
        Ok(lines.into_iter().map(|line| Picture { width: self.width, ..line }).collect())
    }

    /// Pieces that must not be parted, with a gap between each two.
    pub fn joined(&self, gap: f32, pieces: impl IntoIterator<Item = Picture>) -> Picture {
        Picture::column(self.width, gap, pieces)
    }
}
