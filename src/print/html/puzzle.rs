//! One puzzle as the page's script gets it. `page/types.d.ts` says what each field means.

use hapax_kit::{Canvas, Marks, Rect, Shape, Size, View};
use serde_json::{Value, json};

use super::gallery::Gallery;
use super::looks::looks;
use crate::print::caption::credit;
use crate::{Deduction, Explanation, Record, Result, Verdict};

pub(super) fn describe(
    record: &Record,
    solve: &Explanation,
    gallery: &mut Gallery,
) -> Result<Value> {
    let (puzzle, size) = (record.puzzle(), record.puzzle().size());
    let looks = looks(puzzle, &solve.start, gallery)?;
    let canvas = puzzle.draw(View::Puzzle);
    let Rect { from, to } = canvas.bounds();
    let verdict = record.count().map_or(Verdict::Undecided, |count| count.verdict());
    let (words, grade) = (&gallery.house.words, record.grade());
    let instructions = words.instructions(puzzle);
    Ok(json!({
        "name": instructions.name,
        "title": credit(record, "title"),
        "author": credit(record, "author"),
        "tier": grade.map(|grade| words.tier(grade.tier())),
        "score": grade.and_then(|grade| grade.score()).map(|score| score.to_string()),
        "verdict": match verdict {
            Verdict::Unique => "unique",
            Verdict::Several => "several",
            Verdict::NoSolution => "none",
            Verdict::Undecided => "undecided",
        },
        "rules": instructions.rules,
        "text": record.to_text(),
        "width": size.width(),
        "height": size.height(),
        "bounds": [from.x, from.y, to.x, to.y],
        "layers": looks.layers,
        "tables": looks.tables,
        "labels": labels(&canvas),
        "symbols": String::from_iter(puzzle.0.symbols()),
        "start": spelt(&solve.start),
        "sure": spelt(&sure(record, solve, verdict)),
        "steps": steps(&solve.steps, size),
    }))
}

/// One character a cell, with a space for an open one.
fn spelt(marks: &Marks) -> String {
    marks.values().iter().map(|mark| mark.unwrap_or(' ')).collect()
}

/// The marks that every solution has, as far as we know them.
fn sure(record: &Record, solve: &Explanation, verdict: Verdict) -> Marks {
    let mut marks = solve.start.clone();
    match (verdict, record.solution()) {
        (Verdict::Unique, Some(solution)) => return solution.map(|&symbol| Some(symbol)),
        (Verdict::NoSolution, _) => return marks,
        _ => {}
    }
    for &(cell, symbol) in solve.steps.iter().flat_map(|step| &step.sets) {
        marks[cell] = Some(symbol);
    }
    marks
}

/// The printed texts, each with its row and column, for screen readers.
fn labels(canvas: &Canvas) -> Value {
    let label = |shape: &Shape| match shape {
        Shape::Text { text, at, .. } => {
            Some(json!([at.y.floor() as i32, at.x.floor() as i32, text]))
        }
        _ => None,
    };
    canvas.shapes().iter().filter_map(label).collect()
}

fn steps(steps: &[Deduction], size: Size) -> Value {
    let step = |step: &Deduction| {
        let sets = step.sets.iter().map(|&(cell, symbol)| json!([size.index(cell), symbol]));
        let mut object = json!({
            "rule": step.rule,
            "text": step.text,
            "sets": Value::from_iter(sets),
            "clues": Value::from_iter(step.clues.iter().map(|spot| json!(spot.position(size)))),
            "cells": Value::from_iter(step.cells.iter().map(|&cell| size.index(cell))),
        });
        if !step.chain.is_empty() {
            object["chain"] = self::steps(&step.chain, size);
        }
        object
    };
    steps.iter().map(step).collect()
}
