//! When to give up on a sequence that has run dry. It counts places, never time, so that a run ends at
//! the same puzzle on any machine.

/// What one place of a sequence gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Yield {
    New,
    Repeat,
    Nothing,
}

/// A debt that each miss raises and each new puzzle pays down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Patience {
    debt: u32,
}

impl Patience {
    const LIMIT: u32 = 300;

    /// Notes a place, and says whether to go on. Three failures in a row end a run, and so do many
    /// repeats, or fewer than about one new puzzle in ten places.
    pub fn note(&mut self, outcome: Yield) -> bool {
        self.debt = match outcome {
            Yield::New => self.debt.saturating_sub(10),
            Yield::Repeat => self.debt + 1,
            Yield::Nothing => self.debt + Self::LIMIT / 3,
        };
        self.debt < Self::LIMIT
    }
}
