//! What a book is made from: an order, or puzzles.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::formats::{OrderFile, Reader, file};
use crate::{Error, Kind, Record, Result};

/// The order that `book` fills when it is given none.
pub(crate) const BUILT_IN_ORDER: &str = include_str!("../../../assets/book.toml");
/// The most that is read from standard input: far more than the records of the longest book.
const LONGEST_INPUT: u64 = 256 << 20;

pub(super) enum Source {
    Order(OrderFile),
    Files(Vec<Reader>),
    Records(Vec<Record>),
}

impl Source {
    /// Tells an order from puzzles by its name, or else by its `[[puzzles]]` tables.
    pub fn read(inputs: &[PathBuf], genre: Option<Kind>) -> Result<Self> {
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
                Self::parse(
                    &name,
                    &file::decode(&bytes).map_err(|error| error.in_file(&name))?,
                    genre,
                )
            }
            [path] if names_order(path) => OrderFile::read(path).map(Self::Order),
            _ => match inputs.iter().find(|path| names_order(path)) {
                Some(order) => {
                    let cause = "an order stands alone; name other files in it with `file = \"…\"`";
                    Err(Error::input(cause).in_file(order.display()))
                }
                None => Ok(Self::Files(
                    inputs.iter().map(|path| Reader::of_argument(path).assuming(genre)).collect(),
                )),
            },
        }
    }

    /// The same for a text that is at hand.
    pub fn parse(name: &str, text: &str, genre: Option<Kind>) -> Result<Self> {
        match is_order(text) {
            true => OrderFile::parse(name, Path::new(""), text).map(Self::Order),
            false => Ok(Self::Files(vec![Reader::of_text(name, text).assuming(genre)])),
        }
    }
}

fn is_order(text: &str) -> bool {
    let starts_puzzles =
        |line: String| line.starts_with("[[puzzles]]") || line.starts_with("puzzles=[");
    text.lines().any(|line| starts_puzzles(line.replace(' ', "").to_lowercase()))
}
