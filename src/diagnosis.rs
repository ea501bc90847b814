//! What an editor asks of a puzzle that she is sent, and of a reader's answer to it.

use std::fmt;

use hapax_kit::engine::Why;
pub use hapax_kit::engine::diagnose::{NamedClue, SpareClue};

use crate::{Answer, Breach, Cell, Count, Limits, Puzzle, Result, RuleSet, Solution, Verdict};

/// Whether a puzzle is sound, and if not, why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It has exactly one solution.
    Sound,
    /// It has several.
    Ambiguous(Ambiguity),
    /// It has none.
    Clash(Clash),
    /// The search gave up at its budget. Nothing is proved either way.
    Undecided,
}

/// Two of a puzzle's solutions, and what would leave only one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ambiguity {
    /// The first is the setter's own, where she gave one that keeps the rules.
    pub solutions: [Solution; 2],
    /// The fewest clues found that make it unique. It leads to the setter's own solution if she gave
    /// one, so there is none if hers breaks a rule.
    pub repair: Option<Repair>,
    /// The rule that the setter's own solution breaks.
    pub breach: Option<Breach>,
}

/// Clues that are proved to make a puzzle unique.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// The clues to add.
    pub clues: Vec<NamedClue>,
    /// The puzzle with them.
    pub puzzle: Puzzle,
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Clash {
    /// As the setter would be told.
    pub reason: String,
    /// A few clues that cannot all hold, even without the others. It is empty where the layout is at
    /// fault on its own.
    pub clues: Vec<NamedClue>,
    /// The rule that the setter's own solution breaks.
    pub breach: Option<Breach>,
}

/// The verdict on a reader's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It keeps every rule.
    Correct,
    /// It breaks this rule, or is not finished.
    Wrong(Breach),
    /// Judging it takes a search, which gave up for this reason.
    Undecided(String),
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Correct => f.write_str("correct"),
            Self::Wrong(breach) => write!(f, "wrong: {breach}"),
            Self::Undecided(why) => write!(f, "undecided: {why}"),
        }
    }
}

/// Every one of some things, as in "a, b and c".
pub(crate) fn list(things: &[impl ToString]) -> String {
    let texts: Vec<_> = things.iter().map(ToString::to_string).collect();
    match texts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => texts.concat(),
    }
}

impl Ambiguity {
    /// The cells in which the two solutions differ.
    pub fn differing(&self) -> Vec<Cell> {
        let [first, second] = &self.solutions;
        first.size().cells().filter(|&cell| first[cell] != second[cell]).collect()
    }
}

impl Puzzle {
    /// Says whether the puzzle has one solution, what would mend it if it has more, and which clues
    /// clash if it has none. `intended` is the setter's own solution.
    ///
    /// ```
    /// use hapax::{Diagnosis, Limits, Record};
    ///
    /// let record: Record = "kurotto 3x1\n. 1 .\nsolution:\n# . .".parse()?;
    /// let intended = record.supplied_solution();
    /// let diagnosis = record.puzzle().diagnose(intended.as_ref(), Limits::BUDGET);
    /// let Diagnosis::Ambiguous(ambiguity) = diagnosis else { panic!("it has two solutions") };
    /// let mended = ambiguity.repair.expect("one more circle").puzzle;
    /// assert_eq!(mended.count(Limits::default()).pictures, [intended.unwrap()]);
    ///
    /// let record: Record = "kurotto 3x1\n0 . 1".parse()?;
    /// let Diagnosis::Clash(clash) = record.puzzle().diagnose(None, Limits::BUDGET) else { panic!() };
    /// assert_eq!(clash.clues.len(), 2);
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn diagnose(&self, intended: Option<&Solution>, budget: u64) -> Diagnosis {
        self.diagnose_counted(&self.count(Limits::default().with_budget(budget)), intended, budget)
    }

    pub(crate) fn diagnose_counted(
        &self,
        count: &Count,
        intended: Option<&Solution>,
        budget: u64,
    ) -> Diagnosis {
        let checked = intended.map(|intended| self.check(intended));
        let breach = checked.clone().and_then(Result::err).filter(|breach| !breach.is_undecided());
        match (count.verdict(), &count.pictures[..]) {
            (Verdict::Unique, _) => Diagnosis::Sound,
            (Verdict::Several, [one, other, ..]) => {
                let first = intended.filter(|_| checked == Some(Ok(()))).unwrap_or(one);
                let solutions = [first, if first == one { other } else { one }].map(Clone::clone);
                let mended =
                    checked.is_none_or(|c| c.is_ok()).then(|| self.0.mend(intended, budget));
                let repair =
                    mended.flatten().map(|(clues, puzzle)| Repair { clues, puzzle: Self(puzzle) });
                Diagnosis::Ambiguous(Ambiguity { solutions, repair, breach })
            }
            (Verdict::NoSolution, _) => {
                let clues = self.0.clash(budget);
                let reason = self.0.obvious_clash().unwrap_or_else(|| match clues.len() {
                    0 => "it has none even without its clues".to_owned(),
                    1 => format!("{} cannot be met", clues[0]),
                    _ => format!("{} cannot all hold", list(&clues)),
                });
                Diagnosis::Clash(Clash { reason, clues, breach })
            }
            _ => Diagnosis::Undecided,
        }
    }

    /// The clues that a unique puzzle could do without. Each can go on its own; two together may be
    /// too many.
    ///
    /// ```
    /// use hapax::{Limits, Record};
    ///
    /// let record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
    /// let puzzle = record.puzzle();
    /// for spare in puzzle.spare_clues(puzzle.kind().rules(), Limits::BUDGET)? {
    ///     assert!(spare.clue.text.contains("R1C1"));
    /// }
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn spare_clues(&self, rules: &RuleSet, budget: u64) -> Result<Vec<SpareClue>> {
        self.0.redundant(rules, budget)
    }

    /// Judges a reader's answer by the genre's rules. Where cells are shaded, she may leave the others
    /// empty.
    ///
    /// ```
    /// use hapax::{Judgement, Record};
    ///
    /// let record: Record = "kurotto 4x1\n1 . 2 .".parse()?;
    /// let puzzle = record.puzzle();
    /// assert_eq!(puzzle.judge(&puzzle.read_answer(",x,,x")?), Judgement::Correct);
    /// let Judgement::Wrong(breach) = puzzle.judge(&puzzle.read_answer(". # . .")?) else { panic!() };
    /// println!("{breach}");
    /// # Ok::<(), hapax::Error>(())
    /// ```
    pub fn judge(&self, answer: &Answer) -> Judgement {
        let (marks, filled) = (answer.marks(), answer.marks_with_blanks(self));
        let open = |marks: &crate::Marks| -> Vec<_> {
            marks.size().cells().filter(|&cell| marks[cell].is_none()).collect()
        };
        let open = match open(&filled) {
            none if none.is_empty() => match self.check(&filled.map(|m| m.unwrap_or_default())) {
                Ok(()) => return Judgement::Correct,
                Err(breach) if breach.is_undecided() => return Judgement::Undecided(breach.text),
                Err(breach) if marks == filled || answer.only_shades() => {
                    return Judgement::Wrong(breach);
                }
                Err(_) => open(&marks),
            },
            _ if !answer.only_shades() => open(&marks),
            some => some,
        };
        let text = match open.len() {
            ..=6 => Why::are(&open, "not filled in"),
            cells => format!("{cells} cells are not filled in"),
        };
        Judgement::Wrong(Breach::new("unfinished", text, open))
    }
}
