//! How a chapter opens: its heading, and the rules of each variant that the reader has not met yet.

use std::collections::HashSet;

use rayon::prelude::*;

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use super::{Book, Item, ornament};
use crate::print::example::{self, Example, rule_list};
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

/// How tightly the rules are set. The roomiest way that takes the fewest pages is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Roomy,
    Close,
    WithoutTips,
}

pub(super) fn open(
    heading: &str,
    detail: &str,
    groups: &[Group],
    frame: &Frame,
) -> Result<Opening> {
    if groups.iter().all(|group| group.taught.is_some()) {
        let banner = Some(head(heading, 2.0, detail, groups, frame)?);
        return Ok(Opening { leaves: Vec::new(), starts: vec![None; groups.len()], banner });
    }
    let mut best = set(heading, detail, groups, Setting::Roomy, frame)?;
    for setting in [Setting::Close, Setting::WithoutTips] {
        if best.leaves.len() > 1 {
            let tighter = set(heading, detail, groups, setting, frame)?;
            best = std::cmp::min_by_key(best, tighter, |opening| opening.leaves.len());
        }
    }
    Ok(best)
}

/// The heading, over what the chapter holds and where to find rules that were given before.
fn head(
    heading: &str,
    scale: f32,
    detail: &str,
    groups: &[Group],
    frame: &Frame,
) -> Result<Picture> {
    let words = &frame.house.words;
    let mut lines = frame.lines(detail, Weight::Regular, 0.95)?;
    for group in groups {
        let Some(page) = group.taught else { continue };
        let pointer = words.with("chapter.rules-on", "page", page);
        let pointer = pointer.replace("{genre}", &group.name(groups.len() > 1, words));
        lines.extend(frame.lines(&pointer, Weight::Regular, 0.95)?);
    }
    Ok(frame
        .joined(0.5 * frame.house.body, [frame.heading(heading, scale)?, frame.joined(0.0, lines)]))
}

impl Group<'_> {
    /// Its genre, with its puzzles if the chapter has others too.
    fn name(&self, has_company: bool, words: &Words) -> String {
        let name = &self.lesson.instructions.name;
        if has_company {
            format!("{name} ({})", numbered(&self.numbers, words))
        } else {
            name.clone()
        }
    }
}

/// The pages of a chapter that has something to teach.
fn set(
    heading: &str,
    detail: &str,
    groups: &[Group],
    setting: Setting,
    frame: &Frame,
) -> Result<Opening> {
    const TILES: usize = 12;
    let (words, body) = (&frame.house.words, frame.house.body);
    let head =
        head(heading, if setting == Setting::Roomy { 3.4 } else { 2.0 }, detail, groups, frame)?;
    let mut sections = Vec::new();
    for group in groups {
        let name = group.name(groups.len() > 1, words);
        let title = if name == heading { words.get("chapter.rules") } else { &name };
        sections.push(match group.taught {
            None => teach(title, group.lesson, setting, frame)?,
            Some(_) => Vec::new(),
        });
    }
    let usual = if setting == Setting::Roomy { 1.5 * body } else { 0.9 * body };
    let pieces = || sections.iter().flatten();
    let filled =
        head.height + pieces().map(|(gap, piece)| gap.unwrap_or(usual) + piece.height).sum::<f32>();
    // Room to spare goes first to a band of tiles, and then to the gaps between the parts.
    let spare = frame.height - filled - 2.0 * body;
    let rows = ((spare * TILES as f32 / frame.width) as usize).min(2);
    let band = ornament::tiles(heading, frame.width, TILES, rows, &frame.house);
    let parts = pieces().filter(|(gap, _)| gap.is_none()).count();
    let between = usual + ((spare - band.height) / parts as f32).clamp(0.0, 1.5 * body);
    let (mut flow, mut starts) = (Flow::new(frame), Vec::new());
    flow.add(0.0, band)?;
    flow.add(2.0 * body, head)?;
    for section in sections {
        let add = |(gap, piece): Piece| flow.add(gap.unwrap_or(between), piece);
        starts.push(section.into_iter().map(add).collect::<Result<Vec<_>>>()?.first().copied());
    }
    Ok(Opening { leaves: flow.finish(heading), starts, banner: None })
}

/// Matter that stays on one page, with the gap above it: `None` where it starts a part.
type Piece = (Option<f32>, Picture);

/// A lesson in three parts: the rules, the example and the tip.
fn teach(title: &str, lesson: &Lesson, setting: Setting, frame: &Frame) -> Result<Vec<Piece>> {
    let (house, body, instructions) = (&frame.house, frame.house.body, &lesson.instructions);
    let cell = if setting == Setting::Roomy { example::CELL } else { 0.55 * example::CELL };
    let tip = frame.joined(0.0, frame.lines(&instructions.tip, Weight::Regular, 1.0)?);
    let tip = Vec::from_iter((tip.height > 0.0 && setting != Setting::WithoutTips).then_some(tip));
    let parts = [
        (title, 0.4 * body, rule_list(instructions, frame.measure(), house)?),
        (
            house.words.get("chapter.example"),
            0.6 * body,
            lesson.example.rows(frame.width, cell, house)?,
        ),
        (house.words.get("chapter.tip"), 0.0, tip),
    ];
    let mut pieces = Vec::new();
    for (title, gap, part) in parts {
        let mut part = part.into_iter();
        if let Some(first) = part.next() {
            pieces.push((None, frame.joined(0.5 * body, [frame.subheading(title)?, first])));
            pieces.extend(part.map(|piece| (Some(gap), frame.joined(0.0, [piece]))));
        }
    }
    Ok(pieces)
}
