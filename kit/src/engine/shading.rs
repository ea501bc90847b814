//! The state that every genre with two kinds of cell needs. It serves as its own fact.

use super::{Knowledge, Learned, Why};
use crate::grid::{Cell, Cells, Frame};

/// Some cells that are shaded and some that are not. The rest are undecided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shading<const N: usize> {
    /// The cells that are `#` in a solution.
    pub shaded: Cells<N>,
    /// The cells that are `.` in a solution.
    pub unshaded: Cells<N>,
}

impl<const N: usize> Shading<N> {
    /// The character of a shaded cell.
    pub const SHADED: char = '#';
    /// The character of an unshaded cell.
    pub const UNSHADED: char = '.';

    /// All of `cells` are shaded.
    #[inline(always)]
    #[allow(clippy::self_named_constructors, reason = "it pairs with `clearing`")]
    pub fn shading(cells: Cells<N>) -> Self {
        Self { shaded: cells, unshaded: Cells::NONE }
    }

    /// All of `cells` are unshaded.
    #[inline(always)]
    pub fn clearing(cells: Cells<N>) -> Self {
        Self { shaded: Cells::NONE, unshaded: cells }
    }

    /// All of `cells` hold the character.
    #[inline(always)]
    pub fn of(cells: Cells<N>, symbol: char) -> Self {
        if symbol == Self::SHADED { Self::shading(cells) } else { Self::clearing(cells) }
    }

    /// The decided cells.
    #[inline(always)]
    pub fn known(&self) -> Cells<N> {
        self.shaded | self.unshaded
    }

    /// Whether this knows all that `other` does.
    #[inline(always)]
    pub fn includes(&self, other: &Self) -> bool {
        ((other.shaded - self.shaded) | (other.unshaded - self.unshaded)).is_empty()
    }

    /// This with more cells shaded.
    #[inline(always)]
    pub fn with_shaded(&self, cells: Cells<N>) -> Self {
        Self { shaded: self.shaded | cells, ..*self }
    }

    /// This with `cells` undecided.
    pub fn without(&self, cells: Cells<N>) -> Self {
        Self { shaded: self.shaded - cells, unshaded: self.unshaded - cells }
    }

    /// This with each of `cells` undecided if it was decided, and the other way round.
    pub fn differing_in(&self, cells: Cells<N>) -> Self {
        Self {
            shaded: self.shaded - cells,
            unshaded: (self.unshaded - cells) | (cells - self.known()),
        }
    }

    /// Decides one cell.
    #[inline(always)]
    pub fn set(&mut self, index: usize, shaded: bool) {
        if shaded { self.shaded.insert(index) } else { self.unshaded.insert(index) }
    }

    /// Adds a fact.
    #[inline(always)]
    pub fn learn(&mut self, fact: Self) -> Learned {
        let is_new = !fact.known().within(self.known());
        self.shaded |= fact.shaded;
        self.unshaded |= fact.unshaded;
        Learned::of(is_new, self.shaded.meets(self.unshaded))
    }

    /// The cell's character, if it is decided.
    pub fn decided(&self, frame: &Frame<N>, cell: Cell) -> Option<char> {
        let index = frame.size().index(cell);
        let symbol = if self.shaded.has(index) { Self::SHADED } else { Self::UNSHADED };
        self.known().has(index).then_some(symbol)
    }

    /// Lists both values of each undecided cell, each with the other as its denial.
    pub fn assumptions(&self, frame: &Frame<N>, list: &mut Vec<(Self, Self)>) {
        for cell in (frame.all() - self.known()).into_iter().map(Cells::one) {
            let (shaded, unshaded) = (Self::shading(cell), Self::clearing(cell));
            list.extend([(shaded, unshaded), (unshaded, shaded)]);
        }
    }

    /// As a clause: "R1C1 is shaded, and R1C2 and R2C1 are unshaded".
    pub fn phrase(&self, frame: &Frame<N>) -> String {
        let parts = [(self.shaded, "shaded"), (self.unshaded, "unshaded")];
        let parts = parts.into_iter().filter(|(cells, _)| cells.any());
        let parts = parts.map(|(cells, what)| Why::are(frame.cells(cells), what));
        Vec::from_iter(parts).join(", and ")
    }
}

impl<const N: usize> Knowledge for Shading<N> {
    type Fact = Self;

    #[inline]
    fn keep_common(&mut self, other: &Self) {
        self.shaded &= other.shaded;
        self.unshaded &= other.unshaded;
    }

    fn gains(&self, before: &Self, each: &mut dyn FnMut(Self)) {
        if self.exceeds(before) {
            each(Self {
                shaded: self.shaded - before.shaded,
                unshaded: self.unshaded - before.unshaded,
            });
        }
    }

    #[inline]
    fn exceeds(&self, before: &Self) -> bool {
        !before.includes(self)
    }
}

/// Inside `impl Logic`, writes all that concerns the state, for a genre whose state is a [`Shading`].
/// It takes the width of the bit sets and the name of the field that holds the [`Frame`].
#[macro_export]
#[doc(hidden)]
macro_rules! shading_state {
    ($n:ident, $frame:ident) => {
        type State = $crate::Shading<$n>;
        type Fact = $crate::Shading<$n>;

        const WIDTH: usize = $n;

        #[inline(always)]
        fn learn(&self, state: &mut Self::State, fact: Self::Fact) -> $crate::Learned {
            state.learn(fact)
        }

        #[inline(always)]
        fn open(&self, state: &Self::State) -> u32 {
            (self.$frame.all() - state.known()).count() as u32
        }

        fn decided(&self, state: &Self::State, cell: $crate::Cell) -> Option<char> {
            state.decided(&self.$frame, cell)
        }

        fn picture(&self, state: &Self::State, _: $crate::Size) -> $crate::Solution {
            self.$frame.paint(state.shaded, Self::State::SHADED, Self::State::UNSHADED)
        }

        fn mark(&self, cell: $crate::Cell, symbol: char) -> Self::Fact {
            Self::Fact::of(self.$frame.one(cell), symbol)
        }

        fn assumptions(&self, state: &Self::State, list: &mut Vec<(Self::Fact, Self::Fact)>) {
            state.assumptions(&self.$frame, list);
        }

        fn phrase(&self, fact: Self::Fact) -> String {
            fact.phrase(&self.$frame)
        }
    };
}
