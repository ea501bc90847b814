//! Givens in records, in the text form, in keys, and in the game ids of Simon Tatham's puzzles.

use crate::codec::{Json, Token};
use crate::grid::{Cell, Grid, Size};
use crate::{Error, Result};

/// In a sketch, a cell that is to hold a given of the generator's choice.
const WANTED: &str = "?";

/// The givens, and the cells in which a sketch wants one.
type Sketched = (Grid<Option<u16>>, Vec<Cell>);

/// Reads the `givens` of a record's `puzzle`, which may be left out. Only a sketch may have a `"?"`.
pub fn givens_from_json(size: Size, json: Json<'_>, is_sketch: bool) -> Result<Sketched> {
    let read = |given: Json<'_>| match is_sketch && given.text() == Ok(WANTED) {
        true => Ok((None, true)),
        false => Ok((given.clue()?, false)),
    };
    let grid = json.optional("givens", |rows| rows.grid(size, read))?;
    Ok(part(&grid.unwrap_or_else(|| Grid::filled(size, (None, false)))))
}

/// Reads the givens of a typed grid. Only a sketch may have a `?`.
pub fn givens_from_tokens(tokens: &Grid<Token>, is_sketch: bool) -> Result<Sketched> {
    let read = |given: &Token| match is_sketch && given.text() == WANTED {
        true => Ok((None, true)),
        false => Ok((read_digit(given)?, false)),
    };
    let values = tokens.values().iter().map(read).collect::<Result<_>>()?;
    Ok(part(&Grid::new(tokens.size(), values)))
}

fn part(grid: &Grid<(Option<u16>, bool)>) -> Sketched {
    let wanted = grid.iter().filter(|(_, (_, wanted))| *wanted).map(|(cell, _)| cell);
    (grid.map(|(given, _)| *given), wanted.collect())
}

/// Reads a number or a blank, or a letter as in a solution.
fn read_digit(token: &Token) -> Result<Option<u16>> {
    match token.text().parse() {
        Ok(symbol @ 'a'..='g') => Ok(symbol.to_digit(36).map(|digit| digit as u16)),
        _ => token.clue(),
    }
}

/// The entries of the text form: a number, or `.` for an empty cell.
pub fn givens_to_text(givens: &Grid<Option<u16>>) -> Grid<String> {
    givens.map(|given| given.map_or(".".to_owned(), |digit| digit.to_string()))
}

/// Appends numbers and blanks to a puzzle's key: a byte each, and more for a number from 254 up.
pub fn write_numbers<'a>(numbers: impl IntoIterator<Item = &'a Option<u16>>, bytes: &mut Vec<u8>) {
    const LARGE: u8 = u8::MAX;
    for number in numbers {
        match number.map_or(0, |number| u32::from(number) + 1) {
            small if small < LARGE.into() => bytes.push(small as u8),
            large => bytes.extend([LARGE].into_iter().chain(large.to_le_bytes())),
        }
    }
}

/// The digits with which a text starts, if any, and the rest of it.
pub fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Reads the `area` cells of a grid in a game id of `program`: numbers from 1 to `largest`, and letters
/// for runs of empty cells.
pub fn tatham_grid(
    mut text: &str,
    area: usize,
    largest: usize,
    program: &str,
) -> Result<Vec<Option<u16>>> {
    let refuse = |what: String| Error::input(format!("the {program} id has {what}"));
    let mut cells = Vec::new();
    while let Some(symbol) = text.chars().next().filter(|_| cells.len() <= area) {
        let (digits, _) = split_number(text);
        match (symbol, digits.parse::<u16>()) {
            ('_', _) => {}
            ('a'..='z', _) => cells.extend(('a'..=symbol).map(|_| None)),
            (_, Ok(number)) if (1..=largest).contains(&number.into()) => cells.push(Some(number)),
            ('0'..='9', _) => {
                return Err(refuse(format!("`{digits:.20}` for a number from 1 to {largest}")));
            }
            _ => return Err(refuse(format!("a stray {symbol:?}"))),
        }
        text = &text[digits.len().max(1)..];
    }
    if cells.len() != area {
        let amount = if cells.len() < area { "fewer" } else { "more" };
        return Err(refuse(format!("a grid of {amount} than {area} cells")));
    }
    Ok(cells)
}
