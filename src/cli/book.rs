//! `hapax book`.

use std::path::{Path, PathBuf};

use hapax_kit::engine::Limits;

use super::book_source::{Source, Supply};
use super::output::Output;
use super::status::{Status, say};
use crate::print::book::{BUILT_IN_ORDER, Book, Design, Edition, Gatherer, Pages};
use crate::print::{House, Words};
use crate::{Error, Kind, Result};

/// Make a print-ready PDF book, with its records beside it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax book
  hapax book --show order > order.toml
  hapax book order.toml --page 8x10in --large-print --preset kdp
  hapax book guests.jsonl --title \"Winter Puzzles\" --output winter.pdf
  hapax book order.toml --bank stock.db --issue 2027-03
  hapax book --replace 37")]
pub struct Args {
    /// An order, files of puzzles, or the records of a book [default: the built-in order]
    #[arg(value_name = "ORDER | FILE")]
    inputs: Vec<PathBuf>,

    /// Put a like puzzle at this number, and leave every other page as it is
    #[arg(long, value_name = "N", value_delimiter = ',')]
    replace: Vec<usize>,

    /// Also draw these pages side by side, in a PNG next to the PDF
    #[arg(long, value_name = "PAGES", value_delimiter = ',')]
    preview: Vec<usize>,

    /// Use this seed in place of the order's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[cfg(feature = "bank")]
    #[command(flatten)]
    bank: super::book_bank::BankArgs,

    /// Read typed text that has no heading as this genre
    #[arg(long)]
    genre: Option<Kind>,

    /// Give up on a puzzle after about this many steps of search
    #[arg(long, value_name = "STEPS", default_value_t = Limits::BUDGET, value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,

    /// Print a built-in file, to copy and change
    #[arg(long, value_enum, value_name = "WHAT", exclusive = true)]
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
    /// Every printed word, in English
    Words,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Design, in place of the order's")]
struct DesignArgs {
    /// The book's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// Its author
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// A4, A5, letter, or any size such as 6x9in or 170x240mm [default: A4]
    #[arg(long, value_name = "SIZE")]
    page: Option<String>,

    /// Hold the book to a printer's rules: kdp or ingramspark
    #[arg(long, value_name = "PRINTER")]
    preset: Option<String>,

    /// Set nothing smaller than 16 pt
    #[arg(long)]
    large_print: bool,

    /// Puzzles to a page: 1, 2, 4, 6, or as many as fit [default: fit]
    #[arg(long, value_name = "N")]
    per_page: Option<String>,

    /// The smallest cell of a puzzle, in mm or with a unit [default: 6]
    #[arg(long, value_name = "MM")]
    cell: Option<String>,

    /// The smallest cell of an answer that shares its row [default: 3.4]
    #[arg(long, value_name = "MM")]
    answer_cell: Option<String>,

    /// Line weights and a tint
    #[arg(long, value_name = "FILE")]
    style: Option<String>,

    /// The printed words, translated; `--show words` gives the English
    #[arg(long, value_name = "FILE")]
    words: Option<String>,

    /// Set type in this TrueType or OpenType font; repeat it for a bold one, or for more scripts
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

impl DesignArgs {
    /// Changes a design by the flags that were given, and checks it.
    fn apply(&self, design: &mut Design) -> Result<House> {
        let flags = [
            ("title", &self.title),
            ("author", &self.author),
            ("page", &self.page),
            ("preset", &self.preset),
            ("large-print", &self.large_print.then(|| "true".to_owned())),
            ("per-page", &self.per_page),
            ("cell", &self.cell),
            ("answer-cell", &self.answer_cell),
            ("style", &self.style),
            ("words", &self.words),
        ];
        for (key, value) in
            flags.into_iter().filter_map(|(key, value)| Some((key, value.as_ref()?)))
        {
            design
                .set(key, value, Path::new(""))
                .map_err(|error| error.in_file(format_args!("--{key}")))?;
        }
        if !self.font.is_empty() {
            design.set_fonts(self.font.clone())?;
        }
        design.house()
    }
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if let Some(file) = self.show {
            let text = if matches!(file, BuiltIn::Order) { BUILT_IN_ORDER } else { Words::ENGLISH };
            let mut output = Output::stdout()?;
            output.line(text.trim_end())?;
            return output.finish(Status::Done);
        }
        let source = self.source()?;
        let edition = Edition::open(&self.output, self.force, &source.paths(&self.inputs))?;
        #[cfg(feature = "bank")]
        let mut supply = self.bank.supply()?;
        #[cfg(not(feature = "bank"))]
        let mut supply = Box::new(super::book_source::Generator);
        let mut gatherer = Gatherer::new(self.budget);
        let (mut book, house) = self.gather(source, &mut gatherer, &mut *supply)?;
        if let Some(earlier) = &edition.earlier {
            book.keep_places_of(earlier);
        }
        self.replace(&mut book, &edition, &house, &mut *supply)?;
        edition.check(&book)?;
        let pages = book.typeset(&house)?;
        edition.save(&book, &pages, &self.preview)?;
        gatherer
            .notes
            .iter()
            .chain(&pages.notes)
            .for_each(|note| say(format_args!("note: {note}")));
        self.report(&book, &pages, &edition);
        Ok(Status::Done)
    }

    fn replace(
        &self,
        book: &mut Book,
        edition: &Edition,
        house: &House,
        supply: &mut dyn Supply,
    ) -> Result<()> {
        self.replace.iter().try_for_each(|&number| book.record(number).map(drop))?;
        if let Some(earlier) = edition.earlier.as_ref().filter(|_| !self.replace.is_empty()) {
            book.repeat_replacements(earlier, self.budget)?;
            edition.require_same(book)?;
        }
        self.replace.iter().try_for_each(|&number| {
            book.replace(number, supply.candidates(book, number, house)?, house)
        })
    }

    fn report(&self, book: &Book, pages: &Pages, edition: &Edition) {
        for number in &self.replace {
            let (page, answer) = (pages.puzzles[number - 1], pages.answers[number - 1]);
            say(format_args!(
                "replaced puzzle {number}: proofread pages {page} and {answer} again"
            ));
        }
        if let Some(path) = edition.preview(&self.preview) {
            say(format_args!("wrote {}", path.display()));
        }
        let (pdf, records) = (edition.pdf.display(), edition.records.display());
        let (count, length, size) = (book.count(), pages.pictures.len(), book.page_size());
        let plural = if count == 1 { "" } else { "s" };
        say(format_args!(
            "{pdf}: {count} puzzle{plural} on {length} pages of {size}; records in {records}"
        ));
    }

    /// With nothing else named, `--replace` works on the book that is at the output.
    fn source(&self) -> Result<Source> {
        let records = self.output.with_extension("jsonl");
        match self.inputs.is_empty() && !self.replace.is_empty() && records.is_file() {
            true => Source::read(&[records], self.genre),
            false => Source::read(&self.inputs, self.genre),
        }
    }

    fn gather(
        &self,
        source: Source,
        gatherer: &mut Gatherer,
        supply: &mut dyn Supply,
    ) -> Result<(Book, House)> {
        let (mut book, house) = match source {
            Source::Order(mut order) => {
                let mut design = Design::of(&order)?;
                let house = self.design.apply(&mut design)?;
                for line in order.lines.iter_mut().filter(|line| line.table.get("seed").is_none()) {
                    line.seed = self.seed.unwrap_or(line.seed);
                }
                (gatherer.order(&order, design, |guests| supply.fill(&order, guests))?, house)
            }
            Source::Puzzles(_) if self.seed.is_some() => {
                return Err(Error::input(
                    "--seed is for an order; these files hold their puzzles already",
                ));
            }
            Source::Puzzles(readers) => {
                let mut book = gatherer.files(readers.into_iter().flatten())?;
                let house = self.design.apply(&mut book.design)?;
                supply.register(&book)?;
                (book, house)
            }
        };
        book.override_layout(self.design.per_page.is_some(), self.design.cell.is_some());
        Ok((book, house))
    }
}
