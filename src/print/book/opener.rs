//! How a chapter opens: its heading, and the rules of each variant that the reader has not met yet.

use std::collections::HashSet;

use rayon::prelude::*;

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use super::{Book, Item, ornament};
use crate::print::example::{Example, rule_list};
use crate::print::font::Weight;
use crate::print::words::Instructions;
use crate::print::{House, Picture, Words};
use crate::{Id, Result};

/// One variant's rules and worked example.
#[derive(Debug)]
pub(super) struct Lesson {
    pub instructions: Instructions,
    example: Example,
}

/// All that a book teaches.
#[derive(Debug)]
pub(super) struct Lessons {
    pub all: Vec<Lesson>,
    /// For each puzzle, which of them it follows.
    pub of_puzzle: Vec<usize>,
}

impl Book {
    pub(super) fn lessons(&self, house: &House) -> Result<Lessons> {
        let (mut models, mut of_puzzle) = (Vec::new(), Vec::new());
        for puzzle in self.items().map(|item| item.original().puzzle()) {
            let instructions = house.words.instructions(puzzle);
            let known = models.iter().position(|(other, _)| *other == instructions);
            of_puzzle.push(known.unwrap_or(models.len()));
            models.extend(known.is_none().then_some((instructions, puzzle)));
        }
        let taken = self.ids();
        let lesson = |(instructions, puzzle)| {
            Ok(Lesson { instructions, example: Example::like(puzzle, &taken)? })
        };
        let all: Vec<Result<_>> = models.into_par_iter().map(lesson).collect();
        Ok(Lessons { all: all.into_iter().collect::<Result<_>>()?, of_puzzle })
    }
}

impl Lessons {
    pub fn examples(&self) -> HashSet<Id> {
        self.all.iter().map(|lesson| lesson.example.puzzle.id()).collect()
    }
}

/// The puzzles of a chapter that follow one lesson.
#[derive(Debug)]
pub(super) struct Group<'a> {
    pub lesson: &'a Lesson,
    pub numbers: Vec<usize>,
    /// The page on which an earlier chapter taught it.
    pub taught: Option<usize>,
}

/// The start of a chapter.
#[derive(Debug)]
pub(super) struct Opening {
    /// The pages of rules.
    pub leaves: Vec<Leaf>,
    /// For each group, the leaf on which its rules start, if they are here.
    pub starts: Vec<Option<usize>>,
    /// Where there is nothing to teach, the heading that stands over the first puzzles.
    pub banner: Option<Picture>,
}

/// `Puzzles 1–12 · Easy – Hard`.
pub(super) fn detail(first: usize, items: &[Item], words: &Words) -> String {
    let numbers: Vec<_> = (first..first + items.len()).collect();
    let mut tiers: Vec<_> = items.iter().map(|item| item.original().grade()).collect();
    tiers.sort_by_key(|grade| {
        grade.and_then(|grade| grade.tier()).map_or(u8::MAX, |tier| tier as u8)
    });
    let mut ends = vec![words.tier(tiers[0]), words.tier(tiers[tiers.len() - 1])];
    ends.dedup();
    format!("{}\u{a0} ·\u{a0} {}", numbered(&numbers, words), ends.join(" – "))
}

/// `Puzzles 3, 5–7`.
fn numbered(numbers: &[usize], words: &Words) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).map(run).collect();
    words.with(
        if numbers.len() == 1 { "chapter.puzzle" } else { "chapter.puzzles" },
        "numbers",
        runs.join(", "),
    )
}

pub(super) fn open(
    heading: &str,
    detail: &str,
    groups: &[Group],
    frame: &Frame,
) -> Result<Opening> {
    let (words, body) = (&frame.house.words, frame.house.body);
    let mut lines = frame.lines(detail, Weight::Regular, 0.95)?;
    for group in groups {
        let Some(page) = group.taught else { continue };
        let pointer = words
            .with("chapter.rules-on", "page", page)
            .replace("{genre}", &group.lesson.instructions.name);
        let whose = if groups.len() > 1 {
            format!(" ({})", numbered(&group.numbers, words))
        } else {
            String::new()
        };
        lines.extend(frame.lines(&(pointer + &whose), Weight::Regular, 0.95)?);
    }
    let teaches = groups.iter().any(|group| group.taught.is_none());
    let head = [frame.heading(heading, if teaches { 3.4 } else { 2.0 })?, frame.joined(0.0, lines)];
    let head = frame.joined(0.5 * body, head);
    if !teaches {
        return Ok(Opening {
            leaves: Vec::new(),
            starts: vec![None; groups.len()],
            banner: Some(head),
        });
    }
    let mut sections = Vec::new();
    for group in groups {
        let name = &group.lesson.instructions.name;
        let title = match (groups.len(), name == heading) {
            (1, true) => words.get("chapter.rules").to_owned(),
            (1, false) => name.clone(),
            _ => format!("{name} ({})", numbered(&group.numbers, words)),
        };
        sections.push(if group.taught.is_none() {
            teach(&title, group.lesson, frame)?
        } else {
            Vec::new()
        });
    }
    let pieces = || sections.iter().flatten();
    let spare =
        frame.height - head.height - pieces().map(|(gap, piece)| gap + piece.height).sum::<f32>();
    // Room to spare goes first to a band of tiles, and then to the gaps.
    let (side, mut flow) = (frame.width / 12.0, Flow::new(frame));
    let rows = (((spare - 3.0 * body) / side) as usize).min(3);
    let band = ornament::tiles(heading, frame.width, 12, rows, &frame.house);
    let spare = spare - band.height - 2.0 * body;
    let wide_gaps = pieces().filter(|(gap, _)| *gap > body).count();
    let extra = (spare / wide_gaps as f32).clamp(0.0, 1.5 * body);
    flow.add(0.0, band)?;
    flow.add(2.0 * body, head)?;
    let mut starts = Vec::new();
    for section in sections {
        let add =
            |(gap, piece): (f32, _)| flow.add(if gap > body { gap + extra } else { gap }, piece);
        starts.push(section.into_iter().map(add).collect::<Result<Vec<_>>>()?.first().copied());
    }
    Ok(Opening { leaves: flow.finish(heading), starts, banner: None })
}

/// A lesson as pieces that may go on different pages, each with the gap above it.
fn teach(title: &str, lesson: &Lesson, frame: &Frame) -> Result<Vec<(f32, Picture)>> {
    let (house, body) = (&frame.house, frame.house.body);
    let tip = frame.lines(&lesson.instructions.tip, Weight::Regular, 1.0)?;
    let parts = [
        (title, 0.4 * body, rule_list(&lesson.instructions, frame.measure(), house)?),
        (house.words.get("chapter.example"), body, lesson.example.rows(frame.width, house)?),
        (
            house.words.get("chapter.tip"),
            0.0,
            Vec::from_iter((!tip.is_empty()).then(|| frame.joined(0.0, tip))),
        ),
    ];
    let mut pieces = Vec::new();
    for (title, gap, part) in parts {
        let mut part = part.into_iter();
        if let Some(first) = part.next() {
            pieces.push((1.5 * body, frame.joined(0.5 * body, [frame.subheading(title)?, first])));
            pieces.extend(part.map(|piece| (gap, frame.joined(0.0, [piece]))));
        }
    }
    Ok(pieces)
}
