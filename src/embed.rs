//! What the JavaScript package needs besides the public API: the command's ways with files, for files
//! that are in memory. Like `cli`, it may change in any release.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::findings::RuleBook;
use crate::formats::{Entry, Reader, TextStyle, file};
use crate::print::export::{FileType, Job};
use crate::print::{Language, Words};
use crate::{BookOrder, Error, InputFormat, Kind, Record, Renderer, Request, Result, RuleSet};

/// A file in memory.
#[derive(Clone, Debug)]
pub struct File {
    /// What messages call it.
    pub name: String,
    /// All that it holds.
    pub bytes: Vec<u8>,
}

impl File {
    /// Its text, in any usual encoding.
    pub fn text(&self) -> Result<String> {
        file::decode(&self.bytes).map_err(|error| error.in_file(&self.name))
    }

    /// The puzzles in it, as `--genre` and `--input-format` have them read.
    pub fn puzzles(&self, genre: Option<Kind>, format: Option<InputFormat>) -> Vec<Input> {
        let reader = Reader::of_bytes(&self.name, Cursor::new(self.bytes.clone()));
        reader.assuming(genre).strictly(format).map(Input).collect()
    }

    /// The book that it orders, or whose puzzles it holds.
    pub fn book(&self, genre: Option<Kind>) -> Result<BookOrder> {
        BookOrder::parse(&self.name, &self.text()?, genre)
    }

    /// Gives a request this sketch or picture to start from.
    pub fn start(&self, request: &mut Request) -> Result<()> {
        request.set_source(&self.name, &self.bytes).map_err(|error| error.in_file(&self.name))
    }
}

/// One puzzle of a file, not yet read.
#[derive(Debug)]
pub struct Input(Entry);

impl Input {
    /// Reads it.
    pub fn record(&self) -> Result<Record> {
        self.0.record()
    }

    /// Reads it, and proves it unique for print.
    pub fn proved(&self, budget: u64) -> Result<Record> {
        crate::print::proved(&self.0, budget)
    }

    /// Points an error at it.
    pub fn place(&self, error: Error) -> Error {
        self.0.place(error)
    }
}

/// The rule sets that `--rules` and `--without` stand for.
pub struct Rules(RuleBook);

impl Rules {
    /// Reads them. A file that names no genre is for `genre`.
    pub fn read(files: &[File], without: &[String], genre: Option<Kind>) -> Result<Self> {
        let read = |own: &File| {
            file::parse_rules(&own.text()?, genre).map_err(|error| error.in_file(&own.name))
        };
        Ok(Self(RuleBook::new(&files.iter().map(read).collect::<Result<Vec<_>>>()?, without)))
    }

    /// The set for one genre.
    pub fn of(&self, kind: Kind) -> Result<&RuleSet> {
        self.0.of(kind)
    }
}

/// The options of `render` that are not a [`Renderer`]'s.
#[derive(Debug)]
pub struct Pictures<'a> {
    /// `svg`, `png` or `pdf`.
    pub format: &'a str,
    /// Pixels to the inch, for PNG.
    pub dpi: u32,
    /// `puzzle`, `answer`, or both.
    pub parts: &'static [&'static str],
    /// Whether to add each genre's rules and worked example.
    pub instructions: bool,
    /// The number of the first puzzle.
    pub first: u64,
    /// The proved puzzles that ran before, for the answer in the first panel.
    pub previous: &'a [Record],
}

impl Pictures<'_> {
    /// Draws proved puzzles.
    pub fn draw(self, renderer: Renderer, records: &[Record]) -> Result<Vec<File>> {
        let Self { format, dpi, parts, instructions, first, previous } = self;
        let file_type = match format {
            "svg" => FileType::Svg,
            "png" => FileType::Png { dpi },
            "pdf" => FileType::Pdf,
            _ => return Err(Error::unknown("format", format, ["svg", "png", "pdf"])),
        };
        let job = Job { renderer, file_type, parts, instructions, first };
        let files = job.in_memory(previous, records)?.into_iter();
        Ok(files.map(|(name, bytes)| File { name, bytes }).collect())
    }
}

/// A puzzle as `generate` prints it.
pub fn plain_text(record: &Record, with_answer: bool) -> String {
    record.text_in(TextStyle { solution: with_answer, details: false })
}

/// The genres with their options, and the languages.
pub fn catalog() -> Value {
    let genre = |kind: &Kind| {
        let options = kind.options().iter();
        let options = options.map(|o| json!({ "name": o.name, "value": o.value, "help": o.help }));
        json!({
            "name": kind.name(),
            "title": Words::default().genre(*kind),
            "options": Vec::from_iter(options),
            "fromPictures": kind.is_made_from_pictures(),
        })
    };
    let language = |one: Language| json!({ "code": one.code, "name": one.names[0] });
    json!({
        "genres": Vec::from_iter(Kind::all().iter().map(genre)),
        "languages": Language::ALL.map(language),
    })
}
