//! The back of a cover, and its spine.

use hapax_kit::{Path, Point};

use super::wrap::{BLEED, SAFE, Voice, Wrap};
use crate::print::Picture;
use crate::print::book::design::Answers;
use crate::print::colour::Colour;
use crate::print::font::Weight;
use crate::print::length::INCH;
use crate::print::prose::{self, Align};
use crate::print::text::Lettering;
use crate::{Error, Result};

/// A thinner book may have no type on its spine.
const LETTERED_PAGES: usize = 80;
/// The fold may wander by this much.
const FOLD: f32 = INCH / 16.0;

/// The title, the text, what is inside, and some puzzles if there is room.
pub(super) fn draw(wrap: &Wrap) -> Result<Picture> {
    let (design, unit, margin, measure) =
        (&wrap.book.design, wrap.unit(), wrap.margin(), wrap.measure());
    let ((code_left, code_top), _) = wrap.bar_code();
    let bottom = code_top - BLEED - 0.4 * margin;
    let mut size = (0.031 * unit).max(if design.large_print { 16.0 } else { 10.0 });
    let words = loop {
        let words = words(wrap, size)?;
        size *= 0.96;
        if margin + words.height <= bottom {
            break words;
        } else if size < wrap.house.least {
            return Err(Error::unfilled("the text is too long for the back of the cover"));
        }
    };
    let (mut back, top) =
        (Picture::blank(wrap.width, wrap.height), margin + words.height + 0.4 * margin);
    let side = (0.31 * measure).min(0.88 * (bottom - top));
    if side > 0.16 * unit {
        let cards =
            wrap.exhibits(6).into_iter().skip(3).zip([(-1.0, -4.0), (0.0, 2.0), (1.0, -3.0)]);
        for (record, (way, degrees)) in cards {
            let middle = (wrap.width / 2.0 + way * 1.1 * side, (top + bottom) / 2.0);
            wrap.lay(&mut back, wrap.card(record, side, Colour::WHITE, false)?, middle, degrees);
        }
    }
    back.place(words, margin, margin);
    let room = (code_left - BLEED - 1.5 * margin, 0.9 * INCH);
    if let Some(publisher) = design.credit("publisher").filter(|_| room.0 > INCH / 2.0) {
        let voice = Voice {
            weight: Weight::Bold,
            colour: wrap.ink(),
            most: 0.028 * unit,
            align: Align::Left,
        };
        let imprint = wrap.fitted(publisher, voice, room)?;
        let top = wrap.height - 1.5 * SAFE - imprint.height;
        back.place(imprint, margin, top);
    }
    Ok(back)
}

fn words(wrap: &Wrap, size: f32) -> Result<Picture> {
    let (design, house, measure) = (&wrap.book.design, &wrap.house, wrap.measure());
    let voice = Voice {
        weight: Weight::Display,
        colour: wrap.highlight(),
        most: 2.1 * size,
        align: Align::Even,
    };
    let mut block = wrap.fitted(&design.running_title(), voice, (measure, 5.0 * size))?;
    let regular = Lettering { weight: Weight::Regular, colour: wrap.ink(), size };
    for paragraph in
        prose::paragraphs(design.credit("cover.text").unwrap_or(house.words.get("cover.text")))
    {
        block
            .stack(0.7 * size, prose::paragraph(&paragraph, regular, measure, Align::Left, house)?);
    }
    let fact = |is_true: bool, key| is_true.then(|| house.words.get(key).to_owned());
    let facts = [
        (wrap.book.count() > 1)
            .then(|| house.words.with("book.subtitle", "count", wrap.book.count())),
        Some(format!("{}  ·  {}", wrap.genres().join(", "), wrap.tiers())),
        fact(wrap.book.is_rated(), "cover.logic"),
        fact(design.large_print, "cover.large-print"),
        fact(design.techniques, "cover.techniques"),
        fact(design.hints, "cover.hints"),
        fact(
            design.answers == Answers::Back && wrap.book.items().all(|item| !item.is_withheld),
            "cover.answers",
        ),
    ];
    block.height += 0.7 * size;
    let (bold, indent) = (
        Lettering { weight: Weight::Bold, size: (0.95 * size).max(house.least), ..regular },
        1.3 * size,
    );
    for fact in facts.into_iter().flatten().filter(|fact| !fact.is_empty()) {
        let text = prose::paragraph(&fact, bold, measure - indent, Align::Left, house)?;
        let mut item = Picture::blank(measure, text.height);
        item.fill(
            &Path::new().circle(Point::new(0.3 * size, bold.baseline() - 0.33 * size), 0.26 * size),
            wrap.highlight(),
        );
        item.place(text, indent, 0.0);
        block.stack(0.2 * size, item);
    }
    Ok(block)
}

/// The title, the volume and the author, reading downwards. `None` if the spine is too narrow for type.
pub(super) fn spine(wrap: &Wrap) -> Result<Option<Picture>> {
    let (design, house, room) = (&wrap.book.design, &wrap.house, wrap.spine - 2.0 * FOLD);
    // Capitals have no tails, so they fit a narrower spine.
    let needs_capitals = room < house.least;
    let size =
        if needs_capitals { room / 0.76 } else { room.min(0.05 * wrap.unit()).max(house.least) };
    if wrap.pages < LETTERED_PAGES || size < house.least {
        return Ok(None);
    }
    let (length, mut texts) = (wrap.height - 2.0 * wrap.margin(), Vec::new());
    let parts = [
        (Some(design.running_title()), Weight::Display, wrap.ink()),
        (design.volume(), Weight::Bold, wrap.highlight()),
        (design.credit("author").map(str::to_owned), Weight::Regular, wrap.ink()),
    ];
    for (words, weight, colour) in parts {
        let words = words.map(|words| if needs_capitals { words.to_uppercase() } else { words });
        texts.push((words.unwrap_or_default(), Lettering { weight, colour, size }));
    }
    let widths = texts.iter().map(|(words, lettering)| Ok(house.text(words, *lettering)?.width()));
    let scale =
        (length / (widths.sum::<Result<f32>>()? + 4.0 * size)).clamp(house.least / size, 1.0);
    let (mut spine, mut used) = (Picture::blank(wrap.spine, wrap.height), 0.0);
    for (at, (words, lettering)) in texts.into_iter().enumerate() {
        let lettering = Lettering { size: scale * size, ..lettering };
        if length - used > 3.0 * lettering.size {
            let mut text = house.abridged(&words, lettering, length - used)?;
            let start = if at == 2 { length - text.width() } else { used };
            used = start + text.width() + 1.5 * text.size;
            text.runs_down = true;
            let baseline = wrap.spine / 2.0 - text.size * if needs_capitals { 0.36 } else { 0.26 };
            spine.write(text, baseline, wrap.margin() + start);
        }
    }
    Ok(Some(spine))
}
