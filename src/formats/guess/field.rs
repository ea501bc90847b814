//! Finds a `key: value` line, however it was typed or spread over cells.

use hapax_kit::codec::{plain, spreadsheet};

use crate::Kind;
use crate::formats::typed::{ANSWER_LABELS, Field};

/// The fields that belong to a puzzle of any genre, wherever near it they stand.
const COMMON: [&str; 8] =
    ["title", "author", "genre", "size", "width", "height", "variant", "variation"];

fn genre_keys() -> Vec<&'static str> {
    Kind::all().iter().flat_map(|kind| kind.fields()).copied().collect()
}

/// Reads `key: value`. A key that we know also takes `=`, a new cell, or just a space.
pub(super) fn find(typed: &str, line: usize) -> Option<Field> {
    let start = typed.trim_start_matches(spreadsheet::is_padding);
    let end = start.find(|c: char| !c.is_alphabetic() && !" _-".contains(c));
    let (name, rest) = start.split_at(end.unwrap_or(start.len()));
    let after_colon = rest.strip_prefix([':', '：']);
    let is_in_cells = typed.trim_start_matches(' ').len() != start.len()
        || after_colon.unwrap_or(rest).starts_with(|c| c != ' ' && spreadsheet::is_padding(c));
    let text = if is_in_cells { spreadsheet::joined(typed) } else { start.to_owned() };
    let field = |key: &str, value: &str| {
        let value = value.trim_end_matches(|c| c != '"' && spreadsheet::is_padding(c)).trim();
        Field { line, key: plain(key).trim().to_lowercase(), value: value.to_owned() }
    };
    if after_colon.is_some() {
        let (key, value) = text.split_once([':', '：'])?;
        let field = field(key, value);
        let is_short = (2..=24).contains(&name.len()) && name.split_whitespace().count() <= 2;
        let is_named = is_known(&field) || !(field.value.is_empty() || value.starts_with("//"));
        return (is_short && is_named && field.key != "puzzle").then_some(field);
    }
    let (key, value) = text.split_once([' ', '=']).unwrap_or((&text, ""));
    let field = field(key, value.trim_start_matches([' ', '=', ':']));
    let is_set_apart = rest.starts_with(['=', '\t']) || (is_in_cells && name.trim() == key);
    let words = field.value.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    let is_field = match field.key.as_str() {
        _ if field.value.is_empty() => label(&field).is_some_and(|label| label == field.key),
        key if COMMON.contains(&key) => is_set_apart,
        // A setting, and not the start of a sentence.
        key => genre_keys().contains(&key) && words.filter(|word| !word.contains('=')).count() <= 1,
    };
    is_field.then_some(field)
}

/// The name of the grid that follows, if the field stands over one.
pub(super) fn label(field: &Field) -> Option<&'static str> {
    let sections = Kind::all().iter().flat_map(|kind| kind.sections()).copied();
    let exact = sections.chain(ANSWER_LABELS).find(|&label| label == field.key);
    exact.or(field.slip_for(&ANSWER_LABELS)).filter(|_| field.value.is_empty())
}

/// Whether it sets an option of some genre, or was meant to.
pub(super) fn is_setting(field: &Field) -> bool {
    let is_sentence = field.value.split(' ').filter(|word| word.len() > 2).count() > 1;
    let keys = genre_keys();
    keys.contains(&field.key.as_str()) || (!is_sentence && field.slip_for(&keys).is_some())
}

/// Whether it bears on a puzzle even if it stands outside the usual place.
pub(super) fn is_binding(field: &Field) -> bool {
    label(field).is_none()
        && (COMMON.contains(&field.key.as_str()) || is_setting(field) || is_day(field))
}

/// Whether it is a date such as `2027-03-01`, unlike the one in the head of a mail.
fn is_day(field: &Field) -> bool {
    let shape = field.value.chars().map(|c| if c.is_ascii_digit() { '0' } else { c });
    field.key == "date" && shape.eq("0000-00-00".chars())
}

/// Whether it is a field whatever else the line may look like.
pub(super) fn is_known(field: &Field) -> bool {
    is_binding(field)
        || label(field).is_some()
        || !field.is_carried()
        || ["date", "subject", "source"].contains(&field.key.as_str())
}
