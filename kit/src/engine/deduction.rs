//! A solve as data and as numbered sentences. Knows nothing of how it was found.

use std::fmt;

use super::{Grade, Sign};
use crate::grid::{Cell, Marks, Spot};

/// A solve, as far as the rules get. It displays as numbered sentences.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The same grade as grading gives.
    pub grade: Grade,
    /// The cells that the puzzle itself decides.
    pub start: Marks,
    /// The steps, in order.
    pub steps: Vec<Deduction>,
    /// The same with routine steps told singly, each with the place in `steps` of the one that holds it.
    #[doc(hidden)]
    pub single_steps: Vec<(usize, Deduction)>,
}

/// One step of a solve.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Deduction {
    /// The rule's name.
    pub rule: &'static str,
    /// The argument, in a sentence or two.
    pub text: String,
    /// The cells that it decides, each with its character. Empty where it only narrows the choices.
    pub sets: Vec<(Cell, char)>,
    /// The candidates that it strikes, in the genres that write digits.
    pub removes: Vec<(Cell, char)>,
    /// The arrows and other signs that it adds.
    pub signs: Vec<(Cell, Sign)>,
    /// The clues on which it rests.
    pub clues: Vec<Spot>,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// How much a reader must hold in mind: 1 for a direct step, and else the cells or lines of its
    /// pattern, its cases, or the sizes of its links added up.
    pub size: usize,
    /// For an argument by cases, all of them.
    pub cases: Option<Vec<Case>>,
    /// For a what-if: the assumption, what would follow, and last the contradiction.
    /// Their `sets` hold only under the assumption.
    pub chain: Vec<Deduction>,
    /// The places, in the same list, of the earlier steps whose conclusions it uses.
    pub after: Vec<usize>,
}

/// One case of an argument by cases.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Case {
    /// What this case supposes, as a sentence.
    pub text: String,
    /// The cells that are decided in this case.
    pub sets: Vec<(Cell, char)>,
    /// The candidates that are struck in this case.
    pub removes: Vec<(Cell, char)>,
    /// The signs that are added in this case.
    pub signs: Vec<(Cell, Sign)>,
    /// The easy steps that lead on from there, to the conclusion or up to the contradiction.
    pub chain: Vec<Deduction>,
    /// Why the case is impossible, if it is.
    pub fails: Option<String>,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_steps(f, &self.steps)
    }
}

/// One numbered sentence a step, and under it its links or cases and what it decides.
pub(super) fn write_steps(f: &mut fmt::Formatter<'_>, steps: &[Deduction]) -> fmt::Result {
    for (number, step) in (1..).zip(steps) {
        writeln!(f, "{number:>4}. {} [{}]", step.text, step.rule)?;
        write_parts(f, step, 8)?;
        let is_open = |cell: &Cell| step.sets.iter().all(|(set, _)| set != cell);
        let struck = step.removes.chunk_by(|a, b| a.0 == b.0).filter(|same| is_open(&same[0].0));
        let struck = struck
            .map(|same| format!("{}≠{}", same[0].0, String::from_iter(same.iter().map(|s| s.1))));
        let sets = step.sets.iter().map(|(cell, symbol)| format!("{cell}={symbol}"));
        for line in Vec::from_iter(sets.chain(struck)).chunks(12) {
            writeln!(f, "      {}", line.join(" "))?;
        }
    }
    Ok(())
}

fn write_parts(f: &mut fmt::Formatter<'_>, step: &Deduction, indent: usize) -> fmt::Result {
    for link in &step.chain {
        writeln!(f, "{:indent$}{}", "", link.text)?;
        write_parts(f, link, indent + 2)?;
    }
    // A lone case that simply holds says no more than the step does.
    let is_plain = |cases: &&Vec<Case>| matches!(&cases[..], [case] if case.fails.is_none() && case.chain.is_empty());
    for (number, case) in (1..).zip(step.cases.iter().filter(|cases| !is_plain(cases)).flatten()) {
        writeln!(f, "{:indent$}Case {number}: {}", "", case.text)?;
        if case.chain.is_empty()
            && case.sets.iter().any(|(cell, _)| !case.text.contains(&cell.to_string()))
        {
            let sets =
                Vec::from_iter(case.sets.iter().map(|(cell, symbol)| format!("{cell}={symbol}")));
            sets.chunks(12)
                .try_for_each(|line| writeln!(f, "{:indent$}  {}", "", line.join(" ")))?;
        }
        for link in &case.chain {
            writeln!(f, "{:indent$}  {}", "", link.text)?;
        }
        if let Some(why) = &case.fails {
            writeln!(f, "{:indent$}  This fails: {why}", "")?;
        }
    }
    Ok(())
}
