//! What is fixed before a garden is sampled: its size, and whatever a setter's sketch shows.

use hapax_kit::{Cells, Error, Frame, Logic, Random, Result, Size, Sketch};

use super::looks::Picture;
use crate::garden::Garden;
use crate::ground::{Sided, on_any_side, sided};
use crate::puzzle::Zen;

#[derive(Clone, Debug)]
pub struct Site<const N: usize> {
    pub frame: Frame<N>,
    /// By side, the squares along it.
    pub rim: Sided<N>,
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
        let frame = Frame::new(size);
        let mut site = Self {
            frame,
            rim: sided!(|side| frame.border(side)),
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
        let (drawn, walled_in) = (Garden::<N>::new(puzzle), set(&puzzle.walled_in()));
        (site.marks, site.pinned) = (drawn.marks, drawn.marked() | set(open));
        if let Some(index) = (site.pinned & walled_in).first() {
            let cell = size.cell(index);
            return Err(Error::unfilled(format!("rocks wall in the mark at {cell}; open a gap")));
        }
        site.walkable = drawn.ground.walkable;
        site.rocks = drawn.ground.rocks | (walled_in - site.walkable);
        site.rock_count = site.rock_count.max(site.rocks.count() + site.rock_count / 4);
        Ok(site)
    }

    /// Those of some walkable squares that are no part of the ring.
    pub fn islands(&self, walkable: Cells<N>) -> Cells<N> {
        walkable - self.frame.flood(on_any_side(self.rim), walkable)
    }

    /// The rocks with one of them, not the setter's, moved to a `free` square: as often as not, next door.
    pub fn with_a_rock_moved(
        &self,
        rocks: Cells<N>,
        free: Cells<N>,
        random: &mut Random,
    ) -> Option<Cells<N>> {
        let old = Cells::one(random.cell(rocks - self.rocks)?);
        let reach = if random.chance(1, 2) { self.frame.around(old) } else { self.frame.all() };
        Some((rocks - old) | Cells::one(random.cell((reach & free) - self.pinned)?))
    }

    /// The sketch's walkable squares, with islands of one or two squares if it has none of its own.
    pub fn with_islands(&self, random: &mut Random) -> Cells<N> {
        let Self { frame, rim, rocks, pinned, mut walkable, .. } = *self;
        if self.islands(walkable).is_empty() {
            let inland = frame.all() - on_any_side(rim) - rocks - pinned;
            for _ in 0..(frame.size().area() + random.below(32)).div_ceil(64) {
                let room = inland - frame.around(walkable);
                let Some(first) = random.cell(room).map(Cells::one) else { break };
                let second = random.cell(room & frame.beside(first)).map(Cells::one);
                walkable |= first | second.unwrap_or_default().when(random.chance(1, 2));
            }
        }
        walkable
    }
}
