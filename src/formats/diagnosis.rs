//! What is wrong with a puzzle or could go from it, as a record's field and as notes under its text.

use hapax_kit::engine::diagnose::{NamedClue, Spare};
use hapax_kit::engine::{Verdict, Why};
use hapax_kit::{Cell, Size, Solution};
use serde_json::{Value, json};

use super::Record;
use super::record_text::picture;

/// The same findings for a program and for a person.
pub(crate) struct Remarks {
    pub json: Value,
    /// `note:` lines, which the text form skips when it is read back.
    pub text: String,
}

/// Why a counted puzzle is not unique, if the count shows that it is not.
pub(crate) fn diagnosis(record: &Record, budget: u64) -> Option<Remarks> {
    let count = record.count()?;
    match (count.verdict(), &count.pictures[..]) {
        (Verdict::Several, [first, second, ..]) => Some(ambiguity(record, [first, second], budget)),
        (Verdict::NoSolution, _) => Some(clash(record, budget)),
        _ => None,
    }
}

fn ambiguity(record: &Record, [first, second]: [&Solution; 2], budget: u64) -> Remarks {
    let size = first.size();
    let differing: Vec<Cell> = size.cells().filter(|&cell| first[cell] != second[cell]).collect();
    let stars = Solution::from_fn(size, |cell| if first[cell] == second[cell] { '.' } else { '*' });
    let mut text = match differing.len() {
        ..=12 => format!("note: two of the solutions, which differ at {}\n", Why::list(&differing)),
        cells => format!("note: two of the solutions, which differ in the {cells} starred cells\n"),
    };
    let [left, middle, right] = [first, second, &stars].map(picture);
    for ((left, middle), right) in left.lines().zip(middle.lines()).zip(right.lines()) {
        text += &format!("    {left}     {middle}     {right}\n");
    }
    let cells: Vec<_> = differing.iter().map(|cell| [cell.row, cell.column]).collect();
    let mut json = json!({ "solutions": [first, second], "differ": cells });
    match record.puzzle().0.mend(budget) {
        Some((clues, mended)) => {
            text += &format!(
                "note: to make it unique, add {}\n",
                Why::list(clues.iter().map(|clue| &clue.text))
            );
            json["add"] = clues.iter().map(|clue| clue_json(clue, size)).collect();
            json["mended"] =
                Record::new(crate::Puzzle(mended)).to_json().parse().unwrap_or_default();
        }
        None => {
            text +=
                "note: no few clues were found that make it unique; the layout may have to change\n"
        }
    }
    Remarks { json, text }
}

fn clash(record: &Record, budget: u64) -> Remarks {
    let puzzle = record.puzzle();
    let clues = puzzle.0.clash(budget);
    let names = Why::list(clues.iter().map(|clue| &clue.text));
    let reason = puzzle.0.obvious_clash().unwrap_or_else(|| match clues.len() {
        0 => "it has none even without its clues".to_owned(),
        1 => format!("{names} cannot be met"),
        _ => format!("{names} cannot all hold"),
    });
    let clues: Vec<_> = clues.iter().map(|clue| clue_json(clue, puzzle.size())).collect();
    let text = format!("note: read as above, the puzzle has no solution: {reason}\n");
    Remarks { json: json!({ "reason": reason, "clash": clues }), text }
}

/// The clues that could each go.
pub(crate) fn redundancy(spares: &[Spare], size: Size) -> Remarks {
    let tier = |spare: &Spare| spare.tier.map_or("unrated", |tier| tier.name());
    let note = |spare: &Spare| match spare.verdict {
        Verdict::Unique => {
            format!("note: without {} it is still unique, and {}\n", spare.clue.text, tier(spare))
        }
        _ => format!("note: without {} the search gave up\n", spare.clue.text),
    };
    let entry = |spare: &Spare| {
        let mut json = clue_json(&spare.clue, size);
        match spare.verdict {
            Verdict::Unique => json["tier"] = tier(spare).into(),
            _ => json["undecided"] = true.into(),
        }
        json
    };
    let text = if spares.is_empty() {
        "note: every clue is needed\n".to_owned()
    } else {
        spares.iter().map(note).collect()
    };
    Remarks { json: spares.iter().map(entry).collect(), text }
}

fn clue_json(clue: &NamedClue, size: Size) -> Value {
    json!({ "clue": clue.text, "at": clue.spot.position(size) })
}
