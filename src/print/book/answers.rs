//! The answers: small, in rows, under the headings of their chapters.
//!
//! A chapter's answers stand in one set of columns, and those of one genre and size share one size of cell.

use hapax_kit::View;
use hapax_kit::engine::parallel;
use hapax_kit::sort;

use super::design::Design;
use super::flow::Flow;
use super::frame::{Frame, Leaf};
use super::tile::misfit;
use crate::print::caption::credit;
use crate::print::figure::Figure;
use crate::print::font::Weight;
use crate::print::length::MM;
use crate::print::{House, Picture};
use crate::{Record, Result};

const MOST_COLUMNS: usize = 6;

#[derive(Debug)]
pub(super) struct Answer<'a> {
    pub number: usize,
    record: &'a Record,
    figure: Figure,
    /// The answer for which the place was laid out.
    model: Figure,
    /// It shares a row only with cells of this size.
    usable: f32,
}

/// The room that an answer gets.
#[derive(Clone, Copy, Debug)]
struct Place {
    /// How many columns it takes.
    span: usize,
    cell: f32,
}

impl<'a> Answer<'a> {
    pub fn new(
        number: usize,
        record: &'a Record,
        original: &Record,
        design: &Design,
        house: &House,
    ) -> Result<Self> {
        let draw = |record: &Record| {
            Figure::of(record.puzzle(), record.solution().map_or(View::Puzzle, View::Answer), house)
        };
        let figure = draw(record)?;
        let model = if original.id() == record.id() { figure.clone() } else { draw(original)? };
        let is_roomy = design.large_print || design.is_sheet;
        let usual = design.answer_cell.unwrap_or(if is_roomy { 6.0 } else { 3.4 } * MM);
        Ok(Self { number, record, usable: model.least_cell().max(usual), figure, model })
    }

    /// With larger cells, for a page that has few answers.
    pub fn enlarged(self) -> Self {
        Self { usable: self.usable.max(7.0 * MM), ..self }
    }

    fn is_like(&self, other: &Self) -> bool {
        let [a, b] = [self, other].map(|answer| answer.record.puzzle());
        (a.kind(), a.size()) == (b.kind(), b.size())
    }

    /// Under its number and title, in the middle of `width`.
    fn draw(&self, cell: f32, width: f32, house: &House) -> Result<Picture> {
        let (house, height) =
            (&house.tinted(self.record.puzzle().kind()), self.model.extent(cell, house).1);
        let cell = cell.min(self.figure.cell_within(width, height + 0.01, house));
        if cell < self.figure.least_cell() - 0.001 {
            return Err(misfit(
                "the answer to puzzle",
                self.number,
                self.record,
                self.figure.least_cell(),
            ));
        }
        let (bold, span) = (house.accented(Weight::Display, 1.0), self.figure.span(cell, house).1);
        let number = house.text(&house.words.with("puzzle.number", "number", self.number), bold)?;
        let (mut above, left) = (
            Picture::blank(span.max(number.width()), label(house)),
            number.width() + 0.5 * bold.size,
        );
        above.write(number, 0.0, 0.85 * bold.size);
        if let Some(title) = credit(self.record, "title").filter(|_| span - left > 2.0 * bold.size)
        {
            let title =
                house.abridged(&title, house.lettering(Weight::Regular, 0.8), span - left)?;
            above.write(title, left, 0.85 * bold.size);
        }
        let mut place = Picture::blank(width, 0.0);
        place.stack(0.0, self.figure.between(above, Picture::blank(span, 0.0), cell, house)?);
        Ok(Picture { height: label(house) + height, ..place })
    }
}

/// The pages of answers under a title, and for each answer which of them it is on.
pub(super) fn pages(
    title: &str,
    chapters: &[(String, Vec<Answer>)],
    frame: &Frame,
) -> Result<(Vec<Leaf>, Vec<usize>)> {
    let body = frame.house.body;
    let (mut flow, mut places) = (Flow::stretching(2.0 * body, frame), Vec::new());
    flow.add(0.0, frame.heading(title, 2.4)?)?;
    for (heading, answers) in chapters {
        let kind = Some(answers[0].record.puzzle().kind())
            .filter(|&kind| answers.iter().all(|a| a.record.puzzle().kind() == kind));
        let mut heading =
            (chapters.len() > 1).then(|| frame.tinted(kind).subheading(heading)).transpose()?;
        // No heading should be left alone on its page.
        let room = if places.is_empty() { flow.room() - 1.4 * body } else { frame.height };
        let room = room - heading.as_ref().map_or(0.0, |heading| heading.height + 0.6 * body);
        for (count, row) in rows(answers, room, frame)? {
            let page = match heading.take() {
                Some(heading) => flow.add(1.4 * body, frame.joined(0.6 * body, [heading, row]))?,
                None => flow.add(gap(frame), row)?,
            };
            places.extend(std::iter::repeat_n(page, count));
        }
    }
    Ok((flow.finish(title), places))
}

fn gap(frame: &Frame) -> f32 {
    0.4 * frame.house.body + 7.0
}

/// The height of the line over an answer.
fn label(house: &House) -> f32 {
    1.25 * house.body
}

/// The width of `span` of so many columns.
fn width(span: usize, columns: usize, frame: &Frame) -> f32 {
    (frame.width + gap(frame)) * span as f32 / columns as f32 - gap(frame)
}

/// A chapter's rows, each with the count of its answers. The first page has `room` for them.
fn rows(answers: &[Answer], room: f32, frame: &Frame) -> Result<Vec<(usize, Picture)>> {
    let columns = columns(answers, frame);
    let mut known: Vec<(&Answer, Place)> = Vec::new();
    let (mut plans, mut used) = (Vec::<Vec<_>>::new(), columns);
    for answer in answers {
        let at = known.iter().position(|(other, _)| other.is_like(answer)).unwrap_or_else(|| {
            let alike: Vec<_> = answers.iter().filter(|other| other.is_like(answer)).collect();
            known.push((answer, place(&alike, columns, room, frame)));
            known.len() - 1
        });
        let place = known[at].1;
        if used + place.span > columns {
            plans.push(Vec::new());
            used = 0;
        }
        plans.last_mut().into_iter().for_each(|row| row.push((answer, used, place)));
        used += place.span;
    }
    let draw = |plan: Vec<(&Answer, usize, Place)>| {
        let mut row = frame.column();
        for &(answer, column, Place { span, cell }) in &plan {
            let picture = answer.draw(cell, width(span, columns, frame), &frame.house)?;
            row.height = row.height.max(picture.height);
            row.place(picture, width(column, columns, frame) + gap(frame), 0.0);
        }
        Ok((plan.len(), row))
    };
    parallel::map(plans, draw).into_iter().collect()
}

/// As many columns as suit all the answers but a few giants.
fn columns(answers: &[Answer], frame: &Frame) -> usize {
    let most = |answer: &Answer| {
        let needed = answer.model.extent(answer.usable, &frame.house).0;
        (2..=MOST_COLUMNS).rfind(|&columns| width(1, columns, frame) >= needed).unwrap_or(1)
    };
    let mut most: Vec<_> = answers.iter().map(most).collect();
    sort::rising(&mut most);
    let usual = most[most.len() / 2];
    let widest = most.into_iter().find(|most| 2 * most > usual).unwrap_or(usual);
    // Twelve answers stand better as three fours than as five, five and two.
    answers.len().div_ceil(answers.len().div_ceil(widest)).max(widest - 1).max(widest.min(2))
}

/// The place for answers of one genre and size.
fn place(alike: &[&Answer], columns: usize, room: f32, frame: &Frame) -> Place {
    let (house, gap) = (&frame.house, gap(frame));
    let greatest =
        |of: &dyn Fn(&Answer) -> f32| alike.iter().map(|answer| of(answer)).fold(0.0, f32::max);
    let usable = greatest(&|answer| answer.usable);
    let wide = greatest(&|answer| answer.model.extent(usable, house).0);
    let tall = greatest(&|answer| answer.model.extent(usable, house).1) + label(house);
    let span = (1..columns).find(|&span| width(span, columns, frame) >= wide).unwrap_or(columns);
    let cell_within = |height: f32| {
        let room = (width(span, columns, frame), height - label(house));
        alike
            .iter()
            .map(|answer| answer.model.cell_within(room.0, room.1, house))
            .fold(2.2 * usable, f32::min)
    };
    let share = |height: f32, rows: f32| (height + gap) / rows - gap;
    // Large answers grow only as far as lets as many rows as possible share a page, the first too.
    let rows = if 2 * span < columns {
        1.0
    } else {
        ((frame.height + gap) / (tall + gap)).floor().max(1.0)
    };
    let height = if rows == 1.0 || share(room, rows) >= tall {
        share(room, rows)
    } else {
        share(frame.height, rows)
    };
    let is_legible = cell_within(height) >= greatest(&|answer| answer.model.least_cell());
    Place {
        span,
        cell: cell_within(if is_legible { height } else { frame.height - 3.0 * house.body }),
    }
}
