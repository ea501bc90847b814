//! A folder of loose pictures for a layout program, or of panels for a newspaper.
//!
//! Puzzles stream through in batches, so that memory does not grow with their number.

use std::collections::HashSet;
use std::path::Path;

use hapax_kit::engine::parallel;

use super::book::is_withheld;
use super::caption::credit;
use super::days::{Day, Days};
use super::example::{self, Example, rule_list};
use super::length::MM;
use super::merge::Merge;
use super::picture::Picture;
use super::renderer::{Renderer, Scale};
use super::samples::Samples;
use super::words::{Instructions, unused_by};
use crate::save::{Existing, Folder};
use crate::{Error, Grade, Id, Puzzle, Record, Result};

/// The width of the rules and the example where the puzzles are sized by their cells.
const COLUMN: f32 = 120.0 * MM;
/// A worked example is none of the first so many puzzles.
const MOST_AVOIDED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileType {
    Svg,
    Pdf,
    Png { dpi: u32 },
}

/// What to write.
#[derive(Debug)]
pub(crate) struct Job {
    pub renderer: Renderer,
    pub file_type: FileType,
    /// `puzzle`, `answer`, or both.
    pub parts: &'static [&'static str],
    /// Whether to write each genre's rules and worked example too.
    pub instructions: bool,
    /// The number of the first puzzle.
    pub first: u64,
}

/// A folder that is being filled. Nothing in it changes before [`Self::finish`].
#[derive(Debug)]
pub(crate) struct Export {
    job: Job,
    /// Panels have none. It is dropped first, so that a folder which was made for nothing is removed.
    merge: Option<Merge>,
    folder: Folder,
    /// How many puzzles have come, and how many files they gave.
    count: u64,
    files: usize,
    days: Days,
    lessons: Lessons,
}

/// The rules and worked examples that some puzzles call for.
#[derive(Debug, Default)]
struct Lessons {
    variants: Vec<Variant>,
    taken: HashSet<Id>,
}

/// The puzzles so far that have the same rules.
#[derive(Debug)]
struct Variant {
    instructions: Instructions,
    model: Puzzle,
    /// The words that none of them has needed.
    unused: Vec<&'static str>,
    /// Their width, while all have the same.
    width: Option<usize>,
}

impl Lessons {
    fn add(&mut self, record: &Record, instructions: Instructions) {
        self.taken.extend((self.taken.len() < MOST_AVOIDED).then(|| record.id()));
        let (puzzle, unused) = (record.puzzle(), unused_by([record.puzzle()]));
        let width = Some(puzzle.size().width());
        match self.variants.iter_mut().find(|variant| variant.instructions == instructions) {
            Some(variant) => {
                variant.unused.retain(|key| unused.contains(key));
                variant.width = width.filter(|_| variant.width == width);
            }
            None => {
                self.variants.push(Variant { instructions, model: puzzle.clone(), unused, width })
            }
        }
    }

    fn files(&self, job: &Job) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::new();
        for (at, variant) in self.variants.iter().enumerate() {
            // A genre's second variant is `skyscrapers-2`.
            let kind = variant.model.kind();
            let earlier = self.variants[..at].iter().filter(|other| other.model.kind() == kind);
            let stem = match earlier.count() {
                0 => kind.to_string(),
                before => format!("{kind}-{}", before + 1),
            };
            files.extend(job.lesson(&stem, variant, &self.taken)?);
        }
        Ok(files)
    }
}

impl Export {
    /// How many puzzles to [`Self::add`] at a time. A panel looks for the day before among them.
    pub const BATCH: usize = 2048;

    pub fn open(job: Job, path: &Path, existing: Existing) -> Result<Self> {
        let folder = Folder::open(path, existing)?;
        let columns =
            ["number", "genre", "size", "tier", "score", "title", "author", "id"].map(String::from);
        let header: Vec<_> =
            columns.into_iter().chain(job.parts.iter().map(|part| format!("@{part}"))).collect();
        let merge = job
            .renderer
            .panel
            .is_none()
            .then(|| Merge::open(path, &header, existing))
            .transpose()?;
        let (days, lessons) = Default::default();
        Ok(Self { job, merge, folder, count: 0, files: 0, days, lessons })
    }

    /// Hears of a proved puzzle that was printed before these, whose answer the first panel needs.
    pub fn follow(&mut self, record: &Record) {
        self.days.next(&[Some(record)]);
    }

    /// Adds proved puzzles, and gives the fault of each that was left out. Those keep their numbers, so
    /// that the others have the same ones once all is mended. `step` hears of each puzzle.
    pub fn add(
        &mut self,
        records: Vec<Result<Record>>,
        step: impl Fn() + Sync,
    ) -> Result<Vec<Error>> {
        let (first, mut faults) = (self.job.first + self.count, Vec::new());
        let days =
            self.days.next(&Vec::from_iter(records.iter().map(|record| record.as_ref().ok())));
        let write = |(at, (record, day)): (usize, (Result<Record>, Day))| {
            let number = first + at as u64;
            let drawn = record.and_then(|record| {
                let files = self.job.files(number, &record, &day);
                Ok((files.map_err(|error| error.in_file(format_args!("number {number}")))?, record))
            });
            step();
            let Ok((files, record)) = drawn else {
                return Ok(drawn.map(|(_, record)| (0, record)));
            };
            files.iter().try_for_each(|(name, bytes)| self.folder.add(name, bytes))?;
            Ok(Ok((files.len(), record)))
        };
        let outcomes: Vec<Result<_>> =
            parallel::map(records.into_iter().zip(days).enumerate(), write);
        for (outcome, number) in outcomes.into_iter().zip(first..) {
            self.count += 1;
            match outcome? {
                Ok((files, record)) => self.enter(number, &record, files)?,
                Err(fault) => faults.push(fault),
            }
        }
        Ok(faults)
    }

    fn enter(&mut self, number: u64, record: &Record, files: usize) -> Result<()> {
        self.files += files;
        let instructions = self.job.renderer.house.words.instructions(record.puzzle());
        if let Some(merge) = &mut self.merge {
            merge.add(&self.job.row(number, record, &instructions))?;
        }
        if self.job.instructions {
            self.lessons.add(record, instructions);
        }
        Ok(())
    }

    /// Puts all the files in place, and says how many there are.
    pub fn finish(mut self) -> Result<usize> {
        if self.files == 0 {
            return Ok(0);
        }
        for (name, bytes) in self.lessons.files(&self.job)? {
            self.folder.add(&name, &bytes)?;
            self.files += 1;
        }
        let tables = self.merge.map_or_else(Vec::new, Merge::into_files);
        let files = self.files + tables.len();
        self.folder.commit_with(tables).map(|()| files)
    }
}

impl Job {
    /// The pictures of proved puzzles by name, for a program that has no folder to fill.
    pub fn in_memory(
        &self,
        previous: &[Record],
        records: &[Record],
    ) -> Result<Vec<(String, Vec<u8>)>> {
        let (mut days, mut lessons, mut files) = (Days::default(), Lessons::default(), Vec::new());
        previous.iter().for_each(|record| _ = days.next(&[Some(record)]));
        let days = days.next(&Vec::from_iter(records.iter().map(Some)));
        for ((record, day), number) in records.iter().zip(&days).zip(self.first..) {
            let own = self.files(number, record, day);
            files.extend(own.map_err(|error| error.in_file(format_args!("number {number}")))?);
            if self.instructions {
                lessons.add(record, self.renderer.house.words.instructions(record.puzzle()));
            }
        }
        Ok([files, lessons.files(self)?].concat())
    }

    /// A puzzle's files, by name.
    fn files(&self, number: u64, record: &Record, day: &Day) -> Result<Vec<(String, Vec<u8>)>> {
        let renderer = &self.renderer;
        if renderer.panel.is_some() {
            let stem = match day.date {
                None => format!("panel-{number:03}"),
                Some((date, true)) => format!("panel-{date}"),
                Some((date, _)) => format!("panel-{date}-{number:03}"),
            };
            return Ok(vec![self.file(&stem, &renderer.panel(record, day.earlier.as_ref())?)?]);
        }
        let file = |&part: &&str| {
            let picture = if part == "answer" {
                renderer.answer(record, number)
            } else {
                renderer.puzzle(record, number)
            };
            picture
                .and_then(|picture| self.file(&format!("{part}-{number:03}"), &picture))
                .map_err(|error| error.within(part))
        };
        self.parts.iter().filter(|part| shows(record, part)).map(file).collect()
    }

    fn name(&self, stem: &str) -> String {
        match self.file_type {
            FileType::Svg => format!("{stem}.svg"),
            FileType::Pdf => format!("{stem}.pdf"),
            FileType::Png { .. } => format!("{stem}.png"),
        }
    }

    fn file(&self, stem: &str, picture: &Picture) -> Result<(String, Vec<u8>)> {
        let bytes = match self.file_type {
            FileType::Svg => picture.to_svg().into_bytes(),
            FileType::Pdf => picture.to_pdf()?,
            FileType::Png { dpi } => picture.to_png(dpi)?,
        };
        Ok((self.name(stem), bytes))
    }

    fn row(&self, number: u64, record: &Record, instructions: &Instructions) -> Vec<String> {
        let cells = [
            number.to_string(),
            instructions.name.clone(),
            record.puzzle().size().to_string(),
            self.renderer.house.words.tier(record.grade().and_then(Grade::tier)).to_owned(),
            record
                .grade()
                .and_then(Grade::score)
                .map(|score| score.to_string())
                .unwrap_or_default(),
            credit(record, "title").unwrap_or_default(),
            credit(record, "author").unwrap_or_default(),
            record.id().to_string(),
        ];
        let picture = |part: &&str| match shows(record, part) {
            true => self.name(&format!("{part}-{number:03}")),
            false => String::new(),
        };
        cells.into_iter().chain(self.parts.iter().map(picture)).collect()
    }

    /// One variant's rules, as text and as a picture, and its worked example.
    fn lesson(
        &self,
        stem: &str,
        variant: &Variant,
        taken: &HashSet<Id>,
    ) -> Result<Vec<(String, Vec<u8>)>> {
        let Variant { model: puzzle, unused, .. } = variant;
        let house = &self.renderer.house.tinted(puzzle.kind());
        let width = if let Scale::Width(width) = self.renderer.puzzles { width } else { COLUMN };
        let (example, mut unused) =
            (Example::like(puzzle, unused, taken, &Samples::default()), unused.to_vec());
        unused
            .retain(|key| example.iter().all(|example| unused_by([&example.puzzle]).contains(key)));
        let instructions = house.words.instructions_for(puzzle, &unused, variant.width);
        let text = format!(
            "{}\n\n{}\n\n{}\n",
            instructions.name,
            instructions.rules.join("\n"),
            instructions.tip
        );
        let mut files = vec![(format!("rules-{stem}.txt"), text.into_bytes())];
        let example =
            example.map(|example| example.rows(width, example::CELL, house)).transpose()?;
        let parts = [
            ("rules", 0.4 * house.body, rule_list(&instructions, width, house)?),
            ("example", house.body, example.unwrap_or_default()),
        ];
        for (part, gap, pieces) in parts.into_iter().filter(|(.., pieces)| !pieces.is_empty()) {
            let picture =
                Picture { title: instructions.name.clone(), ..Picture::column(width, gap, pieces) };
            files.push(self.file(&format!("{part}-{stem}"), &picture)?);
        }
        Ok(files)
    }
}

/// Whether a part of a puzzle gets a picture. An answer that its book keeps back does not.
fn shows(record: &Record, part: &str) -> bool {
    part != "answer" || !is_withheld(record)
}
