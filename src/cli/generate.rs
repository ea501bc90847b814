//! `hapax generate`.

use super::genre_options::GenreOptions;
use super::output::OutputArgs;
#[cfg(feature = "print")]
use super::pictures::{PictureArgs, PictureFormat};
use super::progress::Progress;
use super::status::{self, Status, say};
use super::stop;
use crate::formats::TextStyle;
use crate::{Error, ErrorKind, Kind, Record, Request, Result, Sequence};

/// Make puzzles, each proved unique and of exactly the ordered tier
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax generate battleships --tier hard --count 20
  hapax generate skyscrapers --size 7 --parks 1 --seed 7 --format jsonl
  hapax generate kurotto --score 42..48
  hapax generate juosan --needs tight-strips")]
pub struct Args {
    /// sudoku, kakuro, nonogram, calcudoku, futoshiki, battleships, skyscrapers, kurotto, juosan,
    /// stostone or zen
    genre: Kind,

    /// The grid in cells; N means NxN [default: the genre's usual size]
    #[arg(long, value_name = "WxH")]
    size: Option<String>,

    /// easy, medium, hard, expert or fiendish [default: medium, or what --score or --needs imply]
    #[arg(long)]
    tier: Option<String>,

    /// Only puzzles with a score in this range; each tier spans 20 of the 100
    #[arg(long, value_name = "LOW..HIGH")]
    score: Option<String>,

    /// Make and grade the puzzles by your own rule set
    #[arg(long, value_name = "FILE")]
    rules: Option<String>,

    /// Only puzzles that the tier's rules cannot finish without this one
    #[arg(long, value_name = "RULE")]
    needs: Option<String>,

    /// Start from a setter's sketch, and keep all that it shows; for a nonogram, a PNG or a drawing
    #[arg(long, value_name = "FILE")]
    from: Option<String>,

    /// How many
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed and options give the same puzzles [default: drawn, and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Skip so many of the seed's puzzles; give a record's `place` to make that puzzle again
    #[arg(long, value_name = "P", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 53))]
    place: u64,

    /// What to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    /// In text, show each solution under its puzzle
    #[arg(long)]
    answers: bool,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    options: GenreOptions,

    #[cfg(feature = "print")]
    #[command(flatten)]
    pictures: PictureArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Pictures in text, which the other commands read back
    #[default]
    Text,
    /// One JSON record a line
    #[value(alias = "json")]
    Jsonl,
    /// One line a puzzle: 81 characters for a plain Sudoku, or else its address or its record
    Line,
    /// A file for each puzzle and each answer, in the folder that --output names
    #[cfg(feature = "print")]
    Svg,
    /// Likewise
    #[cfg(feature = "print")]
    Png,
    /// Likewise, or one sheet if --output ends in .pdf
    #[cfg(feature = "print")]
    Pdf,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let sequence = Sequence::new(&self.request()?, seed)?;
        if self.seed.is_none() {
            say(format_args!("seed: {seed}"));
        }
        match self.format {
            Format::Text => self.stream(&sequence, |record| {
                record.text_in(TextStyle { solution: self.answers, details: false })
            }),
            Format::Jsonl => self.stream(&sequence, |record| record.to_json()),
            Format::Line => self.stream(&sequence, |record| {
                record.puzzle().to_line().unwrap_or_else(|| record.to_json())
            }),
            #[cfg(feature = "print")]
            Format::Svg => self.draw(&sequence, PictureFormat::Svg),
            #[cfg(feature = "print")]
            Format::Png => self.draw(&sequence, PictureFormat::Png),
            #[cfg(feature = "print")]
            Format::Pdf => self.draw(&sequence, PictureFormat::Pdf),
        }
    }

    #[cfg(feature = "print")]
    fn draw(&self, sequence: &Sequence, format: PictureFormat) -> Result<Status> {
        let pictures = self.pictures.open(format, &self.output)?;
        let mut records = Vec::new();
        stop::allow_time_to_save();
        let status = self.make(sequence, Ok, |record| {
            records.push(record);
            Ok(())
        })?;
        Ok(status.max(pictures.write(records)?))
    }

    fn stream(
        &self,
        sequence: &Sequence,
        write: impl Fn(Record) -> String + Sync,
    ) -> Result<Status> {
        let mut output = self.output.open(&[])?;
        let status = self.make(sequence, write, |text| output.line(&text))?;
        output.finish(status)
    }

    /// Makes the puzzles. Too few are reported here, since those that were made are still to be kept.
    fn make<T: Send>(
        &self,
        sequence: &Sequence,
        prepare: impl Fn(Record) -> T + Sync,
        mut deliver: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<Status> {
        let (progress, count, mut made) =
            (Progress::start(sequence, Some(self.count)), self.count, 0);
        let run = sequence.run(self.place, count, stop::signal(), prepare, |prepared| {
            made += 1;
            progress.step();
            deliver(prepared)
        });
        let stopped = |why| Error::unfilled(format!("{why}; made {made} of {count} ({sequence})"));
        match run.and_then(|()| if made < count { stop::check().map_err(stopped) } else { Ok(()) })
        {
            Err(short) if short.kind() == ErrorKind::Unfilled => Ok(status::report(&short)),
            run => run.map(|()| Status::Done),
        }
    }

    fn request(&self) -> Result<Request> {
        let common = [&self.size, &self.tier, &self.score, &self.rules, &self.needs, &self.from];
        let common = Request::KEYS
            .iter()
            .zip(common)
            .filter_map(|(key, value)| Some((*key, value.as_ref()?)));
        let mut options = common.chain(self.options.0.iter().map(|(key, value)| (*key, value)));
        options.try_fold(Request::new(self.genre), |request, (key, value)| request.with(key, value))
    }
}

/// A seed from the system, small enough that any JSON reader keeps it exact.
fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) >> 16
}
