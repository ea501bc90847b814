//! One puzzle as the player gets it.

use hapax_kit::{Anchor, Canvas, Cell, Marks, Rect, Restriction, Shape, Size, Spot, View, Why};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::gallery::Gallery;
use super::looks::looks;
use super::solve;
use crate::diagnosis::list;
use crate::print::Words;
use crate::print::caption::{credit, date_of};
use crate::{Diagnosis, Explanation, Limits, Record, Result, Verdict};

/// Whom a page is for. Only an editor is shown scores and the names of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    Editor,
    Reader,
}

pub(super) fn describe(
    record: &Record,
    solve: &Explanation,
    audience: Audience,
    gallery: &mut Gallery,
) -> Result<Value> {
    let (puzzle, size) = (record.puzzle(), record.puzzle().size());
    let looks = looks(puzzle, &solve.start, gallery)?;
    let (canvas, words) = (puzzle.draw(View::Puzzle), &gallery.house.words);
    let Rect { from, to } = canvas.bounds();
    let verdict = record.count().map_or(Verdict::Undecided, |count| count.verdict());
    let (warnings, doubtful) = warnings(record);
    let text = Record::new(puzzle.clone()).to_text();
    let restrictions = puzzle.0.restrictions();
    Ok(json!({
        // A turned copy has the same id, but other cells.
        "key": format!("{:016x}", xxh3_64(text.as_bytes())),
        "title": title(record, words),
        "facts": facts(record, audience, words),
        "warnings": warnings,
        "doubtful": Value::from_iter(doubtful.iter().map(|spot| json!(spot.position(size)))),
        "isUnique": verdict == Verdict::Unique,
        "rules": words.instructions_without(puzzle, &puzzle.0.unused_words()).rules,
        "text": text,
        "example": null,
        "width": size.width(),
        "height": size.height(),
        "bounds": [from.x, from.y, to.x, to.y],
        "layers": looks.layers,
        "tables": looks.tables,
        "inset": looks.inset,
        "labels": labels(&canvas),
        "ticks": ticks(&canvas, &solve.start, &puzzle.0.symbols()),
        "symbols": String::from_iter(puzzle.0.symbols()),
        "start": spelt(&solve.start),
        "sure": spelt(&sure(record, solve, verdict)),
        "restrictions": Value::from_iter(restrictions.iter().filter_map(|one| restriction(one, size))),
        "steps": solve::steps(solve, audience == Audience::Editor),
        "groups": solve::groups(solve),
    }))
}

/// The puzzle's own title, or else its genre.
pub(super) fn title(record: &Record, words: &Words) -> String {
    credit(record, "title").unwrap_or_else(|| words.instructions(record.puzzle()).name)
}

fn facts(record: &Record, audience: Audience, words: &Words) -> Vec<String> {
    let (size, grade) = (record.puzzle().size(), record.grade());
    let score = grade.and_then(|grade| grade.score()).filter(|_| audience == Audience::Editor);
    let facts = [
        credit(record, "title").map(|_| words.instructions(record.puzzle()).name),
        date_of(record).map(|date| words.long_date(date)),
        Some(format!("{}×{}", size.width(), size.height())),
        grade.map(|grade| words.tier(grade.tier()).to_owned()),
        score.map(|score| format!("score {score}")),
        credit(record, "author").map(|name| words.with("puzzle.by", "author", name)),
    ];
    facts.into_iter().flatten().collect()
}

/// What is wrong with a puzzle, and where.
fn warnings(record: &Record) -> (Vec<String>, Vec<Spot>) {
    let intended = record.supplied_solution();
    let diagnose =
        |count| record.puzzle().diagnose_counted(count, intended.as_ref(), Limits::BUDGET);
    match record.count().map_or(Diagnosis::Undecided, diagnose) {
        Diagnosis::Sound => Default::default(),
        Diagnosis::Ambiguous(ambiguity) => {
            let cells = ambiguity.differing();
            let repair = ambiguity
                .repair
                .iter()
                .map(|repair| format!("To mend it, add {}.", list(&repair.clues)));
            let lines = [
                "This puzzle has more than one solution.".to_owned(),
                format!("Two of them differ at {}.", Why::list(&cells)),
            ];
            (lines.into_iter().chain(repair).collect(), cells.into_iter().map(Spot::from).collect())
        }
        Diagnosis::Clash(clash) => {
            let lines = vec![
                "This puzzle has no solution.".to_owned(),
                format!("The cause: {}.", clash.reason),
            ];
            (lines, clash.clues.iter().map(|clue| clue.spot).collect())
        }
        Diagnosis::Undecided => {
            (vec!["This puzzle is not proved to have just one solution.".to_owned()], Vec::new())
        }
    }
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

/// What can be ticked off: the canvas's items, and the numbers that lie outside the grid or in a cell
/// that takes no mark. A given digit is no such clue.
fn ticks(canvas: &Canvas, start: &Marks, symbols: &[char]) -> Value {
    let (grid, texts) = (
        canvas.grid(),
        canvas.shapes().iter().filter_map(|shape| match shape {
            Shape::Text { text, at, anchor: Anchor::Centre, .. } => Some((*at, text)),
            _ => None,
        }),
    );
    let is_clue = |&(at, _): &(hapax_kit::Point, _)| {
        let is_inside = (0.0..grid.to.x).contains(&at.x) && (0.0..grid.to.y).contains(&at.y);
        let is_no_digit = |mark: char| !(mark.is_alphanumeric() && symbols.contains(&mark));
        !is_inside || start[Cell::new(at.y as usize, at.x as usize)].is_some_and(is_no_digit)
    };
    let clues = Vec::from_iter(texts.filter(is_clue));
    let areas = clues.iter().map(|&(at, text)| {
        let gaps =
            clues.iter().map(|(other, _)| (other.x - at.x).abs().max((other.y - at.y).abs()));
        (Rect::about(at, gaps.filter(|&gap| gap > 0.0).fold(1.0, f32::min) / 2.0), text.clone())
    });
    let tick = |(Rect { from, to }, text)| json!([from.x, from.y, to.x, to.y, text]);
    areas.chain(canvas.items().iter().cloned()).map(tick).collect()
}

fn restriction(restriction: &Restriction, size: Size) -> Option<Value> {
    let numbered = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| size.index(cell)));
    Some(match restriction {
        Restriction::Distinct(cells) => json!({ "distinct": numbered(cells) }),
        Restriction::AtMost(most, marks) => {
            json!({ "most": most, "marks": solve::marks(marks, size) })
        }
        Restriction::Sum(sum, cells) => json!({ "sum": sum, "cells": numbered(cells) }),
        Restriction::OneOf(lists, cells) => json!({ "oneOf": lists, "cells": numbered(cells) }),
        Restriction::Less(low, high) => json!({ "rising": numbered(&[*low, *high]) }),
        Restriction::Seen(seen, cells) => json!({ "seen": seen, "cells": numbered(cells) }),
        Restriction::Runs(runs, cells) => json!({ "runs": runs, "cells": numbered(cells) }),
        Restriction::Blocks(most, cell) => json!({ "blocks": most, "cell": size.index(*cell) }),
        _ => return None,
    })
}
