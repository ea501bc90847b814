//! The sentences that the engine writes itself, and the finish that it gives to every rule's.

use super::{Deduction, Why};
use crate::grid::{Cell, Size, Spot};
use crate::sort;

/// The most characters in a step's text.
pub(crate) const LONGEST: usize = 200;

/// With its capital and its full stop.
pub(super) fn sentence(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// `opening`, and then as many of the clauses as fit. A step's `sets` and `removes` have the rest.
pub(super) fn with_clauses(opening: &str, clauses: &[String]) -> String {
    let text = |kept: usize| match kept {
        0 => format!("{opening}the marks below hold"),
        _ if kept == clauses.len() => format!("{opening}{}", clauses.join(", and ")),
        _ => format!("{opening}{}, among other things", clauses[..kept].join(", and ")),
    };
    let mut texts = (1..=clauses.len()).rev().map(text);
    texts.find(|text| text.chars().count() < LONGEST).unwrap_or_else(|| text(0))
}

/// The text of an argument in which `held` of so many `cases` hold, and agree on `clauses`.
pub(super) fn by_cases(subject: &str, cases: usize, held: usize, clauses: &[String]) -> String {
    let opening = match (cases, held) {
        (0, _) => return format!("{subject}, but there is no way"),
        (1, 0) => return format!("{subject}, but the only way fails"),
        (2, 0) => return format!("{subject}, but both ways fail"),
        (_, 0) => return format!("{subject}, but all {cases} ways fail"),
        (1, _) => "There is just one way: ".to_owned(),
        (_, 1) => format!("Of the {cases} ways only one works, so "),
        (2, _) => "There are 2 ways, and in both ".to_owned(),
        _ if held == cases => format!("There are {cases} ways, and in each "),
        _ => format!("Of the {cases} ways {held} work, and in each "),
    };
    with_clauses(&format!("{subject}. {opening}"), clauses)
}

/// The text of an argument in which all the `others`, the ways that deny `clauses`, fail.
pub(super) fn by_exclusion(subject: &str, others: usize, clauses: &[String]) -> String {
    let end = match others {
        1 => ": the only way to do otherwise fails".to_owned(),
        2 => ": both ways to do otherwise fail".to_owned(),
        _ => format!(": all {others} ways to do otherwise fail"),
    };
    // The clauses are cut to what leaves room for the ending.
    with_clauses(&format!("{end}{subject}. Then "), clauses).split_off(end.len()) + &end
}

/// The last link of a chain, where its conclusion is the contradiction.
pub(super) fn contradicted(text: String) -> String {
    let endings = [", which contradicts what is already known", ": impossible"];
    let fits = |ending: &&&str| text.chars().count() + ending.len() < LONGEST;
    let ending = endings.iter().find(fits).unwrap_or(&endings[1]);
    text + ending
}

/// Steps in a row of one routine rule, as one. It keeps their own sentences if they all fit.
pub(super) fn joined(routine: &str, steps: Vec<Deduction>, size: Size) -> Deduction {
    let mut all = Deduction { rule: steps[0].rule, ..Deduction::default() };
    let mut in_full = Vec::from_iter(steps.iter().map(|step| &step.text[..])).join(" ");
    in_full.pop();
    for step in steps {
        all.size = all.size.max(step.size);
        all.sets.extend(step.sets);
        all.removes.extend(step.removes);
        all.clues.extend(step.clues);
        all.signs.extend(step.signs);
        all.cells.extend(step.cells);
        all.after.extend(step.after);
    }
    sort::rising(&mut all.removes);
    all.text = match Why::list(all.sets.iter().map(|(cell, _)| cell)) {
        _ if in_full.chars().count() < LONGEST => in_full,
        none if none.is_empty() => routine.to_owned(),
        settled if routine.len() + settled.len() + 16 <= LONGEST => {
            format!("{routine}. That settles {settled}")
        }
        _ => format!("{routine}. That settles {} cells", all.sets.len()),
    };
    finished(all, size)
}

/// Makes the text a sentence, and points to each cell that the step names, in its cases and links too.
pub(super) fn finished(mut step: Deduction, size: Size) -> Deduction {
    step.text = sentence(step.text);
    let cases = step.cases.iter().flatten();
    let links = step.chain.iter().chain(cases.clone().flat_map(|case| &case.chain));
    let texts = cases.flat_map(|case| [&case.text].into_iter().chain(&case.fails));
    step.cells.extend(texts.chain([&step.text]).flat_map(|text| named_cells(text, size)));
    for link in links {
        step.clues.extend(&link.clues);
        step.cells.extend(&link.cells);
    }
    tidy::<Spot>(&mut step.clues);
    tidy(&mut step.cells);
    tidy(&mut step.after);
    step
}

fn tidy<T: Ord>(items: &mut Vec<T>) {
    sort::rising(items);
    items.dedup();
}

/// The cells that a text names as `R3C4`.
pub(crate) fn named_cells(text: &str, size: Size) -> impl Iterator<Item = Cell> {
    let cell = move |word: &str| {
        let (row, column) = word.strip_prefix('R')?.split_once('C')?;
        let [row, column] =
            [row, column].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
        Some(Cell::new(row?, column?))
            .filter(|cell| cell.row < size.height() && cell.column < size.width())
    };
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter_map(cell)
}
