//! The two kinds of single, worked out for a whole board at once. They are most of any solve, so rows,
//! columns and boxes are taken sixteen cells at a time and without branches.

use super::board::{NARROW, Row, WIDEST};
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
struct Tallies<const LANES: usize> {
    enough: [Digits; LANES],
    extra: [Digits; LANES],
}

impl<const LANES: usize> Tallies<LANES> {
    const NONE: Self = Self { enough: [Digits::NONE; LANES], extra: [Digits::NONE; LANES] };

    #[inline]
    fn add(&mut self, row: &[Digits; LANES]) {
        for (lane, &counted) in row.iter().enumerate() {
            self.extra[lane] |= self.enough[lane] & counted;
            self.enough[lane] |= counted;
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
            let learned = match (houses.boxes, scale.side()) {
                (Some(_), _) => strike_in_lanes::<S, WIDEST, true>(houses, now, next),
                (None, ..=NARROW) => strike_in_lanes::<S, NARROW, false>(houses, now, next),
                (None, _) => strike_in_lanes::<S, WIDEST, false>(houses, now, next),
            };
            (learned, houses.lines() + houses.boxes.map_or(0, |_| scale.side()))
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

/// The same for the rows, columns and any boxes of a square of at most `LANES` columns.
#[inline(never)]
fn strike_in_lanes<S: Single, const LANES: usize, const BOXES: bool>(
    houses: &Houses,
    now: &[Row],
    next: &mut [Row],
) -> Learned {
    let (side, all) = (houses.scale().side().min(LANES), houses.scale().all());
    let (width, height) = houses.boxes.unwrap_or_default();
    // By row, what the row and its boxes say of each cell.
    let mut said = [[Digits::NONE; LANES]; LANES];
    let (mut columns, mut band, mut top) = (Tallies::<LANES>::NONE, Tallies::<LANES>::NONE, 0);
    let mut impossible = Digits::NONE;
    let mut verdict = |tally: Tally| {
        let (said, wrong) = S::verdict(tally, all);
        impossible |= wrong;
        said
    };
    for (row, cells) in now[..side].iter().enumerate() {
        let mut counted = [Digits::NONE; LANES];
        (0..LANES).for_each(|lane| counted[lane] = S::counted(cells[lane]));
        columns.add(&counted);
        said[row] = [verdict(across(&counted)); LANES];
        if BOXES {
            band.add(&counted);
        }
        if BOXES && row + 1 == top + height {
            let mut boxes = [Digits::NONE; LANES];
            for left in (0..height).map(|stack| stack * width) {
                let mut tally = Tally::default();
                (left..left + width)
                    .for_each(|at| tally.add(band.enough[at % LANES], band.extra[at % LANES]));
                let in_box = verdict(tally);
                (left..left + width).for_each(|at| boxes[at % LANES] = in_box);
            }
            said[top..=row]
                .iter_mut()
                .for_each(|said| (0..LANES).for_each(|lane| said[lane] |= boxes[lane]));
            (band, top) = (Tallies::NONE, row + 1);
        }
    }
    let [mut by_column, mut wrong, mut gone] = [[Digits::NONE; LANES]; 3];
    for (lane, &all) in houses.blank[0][..LANES].iter().enumerate() {
        let tally = Tally { enough: columns.enough[lane], extra: columns.extra[lane] };
        (by_column[lane], wrong[lane]) = S::verdict(tally, all);
    }
    for ((now, next), said) in now[..side].iter().zip(next).zip(&said) {
        for lane in 0..LANES {
            let (had, lost) = (next[lane], S::lost(now[lane], said[lane] | by_column[lane]));
            next[lane] = had - lost;
            gone[lane] |= had & lost;
            wrong[lane] |= had.when(next[lane].is_empty());
        }
    }
    let none = [Digits::NONE; LANES];
    Learned::of(gone != none, wrong != none || !impossible.is_empty())
}

/// Cells packed four to a word.
#[inline]
pub(super) fn words(cells: &[Digits]) -> impl Iterator<Item = u64> {
    let word =
        |four: &[Digits; 4]| (0..4).fold(0, |word, at| word | u64::from(four[at].0) << (16 * at));
    cells.as_chunks().0.iter().map(word)
}

/// The tally of a whole row.
#[inline]
fn across<const LANES: usize>(row: &[Digits; LANES]) -> Tally {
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
