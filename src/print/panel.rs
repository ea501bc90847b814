//! A newspaper's panel: one day's puzzle in a box of a fixed size, with all that goes round it.

use hapax_kit::{Point, Rect, View};

use super::caption::{credit, date_of, tier_label};
use super::colour::Colour;
use super::figure::Figure;
use super::font::Weight;
use super::house::House;
use super::length::{self, MM};
use super::picture::Picture;
use super::prose::{self, Align, paragraph};
use super::style::THINNEST;
use super::words::unused_by;
use crate::{Error, Record, Result};

/// The type of a cramped answer, in points: what newspapers use for sports results.
const AGATE: f32 = 5.0;
/// The answer goes down to agate sooner than the puzzle's cells go below this.
const COMFORTABLE: f32 = 5.5 * MM;
const SMALLEST_CELL: f32 = 3.5 * MM;

/// What all the panels of a feature share.
#[derive(Clone, Debug)]
pub(crate) struct Panel<'a> {
    pub size: (f32, f32),
    /// The feature's name, in place of the genre's.
    pub title: Option<&'a str>,
    pub credit: Option<&'a str>,
    pub house: &'a House,
}

/// The matter between a panel's head and foot.
struct Body<'a> {
    house: &'a House,
    puzzle: Figure,
    rules: String,
    /// With its label.
    earlier: Option<(String, &'a Record)>,
    room: (f32, f32),
}

impl Panel<'_> {
    /// The panel of a proved puzzle, with the answer to an `earlier` one.
    pub fn draw(&self, record: &Record, earlier: Option<&Record>) -> Result<Picture> {
        let ((width, height), puzzle) = (self.size, record.puzzle());
        let body = ((width * height).sqrt() / 36.0).clamp(8.0, 12.0);
        let house = &House { body, ..self.house.tinted(puzzle.kind()) };
        let (words, inset) = (&house.words, 0.9 * body);
        let instructions = words.instructions_without(puzzle, &unused_by([puzzle]));
        let inner = width - 2.0 * inset;
        let head = self.head(record, &instructions.name, inner, house)?;
        let foot = self.foot(record, inner, house)?;
        let top = inset + head.height + 0.7 * body;
        let label = |earlier: &Record| match date_of(earlier) {
            Some(date) if date.tomorrow().ok() != date_of(record) => {
                words.with("panel.earlier", "date", words.short_date(date))
            }
            _ => words.get("panel.yesterday").to_owned(),
        };
        let matter = Body {
            house,
            puzzle: Figure::of(puzzle, View::Puzzle, house)?,
            rules: instructions.short,
            earlier: earlier.map(|earlier| (label(earlier), earlier)),
            room: (inner, height - top - foot.height - inset),
        };
        let mut panel = Picture { title: instructions.name, ..Picture::blank(width, height) };
        let edge = THINNEST / 2.0;
        let frame =
            Rect { from: Point::new(edge, edge), to: Point::new(width - edge, height - edge) };
        panel.outline(frame, Colour::BLACK);
        panel.place(head, inset, inset);
        panel.place(matter.arrange()?, inset, top);
        let top = height - 0.6 * inset - foot.height;
        panel.place(foot, inset, top);
        Ok(panel)
    }

    /// The name and the tier, over the date and a heavy rule.
    fn head(&self, record: &Record, genre: &str, width: f32, house: &House) -> Result<Picture> {
        let tier = tier_label(record.grade().and_then(|grade| grade.tier()), width / 2.0, house)?;
        let (name, room) = (self.title.unwrap_or(genre), width - tier.width - house.body);
        let mut large = house.accented(Weight::Display, 2.0);
        large.size *= (0.97 * room / house.text(name, large)?.width()).clamp(0.6, 1.0);
        let large = prose::unsplit(name, large, room, house)?;
        let (mut head, rise) = (Picture::blank(width, 0.0), large.baseline() - 0.78 * large.size);
        let name = paragraph(name, large, room, Align::Left, house)?;
        head.height = name.height - rise - 0.1 * large.size;
        head.place(name, 0.0, -rise);
        let (left, top) = (width - tier.width, 0.78 * large.size - tier.height);
        head.place(tier, left, top);
        let date = date_of(record).map(|date| house.words.long_date(date));
        let facts = [self.title.map(|_| genre.to_owned()), credit(record, "title"), date];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("\u{a0} ·\u{a0} ");
        head.stack(
            0.0,
            paragraph(&facts, house.lettering(Weight::Regular, 0.9), width, Align::Left, house)?,
        );
        head.rule(head.height + 0.25 * house.body, 1.5, house.style.tints.accent);
        head.height += 0.25 * house.body + 1.5;
        Ok(head)
    }

    fn foot(&self, record: &Record, width: f32, house: &House) -> Result<Picture> {
        let author =
            credit(record, "author").map(|name| house.words.with("puzzle.by", "author", name));
        let usual = author.is_none().then(|| house.words.get("panel.credit"));
        let parts = [author.as_deref(), self.credit.or(usual)];
        let line = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>();
        paragraph(
            &line.join("\u{a0} ·\u{a0} "),
            house.lettering(Weight::Regular, 0.75),
            width,
            Align::Left,
            house,
        )
    }
}

impl Body<'_> {
    /// The rules and the answer go under the puzzle or beside it, whichever leaves it the larger cells.
    fn arrange(&self) -> Result<Picture> {
        let ((width, height), house, gap) = (self.room, self.house, 0.9 * self.house.body);
        let mut best: Option<(f32, bool, Picture)> = None;
        for least in [house.least, AGATE] {
            if best.as_ref().is_some_and(|(cell, ..)| *cell >= COMFORTABLE) {
                break;
            }
            let answer = self.answer(least)?;
            let columns = [0.3, 0.38, 0.46, 0.54, 0.62]
                .map(|share| (true, (share * width).max(answer.width).max(9.0 * house.body)));
            for (is_beside, measure) in [(false, width)].into_iter().chain(columns) {
                let Some(notes) = self.notes(&answer, measure, is_beside)? else { continue };
                let cell = match is_beside {
                    true => self.puzzle.cell_within(width - notes.width - gap, height, house),
                    false => self.puzzle.cell_within(width, height - notes.height - gap, house),
                };
                if notes.height <= height
                    && best.as_ref().is_none_or(|(other, ..)| cell > *other + 0.01)
                {
                    best = Some((cell, is_beside, notes));
                }
            }
        }
        let needed = self.puzzle.least_cell().max(SMALLEST_CELL);
        let Some((cell, is_beside, notes)) = best.filter(|(cell, ..)| *cell >= needed) else {
            let needed = length::at_least(needed);
            return Err(Error::input(format!(
                "the panel is too small: the puzzle needs cells of {needed}, and room for its rules and an answer"
            )));
        };
        let (puzzle, mut body) = (self.puzzle.at(cell, house)?, Picture::blank(width, height));
        let (left, top) = (width - notes.width, height - notes.height);
        let (across, down) = if is_beside { (left - gap, height) } else { (width, top - gap) };
        let (x, y) = ((across - puzzle.width) / 2.0, (down - puzzle.height) / 2.0);
        body.place(puzzle, x, y);
        body.place(notes, left, top);
        Ok(body)
    }

    /// The earlier answer under its label, as small as type of `least` points allows.
    fn answer(&self, least: f32) -> Result<Picture> {
        let Some((label, record)) = &self.earlier else { return Ok(Picture::blank(0.0, 0.0)) };
        let house = &House { least, ..self.house.clone() };
        let figure = Figure::of(
            record.puzzle(),
            record.solution().map_or(View::Puzzle, View::Answer),
            house,
        )?;
        let side = 0.3 * self.room.0.min(self.room.1);
        let picture =
            figure.at(figure.least_cell().max(figure.cell_within(side, side, house)), house)?;
        let (bold, width) = (self.house.lettering(Weight::Bold, 0.8), picture.width);
        let span = figure.span(figure.cell_within(width, f32::MAX, house), house).0;
        // A short label keeps to one line.
        let line = self.house.text(label, bold)?.width() + 0.2 * bold.size;
        let measure = (width - span).max(line.min(11.0 * bold.size));
        let label = paragraph(label, bold, measure, Align::Left, self.house)?;
        let (top, right) = (label.height + 0.1 * bold.size, width.max(span + label.width));
        let mut answer = Picture::blank(right, top + picture.height);
        answer.place(label, span, 0.0);
        answer.place(picture, 0.0, top);
        Ok(answer)
    }

    /// The rules with the answer, in a column or side by side. `None` if the lines would be too short.
    fn notes(&self, answer: &Picture, width: f32, is_column: bool) -> Result<Option<Picture>> {
        let (house, gap) = (self.house, if answer.width > 0.0 { self.house.body } else { 0.0 });
        let measure = if is_column { width } else { width - answer.width - gap };
        if measure < 8.0 * house.body || width > self.room.0 {
            return Ok(None);
        }
        let set = |text, weight, scale| {
            paragraph(text, house.lettering(weight, scale), measure, Align::Left, house)
        };
        let mut rules = set(house.words.get("chapter.rules"), Weight::Bold, 0.8)?;
        rules.stack(0.0, set(&self.rules, Weight::Regular, 0.85)?);
        let (height, x, y) = match is_column {
            true => {
                let height = self.room.1.max(rules.height + gap + answer.height);
                (height, 0.0, height - answer.height)
            }
            false => (rules.height.max(answer.height), width - answer.width, 0.0),
        };
        let mut notes = Picture::blank(width, height);
        notes.place(rules, 0.0, 0.0);
        notes.place(answer.clone(), x, y);
        Ok(Some(notes))
    }
}
