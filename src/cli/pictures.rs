//! The flags with which `render` and `generate` write pictures.

use std::path::{Path, PathBuf};

use hapax_kit::Why;

use super::output::OutputArgs;
use super::progress::Progress;
use super::status::{self, Status, say};
use crate::formats::Reader;
use crate::print::export::{Export, FileType, Job};
use crate::print::proved;
use crate::save::{Existing, Staged};
use crate::{BookOrder, Error, Limits, Record, Renderer, Result};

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
    #[arg(long, value_name = "MM", help_heading = HEADING)]
    cell: Option<String>,

    /// The width of each picture, in place of --cell
    #[arg(long, value_name = "MM", conflicts_with = "cell", help_heading = HEADING)]
    width: Option<String>,

    /// The side of a cell in the answers [default: as the puzzles]
    #[arg(long, value_name = "MM", help_heading = HEADING)]
    answer_cell: Option<String>,

    /// The width of each answer, in place of --answer-cell
    #[arg(long, value_name = "MM", conflicts_with = "answer_cell", help_heading = HEADING)]
    answer_width: Option<String>,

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

    /// The language of the fixed words: en, de, fr, es, it, nl or pt [default: en]
    #[arg(long, value_name = "CODE", help_heading = HEADING)]
    language: Option<String>,

    /// Line weights and tints
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    style: Option<String>,

    /// Your own printed words; `hapax book --show words` gives the built-in ones
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    words: Option<String>,

    /// Set type in this TrueType or OpenType font; repeat it for a bold one, or for more scripts
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    font: Vec<String>,

    /// Write one finished panel a day, of this size: 85x120mm
    #[arg(long, value_name = "WxH", help_heading = PANELS, conflicts_with_all = ["cell", "width", "answer_cell", "answer_width", "only", "captions"])]
    panel: Option<String>,

    /// The puzzles that ran before these, for the answer in the first panel
    #[arg(long, value_name = "FILE", requires = "panel", help_heading = PANELS)]
    previous: Option<PathBuf>,

    /// The line at the foot of each panel
    #[arg(long, value_name = "TEXT", requires = "panel", allow_hyphen_values = true, help_heading = PANELS)]
    credit: Option<String>,

    /// The heading of each panel, or of the sheet [default: the genre]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = PANELS)]
    title: Option<String>,

    /// The sheet's paper: A4, letter, or any size such as 6x9in [default: A4]
    #[arg(long, value_name = "SIZE", help_heading = PANELS)]
    page: Option<String>,

    /// Puzzles to a page of the sheet: 1, 2, 4, 6, or as many as fit [default: fit]
    #[arg(long, value_name = "N", help_heading = PANELS)]
    per_page: Option<String>,

    /// Set nothing on the sheet smaller than 16 pt
    #[arg(long, help_heading = PANELS)]
    large_print: bool,
}

const HEADING: &str = "Pictures";
const PANELS: &str = "Panels, and sheets (--format pdf --output FILE.pdf)";

/// A checked job that waits for its puzzles.
pub enum Pictures {
    Folder(Box<Export>, PathBuf),
    /// With the keys of its design.
    Sheet(Staged, Vec<(&'static str, String)>),
}

impl PictureArgs {
    /// Reads the files that the flags name, and claims the output: `output/`, unless told otherwise.
    pub fn open(&self, format: PictureFormat, output: &OutputArgs) -> Result<Pictures> {
        let (path, existing) =
            (output.output.clone().unwrap_or("output".into()), Existing::forced(output.force));
        let names_pdf =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        if format == PictureFormat::Pdf && names_pdf && !path.is_dir() && self.panel.is_none() {
            let keys = self.sheet_keys()?;
            sheet(Vec::new(), &keys)?;
            return Ok(Pictures::Sheet(Staged::open_making_folder(&path, existing)?, keys));
        }
        if self.page.is_some()
            || self.per_page.is_some()
            || self.large_print
            || (self.title.is_some() && self.panel.is_none())
        {
            return Err(Error::input(
                "--page, --per-page, --large-print and --title are for a sheet: add --format pdf --output sheet.pdf",
            ));
        }
        if path == Path::new("-") || path.is_file() {
            return Err(Error::input("pictures need a folder").in_file(path.display()));
        }
        let sizes = [
            ("width", &self.width),
            ("answer-width", &self.answer_width),
            ("panel", &self.panel),
            ("credit", &self.credit),
        ];
        let renderer = Renderer::default().with("captions", &self.captions.to_string())?;
        let renderer =
            self.keys(&sizes).into_iter().try_fold(renderer, |renderer, (key, value)| {
                renderer.with(key, &value).map_err(blame(key))
            })?;
        let file_type = match format {
            PictureFormat::Svg => FileType::Svg,
            PictureFormat::Png => FileType::Png { dpi: self.dpi },
            PictureFormat::Pdf => FileType::Pdf,
        };
        let parts: &[_] = match self.only {
            None => &["puzzle", "answer"],
            Some(Part::Puzzles) => &["puzzle"],
            Some(Part::Answers) => &["answer"],
        };
        let job = Job {
            renderer,
            file_type,
            parts,
            instructions: self.instructions,
            first: self.first.into(),
        };
        let mut export = Export::open(job, &path, existing)?;
        for entry in self.previous.as_deref().map(Reader::open).transpose()?.into_iter().flatten() {
            export.follow(&proved(&entry, Limits::BUDGET)?);
        }
        Ok(Pictures::Folder(Box::new(export), path))
    }

    /// Whether each puzzle is written with its own answer.
    pub fn writes_answers(&self) -> bool {
        self.only != Some(Part::Puzzles) && self.panel.is_none()
    }

    /// The flags that pictures and sheets share, and some `others`, as keys and values.
    fn keys(&self, others: &[(&'static str, &Option<String>)]) -> Vec<(&'static str, String)> {
        let shared = [
            ("cell", &self.cell),
            ("answer-cell", &self.answer_cell),
            ("title", &self.title),
            ("language", &self.language),
            ("style", &self.style),
            ("words", &self.words),
        ];
        let given =
            shared.iter().chain(others).filter_map(|&(key, value)| Some((key, value.clone()?)));
        given.chain(self.font.iter().map(|path| ("font", path.clone()))).collect()
    }

    fn sheet_keys(&self) -> Result<Vec<(&'static str, String)>> {
        if self.width.is_some() || self.answer_width.is_some() || self.first != 1 {
            return Err(Error::input(
                "--width, --answer-width and --first are for loose pictures: name a folder with --output",
            ));
        }
        let own = [
            ("sheet", if self.only == Some(Part::Answers) { "answers" } else { "true" }),
            ("answers", if self.only == Some(Part::Puzzles) { "none" } else { "back" }),
            ("large-print", if self.large_print { "true" } else { "false" }),
            ("keep-order", "true"),
        ];
        let mut keys = self.keys(&[("page", &self.page), ("per-page", &self.per_page)]);
        keys.extend(own.map(|(key, value)| (key, value.to_owned())));
        Ok(keys)
    }
}

fn blame(key: &str) -> impl Fn(Error) -> Error {
    move |error| error.in_file(format_args!("--{key}"))
}

fn sheet(records: Vec<Record>, keys: &[(&str, String)]) -> Result<BookOrder> {
    keys.iter().try_fold(BookOrder::of(records), |order, (key, value)| {
        order.with(key, value).map_err(blame(key))
    })
}

impl Pictures {
    /// Writes proved records. One that failed is reported, and costs only itself.
    pub fn write(self, records: impl IntoIterator<Item = Result<Record>>) -> Result<Status> {
        let (mut records, mut worst) = (records.into_iter().peekable(), Status::Done);
        let mut report = |error: Error| worst = worst.max(status::report(&error));
        match self {
            Self::Folder(mut export, path) => {
                let progress =
                    Progress::start("pictures", records.size_hint().1.map(|count| count as u64));
                while records.peek().is_some() {
                    let batch = records.by_ref().take(Export::BATCH).collect();
                    export.add(batch, || progress.step())?.into_iter().for_each(&mut report);
                }
                if let files @ 1.. = export.finish()? {
                    say(format_args!("wrote {} to {}", Why::count(files, "file"), path.display()));
                }
            }
            Self::Sheet(file, keys) => {
                let proved = records.filter_map(|record| record.map_err(&mut report).ok());
                let proved: Vec<_> = proved.take(crate::print::book::MOST_PUZZLES + 1).collect();
                if !proved.is_empty() {
                    let (sheet, path) = (sheet(proved, &keys)?.make()?, file.path().to_owned());
                    file.with(&sheet.to_pdf()?)?.commit()?;
                    sheet.notes().iter().for_each(|note| say(format_args!("note: {note}")));
                    let pages = Why::count(sheet.page_count(), "page");
                    say(format_args!("{}: {pages} of {}", path.display(), sheet.page_size()));
                }
            }
        }
        Ok(worst)
    }
}
