//! The steps of an explanation, as a record has them.

use hapax_kit::{Case, Cell, Deduction, Size};
use serde::Serialize;

type Mark = (usize, usize, char);

/// One of the record's `steps`.
#[derive(Serialize)]
pub(super) struct Step<'a> {
    rule: &'a str,
    text: &'a str,
    sets: Vec<Mark>,
    removes: Vec<Mark>,
    size: usize,
    after: &'a [usize],
    clues: Vec<(isize, isize)>,
    cells: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<Vec<Way<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Way<'a> {
    text: &'a str,
    sets: Vec<Mark>,
    removes: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<Step<'a>>,
    fails: Option<&'a str>,
}

/// The record's `steps`.
pub(super) fn to_json<'a>(steps: &'a [Deduction], size: Size) -> Vec<Step<'a>> {
    let way = |case: &'a Case| Way {
        text: &case.text,
        sets: marks(&case.sets),
        removes: marks(&case.removes),
        chain: to_json(&case.chain, size),
        fails: case.fails.as_deref(),
    };
    let step = |step: &'a Deduction| Step {
        rule: step.rule,
        text: &step.text,
        sets: marks(&step.sets),
        removes: marks(&step.removes),
        size: step.size,
        after: &step.after,
        clues: step.clues.iter().map(|spot| spot.position(size)).collect(),
        cells: step.cells.iter().map(|cell| (cell.row, cell.column)).collect(),
        cases: step.cases.as_ref().map(|cases| cases.iter().map(way).collect()),
        chain: to_json(&step.chain, size),
    };
    steps.iter().map(step).collect()
}

fn marks(marks: &[(Cell, char)]) -> Vec<Mark> {
    marks.iter().map(|&(cell, symbol)| (cell.row, cell.column, symbol)).collect()
}
