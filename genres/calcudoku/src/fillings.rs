//! The ways to fill up to four cells of a room, packed so that one operation tests a way against the
//! candidates. Those of whole rooms are listed once for each shape.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use hapax_kit::digits::{Digits, WIDEST};

use crate::puzzle::{Clue, Op};

/// The most cells whose digits are listed.
pub(crate) const MOST: usize = 4;

/// A set of digits for each of four cells, side by side in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packed(pub u64);

impl Packed {
    #[inline]
    pub fn of(cells: impl Iterator<Item = Digits>) -> Self {
        Self(
            cells
                .zip([0, 16, 32, 48])
                .fold(0, |word, (digits, shift)| word | u64::from(digits.0) << shift),
        )
    }

    #[inline]
    pub fn at(self, place: usize) -> Digits {
        Digits((self.0 >> (16 * place)) as u16)
    }

    /// How many of the cells have a choice.
    #[inline]
    pub fn open(self) -> usize {
        (0..MOST).map(|place| usize::from(self.at(place).is_open())).sum()
    }

    /// The digits of all the cells together.
    #[inline]
    pub fn union(self) -> Digits {
        let half = self.0 | self.0 >> 32;
        Digits((half | half >> 16) as u16)
    }
}

/// One digit for each cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Filling {
    pub digits: Packed,
    /// The same for all orders of the same digits. In a list, these stand together.
    pub combination: u64,
}

/// The digits of each combination among some fillings, rising.
pub(crate) fn combinations<'a>(fillings: impl Iterator<Item = &'a Filling>) -> Vec<Vec<u8>> {
    let sorted = |way: &Filling| {
        let mut digits = Vec::from_iter(
            (0..MOST).flat_map(|place| way.digits.at(place).numbers()).map(|digit| digit as u8),
        );
        digits.sort_unstable();
        digits
    };
    let mut all = Vec::from_iter(fillings.map(sorted));
    all.dedup();
    all
}

/// What some candidates leave of a list of fillings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    fillings: &'static [Filling],
    had: Packed,
    /// How many combinations fit.
    pub(crate) count: usize,
    /// What each cell holds in some of them.
    pub(crate) kept: Packed,
}

impl Survey {
    #[inline]
    pub(crate) fn of(fillings: &[Filling], had: Packed) -> Self {
        let (mut count, mut kept, mut last) = (0, 0, 0);
        for way in fillings {
            let fits = way.digits.0 & !had.0 == 0;
            count += usize::from(fits & (way.combination != last));
            kept |= way.digits.0 * u64::from(fits);
            last = std::hint::select_unpredictable(fits, way.combination, last);
        }
        Self { fillings: &[], had, count, kept: Packed(kept) }
    }

    /// Makes it the survey of `had`. That takes no work if only candidates that fit nothing have gone.
    #[inline]
    pub(crate) fn update(&mut self, fillings: &'static [Filling], had: Packed) {
        if !std::ptr::eq(self.fillings, fillings)
            | ((had.0 & !self.had.0) | (self.kept.0 & !had.0) != 0)
        {
            *self = Self { fillings, ..Self::of(fillings, had) };
        }
    }
}

/// Whether two cells, by their indices, share a row or a column.
#[inline]
fn see(one: u8, other: u8) -> bool {
    one >> 4 == other >> 4 || one & 15 == other & 15
}

/// Visits each choice of `candidates` for `cells` that repeats no digit in a line, with `digits` extended by it.
pub(crate) fn each(
    cells: &[u8],
    candidates: &[Digits],
    digits: &mut Vec<u8>,
    visit: &mut dyn FnMut(&[u8], Filling),
) {
    let own = &digits[digits.len() + candidates.len() - cells.len()..];
    let Some((&next, rest)) = candidates.split_first() else {
        let combination = !own.iter().map(|digit| 1_u64 << (3 * (16 - digit))).sum::<u64>();
        return visit(
            digits,
            Filling { digits: Packed::of(own.iter().map(|&d| Digits::of(d.into()))), combination },
        );
    };
    let seen = cells.iter().zip(own).filter(|&(&other, _)| see(other, cells[own.len()]));
    for digit in seen.fold(next, |next, (_, &digit)| next - Digits::of(digit.into())).numbers() {
        digits.push(digit as u8);
        each(cells, rest, digits, visit);
        digits.pop();
    }
}

/// All the ways to fill a room of up to four cells.
pub(crate) fn of_room(side: usize, cells: &[u8], clue: Clue) -> &'static [Filling] {
    type ByClue = BTreeMap<Clue, Vec<Filling>>;
    static TABLES: [[OnceLock<ByClue>; 128]; WIDEST] =
        [const { [const { OnceLock::new() }; 128] }; WIDEST];
    // All that matters of a shape is which of its cells see each other.
    let pairs = (1..cells.len())
        .flat_map(|last| cells[..last].iter().map(move |&other| see(other, cells[last])));
    let shape = pairs.fold(1, |shape, see| 2 * shape + usize::from(see));
    let table = TABLES[side - 1][shape].get_or_init(|| {
        let mut table = ByClue::new();
        each(
            cells,
            &[Digits::range(1, side); MOST][..cells.len()],
            &mut Vec::new(),
            &mut |digits, filling| {
                for (op, target) in
                    Op::ALL.into_iter().filter_map(|op| Some((op, op.result(digits)?)))
                {
                    for op in [Some(op), None] {
                        table.entry(Clue { target, op }).or_default().push(filling);
                    }
                }
            },
        );
        for fillings in table.values_mut() {
            fillings.dedup_by_key(|filling| filling.digits);
            fillings.sort_by_key(|filling| filling.combination);
        }
        table
    });
    table.get(&clue).map_or(&[], Vec::as_slice)
}
