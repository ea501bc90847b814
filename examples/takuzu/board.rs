//! The puzzle as bit sets, for the rules to work on.

use hapax::kit::{Cells, Frame, Shading, Side};

#[derive(Clone)]
pub struct Board<const N: usize> {
    pub frame: Frame<N>,
    pub givens: Shading<N>,
}

impl<const N: usize> Board<N> {
    /// The cells that would make three in a line with two of `cells`.
    pub fn thirds(&self, cells: Cells<N>) -> Cells<N> {
        Side::ALL.into_iter().fold(Cells::NONE, |thirds, side| {
            let next = self.frame.shift(cells, side);
            let gap = next & self.frame.shift(cells, side.opposite());
            thirds | gap | self.frame.shift(next & cells, side)
        })
    }
}
