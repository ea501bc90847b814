//! The flags with which `render` and `generate` write pictures.

use std::path::{Path, PathBuf};

use super::output::OutputArgs;
use super::status::{self, Status, say};
use crate::formats::file;
use crate::print::export::{Export, FileType, Scale};
use crate::print::length::{self, MM};
use crate::print::{Fonts, House, Style, Words};
use crate::{Error, Record, Result};

/// A magazine's press holds finer lines than a book printer accepts.
const HAIRLINE: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PictureFormat {
    #[default]
    Svg,
    Png,
    Pdf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    #[value(alias = "puzzle")]
    Puzzles,
    #[value(alias = "answer")]
    Answers,
}

#[derive(Debug, clap::Args)]
pub struct PictureArgs {
    /// The side of a cell, in mm or with a unit [default: 8]
    #[arg(long, value_name = "MM", value_parser = millimetres, help_heading = HEADING)]
    cell: Option<f32>,

    /// The width of each picture, in place of --cell
    #[arg(long, value_name = "MM", value_parser = millimetres, conflicts_with = "cell", help_heading = HEADING)]
    width: Option<f32>,

    /// The side of a cell in the answers [default: as the puzzles]
    #[arg(long, value_name = "MM", value_parser = millimetres, help_heading = HEADING)]
    answer_cell: Option<f32>,

    /// The width of each answer, in place of --answer-cell
    #[arg(long, value_name = "MM", value_parser = millimetres, conflicts_with = "answer_cell", help_heading = HEADING)]
    answer_width: Option<f32>,

    /// Pixels to the inch, for PNG
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(10..=4800), help_heading = HEADING)]
    dpi: u32,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = HEADING)]
    first: u32,

    /// Write the puzzles or the answers alone
    #[arg(long, value_enum, ignore_case = true, help_heading = HEADING)]
    only: Option<Part>,

    /// Set the number, tier mark, title and author above each puzzle
    #[arg(long, help_heading = HEADING)]
    captions: bool,

    /// Also write each genre's rules and a worked example
    #[arg(long, help_heading = HEADING)]
    instructions: bool,

    /// Line weights and a tint
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    style: Option<PathBuf>,

    /// The printed words, translated; `hapax book --show words` gives the English
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    words: Option<PathBuf>,

    /// Set type in this TrueType or OpenType font; repeat it for a bold one, or for more scripts
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    font: Vec<PathBuf>,
}

const HEADING: &str = "Pictures";

fn millimetres(text: &str) -> Result<f32> {
    length::parse(text, MM)
}

/// A checked job that waits for its puzzles.
pub struct Pictures {
    export: Export,
    first: u64,
}

impl PictureArgs {
    /// Reads the files that the flags name. The pictures will go to `output/` unless told otherwise.
    pub fn open(&self, format: PictureFormat, output: &OutputArgs) -> Result<Pictures> {
        let house = House {
            fonts: Fonts::read(&self.font)?,
            style: read(self.style.as_deref(), |text| Style::parse(text, HAIRLINE))?,
            words: read(self.words.as_deref(), Words::parse)?,
            ..House::default()
        };
        let folder = output.output.clone().unwrap_or("output".into());
        if folder == Path::new("-") || folder.is_file() {
            return Err(Error::input("pictures need a folder").in_file(folder.display()));
        }
        let scale = |cell: Option<f32>, width: Option<f32>| {
            cell.map(Scale::Cell).or(width.map(Scale::Width))
        };
        let puzzles = scale(self.cell, self.width).unwrap_or(Scale::Usual);
        let answers = scale(self.answer_cell, self.answer_width).unwrap_or(puzzles);
        let export = Export {
            house,
            file_type: match format {
                PictureFormat::Svg => FileType::Svg,
                PictureFormat::Png => FileType::Png { dpi: self.dpi },
                PictureFormat::Pdf => FileType::Pdf,
            },
            folder,
            overwrite: output.force,
            puzzles: (self.only != Some(Part::Answers)).then_some(puzzles),
            answers: (self.only != Some(Part::Puzzles)).then_some(answers),
            captions: self.captions,
            instructions: self.instructions,
        };
        Ok(Pictures { export, first: self.first.into() })
    }
}

fn read<T: Default>(path: Option<&Path>, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let Some(path) = path else { return Ok(T::default()) };
    parse(&file::read_text(path)?).map_err(|error| error.in_file(file::name(path)))
}

impl Pictures {
    /// Writes proved records. One that failed is reported and keeps its number, so that the others have the
    /// same numbers once it is mended.
    pub fn write(&self, records: impl IntoIterator<Item = Result<Record>>) -> Result<Status> {
        let (mut worst, mut proved) = (Status::Done, Vec::new());
        for (number, record) in (self.first..).zip(records) {
            match record {
                Ok(record) => proved.push((number, record)),
                Err(error) => worst = worst.max(status::report(&error)),
            }
        }
        let done = self.export.write(&proved)?;
        for (number, error) in done.faults {
            worst = worst.max(status::report(&error.in_file(format_args!("number {number}"))));
        }
        if done.files > 0 {
            say(format_args!("wrote {} files to {}", done.files, self.export.folder.display()));
        }
        Ok(worst)
    }
}
