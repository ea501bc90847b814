//! What keeps a layout looking set by hand. Left alone, repair would shatter the grid into single
//! cells and uniform pairs, since those are the easiest to make unique.

use hapax_kit::{Cells, Frame, Tier};

use crate::board::{Layout, Room};

/// Bounds on the generator's own rooms.
pub(super) struct Look<const N: usize> {
    ground: Cells<N>,
    most_rooms: usize,
    most_singles: usize,
    /// The area from which the wanted numbers of rich rooms, and of halls (rich rooms of six cells or more), follow.
    free: usize,
}

impl<const N: usize> Look<N> {
    /// The look of the rooms on `ground`. Beside a setter's own rooms they have to be smaller.
    pub fn new(frame: &Frame<N>, ground: Cells<N>) -> Self {
        let hemmed = (ground & frame.beside(frame.all() - ground)).count();
        let (free, stranded) = (ground.count() - hemmed, (ground - frame.beside(ground)).count());
        let most_rooms = 1 + (35 * free + 50 * hemmed) / 100 + stranded;
        Self { ground, most_rooms, most_singles: 1 + free / 33 + hemmed / 8 + stranded, free }
    }

    /// By how many rooms a layout is out of bounds, if those are drawn `margin` tighter.
    pub fn excess(&self, layout: &Layout<N>, tier: Tier, margin: usize) -> usize {
        let [mut rooms, mut singles, mut rich, mut halls] = [0; 4];
        for room in layout.rooms.iter().filter(|room| self.ground.has(room.first)) {
            rooms += 1;
            singles += usize::from(room.size == 1);
            rich += usize::from(is_rich(room));
            halls += usize::from(room.size >= 6 && room.number < room.size);
        }
        let (fewest_rich, fewest_halls) = match tier {
            Tier::Easy => (self.free / 33, 0),
            _ => (self.free / 20, self.free / 100),
        };
        (rooms + 2 * margin).saturating_sub(self.most_rooms)
            + (singles + margin).saturating_sub(self.most_singles)
            + (fewest_rich + margin).saturating_sub(rich)
            + fewest_halls.saturating_sub(halls)
    }
}

/// Whether a room is large and mixed enough to give a solver something to think about.
pub(super) fn is_rich<const N: usize>(room: &Room<N>) -> bool {
    room.size >= 4 && room.number < room.size
}
