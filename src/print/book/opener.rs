//! How a chapter opens: its heading, and the lesson of each variant that the reader has not met yet.

use super::flow::Flow;
use super::frame::{Frame, Leaf};
use super::lessons::Lesson;
use super::ornament;
use super::part::{Part, numbered};
use crate::Result;
use crate::print::example::{self, rule_list};
use crate::print::font::Weight;
use crate::print::{Picture, prose};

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
    /// The pages of rules and techniques.
    pub leaves: Vec<Leaf>,
    /// For each group, the leaf on which its rules start, if they are here.
    pub starts: Vec<Option<usize>>,
    /// Where there is nothing to teach, the heading that stands over the first puzzles.
    pub banner: Option<Picture>,
}

pub(super) struct Opener<'a> {
    pub part: &'a Part<'a>,
    pub groups: Vec<Group<'a>>,
    pub frame: &'a Frame,
}

/// Matter that stays on one page, with the gap above it: `None` where it starts a part.
type Piece = (Option<f32>, Picture);

impl Opener<'_> {
    pub fn open(&self) -> Result<Opening> {
        if self.groups.iter().all(|group| group.taught.is_some()) {
            let starts = vec![None; self.groups.len()];
            return Ok(Opening { leaves: Vec::new(), starts, banner: Some(self.head(2.0)?) });
        }
        // The rules are set close only if that saves a page.
        let mut opening = self.rules(true)?;
        if opening.leaves.len() > 1 {
            opening =
                std::cmp::min_by_key(opening, self.rules(false)?, |opening| opening.leaves.len());
        }
        for group in self.groups.iter().filter(|group| group.taught.is_none()) {
            opening.leaves.extend(techniques(group.lesson, self.frame)?);
        }
        Ok(opening)
    }

    /// The heading of a plain sheet, over the rules.
    pub fn banner(&self, title: &str) -> Result<Picture> {
        let (frame, house) = (self.frame, &self.frame.house);
        let mut pieces = Vec::new();
        for instructions in self.groups.iter().map(|group| &group.lesson.instructions) {
            let text = match instructions.name == title {
                true => instructions.short.clone(),
                false => format!("{}: {}", instructions.name, instructions.short),
            };
            pieces.push(prose::paragraph(
                &text,
                house.lettering(Weight::Regular, 0.9),
                frame.width,
                prose::Align::Left,
                house,
            )?);
        }
        Ok(frame.joined(0.5 * house.body, [frame.heading(title, 2.0)?].into_iter().chain(pieces)))
    }

    /// The heading, over what the chapter holds, where to find rules that were given before, and the
    /// editor's words.
    fn head(&self, scale: f32) -> Result<Picture> {
        let (frame, words) = (self.frame, &self.frame.house.words);
        let mut lines = frame.lines(&self.part.detail, Weight::Regular, 0.95)?;
        let pointer = |group: &Group| {
            Some(
                words
                    .with("chapter.rules-on", "page", group.taught?)
                    .replace("{genre}", &self.name(group)),
            )
        };
        let pointers: Vec<_> = self.groups.iter().filter_map(pointer).collect();
        if pointers.len() > 2 {
            let unbroken: Vec<_> =
                pointers.iter().map(|text| text.replace(' ', "\u{a0}")).collect();
            lines.extend(frame.lines(&unbroken.join(" \u{a0}·\u{a0} "), Weight::Regular, 0.85)?);
        } else {
            lines.extend(frame.lines(&pointers.join("\n"), Weight::Regular, 0.95)?);
        }
        let mut pieces = vec![frame.heading(&self.part.heading, scale)?, frame.joined(0.0, lines)];
        for paragraph in self.part.chapter.intro.iter().flat_map(|intro| prose::paragraphs(intro)) {
            pieces.push(frame.joined(0.0, frame.lines(&paragraph, Weight::Regular, 1.0)?));
        }
        Ok(frame.joined(0.5 * frame.house.body, pieces))
    }

    /// A group's genre, with its puzzles if another group has the same name.
    fn name(&self, group: &Group) -> String {
        let name = &group.lesson.instructions.name;
        match self.groups.iter().filter(|other| other.lesson.instructions.name == *name).count() {
            1 => name.clone(),
            _ => format!("{name} ({})", numbered(&group.numbers, &self.frame.house.words)),
        }
    }

    /// The pages of a chapter that has something to teach.
    fn rules(&self, is_roomy: bool) -> Result<Opening> {
        const TILES: usize = 12;
        let (frame, heading) = (self.frame, &self.part.heading);
        let (head, body) = (self.head(if is_roomy { 3.4 } else { 2.0 })?, frame.house.body);
        let mut sections = Vec::new();
        for group in &self.groups {
            let name = self.name(group);
            let title =
                if name == *heading { frame.house.words.get("chapter.rules") } else { &name };
            let is_brief = group.taught.is_none() && self.groups.len() > 1 && !is_roomy;
            let piece = is_brief.then(|| brief(title, group.lesson, frame)).transpose()?;
            sections.push(match piece.filter(|piece| piece.height <= frame.height) {
                Some(piece) => vec![(None, piece)],
                None if group.taught.is_none() => teach(title, group.lesson, is_roomy, frame)?,
                None => Vec::new(),
            });
        }
        let usual = if is_roomy || self.groups.len() > 1 { 1.5 * body } else { 0.9 * body };
        let pieces = || sections.iter().flatten();
        let filled = head.height
            + pieces().map(|(gap, piece)| gap.unwrap_or(usual) + piece.height).sum::<f32>();
        // Room to spare goes first to a band of tiles, and then to the gaps between the parts.
        let spare = frame.height - filled - 2.0 * body;
        let has_spare_page = (1.0..1.6).contains(&(filled / frame.height));
        let rows =
            if has_spare_page { 2 } else { ((spare * TILES as f32 / frame.width) as usize).min(2) };
        let band = ornament::tiles(heading, frame.width, TILES, rows, &frame.house);
        let parts = pieces().filter(|(gap, _)| gap.is_none()).count();
        let between = usual + ((spare - band.height) / parts as f32).clamp(0.0, 1.5 * body);
        let (mut flow, mut starts) = (Flow::new(frame), Vec::new());
        flow.add(0.0, band)?;
        flow.add(2.0 * body, head)?;
        for (section, group) in sections.into_iter().zip(&self.groups) {
            let (count, mut start) = (section.len(), None);
            // A tip at the top of a page would seem to belong to the genre below it.
            let last_two = section.iter().rev().take(2);
            let ending: f32 =
                last_two.map(|(gap, piece)| gap.unwrap_or(between) + piece.height).sum();
            for (at, (gap, piece)) in section.into_iter().enumerate() {
                if self.groups.len() > 1 && at + 2 == count && ending <= frame.height {
                    flow.require(ending);
                }
                start.get_or_insert(flow.add(gap.unwrap_or(between), piece)?);
            }
            starts.push(start.or(group.taught.is_none().then_some(0)));
        }
        Ok(Opening { leaves: flow.finish(heading), starts, banner: None })
    }
}

/// A lesson in three parts: the rules, the example and the tip.
fn teach(title: &str, lesson: &Lesson, is_roomy: bool, frame: &Frame) -> Result<Vec<Piece>> {
    let (house, body) = (&frame.house, frame.house.body);
    let cell = if is_roomy { example::CELL } else { 0.55 * example::CELL };
    let tip = frame.joined(0.0, frame.lines(&lesson.instructions.tip, Weight::Regular, 1.0)?);
    let example = lesson.example.as_ref().map(|example| example.rows(frame.width, cell, house));
    let parts = [
        (title, 0.4 * body, rule_list(&lesson.instructions, frame.measure(), house)?),
        (house.words.get("chapter.example"), 0.6 * body, example.transpose()?.unwrap_or_default()),
        (house.words.get("chapter.tip"), 0.0, Vec::from_iter((tip.height > 0.0).then_some(tip))),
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

/// A lesson in one piece under one heading, as suits a chapter of several genres.
fn brief(title: &str, lesson: &Lesson, frame: &Frame) -> Result<Picture> {
    let (house, instructions) = (&frame.house, &lesson.instructions);
    let rules = frame.joined(0.15 * house.body, rule_list(instructions, frame.width, house)?);
    let example = lesson
        .example
        .as_ref()
        .map(|example| example.rows(frame.width, 0.55 * example::CELL, house));
    let tip = match instructions.tip.as_str() {
        "" => String::new(),
        tip => format!("{}: {tip}", house.words.get("chapter.tip")),
    };
    let tip = prose::paragraph(
        &tip,
        house.lettering(Weight::Regular, 0.85),
        frame.width,
        prose::Align::Left,
        house,
    )?;
    let pieces = [frame.subheading(title)?, rules]
        .into_iter()
        .chain(example.transpose()?.unwrap_or_default());
    Ok(frame.joined(0.5 * house.body, pieces.chain([tip])))
}

/// The pages on which a lesson's techniques are shown, if the book has them.
fn techniques(lesson: &Lesson, frame: &Frame) -> Result<Vec<Leaf>> {
    let Some(walkthrough) = &lesson.walkthrough else { return Ok(Vec::new()) };
    let frame = &frame.tinted(Some(walkthrough.puzzle.kind()));
    let (words, body) = (&frame.house.words, frame.house.body);
    let heading = words.with("techniques.heading", "genre", &lesson.instructions.name);
    let mut flow = Flow::stretching(1.5 * body, frame);
    let key = frame.joined(0.0, frame.lines(words.get("techniques.key"), Weight::Regular, 0.95)?);
    flow.add(0.0, frame.joined(0.6 * body, [frame.heading(&heading, 2.0)?, key]))?;
    for pieces in walkthrough.steps((frame.width, frame.height), &frame.house)? {
        for (at, piece) in pieces.into_iter().enumerate() {
            flow.add(if at == 0 { 1.5 * body } else { 0.35 * body }, piece)?;
        }
    }
    Ok(flow.finish(&heading))
}
