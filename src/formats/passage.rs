//! Gathers the lines of typed text that stand between two headings, records or addresses.

use hapax_kit::codec::spreadsheet;

use super::text_line::{Line, NEAR, Role, unquoted};
use crate::{Error, Result};

/// The most text that may stand under one heading, counting a little for each line.
const LARGEST: usize = 4 << 20;

#[derive(Debug, Default)]
pub(super) struct Passage {
    lines: Vec<Line>,
    bytes: usize,
    has_rows: bool,
    /// The indent of a `note:` or of a numbered step, whose deeper lines are passed over.
    note: Option<usize>,
    /// The delimiter that a `sep=` line has named.
    separator: Option<char>,
}

/// The spaces and empty cells before a line's text.
fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| spreadsheet::is_padding(c)).filter(|&c| c != '"').count()
}

impl Passage {
    /// Whether a line is a note, lies under one, or only names the delimiter.
    pub fn passes_over(&mut self, raw: &str) -> bool {
        let text = unquoted(raw, usize::MAX);
        let bare = text.trim_matches(spreadsheet::is_padding);
        if bare.is_empty() {
            // Above the grid, the next indented line may be its top clues.
            self.note.take_if(|_| !self.has_rows);
            return false;
        }
        let is_under = self.note.is_some_and(|note| indent(text) > note);
        let starts =
            |word: &str| bare.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        // As `explain` prints them: a step ends in its rule, or goes on with its chain.
        let is_step = bare.split_once(". ").is_some_and(|(number, sentence)| {
            let is_told = sentence.ends_with(']') || sentence.starts_with("Suppose");
            self.has_rows && is_told && number.parse::<u32>().is_ok()
        });
        if starts("sep=") && bare.len() <= 5 {
            self.separator = bare[4..].chars().next();
        } else if !is_under {
            self.note = (starts("note:") || is_step).then(|| indent(text));
            return self.note.is_some();
        }
        true
    }

    /// Reads a line, with any `sep=` delimiter turned into tabs.
    pub fn classify(&self, raw: &str, number: usize) -> Line {
        match self.separator {
            Some(separator) => Line::new(&raw.replace(separator, "\t"), number),
            None => Line::new(raw, number),
        }
    }

    /// Adds a line. Past the limit it gives one error, and drops lines until it is next taken.
    pub fn push(&mut self, line: Line) -> Result<()> {
        if self.bytes > LARGEST {
            return Ok(());
        }
        self.bytes += line.raw.len() + 16;
        self.has_rows |= matches!(line.role, Role::Row | Role::Word);
        self.lines.push(line);
        if self.bytes > LARGEST {
            let first = std::mem::take(&mut self.lines)[0].number;
            let cause = "the text goes on for more than 4 MB without a new heading";
            return Err(Error::input(cause).at_line(first));
        }
        Ok(())
    }

    /// Whether it may hold a puzzle, or is past its limit, so that a heading must end it.
    pub fn is_begun(&self) -> bool {
        self.has_rows || self.bytes > LARGEST
    }

    /// Whether the last line is part of a typed puzzle, so that a field would go on with it.
    pub fn is_in_puzzle(&self) -> bool {
        let mut headings = self.lines.iter().rev().take(NEAR).filter_map(Line::heading);
        self.has_rows || headings.any(|heading| heading.is_bare)
    }

    /// Takes all its lines.
    pub fn take(&mut self) -> Vec<Line> {
        (self.bytes, self.has_rows, self.note) = (0, false, None);
        std::mem::take(&mut self.lines)
    }

    /// Starts again with lines that were taken but belong to the next puzzle.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        self.lines = lines;
    }
}
