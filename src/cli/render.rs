//! `hapax render`.

use hapax_kit::Why;
use hapax_kit::engine::parallel;

use super::Status;
use super::inputs::InputArgs;
use super::output::OutputArgs;
use super::pictures::{PictureArgs, PictureFormat};
use super::status::say;
use crate::Result;
use crate::print::book::{afresh, is_withheld};
use crate::print::proved;

/// Puzzles are read and proved this many at a time.
const BATCH: usize = 256;

/// Write a cropped picture of each puzzle and each answer, or a daily panel, or a plain sheet
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("output", |arg| arg.value_name("DIR").help("The folder to write to [default: output]")),
    after_help = "\
Examples:
  hapax render march.jsonl --format pdf --output march
  hapax render march.jsonl --width 85 --answer-width 45 --first 101 --instructions
  hapax render march.jsonl --panel 85x120mm --format pdf --output panels
  hapax render march.jsonl --format pdf --output sheet.pdf
  hapax render submission.txt --format png --dpi 600 --only puzzles"
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The kind of file
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: PictureFormat,

    /// Also write the answers that a book's records keep back for a competition
    #[arg(long)]
    withheld: bool,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    pictures: PictureArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.input.files.iter().for_each(|path| crate::save::note_input(path));
        let pictures = self.pictures.open(self.format, &self.output)?;
        let mut entries = self.input.entries();
        let batches = std::iter::from_fn(|| {
            let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
            let records = parallel::map(&batch, |entry| proved(entry, self.input.budget));
            (!records.is_empty()).then_some(records)
        });
        let mut kept_back = 0_usize;
        let status = pictures.write(batches.flatten().map(|record| {
            let record = if self.withheld { afresh(record?) } else { record? };
            kept_back += usize::from(is_withheld(&record));
            Ok(record)
        }))?;
        if kept_back > 0 && self.pictures.writes_answers() {
            let answers = Why::count(kept_back, "answer");
            say(format_args!("note: left out {answers} that the book keeps back; see --withheld"));
        }
        Ok(status)
    }
}
