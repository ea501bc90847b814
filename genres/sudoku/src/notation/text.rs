//! The text form: the givens, and under them a grid of labels for the regions and one for the cages.

use std::collections::BTreeMap;

use hapax_kit::digits::{givens_from_tokens, givens_to_text};
use hapax_kit::{Cell, Grid, Result, Rooms, Sheet, Size, Sketch, TextWriter, Token};

use crate::puzzle::{Boxes, Cage, Sudoku, side_of};

pub(super) fn write(puzzle: &Sudoku, text: &mut TextWriter) {
    if puzzle.diagonals {
        text.field("diagonals", "yes");
    }
    let givens = givens_to_text(&puzzle.givens);
    let needs_givens =
        puzzle.cages.is_empty() || puzzle.givens.values().iter().any(Option::is_some);
    match puzzle.boxes {
        Boxes::Regular { width, height } => {
            if puzzle.boxes != Boxes::usual(puzzle.side()) {
                text.field("box", format_args!("{width}x{height}"));
            }
            if needs_givens {
                write_ruled(&givens, width, height, text);
            }
        }
        Boxes::Jigsaw(ref regions) => {
            if needs_givens {
                text.framed(&givens, &[]);
            }
            text.row("regions:");
            text.framed(&regions.indices().map(|&index| label(index.into())), &[]);
        }
    }
    if !puzzle.cages.is_empty() {
        let mut labels = givens.map(|_| ".".to_owned());
        for (index, Cage { cells, sum }) in puzzle.cages.iter().enumerate() {
            cells.iter().for_each(|&cell| labels[cell] = label(index));
            labels[cells[0]] += &sum.to_string();
        }
        text.row("cages:");
        text.framed(&labels, &[]);
    }
}

/// `a` to `z`, then `aa`, `ab` and so on.
fn label(index: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect()
}

/// Writes the grid with lines between its boxes.
fn write_ruled(givens: &Grid<String>, width: usize, height: usize, text: &mut TextWriter) {
    let widest = givens.values().iter().map(String::len).max().unwrap_or(1);
    for (at, row) in givens.rows().enumerate() {
        let entries = Vec::from_iter(row.iter().map(|entry| format!("{entry:>widest$}")));
        let row = Vec::from_iter(entries.chunks(width).map(|part| part.join(" "))).join(" | ");
        if height > 1 && at > 0 && at % height == 0 {
            text.row(&String::from_iter(
                row.chars().map(|symbol| if symbol == '|' { '+' } else { '-' }),
            ));
        }
        text.row(&row);
    }
}

pub(super) fn read(sheet: &Sheet, is_sketch: bool) -> Result<Sketch<Sudoku>> {
    sheet.size().map(side_of).transpose()?;
    let table = |label| {
        sheet
            .section(label)
            .map(|section| section.framed(&[]).map(|framed| framed.cells))
            .transpose()
    };
    let (regions, cages) = (table("regions")?, table("cages")?);
    // A killer may leave out its empty grid of givens.
    let tokens = match cages.as_ref().or(regions.as_ref()).filter(|_| sheet.rows().is_empty()) {
        Some(table) => table.map(|_| Token::unplaced(".")),
        None => unruled(sheet).framed(&[])?.cells,
    };
    let (size, side) = (tokens.size(), side_of(tokens.size())?);
    if let Some(other) = regions.iter().chain(&cages).find(|table| table.size() != size) {
        return Err(other.values()[0]
            .error(format!("this grid is {}, but the puzzle is {size}", other.size())));
    }
    let (givens, open) = read_givens(&tokens, is_sketch)?;
    let boxes = match (regions, sheet.field("box")) {
        (Some(labels), _) => Boxes::labelled(&labels.map(|label| label.text().to_owned()))?,
        (None, Some(shape)) => {
            let boxes = shape
                .text()
                .parse()
                .and_then(|shape: Size| Boxes::regular(side, shape.width(), shape.height()));
            boxes.map_err(|error| shape.error(error.to_string()))?
        }
        (None, None) => drawn_boxes(sheet, side).unwrap_or(Boxes::usual(side)),
    };
    let diagonals = sheet.field("diagonals").map_or(Ok(false), Token::flag)?;
    let cages = cages.map_or(Ok(Vec::new()), |labels| read_cages(&labels))?;
    Ok(Sketch::new(Sudoku::new(givens, boxes, diagonals, cages)?, open))
}

/// The characters with which the lines between boxes are drawn.
const UPRIGHTS: [char; 4] = ['|', '│', '┃', '║'];
const LEVELS: [char; 4] = ['=', '─', '━', '═'];

/// A sheet without the lines between its boxes.
fn unruled(sheet: &Sheet) -> Sheet {
    let has_uprights = sheet.rows.iter().any(|(_, row)| row.contains(UPRIGHTS));
    let is_drawn = |symbol: char| "-+|= ".contains(symbol) || ('─'..='╬').contains(&symbol);
    // Dashes alone may be empty cells, unless the rows of cells have uprights and this one has none.
    let is_line = |row: &str| {
        let is_bare = has_uprights && row.contains("--") && !row.contains(UPRIGHTS);
        row.chars().all(is_drawn) && (is_bare || row.contains("-+") || row.contains(LEVELS))
    };
    let mut sheet = sheet.clone();
    sheet.rows.retain(|(_, row)| !is_line(row));
    sheet.rows.iter_mut().for_each(|(_, row)| *row = row.replace(UPRIGHTS, " "));
    sheet
}

/// A 0 is an empty cell, and in a sketch an `x` or a `#` is as good as a `?`.
fn read_givens(tokens: &Grid<Token>, is_sketch: bool) -> Result<(Grid<Option<u16>>, Vec<Cell>)> {
    let zero = tokens.values().iter().find(|token| token.text() == "0");
    if let Some(zero) =
        zero.filter(|_| tokens.size().width() > 9 && tokens.values().iter().any(Token::is_blank))
    {
        return Err(zero.error("is 0 a digit or an empty cell? Write the digits from 1 up"));
    }
    let respelt = tokens.map(|token| match token.text() {
        "0" => Token::unplaced("."),
        "x" | "#" if is_sketch => Token::unplaced("?"),
        _ => token.clone(),
    });
    givens_from_tokens(&respelt, is_sketch)
}

/// The boxes that the first row's upright rules mark out.
fn drawn_boxes(sheet: &Sheet, side: usize) -> Option<Boxes> {
    let (_, row) = sheet.rows().iter().find(|(_, row)| row.contains(UPRIGHTS))?;
    let stacks = row.trim().trim_matches(UPRIGHTS).split(UPRIGHTS).count();
    Boxes::regular(side, side / stacks, stacks).ok().filter(|_| (2..side).contains(&stacks))
}

/// Reads labels such as `a`, of which one in each cage carries its sum: `a12` or `a=12`.
fn read_cages(tokens: &Grid<Token>) -> Result<Vec<Cage>> {
    let split = |token: &Token| {
        let (label, sum) = token
            .text()
            .split_at(token.text().trim_end_matches(|c: char| c.is_ascii_digit()).len());
        (label.trim_end_matches('=').to_owned(), sum.to_owned())
    };
    let entries = tokens.map(split);
    let mut cages = Vec::new();
    for (room, cells) in Rooms::joined(tokens.size(), |a, b| entries[a].0 == entries[b].0).members()
    {
        let token = &tokens[room.first];
        let sums = BTreeMap::from_iter(
            cells
                .iter()
                .map(|&cell| (entries[cell].1.as_str(), cell))
                .filter(|(sum, _)| !sum.is_empty()),
        );
        match (sums.first_key_value(), sums.len()) {
            (None, _) if token.is_blank() => {}
            (Some((sum, _)), 1) if !entries[room.first].0.is_empty() => {
                let sum = sum
                    .parse()
                    .map_err(|_| token.error(format!("the sum {sum:.20} is too large")))?;
                cages.push(Cage { cells, sum });
            }
            _ => {
                let cause =
                    format!("the cage at {} needs a letter and one sum, as in `a12`", room.first);
                return Err(token.error(cause));
            }
        }
    }
    Ok(cages)
}
