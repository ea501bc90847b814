//! Lists the stones that a room can hold.

use hapax_kit::{Cells, Size, fingerprint};

use crate::layout::{Layout, Stone};
use crate::puzzle::DropRule;

/// Nobody lists the stones of a room with more undecided cells than this.
const MOST_UNDECIDED: usize = 18;
/// The lists that are remembered at a time.
const SLOTS: usize = 509;

/// All that a list depends on.
#[derive(PartialEq)]
struct Key<const N: usize> {
    shaded: Cells<N>,
    open: Cells<N>,
    number: Option<u16>,
    cap: usize,
    grid: (Size, DropRule),
}

/// The latest lists. Repair and carving meet the same rooms in the same states over and over.
#[derive(Default)]
pub struct ShapeLists<const N: usize> {
    slots: Vec<(Option<Key<N>>, Vec<Cells<N>>)>,
}

impl<const N: usize> ShapeLists<N> {
    /// The stones that the room can hold, unless there are more than `cap`.
    pub(super) fn list(
        &mut self,
        layout: &Layout<N>,
        stone: &Stone<N>,
        cap: usize,
    ) -> Option<&[Cells<N>]> {
        if stone.undecided().count() > MOST_UNDECIDED {
            return None;
        }
        self.slots.resize_with(SLOTS, Default::default);
        let Stone { shaded, open, room, .. } = *stone;
        let slot = fingerprint((shaded, open, stone.most(), cap)) % SLOTS as u64;
        let (known, shapes) = &mut self.slots[slot as usize];
        let grid = (layout.frame.size(), layout.drop);
        let key = Some(Key { shaded, open, number: room.number, cap, grid });
        if *known != key {
            *known = key;
            shapes.clear();
            let mut lister = Lister { layout, stone, cap, shapes };
            let seeds = shaded.first().map_or(open, Cells::one);
            lister.extend(Cells::NONE, seeds, open);
        }
        Some(&shapes[..]).filter(|shapes| shapes.len() <= cap)
    }
}

struct Lister<'a, const N: usize> {
    layout: &'a Layout<N>,
    stone: &'a Stone<'a, N>,
    cap: usize,
    shapes: &'a mut Vec<Cells<N>>,
}

impl<const N: usize> Lister<'_, N> {
    /// Lists each stone within `allowed` that holds `shape` and a cell of `rim`, until past the cap.
    fn extend(&mut self, shape: Cells<N>, rim: Cells<N>, mut allowed: Cells<N>) {
        let (frame, stone) = (&self.layout.frame, self.stone);
        for cell in rim.into_iter().map(Cells::one) {
            let grown = frame.flood(shape | cell, shape | cell | stone.shaded);
            let (size, missing) = (grown.count(), (stone.shaded - grown).count());
            if size + missing <= stone.most() && self.can_grow(grown, allowed) {
                if missing == 0 && size >= stone.least() && self.is_whole(grown) {
                    self.shapes.push(grown);
                }
                if size + missing < stone.most() {
                    self.extend(grown, frame.beside(grown) & (allowed - grown), allowed);
                }
            }
            allowed -= cell;
            if self.shapes.len() > self.cap || allowed.count() < stone.least() {
                return;
            }
        }
    }

    fn can_grow(&self, shape: Cells<N>, allowed: Cells<N>) -> bool {
        let patch = self.layout.frame.flood(shape, allowed);
        self.stone.shaded.within(patch) && patch.count() >= self.stone.least()
    }

    /// Whether a shape has no gap in a column, if it is rigid.
    fn is_whole(&self, shape: Cells<N>) -> bool {
        let layout = self.layout;
        layout.drop != DropRule::Stone || (layout.above(shape) & layout.below(shape)).within(shape)
    }
}
