//! Which answer belongs in which day's panel.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::caption::date_of;
use crate::Record;

/// The puzzles of the last days, as a feed streams by.
#[derive(Debug, Default)]
pub(super) struct Days {
    dated: BTreeMap<Date, Vec<Record>>,
    /// Every date so far, with those whose puzzles are forgotten.
    met: BTreeSet<Date>,
    /// The puzzle before, for a feed without dates.
    last: Option<Record>,
}

/// Where a puzzle stands in its feed.
#[derive(Debug)]
pub(super) struct Day {
    /// Its date, and whether it is the first puzzle of that date.
    pub date: Option<(Date, bool)>,
    pub earlier: Option<Record>,
}

impl Days {
    /// More puzzles of one date are not remembered.
    pub const MOST_A_DAY: usize = 64;

    /// The day of each of the next puzzles, which may come in any order. `None` is one that could not be proved.
    pub fn next(&mut self, records: &[Option<&Record>]) -> Vec<Day> {
        while self.dated.len() > 2 {
            self.dated.pop_first();
        }
        let mut enter = |record: &Record| {
            let date = date_of(record)?;
            let same = self.dated.entry(date).or_default();
            let nth = same.len();
            same.extend((nth < Self::MOST_A_DAY).then(|| record.clone()));
            Some((date, nth))
        };
        let dates: Vec<_> = records.iter().map(|record| record.and_then(&mut enter)).collect();
        let day = |(record, date): (&Option<&Record>, Option<(Date, usize)>)| {
            let before = std::mem::replace(&mut self.last, record.cloned());
            Day {
                date: date.map(|(date, _)| (date, self.met.insert(date))),
                earlier: date.map_or(before, |(date, nth)| self.before(date, nth).cloned()),
            }
        };
        records.iter().zip(dates).map(day).collect()
    }

    /// The puzzle of the last earlier date. Where a day has several, each follows on from the one of its own
    /// genre, or else from the one in its own place.
    fn before(&self, date: Date, nth: usize) -> Option<&Record> {
        let (today, (_, earlier)) = (&self.dated[&date], self.dated.range(..date).next_back()?);
        let kind = today.get(nth)?.puzzle().kind();
        let is_kin = |record: &&Record| record.puzzle().kind() == kind;
        earlier
            .iter()
            .filter(is_kin)
            .nth(today[..nth].iter().filter(is_kin).count())
            .or(earlier.get(nth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_that_comes_again_much_later_is_not_taken_for_new() {
        let mut days = Days::default();
        let mut record: Record = "kurotto 4x1\n1 . 2 .".parse().unwrap();
        let are_first = [1, 2, 3, 4, 1].map(|day| {
            record.set_field("date", format!("2027-01-0{day}"));
            days.next(&[Some(&record)])[0].date.unwrap().1
        });
        assert_eq!(are_first, [true, true, true, true, false]);
    }
}
