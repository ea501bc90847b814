//! What becomes of each field that comes with a puzzle: it is worked out afresh, or carried along in a
//! form that fits `schema/record.json`.

use hapax_kit::Object;
use serde_json::value::RawValue;

use crate::{Error, Kind, Result};

/// The fields that say what the puzzle is.
pub(super) const REQUIRED: [&str; 4] = ["genre", "width", "height", "puzzle"];
/// The fields that say how to make it again.
pub(super) const ORIGIN: [&str; 3] = ["seed", "place", "order"];
/// The options in an `order` that every genre has, as they are written.
pub(super) const OPTIONS: [&str; 6] = ["size", "tier", "score", "needs", "rules-text", "from-text"];
/// The fields that hold text.
const TEXTS: [&str; 4] = ["title", "author", "date", "printed"];
/// Past this, a JSON reader that has only doubles rounds whole numbers.
pub(crate) const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// Whether commands work this field out afresh, so that an input's value must not pass through.
pub(super) fn is_worked_out(key: &str) -> bool {
    #[rustfmt::skip]
    let is_common = matches!(key,
        "format" | "id" | "url" | "solution" | "solutions" | "undecided" | "error" | "tier" | "score" | "rules"
        | "largest_step" | "steps" | "hint" | "diagnosis" | "redundant" | "correct" | "breach" | "in_bank"
    );
    is_common || Kind::all().iter().any(|kind| kind.remark() == Some(key))
}

/// Refuses a value that does not suit a field to which hapax gives a meaning.
pub(super) fn require_fit(key: &str, json: &str) -> Result<()> {
    let is_text = |json: &str| json.starts_with('"');
    let (fits, expected) = match key {
        _ if TEXTS.contains(&key) => {
            (!json.starts_with(['[', '{', 't', 'f']) || key == "printed" && json == "false", "text")
        }
        "seed" | "place" => (whole_number(json).is_some(), "a whole number"),
        "order" => {
            let options = Object::parse(json);
            let fits = options.is_ok_and(|all| all.iter().all(|(_, value)| is_text(value.get())));
            (fits, "the options of `generate`, each as text")
        }
        _ => (true, ""),
    };
    match fits || json == "null" {
        true => Ok(()),
        false => Err(Error::input(format!("expected {expected}, found {json:.40}")).within(key)),
    }
}

/// Reads a whole number, perhaps in quotes or with a fraction of zero.
pub(super) fn whole_number(json: &str) -> Option<u64> {
    let is_exact = |number: &f64| (0.0..=LARGEST_EXACT as f64).contains(number);
    let double = || json.parse().ok().filter(|n| is_exact(n) && n.fract() == 0.0).map(|n| n as u64);
    json.trim_matches('"').parse().ok().or_else(double)
}

/// A whole number as JSON that any reader keeps exact: in quotes if it is large.
pub(super) fn exact(number: u64) -> serde_json::Value {
    if number > LARGEST_EXACT { number.to_string().into() } else { number.into() }
}

/// Puts quotes round a number that stands for text, as a spreadsheet exports the title `1984`.
pub(super) fn quote_numbers(fields: &mut Object) {
    for key in TEXTS {
        let is_number = |json: &&str| json.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if let Some(number) = fields.raw(key).map(RawValue::get).filter(is_number) {
            let text = number.to_owned();
            fields.set(key, text);
        }
    }
}

/// Respells a stored record's `seed` and `place` as they are written today.
pub(super) fn keep_seed_exact(fields: &mut Object) {
    for key in ["seed", "place"] {
        if let Some(number) = fields.raw(key).and_then(|json| whole_number(json.get())) {
            fields.set(key, exact(number));
        }
    }
}
