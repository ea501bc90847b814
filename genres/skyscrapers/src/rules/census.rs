//! Counts the heights of every street at once. It works a row at a time and without branches, since
//! the two rules that use it are most of any solve.

use super::super::heights::Heights;
use super::super::logic::City;
use super::super::street::{Candidates, Row, Street, Streets, WIDEST, words};

/// By street, as numbered in [`Streets`], how often each height was counted.
pub(super) struct Census {
    /// The heights that were counted at least as often as a line holds them.
    pub enough: [Heights; Streets::MOST],
    /// Those that were counted more often.
    pub extra: [Heights; Streets::MOST],
}

impl Census {
    #[inline(always)]
    pub fn take(city: &City, lots: &Candidates) -> Self {
        let none = [Heights::NONE; Streets::MOST];
        let mut census = Self { enough: none, extra: none };
        let (mut enough, mut extra) = (Row::default(), Row::default());
        for (number, row) in lots.rows(city.side()).iter().enumerate() {
            for column in 0..WIDEST {
                extra[column] |= enough[column] & row[column];
                enough[column] |= row[column];
            }
            (census.enough[number], census.extra[number]) = once_and_twice(row);
        }
        census.enough[Streets::COLUMNS..Streets::FALLING].copy_from_slice(&enough);
        census.extra[Streets::COLUMNS..Streets::FALLING].copy_from_slice(&extra);
        if city.streets.has_diagonals() || city.scale.parks() > 1 {
            census.count_variants(city, lots);
        }
        census
    }

    /// Adds the diagonals, and corrects the counts of parks where a line holds several.
    #[inline(never)]
    fn count_variants(&mut self, city: &City, lots: &Candidates) {
        let (park, parks) = (city.scale.park(), city.scale.parks());
        for number in city.streets.numbers() {
            let lots = lots.along(Street::numbered(number, city.side()));
            let (enough, extra) = (&mut self.enough[number], &mut self.extra[number]);
            if number >= Streets::FALLING {
                for &heights in lots.iter() {
                    *extra |= *enough & heights;
                    *enough |= heights;
                }
            }
            if parks > 1 {
                let found = lots.places_of(park).count_ones() as usize;
                *enough = *enough - park.when(found < parks);
                *extra = *extra - park.when(found <= parks);
            }
        }
    }
}

/// For each lot of a row, the union of `by_street` over the streets through it.
#[inline(always)]
pub(super) fn crossing(city: &City, by_street: &[Heights; Streets::MOST], row: usize) -> Row {
    let mut lots = Row::default();
    for column in 0..WIDEST {
        lots[column] = by_street[row] | by_street[Streets::COLUMNS + column];
    }
    if city.streets.has_diagonals() {
        add_diagonals(&mut lots, by_street, row, city.side());
    }
    lots
}

#[inline(always)]
fn add_diagonals(lots: &mut Row, by_street: &[Heights; Streets::MOST], row: usize, side: usize) {
    let (falling, rising) = (row as u16, (side - 1 - row) as u16);
    for (column, lot) in (0..).zip(lots) {
        *lot |= by_street[Streets::FALLING].when(column == falling)
            | by_street[Streets::RISING].when(column == rising);
    }
}

/// The heights that are in at least one lot of a row, and those in at least two.
#[inline(always)]
fn once_and_twice(row: &Row) -> (Heights, Heights) {
    let (mut once, mut twice) = (0, 0);
    for word in words(row) {
        twice |= once & word;
        once |= word;
    }
    for half in [32, 16] {
        twice |= (twice >> half) | (once & (once >> half));
        once |= once >> half;
    }
    (Heights(once as u16), Heights(twice as u16))
}
