//! Paragraphs: text broken into lines of a given width.

use super::house::House;
use super::picture::Picture;
use super::text::{Lettering, Text};
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    /// Flush left, with lines of nearly equal length, as a title wants.
    Even,
    Centre,
}

impl Lettering {
    /// The height of a line. Large type needs less air.
    pub fn leading(self) -> f32 {
        self.size * if self.size > 17.0 { 1.28 } else { 1.42 }
    }

    /// From the top of a line to its baseline.
    pub fn baseline(self) -> f32 {
        self.leading() / 2.0 + 0.36 * self.size
    }
}

/// A paragraph as one picture a line, so that a page can break between any two.
pub(crate) fn lines(
    text: &str,
    lettering: Lettering,
    width: f32,
    align: Align,
    house: &House,
) -> Result<Vec<Picture>> {
    let mut lines = Vec::new();
    for text in text.lines() {
        let broken = Breaker::new(text, lettering, house)?;
        // Some room is kept for the overhang of a line's first letter.
        let room = width - 0.1 * lettering.size;
        let measure = if align == Align::Left { room } else { broken.balanced(room) };
        for line in broken.within(measure) {
            let (line, mut picture) =
                (house.text(&line, lettering)?, Picture::blank(width, lettering.leading()));
            let left =
                if align == Align::Centre { (width - line.width()) / 2.0 } else { line.overhang() };
            picture.write(line, left, lettering.baseline());
            lines.push(picture);
        }
    }
    Ok(lines)
}

/// A paragraph in one piece.
pub(crate) fn paragraph(
    text: &str,
    lettering: Lettering,
    width: f32,
    align: Align,
    house: &House,
) -> Result<Picture> {
    let mut block = Picture::blank(width, 0.0);
    lines(text, lettering, width, align, house)?
        .into_iter()
        .for_each(|line| block.stack(0.0, line));
    Ok(block)
}

/// A publisher's text, cut at its blank lines. Lines that an editor program wrapped are joined, and the
/// short ones of a list or an address are kept.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let joint = |line: &str| if line.chars().count() >= 60 { ' ' } else { '\n' };
    let unwrapped =
        |lines: &[&str]| lines.iter().flat_map(|line| line.chars().chain([joint(line)])).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(unwrapped).collect()
}

/// The largest lettering up to the given one at which no word of a heading has to be split.
pub(crate) fn unsplit(
    text: &str,
    lettering: Lettering,
    width: f32,
    house: &House,
) -> Result<Lettering> {
    let widest = Breaker::new(text, lettering, house)?.widest();
    Ok(Lettering {
        size: (lettering.size * (width / (widest + 0.11 * lettering.size)).min(1.0))
            .max(house.least),
        ..lettering
    })
}

/// A text as the pieces between which a line may end.
struct Breaker(Vec<Piece>);

struct Piece {
    text: Text,
    /// The width of the space before it.
    space: f32,
}

impl Breaker {
    fn new(text: &str, lettering: Lettering, house: &House) -> Result<Self> {
        // The whole text is set first so that an error quotes it, and not just one word.
        house.text(text, lettering)?;
        let (space, mut pieces) = (house.text(" ", lettering)?.width(), Vec::new());
        for word in text.split_ascii_whitespace() {
            let word = house.text(word, lettering)?;
            // Chinese and Japanese have no spaces, and break before anything but punctuation.
            let opens = |letter: char| letter >= '\u{3040}' && letter.is_alphabetic();
            for (at, part) in word.glyphs.chunk_by(|_, next| !opens(next.letter)).enumerate() {
                let text = Text { glyphs: part.to_vec(), ..word };
                pieces.push(Piece { text, space: if at == 0 { space } else { 0.0 } });
            }
        }
        Ok(Self(pieces))
    }

    fn widest(&self) -> f32 {
        self.0.iter().map(|piece| piece.text.width()).fold(0.0, f32::max)
    }

    /// Fills each line in turn. A word that is wider than a whole line is split.
    fn within(&self, width: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for Piece { text, space } in &self.0 {
            if !line.is_empty() && used + space + text.width() > width {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            } else if !line.is_empty() && *space > 0.0 {
                line.push(' ');
                used += space;
            }
            for glyph in &text.glyphs {
                if !line.is_empty() && used + glyph.advance * text.size > width + 0.01 {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line.push(glyph.letter);
                used += glyph.advance * text.size;
            }
        }
        lines.push(line);
        lines
    }

    /// The narrowest measure that takes no more lines than `width` does.
    fn balanced(&self, width: f32) -> f32 {
        let (count, widest) = (self.within(width).len(), self.widest());
        let narrower = (1..40).map(|step| width * (1.0 - step as f32 / 40.0));
        narrower
            .take_while(|&w| w >= widest && self.within(w).len() == count)
            .last()
            .unwrap_or(width)
    }
}
