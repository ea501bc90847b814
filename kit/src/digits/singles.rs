//! The two kinds of single, worked out for a whole board at once. They are most of any solve, so rows,
//! columns and boxes are taken sixteen cells at a time and without branches.

use super::board::{Board, Row, WIDEST};
use super::house::House;
use super::houses::Houses;
use super::scale::Scale;
use super::set::Digits;
use crate::engine::Learned;

/// What a house says of its digits, and what each of its cells loses by that.
pub(super) trait Single {
    /// Whether it holds only in a full house.
    const NEEDS_ALL: bool;

    /// The candidates of a cell that count towards its houses.
    fn counted(cell: Digits) -> Digits;

    /// The digits that a house of `all` speaks of, and those that make it impossible.
    fn verdict(tally: Tally, all: Digits) -> (Digits, Digits);

    /// What a cell loses if its houses speak of `said`.
    fn lost(cell: Digits, said: Digits) -> Digits;
}

/// A placed digit leaves the rest of its houses.
pub(super) struct Placed;

impl Single for Placed {
    const NEEDS_ALL: bool = false;

    #[inline]
    fn counted(cell: Digits) -> Digits {
        cell.placed()
    }

    #[inline]
    fn verdict(tally: Tally, _: Digits) -> (Digits, Digits) {
        (tally.enough, tally.extra)
    }

    #[inline]
    fn lost(cell: Digits, placed: Digits) -> Digits {
        placed.when(cell.is_open())
    }
}

/// A digit with one place in a full house is due there.
pub(super) struct Due;

impl Single for Due {
    const NEEDS_ALL: bool = true;

    #[inline]
    fn counted(cell: Digits) -> Digits {
        cell
    }

    #[inline]
    fn verdict(tally: Tally, all: Digits) -> (Digits, Digits) {
        (tally.enough - tally.extra, all - tally.enough)
    }

    /// A cell in which two digits are due is left with neither.
    #[inline]
    fn lost(cell: Digits, due: Digits) -> Digits {
        (!(cell & due).placed()).when(cell.meets(due))
    }
}

/// The digits that were counted as often as a house holds them, and those counted more often.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    enough: Digits,
    extra: Digits,
}

impl Tally {
    #[inline]
    fn add(&mut self, enough: Digits, extra: Digits) {
        self.extra |= extra | (self.enough & enough);
        self.enough |= enough;
    }
}

/// A [`Tally`] for each column.
#[derive(Clone, Copy, Default)]
struct Tallies {
    enough: Row,
    extra: Row,
}

impl Tallies {
    #[inline]
    fn add(&mut self, enough: &Row, extra: &Row) {
        for lane in 0..WIDEST {
            self.extra[lane] |= extra[lane] | (self.enough[lane] & enough[lane]);
            self.enough[lane] |= enough[lane];
        }
    }
}

/// The digits that one house speaks of to some effect, or those that make it impossible.
#[inline]
pub(super) fn in_house<S: Single>(
    scale: Scale,
    house: &House,
    cells: &[Digits],
) -> Result<Digits, Digits> {
    if S::NEEDS_ALL && !house.is_full {
        return Ok(Digits::NONE);
    }
    let (mut tally, mut open) = (Tally::default(), Digits::NONE);
    for cell in house.iter().map(|index| cells[index]) {
        tally.add(S::counted(cell), Digits::NONE);
        open |= cell.when(cell.is_open());
    }
    if scale.parks() > 1 {
        let parks =
            house.iter().filter(|&index| S::counted(cells[index]).meets(scale.park())).count();
        tally.enough = tally.enough - scale.park().when(parks < scale.parks());
        tally.extra = tally.extra - scale.park().when(parks <= scale.parks());
    }
    match S::verdict(tally, scale.all()) {
        (said, Digits::NONE) => Ok(said & open),
        (_, impossible) => Err(impossible),
    }
}

/// Strikes from `next` all that one kind of single gives in `now`.
pub(super) fn strike<S: Single>(houses: &Houses, now: &[Row], next: &mut [Row]) -> Learned {
    let scale = houses.scale();
    let (mut learned, done) = match houses.is_latin && scale.parks() <= 1 {
        true => {
            let boxes = houses.boxes.map_or(0, |_| scale.side());
            (strike_in_lanes::<S>(houses, now, next), houses.lines() + boxes)
        }
        false => (Learned::Known, 0),
    };
    let (now, next) = (now.as_flattened(), next.as_flattened_mut());
    for house in &houses.all()[done..] {
        match in_house::<S>(scale, house, now) {
            Err(_) => return Learned::Clash,
            Ok(Digits::NONE) => {}
            Ok(said) => {
                for index in house.iter() {
                    let (had, lost) = (next[index], S::lost(now[index], said));
                    next[index] = had - lost;
                    learned = learned.max(Learned::of(had.meets(lost), next[index].is_empty()));
                }
            }
        }
    }
    learned
}

/// The same for the rows, columns and boxes of a square.
#[inline]
fn strike_in_lanes<S: Single>(houses: &Houses, now: &[Row], next: &mut [Row]) -> Learned {
    let (side, all) = (houses.scale().side().min(WIDEST), houses.scale().all());
    let (width, height) = houses.boxes.unwrap_or((0, side));
    let (mut by_row, mut by_band) = (Row::default(), [Row::default(); WIDEST]);
    let (mut columns, mut impossible) = (Tallies::default(), Digits::NONE);
    let mut said = |tally: Tally| {
        let (said, wrong) = S::verdict(tally, all);
        impossible |= wrong;
        said
    };
    let (mut band, mut top) = (Tallies::default(), 0);
    for (row, cells) in now[..side].iter().enumerate() {
        let counted = lanes(|lane| S::counted(cells[lane]));
        band.add(&counted, &Row::default());
        by_row[row] = said(across(&counted));
        if row + 1 == top + height {
            for left in (0..height).map(|stack| stack * width).filter(|_| width > 0) {
                let mut tally = Tally::default();
                (left..left + width)
                    .for_each(|at| tally.add(band.enough[at % WIDEST], band.extra[at % WIDEST]));
                let in_box = said(tally);
                (left..left + width).for_each(|at| by_band[top % WIDEST][at % WIDEST] = in_box);
            }
            columns.add(&band.enough, &band.extra);
            (band, top) = (Tallies::default(), row + 1);
        }
    }
    let column = |lane: usize| {
        S::verdict(
            Tally { enough: columns.enough[lane], extra: columns.extra[lane] },
            houses.blank[0][lane],
        )
    };
    let (by_column, mut wrong) = (lanes(|lane| column(lane).0), lanes(|lane| column(lane).1));
    let (mut gone, mut top) = (Row::default(), 0);
    for (row, (now, next)) in now[..side].iter().zip(next).enumerate() {
        top = if row == top + height { row } else { top };
        for lane in 0..WIDEST {
            let said = by_row[row] | by_column[lane] | by_band[top % WIDEST][lane];
            let (had, lost) = (next[lane], S::lost(now[lane], said));
            next[lane] = had - lost;
            gone[lane] |= had & lost;
            wrong[lane] |= had.when(next[lane].is_empty());
        }
    }
    Learned::of(gone != Row::default(), wrong != Row::default() || !impossible.is_empty())
}

#[inline]
fn lanes(digits: impl Fn(usize) -> Digits) -> Row {
    let mut row = Row::default();
    (0..WIDEST).for_each(|lane| row[lane] = digits(lane));
    row
}

/// A row packed four cells to a word.
#[inline]
pub(super) fn words(row: &Row) -> [u64; WIDEST / 4] {
    let cell = |at: usize| u64::from(row[at].0) << (at % 4 * 16);
    let word = |at: usize| cell(at) | cell(at + 1) | cell(at + 2) | cell(at + 3);
    [word(0), word(4), word(8), word(12)]
}

/// The tally of a whole row.
#[inline]
fn across(row: &Row) -> Tally {
    let (mut once, mut twice) = (0, 0);
    for word in words(row) {
        twice |= once & word;
        once |= word;
    }
    for half in [32, 16] {
        twice |= (twice >> half) | (once & (once >> half));
        once |= once >> half;
    }
    Tally { enough: Digits(once as u16), extra: Digits(twice as u16) }
}

impl Houses {
    /// Applies both kinds of single until they give no more. Gives `false` on a contradiction.
    pub fn settle<const N: usize>(&self, board: &mut Board<N>) -> bool {
        loop {
            let learned = match strike::<Placed>(self, board.clone().rows(), board.rows_mut()) {
                Learned::Clash => return false,
                placed => placed.max(strike::<Due>(self, board.clone().rows(), board.rows_mut())),
            };
            if learned != Learned::New {
                return learned == Learned::Known;
            }
        }
    }
}
