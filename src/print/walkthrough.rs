//! How a genre's techniques are taught: one real solve, with a picture where each is first needed.

use std::collections::HashSet;

use hapax_kit::sort;
use hapax_kit::{Case, Marks, Path, Pen, Point, Rect, RuleEntry, Spot, View};

use super::admit::rules_of;
use super::caption::tier_mark;
use super::colour::Colour;
use super::example::bulleted;
use super::figure::Figure;
use super::font::Weight;
use super::house::House;
use super::length::MM;
use super::picture::{Picture, Stroke};
use super::prose::{Align, paragraph};
use super::samples::{self, Samples};
use super::style::THINNEST;
use super::text::Lettering;
use crate::{Deduction, Error, Explanation, Id, Puzzle, Record, Request, Result, Tier};

/// How many puzzles are looked at, for the one that shows the most techniques.
const CANDIDATES: u64 = 6;
/// A larger puzzle is taught on a small one.
const MOST_CELLS: usize = 100;
const MOST_SHOWN: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Walkthrough {
    pub puzzle: Puzzle,
    solve: Explanation,
    /// The steps that get a picture, each with its rule.
    shown: Vec<(usize, RuleEntry)>,
}

impl Walkthrough {
    /// A solve as hard as that of `model`, of a puzzle that is none of `taken`.
    pub fn like(model: &Record, taken: &HashSet<Id>, samples: &Samples) -> Option<Self> {
        let top = model.grade().and_then(|grade| grade.tier());
        let is_handy = top.is_some() && model.puzzle().size().area() <= MOST_CELLS;
        let same = Request::like(model).ok().filter(|_| is_handy);
        let tiers = Tier::ALL.into_iter().rev().filter(|&tier| tier <= top.unwrap_or(Tier::Expert));
        let mut requests =
            same.into_iter().chain(tiers.map(|tier| samples::small(model.puzzle(), tier)));
        requests.find_map(|request| {
            let solves = samples.of(&request, CANDIDATES, taken).filter_map(Self::of);
            solves.max_by_key(|solve| solve.shown.len())
        })
    }

    fn of(record: Record) -> Option<Self> {
        let rules = rules_of(&record);
        let solve = record.puzzle().explain(&rules).ok()?;
        let first = |rule: &RuleEntry| {
            Some((solve.steps.iter().position(|step| step.rule == rule.name)?, rule.clone()))
        };
        let mut shown: Vec<_> = rules.rules().iter().filter_map(first).collect();
        // The easiest techniques are needed most, and the hardest are what the reader came for.
        if shown.len() > MOST_SHOWN {
            shown.drain(MOST_SHOWN / 2..shown.len() - MOST_SHOWN / 2);
        }
        sort::by_key(&mut shown, |(at, _)| *at);
        Some(Self { puzzle: record.puzzle().clone(), solve, shown })
    }

    /// For each technique, the pieces that show it: the board with its words beside it if there is room
    /// for both, and else one under the other.
    pub fn steps(&self, (width, height): (f32, f32), house: &House) -> Result<Vec<Vec<Picture>>> {
        let gap = 1.8 * house.body;
        let step = |(at, rule): &(usize, RuleEntry)| {
            let board = self.board(
                *at,
                ((width - gap) / 2.0, height / 3.0 - house.body),
                (width, 0.75 * height),
                house,
            )?;
            let beside = width - gap - board.width;
            if beside >= 14.0 * house.body {
                let words = Picture::column(
                    beside,
                    0.35 * house.body,
                    self.words(*at, rule, beside, house)?,
                );
                if words.height <= 0.75 * height {
                    let (mut row, left) =
                        (Picture::blank(width, board.height.max(words.height)), width - beside);
                    row.place(board, 0.0, 0.0);
                    row.place(words, left, 0.0);
                    return Ok(vec![row]);
                }
            }
            let mut pieces = self.words(*at, rule, width, house)?;
            pieces[0].stack(0.5 * house.body, board);
            Ok(pieces)
        };
        self.shown.iter().map(step).collect()
    }

    /// The technique's name, what it says in general, and what it says here.
    fn words(
        &self,
        at: usize,
        rule: &RuleEntry,
        width: f32,
        house: &House,
    ) -> Result<Vec<Picture>> {
        let (step, regular) = (&self.solve.steps[at], house.lettering(Weight::Regular, 0.95));
        let count = house
            .words
            .with("techniques.step", "step", at + 1)
            .replace("{steps}", &self.solve.steps.len().to_string());
        let mark = tier_mark(rule.tier, house);
        let mut head =
            paragraph(&count, house.lettering(Weight::Regular, 0.8), width, Align::Left, house)?;
        let (left, top) = (width - mark.width, (head.height - mark.height) / 2.0);
        head.place(mark, left, top);
        let name = rule.name[..1].to_uppercase() + &rule.name[1..].replace('-', " ");
        head.stack(
            0.0,
            paragraph(&name, house.accented(Weight::Display, 1.25), width, Align::Left, house)?,
        );
        let mut pieces = vec![head, paragraph(rule.text, regular, width, Align::Left, house)?];
        for sentence in sentences(step) {
            pieces.push(bulleted(&sentence, regular, width, house)?);
        }
        Ok(pieces)
    }

    /// The board after a step, with its rows and columns named. It keeps to the `wanted` width unless its
    /// type needs more, and to that height if it costs little.
    fn board(
        &self,
        at: usize,
        wanted: (f32, f32),
        (width, height): (f32, f32),
        house: &House,
    ) -> Result<Picture> {
        let (step, size) = (&self.solve.steps[at], self.puzzle.size());
        let figure = Figure::of(&self.puzzle, View::Progress(&self.marks_after(at)), house)?;
        let small = house.lettering(Weight::Regular, 0.7);
        let widest = house.text(&format!("R{}", size.width().max(size.height())), small)?.width();
        let (left, top) = (widest + 0.4 * small.size, 1.3 * small.size);
        let least = figure.least_cell().max(1.08 * widest);
        let widest_cell = figure.cell_within(wanted.0 - left, height - top, house).min(10.0 * MM);
        let cell = figure.cell_within(wanted.0 - left, wanted.1 - top, house);
        let cell =
            if cell >= 0.8 * widest_cell { cell.min(widest_cell) } else { widest_cell }.max(least);
        if cell > figure.cell_within(width - left, height - top, house) + 0.01 {
            return Err(Error::unfilled("a picture of a technique is larger than the page"));
        }
        let (drawing, locate) = (figure.at(cell, house)?, figure.locator(cell, house));
        let centre = |spot: Spot| {
            let (row, column) = spot.position(size);
            locate(Point::new(column as f32 + 0.5, row as f32 + 0.5)).by(left, top)
        };
        let mut board = Picture::blank(left + drawing.width, top + drawing.height);
        for spot in step.clues.iter().copied().chain(step.cells.iter().map(|&cell| cell.into())) {
            board.fill(&Path::new().rect(Rect::about(centre(spot), cell / 2.0)), figure.tints.wash);
        }
        board.place(drawing, left, top);
        let ring = Stroke {
            width: house.style.width(Pen::Medium, cell),
            round: true,
            colour: figure.tints.accent,
        };
        for &(decided, _) in &step.sets {
            let area = Rect::about(centre(decided.into()), 0.41 * cell);
            board.stroke(&Path::new().rounded(area, [0.2 * cell; 4]), ring);
        }
        for struck in
            size.cells().filter(|&open| step.sets.iter().all(|(decided, _)| *decided != open))
        {
            let digits =
                step.removes.iter().filter(|(other, _)| *other == struck).map(|(_, digit)| *digit);
            let (marks, middle) =
                (struck_out(&Vec::from_iter(digits), cell, house)?, centre(struck.into()));
            let top = middle.y + 0.42 * cell - marks.height;
            board.place(marks, middle.x - cell / 2.0, top);
        }
        let small = Lettering { colour: Colour::black(0.7), ..small };
        for first in size.cells() {
            let middle = centre(first.into());
            if first.row == 0 {
                let name = house.text(&format!("C{}", first.column + 1), small)?;
                board.write(name.clone(), middle.x - name.width() / 2.0, 0.85 * small.size);
            }
            if first.column == 0 {
                let name = house.text(&format!("R{}", first.row + 1), small)?;
                board.write(name.clone(), 0.0, middle.y + name.height() / 2.0);
            }
        }
        Ok(board)
    }

    fn marks_after(&self, at: usize) -> Marks {
        let mut marks = self.solve.start.clone();
        let sets = self.solve.steps[..=at].iter().flat_map(|step| &step.sets);
        sets.for_each(|&(cell, symbol)| marks[cell] = Some(symbol));
        marks
    }
}

/// Small digits with a stroke through each, as many as a cell has room for.
fn struck_out(digits: &[char], cell: f32, house: &House) -> Result<Picture> {
    let lettering =
        Lettering { size: (0.36 * cell).max(house.least), ..house.lettering(Weight::Regular, 1.0) };
    let (pitch, height) = (0.7 * lettering.size, 0.85 * lettering.size);
    let (across, down) = (((0.9 * cell / pitch) as usize).max(1), (0.9 * cell / height) as usize);
    let mut rows = Vec::new();
    for digits in digits.chunks(across).take(down) {
        let (mut row, start) =
            (Picture::blank(cell, height), (cell - pitch * digits.len() as f32) / 2.0);
        for (at, digit) in digits.iter().enumerate() {
            let (text, left) =
                (house.text(&digit.to_string(), lettering)?, start + at as f32 * pitch);
            let slash = Path::new()
                .from(Point::new(left + 0.1 * pitch, height))
                .line(Point::new(left + 0.9 * pitch, 0.1 * height));
            row.write(text.clone(), left + (pitch - text.width()) / 2.0, height);
            row.stroke(&slash, Stroke { width: THINNEST, round: true, colour: lettering.colour });
        }
        rows.push(row);
    }
    Ok(Picture::column(cell, 0.0, rows))
}

/// All that a step says: its sentence, and then its links or its cases.
fn sentences(step: &Deduction) -> Vec<String> {
    let texts = |chain: &[Deduction]| Vec::from_iter(chain.iter().map(|link| link.text.clone()));
    let case = |case: &Case| {
        [vec![case.text.clone()], texts(&case.chain), Vec::from_iter(case.fails.clone())]
            .concat()
            .join(" ")
    };
    // A lone case that simply holds says no more than the step does.
    let cases = step
        .cases
        .iter()
        .filter(|cases| cases.len() > 1 || cases.iter().any(|case| case.fails.is_some()));
    [vec![step.text.clone()], texts(&step.chain), cases.flatten().map(case).collect()].concat()
}
