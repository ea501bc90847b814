//! Where a book's puzzles come from: an order or files, and the generator or a bank.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::progress::Progress;
use crate::formats::file::decode;
use crate::formats::{OrderFile, Reader, file};
use crate::print::House;
use crate::print::book::{self, BUILT_IN_ORDER, Book};
use crate::{Error, Kind, Record, Result};

/// The most that is read from standard input: far more than the records of the longest book.
const LONGEST_INPUT: u64 = 256 << 20;

/// What the command line names.
pub enum Source {
    Order(OrderFile),
    Puzzles(Vec<Reader>),
}

impl Source {
    /// Tells an order from puzzles by its name, or else by its `[[puzzles]]` tables.
    pub fn read(inputs: &[PathBuf], genre: Option<Kind>) -> Result<Self> {
        let is_order = |text: &str| {
            text.lines().any(|line| line.replace(' ', "").to_lowercase().starts_with("[[puzzles]]"))
        };
        let names_order = |path: &PathBuf| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
                || (path.is_file() && file::read_text(path).is_ok_and(|text| is_order(&text)))
        };
        match inputs {
            [] => OrderFile::parse("the built-in order", Path::new(""), BUILT_IN_ORDER)
                .map(Self::Order),
            [path] if path == Path::new("-") => {
                let (name, mut bytes) = (file::name(path), Vec::new());
                file::open(path)?.take(LONGEST_INPUT).read_to_end(&mut bytes)?;
                let text = decode(&bytes).map_err(|error| error.in_file(&name))?;
                match is_order(&text) {
                    true => OrderFile::parse(&name, Path::new(""), &text).map(Self::Order),
                    false => Ok(Self::Puzzles(vec![Reader::of_text(&name, &text).assuming(genre)])),
                }
            }
            [path] if names_order(path) => OrderFile::read(path).map(Self::Order),
            _ => match inputs.iter().find(|path| names_order(path)) {
                Some(order) => {
                    let cause = "an order stands alone; name other files in it with `file = \"…\"`";
                    Err(Error::input(cause).in_file(order.display()))
                }
                None => Ok(Self::Puzzles(
                    inputs.iter().map(|path| Reader::of_argument(path).assuming(genre)).collect(),
                )),
            },
        }
    }

    /// The `inputs`, and the files of guests that an order names.
    pub fn paths(&self, inputs: &[PathBuf]) -> Vec<PathBuf> {
        let Self::Order(order) = self else { return inputs.to_vec() };
        let guests = order.lines.iter().filter_map(|line| line.table.get("file")?.text().ok());
        guests.map(|path| order.folder.join(path)).chain(inputs.iter().cloned()).collect()
    }
}

/// What gives a book its new puzzles.
pub trait Supply {
    /// The puzzles of each line of an order, none of which is a guest.
    fn fill(&mut self, order: &OrderFile, guests: &[Record]) -> Result<Vec<Vec<Record>>>;

    /// Hears of a book whose puzzles all came from files.
    fn register(&mut self, _book: &Book) -> Result<()> {
        Ok(())
    }

    /// Puzzles that could take the place of one in the book, best first.
    fn candidates(&mut self, book: &Book, number: usize, house: &House) -> Result<Vec<Record>>;
}

/// Makes each puzzle afresh.
pub struct Generator;

impl Supply for Generator {
    fn fill(&mut self, order: &OrderFile, guests: &[Record]) -> Result<Vec<Vec<Record>>> {
        let count =
            order.lines.iter().filter(|line| line.request.is_some()).map(|line| line.count).sum();
        let progress = Progress::start("puzzles", Some(count));
        book::generate(order, guests, || progress.step())
    }

    fn candidates(&mut self, book: &Book, number: usize, house: &House) -> Result<Vec<Record>> {
        match book.record(number)?.text("printed") {
            None => book.candidates(number, house),
            // A puzzle that the bank has not heard of could turn up again in a later issue.
            Some(issue) => Err(Error::input(format!(
                "puzzle {number} came from a bank; replace it with --bank DB --issue \"{issue}\""
            ))),
        }
    }
}
