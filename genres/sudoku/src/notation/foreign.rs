//! Other programs' forms: lines of 81 characters, and game ids of Simon Tatham's Solo.

use hapax_kit::digits::{split_number, tatham_grid};
use hapax_kit::{Error, Grid, Result, Rooms, Size};

use crate::puzzle::{Boxes, Cage, Sudoku, side_of};

/// Reads a line of 81 or 256 digits and dots, unless the word does not look like one. The digits 10 to 16
/// are `A` to `G`.
pub(super) fn line(word: &str) -> Option<Result<Sudoku>> {
    let side = if word.len() == 256 { 16 } else { 9 };
    let given = |symbol: char| match symbol {
        '.' | '0' | '_' | '-' | '*' => Some(None),
        _ => symbol.to_digit(side as u32 + 1).map(|digit| Some(digit as u16)),
    };
    let givens = word.chars().map(given).collect::<Option<Vec<_>>>()?;
    let filled = givens.iter().flatten().count();
    match givens.len() {
        256 if word.contains('0') && word.contains(['.', '_', '-', '*']) => Some(Err(
            Error::input("is 0 a digit or an empty cell? Write the digits as 1 to 9 and A to G"),
        )),
        81 | 256 if filled > 0 || word.contains('0') => Some(Ok(Sudoku {
            givens: Grid::new(Size::square(side), givens),
            ..Sudoku::blank(side)
        })),
        found @ 70..=92 if filled > 8 => {
            Some(Err(Error::input(format!("a Sudoku line has 81 cells, and this one has {found}"))))
        }
        _ => None,
    }
}

/// Reads `2x3:GRID`, `6j:GRID,WALLS` or `3x3k:GRID,WALLS,SUMS`, unless the word does not look like that.
pub(super) fn solo_id(word: &str) -> Option<Result<Sudoku>> {
    let (parameters, body) = word.split_once(':')?;
    let is_body = |symbol: char| symbol.is_ascii_alphanumeric() || "_,".contains(symbol);
    (!body.is_empty() && body.chars().all(is_body)).then_some(())?;
    let (first, rest) = leading_number(parameters)?;
    let (height, width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((second, flags)) => (first, second, flags),
        None => (1, first, rest.contains('j').then_some(rest)?),
    };
    // The grade and the symmetry may follow, but they are orders to that generator.
    let flags = &flags[..flags.find(|flag| !"jxk".contains(flag)).unwrap_or(flags.len())];
    Some(solo_game(width, height, flags, body))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = split_number(text);
    Some((digits.parse::<u16>().ok()?.into(), rest))
}

fn solo_game(width: usize, height: usize, flags: &str, body: &str) -> Result<Sudoku> {
    let size = Size::new(width * height, width * height)?;
    let (side, mut parts) = (side_of(size)?, body.split(','));
    let mut part = |what: &str| {
        parts.next().ok_or_else(|| Error::input(format!("the Solo id lacks its {what}")))
    };
    let grid = |text, largest| {
        tatham_grid(text, size.area(), largest, "Solo").map(|cells| Grid::new(size, cells))
    };
    let givens = grid(part("givens")?, side)?;
    let boxes = match flags.contains('j') {
        true => Boxes::labelled(Rooms::from_game_id(size, part("regions")?)?.indices())?,
        false => Boxes::regular(side, width, height)?,
    };
    let mut cages = Vec::new();
    if flags.contains('k') {
        let (rooms, sums) = (Rooms::from_game_id(size, part("cages")?)?, grid(part("sums")?, 999)?);
        for (room, cells) in rooms.members() {
            match Vec::from_iter(cells.iter().filter_map(|&cell| sums[cell]))[..] {
                [sum] => cages.push(Cage { cells, sum }),
                _ => {
                    return Err(Error::input(format!(
                        "the Solo id's cage at {} does not have one sum",
                        room.first
                    )));
                }
            }
        }
    }
    match part("end") {
        Ok(rest) => Err(Error::input(format!("the Solo id goes on after its end: {rest:.40}"))),
        Err(_) => Sudoku::new(givens, boxes, flags.contains('x'), cages),
    }
}
