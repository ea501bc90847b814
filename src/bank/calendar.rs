//! The days of a dated draw, and which line of the order fills each.

use std::fmt;

use jiff::civil::Date;

use crate::{Error, Result};

/// A run of days, for a draw with one puzzle a day.
///
/// A day is filled by the lines that name its `weekday`, in turn, or else by those that name none, in
/// turn. A day that no line can fill is left out.
#[derive(Clone, Debug)]
pub struct Calendar(Vec<Date>);

impl Calendar {
    /// So many days from a first one, which is written like `2027-01-31`.
    pub fn new(start: &str, days: u16) -> Result<Self> {
        let advice =
            format!("`{start:.40}` is no day of the calendar; write one such as 2027-01-31");
        let start: Date = start.trim().parse().map_err(|_| Error::input(advice))?;
        let dates = std::iter::successors(Some(start), |date| date.tomorrow().ok());
        let dates: Vec<_> = dates.take(days.into()).collect();
        match days > 0 && dates.len() == usize::from(days) {
            true => Ok(Self(dates)),
            false => Err(Error::input(format!("the calendar has no {days} days from {start}"))),
        }
    }

    /// Each day with the number of its line, given each line's weekdays, with Monday as 0.
    pub(super) fn assign(&self, lines: &[&[u8]]) -> Vec<(usize, String)> {
        let mut filled = vec![0_usize; lines.len()];
        let assign = |date: &Date| {
            let weekday = date.weekday().to_monday_zero_offset() as u8;
            let naming = (0..lines.len()).filter(|&line| lines[line].contains(&weekday));
            let general = (0..lines.len()).filter(|&line| lines[line].is_empty());
            let least_used = |line: &usize| filled[*line];
            let line = naming.min_by_key(least_used).or_else(|| general.min_by_key(least_used))?;
            filled[line] += 1;
            Some((line, date.to_string()))
        };
        self.0.iter().filter_map(assign).collect()
    }

    pub(super) fn days(&self) -> usize {
        self.0.len()
    }
}

impl fmt::Display for Calendar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} days from {}", self.0.len(), self.0[0])
    }
}
