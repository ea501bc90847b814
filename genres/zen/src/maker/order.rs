//! What was ordered, and the forms that an answer takes while a garden is made.

use hapax_kit::{Draft, Tier};

use super::sample::Raking;
use super::site::Site;
use super::sparse::{fiendish_marks, is_small, sparse_marks};
use crate::board::Picture;
use crate::garden::Garden;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Plain,
    Sparse,
    RocksOnly,
}

pub struct GardenMaker<const N: usize> {
    pub(super) site: Site<N>,
    pub(super) mode: Mode,
    pub(super) islands: bool,
    pub(super) is_sketched: bool,
}

#[derive(Clone, Debug)]
pub enum Answer<const N: usize> {
    Raked {
        raking: Raking<N>,
        may_drift: bool,
    },
    /// The first picture that the counter finds in a garden without marks.
    Counted {
        picture: Picture<N>,
        is_unique: bool,
    },
    /// Just what the rules have settled of a garden that has let go of its raking.
    Drifting(Picture<N>),
}

impl<const N: usize> Answer<N> {
    pub fn picture(&self) -> &Picture<N> {
        match self {
            Self::Raked { raking, .. } => &raking.picture,
            Self::Counted { picture, .. } | Self::Drifting(picture) => picture,
        }
    }
}

pub type Sample<const N: usize> = Draft<Garden<N>, Answer<N>>;

impl<const N: usize> GardenMaker<N> {
    /// The site for a tier. So few what-ifs finish a garden of so few marks only among more rocks.
    pub fn site_for(&self, tier: Tier) -> Site<N> {
        let size = self.site.frame.size();
        let is_barest = self.mode == Mode::Sparse && tier == Tier::Fiendish && is_small(size);
        let more = if is_barest { size.area() / 18 } else { 0 };
        Site { rock_count: self.site.rock_count + more, ..self.site }
    }

    /// The most marks that a finished garden should print.
    pub fn allowance(&self, tier: Tier) -> usize {
        let size = self.site.frame.size();
        match self.mode {
            Mode::Plain if tier == Tier::Fiendish => {
                fiendish_marks(size) + self.site.pinned.count()
            }
            Mode::Plain => size.area(),
            Mode::Sparse => sparse_marks(size, tier) + self.site.pinned.count(),
            Mode::RocksOnly => 0,
        }
    }
}
