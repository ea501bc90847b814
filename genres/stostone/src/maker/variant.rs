//! The size and the variant of an order, and the stones that suit them.

use std::ops::RangeInclusive;

use hapax_kit::{Cells, Frame, Tier};

use crate::layout::{Layout, Room};
use crate::puzzle::DropRule;

pub(super) const SIDES: RangeInclusive<usize> = 6..=45;

/// The size of a stone in published puzzles, in tenths of a cell.
pub(super) const USUAL_SIZE: usize = 36;
/// The same for stones that are single cells.
pub(super) const SMALLEST_SIZE: usize = 10;

/// A layout and its shaded cells.
pub(super) type Draft<const N: usize> = hapax_kit::Draft<Layout<N>, Cells<N>>;

/// What an order says of the grid.
pub(super) struct Variant<const N: usize> {
    pub frame: Frame<N>,
    pub drop: DropRule,
    pub fill: usize,
    pub numberless: bool,
}

impl<const N: usize> Variant<N> {
    /// A draft with each room's number shown, unless there are to be none.
    pub fn numbered(&self, rooms: Vec<Cells<N>>, shaded: Cells<N>) -> Draft<N> {
        let number = |cells: Cells<N>| (!self.numberless).then(|| (cells & shaded).count() as u16);
        let room = |cells| Room::new(&self.frame, cells, number(cells));
        let rooms = rooms.into_iter().map(room).collect();
        Draft { logic: Layout::of(self.frame, self.drop, self.fill, rooms), answer: shaded }
    }

    /// The mean size of a stone to aim at, in tenths of a cell. A shallow fill keeps the usual count
    /// of rooms, and without numbers simple rules can only start from small stones.
    pub fn mean_size(&self, tier: Tier) -> usize {
        let at_half = match (self.numberless, self.drop, tier) {
            // The easy rules settle only cells that face a stone, so on a giant nearly all must.
            (false, _, Tier::Easy) if self.is_huge() => 20.max(26 - self.frame.size().area() / 128),
            (false, ..) => USUAL_SIZE,
            (true, DropRule::Silt, _) => SMALLEST_SIZE,
            (true, _, Tier::Easy) => 11,
            (true, _, Tier::Medium) => 16,
            (true, ..) => 24,
        };
        match self.drop {
            DropRule::Silt => at_half,
            _ => (at_half * 2 * self.fill / self.frame.size().height()).max(SMALLEST_SIZE),
        }
    }

    pub fn is_huge(&self) -> bool {
        self.frame.size().area() > 17 * 17
    }
}
