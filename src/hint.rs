//! Hints for a record.

use crate::{Error, ErrorKind, Grid, Hint, Limits, Record, Result, RuleSet, Verdict};

impl Record {
    /// The shortest way from a reader's marks to one more cell, or else the marks that are wrong.
    ///
    /// `marks` has for each cell the symbols that she still allows: none if she has written nothing,
    /// one if she has decided it, and several for pencil marks. The puzzle must have one solution.
    ///
    /// ```
    /// use hapax::{Cell, Grid, Hint, Record};
    ///
    /// let record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
    /// let mut marks = Grid::filled(record.puzzle().size(), String::new());
    /// marks[Cell::new(0, 1)] = "#".to_owned();
    /// let hint = record.hint(record.puzzle().kind().rules(), &marks)?;
    /// assert!(matches!(hint, Hint::Next { cell: Cell { row: 0, column: 3 }, .. }));
    /// println!("{hint}");
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn hint(&self, rules: &RuleSet, marks: &Grid<String>) -> Result<Hint> {
        let puzzle = self.puzzle();
        if marks.size() != puzzle.size() {
            return Err(Error::input(format!(
                "the marks are {}, not {}",
                marks.size(),
                puzzle.size()
            )));
        }
        let count = self.count().cloned().unwrap_or_else(|| puzzle.count(Limits::default()));
        match (count.verdict(), count.pictures.first()) {
            (Verdict::Unique, Some(solution)) => puzzle.0.hint(rules, solution, marks),
            _ => {
                Err(Error::new(ErrorKind::Unproved, "a hint needs a puzzle that is proved unique"))
            }
        }
    }
}
