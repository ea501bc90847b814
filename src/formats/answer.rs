//! A reader's answer or partly filled grid, read against its puzzle.

use hapax_kit::codec::{Json, Sheet, Token, plain};
use hapax_kit::{Grid, Marks, Object, Side};
use serde_json::Value;
use serde_json::value::RawValue;

use super::json;
use crate::{Error, Puzzle, Result};

/// The symbols of a genre in which cells are shaded.
const SHADED: char = '#';
const UNSHADED: char = '.';

/// A grid as it was sent. Only its puzzle can tell what its characters mean.
#[derive(Clone, Debug)]
pub(super) enum Sent {
    Typed(Box<Sheet>),
    /// A JSON list of rows, and the key that it stood under.
    Listed(&'static str, Box<RawValue>),
}

/// What a reader has written into a puzzle's grid, finished or not.
///
/// [`Puzzle::read_answer`] reads one, and [`Puzzle::judge`] says whether it is right.
#[derive(Clone, Debug)]
pub struct Answer {
    written: Grid<Written>,
    givens: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Written {
    /// Nothing, as in a spreadsheet's empty cell.
    Nothing,
    /// A `?`.
    Open,
    /// An `x`, with which some readers shade a cell and others rule it out.
    Cross,
    /// One symbol, or several as pencil marks.
    Symbols(String),
}

impl Answer {
    /// For each cell the symbols that the reader still allows: none if she has not marked it, one if
    /// she has entered it, several for pencil marks. Givens that she left out are filled in.
    ///
    /// It is an error if crosses are her only marks, since they could then mean either.
    pub fn candidates(&self) -> Result<Grid<String>> {
        let has_crosses = self.written.values().contains(&Written::Cross);
        if has_crosses && !self.has_entered(SHADED) && !self.has_entered(UNSHADED) {
            return Err(Error::input("does `x` shade a cell or rule it out? Write # or . for it"));
        }
        Ok(self.symbols(None))
    }

    /// The cells that are entered or given.
    pub fn marks(&self) -> Marks {
        self.entered(None)
    }

    /// The same, with the cells that were left empty taken as unshaded, if the genre shades.
    pub(crate) fn marks_with_blanks(&self, puzzle: &Puzzle) -> Marks {
        self.entered(shades(&puzzle.0.symbols()).then_some(UNSHADED))
    }

    /// Whether the reader has marked shaded cells and no others.
    pub(crate) fn only_shades(&self) -> bool {
        let marks = self.marks();
        let own = marks.iter().filter(|&(cell, _)| self.givens[cell].is_none());
        let own: Vec<_> = own.filter_map(|(_, mark)| *mark).collect();
        own.contains(&SHADED) && !own.contains(&UNSHADED)
    }

    fn entered(&self, blank: Option<char>) -> Marks {
        self.symbols(blank).map(|symbols| symbols.parse().ok())
    }

    fn symbols(&self, blank: Option<char>) -> Grid<String> {
        let cross = if self.has_entered(SHADED) { UNSHADED } else { SHADED };
        Grid::from_fn(self.givens.size(), |cell| match (&self.written[cell], self.givens[cell]) {
            (Written::Symbols(symbols), _) => symbols.clone(),
            (_, Some(given)) => given.into(),
            (Written::Cross, _) => cross.into(),
            (Written::Nothing, _) => String::from_iter(blank),
            (Written::Open, _) => String::new(),
        })
    }

    /// Whether the reader has put this symbol into a cell that is not given.
    fn has_entered(&self, symbol: char) -> bool {
        let entry = Written::Symbols(symbol.into());
        self.written.iter().any(|(cell, written)| *written == entry && self.givens[cell].is_none())
    }
}

impl Sent {
    /// The grid under a key of a record, if it has one.
    pub fn under(key: &'static str, record: &Object) -> Option<Self> {
        Some(Self::Listed(key, record.raw(key).filter(|rows| rows.get() != "null")?.to_owned()))
    }

    pub fn read(&self, puzzle: &Puzzle) -> Result<Answer> {
        let (size, givens, mut symbols) = (puzzle.size(), puzzle.0.givens(), puzzle.0.symbols());
        // A solution also shows what no solver writes, such as rocks.
        for &given in givens.values().iter().flatten() {
            if !symbols.contains(&given) {
                symbols.push(given);
            }
        }
        let tokens = self.tokens(puzzle)?;
        let read = |(cell, token)| match (written(token, puzzle, &symbols), givens[cell]) {
            // She has filled in a copy of the puzzle, and this is one of its clues.
            (None, Some(given)) if !given.is_alphanumeric() => Ok(Written::Nothing),
            (Some(written), _) => Ok(written),
            (None, _) => {
                let (mark, symbols) = (token.text(), String::from_iter(&symbols));
                let error = token.error(format!(
                    "unknown mark `{mark:.20}`; use {symbols}, or ? for an open cell"
                ));
                Err(match self {
                    Self::Listed(key, _) => error.within(format_args!("{key}[{}]", cell.row)),
                    Self::Typed(_) => error,
                })
            }
        };
        let written = tokens.iter().map(read).collect::<Result<_>>()?;
        Ok(Answer { written: Grid::new(size, written), givens })
    }

    fn tokens(&self, puzzle: &Puzzle) -> Result<Grid<Token>> {
        use Side::{Bottom, Left, Right, Top};
        let size = puzzle.size();
        match self {
            Self::Typed(sheet) => {
                let sheet = Sheet { size: Some(size), ..*sheet.clone() };
                // The reader may have filled in a copy of the puzzle, with the clues round it.
                let with_clues = || {
                    [&[Bottom, Right][..], &[Top, Left], &Side::ALL].iter().find_map(|sides| {
                        let framed = sheet.framed(sides).ok()?;
                        sides.iter().all(|&side| framed.clues(side).is_ok()).then_some(framed)
                    })
                };
                Ok(sheet.framed(&[]).or_else(|error| with_clues().ok_or(error))?.cells)
            }
            Self::Listed(key, rows) => {
                let row = |row: Json| listed_row(row, size.width());
                let rows = json::value(rows.get(), 1)
                    .and_then(|rows| Json(&rows).list(size.height(), row))
                    .map_err(|error| error.within(key))?;
                Ok(Grid::from_fn(size, |cell| {
                    Token::new(&rows[cell.row][cell.column], 0, Some(cell.column))
                }))
            }
        }
    }
}

/// The entries of a row that is a string, or a list of strings, numbers and nulls.
fn listed_row(row: Json, width: usize) -> Result<Vec<String>> {
    if row.0.is_array() {
        return row.list(width, |cell| match cell.0 {
            Value::Null => Ok(String::new()),
            Value::Number(number) => Ok(number.to_string()),
            _ => cell.text().map(str::to_owned),
        });
    }
    let text = plain(row.text()?);
    let words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
    match text.chars().count() {
        found if found == width => Ok(text.chars().map(String::from).collect()),
        _ if words.len() == width => Ok(words),
        found => Err(Error::input(format!("the row has {found} cells, not {width}"))),
    }
}

fn shades(symbols: &[char]) -> bool {
    symbols.contains(&SHADED) && symbols.contains(&UNSHADED)
}

/// Reads one cell, or gives `None` if it is no mark of this genre.
fn written(token: &Token, puzzle: &Puzzle, symbols: &[char]) -> Option<Written> {
    let symbol = |typed: char| {
        [typed, puzzle.kind().respell(typed)].into_iter().find(|symbol| symbols.contains(symbol))
    };
    // A height of 10 is written `a` in a solution.
    let entry = |text: &str| {
        let digit = || char::from_digit(Token::unplaced(text).number().ok()?.into(), 36);
        symbol(text.parse().ok().or_else(digit)?)
    };
    let text = token.text();
    match text {
        "" => return Some(Written::Nothing),
        "?" => return Some(Written::Open),
        "x" | "×" | "✕" | "✗" if shades(symbols) => return Some(Written::Cross),
        "*" | "■" | "█" | "●" if shades(symbols) => {
            return Some(Written::Symbols(SHADED.into()));
        }
        "_" | "·" | "□" if shades(symbols) => return Some(Written::Nothing),
        _ => {}
    }
    if let Some(symbol) = entry(text) {
        return Some(Written::Symbols(symbol.into()));
    }
    // Where 0 is no digit of the puzzle, it is a usual sign for an empty cell.
    if token.is_blank() || (text == "0" && symbols.contains(&'1')) {
        return Some(Written::Open);
    }
    // Pencil marks: `24`, `(24)`, or `2/4` where `12` would be one digit.
    let marks = text.trim_matches(['(', ')', '[', ']', '{', '}']);
    let marks: Option<Vec<_>> = match marks.contains(['/', ',', ' ']) {
        true => marks.split(['/', ',', ' ']).filter(|part| !part.is_empty()).map(entry).collect(),
        false => marks.chars().map(symbol).collect(),
    };
    let marks = marks.filter(|marks| marks.iter().all(char::is_ascii_alphanumeric))?;
    let allowed: String = symbols.iter().filter(|symbol| marks.contains(symbol)).collect();
    (!marks.is_empty() && allowed.len() == marks.len()).then_some(Written::Symbols(allowed))
}
