//! Game ids of Towers, from Simon Tatham's puzzle collection: `3:3////////1//2/,a2_3f`.

use hapax_kit::digits::tatham_grid;
use hapax_kit::{Error, Grid, Result, Size};

use super::split_edges;
use crate::Skyscrapers;

/// Reads a line, unless it does not look like a game id.
pub(super) fn read(line: &str) -> Option<Result<Skyscrapers>> {
    let (parameters, body) = line.split_once([':', '#'])?;
    // The grade is an order to that generator, and says nothing of the puzzle.
    let grades = ["de", "dh", "dx", "du"];
    let digits = grades.iter().find_map(|grade| parameters.strip_suffix(grade));
    let side: u16 = digits.unwrap_or(parameters).parse().ok()?;
    if line[parameters.len()..].starts_with('#') {
        let cause = "this is a Towers random seed, which only Towers can expand; send the game id";
        let is_seed = !body.is_empty() && body.chars().all(char::is_alphanumeric);
        return is_seed.then(|| Err(Error::input(cause)));
    }
    let (clues, givens) = body.split_once(',').map_or((body, None), |(a, b)| (a, Some(b)));
    let is_id = clues.contains('/') && !clues.contains(char::is_whitespace);
    is_id.then(|| game(side.into(), clues, givens))
}

fn game(side: usize, clues: &str, givens: Option<&str>) -> Result<Skyscrapers> {
    if !(3..=9).contains(&side) {
        return Err(Error::input(format!("a Towers grid has a side of 3 to 9, not {side}")));
    }
    let clue = |field: &str| (!field.is_empty()).then(|| number(field, side)).transpose();
    let clues = clues.split('/').map(clue).collect::<Result<Vec<_>>>()?;
    if clues.len() != 4 * side {
        let (found, wanted) = (clues.len(), 4 * side);
        return Err(Error::input(format!("the Towers id has {found} clue fields, not {wanted}")));
    }
    let size = Size::square(side);
    let givens = givens.map_or(Ok(vec![None; size.area()]), |text| {
        tatham_grid(text, size.area(), side, "Towers")
    })?;
    Skyscrapers::new(split_edges(&clues), Grid::new(size, givens), 0, false)
}

fn number(text: &str, side: usize) -> Result<u16> {
    let number = text.parse().ok().filter(|&number| (1..=side).contains(&usize::from(number)));
    let refusal = || format!("the Towers id has `{text:.20}` for a number from 1 to {side}");
    number.ok_or_else(|| Error::input(refusal()))
}
