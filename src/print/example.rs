//! How a genre is taught: its rules as a list, and a small real puzzle solved in three pictures.

use std::collections::HashSet;

use hapax_kit::{Id, Marks, Path, Point, Rect, Solution, Tier, View};

use super::figure::Figure;
use super::font::Weight;
use super::house::House;
use super::length::{self, MM};
use super::picture::Picture;
use super::prose::{self, Align};
use super::samples::{self, Samples};
use super::text::Lettering;
use super::words::Instructions;
use crate::{Error, Puzzle, Record, Result};

/// The cell of an example that has all the room it wants.
pub(crate) const CELL: f32 = 9.0 * MM;
/// How many places of a sequence are looked at for an example.
const CANDIDATES: u64 = 8;

/// The rules, as a picture each, with a bullet.
pub(crate) fn rule_list(
    instructions: &Instructions,
    width: f32,
    house: &House,
) -> Result<Vec<Picture>> {
    let lettering = house.lettering(Weight::Regular, 1.0);
    instructions.rules.iter().map(|rule| bulleted(rule, lettering, width, house)).collect()
}

pub(crate) fn bulleted(
    text: &str,
    lettering: Lettering,
    width: f32,
    house: &House,
) -> Result<Picture> {
    let (size, indent) = (lettering.size, 1.2 * lettering.size);
    let text = prose::paragraph(text, lettering, width - indent, Align::Left, house)?;
    let bullet = Rect::about(Point::new(0.2 * size, lettering.baseline() - 0.3 * size), 0.2 * size);
    let mut item = Picture::blank(width, text.height);
    item.fill(&Path::new().rect(bullet), house.style.tints.shade);
    item.place(text, indent, 0.0);
    Ok(item)
}

/// A small puzzle, the board after its first steps, and its answer.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub puzzle: Puzzle,
    pub begun: Marks,
    solution: Solution,
}

impl Example {
    /// The easiest small puzzle that has the rules of `model` and is none of `taken`, if any can be made.
    /// If possible it needs none of the `unused` words either.
    pub fn like(
        model: &Puzzle,
        unused: &[&str],
        taken: &HashSet<Id>,
        samples: &Samples,
    ) -> Option<Self> {
        let is_plain = |record: &Record| {
            let own = record.puzzle().0.unused_words();
            unused.iter().all(|key| own.contains(key))
        };
        Tier::ALL.into_iter().find_map(|tier| {
            let request = samples::small(model, tier);
            let records = || samples.of(&request, CANDIDATES, taken);
            Self::of(&records().find(is_plain).or_else(|| records().next())?)
        })
    }

    /// The example that a proved puzzle makes.
    pub fn of(record: &Record) -> Option<Self> {
        let (puzzle, solution) = (record.puzzle().clone(), record.solution()?.clone());
        let solve = puzzle.explain(puzzle.kind().rules()).ok()?;
        let mut begun = solve.start;
        let open = |marks: &Marks| marks.iter().filter(|(_, mark)| mark.is_none()).count();
        let at_first = open(&begun);
        for step in &solve.steps {
            let left = open(&begun);
            // Show about half of the work, and never all of it.
            if 20 * left <= 11 * at_first || step.sets.len() >= left {
                break;
            }
            step.sets.iter().for_each(|&(cell, mark)| begun[cell] = Some(mark));
        }
        Some(Self { puzzle, begun, solution })
    }

    /// The three captioned pictures, side by side as far as they are legible so: one picture a row. The
    /// key to the marks comes with the last. Cells are no larger than `most` unless their type needs it.
    pub fn rows(&self, width: f32, most: f32, house: &House) -> Result<Vec<Picture>> {
        let views = [View::Puzzle, View::Progress(&self.begun), View::Answer(&self.solution)];
        let figures = views.map(|view| Figure::of(&self.puzzle, view, house));
        let figures = figures.into_iter().collect::<Result<Vec<_>>>()?;
        let least = figures.iter().map(Figure::least_cell).fold(3.5 * MM, f32::max);
        let gap = 1.6 * house.body;
        let layout = |across: usize| {
            let slot = (width - gap * (across - 1) as f32) / across as f32;
            let cells = figures.iter().map(|figure| figure.cell_within(slot, f32::MAX, house));
            let most = if across == 3 { most } else { 0.7 * most };
            (across, slot, cells.fold(most.max(least), f32::min))
        };
        let Some((across, slot, cell)) =
            [3, 2, 1].into_iter().map(layout).find(|(.., cell)| *cell >= least)
        else {
            let needed = length::at_least(figures[0].extent(least, house).0);
            return Err(Error::unfilled(format!("the worked example needs a width of {needed}")));
        };
        let (lettering, mut panels) = (house.lettering(Weight::Regular, 0.85), Vec::new());
        for (figure, key) in
            figures.iter().zip(["example.puzzle", "example.steps", "example.answer"])
        {
            let (picture, indent) = (figure.at(cell, house)?, figure.span(cell, house).0);
            let label = prose::paragraph(
                house.words.get(key),
                lettering,
                slot - indent,
                Align::Left,
                house,
            )?;
            let top = label.height + 0.3 * house.body;
            let mut panel = Picture::blank(slot, top + picture.height);
            panel.place(label, indent, 0.0);
            panel.place(picture, 0.0, top);
            panels.push(panel);
        }
        let row = |panels: &[Picture]| Picture::row(width, slot + gap, panels.iter().cloned());
        let mut rows: Vec<_> = panels.chunks(across).map(row).collect();
        let key = house.words.instructions_without(&self.puzzle, &[]).marks;
        if let Some(last) = rows.last_mut().filter(|_| !key.is_empty()) {
            last.stack(
                0.6 * house.body,
                prose::paragraph(&key, lettering, width, Align::Left, house)?,
            );
        }
        Ok(rows)
    }
}
