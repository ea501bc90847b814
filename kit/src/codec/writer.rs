//! Writes the text form: fields, then a picture that [`Sheet`](super::Sheet) reads back.

use std::fmt::{Display, Write};

use crate::grid::{Grid, Side};

/// Collects one puzzle's fields and its picture.
#[derive(Debug, Default)]
pub struct TextWriter {
    pub fields: String,
    pub picture: String,
}

impl TextWriter {
    /// Adds a `key: value` line.
    pub fn field(&mut self, key: &str, value: impl Display) {
        let value = value.to_string().replace(char::is_control, " ");
        let _ = writeln!(self.fields, "{key}: {value}");
    }

    /// Adds one line of the picture.
    pub fn row(&mut self, row: &str) {
        self.picture.push_str(row.trim_end());
        self.picture.push('\n');
    }

    /// Adds a grid in even columns, with clues along some sides. A missing clue shows as `-`.
    pub fn framed(&mut self, cells: &Grid<impl ToString>, edges: &[(Side, &[Option<u16>])]) {
        self.columns(&cells.map(ToString::to_string), edges);
    }

    fn columns(&mut self, cells: &Grid<String>, edges: &[(Side, &[Option<u16>])]) {
        let clue = |clue: &Option<u16>| clue.map_or("-".to_owned(), |number| number.to_string());
        let [top, bottom, left, right] = Side::ALL.map(|side| {
            let edge = edges.iter().find(|edge| edge.0 == side);
            edge.map_or(Vec::new(), |edge| edge.1.iter().map(clue).collect())
        });
        let widest = |texts: &[String]| texts.iter().map(|t| t.chars().count()).max().unwrap_or(0);
        let width = widest(cells.values()).max(widest(&top)).max(widest(&bottom));
        let indent = widest(&left);
        let mut write = |before: Option<&String>, row: &[String], after: Option<&String>| {
            let row: Vec<_> = row.iter().map(|text| format!("{text:>width$}")).collect();
            let [before, after] = [before, after].map(|text| text.map_or("", String::as_str));
            let gap = if indent > 0 { "   " } else { "" };
            if !row.is_empty() {
                self.row(&format!("{before:>indent$}{gap}{}   {after}", row.join(" ")));
            }
        };
        write(None, &top, None);
        for (i, row) in cells.rows().enumerate() {
            write(left.get(i), row, right.get(i));
        }
        write(None, &bottom, None);
    }
}
