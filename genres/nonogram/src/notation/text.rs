//! The text form: the numbers round the grid as on the page, or lists of them, or just a drawing.

use hapax_kit::{Error, Grid, Result, Sheet, Size, Solution, TextWriter, Token};

use crate::puzzle::{GIVENS, Nonogram, checked, printed};

pub(super) fn write(puzzle: &Nonogram, text: &mut TextWriter) {
    let (rows, columns) = puzzle.rows_and_columns();
    let width = puzzle.runs.iter().flatten().max().map_or(1, |run| run.to_string().len());
    let [left, top] =
        [rows, columns].map(|all| all.iter().map(|runs| printed(runs).len()).max().unwrap_or(1));
    // The number that stands `back` places from the grid.
    let number = |runs: &[u16], back: usize| {
        printed(runs).iter().rev().nth(back).map_or(String::new(), u16::to_string)
    };
    let mut write = |outside: Vec<String>, inside: Vec<String>| {
        let [outside, inside] = [outside, inside].map(|entries| {
            Vec::from_iter(entries.iter().map(|entry| format!("{entry:>width$}"))).join(" ")
        });
        text.row(&format!("{outside}  {inside}"));
    };
    for back in (0..top).rev() {
        write(vec![String::new(); left], columns.iter().map(|runs| number(runs, back)).collect());
    }
    for (runs, givens) in rows.iter().zip(puzzle.givens.rows()) {
        let numbers = (0..left).rev().map(|back| number(runs, back));
        write(numbers.collect(), givens.iter().map(char::to_string).collect());
    }
}

pub(super) fn read(sheet: &Sheet) -> Result<Nonogram> {
    let puzzle = match (sheet.section("rows"), sheet.section("columns"), drawing(sheet)) {
        (Some(rows), Some(columns), _) => {
            let [rows, columns]: [Result<_>; 2] = [rows, columns].map(|list| {
                list.rows()
                    .iter()
                    .map(|(line, text)| runs(Token::new(text, *line, None).parts()))
                    .collect()
            });
            let mut puzzle = of_lists(rows?, columns?)?;
            if let Some(givens) = sheet.section("givens") {
                let read = givens.framed(&[])?.read(|token| token.symbol(GIVENS))?;
                require(read.size(), Some(puzzle.givens.size()), "the givens make")?;
                puzzle.givens = read;
            }
            puzzle
        }
        (None, None, Some(picture)) => Nonogram::of_picture(&picture),
        (None, None, None) => read_table(&sheet.pasted().map_or_else(|| in_columns(sheet), Ok)?)?,
        _ => return Err(Error::input("give both `rows:` and `columns:`")),
    };
    require(puzzle.givens.size(), sheet.size(), "the numbers make")?;
    Ok(puzzle)
}

fn require(found: Size, wanted: Option<Size>, what: &str) -> Result<()> {
    match wanted.filter(|&wanted| wanted != found) {
        Some(wanted) => Err(Error::input(format!("{what} a {found} grid, not {wanted}"))),
        None => Ok(()),
    }
}

/// The picture, if the sheet holds nothing else.
pub(super) fn drawing(sheet: &Sheet) -> Option<Solution> {
    sheet.framed(&[]).and_then(|framed| framed.read(|token| token.symbol(".#"))).ok()
}

pub(super) fn of_lists(mut rows: Vec<Vec<u16>>, columns: Vec<Vec<u16>>) -> Result<Nonogram> {
    let givens = Grid::filled(Size::new(columns.len(), rows.len())?, '.');
    rows.extend(columns);
    Ok(Nonogram { runs: rows, givens })
}

/// Reads one line's numbers.
pub(super) fn runs(tokens: impl IntoIterator<Item = Token>) -> Result<Vec<u16>> {
    let tokens = Vec::from_iter(tokens.into_iter().filter(|token| !token.is_blank()));
    let numbers = tokens.iter().map(Token::number).collect::<Result<_>>()?;
    checked(numbers).map_err(|error| tokens[0].error(error.to_string()))
}

fn has_number(token: &Token) -> bool {
    token.text().contains(|symbol: char| symbol.is_ascii_digit())
}

/// Reads a table with the numbers above and to the left. One entry may hold several of them.
fn read_table(table: &[Vec<Token>]) -> Result<Nonogram> {
    let starts = |row: &Vec<Token>| row.iter().position(has_number);
    let end = table.iter().rposition(|row| starts(row).is_some()).map_or(0, |last| last + 1);
    let table = &table[table.iter().position(|row| starts(row).is_some()).unwrap_or(0)..end];
    let ends = |row: &Vec<Token>| row.iter().rposition(has_number).map_or(0, |last| last + 1);
    // The last row has numbers only on the left, and the grid starts where those above it do.
    let outside = table.last().map_or(0, ends);
    let top =
        table.iter().take_while(|row| starts(row).is_some_and(|start| start >= outside)).count();
    let (above, rows) = table.split_at(top);
    let left = above.iter().filter_map(starts).min();
    let left = left.ok_or_else(|| Error::input("there are no numbers above the grid"))?;
    let width = above.iter().map(ends).max().unwrap_or(left) - left;
    if let Some(stray) =
        rows.iter().flat_map(|row| row.iter().skip(left + width)).find(|t| !t.text().is_empty())
    {
        return Err(
            stray.error("this column has no number above it; write 0 for a line without runs")
        );
    }
    let column = |x| runs(above.iter().filter_map(|row| row.get(left + x)).flat_map(Token::parts));
    let lists = rows.iter().map(|row| runs(row.iter().take(left).flat_map(Token::parts)));
    let mut puzzle =
        of_lists(lists.collect::<Result<_>>()?, (0..width).map(column).collect::<Result<_>>()?)?;
    for cell in puzzle.givens.size().cells() {
        let token = rows[cell.row].get(left + cell.column);
        puzzle.givens[cell] = token.map_or(Ok('.'), |token| token.symbol(GIVENS))?;
    }
    Ok(puzzle)
}

/// Cuts typed rows into a table: one entry for a row's numbers, and one for each column. A number
/// above the grid belongs to the column whose cell in the first row it stands over.
fn in_columns(sheet: &Sheet) -> Result<Vec<Vec<Token>>> {
    let is_cell = |symbol: char| GIVENS.contains(symbol);
    let rows = Vec::from_iter(
        sheet
            .rows()
            .iter()
            .filter(|(_, text)| text.contains(|c: char| is_cell(c) || c.is_alphanumeric())),
    );
    let first = rows.iter().find(|(_, text)| text.contains(is_cell));
    let (_, first) =
        first.ok_or_else(|| Error::input("there is no grid; type a dot for each cell"))?;
    let places =
        Vec::from_iter(first.chars().enumerate().filter(|(_, c)| is_cell(*c)).map(|(x, _)| x));
    let cut = |(line, text): &&(usize, String)| {
        let (text, fault) = (text.replace('|', " "), |cause| Error::input(cause).at_line(*line));
        let mut entries = vec![String::new(); 1 + places.len()];
        if let Some(start) = text.find(is_cell) {
            entries.splice(.., [text[..start].to_owned()]);
            entries.extend(text[start..].chars().filter(|c| !c.is_whitespace()).map(String::from));
            if entries.len() != 1 + places.len() {
                return Err(fault(format!(
                    "the row has {} cells, not {}",
                    entries.len() - 1,
                    places.len()
                )));
            }
        } else {
            let mut x = 0;
            for word in text.split(char::is_whitespace) {
                let span = x..x + word.chars().count();
                x = span.end + 1;
                match Vec::from_iter((0..places.len()).filter(|&i| span.contains(&places[i])))[..] {
                    [column] => entries[1 + column] = word.to_owned(),
                    _ if word.is_empty() => {}
                    _ => return Err(fault(format!("`{word:.20}` does not stand over one column"))),
                }
            }
        }
        Ok(entries.iter().map(|entry| Token::new(entry, *line, None)).collect())
    };
    rows.iter().map(cut).collect()
}
