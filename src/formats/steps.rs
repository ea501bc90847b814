//! The steps of an explanation, as JSON and as numbered sentences.

use hapax_kit::Size;
use hapax_kit::engine::Deduction;
use serde_json::{Value, json};

/// The record's `steps`.
pub(crate) fn to_json(steps: &[Deduction], size: Size) -> Value {
    let step = |step: &Deduction| {
        let sets = step.sets.iter().map(|(cell, symbol)| json!([cell.row, cell.column, symbol]));
        let clues = step.clues.iter().map(|spot| json!(spot.position(size)));
        let cells = step.cells.iter().map(|cell| json!([cell.row, cell.column]));
        let mut object = json!({
            "rule": step.rule,
            "text": step.text,
            "sets": Value::from_iter(sets),
            "clues": Value::from_iter(clues),
            "cells": Value::from_iter(cells),
        });
        if !step.chain.is_empty() {
            object["chain"] = to_json(&step.chain, size);
        }
        object
    };
    steps.iter().map(step).collect()
}

/// One numbered sentence a step, with what it decides. A what-if has a line for each link.
pub(crate) fn to_text(steps: &[Deduction]) -> String {
    let mut text = String::new();
    for (number, step) in (1..).zip(steps) {
        let chain: Vec<_> = step.chain.iter().map(|link| link.text.as_str()).collect();
        let end = step.text.strip_prefix(&chain.join(" ")).unwrap_or(&step.text).trim_start();
        let sentences = [&chain[..], &[end]].concat().join("\n       ");
        text += &format!("{number:>4}. {sentences} [{}]\n", step.rule);
        if !step.sets.is_empty() {
            let sets = step.sets.iter().map(|(cell, symbol)| format!("{cell}={symbol}"));
            text += &format!("      {}\n", sets.collect::<Vec<_>>().join(" "));
        }
    }
    text
}
