//! A garden as plain data. Any grid of squares is well formed, though it may have no solution.

use hapax_kit::{Cell, Grid, Side, Symmetry};

use crate::way::Mark;

/// What a garden shows in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Sand,
    Rock,
    Walkable,
    /// Sand with its rake mark printed.
    Marked(Mark),
}

impl Square {
    /// Every character of a record's garden.
    pub const SYMBOLS: &str = ".#=─│┌┐└┘";

    pub fn of(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Sand),
            '#' => Some(Self::Rock),
            '=' => Some(Self::Walkable),
            _ => Mark::of(symbol).map(Self::Marked),
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Sand => '.',
            Self::Rock => '#',
            Self::Walkable => '=',
            Self::Marked(mark) => mark.symbol(),
        }
    }

    pub fn ascii(self) -> char {
        self.mark().map_or(self.symbol(), Mark::ascii)
    }

    pub fn mark(self) -> Option<Mark> {
        if let Self::Marked(mark) = self { Some(mark) } else { None }
    }

    /// Whether it has to be raked.
    pub fn is_sand(self) -> bool {
        matches!(self, Self::Sand | Self::Marked(_))
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        self.mark().map_or(self, |mark| Self::Marked(mark.turned(symmetry)))
    }
}

/// The number of the walkable area in which the monk starts.
pub const RING: usize = 0;

/// A Zen garden: sand, rocks, walkable squares and printed rake marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zen {
    squares: Grid<Square>,
}

impl Zen {
    pub(super) fn new(squares: Grid<Square>) -> Self {
        Self { squares }
    }

    pub(super) fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.squares.iter().filter_map(|(cell, square)| Some((cell, square.mark()?)))
    }

    /// The next square on one side, if it is sand.
    pub(super) fn sand_beside(&self, cell: Cell, side: Side) -> Option<Cell> {
        self.squares.size().beside(cell, side).filter(|&next| self.squares[next].is_sand())
    }

    /// The pieces of walkable ground that do not touch the ring.
    pub(super) fn islands(&self) -> Vec<Vec<Cell>> {
        self.cut_off(|square| square == Square::Walkable)
    }

    pub(super) fn has_islands(&self) -> bool {
        !self.islands().is_empty()
    }

    /// Numbers each walkable square by its area: [`RING`], or an island from 1.
    pub(super) fn areas(&self) -> Grid<Option<usize>> {
        let mut areas = self.squares.map(|&square| (square == Square::Walkable).then_some(RING));
        for (number, island) in (RING + 1..).zip(self.islands()) {
            island.into_iter().for_each(|cell| areas[cell] = Some(number));
        }
        areas
    }

    /// The squares that rocks cut off from the ring.
    pub(super) fn walled_in(&self) -> Vec<Cell> {
        self.cut_off(|square| square != Square::Rock).concat()
    }

    /// The connected pieces of one kind of square that do not reach the ring.
    fn cut_off(&self, wanted: impl Fn(Square) -> bool) -> Vec<Vec<Cell>> {
        if !self.squares.values().iter().any(|&square| wanted(square)) {
            return Vec::new();
        }
        let size = self.squares.size();
        let mut pieces = self.squares.map(|&square| wanted(square)).blocks(&true);
        pieces.retain(|piece| piece.iter().all(|&cell| size.neighbours(cell).count() == 4));
        pieces
    }

    pub(super) fn mark_against_rock(&self) -> Option<String> {
        self.marks().find_map(|(cell, mark)| {
            let beside = mark.sides().map(|side| self.squares.size().beside(cell, side));
            let rock = beside.into_iter().flatten().find(|&c| self.squares[c] == Square::Rock)?;
            Some(format!("the mark {mark} at {cell} points into the rock at {rock}"))
        })
    }
}
