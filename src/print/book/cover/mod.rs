//! A paperback's wrap-around cover: one page with the back, the spine and the front, and bleed all round.

mod art;
mod back;
mod front;
mod jacket;
mod template;
mod wrap;

use std::sync::Arc;

pub(super) use self::jacket::Jacket;
use self::jacket::Look;
pub(super) use self::wrap::BLEED;
use self::wrap::Wrap;
use super::manuscript::Manuscript;
use crate::Result;
use crate::print::colour::Colour;
use crate::print::length::{INCH, MM};
use crate::print::photo::Photo;
use crate::print::{House, Picture};

/// The cover of a book of this length, and what its editor should be told.
pub(super) fn draw(
    book: &Manuscript,
    pages: usize,
    house: &House,
) -> Result<(Picture, Vec<String>)> {
    let (jacket, wrap) = (&book.design.jacket, Wrap::new(book, pages, house));
    let (mut page, mut notes) = (wrap.blank(), Vec::new());
    if jacket.look == Look::Template {
        return Ok((template::draw(&wrap)?, notes));
    }
    page.block((0.0, 0.0), (page.width, page.height), wrap.ground);
    let mut is_wrapped = false;
    if let Some(path) = &jacket.picture {
        let photo = Photo::read(path, book.design.printer.inks(), &book.design.assets)?;
        // A picture goes all the way round if it is nearer to that shape than to the front's.
        let (shape, front) = (photo.width as f32 / photo.height as f32, wrap.width + BLEED);
        is_wrapped = (shape * page.height).powi(2) > page.width * front;
        let (width, height) = (if is_wrapped { page.width } else { front }, page.height);
        let photo = photo.cropped(width, height);
        notes.extend(photo.softness(width, path));
        page.place(Picture::of_photo(Arc::new(photo), width, height), page.width - width, 0.0);
    }
    if jacket.picture.is_none() || !jacket.is_bare {
        page.place(front::draw(&wrap)?, wrap.front_left(), BLEED);
    }
    if !(is_wrapped && jacket.is_bare) {
        // The front's ornament may have run over the fold, and is covered here.
        let rim = if is_wrapped { BLEED + wrap.margin() / 2.0 } else { -BLEED };
        let right =
            if is_wrapped { BLEED + wrap.width - wrap.margin() / 2.0 } else { wrap.front_left() };
        page.block((rim, rim), (right - rim, page.height - 2.0 * rim), wrap.ground);
        page.place(back::draw(&wrap)?, BLEED, BLEED);
        match back::spine(&wrap)? {
            Some(spine) => {
                page.block((BLEED + wrap.width, 0.0), (wrap.spine, page.height), wrap.ground);
                page.place(spine, BLEED + wrap.width, BLEED);
            }
            None => notes.push(format!(
                "the spine of {:.3}in ({:.1}mm) is left blank: type needs 80 pages, and room",
                wrap.spine / INCH,
                wrap.spine / MM
            )),
        }
    }
    let (corner, sides) = wrap.bar_code();
    page.block(corner, sides, Colour::WHITE);
    Ok((page, notes))
}
