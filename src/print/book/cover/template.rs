//! A cover of guides alone, for those who design their own.

use hapax_kit::{Point, Rect};

use super::art::centre;
use super::wrap::{BLEED, SAFE, Voice, Wrap};
use crate::Result;
use crate::print::Picture;
use crate::print::colour::Colour;
use crate::print::font::Weight;
use crate::print::length::{INCH, MM};
use crate::print::prose::Align;

const CUT_OFF: Colour = Colour([0.0, 0.42, 0.2, 0.0]);
const NO_TYPE: Colour = Colour([0.0, 0.14, 0.06, 0.0]);
const SPINE: Colour = Colour([0.2, 0.04, 0.0, 0.0]);
const BAR_CODE: Colour = Colour([0.0, 0.06, 0.6, 0.0]);

pub(super) fn draw(wrap: &Wrap) -> Result<Picture> {
    let (mut page, width, height) = (wrap.blank(), wrap.width, wrap.height);
    let trim = (page.width - 2.0 * BLEED, height);
    page.block((0.0, 0.0), (page.width, page.height), CUT_OFF);
    page.block((BLEED, BLEED), trim, NO_TYPE);
    page.block((BLEED + width, BLEED), (wrap.spine, height), SPINE);
    for left in [BLEED, wrap.front_left()] {
        page.block(
            (left + SAFE, BLEED + SAFE),
            (width - 2.0 * SAFE, height - 2.0 * SAFE),
            Colour::WHITE,
        );
        let from = Point::new(left, BLEED);
        page.outline(Rect { from, to: from.by(width, height) }, Colour::BLACK);
    }
    let (corner, sides) = wrap.bar_code();
    page.block(corner, sides, BAR_CODE);
    let both = |(width, height): (f32, f32)| {
        format!(
            "{:.3} × {:.3} in ({:.1} × {:.1} mm)",
            width / INCH,
            height / INCH,
            width / MM,
            height / MM
        )
    };
    let facts = format!(
        "Whole page: {}\nFront and back: {}\nSpine: {:.3} in ({:.1} mm), for {} pages",
        both((page.width, page.height)),
        both((width, height)),
        wrap.spine / INCH,
        wrap.spine / MM,
        wrap.pages
    );
    let key = "Carry the background to the edge of the page.\nThe dark pink is cut off at the black line.\n\
        Keep type within the white.\nThe blue is the spine.\nTake this guide out before you print.";
    let mut label = |text: &str, weight, most, room, middle| {
        let voice = Voice { weight, colour: Colour::BLACK, most, align: Align::Centre };
        wrap.fitted(text, voice, room).map(|label| centre(&mut page, label, middle))
    };
    let (unit, room) = (wrap.unit(), (wrap.measure(), 0.3 * height));
    for (name, text, left) in [("Back", key, BLEED), ("Front", &facts, wrap.front_left())] {
        label(name, Weight::Display, 0.1 * unit, room, (left + width / 2.0, 0.25 * height))?;
        label(text, Weight::Regular, 0.028 * unit, room, (left + width / 2.0, 0.48 * height))?;
    }
    label(
        "Bar code\nLeave this clear",
        Weight::Regular,
        10.0,
        sides,
        (corner.0 + sides.0 / 2.0, corner.1 + sides.1 / 2.0),
    )?;
    Ok(page)
}
