//! A grid from a spreadsheet, where an empty cell may be a cell of the grid or mere padding. The grid
//! must fit the filled cells in exactly one way; anything else is an error, never a guess.

use std::ops::Range;

use hapax_kit::codec::{Frame, Token, spreadsheet, table};

use crate::{Error, Result, Size};

/// Cuts plain rows into entries. No grid starts within `margin` columns of the left.
pub(super) fn read(
    rows: &[(usize, String)],
    delimiter: char,
    frame: Frame,
    size: Option<Size>,
    margin: usize,
) -> Result<Vec<Vec<Token>>> {
    let cut = |(line, text): &(usize, String)| (*line, spreadsheet::cells(text, delimiter));
    let table = Table { rows: rows.iter().map(cut).collect(), frame };
    let has_holes = table.has_holes();
    // With dots for its empty cells, a table is a typed picture however its columns have slipped.
    let has_dots = table.cells().any(|cell| cell.contains(['.', '·', '?']) && !is_number(cell));
    let has_phrases = table.cells().any(|cell| cell.contains(' '));
    if has_dots || has_phrases || table.cells().all(|cell| !cell.is_empty()) {
        let typed = table::read(&spaced(rows), frame, size);
        let is_ragged = !has_holes && table.is_ragged();
        if typed.is_ok() || has_phrases || (is_ragged && has_dots) {
            return typed;
        }
    }
    // Rows of labels or digits may each stand whole in one cell.
    let is_one_column = table.filled_columns().len() == 1;
    if is_one_column && table.cells().any(|cell| cell.len() > 3) {
        return table::read(&spaced(rows), frame, size);
    }
    // A heading that is centred over its grid says nothing of where that starts.
    let margin = if margin <= table.filled_columns().start { margin } else { 0 };
    match size {
        Some(size) => table.tokens(table.find_rows(size)?, table.find_columns(size, margin)?),
        None => table.measure(margin),
    }
}

/// Rows with spaces in place of their delimiters and quotes.
pub(super) fn spaced(rows: &[(usize, String)]) -> Vec<(usize, String)> {
    rows.iter().map(|(line, text)| (*line, text.replace(spreadsheet::is_padding, " "))).collect()
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit()) && cell.parse::<f32>().is_ok()
}

/// Rows of cells, each with its line.
pub(super) struct Table {
    pub rows: Vec<(usize, Vec<String>)>,
    pub frame: Frame,
}

/// From the first filled cell to the last.
fn filled(cells: &[String]) -> Option<Range<usize>> {
    let is_filled = |cell: &String| !cell.is_empty();
    Some(cells.iter().position(is_filled)?..cells.iter().rposition(is_filled)? + 1)
}

impl Table {
    fn cells(&self) -> impl Iterator<Item = &String> {
        self.rows.iter().flat_map(|(_, cells)| cells)
    }

    fn spans(&self) -> impl Iterator<Item = (&[String], Range<usize>)> {
        self.rows.iter().filter_map(|(_, cells)| Some((&cells[..], filled(cells)?)))
    }

    fn filled_columns(&self) -> Range<usize> {
        let spans = self.spans().map(|(_, span)| span);
        spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
    }

    fn filled_rows(&self) -> Range<usize> {
        let is_filled = |(_, cells): &(usize, Vec<String>)| filled(cells).is_some();
        let end = self.rows.iter().rposition(is_filled).map_or(0, |last| last + 1);
        self.rows.iter().position(is_filled).unwrap_or(0)..end
    }

    /// Whether an empty cell stands between filled ones.
    fn has_holes(&self) -> bool {
        self.spans().any(|(cells, span)| cells[span].iter().any(String::is_empty))
    }

    /// Whether the rows differ in length, as when a mail program has dropped their last tabs.
    fn is_ragged(&self) -> bool {
        self.rows.windows(2).any(|pair| pair[0].1.len() != pair[1].1.len())
    }

    fn longest(&self) -> usize {
        self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0)
    }

    /// Reads a grid of unknown size, which must leave no doubt where its edges are.
    fn measure(&self, margin: usize) -> Result<Vec<Vec<Token>>> {
        let (rows, columns) = (self.filled_rows(), self.filled_columns());
        let size = self.frame.inside(columns.len(), rows.len())?;
        let is_full = |(_, cells): &(usize, Vec<String>)| {
            cells.get(columns.clone()).is_some_and(|cells| !cells.iter().any(String::is_empty))
        };
        let is_tight = columns == (margin..self.longest()) && rows.len() == self.rows.len();
        if is_tight || self.rows[rows.clone()].iter().all(is_full) {
            return self.tokens(rows, columns);
        }
        Err(Error::input(format!(
            "the empty cells at the edge may or may not belong to the grid; put its size in the \
             heading (the filled cells make {size})"
        )))
    }

    /// The rows that hold a grid of this size and its clues.
    fn find_rows(&self, size: Size) -> Result<Range<usize>> {
        let (used, height) = (self.filled_rows(), size.height() + self.frame.down());
        let found = used.len().max(height.min(self.rows.len()));
        place(used, 0..self.rows.len(), height, "row")
            .unwrap_or_else(|| Err(self.frame.wrong_height(size, found)))
    }

    /// The columns that hold a grid of this size and its clues.
    fn find_columns(&self, size: Size, margin: usize) -> Result<Range<usize>> {
        let (used, width) = (self.filled_columns(), size.width() + self.frame.across());
        let ends_filled =
            |(_, cells): &(usize, Vec<String>)| cells.last().is_some_and(|c| !c.is_empty());
        let is_trimmed = self.has_holes() && self.rows.iter().all(ends_filled);
        let end = self.longest().max(if is_trimmed { margin + width } else { 0 });
        place(used.clone(), margin..end, width, "column").unwrap_or_else(|| {
            let found = used.len().max(width.min(end - margin));
            let error = Error::input(format!("the row has {found} entries, not {width}"));
            let reaches_end =
                |cells: &[String]| filled(cells).is_some_and(|span| span.end == used.end);
            let widest = self.rows.iter().find(|(_, cells)| reaches_end(cells));
            Err(widest.into_iter().fold(error, |error, (line, _)| error.at_line(*line)))
        })
    }

    /// The entries in a window, which takes in the clues.
    pub fn tokens(&self, rows: Range<usize>, columns: Range<usize>) -> Result<Vec<Vec<Token>>> {
        let (frame, rows) = (self.frame, &self.rows[rows]);
        let may_be_short = self.has_holes();
        let mut inner = rows.iter().take(rows.len() - frame.bottom).skip(frame.top);
        let is_trimmed = inner.any(|(_, cells)| cells.len() < columns.end);
        let read = |(i, (line, cells)): (usize, &(usize, Vec<String>))| {
            let cell = |at: usize| cells.get(at).map_or("", String::as_str);
            let fault = |cause: String| Error::input(cause).at_line(*line);
            let mut columns = columns.clone();
            if frame.is_outside(i, rows.len()) {
                let is_short = !is_trimmed && cells.len() + frame.across() == columns.end;
                columns =
                    self.between_corners(&cell, columns, is_short).map_err(|c| fault(c.into()))?;
            } else if cells.len() < columns.end && !may_be_short {
                let found = cells.len().saturating_sub(columns.start);
                return Err(fault(format!("the row has {found} entries, not {}", columns.len())));
            }
            Ok(columns.map(|at| Token::new(cell(at), *line, Some(at))).collect())
        };
        rows.iter().enumerate().map(read).collect()
    }

    /// The columns that hold a row of outside clues. People leave out its corners as often as they
    /// leave them empty. A row that `is_short` has just as many cells as clues.
    fn between_corners<'a>(
        &self,
        cell: &impl Fn(usize) -> &'a str,
        columns: Range<usize>,
        is_short: bool,
    ) -> Result<Range<usize>, &'static str> {
        let Range { start, end } = columns;
        let (inner, from_left) =
            (start + self.frame.left..end - self.frame.right, start..end - self.frame.across());
        let fits_from_left = (from_left.end..end).all(|at| cell(at).is_empty());
        if inner != from_left && fits_from_left {
            if !cell(start).is_empty() {
                return Ok(from_left);
            }
            if is_short && from_left.clone().any(|at| !cell(at).is_empty()) {
                return Err(
                    "is the first cell a corner or a missing clue? Write - for each missing clue",
                );
            }
        }
        match (start..inner.start).chain(inner.end..end).map(cell).all(table::is_filler) {
            true => Ok(inner),
            false => Err("a corner, outside both the rows and the columns, is not empty"),
        }
    }
}

/// The run of `length` rows or columns that covers those `used` and stays in its `room`: `None` if there
/// is none, and an error if there are several.
fn place(
    used: Range<usize>,
    room: Range<usize>,
    length: usize,
    line: &str,
) -> Option<Result<Range<usize>>> {
    let fits = |start: &usize| used.end <= start + length && start + length <= room.end;
    let mut starts = (room.start..=used.start).filter(fits);
    let start = starts.next()?;
    Some(match starts.next() {
        None => Ok(start..start + length),
        Some(_) => Err(Error::input(format!(
            "which of the empty {line}s belong to the grid? Delete the others, or type a dot in its \
             first and last {line}"
        ))),
    })
}
