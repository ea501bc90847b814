//! The puzzle as plain data, and what its clues mean.

use std::fmt;

use hapax_kit::digits::{self, WIDEST};
use hapax_kit::{Result, Rooms, Settings, Size, Token};

/// A Calcudoku puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calcudoku {
    /// They have no numbers.
    pub(crate) rooms: Rooms,
    /// By room. That of a single cell has no operation.
    pub(crate) clues: Vec<Option<Clue>>,
}

/// What is printed in a room. It displays as "12×".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Clue {
    pub target: u64,
    /// Without one, any will do.
    pub op: Option<Op>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];
    /// All that [`Self::read`] takes.
    pub const SIGNS: &[char] = &['+', '-', '*', 'x', '×', '·', '/', '÷', ':'];

    pub fn read(sign: char) -> Option<Self> {
        let at = Self::SIGNS.iter().position(|&own| own == sign)?;
        Some(Self::ALL[[0, 1, 2, 2, 2, 2, 3, 3, 3][at]])
    }

    /// Its sign in a record.
    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// Its sign on a page.
    pub fn printed(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// What some digits give, if that is a whole number and not negative. To subtract or divide is to
    /// start from the largest.
    #[inline]
    pub fn result(self, digits: &[u8]) -> Option<u64> {
        let digits = || digits.iter().map(|&digit| u64::from(digit));
        let (largest, product) = (|| digits().max(), || digits().try_fold(1, u64::checked_mul));
        match self {
            Self::Add => Some(digits().sum()),
            Self::Subtract => (2 * largest()?).checked_sub(digits().sum()),
            Self::Multiply => product(),
            Self::Divide => {
                let (square, product) = (largest()?.pow(2), product()?);
                (square % product == 0).then(|| square / product)
            }
        }
    }
}

impl Clue {
    /// Whether these digits give the target.
    #[inline]
    pub fn is_met(self, digits: &[u8]) -> bool {
        let works = |op: Op| op.result(digits) == Some(self.target);
        self.op.map_or_else(|| Op::ALL.into_iter().any(works), works)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.target, String::from_iter(self.op.map(Op::printed)))
    }
}

/// A set of operations. It displays as the option spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ops(u8);

impl Ops {
    pub const ALL: Self = Self(0b1111);

    pub fn of(ops: impl IntoIterator<Item = Op>) -> Self {
        Self(ops.into_iter().fold(0, |all, op| all | 1 << op as u8))
    }

    /// Reads the option `operations`.
    pub fn ordered(settings: &Settings) -> Result<Self> {
        let read = |token: &Token| {
            let signs = token.text().chars().filter(|sign| !", ".contains(*sign));
            match signs.map(Op::read).collect::<Option<Vec<_>>>().map(Self::of) {
                Some(ops) if ops.has(Op::Add) || ops.has(Op::Multiply) => Ok(ops),
                Some(_) => {
                    Err(token.error("rooms of three cells need + or x, so include one of those"))
                }
                None => Err(token.error("write the signs to use, out of + - x and /, such as +-")),
            }
        };
        Ok(settings.read("operations", read)?.unwrap_or(Self::ALL))
    }

    pub fn has(self, op: Op) -> bool {
        self.0 >> op as u8 & 1 == 1
    }

    /// Whether a puzzle with these could be one of those ordered: it has no others, and it has one of
    /// + and −, and one of × and ÷, wherever the order has.
    pub fn represent(self, ordered: Self) -> bool {
        let is_alike = |pair: u8| (self.0 & pair == 0) == (ordered.0 & pair == 0);
        self.0 & !ordered.0 == 0 && is_alike(0b0011) && is_alike(0b1100)
    }
}

impl fmt::Display for Ops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = Op::ALL.into_iter().zip("+-x/".chars()).filter(|&(op, _)| self.has(op));
        f.write_str(&String::from_iter(signs.map(|(_, sign)| sign)))
    }
}

impl Calcudoku {
    /// The puzzle in which each room has the clue at the place in `listed` that its number names.
    pub(crate) fn new(mut rooms: Rooms, listed: &[Option<Clue>]) -> Result<Self> {
        Self::side_of(rooms.size())?;
        let mut clues = Vec::new();
        for (room, cells) in rooms.members() {
            let clue = room.number.and_then(|place| listed[usize::from(place)]);
            clues.push(clue.map(|clue| Clue { op: clue.op.filter(|_| cells.len() > 1), ..clue }));
            rooms.set_number(room.first, None);
        }
        Ok(Self { rooms, clues })
    }

    /// The length of a line, if the size is one that can be solved.
    pub(crate) fn side_of(size: Size) -> Result<usize> {
        digits::square_side(size, "calcudoku", WIDEST)
    }

    pub(crate) fn side(&self) -> usize {
        self.rooms.size().width()
    }

    /// The operations that are printed.
    pub(crate) fn ops(&self) -> Ops {
        Ops::of(self.clues.iter().filter_map(|clue| (*clue)?.op))
    }

    /// Whether some room of several cells has a target without a sign.
    pub(crate) fn hides_operations(&self) -> bool {
        let is_bare =
            |cell| self.clues[self.rooms.index(cell)].is_some_and(|clue| clue.op.is_none());
        self.rooms.size().cells().any(|cell| self.rooms.at(cell).first != cell && is_bare(cell))
    }
}
