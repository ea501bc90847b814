//! A solve as the player gets it.

use hapax_kit::{Case, Cell, Sign, Size};
use serde_json::{Value, json};

use crate::{Deduction, Explanation};

/// The steps, with routine ones told singly. `names_rules` adds each one's rule.
pub(super) fn steps(solve: &Explanation, names_rules: bool) -> Value {
    let size = solve.start.size();
    solve.single_steps.iter().map(|(_, one)| step(one, size, names_rules)).collect()
}

/// For each numbered step, where it ends among the single ones, and its text if it joins several.
pub(super) fn groups(solve: &Explanation) -> Value {
    let mut end = 0;
    let group = |parts: &[(usize, Deduction)]| {
        end += parts.len();
        json!([end, (parts.len() > 1).then(|| &solve.steps[parts[0].0].text)])
    };
    solve.single_steps.chunk_by(|a, b| a.0 == b.0).map(group).collect()
}

fn step(one: &Deduction, size: Size, names_rules: bool) -> Value {
    let mut object = json!({
        "text": one.text,
        "size": one.size,
        "after": one.after,
        "sets": marks(&one.sets, size),
        "removes": marks(&one.removes, size),
        "signs": signs(&one.signs, size),
        "clues": Value::from_iter(one.clues.iter().map(|spot| json!(spot.position(size)))),
        "cells": Value::from_iter(one.cells.iter().map(|&cell| size.index(cell))),
        "cases": Value::from_iter(one.cases.iter().flatten().map(|each| case(each, size))),
        "chain": Value::from_iter(one.chain.iter().map(|link| step(link, size, false))),
    });
    if names_rules {
        object["rule"] = one.rule.into();
    }
    object
}

fn case(case: &Case, size: Size) -> Value {
    let links = case.chain.iter().map(|link| &link.text);
    json!({
        "texts": Vec::from_iter([&case.text].into_iter().chain(links)),
        "fails": case.fails,
        "sets": marks(&case.sets, size),
        "removes": marks(&case.removes, size),
        "signs": signs(&case.signs, size),
    })
}

pub(super) fn marks(marks: &[(Cell, char)], size: Size) -> Value {
    marks.iter().map(|&(cell, symbol)| json!([size.index(cell), symbol])).collect()
}

/// Each cell's signs as bits, in the order in which `signs.js` draws them.
fn signs(signs: &[(Cell, Sign)], size: Size) -> Value {
    let bit = |&(_, sign): &(Cell, Sign)| match sign {
        Sign::Line(side) => 1 << side as u32,
        Sign::Gap(side) => 1 << (4 + side as u32),
        Sign::Enters(side) => 1 << (8 + side as u32),
        Sign::Leaves(side) => 1 << (12 + side as u32),
        Sign::Majority(mark) => 1 << (16 + u32::from(mark == '|')),
        _ => 0,
    };
    let of_cell = |same: &[(Cell, Sign)]| {
        json!([size.index(same[0].0), same.iter().map(bit).fold(0_u32, |all, bit| all | bit)])
    };
    signs.chunk_by(|a, b| a.0 == b.0).map(of_cell).collect()
}
