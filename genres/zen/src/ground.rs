//! Where the sand, the rocks and the walkable squares lie, as bit sets.

use hapax_kit::{Cell, Cells, Frame, Side};

use crate::puzzle::{Square, Zen};
use crate::sided::{BySide, Sided};

#[derive(Clone, Debug)]
pub struct Ground<const N: usize> {
    pub frame: Frame<N>,
    pub rocks: Cells<N>,
    pub walkable: Cells<N>,
    pub sand: Cells<N>,
    /// By side, the sand that has the ring or another walkable square there.
    pub doors: Sided<N>,
    /// By side, the sand that has more sand there.
    pub inner: Sided<N>,
    strides: BySide<isize>,
}

impl<const N: usize> Ground<N> {
    #[inline(never)]
    pub fn new(frame: Frame<N>, rocks: Cells<N>, walkable: Cells<N>) -> Self {
        let (sand, width) = (frame.all() - rocks - walkable, frame.size().width() as isize);
        let (doors, inner, strides) = (sand.into(), sand.into(), BySide([-width, width, -1, 1]));
        let ground = Self { frame, rocks, walkable, sand, doors, inner, strides };
        Self {
            doors: doors - ground.facing(sand | rocks),
            inner: inner & ground.facing(sand),
            ..ground
        }
    }

    #[inline(never)]
    pub fn of(zen: &Zen) -> Self {
        let frame = Frame::new(zen.squares().size());
        let holding = |wanted| frame.select(zen.squares(), |&square| square == wanted);
        Self::new(frame, holding(Square::Rock), holding(Square::Walkable))
    }

    /// The cells that are one step on from the sets, each in the direction of its side.
    pub fn stepped(&self, sets: Sided<N>) -> Sided<N> {
        let (frame, BySide([top, bottom, left, right])) = (&self.frame, sets);
        BySide([frame.up(top), frame.down(bottom), frame.left(left), frame.right(right)])
    }

    /// By side, the cells whose neighbour there is in the set for the side that faces back.
    pub fn across(&self, sets: Sided<N>) -> Sided<N> {
        self.stepped(sets).opposite()
    }

    /// By side, the cells whose neighbour there is one of `cells`.
    pub fn facing(&self, cells: Cells<N>) -> Sided<N> {
        self.across(cells.into())
    }

    /// The next cell on one side, which must be inside the grid.
    pub fn next(&self, index: usize, side: Side) -> usize {
        index.wrapping_add_signed(self.strides[side])
    }

    /// The next cell on one side, if both are sand.
    pub fn next_sand(&self, index: usize, side: Side) -> Option<usize> {
        self.inner[side].has(index).then(|| self.next(index, side))
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.frame.cell(index)
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.frame.size().index(cell)
    }

    /// What a square is, printed marks apart.
    pub fn square(&self, index: usize) -> Square {
        match (self.rocks.has(index), self.walkable.has(index)) {
            (true, _) => Square::Rock,
            (_, true) => Square::Walkable,
            _ => Square::Sand,
        }
    }

    /// The walkable squares that are no part of the ring.
    #[inline(never)]
    pub fn islands(&self) -> Cells<N> {
        if self.walkable.is_empty() {
            return Cells::NONE;
        }
        let rim = Sided::from(self.frame.all()) - self.facing(self.frame.all());
        self.walkable - self.frame.flood(rim.on_any_side(), self.walkable)
    }
}
