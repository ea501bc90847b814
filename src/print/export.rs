//! Loose pictures for a layout program: a file for each puzzle and each answer, and the table that lists them.

use std::collections::HashSet;
use std::path::PathBuf;

use hapax_kit::View;
use rayon::prelude::*;

use super::caption::{caption, credit};
use super::example::{self, Example, rule_list};
use super::figure::Figure;
use super::house::House;
use super::length::MM;
use super::merge;
use super::picture::Picture;
use super::save::Staged;
use crate::{Error, ErrorKind, Record, Result};

/// The width of the rules and the example where the puzzles are sized by their cells.
const COLUMN: f32 = 120.0 * MM;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileType {
    Svg,
    Pdf,
    Png { dpi: u32 },
}

/// How large to draw, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// Cells of 8 mm, or more where the type needs it.
    Usual,
    Cell(f32),
    Width(f32),
}

/// What to write, and where.
#[derive(Debug)]
pub(crate) struct Export {
    pub house: House,
    pub file_type: FileType,
    pub folder: PathBuf,
    pub overwrite: bool,
    /// `None` leaves them out.
    pub puzzles: Option<Scale>,
    pub answers: Option<Scale>,
    /// Whether a puzzle's picture includes its number, tier, title and author.
    pub captions: bool,
    /// Whether to write each genre's rules and worked example too.
    pub instructions: bool,
}

/// What an export came to.
#[derive(Debug)]
pub(crate) struct Exported {
    pub files: usize,
    /// The number of each puzzle that could not be drawn, and why.
    pub faults: Vec<(u64, Error)>,
}

impl Export {
    /// Writes proved records under their numbers. If any file is in the way, nothing is written.
    pub fn write(&self, records: &[(u64, Record)]) -> Result<Exported> {
        let mut others = if self.instructions { self.teach(records)? } else { Vec::new() };
        let pictures = records
            .iter()
            .flat_map(|(number, _)| self.parts().map(|(part, _)| self.name(part, *number)));
        let names = pictures
            .chain(others.iter().map(|(name, _)| name.clone()))
            .chain(merge::FILES.map(String::from));
        let mut paths = names.map(|name| self.folder.join(name)).filter(|_| !self.overwrite);
        if let Some(path) = paths.find(|path| path.symlink_metadata().is_ok()) {
            return Err(
                Error::input("the file exists; --force overwrites it").in_file(path.display())
            );
        }
        let outcomes: Vec<_> =
            records.par_iter().map(|(number, record)| self.write_one(*number, record)).collect();
        let (mut rows, mut faults) = (vec![self.header()], Vec::new());
        for ((number, record), outcome) in records.iter().zip(outcomes) {
            match outcome {
                Ok(()) => rows.push(self.row(*number, record)),
                Err(error) if error.kind() == ErrorKind::Io => return Err(error),
                Err(error) => faults.push((*number, error)),
            }
        }
        if rows.len() == 1 {
            return Ok(Exported { files: 0, faults });
        }
        others.extend(merge::FILES.map(String::from).into_iter().zip(merge::write(&rows)?));
        others.iter().try_for_each(|(name, bytes)| self.save(name, bytes))?;
        Ok(Exported { files: (rows.len() - 1) * self.parts().count() + others.len(), faults })
    }

    fn parts(&self) -> impl Iterator<Item = (&'static str, Scale)> {
        [("puzzle", self.puzzles), ("answer", self.answers)]
            .into_iter()
            .filter_map(|(part, scale)| Some((part, scale?)))
    }

    fn name(&self, part: &str, number: u64) -> String {
        format!("{part}-{number:03}.{}", self.extension())
    }

    fn extension(&self) -> &str {
        match self.file_type {
            FileType::Svg => "svg",
            FileType::Pdf => "pdf",
            FileType::Png { .. } => "png",
        }
    }

    fn encode(&self, picture: &Picture) -> Result<Vec<u8>> {
        match self.file_type {
            FileType::Svg => Ok(picture.to_svg().into_bytes()),
            FileType::Pdf => picture.to_pdf(),
            FileType::Png { dpi } => picture.to_png(dpi),
        }
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        Staged::new(&self.folder.join(name), bytes)?.commit()
    }

    /// Writes a puzzle's pictures: all of them, or none.
    fn write_one(&self, number: u64, record: &Record) -> Result<()> {
        let file = |(part, scale)| {
            let bytes = self
                .draw(number, record, part == "answer", scale)
                .and_then(|picture| self.encode(&picture));
            Ok((self.name(part, number), bytes.map_err(|error| error.within(part))?))
        };
        let files = self.parts().map(file).collect::<Result<Vec<_>>>()?;
        files.iter().try_for_each(|(name, bytes)| self.save(name, bytes))
    }

    fn draw(&self, number: u64, record: &Record, solved: bool, scale: Scale) -> Result<Picture> {
        let house = &self.house;
        let view = record.solution().filter(|_| solved).map_or(View::Puzzle, View::Answer);
        let figure = Figure::new(record.puzzle().draw(view), house)?;
        let cell = match scale {
            Scale::Usual => figure.least_cell().max(8.0 * MM),
            Scale::Cell(cell) => cell,
            Scale::Width(width) => figure.cell_within(width, f32::MAX, house),
        };
        let mut picture = figure.at(cell, house)?;
        if self.captions && !solved {
            let above = caption(record, number, None, figure.span(cell, house).1, house)?;
            picture = figure.between(above, Picture::blank(0.0, 0.0), cell, house)?;
        }
        let unnamed = || format!("{} {number}", house.words.instructions(record.puzzle()).name);
        picture.title = credit(record, "title").unwrap_or_else(unnamed);
        Ok(picture)
    }

    fn header(&self) -> Vec<String> {
        let columns =
            ["number", "genre", "size", "tier", "score", "title", "author", "id"].map(String::from);
        columns.into_iter().chain(self.parts().map(|(part, _)| format!("@{part}"))).collect()
    }

    fn row(&self, number: u64, record: &Record) -> Vec<String> {
        let (words, puzzle) = (&self.house.words, record.puzzle());
        let score = record.grade().and_then(|grade| grade.score());
        let cells = [
            number.to_string(),
            words.instructions(puzzle).name,
            puzzle.size().to_string(),
            words.tier(record.grade()).to_owned(),
            score.map(|score| score.to_string()).unwrap_or_default(),
            credit(record, "title").unwrap_or_default(),
            credit(record, "author").unwrap_or_default(),
            record.id().to_string(),
        ];
        let pictures = self.parts().map(|(part, _)| self.name(part, number));
        cells.iter().map(|cell| merge::inert(cell)).chain(pictures).collect()
    }

    /// For each variant: its rules as text and as a picture, and its worked example.
    fn teach(&self, records: &[(u64, Record)]) -> Result<Vec<(String, Vec<u8>)>> {
        let width = if let Some(Scale::Width(width)) = self.puzzles { width } else { COLUMN };
        let taken: HashSet<_> = records.iter().map(|(_, record)| record.id()).collect();
        let (mut taught, mut files) = (Vec::new(), Vec::new());
        for puzzle in records.iter().map(|(_, record)| record.puzzle()) {
            let instructions = self.house.words.instructions(puzzle);
            if taught.iter().any(|(_, other)| *other == instructions) {
                continue;
            }
            // A genre's second variant is `skyscrapers-2`.
            let kind = puzzle.kind();
            let stem = match taught.iter().filter(|(other, _)| *other == kind).count() {
                0 => kind.to_string(),
                before => format!("{kind}-{}", before + 1),
            };
            let rules = rule_list(&instructions, width, &self.house)?;
            let example = Example::like(puzzle, &taken)?.rows(width, example::CELL, &self.house)?;
            for (part, gap, pieces) in
                [("rules", 0.4 * self.house.body, rules), ("example", self.house.body, example)]
            {
                let mut picture =
                    Picture { title: instructions.name.clone(), ..Picture::blank(width, 0.0) };
                pieces.into_iter().for_each(|piece| picture.stack(gap, piece));
                files.push((format!("{part}-{stem}.{}", self.extension()), self.encode(&picture)?));
            }
            let text = format!(
                "{}\n\n{}\n\n{}\n",
                instructions.name,
                instructions.rules.join("\n"),
                instructions.tip
            );
            files.push((format!("rules-{stem}.txt"), text.into_bytes()));
            taught.push((kind, instructions));
        }
        Ok(files)
    }
}
