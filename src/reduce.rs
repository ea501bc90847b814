//! Formulas and graphs as puzzles, which have a solution just when they have.
//!
//! ```
//! use hapax::Limits;
//! use hapax::reduce::{Reduction, Witness};
//!
//! let reduction = Reduction::new("kurotto".parse()?, "p cnf 2 2\n1 2 0\n-1 0\n")?;
//! let mut record = reduction.record()?;
//! record.solve(Limits::default());
//! assert_eq!(reduction.decode(&record.to_json())?, Witness::Assignment(vec![-1, 2]));
//! # Ok::<(), hapax::Error>(())
//! ```

use hapax_reduce::Solved;
pub use hapax_reduce::{Board, DropRule, Witness, bin_packing, single_line};

use crate::{Error, Kind, Record, Result};

/// A formula or a graph, as a board.
#[derive(Clone, Debug)]
pub struct Reduction(hapax_reduce::Reduction);

impl Reduction {
    /// Reduces a text in DIMACS format: `p edge` for Zen, and `p cnf` for Battleships, Skyscrapers, Kurotto,
    /// Juosan and Sto-Stone. It is an error if the board would be past [`Board::LIMIT`].
    pub fn new(kind: Kind, dimacs: &str) -> Result<Self> {
        hapax_reduce::Reduction::new(kind.name(), DropRule::Stone, dimacs).map(Self)
    }

    /// Reduces a formula to Sto-Stone, Sto-Sand or Sto-Silt.
    pub fn stostone(drop: DropRule, dimacs: &str) -> Result<Self> {
        hapax_reduce::Reduction::new("stostone", drop, dimacs).map(Self)
    }

    /// The board, which can be written at any size.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The board as a record. It is an error if it is too large to solve.
    pub fn record(&self) -> Result<Record> {
        self.board().require_solvable_size()?;
        self.board().to_json().parse()
    }

    /// Reads the board with its `solution`, as JSON or in the text form, and gives the answer in it.
    ///
    /// It is an error if that does not answer the formula or the graph. If the board is small enough to
    /// solve, the solution must also keep the rules.
    pub fn decode(&self, solved: &str) -> Result<Witness> {
        let Ok(own) = self.record() else { return self.0.decode(&Solved::parse(solved)?) };
        let record: Record = solved.parse()?;
        if record.puzzle() != own.puzzle() {
            return Err(Error::input("this is another puzzle than the reduction gives"));
        }
        let solution = record.supplied_solution().ok_or_else(|| {
            Error::input(
                "there is no whole `solution` to decode; `hapax solve` adds one if there is any",
            )
        })?;
        let kept = own.puzzle().check(&solution);
        kept.map_err(|breach| Error::input(format!("this is no solution of the board: {breach}")))?;
        self.0.decode(&Solved::from_rows(&solution.lines()))
    }

    /// The board with its gadgets tinted and named.
    #[cfg(feature = "print")]
    pub fn picture(&self) -> Result<crate::Picture> {
        crate::print::reduction::picture(&self.0)
    }
}
