//! The ways that are still open through each square, as one bit set for each of the twelve ways.
//! Only storage and bit tricks, so the rules and the counter can both use it.

use hapax_kit::{Cells, Side};

use crate::ground::Ground;
use crate::puzzle::{Square, Zen};
use crate::sided::{BySide, Sided};
use crate::way::{AVOIDING, ENTERING, LEAVING, Mark, STRAIGHT, Ways, sideways};

/// The squares that hold each of [`Mark::ALL`].
pub type Picture<const N: usize> = [Cells<N>; 6];

/// The marks that a garden prints.
#[inline(never)]
pub fn printed<const N: usize>(zen: &Zen) -> Picture<N> {
    let mut picture = [Cells::NONE; 6];
    for (index, square) in zen.squares().values().iter().enumerate() {
        if let Square::Marked(mark) = square {
            picture[mark.index()].insert(index);
        }
    }
    picture
}

/// The squares that hold any mark.
pub fn marked<const N: usize>(picture: &Picture<N>) -> Cells<N> {
    picture.iter().fold(Cells::NONE, |all, &cells| all | cells)
}

/// The mark that a square holds.
pub fn mark_at<const N: usize>(picture: &Picture<N>, index: usize) -> Option<Mark> {
    Mark::ALL.into_iter().find(|mark| picture[mark.index()].has(index))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board<const N: usize>([Cells<N>; Ways::COUNT]);

impl<const N: usize> Board<N> {
    /// Every way through the sand that fits the printed marks.
    #[inline(never)]
    pub fn new(sand: Cells<N>, marks: &Picture<N>) -> Self {
        let bare = sand - marked(marks);
        Self(std::array::from_fn(|way| bare | marks[way / 2]))
    }

    /// The ways through one square.
    #[inline(never)]
    pub fn at(&self, index: usize) -> Ways {
        Ways((0..Ways::COUNT).fold(0, |bits, way| bits | u16::from(self.0[way].has(index)) << way))
    }

    /// The squares that he could cross from `entry` to `exit`.
    pub fn crossing(&self, entry: Side, exit: Side) -> Cells<N> {
        self.0[Ways::index(entry, exit)]
    }

    /// The squares that have any of these ways.
    #[inline(always)]
    pub fn with(&self, ways: Ways) -> Cells<N> {
        let mut cells = Cells::NONE;
        for way in 0..Ways::COUNT {
            if ways.has(way) {
                cells |= self.0[way];
            }
        }
        cells
    }

    /// The squares that have any way at all.
    pub fn crossable(&self) -> Cells<N> {
        self.with(Ways::ALL)
    }

    #[inline(always)]
    fn by_side(&self, BySide([a, b, c, d]): BySide<Ways>) -> Sided<N> {
        BySide([self.with(a), self.with(b), self.with(c), self.with(d)])
    }

    /// By side, the squares that he could enter by it.
    pub fn entries(&self) -> Sided<N> {
        self.by_side(ENTERING)
    }

    /// By side, the squares that he could leave by it.
    pub fn exits(&self) -> Sided<N> {
        self.by_side(LEAVING)
    }

    /// By heading, the squares that he could go straight through.
    pub fn straight(&self) -> Sided<N> {
        self.by_side(STRAIGHT)
    }

    /// By side, the sand whose line surely crosses it.
    pub fn drawn(&self, sand: Cells<N>) -> Sided<N> {
        Sided::from(sand) - self.by_side(AVOIDING)
    }

    /// The squares that could still hold two or more marks.
    pub fn undecided(&self) -> Cells<N> {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for pair in self.0.chunks_exact(2) {
            twice |= once & (pair[0] | pair[1]);
            once |= pair[0] | pair[1];
        }
        twice
    }

    /// The marks that are still possible, over all squares.
    pub fn marks_left(&self) -> usize {
        self.0.chunks_exact(2).map(|pair| (pair[0] | pair[1]).count()).sum()
    }

    /// The squares whose ways are not the same on another board.
    pub fn changes(&self, other: &Self) -> Cells<N> {
        (0..Ways::COUNT).fold(Cells::NONE, |all, way| all | (self.0[way] ^ other.0[way]))
    }

    /// Rules out ways through one square, and gives those that were open before.
    pub fn strike_at(&mut self, index: usize, ways: Ways) -> Ways {
        let before = self.at(index);
        (before & ways).numbers().for_each(|way| self.0[way].remove(index));
        before
    }

    /// What is left of the board if each way keeps only the `squares` for its entry and its exit.
    #[inline(always)]
    pub fn select(&self, squares: impl Fn(Side, Side) -> Cells<N>) -> Self {
        let at = |way| {
            let (entry, exit) = Ways::ends(way);
            self.0[way] & squares(entry, exit)
        };
        if const { N > 2 } {
            return Self(std::array::from_fn(at));
        }
        // Spelt out, the sides are constants. Wider sets would gain little, and weigh on the build.
        Self([at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), at(11)])
    }

    /// Rules out ways that are open. This and the three methods that use it give the squares that lost any.
    fn strike(&mut self, struck: Self) -> Cells<N> {
        (0..Ways::COUNT).for_each(|way| self.0[way] ^= struck.0[way]);
        struck.crossable()
    }

    /// He does not come in by the sides in `entries`, nor go out by those in `exits`.
    pub fn bar(&mut self, entries: Sided<N>, exits: Sided<N>) -> Cells<N> {
        self.strike(self.select(|entry, exit| entries[entry] | exits[exit]))
    }

    /// He does not turn against what lies on these sides.
    pub fn bar_turns(&mut self, sides: Sided<N>) -> Cells<N> {
        self.strike(
            self.select(|entry, exit| sides[entry.opposite()].when(exit != entry.opposite())),
        )
    }

    /// A line crosses each of these sides.
    pub fn draw(&mut self, sides: Sided<N>) -> Cells<N> {
        self.strike(self.select(|entry, exit| {
            let is_straight = exit == entry.opposite();
            let [a, b] =
                if is_straight { sideways(entry) } else { [entry.opposite(), exit.opposite()] };
            sides[a] | sides[b]
        }))
    }

    /// The square's character in the solution, if that is settled.
    pub fn symbol(&self, ground: &Ground<N>, index: usize) -> Option<char> {
        match ground.square(index) {
            Square::Sand => self.at(index).mark().map(Mark::symbol),
            square => Some(square.symbol()),
        }
    }
}
