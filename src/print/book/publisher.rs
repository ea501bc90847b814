//! The publisher's pages: the title, the copyright, text and pictures of their own, and pages for notes.

use std::sync::Arc;

use super::design::Design;
use super::flow::Flow;
use super::frame::{Frame, Furniture, Leaf};
use super::manuscript::Manuscript;
use super::ornament;
use super::own_page::OwnPage;
use crate::print::font::Weight;
use crate::print::photo::{Inks, Photo};
use crate::print::picture::Picture;
use crate::print::prose::{self, Align};
use crate::print::text::Lettering;
use crate::{Error, Result};

/// The title page of a book of `count` puzzles.
pub(super) fn title_page(design: &Design, count: usize, frame: &Frame) -> Result<Leaf> {
    const COLUMNS: usize = 6;
    let (house, width, title) = (&frame.house, frame.width, design.title());
    let set = |text: &str, lettering| prose::paragraph(text, lettering, width, Align::Even, house);
    let credit = |key| design.credit(key).unwrap_or_default();
    // A short title is set larger than a long one.
    let size = (width / 7.5)
        .min(frame.height / 9.0)
        .min(3.6 * width / title.lines().map(|line| line.chars().count()).sum::<usize>() as f32);
    let largest =
        Lettering { size: size.max(1.4 * house.body), ..house.accented(Weight::Display, 1.0) };
    let unit = (width / 30.0).clamp(house.least / 1.2, 18.0);
    let sized =
        |weight, scale: f32| Lettering { size: scale * unit, ..house.lettering(weight, 1.0) };
    let mut words = set(title, prose::unsplit(title, largest, width, house)?)?;
    words.stack(0.4 * unit, set(&design.subtitle(count), sized(Weight::Regular, 1.2))?);
    if let Some(volume) = design.volume() {
        words.stack(0.6 * unit, set(&volume, sized(Weight::Bold, 1.2))?);
    }
    words.stack(2.2 * unit, set(credit("author"), sized(Weight::Bold, 1.35))?);
    let imprint = set(credit("publisher"), house.lettering(Weight::Regular, 1.1))?;
    let spare = frame.height - words.height - imprint.height - 2.0 * unit;
    if spare < 0.0 {
        return Err(Error::unfilled("the title page is too full"));
    }
    let (side, gap) = (width / COLUMNS as f32, 2.6 * unit);
    let rows = ((spare - gap).min(0.62 * frame.height) / side) as usize;
    let mut matter = ornament::tiles(title, width, COLUMNS, rows, house);
    matter.stack(gap, words);
    let top = frame.height - imprint.height;
    matter.place(imprint, 0.0, top);
    Ok(Leaf { matter, furniture: Furniture::None })
}

/// The notice, in small type at the foot of its page.
pub(super) fn copyright_pages(notice: &str, frame: &Frame) -> Result<Vec<Leaf>> {
    let mut flow = Flow::new(frame);
    pour(notice, 0.85, &mut flow, frame)?;
    let (room, mut leaves) = (flow.room(), unnumbered(flow));
    if let [leaf] = &mut leaves[..] {
        let notice = std::mem::replace(&mut leaf.matter, frame.column());
        leaf.matter.place(notice, 0.0, room);
    }
    Ok(leaves)
}

/// Text under its heading, and then any picture, as large as the page allows. Without a heading it has
/// no page number either, as suits a dedication or an advertisement. What the editor should know of the
/// picture is added to `notes`.
pub(super) fn own_pages(
    page: &OwnPage,
    book: &Manuscript,
    frame: &Frame,
    notes: &mut Vec<String>,
) -> Result<Vec<Leaf>> {
    let (mut flow, body) = (Flow::new(frame), frame.house.body);
    if let Some(heading) = &page.heading {
        let mut heading = frame.heading(heading, 2.4)?;
        heading.height += body;
        flow.add(0.0, heading)?;
    }
    pour(&page.text, 1.0, &mut flow, frame)?;
    if let Some(path) = &page.picture {
        let inks =
            if frame.house.style.has_colour() { book.design.printer.inks() } else { Inks::Grey };
        let photo = book
            .memo
            .photos
            .get(path.clone(), || Photo::read(path, inks, &book.design.assets).map(Arc::new))?;
        let room = Some(flow.room() - body).filter(|&room| room > frame.height / 3.0);
        let scale = (frame.width / photo.width as f32)
            .min(room.unwrap_or(frame.height) / photo.height as f32);
        let (width, height) = (scale * photo.width as f32, scale * photo.height as f32);
        notes.extend(photo.softness(width, path));
        let above = if flow.room() < frame.height { 0.0 } else { 0.4 * (frame.height - height) };
        let mut piece = Picture::blank(frame.width, above + height);
        piece.place(Picture::of_photo(photo, width, height), (frame.width - width) / 2.0, above);
        flow.add(body, piece)?;
    }
    Ok(match &page.heading {
        Some(heading) => flow.finish(heading),
        None => unnumbered(flow),
    })
}

/// A page of dots, which brings a book up to its length.
pub(super) fn notes_page(frame: &Frame) -> Result<Leaf> {
    let (mut matter, gap) =
        (frame.heading(frame.house.words.get("book.notes"), 2.4)?, 1.5 * frame.house.body);
    matter
        .stack(gap, ornament::dots(frame.width, frame.height - matter.height - gap, &frame.house));
    Ok(Leaf { matter, furniture: Furniture::Folio })
}

fn unnumbered(flow: Flow) -> Vec<Leaf> {
    flow.finish("").into_iter().map(|leaf| Leaf { furniture: Furniture::None, ..leaf }).collect()
}

fn pour(text: &str, scale: f32, flow: &mut Flow, frame: &Frame) -> Result<()> {
    for paragraph in prose::paragraphs(text) {
        flow.add_lines(0.7 * frame.house.body, frame.lines(&paragraph, Weight::Regular, scale)?)?;
    }
    Ok(())
}
