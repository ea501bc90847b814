//! What is wrong with a puzzle or could go from it, as a record's field and as notes under its text.

use hapax_kit::{Object, Size, Solution};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::diagnosis::{Ambiguity, Clash, Diagnosis, NamedClue, SpareClue, list};
use crate::formats::picture;
use crate::{Breach, Record, Verdict};

/// The same findings for a program and for a person.
pub(super) struct Remarks {
    pub json: Box<RawValue>,
    /// `note:` lines, which the text form skips when it is read back.
    pub text: String,
}

impl Remarks {
    fn new(json: impl Serialize, text: String) -> Self {
        Self { json: to_raw_value(&json).expect("a value that JSON can hold"), text }
    }
}

/// Why a counted puzzle is not unique, if the count shows that it is not.
pub(super) fn diagnosis(record: &Record, budget: u64) -> Option<Remarks> {
    let count = record.count().filter(|count| count.verdict() != Verdict::Unique)?;
    let (puzzle, intended) = (record.puzzle(), record.supplied_solution());
    let ((mut json, mut text), breach) =
        match puzzle.diagnose_counted(count, intended.as_ref(), budget) {
            Diagnosis::Ambiguous(found) => (ambiguity(&found, intended.is_some()), found.breach),
            Diagnosis::Clash(found) => (clash(&found, puzzle.size()), found.breach),
            _ => return None,
        };
    if let Some(breach) = breach {
        json.set("breach", breach_json(&breach, puzzle.size()));
        text += &format!("note: the solution that came with it is none: {breach}\n");
    }
    Some(Remarks::new(json, text))
}

fn ambiguity(found: &Ambiguity, is_aimed: bool) -> (Object, String) {
    let ([first, second], differing) = (&found.solutions, found.differing());
    let size = first.size();
    let stars = Solution::from_fn(size, |cell| if first[cell] == second[cell] { '.' } else { '*' });
    let mut text = match differing.len() {
        ..=12 => format!("note: two of the solutions, which differ at {}\n", list(&differing)),
        cells => format!("note: two of the solutions, which differ in the {cells} starred cells\n"),
    };
    let [left, middle, right] = [first, second, &stars].map(picture);
    for ((left, middle), right) in left.lines().zip(middle.lines()).zip(right.lines()) {
        text += &format!("    {left}     {middle}     {right}\n");
    }
    let cells: Vec<_> = differing.iter().map(|cell| [cell.row, cell.column]).collect();
    let mut json = Object::new().with("solutions", [first, second]).with("differ", cells);
    let aim = if is_aimed { " with the solution that came with it" } else { "" };
    match &found.repair {
        Some(repair) => {
            let clues = list(&repair.clues);
            text += &format!("note: to make it unique, add {clues}\n");
            json.set("add", clues_json(&repair.clues, size));
            json.set(
                "mended",
                RawValue::from_string(Record::new(repair.puzzle.clone()).to_json()).ok(),
            );
        }
        None if found.breach.is_some() => {}
        None => {
            text += &format!("note: no few clues were found that make it unique{aim}\n");
        }
    }
    (json, text)
}

fn clash(Clash { reason, clues, .. }: &Clash, size: Size) -> (Object, String) {
    let json = Object::new().with("reason", reason).with("clash", clues_json(clues, size));
    (json, format!("note: read as above, the puzzle has no solution: {reason}\n"))
}

/// The clues that could each go.
pub(super) fn redundancy(spares: &[SpareClue], size: Size) -> Remarks {
    let (mut entries, mut text) = (Vec::new(), String::new());
    for SpareClue { clue, verdict, tier, .. } in spares {
        let (json, tier) = (clue_json(clue, size), tier.map_or("unrated", |tier| tier.name()));
        let (json, outcome) = match verdict {
            Verdict::Unique => (json.with("tier", tier), format!("it is still unique, and {tier}")),
            _ => (json.with("undecided", true), "the search gave up".to_owned()),
        };
        entries.push(json);
        text += &format!("note: without {clue} {outcome}\n");
    }
    if spares.is_empty() {
        text += "note: every clue is needed\n";
    }
    Remarks::new(entries, text)
}

pub(super) fn breach_json(breach: &Breach, size: Size) -> Object {
    let at: Vec<_> = breach.spots.iter().map(|spot| spot.position(size)).collect();
    Object::new().with("rule", breach.rule).with("text", &breach.text).with("at", at)
}

fn clues_json(clues: &[NamedClue], size: Size) -> Vec<Object> {
    clues.iter().map(|clue| clue_json(clue, size)).collect()
}

fn clue_json(clue: &NamedClue, size: Size) -> Object {
    Object::new().with("clue", &clue.text).with("at", clue.spot.position(size))
}
