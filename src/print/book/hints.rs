//! The pages of hints, which stand before the answers.

use hapax_kit::engine::parallel;

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use super::manuscript::{Item, Manuscript};
use crate::print::font::Weight;
use crate::print::hint::Hint;
use crate::print::picture::Picture;
use crate::print::prose::{Align, paragraph};
use crate::{Record, Result};

pub(super) fn pages(book: &Manuscript, frame: &Frame) -> Result<Vec<Leaf>> {
    let (house, words, body) = (&frame.house, &frame.house.words, frame.house.body);
    let (columns, gap) = (if frame.width >= 42.0 * body { 2 } else { 1 }, 1.6 * body);
    let pitch = (frame.width + gap) / columns as f32;
    let (bold, regular) =
        (house.accented(Weight::Display, 1.0), house.lettering(Weight::Regular, 0.85));
    let label = |number| house.text(&words.with("puzzle.number", "number", number), bold);
    let indent = label(book.count())?.width() + 0.7 * body;
    let set = |record: &Record| {
        let hint = book.memo.hints.get(record.id(), || Hint::of(record))?;
        paragraph(&hint.text(words), regular, pitch - gap - indent, Align::Left, house)
    };
    let entry = |(item, number): (&Item, usize)| {
        let (text, number) = (set(&item.record)?, label(number)?);
        let height = item.replaced.first().map(set).transpose()?.map_or(0.0, |first| first.height);
        let mut entry = Picture::blank(pitch - gap, text.height.max(height));
        let left = indent - 0.7 * body - number.width();
        entry.write(number, left, regular.baseline());
        entry.place(text, indent, 0.0);
        Ok(entry)
    };
    let items = book.items().zip(1..).filter(|(item, _)| !item.is_withheld);
    let entries: Vec<Result<_>> = parallel::map(items, entry);
    let mut flow = Flow::new(frame);
    flow.add(0.0, frame.heading(words.get("hints.heading"), 2.4)?)?;
    flow.add_lines(0.7 * body, frame.lines(words.get("hints.key"), Weight::Regular, 0.95)?)?;
    for entries in entries.into_iter().collect::<Result<Vec<_>>>()?.chunks(columns) {
        flow.add(0.8 * body, Picture::row(frame.width, pitch, entries.iter().cloned()))?;
    }
    Ok(flow.finish(words.get("hints.heading")))
}
