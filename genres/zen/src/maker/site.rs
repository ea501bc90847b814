//! What is fixed before a garden is sampled: its size, and whatever a setter's sketch shows.

use hapax_kit::{Cells, Error, Frame, Random, Result, Size, Sketch};

use crate::board::{Picture, marked, printed};
use crate::ground::Ground;
use crate::puzzle::Zen;

/// The set of just one of some cells. It is called in many places, and a copy in each would weigh on the build.
#[inline(never)]
pub fn one_of<const N: usize>(cells: Cells<N>, random: &mut Random) -> Option<Cells<N>> {
    random.cell(cells).map(Cells::one)
}

#[derive(Clone, Debug)]
pub struct Site<const N: usize> {
    pub frame: Frame<N>,
    pub rocks: Cells<N>,
    pub walkable: Cells<N>,
    /// The marks that the setter chose.
    pub marks: Picture<N>,
    /// The squares that must print a mark, chosen or not.
    pub pinned: Cells<N>,
    /// How many rocks the garden should have in all.
    pub rock_count: usize,
    /// How many trips the monk tries each time before he keeps the best.
    pub tries: usize,
}

impl<const N: usize> Site<N> {
    /// Ground that the sketch's rocks wall in becomes rock too.
    pub fn new(size: Size, sketch: Option<&Sketch<Zen>>) -> Result<Self> {
        let mut site = Self {
            frame: Frame::new(size),
            rocks: Cells::NONE,
            walkable: Cells::NONE,
            marks: [Cells::NONE; 6],
            pinned: Cells::NONE,
            rock_count: (size.area() + 5) / 10,
            tries: size.area().max(64) / 4,
        };
        let Some(Sketch { puzzle, open, .. }) = sketch else { return Ok(site) };
        if let Some(clash) = puzzle.mark_against_rock() {
            return Err(Error::unfilled(format!("in the sketch, {clash}")));
        }
        let set = |cells: &[_]| cells.iter().map(|&cell| size.index(cell)).collect::<Cells<N>>();
        let (drawn, walled_in) = (Ground::<N>::of(puzzle), set(&puzzle.walled_in()));
        site.marks = printed(puzzle);
        site.pinned = marked(&site.marks) | set(open);
        if let Some(index) = (site.pinned & walled_in).first() {
            let cell = size.cell(index);
            return Err(Error::unfilled(format!("rocks wall in the mark at {cell}; open a gap")));
        }
        site.walkable = drawn.walkable;
        site.rocks = drawn.rocks | (walled_in - site.walkable);
        site.rock_count = site.rock_count.max(site.rocks.count() + site.rock_count / 4);
        Ok(site)
    }

    /// Whether the sketch shows an island.
    pub fn has_islands(&self) -> bool {
        Ground::new(self.frame, self.rocks, self.walkable).islands().any()
    }

    /// The rocks with one of them, not the setter's, moved to a `free` square: as often as not, next door.
    pub fn with_a_rock_moved(
        &self,
        rocks: Cells<N>,
        free: Cells<N>,
        random: &mut Random,
    ) -> Option<Cells<N>> {
        let old = one_of(rocks - self.rocks, random)?;
        let reach = if random.chance(1, 2) { self.frame.around(old) } else { self.frame.all() };
        Some((rocks - old) | one_of((reach & free) - self.pinned, random)?)
    }

    /// The sketch's walkable squares, with islands of one or two squares if it has none of its own.
    pub fn with_islands(&self, random: &mut Random) -> Cells<N> {
        let Self { frame, rocks, pinned, mut walkable, .. } = *self;
        if !self.has_islands() {
            let rim = Ground::new(frame, Cells::NONE, Cells::NONE).doors.on_any_side();
            let inland = frame.all() - rim - rocks - pinned;
            for _ in 0..(frame.size().area() + random.below(32)).div_ceil(64) {
                let room = inland - frame.around(walkable);
                let Some(first) = one_of(room, random) else { break };
                let second = one_of(room & frame.beside(first), random);
                walkable |= first | second.unwrap_or_default().when(random.chance(1, 2));
            }
        }
        walkable
    }
}
