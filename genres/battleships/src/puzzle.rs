//! A Battleships puzzle as plain data.

use hapax_kit::{Cell, Grid, Line, Side, Solution, Spot, Symmetry};

use crate::fleet::Fleet;

/// Tallies, a fleet and some given cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battleships {
    /// `None` is a hidden tally.
    pub(super) rows: Vec<Option<u16>>,
    pub(super) columns: Vec<Option<u16>>,
    pub(super) fleet: Fleet,
    pub(super) givens: Grid<Option<Given>>,
}

/// What a cell can be printed with. The four ends are in the order of [`Side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Given {
    Top,
    Bottom,
    Left,
    Right,
    Middle,
    Single,
    /// A segment of any shape.
    Segment,
    Water,
}

impl Given {
    pub const ALL: [Self; 8] = {
        use Given::*;
        [Top, Bottom, Left, Right, Middle, Single, Segment, Water]
    };
    /// An empty cell, then each of [`Self::ALL`].
    pub const ALPHABET: &str = ".^v<>+o#~";

    /// The end of a ship that is round towards `side`.
    pub const fn end(side: Side) -> Self {
        Self::ALL[side as usize]
    }

    /// The side towards which an end is round.
    pub fn bow(self) -> Option<Side> {
        Side::ALL.get(self as usize).copied()
    }

    /// The shape of a segment that has ship on just the sides for which `continues` holds.
    pub fn shape(continues: impl Fn(Side) -> bool) -> Self {
        match Side::ALL.map(continues) {
            [false, false, false, false] => Self::Single,
            [false, true, false, false] => Self::Top,
            [true, false, false, false] => Self::Bottom,
            [false, false, false, true] => Self::Left,
            [false, false, true, false] => Self::Right,
            _ => Self::Middle,
        }
    }

    /// What a cell of a finished board would be printed as.
    pub fn of(solution: &Solution, cell: Cell) -> Self {
        let is_ship = |cell| solution[cell] == '#';
        let continues = |side| solution.size().beside(cell, side).is_some_and(is_ship);
        if is_ship(cell) { Self::shape(continues) } else { Self::Water }
    }

    pub fn read(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|&given| Self::symbol(Some(given)) == symbol)
    }

    pub fn symbol(given: Option<Self>) -> char {
        Self::ALPHABET.as_bytes()[given.map_or(0, |given| 1 + given as usize)].into()
    }

    pub const fn name(self) -> &'static str {
        let names = [
            "top end",
            "bottom end",
            "left end",
            "right end",
            "middle segment",
            "ship of length 1",
            "segment",
            "water",
        ];
        names[self as usize]
    }
}

/// Where a line's tally is printed.
pub(super) const fn tally_spot(line: Line) -> Spot {
    match line {
        Line::Row(row) => Spot::Edge(Side::Right, row),
        Line::Column(column) => Spot::Edge(Side::Bottom, column),
    }
}

impl Battleships {
    /// Each line whose tally is shown, with that tally.
    pub(super) fn tallies(&self) -> impl Iterator<Item = (Line, usize)> {
        let tallies = self.givens.size().lines().zip(self.rows.iter().chain(&self.columns));
        tallies.filter_map(|(line, tally)| Some((line, usize::from((*tally)?))))
    }

    /// Each cell that has a given, with that given.
    pub(super) fn printed(&self) -> impl Iterator<Item = (Cell, Given)> {
        let givens = self.givens.values().iter().enumerate();
        givens.filter_map(|(index, &given)| given.map(|it| (self.givens.size().cell(index), it)))
    }

    pub(super) fn turned(&self, symmetry: Symmetry) -> Self {
        let (_, mut rows) = symmetry.edge(Side::Right, &self.rows);
        let (_, mut columns) = symmetry.edge(Side::Bottom, &self.columns);
        if symmetry.transposes() {
            std::mem::swap(&mut rows, &mut columns);
        }
        let turn = |given: Given| given.bow().map_or(given, |side| Given::end(symmetry.side(side)));
        let size = self.givens.size();
        let mut givens = Grid::filled(symmetry.size(size), None);
        for (cell, given) in self.printed() {
            givens[symmetry.cell(size, cell)] = Some(turn(given));
        }
        Self { rows, columns, fleet: self.fleet.clone(), givens }
    }

    pub(super) fn key(&self, bytes: &mut Vec<u8>) {
        for tally in self.rows.iter().chain(&self.columns) {
            let [high, low] = tally.unwrap_or(0).to_be_bytes();
            bytes.extend([tally.is_some().into(), high, low]);
        }
        bytes.extend(self.givens.values().iter().map(|given| given.map_or(8, |given| given as u8)));
        bytes.extend(self.fleet.lengths().iter().flat_map(|length| length.to_be_bytes()));
    }
}
