//! `hapax reduce`.

use std::path::{Path, PathBuf};

use super::output::{Format, OutputArgs};
use super::status::{Status, say};
use crate::formats::file;
use crate::reduce::{DropRule, Reduction};
use crate::{Error, Kind, Result};

/// The largest board with its solution has fewer megabytes than this.
const LARGEST_SOLVED: u64 = 64;

/// Turn a formula or a graph into a puzzle that has a solution just when it has
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Battleships, Kurotto, Juosan and Sto-Stone take a formula with at most three literals to a clause.
Skyscrapers takes one without negations, and asks that no clause be all true or all false.
Zen takes a cubic planar graph, and asks for a Hamiltonian circuit.

Examples:
  hapax reduce kurotto formula.cnf --picture slide.svg
  hapax reduce zen cube.col | hapax solve - | hapax reduce zen cube.col --decode -")]
pub struct Args {
    /// The genre
    genre: Kind,

    /// A formula (`p cnf`) or a graph (`p edge`) in DIMACS format; `-` is standard input
    file: PathBuf,

    /// What falls in Sto-Stone: stone, sand or silt [default: stone]
    #[arg(long, value_name = "RULE")]
    drop: Option<DropRule>,

    /// Print the assignment or circuit in this solved board, as JSON
    #[arg(long, value_name = "SOLVED")]
    decode: Option<PathBuf>,

    /// Also draw the board with its gadgets, as .svg, .png or .pdf
    #[cfg(feature = "print")]
    #[arg(long, value_name = "PATH", conflicts_with = "decode")]
    picture: Option<PathBuf>,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        hapax_reduce::Reduction::require(self.genre.name())?;
        if self.drop.is_some() && self.genre.name() != "stostone" {
            return Err(Error::input(format!("--drop is for stostone, not for {}", self.genre)));
        }
        if self.file == Path::new("-") && self.decode.as_ref() == Some(&self.file) {
            return Err(Error::input("FILE and --decode cannot both be standard input"));
        }
        let inputs = Vec::from_iter([&self.file].into_iter().chain(&self.decode).cloned());
        let mut output = self.output.open_whole(&inputs)?;
        let dimacs = file::read_text(&self.file)?;
        let reduction = match self.drop {
            Some(drop) => Reduction::stostone(drop, &dimacs),
            None => Reduction::new(self.genre, &dimacs),
        };
        let reduction = reduction.map_err(|error| error.in_file(file::name(&self.file)))?;
        #[cfg(feature = "print")]
        let picture = self.picture.as_ref().map(|path| self.draw(&reduction, path)).transpose()?;
        let text = match &self.decode {
            Some(path) => {
                let witness = reduction.decode(&file::read_text_up_to(path, LARGEST_SOLVED)?);
                witness.map_err(|error| error.in_file(file::name(path)))?.to_json()
            }
            None => self.board(&reduction),
        };
        output.line(text.trim_end())?;
        let status = output.finish(Status::Done)?;
        #[cfg(feature = "print")]
        picture.map(crate::save::Staged::commit).transpose()?;
        Ok(status)
    }

    fn board(&self, reduction: &Reduction) -> String {
        let record = reduction.record().inspect_err(|error| say(format_args!("note: {error}")));
        match (record, self.format) {
            (Ok(record), Format::Text) => record.to_text(),
            (Ok(record), Format::Jsonl) => record.to_json(),
            (Err(_), Format::Text) => reduction.board().to_text(),
            (Err(_), Format::Jsonl) => reduction.board().to_json(),
        }
    }

    #[cfg(feature = "print")]
    fn draw(&self, reduction: &Reduction, path: &Path) -> Result<crate::save::Staged> {
        use crate::save::{Existing, Staged};

        /// The most pixels along a side of a PNG.
        const PIXELS: f32 = 8000.0;

        if self.output.output.as_deref() == Some(path) {
            return Err(Error::input("--picture and --output must be two files"));
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let write: fn(crate::Picture) -> Result<Vec<u8>> = match extension.as_str() {
            "svg" => |picture| Ok(picture.to_svg().into_bytes()),
            "pdf" => |picture| picture.to_pdf(),
            "png" => |picture| {
                let inches = picture.width.max(picture.height) / 72.0;
                picture.to_png((PIXELS / inches).min(200.0) as u32)
            },
            _ => {
                let cause = "a picture's name must end in .svg, .png or .pdf";
                return Err(Error::input(cause).in_file(path.display()));
            }
        };
        Staged::open(path, Existing::forced(self.output.force))?.with(&write(reduction.picture()?)?)
    }
}
