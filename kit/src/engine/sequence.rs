//! When to give up on a sequence that has run dry. It counts places, never time, so that a run ends at
//! the same puzzle on any machine.

/// What one place of a sequence gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yield {
    New,
    Repeat,
    Nothing,
}

/// What a sequence has given so far. A bank stores these numbers, to go on where it left off.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patience {
    /// Distinct puzzles.
    pub found: u32,
    /// Places that gave nothing since the last new puzzle.
    pub failures: u32,
    /// Each repeat adds one, and each new puzzle takes ten off.
    pub repeats: u32,
}

impl Patience {
    const MOST_REPEATS: u32 = 300;

    /// Notes a place, and says whether to go on.
    pub fn note(&mut self, outcome: Yield) -> bool {
        match outcome {
            Yield::New => {
                self.found = self.found.saturating_add(1);
                self.failures = 0;
                self.repeats = self.repeats.saturating_sub(10);
            }
            Yield::Repeat => self.repeats += 1,
            Yield::Nothing => self.failures += 1,
        }
        !self.is_spent()
    }

    /// A sequence ends after a stretch with fewer than about one new puzzle in ten, or after three
    /// failures in a row. Each doubling of the puzzles found allows one more failure, or a run of a
    /// million would be sure to end on bad luck.
    pub fn is_spent(&self) -> bool {
        let most_failures = 3 + self.found.checked_ilog2().unwrap_or(0);
        self.failures >= most_failures || self.repeats >= Self::MOST_REPEATS
    }
}

#[cfg(test)]
mod tests {
    use super::Yield::{New, Nothing, Repeat};
    use super::*;

    /// How many places are tried after `found` good ones, if `cycle` then goes on for ever.
    fn lasts(found: u32, cycle: &[Yield]) -> Option<usize> {
        let mut patience = Patience { found, ..Patience::default() };
        let mut places = cycle.iter().cycle().take(100_000);
        places.position(|&outcome| !patience.note(outcome)).map(|last| last + 1)
    }

    #[test]
    fn an_empty_or_exhausted_sequence_ends_soon() {
        assert_eq!(lasts(0, &[Nothing]), Some(3));
        assert_eq!(lasts(0, &[Nothing, Repeat]), Some(5));
        assert_eq!(lasts(1 << 20, &[Nothing]), Some(23));
        assert_eq!(lasts(1 << 20, &[Repeat]), Some(300));
    }

    #[test]
    fn a_sequence_that_keeps_giving_goes_on() {
        assert_eq!(lasts(0, &[Nothing, Nothing, New]), None);
        assert_eq!(lasts(0, &[Repeat, Repeat, Repeat, New]), None);
    }
}
