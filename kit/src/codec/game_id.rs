//! The grids and walls of which a game id in Simon Tatham's puzzle collection is made.

use crate::grid::{Cell, Grid, Rooms, Size};
use crate::{Error, Result};

/// One part of a game id, between its commas.
#[derive(Clone, Copy, Debug)]
pub struct GameIdPart<'a>(pub &'a str);

impl GameIdPart<'_> {
    /// Reads numbers, with `a` to `z` for runs of empty cells and `_` between two numbers.
    pub fn grid(self, size: Size) -> Result<Grid<Option<u16>>> {
        let (mut text, mut cells) = (self.0, Vec::new());
        while let Some(symbol) = text.chars().next().filter(|_| cells.len() <= size.area()) {
            let (number, rest) = leading_number(text)?;
            match symbol {
                '_' => {}
                'a'..='z' => cells.extend(('a'..=symbol).map(|_| None)),
                '0'..='9' => cells.push(number),
                _ => return Err(stray(symbol)),
            }
            text = if number.is_some() { rest } else { &text[1..] };
        }
        require(cells.len(), size.area(), "cells").map(|()| Grid::new(size, cells))
    }

    /// Reads walls: `_` is a wall, `a` to `y` are so many gaps and then a wall, and `z` is 25 gaps.
    /// A number after one of them repeats it.
    pub fn rooms(self, size: Size) -> Result<Rooms> {
        let (width, height) = (size.width(), size.height());
        // One wall more ends the list.
        let (upright, count) = ((width - 1) * height, 2 * size.area() - width - height + 1);
        let (mut text, mut walls) = (self.0, Vec::new());
        while let Some(symbol) = text.chars().next().filter(|_| walls.len() <= count) {
            let (gaps, ends_in_wall) = match symbol {
                '_' => (0, true),
                'a'..='y' => (symbol as usize - 'a' as usize + 1, true),
                'z' => (25, false),
                _ => return Err(stray(symbol)),
            };
            let (times, rest) = leading_number(&text[1..])?;
            for _ in 0..times.unwrap_or(1) {
                walls.extend(std::iter::repeat_n(false, gaps).chain(ends_in_wall.then_some(true)));
            }
            text = rest;
        }
        require(walls.len(), count, "edges")?;
        let edge = |first: Cell, second: Cell| match first.row == second.row {
            true => first.row * (width - 1) + first.column,
            false => upright + first.column * (height - 1) + first.row,
        };
        Ok(Rooms::joined(size, |a, b| !walls[edge(a.min(b), a.max(b))]))
    }
}

fn leading_number(text: &str) -> Result<(Option<u16>, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = (!digits.is_empty()).then(|| digits.parse()).transpose();
    Ok((number.map_err(|_| Error::input("a number in the game id is too large"))?, rest))
}

fn require(found: usize, wanted: usize, what: &str) -> Result<()> {
    let amount = if found < wanted { "fewer" } else { "more" };
    let error = || Error::input(format!("the game id covers {amount} than {wanted} {what}"));
    (found == wanted).then_some(()).ok_or_else(error)
}

fn stray(symbol: char) -> Error {
    Error::input(format!("the game id has a stray {symbol:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_and_walls_must_cover_the_board_exactly() {
        let size = Size::square(2);
        assert_eq!(
            GameIdPart("a1_12a").grid(size).unwrap().values(),
            [None, Some(1), Some(12), None]
        );
        assert!(GameIdPart("a1_2").grid(size).is_err() && GameIdPart("e").grid(size).is_err());
        for rows in ["b__", "b_2"] {
            assert_eq!(GameIdPart(rows).rooms(size).unwrap().indices().values(), [0, 0, 1, 1]);
        }
        assert_eq!(GameIdPart("_a_a").rooms(size).ok(), None);
        assert_eq!(GameIdPart("__b").rooms(size).unwrap().indices().values(), [0, 1, 0, 1]);
    }
}
