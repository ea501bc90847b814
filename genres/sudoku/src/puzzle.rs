//! The puzzle as plain data, its definition, and its constraints for the counter.

use hapax_kit::digits::{self, HouseKind, Houses, Scale, WIDEST};
use hapax_kit::search::{Constraints, Model, is};
use hapax_kit::{Breach, Cell, Error, Grid, Result, Rooms, Size, Solution, Symmetry, Why};

/// A Sudoku.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(crate) givens: Grid<Option<u16>>,
    pub(crate) boxes: Boxes,
    pub(crate) diagonals: bool,
    /// In the order of their first cells.
    pub(crate) cages: Vec<Cage>,
}

/// The third kind of house, beside rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Boxes {
    Regular {
        width: usize,
        height: usize,
    },
    /// Regions that are not all the same rectangle.
    Jigsaw(Rooms),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cage {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub sum: u16,
}

impl Boxes {
    /// The squarest that are at least as wide as high.
    pub fn usual(side: usize) -> Self {
        let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
        Self::Regular { width: side / height, height }
    }

    pub fn regular(side: usize, width: usize, height: usize) -> Result<Self> {
        if width * height != side {
            return Err(Error::input(format!("a {width}x{height} box does not have {side} cells")));
        }
        // Whole columns say no more than whole rows.
        Ok(if width == 1 {
            Self::Regular { width: side, height: 1 }
        } else {
            Self::Regular { width, height }
        })
    }

    /// Regions from a label for each cell.
    pub fn labelled<T: PartialEq>(labels: &Grid<T>) -> Result<Self> {
        let side = labels.size().width();
        let regions = Rooms::joined(labels.size(), |a, b| labels[a] == labels[b]);
        let members = regions.members();
        if let Some((region, cells)) = members.iter().find(|(_, cells)| cells.len() != side) {
            let (first, found) = (region.first, Why::count(cells.len(), "connected cell"));
            return Err(Error::input(format!("the region at {first} has {found}, not {side}")));
        }
        let corner = members[0].1[side - 1];
        match Self::regular(side, corner.column + 1, corner.row + 1) {
            Ok(boxes) if Self::tiles(side, corner.column + 1, corner.row + 1) == regions => {
                Ok(boxes)
            }
            _ => Ok(Self::Jigsaw(regions)),
        }
    }

    fn tiles(side: usize, width: usize, height: usize) -> Rooms {
        let tile = |cell: Cell| (cell.row / height, cell.column / width);
        Rooms::joined(Size::square(side), |a, b| tile(a) == tile(b))
    }

    pub fn rooms(&self) -> Rooms {
        match *self {
            Self::Regular { width, height } => Self::tiles(width * height, width, height),
            Self::Jigsaw(ref regions) => regions.clone(),
        }
    }
}

impl Sudoku {
    /// Checks the puzzle's shape. Givens that clash are no error: they leave no solution.
    pub(crate) fn new(
        givens: Grid<Option<u16>>,
        boxes: Boxes,
        diagonals: bool,
        mut cages: Vec<Cage>,
    ) -> Result<Self> {
        let (size, side) = (givens.size(), side_of(givens.size())?);
        if let Some(cause) = digits::given_out_of_range(&givens, Scale::new(side, 0)) {
            return Err(Error::input(cause));
        }
        let mut owners = Grid::filled(size, None);
        for (index, cage) in cages.iter_mut().enumerate() {
            cage.cells.sort_unstable();
            for &cell in &cage.cells {
                if cell.row.max(cell.column) >= side {
                    return Err(Error::input(format!(
                        "a cage has {cell}, which is outside the grid"
                    )));
                }
                if owners[cell].replace(index).is_some() {
                    return Err(Error::input(format!("{cell} is caged twice")));
                }
            }
        }
        let pieces = Rooms::joined(size, |a, b| owners[a] == owners[b]);
        for Cage { cells, .. } in &cages {
            let first = *cells.first().ok_or_else(|| Error::input("a cage has no cell"))?;
            if let Some(apart) =
                cells.iter().find(|&&cell| pieces.index(cell) != pieces.index(first))
            {
                return Err(Error::input(format!(
                    "a cage is in pieces: {first} is not connected to {apart}"
                )));
            }
        }
        cages.sort_unstable();
        Ok(Self { givens, boxes, diagonals, cages })
    }

    pub(crate) fn blank(side: usize) -> Self {
        let givens = Grid::filled(Size::square(side), None);
        Self { givens, boxes: Boxes::usual(side), diagonals: false, cages: Vec::new() }
    }

    pub(crate) fn side(&self) -> usize {
        self.givens.size().width()
    }

    /// Every group in which no digit repeats, but for a cage so large that one must.
    pub(crate) fn houses(&self) -> Houses {
        let mut houses = Houses::latin(Scale::new(self.side(), 0));
        match self.boxes {
            Boxes::Regular { height: 1, .. } => {}
            Boxes::Regular { width, height } => houses = houses.with_boxes(width, height),
            Boxes::Jigsaw(ref regions) => {
                regions
                    .members()
                    .into_iter()
                    .for_each(|(_, cells)| houses.add(HouseKind::Region, cells));
            }
        }
        if self.diagonals {
            houses = houses.with_diagonals();
        }
        for cage in self.cages.iter().filter(|cage| cage.cells.len() <= self.side()) {
            houses.add(HouseKind::Cage, cage.cells.iter().copied());
        }
        houses
    }

    pub(crate) fn check_digits(&self, solution: &Solution) -> Result<(), Breach> {
        let digits = digits::check(&self.houses(), Some(&self.givens), solution)?;
        for Cage { cells, sum } in &self.cages {
            let (found, first) = (cells.iter().map(|&cell| digits[cell]).sum::<usize>(), cells[0]);
            if cells.len() > self.side() {
                return Err(Breach::new(
                    "repeat",
                    format!("the cage at {first} repeats a digit"),
                    cells.clone(),
                ));
            }
            if found != usize::from(*sum) {
                let text = format!("the cage at {first} adds up to {found}, not {sum}");
                return Err(Breach::new("sum", text, cells.clone()));
            }
        }
        Ok(())
    }

    /// Names a cage whose sum no digits can make.
    pub(crate) fn sum_out_of_range(&self) -> Option<String> {
        let is_possible = |Cage { cells, sum }: &&Cage| {
            let (count, least) = (cells.len(), cells.len() * (cells.len() + 1) / 2);
            let spare = self.side().checked_sub(count);
            spare.is_some_and(|spare| (least..=least + count * spare).contains(&usize::from(*sum)))
        };
        let Cage { cells, sum } = self.cages.iter().find(|cage| !is_possible(cage))?;
        let (first, digits) = (cells[0], Why::count(cells.len(), "different digit"));
        Some(format!("the cage at {first} cannot make {sum} from {digits}"))
    }

    pub(crate) fn turn(&self, symmetry: Symmetry) -> Self {
        let boxes = match self.boxes {
            Boxes::Regular { width, height: height @ 2.. } if symmetry.transposes() => {
                Boxes::Regular { width: height, height: width }
            }
            Boxes::Regular { .. } => self.boxes.clone(),
            Boxes::Jigsaw(ref regions) => Boxes::Jigsaw(regions.turned(symmetry)),
        };
        let mut cages = self.cages.clone();
        for Cage { cells, .. } in &mut cages {
            cells.iter_mut().for_each(|cell| *cell = symmetry.cell(self.givens.size(), *cell));
            cells.sort_unstable();
        }
        cages.sort_unstable();
        Self { givens: self.givens.turned(symmetry), boxes, diagonals: self.diagonals, cages }
    }
}

/// The side of a grid that can hold a Sudoku.
pub(crate) fn side_of(size: Size) -> Result<usize> {
    digits::square_side(size, "sudoku", WIDEST)
}

impl Constraints for Sudoku {
    fn model(&self) -> Model {
        let (size, houses) = (self.givens.size(), self.houses());
        let mut model = Model::digits(size, self.side());
        for house in houses.all().iter().filter(|house| house.kind != HouseKind::Cage) {
            model.all_different(house.iter().map(|index| size.index(digits::cell(index))));
        }
        for Cage { cells, sum } in &self.cages {
            model.distinct_sum(cells.iter().map(|&cell| size.index(cell)), (*sum).into());
        }
        for (variable, given) in self.givens.values().iter().enumerate() {
            given.iter().for_each(|&digit| model.require(is(variable, digit.into())));
        }
        model
    }
}
