//! A Sto-Stone as plain data: its rooms, and how its stones fall.

use std::fmt;

use hapax_kit::{Error, Result, Rooms, Token, Why};

pub(super) const SHADED: char = '#';
pub(super) const UNSHADED: char = '.';

/// What happens to the stones at the end. Ids are made from the discriminants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum DropRule {
    /// They fall as rigid pieces.
    #[default]
    Stone = 0,
    /// Their cells fall one by one.
    Sand = 1,
    /// Nothing falls.
    Silt = 2,
}

impl DropRule {
    pub const ALL: [Self; 3] = [Self::Stone, Self::Sand, Self::Silt];

    pub const fn name(self) -> &'static str {
        ["stone", "sand", "silt"][self as usize]
    }

    pub fn read(token: &Token) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|drop| drop.name() == token.text());
        named.ok_or_else(|| {
            token.error(format!("expected stone, sand or silt, found {:?}", token.text()))
        })
    }
}

impl fmt::Display for DropRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A Sto-Stone, Sto-Sand or Sto-Silt puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoStone {
    pub(super) rooms: Rooms,
    pub(super) drop: DropRule,
    /// The rows that the fallen stones fill: 0 where nothing falls, else 1 to the height.
    pub(super) fill: usize,
}

impl StoStone {
    /// A puzzle whose `fill` is by default half its height, which must then be even.
    pub(super) fn new(rooms: Rooms, drop: DropRule, fill: Option<usize>) -> Result<Self> {
        let height = rooms.size().height();
        let fill = match fill {
            _ if drop == DropRule::Silt => 0,
            Some(fill) if (1..=height).contains(&fill) => fill,
            Some(fill) => {
                let cause = format!("`fill` is {fill}, but the stones can fill 1 to {height} rows");
                return Err(Error::input(cause));
            }
            None if height.is_multiple_of(2) => height / 2,
            None => {
                return Err(Error::input(format!(
                    "the height {height} is odd, so `fill` must say how many rows the stones fill"
                )));
            }
        };
        Ok(Self { rooms, drop, fill })
    }

    /// The drop, unless it goes without saying.
    pub(super) fn stated_drop(&self) -> Option<DropRule> {
        Some(self.drop).filter(|&drop| drop != DropRule::Stone)
    }

    /// The fill, unless it goes without saying.
    pub(super) fn stated_fill(&self) -> Option<usize> {
        Some(self.fill).filter(|&fill| fill > 0 && 2 * fill != self.rooms.size().height())
    }

    /// A number that no stone in its room can have.
    pub(super) fn misfit_number(&self) -> Option<String> {
        self.rooms.members().into_iter().find_map(|(room, cells)| match usize::from(room.number?) {
            0 => Some(format!("{room} is numbered 0, but every room holds a stone")),
            number if number > cells.len() => {
                let area = Why::count(cells.len(), "cell");
                Some(format!("{room} is numbered {number}, but has {area}"))
            }
            _ => None,
        })
    }

    /// Numbers that add up to more than the bottom rows hold, or to less with no room left to help.
    pub(super) fn misfit_total(&self) -> Option<String> {
        let (rooms, held) = (self.rooms.list(), self.fill * self.rooms.size().width());
        let least: usize = rooms.iter().map(|room| usize::from(room.number.unwrap_or(1))).sum();
        let exact = rooms.iter().all(|room| room.number.is_some());
        (self.drop != DropRule::Silt && (least > held || (exact && least < held))).then(|| {
            let (bound, cells) = (if exact { "" } else { "at least " }, Why::count(least, "cell"));
            format!("the stones have {bound}{cells}, but the rows that they fill have {held}")
        })
    }
}
