//! The lengths of the ships.

use std::fmt;
use std::sync::Arc;

use hapax_kit::{Error, Result, Size, Token};

/// The ships' lengths, longest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fleet(Arc<[u16]>);

impl Fleet {
    /// As many as could fit on the largest grid.
    pub const MOST: usize = Size::LIMIT * Size::LIMIT / 4;

    pub fn new(mut lengths: Vec<u16>) -> Result<Self> {
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        match lengths.last() {
            None => Err(Error::input("the fleet has no ships")),
            Some(0) => Err(Error::input("a ship has length 0")),
            _ if lengths.len() > Self::MOST => {
                Err(Error::input(format!("a fleet has at most {} ships", Self::MOST)))
            }
            _ => Ok(Self(lengths.into())),
        }
    }

    /// Reads a list such as `4,3,3,2`.
    pub fn read(token: &Token) -> Result<Self> {
        let lengths = token.parts().map(|length| length.number()).collect::<Result<_>>()?;
        Self::new(lengths).map_err(|error| token.error(error.to_string()))
    }

    /// One ship of length `longest`, two of the next, and so on down to 1.
    pub fn triangle(longest: u16) -> Self {
        let ships = |length| std::iter::repeat_n(length, usize::from(longest + 1 - length));
        Self((1..=longest).rev().flat_map(ships).collect())
    }

    /// The largest triangle that leaves the grid airy: six ships from 6x6, ten from 8x8 and fifteen
    /// from 11x11, as magazines print them.
    pub fn standard(size: Size) -> Self {
        let airy = |longest: &u16| {
            let fleet = Self::triangle(*longest);
            usize::from(*longest) <= size.width().max(size.height())
                && fleet.crowding(size) <= if *longest <= 5 { 75 } else { 55 }
        };
        Self::triangle((2..).take_while(airy).last().unwrap_or(1))
    }

    /// The percentage of the grid that the ships take, each with its share of the water between them.
    /// Over 100, they cannot fit.
    pub fn crowding(&self, size: Size) -> usize {
        let taken = 2 * (self.segments() + self.0.len());
        (100 * taken).div_ceil((size.width() + 1) * (size.height() + 1))
    }

    pub fn lengths(&self) -> &[u16] {
        &self.0
    }

    pub fn longest(&self) -> usize {
        self.0[0].into()
    }

    /// The number of ship cells.
    pub fn segments(&self) -> usize {
        self.0.iter().map(|&length| usize::from(length)).sum()
    }

    /// Each length with the number of its ships, longest first.
    pub fn classes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.chunk_by(|a, b| a == b).map(|ships| (ships[0].into(), ships.len()))
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(u16::to_string).collect::<Vec<_>>().join(","))
    }
}
