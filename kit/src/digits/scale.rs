//! Which digits a grid uses, and how they are written and spoken.

use super::set::Digits;
use crate::engine::Why;

/// What a full house holds: each digit from 1 up once, and perhaps some *parks*, which are empty cells
/// and are written 0. The park takes the lowest bit, so that the largest grid still fits sixteen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scale {
    side: u8,
    parks: u8,
    all: Digits,
}

impl Scale {
    /// The scale of a full house of `side` cells, at most 16, of which `parks` are empty.
    pub fn new(side: usize, parks: usize) -> Self {
        let values = side - parks + usize::from(parks > 0);
        Self { side: side as u8, parks: parks as u8, all: Digits::range(1, values) }
    }

    /// The cells of a full house.
    #[inline]
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// How many of those are empty.
    #[inline]
    pub fn parks(self) -> usize {
        self.parks.into()
    }

    /// The highest digit.
    #[inline]
    pub fn top(self) -> usize {
        self.side() - self.parks()
    }

    /// All that a cell may hold.
    #[inline]
    pub fn all(self) -> Digits {
        self.all
    }

    /// The park, or nothing if there are none.
    #[inline]
    pub fn park(self) -> Digits {
        Digits(u16::from(self.parks > 0))
    }

    /// All but the park.
    #[inline]
    pub fn digits(self) -> Digits {
        self.all - self.park()
    }

    /// The values that stand just once in a house.
    #[inline]
    pub fn unrepeated(self) -> Digits {
        self.all - self.park().when(self.parks > 1)
    }

    /// Every value under `number`.
    #[inline]
    pub fn under(self, number: usize) -> Digits {
        Digits((((1u32 << number.min(17)) - 1) >> u32::from(self.parks == 0)) as u16) & self.all
    }

    /// Just `number`, or nothing if the scale lacks it.
    #[inline]
    pub fn only(self, number: usize) -> Digits {
        self.under(number.saturating_add(1)) - self.under(number)
    }

    /// The number of a single value.
    #[inline]
    pub fn number(self, single: Digits) -> usize {
        single.rank() + usize::from(self.parks == 0)
    }

    /// The character of a single value in a solution.
    #[inline]
    pub fn symbol(self, single: Digits) -> char {
        char::from_digit(self.number(single) as u32, 36).unwrap_or('?')
    }

    /// The characters of all the values, rising.
    pub fn symbols(self) -> Vec<char> {
        self.all.each().map(|single| self.symbol(single)).collect()
    }

    /// The value that a character of a solution stands for, or nothing.
    pub fn read(self, symbol: char) -> Digits {
        symbol.to_digit(36).map_or(Digits::NONE, |number| self.only(number as usize))
    }

    /// The set with a bit for each park of a house, which makes the house an order of distinct bits.
    #[inline]
    pub fn spread(self, digits: Digits) -> u16 {
        match self.parks {
            0 | 1 => digits.0,
            parks => {
                let bits = u32::from(digits.0);
                (((bits >> 1) << parks) | ((bits & 1) * ((1 << parks) - 1))) as u16
            }
        }
    }

    /// Undoes [`Self::spread`].
    #[inline]
    pub fn gather(self, bits: u16) -> Digits {
        match self.parks {
            0 | 1 => Digits(bits),
            parks => {
                let park = u16::from(bits.trailing_zeros() < parks.into());
                Digits(((u32::from(bits) >> parks) << 1) as u16 | park)
            }
        }
    }

    /// "2, 3 or 5".
    pub fn either(self, digits: Digits) -> String {
        self.join(digits, "or")
    }

    /// "a park, 2 and 3".
    pub fn all_of(self, digits: Digits) -> String {
        self.join(digits, "and")
    }

    fn join(self, digits: Digits, last: &str) -> String {
        let names = Vec::from_iter((digits & self.all).each().map(|one| match self.number(one) {
            0 => "a park".to_owned(),
            number => number.to_string(),
        }));
        match names.split_last() {
            Some((name, rest @ [_, ..])) => format!("{} {last} {name}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    /// "the 3", "the parks and the 3", "the 1, 2 and 3".
    pub fn the(self, digits: Digits) -> String {
        let park = if self.parks > 1 { "the parks" } else { "the park" };
        let park = digits.meets(self.park()).then(|| park.to_owned());
        let rest = digits & self.digits();
        Why::list(
            park.into_iter()
                .chain((!rest.is_empty()).then(|| format!("the {}", self.all_of(rest)))),
        )
    }
}
