//! The text form: rows of cells with `<` and `>` between them, and between those, rows of `^` and `v`.
//!
//! Typed or pasted, each entry is first given its *place* in a table of twice the side, where the cells
//! have the even rows and columns.

use hapax_kit::digits::{givens_from_tokens, givens_to_text};
use hapax_kit::{Cell, Error, Grid, Result, Sheet, Size, Sketch, TextWriter, Token};

use crate::puzzle::{Futoshiki, Sign};

/// The signs within a row and between rows: those for "the first is smaller", those for "the second is",
/// and one that says both, and so can never be met.
const ACROSS: [&str; 3] = ["<", ">", "≶"];
const DOWN: [&str; 3] = ["^∧⋀˄", "v∨⋁˅", "◊"];

/// The side of the grid, and each entry with its place.
type Placed = (usize, Vec<(Cell, Token)>);

pub(crate) fn write(puzzle: &Futoshiki, text: &mut TextWriter) {
    // A lone 0 would read as an empty cell.
    let cells = givens_to_text(&puzzle.givens)
        .map(|entry| if entry == "0" { "00".to_owned() } else { entry.clone() });
    let (size, width) = (cells.size(), cells.values().iter().map(String::len).max().unwrap_or(1));
    let sign = |signs: [&str; 3], a, b| {
        let which = usize::from(puzzle.has_sign(a, b)) + 2 * usize::from(puzzle.has_sign(b, a));
        signs[which.checked_sub(1)?].chars().next()
    };
    for row in 0..size.height() {
        let line = || (0..size.width()).map(|column| Cell::new(row, column));
        let right = |cell: Cell| sign(ACROSS, cell, Cell::new(row, cell.column + 1)).unwrap_or(' ');
        text.row(&String::from_iter(
            line().map(|cell| format!("{:>width$} {} ", cells[cell], right(cell))),
        ));
        let below =
            Vec::from_iter(line().map(|cell| sign(DOWN, cell, Cell::new(row + 1, cell.column))));
        if below.iter().any(Option::is_some) {
            text.row(&String::from_iter(
                below.iter().map(|sign| format!("{:>width$}   ", sign.unwrap_or('-'))),
            ));
        }
    }
}

pub(crate) fn read(sheet: &Sheet, is_sketch: bool) -> Result<Sketch<Futoshiki>> {
    let side = sheet.size().map(Futoshiki::side_of).transpose()?;
    let (side, entries) = match sheet.pasted() {
        Some(rows) => pasted(rows, side)?,
        None => typed(sheet.rows(), side)?,
    };
    let (mut cells, mut signs) =
        (Grid::filled(Size::square(side), Token::unplaced("")), Vec::new());
    for (place, token) in
        entries.into_iter().filter(|(_, token)| !token.is_blank() && token.text() != "0")
    {
        let first = Cell::new(place.row / 2, place.column / 2);
        let second = Cell::new(place.row.div_ceil(2), place.column.div_ceil(2));
        if second.row >= side || second.column >= side {
            return Err(
                token.error(format!("`{:.20}` lies outside the {side}x{side} grid", token.text()))
            );
        }
        let (which, wanted) = match (place.row % 2, place.column % 2) {
            (0, 0) => {
                cells[first] = token;
                continue;
            }
            (0, _) => (which_of(ACROSS, &token), "< or >"),
            (_, 0) => (which_of(DOWN, &token), "^ or v"),
            _ => (None, "nothing"),
        };
        let wrong = || {
            token.error(format!(
                "expected {wanted} between {first} and {second}, found `{:.20}`",
                token.text()
            ))
        };
        let which = which.ok_or_else(wrong)?;
        signs.extend((which != 1).then_some(Sign { smaller: first, larger: second }));
        signs.extend((which != 0).then_some(Sign { smaller: second, larger: first }));
    }
    // Without a sign, only its heading tells it from any other square of digits.
    if signs.is_empty() && sheet.size().is_none() {
        return Err(Error::input(
            "a futoshiki without any sign needs its size in the heading, as in `futoshiki 5x5`",
        ));
    }
    let (givens, wanted) = givens_from_tokens(&cells, is_sketch)?;
    Ok(Sketch::new(Futoshiki::new(givens, signs), wanted))
}

fn which_of(signs: [&str; 3], token: &Token) -> Option<usize> {
    let symbol: char = token.text().parse().ok()?;
    signs.iter().position(|spellings| spellings.contains(symbol))
}

/// A spreadsheet has a row and a column for each gap, so its cells are the places.
fn pasted(rows: Vec<Vec<Token>>, side: Option<usize>) -> Result<Placed> {
    let is_whole = rows.len() % 2 == 1 && rows.iter().all(|row| row.len() == rows.len());
    let unsure = || {
        Error::input("the table's size is unclear; give it in the heading, as in `futoshiki 5x5`")
    };
    let side = side.or(is_whole.then_some(rows.len() / 2 + 1)).ok_or_else(unsure)?;
    Futoshiki::side_of(Size::new(side, side)?)?;
    let in_row = |(row, tokens): (usize, Vec<_>)| {
        (0..).map(move |column| Cell::new(row, column)).zip(tokens)
    };
    Ok((side, rows.into_iter().enumerate().flat_map(in_row).collect()))
}

/// A row of signs may be left out, may have a `-` for each gap without one, or may just stand under its cells.
fn typed(rows: &[(usize, String)], side: Option<usize>) -> Result<Placed> {
    let is_gap = |text: &str| {
        entries(0, text, false).iter().any(|(_, token)| which_of(DOWN, token).is_some())
    };
    let is_dashes =
        |text: &str| entries(0, text, false).iter().all(|(_, token)| token.text() == "-");
    let mut rows =
        Vec::from_iter(rows.iter().map(|(line, text)| (*line, text.as_str(), is_gap(text))));
    let height = |rows: &[(usize, &str, bool)]| rows.iter().filter(|row| !row.2).count();
    if side != Some(height(&rows)) {
        rows.retain(|row| !is_dashes(row.1));
    }
    let (found, side) = (height(&rows), side.unwrap_or(height(&rows).max(1)));
    if found != side {
        return Err(Error::input(format!(
            "a {side}x{side} puzzle needs {side} rows of cells; found {found}"
        )));
    }
    Futoshiki::side_of(Size::new(side, side)?)?;
    // `above` has the column in the text of each cell of the last row, until its signs are read.
    let (mut placed, mut above, mut row) = (Vec::new(), Vec::new(), 0);
    for (line, text, is_gap) in rows {
        let is_cell = |entry: &&(usize, Token)| which_of(ACROSS, &entry.1).is_none();
        let mut entries = entries(line, text, true);
        if entries.iter().filter(is_cell).count() < side && side <= 9 {
            entries = self::entries(line, text, false);
        }
        let columns = Vec::from_iter(entries.iter().filter(is_cell).map(|entry| entry.0));
        let is_full = columns.len() == side;
        if !is_gap && !is_full {
            return Err(Error::input(format!("the row has {} cells, not {side}", columns.len()))
                .at_line(line));
        }
        for (at, token) in entries {
            let before = columns.partition_point(|&column| column < at);
            let place = match (is_gap, columns.contains(&at)) {
                (true, _) if above.is_empty() => {
                    return Err(token.error("a row of signs must stand between two rows of cells"));
                }
                (true, _) if token.is_blank() => continue,
                (true, true) if is_full => Cell::new(2 * row - 1, 2 * before),
                (true, _) => Cell::new(2 * row - 1, 2 * under(&above, at, &token)?),
                (false, true) => Cell::new(2 * row, 2 * before),
                // A sign before the first cell is as far outside as one after the last.
                (false, false) => {
                    Cell::new(2 * row, (2 * before).checked_sub(1).unwrap_or(2 * side))
                }
            };
            placed.push((place, token));
        }
        (above, row) = if is_gap { (Vec::new(), row) } else { (columns, row + 1) };
    }
    Ok((side, placed))
}

/// The one cell under which a sign stands, give or take a character.
fn under(cells: &[usize], at: usize, sign: &Token) -> Result<usize> {
    let within =
        |reach| Vec::from_iter((0..cells.len()).filter(|&cell| cells[cell].abs_diff(at) == reach));
    match (&within(0)[..], &within(1)[..]) {
        (&[cell], _) | ([], &[cell]) => Ok(cell),
        _ => Err(sign.error("this sign stands under no one cell; line it up, or write `-` for each gap without a sign")),
    }
}

/// The entries of a typed row, each with its column. Each is one character, or with `joins` a whole number.
fn entries(line: usize, text: &str, joins: bool) -> Vec<(usize, Token)> {
    let symbols = Vec::from_iter(text.chars().enumerate());
    let words = symbols.chunk_by(|a, b| joins && a.1.is_numeric() && b.1.is_numeric());
    let words = words.map(|word| {
        (word[word.len() - 1].0, String::from_iter(word.iter().map(|symbol| symbol.1)))
    });
    let words = words.filter(|(_, word)| !matches!(Token::unplaced(word).text(), "" | "|" | "+"));
    words
        .enumerate()
        .map(|(entry, (at, word))| (at, Token::new(&word, line, Some(entry))))
        .collect()
}
