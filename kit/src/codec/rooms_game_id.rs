//! Rooms as the walls in a game id of Simon Tatham's puzzle collection.

use crate::grid::{Cell, Rooms, Size};
use crate::{Error, Result};

impl Rooms {
    /// Reads walls: `_` is a wall, `a` to `y` are so many gaps and then a wall, and `z` is 25 gaps.
    /// A number after one of them repeats it.
    pub fn from_game_id(size: Size, mut text: &str) -> Result<Self> {
        let (width, height) = (size.width(), size.height());
        // One wall more ends the list.
        let (upright, count) = ((width - 1) * height, 2 * size.area() - width - height + 1);
        let mut walls = Vec::new();
        while let Some(symbol) = text.chars().next().filter(|_| walls.len() <= count) {
            let (gaps, ends_in_wall) = match symbol {
                '_' => (0, true),
                'a'..='y' => (symbol as usize - 'a' as usize + 1, true),
                'z' => (25, false),
                _ => return Err(Error::input(format!("the game id has a stray {symbol:?}"))),
            };
            let (times, rest) = leading_number(&text[1..])?;
            for _ in 0..times.unwrap_or(1) {
                walls.extend(std::iter::repeat_n(false, gaps).chain(ends_in_wall.then_some(true)));
            }
            text = rest;
        }
        if walls.len() != count {
            let amount = if walls.len() < count { "few" } else { "many" };
            return Err(Error::input(format!("the game id has too {amount} walls for {size}")));
        }
        let edge = |first: Cell, second: Cell| match first.row == second.row {
            true => first.row * (width - 1) + first.column,
            false => upright + first.column * (height - 1) + first.row,
        };
        Ok(Self::joined(size, |a, b| !walls[edge(a.min(b), a.max(b))]))
    }
}

fn leading_number(text: &str) -> Result<(Option<u16>, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = (!digits.is_empty()).then(|| digits.parse()).transpose();
    Ok((number.map_err(|_| Error::input("a number in the game id is too large"))?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walls_must_cover_the_board_exactly() {
        let read = |text| Rooms::from_game_id(Size::square(2), text).ok();
        let indices = |text| read(text).unwrap().indices().values().to_vec();
        assert_eq!([indices("b__"), indices("b_2")], [[0, 0, 1, 1]; 2]);
        assert_eq!(indices("__b"), [0, 1, 0, 1]);
        assert_eq!([read("_a_a"), read("b_"), read("b_!")], [None, None, None]);
    }
}
