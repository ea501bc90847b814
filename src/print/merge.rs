//! The table for InDesign's data merge: one row a puzzle, with picture columns whose header starts with `@`.

use crate::{Error, Result};

/// The table's files: UTF-8 with commas for scripts, and UTF-16 with tabs, which is the Unicode that InDesign
/// and Excel open without being told.
pub(crate) const FILES: [&str; 2] = ["merge.csv", "merge.txt"];

/// The bytes of each of [`FILES`]. The first row is the header.
pub(crate) fn write(rows: &[Vec<String>]) -> Result<[Vec<u8>; 2]> {
    let tabbed = format!("\u{feff}{}", String::from_utf8_lossy(&table(rows, b'\t')?));
    Ok([table(rows, b',')?, tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect()])
}

fn table(rows: &[Vec<String>], delimiter: u8) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).map_err(std::io::Error::from)?;
    }
    writer.into_inner().map_err(|error| Error::from(error.into_error()))
}

/// Text that a spreadsheet will not run as a formula.
pub(crate) fn inert(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", text.replace(char::is_control, " "))
}
