//! Second tries at a record that cannot be read as it stands.

use hapax_kit::Object;
use hapax_kit::codec::plain;
use serde_json::value::RawValue;

use crate::formats::json;

/// The text without a word processor's quotes and spaces, or a comma after a last item.
pub fn straightened(text: &str) -> String {
    let text = text.lines().flat_map(|line| [plain(line), "\n".to_owned()]).collect::<String>();
    let mut mended = String::with_capacity(text.len());
    for (is_string, part) in json::parts(&text) {
        for symbol in part.chars() {
            if !is_string && "]}".contains(symbol) && mended.trim_end().ends_with(',') {
                mended.truncate(mended.trim_end().len() - 1);
            }
            mended.push(symbol);
        }
    }
    mended
}

/// The record with its genre's name made plain, and with no quotes round the numbers of its puzzle.
pub fn retyped(mut record: Object) -> Object {
    if let Some(genre) =
        record.raw("genre").and_then(|g| serde_json::from_str::<String>(g.get()).ok())
    {
        record.set("genre", plain(&genre).trim().trim_end_matches('.'));
    }
    for key in ["format", "width", "height", "puzzle"] {
        let Some(value) = record.raw(key) else { continue };
        let unquoted = json::parts(value.get()).map(|(_, part)| match part.trim_matches('"') {
            bare if bare.parse::<u16>().is_ok() || ["true", "false"].contains(&bare) => bare,
            _ => part,
        });
        if let Ok(value) = RawValue::from_string(unquoted.collect()) {
            record.set(key, value);
        }
    }
    record
}
