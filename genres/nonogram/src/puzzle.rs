//! The puzzle as plain data, and its definition.

use hapax_kit::{Breach, Error, Grid, Line, Result, Side, Size, Solution, Spot, Symmetry, Why};

/// The most runs that fit in the longest line.
pub(crate) const MOST_RUNS: usize = Size::LIMIT / 2;
/// The characters of the givens: none, shaded and unshaded.
pub(crate) const GIVENS: &str = ".#~";

/// A Nonogram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nonogram {
    /// The lengths of the runs in each row, and then in each column.
    pub(crate) runs: Vec<Vec<u16>>,
    pub(crate) givens: Grid<char>,
}

impl Nonogram {
    /// The puzzle that a picture answers.
    pub(crate) fn of_picture(picture: &Solution) -> Self {
        let size = picture.size();
        let runs = size.lines().map(|line| runs_in(picture, line)).collect();
        Self { runs, givens: Grid::filled(size, '.') }
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = (Line, &[u16])> {
        self.givens.size().lines().zip(self.runs.iter().map(Vec::as_slice))
    }

    /// The runs of the rows, and those of the columns.
    pub(crate) fn rows_and_columns(&self) -> (&[Vec<u16>], &[Vec<u16>]) {
        self.runs.split_at(self.givens.size().height())
    }

    pub(crate) fn has_givens(&self) -> bool {
        self.givens.values().iter().any(|&given| given != '.')
    }

    pub(crate) fn check_picture(&self, picture: &Solution) -> Result<(), Breach> {
        for (cell, &given) in self.givens.iter() {
            if given != '.' && (given == '#') != (picture[cell] == '#') {
                let shade = if given == '#' { "shaded" } else { "unshaded" };
                return Err(Breach::new("given", format!("{cell} is given as {shade}"), [cell]));
            }
        }
        for (line, wanted) in self.lines() {
            let found = runs_in(picture, line);
            if found != wanted {
                let text = format!("{line} has the runs {}, not {}", spell(&found), spell(wanted));
                let cells = picture.size().along(line).map(Spot::from);
                return Err(Breach::new("runs", text, cells.chain([spot(line)])));
            }
        }
        Ok(())
    }

    /// Names a line that is too short for its runs, or totals that differ.
    pub(crate) fn runs_cannot_fit(&self) -> Option<String> {
        let total = |runs: &[u16]| runs.iter().map(|&run| usize::from(run)).sum::<usize>();
        for (line, runs) in self.lines().filter(|(_, runs)| !runs.is_empty()) {
            let needed = total(runs) + runs.len() - 1;
            let length = self.givens.size().along(line).count();
            if needed > length {
                return Some(format!(
                    "the runs of {line} need {needed} cells, but it has {length}"
                ));
            }
        }
        let (rows, columns) = self.rows_and_columns();
        let [across, down]: [usize; 2] =
            [rows, columns].map(|all| all.iter().map(|runs| total(runs)).sum());
        let shaded = Why::count(across, "cell");
        (across != down).then(|| format!("the rows shade {shaded}, but the columns shade {down}"))
    }

    pub(crate) fn turn(&self, symmetry: Symmetry) -> Self {
        let (rows, columns) = self.rows_and_columns();
        let mut turned = [(Side::Left, rows), (Side::Top, columns)].map(|(side, lines)| {
            let (side, mut lines) = symmetry.edge(side, lines);
            if matches!(side, Side::Right | Side::Bottom) {
                lines.iter_mut().for_each(|runs| runs.reverse());
            }
            lines
        });
        turned.rotate_left(usize::from(symmetry.transposes()));
        Self { runs: turned.into_iter().flatten().collect(), givens: self.givens.turned(symmetry) }
    }
}

fn runs_in(picture: &Solution, line: Line) -> Vec<u16> {
    let cells: String = picture.size().along(line).map(|cell| picture[cell]).collect();
    let runs = cells.split(|symbol| symbol != '#').filter(|run| !run.is_empty());
    runs.map(|run| run.len() as u16).collect()
}

/// The numbers that are printed for a line: a 0 where it has no run.
pub(crate) fn printed(runs: &[u16]) -> &[u16] {
    if runs.is_empty() { &[0] } else { runs }
}

fn spell(runs: &[u16]) -> String {
    Vec::from_iter(printed(runs).iter().map(u16::to_string)).join(" ")
}

/// Where a line's numbers are printed.
pub(crate) fn spot(line: Line) -> Spot {
    match line {
        Line::Row(row) => Spot::Edge(Side::Left, row),
        Line::Column(column) => Spot::Edge(Side::Top, column),
    }
}

/// A line's runs from its printed numbers.
pub(crate) fn checked(numbers: Vec<u16>) -> Result<Vec<u16>> {
    match &numbers[..] {
        [0] => Ok(Vec::new()),
        runs if runs.contains(&0) => {
            Err(Error::input("a 0 stands only alone, for a line without runs"))
        }
        runs if runs.len() > MOST_RUNS => {
            Err(Error::input(format!("a line has at most {MOST_RUNS} runs")))
        }
        _ => Ok(numbers),
    }
}
