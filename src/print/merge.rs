//! The table for InDesign's data merge: one row a puzzle, with picture columns whose header starts with `@`.
//!
//! It is written twice. `merge.txt` is for InDesign: UTF-16 with tabs, and every text as it is to be
//! printed. `merge.csv` is for spreadsheets: UTF-8 with commas, and no text that could run as a formula.

use std::io::Write;
use std::path::Path;

use crate::save::{Existing, Staged};
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Merge {
    for_spreadsheets: Staged,
    for_layout: Staged,
}

impl Merge {
    pub fn open(folder: &Path, header: &[String], existing: Existing) -> Result<Self> {
        let open = |name| Staged::open(&folder.join(name), existing);
        let mut merge = Self {
            for_spreadsheets: open("merge.csv")?,
            for_layout: open("merge.txt")?.with(&[0xff, 0xfe])?,
        };
        merge.write(header, header)?;
        Ok(merge)
    }

    pub fn add(&mut self, row: &[String]) -> Result<()> {
        let plain: Vec<_> = row.iter().map(|text| text.replace(char::is_control, " ")).collect();
        let inert = |text: &String| {
            format!("{}{text}", if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" })
        };
        self.write(&Vec::from_iter(plain.iter().map(inert)), &plain)
    }

    fn write(&mut self, inert: &[String], plain: &[String]) -> Result<()> {
        let tabbed = String::from_utf8_lossy(&line(plain, b'\t')?)
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for (file, bytes) in
            [(&mut self.for_spreadsheets, line(inert, b',')?), (&mut self.for_layout, tabbed)]
        {
            file.write_all(&bytes).map_err(|error| Error::io(file.path(), error))?;
        }
        Ok(())
    }

    pub fn into_files(self) -> Vec<Staged> {
        vec![self.for_spreadsheets, self.for_layout]
    }
}

fn line(row: &[String], delimiter: u8) -> Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(row).map_err(std::io::Error::from)?;
    writer.into_inner().map_err(|error| Error::from(error.into_error()))
}
