//! What can happen in one square of sand: six rake marks, each of which can be raked two ways.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use hapax_kit::Side::{self, Bottom, Left, Right, Top};
use hapax_kit::{Cells, Symmetry, Why};

use crate::sided::BySide;

/// The shape of the line in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(u8);

impl Mark {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The two sides that it joins.
    pub const fn sides(self) -> [Side; 2] {
        let (entry, exit) = Ways::ends(2 * self.index());
        [entry, exit]
    }

    /// The mark that joins two different sides.
    pub const fn joining(a: Side, b: Side) -> Self {
        Self(Ways::index(a, b) as u8 / 2)
    }

    pub const fn symbol(self) -> char {
        ['─', '│', '┌', '┐', '└', '┘'][self.index()]
    }

    /// Its spelling for a keyboard.
    pub const fn ascii(self) -> char {
        ['-', '|', 'r', '7', 'l', 'j'][self.index()]
    }

    pub fn of(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.symbol() == symbol)
    }

    pub const fn is_turn(self) -> bool {
        self.0 >= 2
    }

    /// The side at the far end of the line that comes in by `entry`, if one does.
    pub fn exit(self, entry: Side) -> Option<Side> {
        let [a, b] = self.sides();
        (entry == a).then_some(b).or((entry == b).then_some(a))
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let [a, b] = self.sides();
        Self::joining(symmetry.side(a), symmetry.side(b))
    }

    /// The two ways to rake it.
    pub const fn ways(self) -> Ways {
        Ways(3 << (2 * self.0))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// The two directions at right angles to a heading.
pub const fn sideways(heading: Side) -> [Side; 2] {
    if matches!(heading, Top | Bottom) { [Left, Right] } else { [Top, Bottom] }
}

/// A direction of travel, as one tells it to a person.
pub const fn heading_name(heading: Side) -> &'static str {
    ["up", "down", "left", "right"][heading as usize]
}

/// Some things as alternatives: "─, ┌ or └".
pub fn either(things: impl Iterator<Item = impl ToString>) -> String {
    Why::list(things).replace(" and ", " or ")
}

/// A set of ways through a square, each in by one side and out by another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ways(pub u16);

/// For each side, the ways that meet a condition on their `entry` and `exit`.
macro_rules! by_side {
    (|$side:ident, $entry:pat_param, $exit:pat_param| $condition:expr) => {{
        let (mut table, mut at) = ([Ways::NONE; 4], 0);
        while at < 4 * Ways::COUNT {
            let ($side, way) = (at % 4, at / 4);
            let ends = Ways::ends(way);
            let ($entry, $exit) = (ends.0 as usize, ends.1 as usize);
            table[$side].0 |= ($condition as u16) << way;
            at += 1;
        }
        BySide(table)
    }};
}

pub const ENTERING: BySide<Ways> = by_side!(|side, entry, _| entry == side);
pub const LEAVING: BySide<Ways> = by_side!(|side, _, exit| exit == side);
pub const USING: BySide<Ways> = by_side!(|side, entry, exit| entry == side || exit == side);
pub const AVOIDING: BySide<Ways> = by_side!(|side, entry, exit| entry != side && exit != side);
/// Heading for the side, and going through it.
pub const STRAIGHT: BySide<Ways> = by_side!(|side, entry, exit| entry == side ^ 1 && exit == side);
/// Heading for the side, and turning against what lies there.
pub const TURNING: BySide<Ways> = by_side!(|side, entry, exit| entry == side ^ 1 && exit != side);

impl Ways {
    pub const COUNT: usize = 12;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Self::COUNT) - 1);

    /// The entry and the exit of one way. Each mark has two in a row, the one the reverse of the other.
    pub const fn ends(way: usize) -> (Side, Side) {
        const ENTRIES: [Side; Ways::COUNT] =
            [Left, Right, Top, Bottom, Bottom, Right, Bottom, Left, Top, Right, Top, Left];
        (ENTRIES[way], ENTRIES[way ^ 1])
    }

    /// The number of the way between two different sides.
    pub const fn index(entry: Side, exit: Side) -> usize {
        const WAYS: [[u8; 4]; 4] = [[0, 2, 10, 8], [3, 0, 6, 4], [11, 7, 0, 0], [9, 5, 1, 0]];
        WAYS[entry as usize][exit as usize] as usize
    }

    /// Just the way between two different sides.
    pub const fn between(entry: Side, exit: Side) -> Self {
        Self(1 << Self::index(entry, exit))
    }

    pub const fn has(self, way: usize) -> bool {
        self.0 >> way & 1 != 0
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The number of each way.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        Cells::<1>::from_word(self.0.into(), 0).into_iter()
    }

    /// The entry and the exit of each way.
    pub fn ends_of_each(self) -> impl Iterator<Item = (Side, Side)> {
        self.numbers().map(Self::ends)
    }

    /// The entry and the exit, if there is just one way.
    pub fn only(self) -> Option<(Side, Side)> {
        self.0.is_power_of_two().then(|| Self::ends(self.0.trailing_zeros() as usize))
    }

    /// The marks that these ways leave.
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(move |mark| self.meets(mark.ways()))
    }

    /// The mark, if all these ways leave the same one.
    pub fn mark(self) -> Option<Mark> {
        let first = Mark::ALL.get(self.0.trailing_zeros() as usize / 2)?;
        (!self.meets(!first.ways())).then_some(*first)
    }
}

impl BitOr for Ways {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Ways {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Ways {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
