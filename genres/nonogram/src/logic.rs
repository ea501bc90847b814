//! The puzzle prepared for deduction.

use hapax_kit::{Cell, GivenCell, Grid, Knowledge, Learned, Logic, Rule, Solution, Why};

use crate::bits::{Board, Known, Runs, blocks, ones, runs_of};
use crate::{Nonogram, rules};

/// The runs of each row and then each column, and the given cells.
#[derive(Clone)]
pub struct Clues {
    pub(crate) runs: Vec<Runs>,
    pub(crate) givens: Board,
}

/// Some cells of one line.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub(crate) line: usize,
    pub(crate) known: Known,
    /// The run to which the shaded cells belong, in a case that turns on it.
    pub(crate) run: Option<usize>,
}

impl Fact {
    pub(crate) fn new(line: usize, known: Known) -> Self {
        Self { line, known, run: None }
    }

    fn of(cell: Cell, is_shaded: bool) -> Self {
        let [shaded, unshaded] = [is_shaded, !is_shaded].map(|is| u64::from(is) << cell.column);
        Self::new(cell.row, Known { shaded, unshaded })
    }
}

impl Clues {
    pub(crate) fn cells(&self, line: usize, cells: u64) -> impl Iterator<Item = Cell> + use<> {
        let line = self.givens.line(line);
        ones(cells).map(move |place| line.cell(place))
    }

    /// Cells for a sentence, in stretches: "R1C1 to R1C4 and R1C6".
    pub(crate) fn stretches(&self, line: usize, cells: u64) -> String {
        Why::list(blocks(cells).flat_map(|block| {
            match &Vec::from_iter(self.cells(line, block))[..] {
                [first, _, .., last] => vec![format!("{first} to {last}")],
                few => few.iter().map(Cell::to_string).collect(),
            }
        }))
    }

    /// "the 4", or "the 2nd 1" where the line has several of that length.
    pub(crate) fn run_name(&self, line: usize, index: usize) -> String {
        let (runs, length) = (&self.runs[line], self.runs[line][index]);
        let alike = |runs: &[u8]| runs.iter().filter(|&&run| run == length).count();
        let rank = match (alike(&runs[..index]), alike(&runs[index + 1..])) {
            (0, 0) => return format!("the {length}"),
            (_, 0) => "last",
            (before, _) => {
                ["first", "second", "third", "fourth", "fifth"].get(before).unwrap_or(&"")
            }
        };
        match rank {
            "" => format!("the {length} (run {})", index + 1),
            _ => format!("the {rank} {length}"),
        }
    }
}

impl Knowledge for Board {
    type Fact = Fact;

    fn keep_common(&mut self, other: &Self) {
        self.lines
            .iter_mut()
            .zip(&other.lines)
            .for_each(|(line, &other)| *line = line.common(other));
    }

    fn gains(&self, before: &Self, each: &mut dyn FnMut(Fact)) {
        let gain = |line: usize| Fact::new(line, self.lines[line].without(before.lines[line]));
        let gains =
            |lines: std::ops::Range<_>| lines.map(gain).filter(|fact| fact.known.cells() != 0);
        let (rows, columns) = (0..self.size.height(), self.size.height()..self.lines.len());
        let by_rows = gains(rows.clone()).count() <= gains(columns.clone()).count();
        gains(if by_rows { rows } else { columns }).for_each(each);
    }

    fn exceeds(&self, before: &Self) -> bool {
        self.rows().iter().zip(before.rows()).any(|(row, &old)| row.without(old).cells() != 0)
    }
}

impl Logic for Clues {
    type Puzzle = Nonogram;
    type State = Board;
    type Fact = Fact;
    type Clue = GivenCell;
    type Memo = ();

    const RULES: &'static [Rule<Self>] = rules::RULES;
    const TRACKS_CHANGES: bool = true;

    fn new(puzzle: &Nonogram) -> Self {
        Self { runs: runs_of(puzzle), givens: Board::of(&puzzle.givens, '~') }
    }

    fn puzzle(&self) -> Nonogram {
        let given =
            |cell| self.givens.get(cell).map_or('.', |shaded| if shaded { '#' } else { '~' });
        let runs = self.runs.iter().map(|runs| runs.iter().map(|&run| run.into()).collect());
        Nonogram { runs: runs.collect(), givens: Grid::from_fn(self.givens.size, given) }
    }

    fn start(&self) -> Board {
        self.givens.clone()
    }

    fn learn(&self, board: &mut Board, fact: Fact) -> Learned {
        let is_new = board.add(fact.line, fact.known) != 0;
        Learned::of(is_new, board.lines[fact.line].shaded & board.lines[fact.line].unshaded != 0)
    }

    fn open(&self, board: &Board) -> u32 {
        board.open()
    }

    fn decided(&self, board: &Board, cell: Cell) -> Option<char> {
        board.get(cell).map(|shaded| if shaded { '#' } else { '.' })
    }

    fn mark(&self, cell: Cell, symbol: char) -> Fact {
        Fact::of(cell, symbol == '#')
    }

    /// A reader tries cells at the rim of what is open, not in its middle.
    fn assumptions(&self, board: &Board, list: &mut Vec<(Fact, Fact)>) {
        let is_open = |cell: &Cell| board.get(*cell).is_none();
        let is_at_rim = |&cell: &Cell| board.size.neighbours(cell).filter(is_open).count() < 4;
        for cell in board.size.cells().filter(is_open).filter(is_at_rim) {
            list.extend([true, false].map(|is| (Fact::of(cell, is), Fact::of(cell, !is))));
        }
    }

    fn phrase(&self, Fact { line, known, run }: Fact) -> String {
        if let Some(run) = run {
            return format!(
                "{} covers {}",
                self.run_name(line, run),
                self.stretches(line, known.shaded)
            );
        }
        let clause = |(cells, shade): (u64, &str)| {
            let verb = if cells.is_power_of_two() { "is" } else { "are" };
            (cells != 0).then(|| format!("{} {verb} {shade}", self.stretches(line, cells)))
        };
        let clauses = [(known.shaded, "shaded"), (known.unshaded, "unshaded")].map(clause);
        Vec::from_iter(clauses.into_iter().flatten()).join(" but ")
    }

    fn clues(&self) -> Vec<GivenCell> {
        let given = |cell| Some(GivenCell(cell, self.decided(&self.givens, cell)?));
        self.givens.size.cells().filter_map(given).collect()
    }

    fn offers(&self, solution: &Solution) -> Vec<GivenCell> {
        let unshown = solution.iter().filter(|(cell, _)| self.givens.get(*cell).is_none());
        unshown.map(|(cell, &symbol)| GivenCell(cell, symbol)).collect()
    }

    fn show(&mut self, GivenCell(cell, symbol): GivenCell) {
        self.givens.set(cell, Some(symbol == '#'));
    }

    fn hide(&mut self, GivenCell(cell, _): GivenCell) {
        self.givens.set(cell, None);
    }

    fn given(&self, GivenCell(cell, symbol): GivenCell) -> Option<Fact> {
        Some(self.mark(cell, symbol))
    }

    fn has_come_back(&self, board: &Board, GivenCell(cell, _): GivenCell) -> bool {
        board.get(cell).is_some()
    }
}
