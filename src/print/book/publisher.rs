//! The publisher's pages: the title, the copyright, and text of their own.

use super::design::{Design, TextPage};
use super::flow::Flow;
use super::frame::{Frame, Furniture, Leaf};
use super::ornament;
use crate::print::font::Weight;
use crate::print::prose::{self, Align};
use crate::print::text::Lettering;
use crate::{Error, Result};

/// The title page of a book of `count` puzzles.
pub(super) fn title_page(design: &Design, count: usize, frame: &Frame) -> Result<Leaf> {
    const COLUMNS: usize = 6;
    let (house, width, title) = (&frame.house, frame.width, design.title());
    let set = |text: &str, lettering| prose::paragraph(text, lettering, width, Align::Even, house);
    let credit = |key| design.credit(key).unwrap_or_default();
    let counted =
        if count > 1 { house.words.with("book.subtitle", "count", count) } else { String::new() };
    // A short title is set larger than a long one.
    let size =
        (width / 7.5).min(frame.height / 9.0).min(3.6 * width / title.chars().count() as f32);
    let largest =
        Lettering { size: size.max(1.4 * house.body), ..house.lettering(Weight::Display, 1.0) };
    let unit = (width / 30.0).clamp(house.least / 1.2, 18.0);
    let sized =
        |weight, scale: f32| Lettering { size: scale * unit, ..house.lettering(weight, 1.0) };
    let mut words = set(title, prose::unsplit(title, largest, width, house)?)?;
    words.stack(
        0.4 * unit,
        set(design.credit("subtitle").unwrap_or(&counted), sized(Weight::Regular, 1.2))?,
    );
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

/// Text under its heading. Without one it has no page number either, as suits a dedication.
pub(super) fn text_pages(page: &TextPage, frame: &Frame) -> Result<Vec<Leaf>> {
    let mut flow = Flow::new(frame);
    if let Some(heading) = &page.heading {
        let mut heading = frame.heading(heading, 2.4)?;
        heading.height += frame.house.body;
        flow.add(0.0, heading)?;
    }
    pour(&page.text, 1.0, &mut flow, frame)?;
    Ok(match &page.heading {
        Some(heading) => flow.finish(heading),
        None => unnumbered(flow),
    })
}

fn unnumbered(flow: Flow) -> Vec<Leaf> {
    flow.finish("").into_iter().map(|leaf| Leaf { furniture: Furniture::None, ..leaf }).collect()
}

fn pour(text: &str, scale: f32, flow: &mut Flow, frame: &Frame) -> Result<()> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()) {
        flow.add_lines(
            0.7 * frame.house.body,
            frame.lines(&unwrapped(paragraph), Weight::Regular, scale)?,
        )?;
    }
    Ok(())
}

/// Joins the lines that an editor program wrapped, and keeps the short ones of a list or an address.
fn unwrapped(lines: &[&str]) -> String {
    let joint = |line: &str| if line.chars().count() >= 60 { ' ' } else { '\n' };
    lines.iter().flat_map(|line| line.chars().chain([joint(line)])).collect()
}
