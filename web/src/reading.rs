//! `solve`, `grade`, `explain` and `check`.

use hapax::embed::{File, Input, Rules};
use hapax::{Answer, Error, Findings, Kind, Limits, Record, Result};
use wasm_bindgen::prelude::*;

use crate::call::{Call, each};
use crate::{Failure, Listener};

const FORMATS: &[&str] = &["text", "jsonl", "line"];
/// The largest whole number that JavaScript keeps exact.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// Counts each puzzle's solutions.
#[wasm_bindgen]
pub fn solve(mut call: Call, listener: &Listener) -> Result<(), Failure> {
    let ((inputs, _), format) = (call.inputs()?, call.choice("format", FORMATS)?);
    let limit = call.number("limit", 1..=LARGEST_EXACT)?.unwrap_or(2);
    let limits = Limits::up_to(limit).with_budget(call.budget()?);
    call.finish()?;
    report(&inputs, format, listener, &|record| {
        let mut findings = Findings::solved(record, limits);
        if format == Some("text") {
            findings.add_diagnosis(limits.budget);
        }
        Ok(findings)
    });
    Ok(())
}

/// Proves and grades each puzzle, or says what is wrong with it.
#[wasm_bindgen]
pub fn grade(mut call: Call, listener: &Listener) -> Result<(), Failure> {
    let ((inputs, genre), format) = (call.inputs()?, call.choice("format", FORMATS)?);
    let (rules, budget) = (rules(&mut call, genre)?, call.budget()?);
    let lists_spares = call.switch("redundant")?;
    call.finish()?;
    report(&inputs, format, listener, &|record| {
        let rules = rules.of(record.puzzle().kind())?;
        let mut findings = Findings::graded(record, rules, budget)?;
        if lists_spares {
            findings.add_spare_clues(rules, budget)?;
        }
        Ok(findings)
    });
    Ok(())
}

/// Solves each puzzle step by step.
#[wasm_bindgen]
pub fn explain(mut call: Call, listener: &Listener) -> Result<(), Failure> {
    let (inputs, genre) = call.inputs()?;
    let format = call.choice("format", &["text", "jsonl", "html"])?;
    let (rules, budget) = (rules(&mut call, genre)?, call.budget()?);
    let (is_hint, grid) = (call.switch("hint")?, call.files("answer").pop());
    call.finish()?;
    match format {
        Some("html") if is_hint => {
            Err(Error::input("the page has its own hints; leave out --hint"))?
        }
        Some("html") => page(&inputs, &rules, budget, listener)?,
        _ => report(&inputs, format, listener, &|record| {
            let rules = rules.of(record.puzzle().kind())?;
            let so_far = is_hint.then(|| answer(&record, grid.as_ref())).transpose()?;
            let mut findings = Findings::graded(record, rules, budget)?;
            match so_far {
                Some(so_far) => findings.add_hint(rules, so_far.as_ref())?,
                None => findings.add_steps(rules)?,
            }
            Ok(findings)
        }),
    }
    Ok(())
}

/// Judges a reader's answer to each puzzle.
#[wasm_bindgen]
pub fn check(mut call: Call, listener: &Listener) -> Result<(), Failure> {
    let ((inputs, _), format) = (call.inputs()?, call.choice("format", &["text", "jsonl"])?);
    let grid = call.files("answer").pop();
    call.finish()?;
    each(&inputs, listener, |input| {
        let record = input.record()?;
        let missing = || Error::input("there is no answer; give it as the option `answer`");
        let judgement =
            record.puzzle().judge(&answer(&record, grid.as_ref())?.ok_or_else(missing)?);
        listener.text(&match format {
            Some("text") => judgement.to_string(),
            _ => Findings::judged(record, &judgement).record().to_json(),
        });
        Ok(())
    });
    Ok(())
}

fn rules(call: &mut Call, genre: Option<Kind>) -> Result<Rules> {
    let lists = call.all("without");
    let without = Vec::from_iter(lists.iter().flat_map(|list| list.split(',')).map(str::to_owned));
    Rules::read(&call.files("rules"), &without, genre)
}

/// The reader's grid: in a file of its own, or else with the puzzle.
fn answer(record: &Record, grid: Option<&File>) -> Result<Option<Answer>> {
    let Some(file) = grid else { return record.answer().transpose() };
    record.puzzle().read_answer(&file.text()?).map(Some).map_err(|error| error.in_file(&file.name))
}

fn report(
    inputs: &[Input],
    format: Option<&str>,
    listener: &Listener,
    work: &dyn Fn(Record) -> Result<Findings>,
) {
    each(inputs, listener, |input| {
        let findings = work(input.record()?)?;
        listener.text(&match format {
            Some("text") => findings.to_text(),
            Some("line") => findings.record().to_line(),
            _ => findings.record().to_json(),
        });
        Ok(())
    });
}

/// One page of all the puzzles. It says itself which of them are not unique.
fn page(inputs: &[Input], rules: &Rules, budget: u64, listener: &Listener) -> Result<()> {
    let puzzles = each(inputs, listener, |input| {
        let mut record = input.record()?;
        let rules = rules.of(record.puzzle().kind())?;
        _ = record.prove(rules, budget);
        let explanation = record.puzzle().explain(rules)?;
        Ok((record, explanation))
    });
    if !puzzles.is_empty() {
        listener.text(&hapax::proof_page(&puzzles)?);
    }
    Ok(())
}
