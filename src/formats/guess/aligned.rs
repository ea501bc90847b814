//! A typed grid whose missing outside clues are just left as spaces, so that only the columns in which
//! the others stand say where they belong.

use std::ops::Range;

use hapax_kit::codec::{Frame, Token, is_blank};
use hapax_kit::{Side, Size};

use super::pasted::Table;

/// Cuts plain rows into entries, if they line up so well that nothing else can be meant.
pub(super) fn read(
    rows: &[(usize, String)],
    frame: Frame,
    size: Option<Size>,
) -> Option<Vec<Vec<Token>>> {
    let table = Table { rows: in_columns(rows)?, frame };
    let width = table.rows.first()?.1.len();
    let found = frame.inside(width, rows.len()).ok()?;
    let tokens = table.tokens(0..rows.len(), 0..width).ok()?;
    let framed = frame.part(tokens.clone()).ok()?;
    let clues = || Side::ALL.into_iter().flat_map(|side| framed.edge(side)).map(Token::text);
    // One gap, or a gap beside written-out blanks, is likelier a forgotten entry.
    let is_meant = clues().filter(|clue| clue.is_empty()).count() > 1
        && clues().all(|clue| clue.is_empty() || !is_blank(clue))
        && framed.cells.values().iter().all(|cell| !cell.text().is_empty());
    let has_corner = |(_, cells): &(usize, Vec<String>)| frame.left > 0 && !cells[0].is_empty();
    let mut outside =
        table.rows[..frame.top].iter().chain(&table.rows[rows.len() - frame.bottom..]);
    let is_square_on = !outside.any(has_corner);
    (is_meant && is_square_on && size.is_none_or(|size| size == found)).then_some(tokens)
}

/// Cuts the rows wherever all of them have a space.
fn in_columns(rows: &[(usize, String)]) -> Option<Vec<(usize, Vec<String>)>> {
    let rows: Vec<(usize, Vec<char>)> =
        rows.iter().map(|(line, text)| (*line, text.chars().collect())).collect();
    let longest = rows.iter().map(|(_, row)| row.len()).max()?;
    if rows.len() > Size::LIMIT + 2 || longest > 16 * Size::LIMIT {
        return None;
    }
    let is_used = |&x: &usize| rows.iter().any(|(_, row)| row.get(x).is_some_and(|&c| c != ' '));
    let mut columns: Vec<Range<usize>> = Vec::new();
    for x in (0..longest).filter(is_used) {
        match columns.last_mut().filter(|column| column.end == x) {
            Some(column) => column.end += 1,
            None => columns.push(x..x + 1),
        }
    }
    let cut = |(line, row): &(usize, Vec<char>)| {
        let cell = |column: &Range<usize>| {
            let text: String = column.clone().filter_map(|x| row.get(x)).collect();
            Some(text.trim().to_owned()).filter(|text| !text.contains(' '))
        };
        Some((*line, columns.iter().map(cell).collect::<Option<_>>()?))
    };
    rows.iter().map(cut).collect()
}
