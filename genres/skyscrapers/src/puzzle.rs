//! The puzzle as plain data.

use hapax_kit::{Cell, Error, Grid, Result, Side, Size, Spot, Symmetry};

use hapax_kit::digits::{self, Houses, Scale, WIDEST};

/// The outside clues, by `Side as usize`. They run from the left or from the top.
pub(super) type Edges = [Vec<Option<u16>>; 4];

/// A Skyscrapers puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skyscrapers {
    pub(super) edges: Edges,
    /// A given 0 is a park.
    pub(super) givens: Grid<Option<u16>>,
    pub(super) parks: usize,
    pub(super) diagonals: bool,
}

impl Skyscrapers {
    /// Checks the puzzle's shape. A number that is too large is no error: it leaves no solution.
    pub(super) fn new(
        edges: Edges,
        givens: Grid<Option<u16>>,
        parks: usize,
        diagonals: bool,
    ) -> Result<Self> {
        let side = Self::side_of(givens.size())?;
        debug_assert!(edges.iter().all(|edge| edge.len() == side));
        if parks > side {
            return Err(Error::input(format!("{parks} parks do not fit in a line of {side}")));
        }
        Ok(Self { edges, givens, parks, diagonals })
    }

    /// A square without any clue.
    pub(super) fn blank(size: Size, parks: usize, diagonals: bool) -> Result<Self> {
        let edges = Side::ALL.map(|side| vec![None; size.span(side)]);
        Self::new(edges, Grid::filled(size, None), parks, diagonals)
    }

    /// The length of a line, if the size is one that can be solved.
    pub(super) fn side_of(size: Size) -> Result<usize> {
        digits::square_side(size, "skyscrapers", WIDEST)
    }

    pub(super) fn side(&self) -> usize {
        self.givens.size().width()
    }

    pub(super) fn scale(&self) -> Scale {
        Scale::new(self.side(), self.parks)
    }

    pub(super) fn houses(&self) -> Houses {
        let lines = Houses::latin(self.scale());
        if self.diagonals { lines.with_diagonals() } else { lines }
    }

    /// Each outside clue, with its side and its position there.
    pub(super) fn outside_clues(&self) -> impl Iterator<Item = (Side, usize, u16)> {
        Side::ALL.into_iter().flat_map(|side| {
            let clues = self.edges[side as usize].iter().enumerate();
            clues.filter_map(move |(position, &clue)| Some((side, position, clue?)))
        })
    }

    /// Each given cell, with its height.
    pub(super) fn given_cells(&self) -> impl Iterator<Item = (Cell, u16)> {
        let (size, givens) = (self.givens.size(), self.givens.values().iter().enumerate());
        givens.filter_map(move |(index, given)| given.map(|height| (size.cell(index), height)))
    }

    /// Names a clue or a given that no board of this size can meet.
    pub(super) fn number_out_of_range(&self) -> Option<String> {
        let scale = self.scale();
        let (fewest, most) = (scale.top().min(1), scale.top());
        let impossible = |clue: u16| !(fewest..=most).contains(&clue.into());
        if let Some((side, position, clue)) = self.outside_clues().find(|clue| impossible(clue.2)) {
            let spot = Spot::Edge(side, position);
            return Some(format!(
                "the clue at {spot} is {clue}, but {fewest} to {most} can be seen"
            ));
        }
        digits::given_out_of_range(&self.givens, scale)
    }

    pub(super) fn turn(&self, symmetry: Symmetry) -> Self {
        let mut edges = Edges::default();
        for side in Side::ALL {
            let (side, clues) = symmetry.edge(side, &self.edges[side as usize]);
            edges[side as usize] = clues;
        }
        Self { edges, givens: self.givens.turned(symmetry), ..*self }
    }

    pub(super) fn write_key(&self, bytes: &mut Vec<u8>) {
        bytes.extend([self.parks as u8, u8::from(self.diagonals)]);
        digits::write_numbers(self.edges.iter().flatten().chain(self.givens.values()), bytes);
    }
}
