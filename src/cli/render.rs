//! `hapax render`.

use rayon::prelude::*;

use super::Status;
use super::inputs::InputArgs;
use super::output::OutputArgs;
use super::pictures::{PictureArgs, PictureFormat};
use crate::Result;
use crate::print::proved;

/// Write a cropped picture of each puzzle and each answer, and a table for data merge
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("output", |arg| arg.value_name("DIR").help("The folder to write to [default: output]")),
    after_help = "\
Examples:
  hapax render march.jsonl --format pdf --output march
  hapax render march.jsonl --width 85 --answer-width 45 --first 101 --instructions
  hapax render submission.txt --format png --dpi 600 --only puzzles"
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The kind of file
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: PictureFormat,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    pictures: PictureArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let pictures = self.pictures.open(self.format, &self.output)?;
        let entries: Vec<_> = self.input.entries().collect();
        let records: Vec<_> =
            entries.par_iter().map(|entry| proved(entry, self.input.budget)).collect();
        pictures.write(records)
    }
}
