//! `hapax book`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use hapax_kit::{Limits, Why};

use super::book_design::DesignArgs;
use super::output::Output;
use super::progress::Progress;
use super::status::{Status, say};
use crate::diagnosis::list;
use crate::print::Words;
use crate::print::book::{BUILT_IN_ORDER, Edition, Files, Generator, Supply};
use crate::{BookOrder, Kind, Result, save};

/// Make a print-ready PDF book, with its records beside it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax book
  hapax book --show order > order.toml
  hapax book order.toml --page 8x10in --large-print --preset kdp
  hapax book order.toml --pages 120 --cover cover.pdf
  hapax book order.toml --volume 2 --avoid one.jsonl --output two.pdf
  hapax book guests.jsonl --title \"Winter Puzzles\" --output winter.pdf
  hapax book order.toml --bank stock.db --issue 2027-03
  hapax book --replace 37")]
pub struct Args {
    /// An order, files of puzzles, or the records of a book [default: the built-in order]
    #[arg(value_name = "ORDER | FILE")]
    inputs: Vec<PathBuf>,

    /// Also write the wrap-around cover, for this book's length, trim and paper
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,

    /// Leave out the puzzles in this file, such as an earlier volume's records; repeat it for more
    #[arg(long, value_name = "FILE")]
    avoid: Vec<String>,

    /// Print the answers that the issue with these records kept back
    #[arg(long, value_name = "FILE")]
    last_issue: Option<String>,

    /// Print no answer to the puzzle with this number, for a competition
    #[arg(long, value_name = "N", value_delimiter = ',')]
    withhold: Vec<usize>,

    /// Mark the puzzles of an earlier book with today's tiers
    #[arg(long)]
    regrade: bool,

    /// Put a like puzzle at this number, and leave every other page as it is
    #[arg(long, value_name = "N", value_delimiter = ',')]
    replace: Vec<usize>,

    /// Also draw these pages side by side, in a PNG next to the PDF
    #[arg(long, value_name = "PAGES", value_delimiter = ',')]
    preview: Vec<usize>,

    /// Use this seed in place of the order's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Draw unused puzzles from this bank, and mark them as printed
    #[cfg(feature = "bank")]
    #[arg(long, value_name = "DB", requires = "issue")]
    bank: Option<PathBuf>,

    /// What the bank calls this book; the same name gives the same puzzles again
    #[cfg(feature = "bank")]
    #[arg(long, value_name = "NAME", requires = "bank")]
    issue: Option<crate::bank::IssueName>,

    /// Read typed text that has no heading as this genre
    #[arg(long)]
    genre: Option<Kind>,

    /// Give up on a puzzle after about this many steps of search
    #[arg(long, value_name = "STEPS", default_value_t = Limits::BUDGET, value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,

    /// Print a built-in file, to copy and change
    #[arg(long, value_enum, value_name = "WHAT", conflicts_with_all = ["inputs", "cover", "replace", "output"])]
    show: Option<BuiltIn>,

    /// The PDF; the records get the same name with .jsonl
    #[arg(
        long,
        short,
        value_name = "FILE",
        default_value = "output/book.pdf",
        display_order = 800
    )]
    output: PathBuf,

    /// Overwrite a file that `book` did not write, or discard a replaced puzzle
    #[arg(long, display_order = 801)]
    force: bool,

    #[command(flatten)]
    design: DesignArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum BuiltIn {
    /// The order that `hapax book` fills
    Order,
    /// Every printed word, in English or in --language
    Words,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if let Some(file) = self.show {
            let language = self.design.language.as_deref().unwrap_or("en").parse()?;
            let text = if matches!(file, BuiltIn::Order) {
                BUILT_IN_ORDER.to_owned()
            } else {
                Words::file(language)
            };
            let mut output = Output::stdout()?;
            output.line(text.trim_end())?;
            return output.finish(Status::Done);
        }
        let files = Files {
            pdf: self.output.clone(),
            cover: self.cover.clone(),
            preview: self.preview.clone(),
            force: self.force,
        };
        // With nothing else named, `--replace` works on the book that is at the output.
        let is_revised =
            self.inputs.is_empty() && !self.replace.is_empty() && files.records().is_file();
        let sources = if is_revised { vec![files.records()] } else { self.inputs.clone() };
        let others = self.avoid.iter().chain(&self.last_issue).map(PathBuf::from);
        sources.iter().cloned().chain(others).for_each(|path| save::note_input(&path));
        #[cfg(feature = "bank")]
        self.bank.iter().for_each(|path| save::note_input(path));
        let edition = Edition::open(files.clone(), &sources)?;
        let order = self.order(&sources)?;
        #[cfg(feature = "bank")]
        if let Some((path, issue)) = self.bank.as_ref().zip(self.issue.clone()) {
            return super::bank::with_bank(path, super::meter::watcher(), |bank| {
                self.publish(edition, order, &mut crate::print::book::Stock::begin(bank, issue)?)
            });
        }
        self.publish(edition, order, &mut Generator::default())
    }

    fn order(&self, sources: &[PathBuf]) -> Result<BookOrder> {
        let mut keys = self.design.keys();
        keys.push(("budget", self.budget.to_string()));
        keys.push(("regrade", self.regrade.to_string()));
        keys.extend(self.seed.map(|seed| ("seed", seed.to_string())));
        keys.extend(self.last_issue.clone().map(|path| ("last-issue", path)));
        keys.extend(self.avoid.iter().map(|path| ("avoid", path.clone())));
        keys.extend(self.withhold.iter().map(|number| ("withhold", number.to_string())));
        keys.into_iter().try_fold(BookOrder::open(sources, self.genre)?, |order, (key, value)| {
            order
                .with(key, &value)
                .map_err(|error| error.in_file(format_args!("--{}", key.replace('.', "-"))))
        })
    }

    fn publish(
        &self,
        edition: Edition,
        order: BookOrder,
        supply: &mut dyn Supply,
    ) -> Result<Status> {
        let stage = Mutex::new(None::<(&str, Option<u64>, Progress)>);
        let watch = |label, done, count| {
            let mut stage = stage.lock().unwrap_or_else(PoisonError::into_inner);
            stage.take_if(|stage| (stage.0, stage.1) != (label, count));
            stage
                .get_or_insert_with(|| (label, count, Progress::start(label, count)))
                .2
                .reach(done);
        };
        let published = edition.publish(order, &self.replace, supply, &watch)?;
        published.notes.iter().for_each(|note| say(format_args!("note: {note}")));
        for (number, pages) in self.replace.iter().zip(&published.changed) {
            let noun = if pages.len() > 1 { "pages" } else { "page" };
            say(format_args!("replaced puzzle {number}: proofread {noun} {} again", list(pages)));
        }
        published.others.iter().for_each(|path| say(format_args!("wrote {}", path.display())));
        let (book, records) = (&published.book, self.output.with_extension("jsonl"));
        let (count, length, size) = (book.puzzles().count(), book.page_count(), book.page_size());
        let (pdf, puzzles) = (self.output.display(), Why::count(count, "puzzle"));
        say(format_args!(
            "{pdf}: {puzzles} on {length} pages of {size}; records in {}",
            records.display()
        ));
        Ok(Status::Done)
    }
}
