//! Cuts the rows of a grid into entries, whether they were typed, lined up or pasted.

use hapax_kit::codec::{Frame, Sheet, Token, spreadsheet, table};

use super::{aligned, pasted};
use crate::Result;

pub fn cut(sheet: &Sheet, frame: Frame) -> Result<Vec<Vec<Token>>> {
    let rows = sheet.plain_rows();
    let rows = from_markdown(&rows).unwrap_or(rows);
    match spreadsheet::delimiter(rows.iter().map(|(_, text)| text.as_str())) {
        Some(delimiter) => pasted::read(&rows, delimiter, frame, sheet.size, sheet.margin),
        None => table::read(&pasted::spaced(&rows), frame, sheet.size)
            .or_else(|error| aligned::read(&rows, frame, sheet.size).ok_or(error)),
    }
}

/// The rows of a Markdown table with tabs between their cells, if that is what they are.
fn from_markdown(rows: &[(usize, String)]) -> Option<Vec<(usize, String)>> {
    let (_, rule) = rows.get(1)?;
    if !rule.contains("--") || !rows[0].1.contains(' ') || rule.contains(|c| !"|-: ".contains(c)) {
        return None;
    }
    let in_tabs = |(line, text): &(usize, String)| {
        Some((*line, text.trim().strip_prefix('|')?.strip_suffix('|')?.replace('|', "\t")))
    };
    rows[..1].iter().chain(&rows[2..]).map(in_tabs).collect()
}
